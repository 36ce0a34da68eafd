import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { alternatives, definitionOf, schemasAt } from '../../domain/index.js'
import { commaAdvice, type Node, type Place, TaskFileError } from './syntax.js'

export const text = z.string().trim().min(1, 'it is empty')
export const identifier = z.string().regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, 'use letters, digits, _, . and - only')
/** A part whose shape depends on the domain, or on how it is written. It is read in a step of its own. */
export const readLater = z.unknown().optional()

export const listed = (names: Iterable<string>) => [...names].join(', ') || 'none'

// YAML guesses a value's type from its looks, and so makes 7 of `007` and 450 of `450.00`. Here the field's own
// schema decides, and where that leaves it open, only a value that loses nothing is converted.

type Schema = z.core.$ZodType

function keysOf(schemas: readonly Schema[]): Set<string> {
  const definitions = schemas.flatMap(alternatives).map(definitionOf)
  return new Set(definitions.flatMap((def) => (def.type === 'object' ? Object.keys(def.shape) : [])))
}

const NOT_SCALAR = new Set(['unknown', 'array', 'tuple', 'object', 'record'])

function wantsText(schemas: readonly Schema[]): boolean {
  const types = schemas.flatMap(alternatives).filter((schema) => !NOT_SCALAR.has(definitionOf(schema).type))
  const isText = ({ _zod: { def, values } }: Schema) =>
    def.type === 'string' || (values !== undefined && [...values].every((value) => typeof value === 'string'))
  return types.length > 0 && types.every(isText)
}

const NULL = /^(?:null|Null|NULL|~|)$/
const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/

function plainValue(text: string, schemas: readonly Schema[]): unknown {
  if (NULL.test(text)) return null
  if (wantsText(schemas)) return text
  if (BOOLEAN.test(text)) return text.toLowerCase() === 'true'
  const number = NUMBER.test(text) ? Number(text) : Number.NaN
  const isExact = /^-?\d+$/.test(text) ? Number.isSafeInteger(number) : Number.isFinite(number)
  return isExact ? number : text
}

/** A node as JSON, typed to suit the schemas. It is not validated. */
function toValue(node: Node, schemas: readonly Schema[]): unknown {
  if (node.kind === 'scalar') return node.isQuoted ? node.text : plainValue(node.text, schemas)
  if (node.kind === 'list') return node.items.map((item, index) => toValue(item, schemasAt(schemas, index)))
  const entries = [...node.entries].map(([key, entry]) => [key, toValue(entry.node, schemasAt(schemas, key))])
  return Object.fromEntries(entries)
}

type Path = readonly PropertyKey[]

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** The keys of an input that its parsed form lacks. */
function* absentKeys(input: unknown, output: unknown, path: Path = []): Generator<Path> {
  if (!isContainer(input) || !isContainer(output)) return
  for (const [name, item] of Object.entries(input)) {
    const key = Array.isArray(input) ? Number(name) : name
    if (Object.hasOwn(output, name)) yield* absentKeys(item, output[name], [...path, key])
    else if (typeof key === 'string') yield [...path, key]
  }
}

function without(value: unknown, [key, ...rest]: Path): unknown {
  if (Array.isArray(value)) return value.with(Number(key), without(value[Number(key)], rest))
  const entries = Object.entries(value as object).filter(([name]) => rest.length > 0 || name !== key)
  return Object.fromEntries(entries.map(([name, item]) => [name, name === key ? without(item, rest) : item]))
}

const SHAPES: Readonly<Record<string, string>> = {
  object: 'a mapping',
  record: 'a mapping',
  array: 'a list',
  string: 'text',
}

/** A part of a task file that knows where it stands, so that a complaint about it can say so. It may be absent. */
export class Field {
  constructor(
    readonly node: Node | undefined,
    readonly place: Place,
  ) {}

  fail(reason: string): never {
    throw new TaskFileError(this.place, reason)
  }

  at(key: PropertyKey): Field {
    const { node, place } = this
    const item = node?.kind === 'list' && typeof key === 'number' ? node.items[key] : undefined
    const entry = node?.kind === 'map' ? node.entries.get(String(key)) : undefined
    const step = typeof key === 'number' ? `[${key}]` : `${place.field ? '.' : ''}${String(key)}`
    const line = (item ?? entry)?.line ?? place.line
    return new Field(item ?? entry?.node, { file: place.file, line, field: (place.field ?? '') + step })
  }

  /** None, if the field is absent. */
  items(): Field[] {
    if (this.node && this.node.kind !== 'list') this.fail('expected a list')
    return this.node?.items.map((_, index) => this.at(index)) ?? []
  }

  /** None, if the field is absent. */
  entries(): [string, Field][] {
    if (this.node && this.node.kind !== 'map') this.fail('expected a mapping')
    return [...(this.node?.entries.keys() ?? [])].map((key) => [key, this.at(key)])
  }

  /** For lists of phrases, where `[1,250]` is as likely one number as two. */
  refuseCutValues(): void {
    const { node } = this
    if (node?.kind === 'scalar' && node.uncut) this.fail(commaAdvice(node.uncut))
    if (node?.kind === 'list') for (const item of this.items()) item.refuseCutValues()
    if (node?.kind === 'map') for (const [, value] of this.entries()) value.refuseCutValues()
  }

  read<S extends z.ZodType>(schema: S): z.output<S> {
    return this.validate(schema).parsed
  }

  /** The value as it was written and as the schema parses it. A key that the schema would drop is a mistake. */
  validate<S extends z.ZodType>(schema: S, ifAbsent?: unknown): { written: unknown; parsed: z.output<S> } {
    const written = this.node ? toValue(this.node, [schema]) : ifAbsent
    const result = z.safeParse(schema, written)
    if (!result.success) this.failWith(result.error.issues, schema)
    for (const path of absentKeys(written, result.data)) {
      // A schema may also take a key under another name.
      const isIgnored = isDeepStrictEqual(z.safeParse(schema, without(written, path)).data, result.data)
      if (isIgnored) this.failOnKey(path, schema)
    }
    return { written, parsed: result.data }
  }

  private along(path: Path): Field {
    return path.reduce<Field>((field, key) => field.at(key), this)
  }

  private failOnKey(path: Path, schema: z.ZodType): never {
    const known = keysOf(path.slice(0, -1).reduce<z.core.$ZodType[]>(schemasAt, [schema]))
    const isKnown = known.has(String(path.at(-1)))
    return this.along(path).fail(
      isKnown
        ? 'it would be ignored; check its value and those beside it'
        : `unknown key; the keys here: ${listed(known)}`,
    )
  }

  private failWith(issues: readonly z.core.$ZodIssue[], schema: z.ZodType): never {
    // A misspelt key also shows as a missing one, which is the less helpful complaint.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
    if (issue?.code === 'unrecognized_keys') this.failOnKey([...issue.path, ...issue.keys.slice(0, 1)], schema)
    const field = this.along(issue?.path ?? [])
    if (!field.node) return field.fail('it is missing')
    const shape = issue?.code === 'invalid_type' && /, received /.test(issue.message) && SHAPES[issue.expected]
    return field.fail(shape ? `expected ${shape}` : String(issue?.message).replace(/^Invalid (?:input|option): /, ''))
  }
}
