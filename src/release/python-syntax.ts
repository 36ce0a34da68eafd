import type { TreeCursor } from '@lezer/common'
import { parser } from '@lezer/python'
import { ReleaseError } from './errors.js'

/** A piece of Python syntax, under Lezer's name for it. Comments and grouping brackets are left out. */
export interface Node {
  readonly type: string
  readonly text: string
  readonly children: readonly Node[]
}

function toNode(cursor: TreeCursor, source: string): Node {
  if (cursor.type.isError) {
    throw new ReleaseError(`invalid Python at line ${source.slice(0, cursor.from).split('\n').length}`)
  }
  const [type, text] = [cursor.name, source.slice(cursor.from, cursor.to)]
  const children: Node[] = []
  if (cursor.firstChild()) {
    do {
      if (cursor.name !== 'Comment') children.push(toNode(cursor, source))
    } while (cursor.nextSibling())
    cursor.parent()
  }
  if (type === 'ParenthesizedExpression' && children[1]) return children[1]
  return { type, text, children: type === 'String' ? [] : children }
}

export function parsePython(source: string): Node {
  return toNode(parser.parse(source).cursor(), source)
}

/** Leaves out the top-level statements that do not parse. Lezer trips over some valid f-strings. */
export function parseWhatParses(source: string): Node {
  const children: Node[] = []
  for (let node = parser.parse(source).topNode.firstChild; node; node = node.nextSibling) {
    try {
      children.push(toNode(node.cursor(), source))
    } catch (error) {
      if (!(error instanceof ReleaseError)) throw error
    }
  }
  return { type: 'Script', text: source, children }
}

export function child(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((part) => part.type === type)
}

/** The name of a class or function, or the target of an assignment. */
export function nameOf(node: Node): string {
  return child(node, 'VariableName')?.text ?? ''
}

/** The statements of a file, or of the block of a class, function, `if` or `for`. */
export function statements(node: Node): Node[] {
  const block = node.type === 'Script' ? node : child(node, 'Body')
  return (block?.children ?? [])
    .flatMap((part) => (part.type === 'StatementGroup' ? part.children : [part]))
    .filter(({ type }) => type !== ':' && type !== ';')
}

/** The comma-separated items between a node's brackets, each as its parts. */
export function items(node: Node | undefined): Node[][] {
  const groups: Node[][] = [[]]
  for (const part of node?.children.slice(1, -1) ?? []) {
    if (part.type === ',') groups.push([])
    else groups.at(-1)?.push(part)
  }
  return groups.filter((group) => group.length > 0)
}

export function unreadable(node: Node | undefined): never {
  const [line = ''] = (node?.text ?? '').split('\n')
  throw new ReleaseError(`\`${line.slice(0, 60)}\` cannot be read without running it`)
}

/** The items between a node's brackets, where each is one expression. */
export function expressions(node: Node | undefined): Node[] {
  return items(node).map(([item, more]) => (item && !more ? item : unreadable(node)))
}

export interface Arguments {
  readonly positional: readonly Node[]
  readonly named: ReadonlyMap<string, Node>
}

/** The arguments of a call, or the bases of a class. */
export function argumentsOf(node: Node): Arguments {
  const positional: Node[] = []
  const named = new Map<string, Node>()
  for (const [first, second, value] of items(child(node, 'ArgList'))) {
    if (first && !second) positional.push(first)
    else if (first && second?.text === '=' && value) named.set(first.text, value)
    else unreadable(node)
  }
  return { positional, named }
}

export interface Assignment {
  readonly target: Node
  readonly annotation: Node | undefined
  readonly value: Node | undefined
}

/** `target = value`, `target: annotation`, or both. Anything else, such as `a = b = c`, is not one. */
export function asAssignment(node: Node): Assignment | undefined {
  const [target, operator, value, more] = node.children.filter(({ type }) => type !== 'TypeDef')
  if (node.type !== 'AssignStatement' || !target || more || (operator && operator.text !== '=')) return undefined
  return { target, annotation: child(node, 'TypeDef')?.children[1], value }
}

export function* descendants(node: Node): Generator<Node> {
  yield node
  for (const part of node.children) yield* descendants(part)
}

const LITERAL = /^([ru]?)('''|"""|'|")(.*)\2$/is
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|.)/gs
const SIMPLE_ESCAPES = new Map(
  Object.entries({
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
  }),
)

function decodeEscape(written: string, code: string): string {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8))
  if (code === 'N') throw new ReleaseError('the escape \\N{...} is not supported; write the character itself')
  if (!/^[xuU]/.test(code)) return SIMPLE_ESCAPES.get(code) ?? written
  const point = Number.parseInt(code.slice(1), 16)
  if (!(point <= 0x10ffff)) throw new ReleaseError(`the escape ${written} is invalid`)
  return String.fromCodePoint(point)
}

/** The value of a string literal, or of several side by side. Bytes and f-strings have none. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === 'ContinuedString') {
    const parts = node.children.map(stringOf)
    return parts.includes(undefined) ? undefined : parts.join('')
  }
  const [, prefix, , body] = (node?.type === 'String' && LITERAL.exec(node.text)) || []
  return prefix?.toLowerCase() === 'r' ? body : body?.replace(ESCAPE, decodeEscape)
}

/** The value of a statement that is only a string. */
export function bareString(statement: Node | undefined): string | undefined {
  const isBare = statement?.type === 'ExpressionStatement' && statement.children.length === 1
  return isBare ? stringOf(statement.children[0]) : undefined
}

export function docstringOf(definition: Node): string | undefined {
  return bareString(statements(definition)[0])
}

/** The statements of a block that do something. */
export function actions(node: Node): Node[] {
  return statements(node).filter(
    (statement) => statement.type !== 'PassStatement' && bareString(statement) === undefined,
  )
}

/** The white space that all lines with any text start with. */
function marginOf(lines: readonly string[]): string {
  const [first = '', ...others] = lines.flatMap((line) => /^[ \t]*(?=[^ \t])/.exec(line) ?? [])
  let margin = first
  for (const indent of others) while (!indent.startsWith(margin)) margin = margin.slice(0, -1)
  return margin
}

/** Python's `textwrap.dedent`, which also empties lines of only white space. */
export function dedent(text: string): string {
  const lines = text.split('\n').map((line) => (/^[ \t]*$/.test(line) ? '' : line))
  const { length } = marginOf(lines)
  return lines.map((line) => line.slice(length)).join('\n')
}

/** Python's `inspect.cleandoc`, for text without tabs. */
export function cleanDocstring(text: string): string {
  const [first = '', ...rest] = text.split('\n')
  const { length } = marginOf(rest)
  return [first.trimStart(), ...rest.map((line) => line.slice(length))].join('\n').replace(/^\n+|\n+$/g, '')
}
