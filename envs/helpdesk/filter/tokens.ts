import { type Profile, ToolError } from '../../../src/index.js'

const DAY = String.raw`[1-9]\d{3}-(?:0\d|1[0-2])-(?:[0-2]\d|3[01])`
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d`
const SECONDS = String.raw`::?[0-5]\d(?:\.\d{1,12})?`
const QUOTED = "'[^']*(?:''[^']*)*'"

/** OData literals that the helpdesk accepts but cannot compare with any column. */
const OTHER_LITERALS = [
  String.raw`duration'[+-]?P(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?'`,
  `geography${QUOTED}`,
  String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`,
  `${DAY}(?:T${CLOCK}(?:${SECONDS})?(?:Z|[+-]${CLOCK})?)?`,
  CLOCK + SECONDS,
]

// The first pattern that matches wins. An operator includes the spaces around it.
const PATTERNS = {
  string: QUOTED,
  literal: OTHER_LITERALS.join('|'),
  number: String.raw`[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?`,
  boolean: 'true|false',
  null: 'null',
  operator: String.raw`\s+(?:or|and|eq|ne|gt|ge|lt|le|in|add|sub|mul|div|mod)\s+`,
  prefix: String.raw`-\s*|not\s+`,
  quantifier: 'any|all',
  name: String.raw`[_a-z](?:\.?[\p{L}\p{N}_]){0,127}`,
  space: String.raw`\s+`,
  symbol: '[(),/:=]',
}

export interface Token {
  readonly kind: keyof typeof PATTERNS | 'end'
  readonly text: string
  readonly position: number
}

const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]
const anyOf = (patterns: typeof PATTERNS) => new RegExp(KINDS.map((kind) => `(${patterns[kind]})`).join('|'), 'iuy')
/** In the reference a keyword needs no boundary, so a field such as `allowed` is a syntax error. */
const REFERENCE_TOKEN = anyOf(PATTERNS)
const TOKEN = anyOf({
  ...PATTERNS,
  boolean: String.raw`(?:true|false)\b`,
  null: String.raw`null\b`,
  prefix: String.raw`-\s*|not\b\s*`,
  quantifier: String.raw`(?:any|all)\b`,
})

export function unexpected({ kind, text, position }: Token): ToolError {
  if (kind === 'end') return new ToolError('The $filter ends before its expression does')
  return new ToolError(`The $filter has an unexpected ${JSON.stringify(text)} at character ${position + 1}`)
}

function tokenize(filter: string, pattern: RegExp): Token[] {
  const tokens: Token[] = []
  for (let position = 0; position < filter.length; position = pattern.lastIndex) {
    pattern.lastIndex = position
    const match = pattern.exec(filter)
    const kind = KINDS.find((_, index) => match?.[index + 1])
    if (!match || !kind) throw unexpected({ kind: 'symbol', text: filter.charAt(position), position })
    tokens.push({ kind, text: match[0], position })
  }
  return tokens
}

export class TokenStream {
  private readonly tokens: readonly Token[]
  private readonly end: Token
  private index = 0

  constructor(filter: string, profile: Profile) {
    this.tokens = tokenize(filter, profile ? REFERENCE_TOKEN : TOKEN)
    this.end = { kind: 'end', text: '', position: filter.length }
  }

  peek(ahead = 0): Token {
    return this.tokens[this.index + ahead] ?? this.end
  }

  next(): Token {
    return this.tokens[this.index++] ?? this.end
  }

  accept(symbol: string): boolean {
    const isNext = this.peek().text === symbol
    if (isNext) this.index++
    return isNext
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) throw unexpected(this.peek())
  }

  skipSpace(): void {
    if (this.peek().kind === 'space') this.index++
  }
}
