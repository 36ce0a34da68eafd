import { compareCodePoints } from '../../../src/index.js'

export type Row = Readonly<Record<string, unknown>>
export type Test = (row: Row) => boolean

const COMPARISONS = ['eq', 'ne', 'gt', 'ge', 'lt', 'le'] as const
export type Comparison = (typeof COMPARISONS)[number]

/** `spelling` is the same for two expressions of the same structure. An `other` one is valid but never computed. */
export type Expression = { readonly spelling: string } & (
  | { readonly kind: 'constant'; readonly value: string | number }
  | { readonly kind: 'boolean' | 'null' | 'literal' | 'other' }
  | { readonly kind: 'field'; readonly name: string }
  | { readonly kind: 'comparison'; readonly operator: Comparison; readonly operands: readonly [Expression, Expression] }
  | { readonly kind: 'and' | 'or' | 'not' | 'list' | 'in'; readonly operands: Expression[] }
  | { readonly kind: 'call'; readonly name: string; readonly operands: Expression[] }
  | { readonly kind: 'any' | 'all'; readonly list: string; readonly name?: string; readonly test?: Expression }
)

export const other = (spelling: string): Expression => ({ kind: 'other', spelling })

export function combine(left: Expression, operator: string, right: Expression): Expression {
  const spelling = `(${left.spelling} ${operator} ${right.spelling})`
  if (operator === 'and' || operator === 'or') {
    // A chain becomes one flat list, so that its length never turns into depth.
    const operands = left.kind === operator ? left.operands : [left]
    operands.push(right)
    return { kind: operator, operands, spelling }
  }
  if (operator === 'in' && right.kind === 'list') return { kind: 'in', operands: [left, ...right.operands], spelling }
  const comparison = COMPARISONS.find((name) => name === operator)
  return comparison ? { kind: 'comparison', operator: comparison, operands: [left, right], spelling } : other(spelling)
}

export function spell(items: readonly Expression[]): string {
  return items.reduce((text, { spelling }) => `${text}${spelling},`, '')
}

/** A name that is no column, `constructor` for one, reads as null. */
export function fieldOf(row: Row, name: string): unknown {
  return Object.hasOwn(row, name) ? row[name] : null
}

const isNumeric = (value: unknown) => typeof value === 'number' || typeof value === 'boolean'

/** The order of two values, or undefined when they have none. A boolean counts as 0 or 1. */
export function compareValues(a: unknown, b: unknown): number | undefined {
  if (typeof a === 'string' && typeof b === 'string') return compareCodePoints(a, b)
  if (isNumeric(a) && isNumeric(b)) return Number(a) === Number(b) ? 0 : Number(a) - Number(b)
  if (!Array.isArray(a) || !Array.isArray(b)) return undefined
  const differing = a.findIndex((item, index) => index < b.length && item !== b[index])
  return differing < 0 ? a.length - b.length : compareValues(a[differing], b[differing])
}

export const HOLDS: Readonly<Record<Comparison, (order: number) => boolean>> = {
  eq: (order) => order === 0,
  ne: (order) => order !== 0,
  gt: (order) => order > 0,
  ge: (order) => order >= 0,
  lt: (order) => order < 0,
  le: (order) => order <= 0,
}

/** A term that says whether a column has one value. */
interface Equality {
  readonly column: string
  readonly value: string | number
}

function equalityOf(term: Expression, operator: Comparison): Equality | undefined {
  if (term.kind !== 'comparison' || term.operator !== operator) return undefined
  const [field, constant] = term.operands[0].kind === 'field' ? term.operands : term.operands.toReversed()
  return field?.kind === 'field' && constant?.kind === 'constant'
    ? { column: field.name, value: constant.value }
    : undefined
}

/** A chain this short is run term by term, in order, which decides what error a faulty term gives. */
const LONGEST_PLAIN_CHAIN = 8

/** Joins terms with `and` or `or`. In a long chain, the terms that list one column's values become one lookup. */
export function chain(
  kind: 'and' | 'or',
  terms: readonly Expression[],
  compile: (term: Expression) => Test,
  isOneOf: (column: string, values: readonly (string | number)[]) => Test,
): Test {
  const listed = new Map<string, (string | number)[]>()
  const rest = new Map<string, Expression>()
  for (const term of terms) {
    const equality = terms.length > LONGEST_PLAIN_CHAIN && equalityOf(term, kind === 'or' ? 'eq' : 'ne')
    if (!equality) rest.set(term.spelling, term)
    else if (!listed.get(equality.column)?.push(equality.value)) listed.set(equality.column, [equality.value])
  }
  const lookups = [...listed].map(([column, values]) => isOneOf(column, values))
  const tests = [...rest.values()].map(compile)
  if (kind === 'or') return (row) => lookups.some((test) => test(row)) || tests.some((test) => test(row))
  return (row) => !lookups.some((test) => test(row)) && tests.every((test) => test(row))
}
