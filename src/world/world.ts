import type { Json, JsonObject } from './json.js'

export type Row = JsonObject

/**
 * `reference` keeps the oddities of ThinkingBox's own implementation, on which published scores depend. Only the
 * imported benchmark and the Session Proxy have it.
 */
export type Profile = 'reference' | undefined

/** What storing, hashing and comparing need to know about a table. */
export interface TableLayout {
  readonly name: string
  keyOf(row: Row): string
  /** The columns that count towards a verdict, in code point order. */
  readonly graded: readonly string[]
  /** Columns hashed as floats, so that 435 is spelled `435.0`. */
  readonly floats: ReadonlySet<string>
  /** Columns whose value the system makes up for a new row. */
  readonly generated: readonly string[]
  /** For each column that holds another row's generated id, that row's table. */
  readonly references: Readonly<Record<string, string>>
  /** By column, what gives two spellings of one value the same form. */
  readonly normalizers?: ReadonlyMap<string, (value: Json) => Json>
  /** The reference has no such table, so it is in a state hash only once it has a row. */
  readonly isExtra?: boolean
}

export interface FrozenTable {
  readonly layout: TableLayout
  /** Rows by key, in stored order. */
  readonly rows: ReadonlyMap<string, Row>
}

/** Records that never change, by table name. Any number of worlds can share one. */
export type Snapshot = ReadonlyMap<string, FrozenTable>

export function emptySnapshot(layouts: readonly TableLayout[]): Snapshot {
  return new Map(layouts.map((layout) => [layout.name, { layout, rows: new Map() }]))
}

/** Some rows laid over others, which are shared and not copied. */
export class LayeredRows implements ReadonlyMap<string, Row> {
  readonly size: number

  constructor(
    readonly below: ReadonlyMap<string, Row>,
    readonly own: ReadonlyMap<string, Row>,
  ) {
    this.size = below.size + [...own.keys()].filter((key) => !below.has(key)).length
  }

  get(key: string): Row | undefined {
    return this.own.get(key) ?? this.below.get(key)
  }

  has(key: string): boolean {
    return this.own.has(key) || this.below.has(key)
  }

  *entries(): MapIterator<[string, Row]> {
    for (const [key, row] of this.below) yield [key, this.own.get(key) ?? row]
    for (const entry of this.own) if (!this.below.has(entry[0])) yield entry
  }

  *keys(): MapIterator<string> {
    for (const [key] of this) yield key
  }

  *values(): MapIterator<Row> {
    for (const [, row] of this) yield row
  }

  forEach(visit: (row: Row, key: string, rows: ReadonlyMap<string, Row>) => void): void {
    for (const [key, row] of this) visit(row, key, this)
  }

  [Symbol.iterator](): MapIterator<[string, Row]> {
    return this.entries()
  }
}

/** A table this small is quicker to read as a copy, which costs about as much memory as a few rows. */
const MOST_ROWS_COPIED = 128

/** A row whose key exists replaces that row in place; any other is appended. The base's rows stay shared. */
export function withRows(base: Snapshot, rowsByTable: Iterable<readonly [string, readonly Row[]]>): Snapshot {
  const tables = new Map(base)
  for (const [name, newRows] of rowsByTable) {
    const table = tables.get(name)
    if (!table) throw new Error(`There is no table named ${name}`)
    if (newRows.length === 0) continue
    const own = new Map(newRows.map((row) => [table.layout.keyOf(row), row]))
    const rows =
      table.rows.size > MOST_ROWS_COPIED ? new LayeredRows(table.rows, own) : new Map([...table.rows, ...own])
    tables.set(name, { layout: table.layout, rows })
  }
  return tables
}

/** One write: a row's new value, or null for its removal. Applying a world's changes in order rebuilds it. */
export type Change = {
  readonly table: string
  readonly key: string
  readonly row: Row | null
}

/** Stands for a view's changes until its first write, since most tables are only read. It stays empty. */
const UNWRITTEN = new Map<string, Row>()

/** One table as an episode sees it: the frozen rows beneath that episode's own changes. */
export class TableView {
  /** Frozen rows that were replaced where they stand, or removed (null). */
  private replaced: Map<string, Row | null> = UNWRITTEN
  private appended = UNWRITTEN
  private removedCount = 0

  constructor(
    readonly frozen: FrozenTable,
    private readonly onChange: (change: Change, undo: () => void) => void,
  ) {}

