import { isDeepStrictEqual } from 'node:util'
import { canonicalField, orderCounts } from './canonical.js'
import { compareCodePoints, isBlank, isJsonObject, type Json } from './json.js'
import { pairNewRows, type Spell, Writes } from './pairing.js'
import type { Profile, Row, TableLayout, World } from './world.js'

/**
 * - `wrong_value`: a change was required here, and another was made.
 * - `missing_change`: a change was required here, and none was made.
 * - `unintended_change`: no change was required here, and one was made.
 */
export const DIFFERENCE_KINDS = ['wrong_value', 'missing_change', 'unintended_change'] as const
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number]

export type Difference = {
  readonly kind: DifferenceKind
  readonly table: string
  readonly key: string
  /** Null when one side has no such row; `expected` and `actual` are then a whole row and null. */
  readonly field: string | null
  readonly expected: Json
  readonly actual: Json
}

/** The `field` of a row that is right but stands in the wrong place, in a table whose order counts. */
const POSITION_FIELD = '(position)'

export function differenceKind(changeRequired: boolean, changeMade: boolean): DifferenceKind {
  if (!changeRequired) return 'unintended_change'
  return changeMade ? 'wrong_value' : 'missing_change'
}

/** Arithmetic in another order gives 0.30000000000000004 for 0.3, so a fraction counts to nine places. */
const rounded = (value: number) => Number(Number(value.toPrecision(15)).toFixed(9))

/** The same text for equal values: keys in any order, accents however typed, and a blank of any kind as null. */
export function spellValue(value: Json | undefined): string {
  if (isBlank(value)) return 'null'
  if (typeof value === 'string') return JSON.stringify(value.normalize())
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : rounded(value))
  if (Array.isArray(value)) return `[${value.map(spellValue)}]`
  if (!isJsonObject(value)) return String(value)
  const fields = Object.entries(value).map(([key, item]) => [JSON.stringify(key), spellValue(item)])
  const filled = fields.filter(([, item]) => item !== 'null').map((field) => field.join(':'))
  return filled.length > 0 ? `{${filled.sort(compareCodePoints)}}` : 'null'
}

export const spellByType: Spell = (layout, column, value) => {
  const normalize = isBlank(value) ? undefined : layout.normalizers?.get(column)
  return spellValue(normalize ? normalize(value as Json) : value)
}

const spellAsHashed: Spell = (layout, column, value) => canonicalField(layout, { [column]: value }, column)

/** Ids that were made in another order are also listed in another order. */
const spellWithIdsSorted: Spell = (layout, column, value) => {
  const isIdList = typeof value === 'string' && Object.hasOwn(layout.references, column)
  return spellAsHashed(layout, column, isIdList ? value.split(',') : value)
}

/** One row at the start, in the world that is graded, and in the required one. */
interface Versions {
  readonly layout: TableLayout
  readonly key: string
  readonly columns: readonly string[]
  readonly before?: Row
  readonly actual?: Row
  readonly expected?: Row
}

function diffRow({ layout, key, columns, before, actual, expected }: Versions, spell: Spell): Difference[] {
  const table = layout.name
  const same = (a: Row, b: Row, field: string) =>
    Object.is(a[field], b[field]) || spell(layout, field, a[field]) === spell(layout, field, b[field])
  const changed = (row: Row | undefined, fields = columns) =>
    before && row ? fields.some((field) => !same(before, row, field)) : before !== row
  if (actual === expected) return []
  if (!actual || !expected) {
    const whole = (row?: Row) => (row ? Object.fromEntries(columns.map((field) => [field, row[field] ?? null])) : null)
    const kind = differenceKind(changed(expected), changed(actual))
    return [{ kind, table, key, field: null, expected: whole(expected), actual: whole(actual) }]
  }
  return columns
    .filter((field) => !same(actual, expected, field))
    .map((field) => ({
      kind: differenceKind(changed(expected, [field]), changed(actual, [field])),
      table,
      key,
      field,
      expected: expected[field] ?? null,
      actual: actual[field] ?? null,
    }))
}

