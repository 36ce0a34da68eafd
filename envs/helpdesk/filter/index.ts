import { type Profile, ToolError } from '../../../src/index.js'
import { compile } from './evaluate.js'
import type { Comparison, Row } from './expression.js'
import type { FilterLimits } from './limits.js'
import { parseFilter } from './parse.js'
import { compileAsReference } from './reference.js'

export { requireColumn } from './evaluate.js'
export { type Comparison, compareValues, fieldOf, type Row } from './expression.js'
export { type FilterLimits, filterLimits } from './limits.js'

export interface FilterRules extends FilterLimits {
  readonly columns: readonly string[]
  readonly profile?: Profile
  readonly ignoredComparisons?: readonly Comparison[]
}

/** Bounds a filter's terms times the text that they read, which takes some tens of milliseconds. */
const MOST_CHARACTERS_READ = 50_000_000

const lengthOf = (value: unknown): number =>
  Array.isArray(value) ? value.reduce((sum, item) => sum + 16 + lengthOf(item), 1) : String(value).length

/** The rows that pass an OData `$filter`. Throws a `ToolError` for one that cannot be applied, or is too large. */
export function filterRows(rows: readonly Row[], filter: string, rules: FilterRules): Row[] {
  const { maxFilterLength, maxFilterDepth, columns, profile, ignoredComparisons = [] } = rules
  if (filter.length > maxFilterLength) {
    throw new ToolError(`The $filter has ${filter.length} characters; the most allowed is ${maxFilterLength}`)
  }
  const reads = new Map<string, number>()
  const onRead = (column: string) => reads.set(column, (reads.get(column) ?? 0) + 1)
  const root = parseFilter(filter, maxFilterDepth, profile)
  const test = profile ? compileAsReference(root, ignoredComparisons, onRead) : compile(root, columns, onRead)
  let work = 0
  for (const column of columns) {
    const times = reads.get(column) ?? 0
    if (times > 1) for (const row of rows) work += times * lengthOf(row[column])
  }
  if (work > MOST_CHARACTERS_READ) throw new ToolError('The $filter has too many terms for a table of this size')
  return rows.filter(test)
}
