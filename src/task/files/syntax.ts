import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from 'yaml'

export interface Place {
  readonly file: string
  readonly line?: number
  /** Such as `tasks[0].records.loans[2].due_on`. */
  readonly field?: string
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`
}

/** A mistake in a task file. The message is one line: the file, the line, the field and what is wrong. */
export class TaskFileError extends Error {
  override readonly name = 'TaskFileError'

  constructor(place: Place, reason: string) {
    // What is quoted from a file may hold line breaks or terminal escapes.
    super(
      [describePlace(place), place.field, reason]
        .filter(Boolean)
        .join(': ')
        .replace(/\p{Cc}+/gu, ' '),
    )
  }
}

export interface Entry {
  /** Of the key. */
  readonly line: number
  readonly node: Node
}

/** A file's content with its lines, aliases resolved and no value given a type yet. */
export type Node = {
  readonly line: number
  /** The values in it, with every alias counted in full. */
  readonly size: number
  /** How many lists and mappings lie within each other in it. */
  readonly height: number
} & (
  | {
      readonly kind: 'scalar'
      readonly text: string
      readonly isQuoted: boolean
      /** With what follows it, where a comma may have cut a number or a date in two. */
      readonly uncut?: string
    }
  | { readonly kind: 'list'; readonly items: readonly Node[] }
  | { readonly kind: 'map'; readonly entries: ReadonlyMap<string, Entry> }
)

/** Without a bound, a few lines of aliases to aliases would fill the memory. */
const MOST_ALIASED_VALUES = 1_000_000
const MOST_DEPTH = 100
const STRING_TAG = 'tag:yaml.org,2002:str'

const ADVICE: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put text that has ": " in it in quotes',
  MULTILINE_IMPLICIT_KEY: 'this line is neither a key with a colon and an ordinary space, nor part of a value',
  MULTIPLE_DOCS: 'a file holds one document; list its tasks under `tasks`',
  RESOURCE_EXHAUSTION: 'it is nested too deeply',
}

/** An amount with a currency or a word beside it, or with a group of digits that is no number of its own. */
const SURELY_ONE_NUMBER = /\p{Sc}|\p{L} \d+,\d|,\d{2,3}(?:\.\d+)?\s?[\p{L}%]|^-?[1-9]\d{0,2},(?:0\d\d|\d{3}\.\d)/u
const DAY_OF_MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d\d?(?:st|nd|rd|th)?$/i

export const commaAdvice = (text: string) =>
  `a comma ends a value, which cuts "${text}" in two; put it in quotes, or quote each part if they are two`

const extentOf = (nodes: readonly Node[]) => ({
  size: nodes.reduce((sum, { size }) => sum + size, 1),
  height: 1 + nodes.reduce((most, { height }) => Math.max(most, height), 0),
})

class Reader {
  readonly lines = new LineCounter()
  private readonly anchors = new Map<string, Node>()
  private aliasedValues = 0

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly isJson: boolean,
  ) {}

  fail(offset: number, reason: string): never {
    throw new TaskFileError({ file: this.file, line: this.lines.linePos(offset).line }, reason)
  }

  read(source: ParsedNode | null, around: number, depth: number): Node {
    const offset = source?.range[0] ?? around
    const { line } = this.lines.linePos(offset)
    if (depth > MOST_DEPTH) this.fail(offset, `it is nested more than ${MOST_DEPTH} deep`)
    if (isAlias(source)) return this.aliased(source.source, offset, depth)
    let node: Node = { kind: 'scalar', line, size: 1, height: 0, text: '', isQuoted: false }
    if (isScalar(source)) node = this.scalar(source, line)
    else if (isMap(source)) node = this.map(source, line, depth)
    else if (isSeq(source)) {
      const items = source.items.map((item) => this.read(item, offset, depth + 1))
      node = { kind: 'list', line, ...extentOf(items), items }
    }
    if (source?.anchor) this.anchors.set(source.anchor, node)
    return node
  }

  private aliased(name: string, offset: number, depth: number): Node {
    const node =
      this.anchors.get(name) ??
      this.fail(offset, `no &${name} comes before *${name}; put text that starts with * in quotes`)
    if (depth + node.height > MOST_DEPTH) this.fail(offset, `with *${name} it is nested more than ${MOST_DEPTH} deep`)
    this.aliasedValues += node.size
    if (this.aliasedValues > MOST_ALIASED_VALUES)
      this.fail(offset, `its aliases stand for over ${MOST_ALIASED_VALUES} values`)
    return node
  }

  private scalar({ source, type, tag, range }: Scalar.Parsed, line: number): Node {
    // In `query: Where is order #123?` YAML takes the number for a comment.
    if (type === 'PLAIN' && source && /^ #[^\s#]/.test(this.text.slice(range[1], range[1] + 3))) {
      this.fail(
        range[1],
        `" #" starts a comment, which cuts off "${source}"; put the text in quotes, or a space after the #`,
      )
    }
    const isQuoted = type !== 'PLAIN' || tag === STRING_TAG
    const rest = DAY_OF_MONTH.test(source.slice(-20))
      ? /^, ?\d{4}\b/
      : /\d$/.test(source)
        ? /^(?:,\d[^,\]}\n]*)+/
        : undefined
    const cutOff = isQuoted || this.isJson ? undefined : rest?.exec(this.text.slice(range[1], range[1] + 40))?.[0]
    const uncut = cutOff && source + cutOff.trimEnd()
    if (uncut && SURELY_ONE_NUMBER.test(uncut) && !cutOff.includes(':')) this.fail(range[1], commaAdvice(uncut))
    // A long text counts as many values, or aliases could multiply it unseen.
    return {
      kind: 'scalar',
      line,
      size: 1 + (source.length >> 6),
      height: 0,
      text: source.normalize(),
      isQuoted,
      uncut,
    }
  }

  private map({ items, range, flow }: YAMLMap.Parsed, line: number, depth: number): Node {
    const entries = new Map<string, Entry>()
    const merged: Node[] = []
    for (const pair of items) {
      const offset = pair.key?.range[0] ?? range[0]
      const key = this.read(pair.key, offset, depth + 1)
      if (key.kind !== 'scalar') this.fail(offset, 'a key must be text; put text that starts with { or [ in quotes')
      // In `{ note: Late, fee due }` YAML takes "fee due" for a key with no value.
      const previous = flow && pair.value === null ? [...entries.values()].at(-1)?.node : undefined
      if (previous?.kind === 'scalar' && !previous.isQuoted)
        this.fail(offset, commaAdvice(previous.uncut ?? `${previous.text}, ${key.text}`))
      const node = this.read(pair.value, offset, depth + 1)
      if (key.text === '<<' && !key.isQuoted) merged.push(...(node.kind === 'list' ? node.items : [node]))
      else if (entries.has(key.text)) this.fail(offset, `the key ${key.text} is given twice`)
      else entries.set(key.text, { line: key.line, node })
    }
    for (const node of merged) {
      if (node.kind !== 'map') this.fail(range[0], '<< merges mappings only')
      for (const [key, entry] of node.entries) if (!entries.has(key)) entries.set(key, entry)
    }
    return { kind: 'map', line, ...extentOf([...entries.values()].map(({ node }) => node)), entries }
  }
}

/** Reads YAML or, by the file's name, JSON. Accents come out composed, however they were typed. */
export function parseSyntax(file: string, text: string): Node {
  const isJson = /\.json$/i.test(file)
  const reader: Reader = new Reader(file, text, isJson)
  const { contents, errors, warnings } = parseDocument(text, {
    schema: isJson ? 'json' : 'core',
    resolveKnownTags: false,
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter: reader.lines,
  })
  const [fault] = [...errors, ...warnings]
  if (fault) reader.fail(fault.pos[0], `not valid ${isJson ? 'JSON' : 'YAML'}: ${ADVICE[fault.code] ?? fault.message}`)
  if (!contents) reader.fail(0, 'the file is empty')
  return reader.read(contents, 0, 0)
}