/** Each row that either world wrote. New rows stand beside their partners, and required ones carry the partners' ids. */
function* writtenRows(actual: World, expected: World, idsCount: boolean, spell: Spell, profile: Profile) {
  const [made, required] = [new Writes(actual, idsCount), new Writes(expected, idsCount)]
  pairNewRows(made, required, spell)
  const withActualIds = (layout: TableLayout, row: Row): Row => {
    if (idsCount) return row
    const renamed = Object.keys(layout.references).map((column) => [
      column,
      required.renamed(layout, row, column, ({ partner }, id) => partner?.row[id]),
    ])
    return { ...row, ...Object.fromEntries(renamed) }
  }

  const changes = (world: World) => new Map(world.netChanges().map((one) => [`${one.table}/${one.key}`, one]))
  const solved = changes(expected)
  const newRows = new Set([...made.rows, ...required.rows].flatMap(({ isNew, row }) => (isNew ? [row] : [])))
  for (const [id, { table, key }] of new Map([...solved, ...changes(actual)])) {
    const { layout, frozen } = actual.table(table)
    const before = frozen.rows.get(key)
    if (!before) continue
    const [is, should] = [actual, expected].map((world) => {
      const row = world.table(table).get(key)
      return row && !newRows.has(row) ? row : undefined
    })
    // Free text may differ where the solution writes it. Any other row must stay as it was.
    const isWritten = solved.has(id)
    const columns = isWritten || profile === 'reference' ? layout.graded : Object.keys({ ...before, ...is })
    yield {
      layout,
      key,
      columns,
      before,
      actual: is,
      expected: should && isWritten ? withActualIds(layout, should) : should,
    }
  }

  for (const { layout, key, row, isNew, partner } of required.rows) {
    if (!isNew) continue
    const columns = layout.graded.filter((column) => idsCount || !partner || !layout.generated.includes(column))
    yield { layout, key: partner?.key ?? key, columns, actual: partner?.row, expected: withActualIds(layout, row) }
  }
  for (const { layout, key, row, isNew, partner } of made.rows) {
    if (isNew && !partner) yield { layout, key, columns: layout.graded, actual: row }
  }
}

/** The reference hashes a table without ids in stored order. This compares two that hold the same rows. */
function diffOrder(actual: World, expected: World, table: string): Difference[] {
  const { layout } = actual.table(table)
  if (!orderCounts(layout)) return []
  const [actualRows, expectedRows] = [actual.rows(table), expected.rows(table)]
  const positions = new Map(expectedRows.map((row, position) => [layout.keyOf(row), position]))
  return actualRows.flatMap((row, position) => {
    const key = layout.keyOf(row)
    const versions = { layout, key, columns: layout.graded, actual: row, expected: expectedRows[position] }
    if (diffRow(versions, spellAsHashed).length === 0) return []
    const required = positions.get(key) ?? null
    return [{ kind: 'wrong_value', table, key, field: POSITION_FIELD, expected: required, actual: position }]
  })
}

export interface CompareOptions {
  /** Under `reference`, values are equal only as the state hash spells them. */
  readonly profile?: Profile
  /** `any_order`, the default, lets generated ids differ. */
  readonly matching?: 'exact' | 'any_order'
}

export interface Comparison {
  /** Empty exactly when the records pass. A new row has the key that `actual` gave it. */
  readonly diff: Difference[]
  /** They fail, but would pass in any order. */
  readonly idOrderOnly: boolean
}

/** A quick answer for the usual pass: the same rows, written in the same order, with the very same graded values. */
function hasSameWrites(actual: World, expected: World): boolean {
  const [made, required] = [actual.netChanges(), expected.netChanges()]
  return (
    made.length === required.length &&
    made.every(({ table, key, row }, index) => {
      const other = required[index]
      if (other?.table !== table || other.key !== key) return false
      if (!row || !other.row) return row === other.row
      const isSame = (a: unknown, b: unknown) => Object.is(a, b) || isDeepStrictEqual(a, b)
      return actual.table(table).layout.graded.every((column) => isSame(row[column], other.row?.[column]))
    })
  )
}

/** How `actual` differs from `expected`, two worlds over one snapshot. It costs what changed, not what exists. */
export function compareWorlds(actual: World, expected: World, { profile, matching }: CompareOptions = {}): Comparison {
  if (hasSameWrites(actual, expected)) return { diff: [], idOrderOnly: false }
  const diffWith = (idsCount: boolean, spell: Spell) =>
    [...writtenRows(actual, expected, idsCount, spell, profile)].flatMap((versions) => diffRow(versions, spell))
  const isReference = profile === 'reference'
  const exact = diffWith(true, isReference ? spellAsHashed : spellByType)
  if (isReference) {
    const tables = new Set([...expected.netChanges(), ...actual.netChanges()].map(({ table }) => table))
    for (const { table } of exact) tables.delete(table)
    exact.push(...[...tables].flatMap((table) => diffOrder(actual, expected, table)))
  }
  if (exact.length === 0) return { diff: exact, idOrderOnly: false }
  const paired = diffWith(false, isReference ? spellWithIdsSorted : spellByType)
  if (matching === 'exact') return { diff: exact, idOrderOnly: paired.length === 0 }
  return { diff: paired.length <= exact.length ? paired : exact, idOrderOnly: false }
}
