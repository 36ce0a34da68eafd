import { createHash } from 'node:crypto'
import { cached } from '../memoize.js'
import { compareCodePoints, type Json, type JsonObject, quote, spellFloat } from './json.js'
import { type FrozenTable, LayeredRows, type Row, type TableLayout, type World } from './world.js'

// The canonical form is ThinkingBox's, byte for byte, so that state hashes can be compared with the reference's.

function isScalar(value: Json): boolean {
  return value !== null && typeof value !== 'object'
}

function compareScalars(a: Json, b: Json): number {
  if (typeof a === 'string' && typeof b === 'string') return compareCodePoints(a, b)
  return Number(typeof a === 'string') - Number(typeof b === 'string') || Number(a) - Number(b)
}

/** The order of a list of scalars carries no meaning, so it is sorted. */
export function inCanonicalOrder(list: readonly Json[]): readonly Json[] {
  return list.every(isScalar) ? list.toSorted(compareScalars) : list
}

function canonicalValue(value: Json | undefined, isFloat: boolean): string {
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'number') return isFloat || !Number.isInteger(value) ? spellFloat(value) : String(value)
  if (typeof value !== 'object' || value === null) return String(value ?? null)
  if (Array.isArray(value)) return `[${inCanonicalOrder(value).map((item) => canonicalValue(item, isFloat))}]`
  const keys = Object.keys(value).sort(compareCodePoints)
  return `{${keys.map((key) => `${quote(key)}:${canonicalValue((value as JsonObject)[key], false)}`)}}`
}

export function canonicalField(layout: TableLayout, row: Row, column: string): string {
  return canonicalValue(row[column], layout.floats.has(column))
}

function canonicalRow(layout: TableLayout, row: Row): string {
  return `{${layout.graded.map((column) => `${quote(column)}:${canonicalField(layout, row, column)}`)}}`
}

/** Rows are hashed in order of `id`. A table without that column is hashed in stored order, so there order counts. */
export function orderCounts(layout: TableLayout): boolean {
  return !layout.graded.includes('id')
}

export function inHashOrder(layout: TableLayout, rows: readonly Row[]): readonly Row[] {
  return orderCounts(layout) ? rows : rows.toSorted((a, b) => compareCodePoints(String(a.id), String(b.id)))
}

const rowTexts = new WeakMap<Row, string>()
const frozenOrders = new WeakMap<FrozenTable, readonly Row[]>()

/** The text that `stateHash` hashes: every table's graded columns as one JSON object. */
export function canonicalState(world: World): string {
  const changed = new Set(world.netChanges().map(({ table }) => table))
  const tables = [...world.base]
    .filter(([name, { layout, rows }]) => !layout.isExtra || rows.size > 0 || changed.has(name))
    .sort(([a], [b]) => compareCodePoints(a, b))
  const texts = tables.map(([name, frozen]) => {
    const { layout } = frozen
    const ordered = () => inHashOrder(layout, world.rows(name))
    // The order of a layered table is not kept: that would be a list of all its rows for each task.
    const rows =
      changed.has(name) || frozen.rows instanceof LayeredRows ? ordered() : cached(frozenOrders, frozen, ordered)
    return `${quote(name)}:[${rows.map((row) => cached(rowTexts, row, () => canonicalRow(layout, row)))}]`
  })
  return `{${texts}}`
}

export function stateHash(world: World): string {
  return createHash('sha256').update(canonicalState(world), 'latin1').digest('hex')
}
