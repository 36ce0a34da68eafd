import { randomUUID } from 'node:crypto'
import { builtinDomains } from '../../envs/index.js'
import { loadImported } from '../../src/release/index.js'
import { Catalog } from '../../src/task/index.js'
import { emptySnapshot, World, withRows } from '../../src/world/index.js'
import { benchHome } from './home.js'
import { http } from './server.js'

const layout = (name, key, graded) => ({
  name,
  keyOf: (row) => row[key],
  graded,
  floats: new Set(),
  generated: [],
  references: {},
})

/** `notes` has no `id`, so the order of its rows counts. */
const records = withRows(
  emptySnapshot([layout('books', 'id', ['id', 'value']), layout('notes', 'name', ['name', 'value'])]),
  [
    ['books', ['a', 'b', 'c'].map((id) => ({ id, value: 1 }))],
    ['notes', ['a', 'b', 'c'].map((name) => ({ name, value: 1 }))],
  ],
)

export const template = { name: 'library', records }

const taskRows = [
  { id: 'b', value: 'from the task' },
  { id: 'd', value: 4 },
]
export const origins = { template, start: withRows(records, [['books', taskRows]]) }

export const stepOf = (number, changes = [], body = { number }) => ({ number, changes, body })
export const writeBook = (id, value) => ({ table: 'books', key: id, row: { id, value } })
export const newEpisode = (id: string = randomUUID(), steps = [stepOf(0)]) => ({ id, steps, ...origins })
export const worldAfter = (steps) =>
  new World(
    origins.start,
    steps.flatMap(({ changes }) => changes),
  )
export const rowsOf = (world) => ({ books: world.rows('books'), notes: world.rows('notes') })

export async function benchCatalogOfTasks() {
  return new Catalog(builtinDomains, [loadImported(await benchHome(), builtinDomains).source])
}

/** An episode over HTTP, whose every request may go to another server. */
export async function playing({ url }, options) {
  const { body } = await http('POST', `${url}/reset`, { skip_rubrics: true, transcript: 'final', ...options })
  if (body.observation?.kind !== 'reset') throw new Error(`The reset failed: ${JSON.stringify(body)}`)
  const { episode_id, mcp_url: mcpUrl } = body.metadata
  return {
    mcpUrl,
    step: async (server, action, request_id?) =>
      (await http('POST', `${server.url}/step`, { episode_id, action, request_id })).body,
    summary: async (server) => (await http('GET', `${server.url}/episodes/${episode_id}`)).body,
  }
}
