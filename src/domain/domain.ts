import { deepFreeze, emptySnapshot, type Profile, type Row, type Snapshot, withRows } from '../world/index.js'
import type { TableDefinition } from './table.js'
import { listTool, type Tool, type ToolListing } from './tool.js'
import { quickParse, RecordError } from './validation.js'

export interface DomainOptions {
  readonly name: string
  readonly description: string
  readonly tables: readonly TableDefinition[]
  readonly tools: readonly Tool[]
}

/** Rows by table name, as people write them: not yet validated, defaults not yet filled in. */
export type Records = Readonly<Record<string, readonly unknown[]>>

export interface Domain {
  readonly name: string
  readonly description: string
  readonly tables: ReadonlyMap<string, TableDefinition>
  readonly tools: ReadonlyMap<string, Tool>
  /** The names of all float columns. Results spell those fields as floats too. */
  readonly floatFields: ReadonlySet<string>
  /** The tools in the domain's own words. */
  listTools(): readonly ToolListing[]
  /** Its tables with no rows. */
  empty(profile?: Profile): Snapshot
  /** Validates records and lays them over `base`, or over empty tables. Throws a `RecordError`. */
  load(records: Records, base?: Snapshot): Snapshot
}

/** Names that would let an agent mistake a tool for a control of the episode. The official server refuses them too. */
const RESERVED_NAMES = new Set(
  'verify geteffects get_effects session_create session_destroy session_info list_tasks task_discovery reset step state close finish done'.split(
    ' ',
  ),
)

export const isReservedToolName = (name: string) => RESERVED_NAMES.has(name) || name.startsWith('__')

function byName<T extends { readonly name: string }>(items: readonly T[], what: string): Map<string, T> {
  const named = new Map<string, T>()
  for (const item of items) {
    if (named.has(item.name)) throw new Error(`${what} named ${item.name}`)
    named.set(item.name, item)
  }
  return named
}

function checkWiring(domain: string, tables: ReadonlyMap<string, TableDefinition>, tools: readonly Tool[]): void {
  for (const tool of tools) {
    if (isReservedToolName(tool.name)) throw new Error(`The tool name ${tool.name} is reserved; choose another`)
    const stray =
      tool.kind === 'records' && Object.values(tool.tables).find((table) => tables.get(table.name) !== table)
    if (stray) throw new Error(`Tool ${tool.name} uses table ${stray.name}, which domain ${domain} does not list`)
  }
  for (const table of tables.values()) {
    const missing = Object.values(table.references).find((target) => !tables.has(target))
    if (missing) throw new Error(`Table ${table.name} refers to table ${missing}, which domain ${domain} does not list`)
  }
}

function parseRows(table: TableDefinition, rows: readonly unknown[]): Row[] {
  if (!Array.isArray(rows)) throw new RecordError([table.name], 'expected a list of rows')
  return rows.map((row, index) => {
    const parsed = quickParse(table.row, row)
    if (parsed.success) return deepFreeze(parsed.data) as Row
    const [issue] = parsed.error.issues
    throw new RecordError([table.name, index, ...(issue?.path ?? [])], issue?.message ?? 'invalid row')
  })
}

export function defineDomain({ name, description, ...parts }: DomainOptions): Domain {
  const tables = byName(parts.tables, `Domain ${name} has two tables`)
  const tools = byName(parts.tools, `Domain ${name} has two tools`)
  checkWiring(name, tables, parts.tools)
  const empty = emptySnapshot(parts.tables)
  let listings: readonly ToolListing[] | undefined
  return {
    name,
    description,
    tables,
    tools,
    floatFields: new Set(parts.tables.flatMap((table) => [...table.floats])),
    listTools() {
      listings ??= parts.tools.map(listTool)
      return listings
    },
    empty: (profile) => (profile ? emptySnapshot(parts.tables.filter(({ isExtra }) => !isExtra)) : empty),
    load(records, base = empty) {
      const parsed = Object.entries(records).map(([tableName, rows]) => {
        const table = tables.get(tableName)
        if (!table) throw new RecordError([tableName], `domain ${name} has no such table`)
        return [tableName, parseRows(table, rows)] as const
      })
      return withRows(base, parsed)
    },
  }
}
