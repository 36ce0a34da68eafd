import { type Profile, ToolError } from '../../../src/index.js'
import { combine, type Expression, other, spell } from './expression.js'
import { checkCall } from './functions.js'
import { type Token, TokenStream, unexpected } from './tokens.js'

/** From the loosest to the tightest. `not` and `-` bind more tightly than all but `in`. */
const LEVELS = [['or'], ['and'], ['eq', 'ne'], ['gt', 'ge', 'lt', 'le'], ['add', 'sub'], ['mul', 'div', 'mod'], ['in']]
const IN_LEVEL = LEVELS.length - 1

const keyword = ({ text }: Token) => text.trim().toLowerCase()

/** Reads each token once and never backs up. */
class Parser {
  private depth = 0

  constructor(
    private readonly tokens: TokenStream,
    private readonly maxDepth: number,
    private readonly profile: Profile,
  ) {}

  filter(): Expression {
    const expression = this.expression()
    if (this.tokens.peek().kind !== 'end') throw unexpected(this.tokens.peek())
    return expression
  }

  private expression(loosest = 0): Expression {
    let left = this.operand()
    while (this.tokens.peek().kind === 'operator') {
      const operator = keyword(this.tokens.peek())
      const level = LEVELS.findIndex((operators) => operators.includes(operator))
      if (level < loosest) break
      this.tokens.next()
      left = combine(left, operator, level === IN_LEVEL ? this.list() : this.expression(level + 1))
    }
    return left
  }

  private nested(loosest = 0): Expression {
    if (++this.depth > this.maxDepth) throw new ToolError(`The $filter nests more than ${this.maxDepth} levels deep`)
    const expression = this.expression(loosest)
    this.depth--
    return expression
  }

  private operand(): Expression {
    if (this.tokens.peek().text === '(') {
      const { items, isList } = this.bracketed()
      return !isList && items[0] ? items[0] : other(`[${spell(items)}]`)
    }
    const token = this.tokens.next()
    const { kind, text: spelling } = token
    if (kind === 'string') return { kind: 'constant', value: spelling.slice(1, -1).replaceAll("''", "'"), spelling }
    if (kind === 'number') return { kind: 'constant', value: Number(spelling), spelling }
    if (kind === 'boolean' || kind === 'literal') return { kind, spelling }
    if (kind === 'null') return { kind, spelling: 'null' }
    if (kind === 'prefix') {
      const operand = this.nested(IN_LEVEL)
      const whole = `(${keyword(token)} ${operand.spelling})`
      return keyword(token) === 'not' ? { kind: 'not', operands: [operand], spelling: whole } : other(whole)
    }
    if (kind !== 'name') throw unexpected(token)
    if (this.tokens.peek().text === '(') return this.call(spelling)
    if (this.tokens.peek().text === '/') return this.path(spelling)
    return { kind: 'field', name: spelling.slice(spelling.lastIndexOf('.') + 1), spelling }
  }

  /** `(a)`, or a list: `(a,)` or `(a, b)`. */
  private bracketed(item = () => this.nested()): { items: Expression[]; isList: boolean } {
    this.tokens.expect('(')
    const items: Expression[] = []
    let isList = false
    do {
      this.tokens.skipSpace()
      if (items.length === 1 && this.tokens.peek().text === ')') break
      items.push(item())
      this.tokens.skipSpace()
      isList ||= this.tokens.peek().text === ','
    } while (this.tokens.accept(','))
    this.tokens.expect(')')
    return { items, isList }
  }

  private list(): Expression {
    const { items, isList } = this.bracketed()
    if (!isList && this.profile)
      throw new ToolError("In a $filter, `in` needs a list with a comma, such as ('a', 'b') or ('a',)")
    return { kind: 'list', operands: items, spelling: `[${spell(items)}]` }
  }

  private call(name: string): Expression {
    const items = this.callArguments()
    checkCall(name, items.length)
    return { kind: 'call', name, operands: items, spelling: `${name}(${spell(items)})` }
  }

  private callArguments(): Expression[] {
    if (this.tokens.peek(1).text === ')') {
      this.tokens.expect('(')
      this.tokens.expect(')')
      return []
    }
    if (this.tokens.peek(this.tokens.peek(1).kind === 'space' ? 3 : 2).text !== '=') return this.bracketed().items
    const { items, isList } = this.bracketed(() => other(this.binding('=').spelling))
    // The reference fails on a third named argument.
    if (items.length !== (isList ? 2 : 1)) throw new ToolError('A call in a $filter takes one or two named arguments')
    return items
  }

  /** `name=value` or `name: test`. */
  private binding(symbol: '=' | ':') {
    const name = this.tokens.next()
    if (name.kind !== 'name') throw unexpected(name)
    if (symbol === ':') this.tokens.skipSpace()
    this.tokens.expect(symbol)
    if (symbol === ':') this.tokens.skipSpace()
    const test = this.nested()
    return { name: name.text, test, spelling: `${name.text}${symbol}${test.spelling}` }
  }

  /** `a/b/c`, `a/any()` or `a/b/all(x: test)`. */
  private path(first: string): Expression {
    const steps = [first]
    while (this.tokens.accept('/')) {
      const step = this.tokens.next()
      // The reference fails on a quantifier after a third step.
      if (step.kind === 'quantifier' && steps.length <= 2)
        return this.quantified(steps.join('/'), keyword(step) as 'any' | 'all')
      if (step.kind !== 'name') throw unexpected(step)
      steps.push(step.text)
    }
    return other(steps.join('/'))
  }

  private quantified(path: string, quantifier: 'any' | 'all'): Expression {
    this.tokens.expect('(')
    this.tokens.skipSpace()
    const bound = quantifier === 'any' && this.tokens.peek().text === ')' ? undefined : this.binding(':')
    this.tokens.skipSpace()
    this.tokens.expect(')')
    return { ...bound, kind: quantifier, list: path, spelling: `${path}/${quantifier}(${bound?.spelling ?? ''})` }
  }
}

export function parseFilter(filter: string, maxDepth: number, profile: Profile): Expression {
  return new Parser(new TokenStream(profile ? filter : filter.trim(), profile), maxDepth, profile).filter()
}
