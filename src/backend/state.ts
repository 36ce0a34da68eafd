import type { Records } from '../domain/index.js'
import {
  compareCodePoints,
  dumps,
  emptySnapshot,
  isJsonObject,
  type Row,
  type TableLayout,
  World,
  withRows,
} from '../world/index.js'

type Ungraded = Readonly<Record<string, readonly string[]>>

function rowsOf(state: Records, table: string): readonly Row[] {
  const rows = Object.hasOwn(state, table) ? state[table] : []
  if (Array.isArray(rows) && rows.every(isJsonObject)) return rows
  throw new Error(`The state's table ${table} is not a list of objects`)
}

/** A plain table says nothing of its key. It is `id` where that tells all rows apart; otherwise a row is its content. */
function keyedTable(name: string, versions: readonly (readonly Row[])[], ungraded: readonly string[]) {
  const columns = new Set(versions.flat().flatMap(Object.keys))
  const graded = [...columns].filter((column) => !ungraded.includes(column)).sort(compareCodePoints)
  const hasIds = versions.every((rows) => new Set(rows.map(({ id }) => id ?? null)).add(null).size > rows.length)
  const keys = new Map<Row, string>()
  const keyed = versions.map((rows) => {
    const seen = new Map<string, number>()
    const entries = rows.map((given) => {
      const row = { ...given }
      const content = hasIds ? String(row.id) : dumps(graded.map((column) => row[column] ?? null))
      const copies = seen.get(content) ?? 0
      seen.set(content, copies + 1)
      keys.set(row, copies === 0 ? content : `${content}#${copies + 1}`)
      return [keys.get(row) as string, row] as const
    })
    return new Map(entries)
  })
  const keyOf = (row: Row) => keys.get(row) ?? String(row.id)
  const generated = columns.has('id') ? ['id'] : []
  const layout: TableLayout = { name, keyOf, graded, floats: new Set(), generated, references: {} }
  return { layout, keyed }
}

/** Plain states as changes to one start, so that they are compared as a domain's records are. */
export function asWorlds(start: Records, states: readonly Records[], ungraded: Ungraded = {}): World[] {
  const all = [start, ...states]
  const tables = [...new Set(all.flatMap(Object.keys))].map((name) =>
    keyedTable(
      name,
      all.map((state) => rowsOf(state, name)),
      (Object.hasOwn(ungraded, name) && ungraded[name]) || [],
    ),
  )
  const base = withRows(
    emptySnapshot(tables.map(({ layout }) => layout)),
    tables.map(({ layout, keyed: [first] }) => [layout.name, [...(first?.values() ?? [])]]),
  )
  return states.map((_, index) => {
    const changes = tables.flatMap(({ layout: { name: table }, keyed }) => {
      const [before = new Map(), after = new Map()] = [keyed[0], keyed[index + 1]]
      return [...new Set([...before.keys(), ...after.keys()])]
        .filter((key) => dumps(before.get(key)) !== dumps(after.get(key)))
        .map((key) => ({ table, key, row: after.get(key) ?? null }))
    })
    return new World(base, changes)
  })
}
