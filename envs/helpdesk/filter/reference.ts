import { ToolError } from '../../../src/index.js'
import {
  type Comparison,
  chain,
  compareValues,
  type Expression,
  fieldOf,
  HOLDS,
  type Row,
  type Test,
} from './expression.js'

/** A `$filter` as the reference applies it: comparisons, `and` and `or`, and nothing else. */
export function compileAsReference(
  root: Expression,
  ignored: readonly Comparison[],
  onRead: (column: string) => void,
): Test {
  const reader = (operand: Expression): ((row: Row) => unknown) => {
    if (operand.kind === 'field') {
      onRead(operand.name)
      return (row) => fieldOf(row, operand.name)
    }
    // It compares `true` as that word, so it equals no boolean column.
    const value =
      operand.kind === 'constant' ? operand.value : operand.kind === 'boolean' ? operand.spelling : undefined
    return () => value
  }

  const comparison = (operator: Comparison, [left, right]: readonly [Expression, Expression]): Test => {
    const [readLeft, readRight] = [reader(left), reader(right)]
    const isSpelledAlike = left.spelling === right.spelling
    return (row) => {
      const [a, b] = [readLeft(row), readRight(row)]
      const order = compareValues(a, b)
      // What is never computed equals only its own spelling. `null` is such a thing, so `eq null` matches no row.
      if (operator === 'eq' || operator === 'ne')
        return (order === 0 || (a === b && (a === null || isSpelledAlike))) === (operator === 'eq')
      if (order !== undefined) return HOLDS[operator](order)
      const rule = 'both sides must be text or both numbers, and never null'
      throw new ToolError(`The $filter cannot tell whether ${left.spelling} ${operator} ${right.spelling}: ${rule}`)
    }
  }

  const isOneOf = (column: string, values: readonly unknown[]): Test => {
    const wanted = new Set(values)
    return (row) => {
      const value = fieldOf(row, column)
      return wanted.has(typeof value === 'boolean' ? Number(value) : value)
    }
  }

  const isIgnored = (term: Expression) => term.kind === 'comparison' && ignored.includes(term.operator)
  const compile = (term: Expression): Test => {
    if (term.kind === 'comparison' && !isIgnored(term)) return comparison(term.operator, term.operands)
    if (term.kind === 'or') return chain('or', term.operands, compile, isOneOf)
    if (term.kind === 'and')
      return chain(
        'and',
        term.operands.filter((operand) => !isIgnored(operand)),
        compile,
        isOneOf,
      )
    // It lets every row through anything else: `contains(…)`, `in`, `not`, even `false`.
    return () => true
  }
  return compile(root)
}
