import { datetime, decimal, normalized, type Records, type ToolCall } from '../domain/index.js'
import {
  compareCodePoints,
  emptySnapshot,
  isJsonObject,
  type Json,
  type Row,
  spellValue,
  type TableLayout,
  World,
  withRows,
} from '../world/index.js'

// A backend's plain tables say nothing of their keys and ids. This works those out, so that they are compared as a
// domain's records are.

/** What a scenario says about one of its backend's tables, in place of what would be inferred. */
export interface TableHints {
  readonly key?: string
  readonly generated?: readonly string[]
  readonly references?: Readonly<Record<string, string>>
  readonly unordered?: readonly string[]
  /** Columns whose text is compared by value. */
  readonly types?: Readonly<Record<string, 'decimal' | 'datetime'>>
}

export interface StateOptions {
  readonly ungraded?: Readonly<Record<string, readonly string[]>>
  readonly tables?: Readonly<Record<string, TableHints>>
  /** The calls of the task's solutions. */
  readonly calls: readonly ToolCall[]
}

const TYPES = { decimal: decimal(), datetime: datetime() }

const bareName = (table: string) => table.slice(table.lastIndexOf('.') + 1)

/** What is said of `bookings` also holds for `club.bookings`. */
function about<T>(byTable: Readonly<Record<string, T>> = {}, table: string): T | undefined {
  const name = [table, bareName(table)].find((key) => Object.hasOwn(byTable, key))
  return name === undefined ? undefined : byTable[name]
}

export const isUngraded = (ungraded: StateOptions['ungraded'], table: string, column: string): boolean =>
  about(ungraded, table)?.includes(column) ?? false

/** Whether a name such as `booking_id`, `bookingId` or `category` is that of a row of `bookings` or `categories`. */
function namesRowOf(table: string, name: string): boolean {
  const noun = name.replace(/_?ids?$/i, '').toLowerCase()
  return [noun, `${noun}s`, `${noun}es`, noun.replace(/y$/, 'ies')].includes(bareName(table).toLowerCase())
}

function rowsOf(state: Records, table: string): readonly Row[] {
  const rows = Object.hasOwn(state, table) ? state[table] : []
  if (Array.isArray(rows) && rows.every(isJsonObject)) return rows
  throw new Error(`The state's table ${table} is not a list of objects`)
}

function* argumentValues(value: Json | undefined, name = ''): Generator<[string, string]> {
  if (Array.isArray(value)) for (const item of value) yield* argumentValues(item, name)
  else if (isJsonObject(value)) for (const [key, item] of Object.entries(value)) yield* argumentValues(item, key)
  else yield [name, String(value)]
}

/** One table in every state: the start, then those of the solutions, and last the one that is graded. */
class PlainTable {
  readonly graded: string[]
  readonly key?: string
  readonly generated: readonly string[]
  private readonly hints: TableHints

  constructor(
    readonly name: string,
    readonly versions: readonly (readonly Row[])[],
    { ungraded, tables, calls }: StateOptions,
  ) {
    this.hints = about(tables, name) ?? {}
    const columns = new Set<string>()
    for (const row of versions.flat()) for (const column in row) columns.add(column)
    this.graded = [...columns].filter((column) => !isUngraded(ungraded, name, column))
    // What the agent did has no say in how it is graded.
    const known = versions.slice(0, -1)
    const tellsApart = (column: string) =>
      known.every((rows) => new Set(rows.map((row) => spellValue(row[column]))).add('null').size > rows.length)
    const isId = (column: string) => /^_?(id|uuid)$/i.test(column) || (/id$/i.test(column) && namesRowOf(name, column))
    const id = this.graded.filter(isId).find(tellsApart)
    this.key = this.hints.key ?? id ?? this.graded.slice(0, 1).find(tellsApart)

    // An id that a solution passes to a tool may be the caller's choice, so it has to be the same.
    const newIds = new Set(id ? this.newRows(known).map((row) => String(row[id])) : [])
    const isChosen = ([argument, value]: [string, string]) =>
      newIds.has(value) && (!/^\d+$/.test(value) || isId(argument) || namesRowOf(name, argument))
    const passesId = calls.some((call) => [...argumentValues(call.arguments)].some(isChosen))
    // A number under another name may be a coincidence, unless that is so for every row and no other column holds it.
    const count = (values: Json | undefined, value: Json | undefined) =>
      [...argumentValues(values)].filter(([, each]) => each === String(value)).length
    const isNumberedByCaller = (id: string) =>
      newIds.size > 0 &&
      this.newRows(known).every(({ [id]: value, ...others }) =>
        calls.some((call) => count(call.arguments, value) > count(others, value)),
      )
    this.generated = this.hints.generated ?? (id && !passesId && !isNumberedByCaller(id) ? [id] : [])
  }

