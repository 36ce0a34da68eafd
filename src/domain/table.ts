import type { z } from 'zod'
import {
  compareCodePoints,
  deepFreeze,
  isBlank,
  type Json,
  type Profile,
  type Row,
  spellByType,
  spellValue,
  type TableLayout,
  type TableView,
  type World,
} from '../world/index.js'
import { alternatives, definitionOf, normalized, type ScalarKind, scalarKind } from './scalars.js'
import { describeIssues, quickParse, ToolError } from './validation.js'

type Column<S extends z.ZodObject> = keyof S['shape'] & string

export interface TableOptions<S extends z.ZodObject> {
  readonly name: string
  /** What one row is called in an error, such as "order". */
  readonly noun?: string
  /** `z.strictObject` refuses unknown columns; `z.object` drops them. */
  readonly row: S
  /** The column that identifies a row (`id` unless given), or a function for a key made of several. */
  readonly key?: Column<S> | ((row: z.output<S>) => string)
  /** Columns, such as free text, that grading ignores in the rows that the solution writes. */
  readonly unstable?: readonly Column<S>[]
  /** Lists whose order carries no meaning. */
  readonly unordered?: readonly Column<S>[]
  /** By column, a function that gives the form in which values are compared, such as an email in lower case. */
  readonly compareAs?: { readonly [C in Column<S>]?: (value: NonNullable<z.output<S>[C]>) => Json }
  /** Columns that a tool makes up for a new row. Grading in any order lets them differ. */
  readonly generated?: readonly Column<S>[]
  /** For each column that can hold a generated id, the name of that id's table. */
  readonly references?: { readonly [C in Column<S>]?: string }
}

export interface TableDefinition<S extends z.ZodObject = z.ZodObject> extends TableLayout {
  readonly noun: string
  readonly row: S
  readonly kinds: Readonly<Record<string, ScalarKind>>
}

/** A stored row of a table. */
export type RowOf<T extends TableDefinition> = Readonly<z.output<T['row']>>
/** A row as it may be written, with defaults left out. */
export type NewRow<T extends TableDefinition> = z.input<T['row']>

const PLAIN_TYPES = new Set(['string', 'number', 'boolean', 'enum'])

export function defineTable<S extends z.ZodObject>(options: TableOptions<S>): TableDefinition<S> {
  const {
    name,
    row,
    key = 'id',
    unstable = [],
    unordered = [],
    compareAs = {},
    generated = [],
    references = {},
  } = options
  const columns = Object.keys(row.shape)
  const named = [
    ...(typeof key === 'string' ? [key] : []),
    ...unstable,
    ...unordered,
    ...generated,
    ...Object.keys({ ...references, ...compareAs }),
  ]
  const unknown = named.find((column) => !columns.includes(column))
  if (unknown) throw new Error(`Table ${name} has no column ${unknown}; its columns are ${columns.join(', ')}`)

  const kinds: Record<string, ScalarKind> = {}
  const normalizers = new Map<string, (value: Json) => Json>()
  for (const [column, schema] of Object.entries(row.shape)) {
    const kind = scalarKind(schema)
    if (kind) kinds[column] = kind
    const own = new Map<string, unknown>(Object.entries(compareAs)).get(column) as ((value: Json) => Json) | undefined
    const isPlain = alternatives(schema).every((type) => PLAIN_TYPES.has(definitionOf(type).type) && !scalarKind(type))
    if (!own && (isPlain || kind === 'float') && !unordered.includes(column)) continue
    normalizers.set(column, (value) => {
      const form = own ? own(value) : normalized([schema], value)
      return Array.isArray(form) && unordered.includes(column) ? form.map(spellValue).sort() : form
    })
  }
  return {
    name,
    noun: options.noun ?? `row of ${name}`,
    row,
    kinds,
    keyOf: typeof key === 'string' ? (stored) => String(stored[key]) : (key as (stored: Row) => string),
    graded: columns.filter((column) => !unstable.includes(column)).sort(compareCodePoints),
    floats: new Set(columns.filter((column) => kinds[column] === 'float')),
    normalizers,
    generated,
    references: references as Record<string, string>,
  }
}

