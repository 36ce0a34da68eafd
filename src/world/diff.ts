import { canonicalField, orderCounts } from './canonical.js'
import type { Json } from './json.js'
import type { Row, TableLayout, TableView, World } from './world.js'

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

function sameRow(layout: TableLayout, a: Row | undefined, b: Row | undefined): boolean {
  if (a === b || !a || !b) return a === b
  return layout.graded.every((column) => sameField(layout, a, b, column))
}

function sameField(layout: TableLayout, a: Row, b: Row, column: string): boolean {
  return Object.is(a[column], b[column]) || canonicalField(layout, a, column) === canonicalField(layout, b, column)
}

function gradedPart(layout: TableLayout, row: Row | undefined): Json {
  return row ? Object.fromEntries(layout.graded.map((column) => [column, row[column] ?? null])) : null
}

function diffRow(actualTable: TableView, expectedTable: TableView, key: string): Difference[] {
  const { layout } = actualTable
  const table = layout.name
  const before = actualTable.frozen.rows.get(key)
  const actual = actualTable.get(key)
  const expected = expectedTable.get(key)
  if (actual === expected) return []
  if (!actual || !expected) {
    const kind = differenceKind(!sameRow(layout, before, expected), !sameRow(layout, before, actual))
    return [
      { kind, table, key, field: null, expected: gradedPart(layout, expected), actual: gradedPart(layout, actual) },
    ]
  }
  const changedIn = (row: Row, field: string) => !before || !sameField(layout, before, row, field)
  return layout.graded
    .filter((field) => !sameField(layout, actual, expected, field))
    .map((field) => ({
      kind: differenceKind(changedIn(expected, field), changedIn(actual, field)),
      table,
      key,
      field,
      expected: expected[field] ?? null,
      actual: actual[field] ?? null,
    }))
}

/** Compares the order of two tables that hold the same rows. */
function diffOrder(actualTable: TableView, expectedTable: TableView): Difference[] {
  const { layout } = actualTable
  if (actualTable.appendedKeys().length === 0 && expectedTable.appendedKeys().length === 0) return []
  const [actualRows, expectedRows] = [actualTable.rows(), expectedTable.rows()]
  const expectedPositions = new Map(expectedRows.map((row, position) => [layout.keyOf(row), position]))
  return actualRows.flatMap((row, actual) => {
    if (sameRow(layout, row, expectedRows[actual])) return []
    const key = layout.keyOf(row)
    const expected = expectedPositions.get(key) ?? null
    return [{ kind: 'wrong_value', table: layout.name, key, field: POSITION_FIELD, expected, actual }]
  })
}

/**
 * How `actual` differs from `expected`, two worlds over one snapshot. It is empty exactly when their state hashes are
 * equal, and it costs what changed, not what exists.
 */
export function diffWorlds(actual: World, expected: World): Difference[] {
  const keysByTable = new Map<string, Set<string>>()
  for (const { table, key } of [...expected.netChanges(), ...actual.netChanges()]) {
    keysByTable.set(table, (keysByTable.get(table) ?? new Set<string>()).add(key))
  }
  return [...keysByTable].flatMap(([name, keys]) => {
    const [actualTable, expectedTable] = [actual.table(name), expected.table(name)]
    const differences = [...keys].flatMap((key) => diffRow(actualTable, expectedTable, key))
    return differences.length === 0 && orderCounts(actualTable.layout)
      ? diffOrder(actualTable, expectedTable)
      : differences
  })
}