  private newRows([start = [], ...later]: readonly (readonly Row[])[]): Row[] {
    const oldKeys = new Set(start.map((row) => String(row[this.key ?? ''])))
    return later.flat().filter((row) => !oldKeys.has(String(row[this.key ?? ''])))
  }

  /** A column refers to a table if it is named after it, or holds one of its new ids that could be nothing else. */
  private references(tables: readonly PlainTable[]): Record<string, string> {
    const found = new Map<string, string>()
    for (const target of tables.filter(({ generated }) => generated.length > 0)) {
      const newIds = target.newRows(target.versions).flatMap((row) => target.generated.map((column) => row[column]))
      const telling = new Set<unknown>(newIds.filter((id) => typeof id === 'string' && /\D/.test(id)))
      const holdsOne = (column: string) =>
        telling.size > 0 && this.versions.flat().some((row) => telling.has(row[column]))
      for (const column of this.graded.filter((column) => !this.generated.includes(column))) {
        if (namesRowOf(target.name, column) || holdsOne(column)) found.set(column, target.name)
      }
    }
    return { ...Object.fromEntries(found), ...this.hints.references }
  }

  /** Each version's rows by key. Where no column tells rows apart, a row's key is its content. */
  keyed(tables: readonly PlainTable[]): { layout: TableLayout; versions: Map<string, Row>[] } {
    const { name, key, generated, hints } = this
    const graded = this.graded.toSorted(compareCodePoints)
    const keys = new Map<Row, string>()
    const versions = this.versions.map((rows) => {
      const copies = new Map<string, number>()
      const entries = rows.map((given) => {
        const row = { ...given }
        const value = key ? row[key] : graded.map((column) => row[column] ?? null)
        const text = typeof value === 'string' ? value : spellValue(value)
        copies.set(text, (copies.get(text) ?? 0) + 1)
        keys.set(row, copies.get(text) === 1 ? text : `${text}#${copies.get(text)}`)
        return [keys.get(row) as string, row] as const
      })
      return new Map(entries)
    })
    const normalizers = new Map<string, (value: Json) => Json>()
    for (const column of [...(hints.unordered ?? []), ...Object.keys(hints.types ?? {})]) {
      const type = Object.hasOwn(hints.types ?? {}, column)
        ? TYPES[hints.types?.[column] as keyof typeof TYPES]
        : undefined
      const one = (value: Json) => (type ? normalized([type], type.safeParse(value).data ?? value) : value)
      const list = (items: Json[]) => (hints.unordered?.includes(column) ? items.map(spellValue).sort() : items)
      normalizers.set(column, (value) => (Array.isArray(value) ? list(value.map(one)) : one(value)))
    }
    const keyOf = (row: Row) => keys.get(row) ?? ''
    const layout = {
      name,
      keyOf,
      graded,
      floats: new Set<string>(),
      generated,
      references: this.references(tables),
      normalizers,
    }
    return { layout, versions }
  }
}

/** Each state as changes to the first. They are the start, then those of the solutions, and last the one to grade. */
export function asWorlds(states: readonly Records[], options: StateOptions): World[] {
  const names = [...new Set(states.flatMap(Object.keys))]
  const plain = names.map(
    (name) =>
      new PlainTable(
        name,
        states.map((state) => rowsOf(state, name)),
        options,
      ),
  )
  const tables = plain.map((table) => table.keyed(plain))
  const base = withRows(
    emptySnapshot(tables.map(({ layout }) => layout)),
    tables.map(({ layout, versions: [first] }) => [layout.name, [...(first?.values() ?? [])]]),
  )
  return states.map((_, index) => {
    const changes = tables.flatMap(({ layout: { name: table }, versions }) => {
      const [before = new Map(), after = new Map()] = [versions[0], versions[index]]
      return [...new Set([...before.keys(), ...after.keys()])]
        .filter((key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)))
        .map((key) => ({ table, key, row: after.get(key) ?? null }))
    })
    return new World(base, changes)
  })
}
