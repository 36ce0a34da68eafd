import { epochMs, ToolError, toDatetime } from '../../../src/index.js'
import {
  type Comparison,
  chain,
  combine,
  compareValues,
  type Expression,
  HOLDS,
  type Row,
  type Test,
} from './expression.js'

type Read = (row: Row) => unknown

const refuse = (reason: string): never => {
  throw new ToolError(`The $filter ${reason}`)
}
const shown = ({ spelling }: Expression) => spelling.slice(0, 100).replaceAll(',)', ')')

export function requireColumn(option: string, name: string, columns: readonly string[]): string {
  if (columns.includes(name)) return name
  throw new ToolError(`The ${option} names "${name.slice(0, 100)}", which is no field; they are ${columns.join(', ')}`)
}

const onText =
  (apply: (text: string, part: string) => unknown) =>
  ([text, part = '']: unknown[]) => {
    if (text === null || part === null) return null
    return typeof text === 'string' && typeof part === 'string'
      ? apply(text, part)
      : refuse('gives a text function something else')
  }

const FUNCTIONS = new Map<string, (values: unknown[]) => unknown>([
  ['contains', (values) => (Array.isArray(values[0]) ? values[0].includes(values[1]) : includes(values))],
  ['startswith', onText((text, part) => text.startsWith(part))],
  ['endswith', onText((text, part) => text.endsWith(part))],
  ['tolower', onText((text) => text.toLowerCase())],
  ['toupper', onText((text) => text.toUpperCase())],
  ['trim', onText((text) => text.trim())],
])
const includes = onText((text, part) => text.includes(part))

function momentOf(value: unknown): number | undefined {
  const moment = typeof value === 'string' && /^\d{4}-\d/.test(value) && toDatetime(value)
  return moment ? epochMs(moment) : undefined
}

/** Ids are text in some tables and numbers in others, so either spelling finds them. */
function orderOf(a: unknown, b: unknown): number | undefined {
  if (typeof a === 'number' && typeof b === 'string') return a - Number(b.trim() || Number.NaN)
  return typeof a === 'string' && typeof b === 'number' ? Number(a.trim() || Number.NaN) - b : compareValues(a, b)
}

/** Many terms may ask for the same thing of one row. */
function oncePerRow(read: Read): Read {
  let last: Row | undefined
  let value: unknown
  return (row) => {
    if (row !== last) [last, value] = [row, read(row)]
    return value
  }
}

/** Turns a `$filter` into a test of a row. What it cannot apply, it refuses. */
export function compile(
  root: Expression,
  columns: readonly string[],
  onRead: (column: string) => void,
  nested = false,
): Test {
  const moments = new Map<string, Read>()

  const reader = (term: Expression): Read => {
    if (term.kind === 'constant') return () => term.value
    if (term.kind === 'null') return () => null
    if (term.kind === 'literal' && momentOf(term.spelling) !== undefined) return () => term.spelling
    if (term.kind === 'boolean') {
      const value = term.spelling.toLowerCase() === 'true'
      return () => value
    }
    if (term.kind === 'field') {
      onRead(requireColumn('$filter', term.name, columns))
      return (row) => row[term.name] ?? null
    }
    const apply = term.kind === 'call' && FUNCTIONS.get(term.name)
    if (term.kind !== 'call' || !apply) {
      const known = `comparisons, and, or, not, in, any, all, ${[...FUNCTIONS.keys()].join(', ')}`
      return refuse(`cannot work out ${shown(term)}; it has ${known}, and not needs brackets: not (a eq 'b')`)
    }
    const operands = term.operands.map(reader)
    return (row) => apply(operands.map((read) => read(row)))
  }

  const comparison = (operator: Comparison, left: Expression, right: Expression): Test => {
    const [readLeft, readRight] = [reader(left), reader(right)]
    const holds = HOLDS[operator]
    const isDated = (term: Expression) =>
      term.kind === 'literal' || (term.kind === 'constant' && momentOf(term.value) !== undefined)
    const asMoment = (term: Expression, read: Read): Read => {
      const fixed = isDated(term) && momentOf(read({}))
      if (fixed !== false) return () => fixed
      if (!moments.has(term.spelling))
        moments.set(
          term.spelling,
          oncePerRow((row) => momentOf(read(row))),
        )
      return moments.get(term.spelling) as Read
    }
    const times =
      isDated(left) || isDated(right) ? ([asMoment(left, readLeft), asMoment(right, readRight)] as const) : undefined
    return (row) => {
      const [a, b] = [readLeft(row), readRight(row)]
      if (a === null || b === null) return operator === 'ne' ? a !== b : a === b && holds(0)
      const order = (times && compareValues(times[0](row), times[1](row))) ?? orderOf(a, b)
      if (order !== undefined) return holds(order)
      const advice = Array.isArray(a) ? `; for a list, write ${shown(left)}/any(x: x eq ${shown(right)})` : ''
      return refuse(`cannot compare ${shown(left)} with ${shown(right)}${advice}`)
    }
  }

  const isOneOf = (column: string, values: readonly (string | number)[]): Test => {
    const field: Expression = { kind: 'field', name: column, spelling: column }
    const read = reader(field)
    const texts = new Set(values.filter((value) => typeof value === 'string'))
    const numbers = new Set(values.filter((value) => typeof value === 'number'))
    const textsAsNumbers = new Set([...texts].filter((text) => text.trim()).map(Number))
    const times = new Set([...texts].flatMap((text) => momentOf(text) ?? []))
    return (row) => {
      const value = read(row)
      if (typeof value === 'string')
        return (
          texts.has(value) ||
          numbers.has(Number(value.trim() || Number.NaN)) ||
          (times.size > 0 && times.has(momentOf(value) ?? Number.NaN))
        )
      if (Array.isArray(value))
        return refuse(`cannot compare the list ${column} with a value; write ${column}/any(x: …)`)
      return value !== null && (numbers.has(Number(value)) || textsAsNumbers.has(Number(value)))
    }
  }

  const test = (term: Expression): Test => {
    switch (term.kind) {
      case 'and':
      case 'or':
        return chain(term.kind, term.operands, test, isOneOf)
      case 'comparison':
        return comparison(term.operator, ...term.operands)
      case 'not': {
        const inner = test(term.operands[0] as Expression)
        return (row) => !inner(row)
      }
      case 'in': {
        const [left, ...items] = term.operands as [Expression, ...Expression[]]
        const terms = items.map((item) => combine(left, 'eq', item))
        return chain('or', terms, test, isOneOf)
      }
      case 'any':
      case 'all': {
        const { kind, list, name = '' } = term
        if (nested) refuse('has any or all inside another')
        const read = reader({ kind: 'field', name: list, spelling: list })
        const inner = term.test ? compile(term.test, [name], () => onRead(list), true) : () => true
        return (row) => {
          const items = read(row) ?? []
          if (!Array.isArray(items)) return refuse(`uses ${kind} on ${list}, which is no list`)
          return items[kind === 'any' ? 'some' : 'every']((item) => inner({ [name]: item }))
        }
      }
      default: {
        const read = reader(term)
        return (row) => {
          const value = read(row) ?? false
          return typeof value === 'boolean' ? value : refuse(`has ${shown(term)} where it needs a test`)
        }
      }
    }
  }
  return test(root)
}
