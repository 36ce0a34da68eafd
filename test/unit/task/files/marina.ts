import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  boolean,
  date,
  decimal,
  defineDomain,
  defineTable,
  defineTool,
  integer,
  optional,
  z,
} from '../../../../src/index.js'
import { loadTaskFiles } from '../../../../src/task/files/index.js'
import { Catalog } from '../../../../src/task/index.js'
import { readUserFile } from '../../../../src/text-file.js'
import { scratchFolder } from '../../../support/server.js'

const berths = defineTable({
  name: 'berths',
  row: z.object({
    id: z.string(),
    holder: optional(z.string()),
    rate: decimal(),
    since: date(),
    length: integer(),
    powered: boolean(),
    extras: z.unknown().optional(),
  }),
})

const assignBerth = defineTool({
  name: 'assign_berth',
  description: 'Give a berth a new holder.',
  input: z.strictObject({ id: z.string(), holder: z.string(), rate: decimal() }),
  tables: { berths },
  writes: true,
  run: ({ id, ...values }, { db }) => db.berths.update(id, values),
})

export const marina = defineDomain({ name: 'marina', description: 'Berths', tables: [berths], tools: [assignBerth] })

export const FORMAT_1 = join(import.meta.dirname, '../../../fixtures/task-files/format-1')
export const SAMPLE = readFileSync(join(FORMAT_1, 'marina.yaml'), 'utf8')
export const POLICY = readFileSync(join(FORMAT_1, 'policies/berths.md'), 'utf8')

export function load(folders, context = {}) {
  const { sources } = loadTaskFiles([folders].flat(), {
    domains: [marina],
    scenarios: [],
    hasTask: (uid) => uid === 'taken',
    readText: (path) => readUserFile(path, '--tasks').text,
    ...context,
  })
  const catalog = new Catalog([], sources)
  return catalog.splits.flatMap((split) => [...catalog.uids(split)].map((uid) => catalog.task(uid)))
}

/** Reads this text in place of the sample's. */
export const loadText = (text, context = {}) =>
  load(FORMAT_1, { readText: (path) => (path.endsWith('.md') ? POLICY : text), ...context })

export function folderWith(files) {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
