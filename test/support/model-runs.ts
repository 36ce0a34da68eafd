import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { evaluate } from '../../src/eval/index.js'
import { errorsFileOf } from '../../src/eval/rows/index.js'
import { defineDomain, defineTable, defineTool, z } from '../../src/index.js'
import { Catalog, listedTasks } from '../../src/task/index.js'
import { scratchFolder } from './server.js'

// A company with one lamp, small enough that a test can script a model's whole episode.

const lamps = defineTable({ name: 'lamps', row: z.strictObject({ id: z.string(), colour: z.string() }) })
const giveUp = { name: 'give_up', description: 'Give up.', input_schema: { type: 'object' }, isEndTurn: true }

export function lampScenario(mix = (colour) => colour) {
  const paint = defineTool({
    name: 'paint',
    description: 'Paint the lamp.',
    input: z.strictObject({ colour: z.string() }),
    tables: { lamps },
    writes: true,
    run: ({ colour }, { db }) => db.lamps.update('L1', { colour: mix(colour) }),
  })
  const domain = defineDomain({ name: 'lamps', description: 'A lamp.', tables: [lamps], tools: [paint] })
  return {
    name: 'lamp_shop',
    domain,
    agent: { name: 'think', instructions: 'Help the user.', builtinTools: [giveUp] },
    instructions: null,
    tools: domain.listTools(),
    policies: [],
    records: domain.load({ lamps: [{ id: 'L1', colour: 'white' }] }),
    now: '2025-01-01T00:00:00Z',
    origin: { data_revision: 'r1' },
  }
}

const scenario = lampScenario()

/** Its query is its uid, by which a scripted model tells the tasks apart. */
export const lampTask = (uid, more = {}) => ({
  uid,
  scenario,
  split: 'train',
  query: uid,
  records: {},
  solution: [{ tool: 'paint', arguments: { colour: 'red' } }],
  user: { context: 'You want it red.', script: { facts: [], accepts: [], declines: [] } },
  matching: 'exact',
  rubrics: [],
  ...more,
})

export const lampCatalog = (...tasks) => new Catalog([scenario.domain], [listedTasks('train', tasks)])

export const scratchFile = (name = 'results.jsonl') => join(scratchFolder(), name)

export const rowsIn = (file) =>
  existsSync(file) ? (readFileSync(file, 'utf8').match(/.+/g) ?? []).map((line) => JSON.parse(line)) : []

/** Runs a catalog's training tasks in this process, as `thinkingbox eval` does. */
export async function runLamps(catalog, agent, options = {}) {
  const tally = await evaluate({ catalog, agent, split: 'train', repeat: 1, output: scratchFile(), ...options })
  const { output } = tally
  return { tally, output, rows: rowsIn(output), errors: rowsIn(errorsFileOf(output)) }
}