type Key = string | number
/** Column values that a row must have, or a test of the row. */
type Match<R> = Partial<R> | ((row: R) => unknown)

/** The call that is using some tables. */
export interface TableAccess {
  world?: World
  readonly writable: boolean
  readonly profile: Profile
  /** Whether a write has made a stored value blank. The reference's profile has no use for this. */
  hasErased: boolean
}

/** A table as a tool sees it. Rows are frozen; every write is validated and stores a new row. */
export class Table<T extends TableDefinition> {
  constructor(
    private readonly definition: T,
    private readonly access: TableAccess,
  ) {}

  get size(): number {
    return this.view.size
  }

  /** Every row, in stored order. */
  all(): RowOf<T>[] {
    return this.view.rows() as RowOf<T>[]
  }

  has(key: Key): boolean {
    return this.get(key) !== undefined
  }

  get(key: Key): RowOf<T> | undefined {
    return this.view.get(String(key)) as RowOf<T> | undefined
  }

  require(key: Key): RowOf<T> {
    return this.get(key) ?? refuse(`No ${this.definition.noun} found for ${key}`)
  }

  find(match: Match<RowOf<T>>): RowOf<T> | undefined {
    return this.all().find(this.predicate(match))
  }

  /** The first row with these column values, or a tool error that names them. */
  requireWhere(match: Partial<RowOf<T>>): RowOf<T> {
    const wanted = () => Object.entries(match).map(([column, value]) => `${column} ${value}`)
    return this.find(match) ?? refuse(`No ${this.definition.noun} found with ${wanted().join(' and ')}`)
  }

  filter(match: Match<RowOf<T>>): RowOf<T>[] {
    return this.all().filter(this.predicate(match))
  }

  insert(values: NewRow<T>): RowOf<T> {
    const row = this.validate(values)
    const key = this.definition.keyOf(row)
    if (this.has(key)) refuse(`The ${this.definition.noun} ${key} already exists`)
    this.write(key, row)
    return row as RowOf<T>
  }

  /** Sets the given columns. One that is `undefined` keeps its value. */
  update(key: Key, values: Partial<NewRow<T>>): RowOf<T> {
    const merged: Record<string, unknown> = { ...this.require(key) }
    for (const column in values) if (values[column] !== undefined) merged[column] = values[column]
    const row = this.validate(merged)
    if (this.definition.keyOf(row) !== String(key)) refuse(`The key of ${this.definition.noun} ${key} cannot change`)
    this.write(String(key), row)
    return row as RowOf<T>
  }

  delete(key: Key): void {
    this.require(key)
    this.write(String(key), null)
  }

  private get view(): TableView {
    const { world } = this.access
    if (!world) throw new Error(`A tool used ${this.definition.name} after it had returned`)
    return world.table(this.definition.name)
  }

  private predicate(match: Match<RowOf<T>>): (row: RowOf<T>) => unknown {
    if (typeof match === 'function') return match
    const [definition, { profile }] = [this.definition, this.access]
    const tests = Object.entries(match).map(([column, value]): ((row: Row) => boolean) => {
      const kind = definition.kinds[column]
      if (profile === 'reference' || (kind !== 'decimal' && kind !== 'datetime')) return (row) => row[column] === value
      const wanted = spellByType(definition, column, value as Json)
      return (row) => spellByType(definition, column, row[column]) === wanted
    })
    return (row) => tests.every((test) => test(row as Row))
  }

  private validate(values: unknown): Row {
    const parsed = quickParse(this.definition.row, values)
    if (!parsed.success) refuse(`Invalid ${this.definition.noun}: ${describeIssues(parsed.error)}`)
    return deepFreeze(parsed.data) as Row
  }

  private write(key: string, row: Row | null): void {
    const { access } = this
    if (!access.writable)
      throw new Error(`A tool that does not declare "writes: true" wrote to ${this.definition.name}`)
    const before = row && !access.profile ? this.view.get(key) : undefined
    for (const column in before)
      access.hasErased ||= row?.[column] !== before[column] && isBlank(row?.[column]) && !isBlank(before[column])
    this.view.write(key, row)
  }
}

function refuse(message: string): never {
  throw new ToolError(message)
}