  get layout(): TableLayout {
    return this.frozen.layout
  }

  get size(): number {
    return this.frozen.rows.size - this.removedCount + this.appended.size
  }

  get(key: string): Row | undefined {
    const changed = this.appended.get(key) ?? this.replaced.get(key)
    return changed === undefined ? this.frozen.rows.get(key) : (changed ?? undefined)
  }

  /** Every row, in stored order. */
  rows(): Row[] {
    if (this.replaced.size + this.appended.size === 0) return [...this.frozen.rows.values()]
    const rows: Row[] = []
    for (const [key, frozenRow] of this.frozen.rows) {
      const row = this.replaced.get(key)
      if (row !== null) rows.push(row ?? frozenRow)
    }
    for (const row of this.appended.values()) rows.push(row)
    return rows
  }

  /** Replaces the row with this key in place, appends it if there is none, or removes it when `row` is null. */
  write(key: string, row: Row | null): void {
    const inPlace = this.frozen.rows.has(key) && this.replaced.get(key) !== null
    if (inPlace && this.replaced === UNWRITTEN) this.replaced = new Map()
    if (!inPlace && this.appended === UNWRITTEN) this.appended = new Map()
    const { replaced, appended, removedCount } = this
    const rows = inPlace ? replaced : appended
    const earlier = rows.get(key)
    if (row || inPlace) rows.set(key, row as Row)
    // A copy, so that an undo puts the row back in its place.
    else if (earlier) this.appended = new Map([...appended].filter(([other]) => other !== key))
    if (inPlace && !row) this.removedCount++
    this.onChange({ table: this.layout.name, key, row }, () => {
      if (earlier) rows.set(key, earlier)
      else rows.delete(key)
      this.appended = appended
      this.removedCount = removedCount
    })
  }

  appendedKeys(): string[] {
    return [...this.appended.keys()]
  }

  /** Adds its changes to a list. */
  netChanges(changes: Change[] = []): Change[] {
    for (const [key, row] of this.replaced) changes.push({ table: this.layout.name, key, row })
    for (const [key, row] of this.appended) changes.push({ table: this.layout.name, key, row })
    return changes
  }
}

/** A private, writable copy of a snapshot. It holds only what changed, so making one costs nothing. */
export class World {
  private readonly views = new Map<string, TableView>()
  private readonly journal: Change[] = []
  private undos?: (() => void)[]
  private readonly note = (change: Change, undo: () => void) => {
    this.journal.push(change)
    this.undos?.push(undo)
  }

  constructor(
    readonly base: Snapshot,
    changes: Iterable<Change> = [],
  ) {
    this.apply(changes)
  }

  table(name: string): TableView {
    let view = this.views.get(name)
    if (!view) {
      const frozen = this.base.get(name)
      if (!frozen) throw new Error(`There is no table named ${name}`)
      view = new TableView(frozen, this.note)
      this.views.set(name, view)
    }
    return view
  }

  /** Every row of a table, in stored order. */
  rows(name: string): Row[] {
    return this.views.get(name)?.rows() ?? [...(this.base.get(name)?.rows.values() ?? [])]
  }

  /** Replays changes that were made elsewhere. They do not appear in `takeWrites`. */
  apply(changes: Iterable<Change>): void {
    const journalled = this.journal.length
    for (const { table, key, row } of changes) this.table(table).write(key, row)
    this.journal.length = journalled
  }

  /** Runs `work`, and takes back all that it wrote unless `keep` approves of its result. */
  transaction<T>(work: () => T, keep: (result: T) => boolean): T {
    const journalled = this.journal.length
    const undos: (() => void)[] = []
    this.undos = undos
    try {
      const result = work()
      if (keep(result)) undos.length = 0
      return result
    } finally {
      this.undos = undefined
      if (undos.length > 0) this.journal.length = journalled
      for (const undo of undos.reverse()) undo()
    }
  }

  /** The writes since the last call, in the order they were made. */
  takeWrites(): Change[] {
    return this.journal.splice(0)
  }

  /** The shortest list of changes that turns the base into this world. */
  netChanges(): Change[] {
    const changes: Change[] = []
    for (const view of this.views.values()) view.netChanges(changes)
    return changes
  }

  fork(): World {
    return new World(this.base, this.netChanges())
  }
}
