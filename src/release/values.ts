import { randomUUID } from 'node:crypto'
import { type Document, parseDocument, type ScalarTag, visit } from 'yaml'
import { z } from 'zod'
import { describeIssues, plainNumbers, readNumber, WholeFloat } from '../domain/index.js'
import { reasonOf } from '../reason.js'
import { isJsonObject, type JsonObject } from '../world/index.js'
import { ReleaseError } from './errors.js'

// The release is read by PyYAML, whose YAML 1.1 is not quite the library's: `y`, `n`, `1e3` and `09` are text.

function scalar(name: string, test: RegExp, resolve: ScalarTag['resolve']): ScalarTag {
  return { tag: `tag:yaml.org,2002:${name}`, default: true, test, resolve }
}

/** Handles the sign, underscores, and base 60, in which `1:30` is 90. */
function numberOf(text: string, readDigits: (digits: string) => number): number {
  const places = text.replace(/^[-+]|_/g, '').split(':')
  const size =
    places.length > 1 ? places.reduce((sum, place) => sum * 60 + Number(place), 0) : readDigits(places.join())
  return text.startsWith('-') ? -size : size
}

const resolveInteger: ScalarTag['resolve'] = (text, complain) => {
  const value = numberOf(text, (digits) => Number(digits.replace(/^0(?=\d)/, '0o')))
  if (!Number.isSafeInteger(value)) complain(`The integer ${text} cannot be held exactly; put it in quotes`)
  return value === 0 ? 0 : value
}

const resolveFloat: ScalarTag['resolve'] = (text, complain) => {
  const value = numberOf(text, Number)
  if (!Number.isFinite(value)) complain(`The number ${text} has no place in JSON`)
  return Number.isInteger(value) ? new WholeFloat(value) : value
}

// A timestamp stays the text that it is written as, since it reaches a tool as JSON.
const PYYAML_SCALARS = [
  scalar('null', /^(?:~|null|Null|NULL)?$/, () => null),
  scalar('bool', /^(?:[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/, () => true),
  scalar('bool', /^(?:[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/, () => false),
  scalar('int', /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/, resolveInteger),
  scalar('float', /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/, resolveFloat),
  scalar('float', /^[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*$/, resolveFloat),
  scalar('float', /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/, resolveFloat),
]

/** Enough for any sharing of rows, and too few for a file that expands without end. */
const MAX_ALIASES = 10_000

const OPTIONS = {
  schema: 'failsafe',
  customTags: PYYAML_SCALARS,
  merge: true,
  uniqueKeys: false,
  logLevel: 'error',
} as const

const QUOTED = /^(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*(?:''[^']*)*')/s

/** Where the quoted text starts that the document's first error calls unclosed. */
function unclosedQuote(document: Document): number | undefined {
  const [error] = document.errors
  let start: number | undefined
  if (error?.code !== 'MISSING_CHAR') return undefined
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith('QUOTE') && range?.[1] === error.pos[0]) start = range?.[0]
    },
  })
  return start
}

/**
 * PyYAML lets quoted text go on at any indentation, and 13 benchmark tasks rely on it. Indenting such lines, which
 * does not change the text, makes them standard YAML.
 */
function parseLeniently(text: string, mendedUpTo = -1): Document {
  const document = parseDocument(text, OPTIONS)
  const start = unclosedQuote(document) ?? -1
  const quoted = start > mendedUpTo && QUOTED.exec(text.slice(start))?.[0]
  if (!quoted) return document
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start))
  const mended = text.slice(0, start) + quoted.replaceAll('\n', `\n${indent}`) + text.slice(start + quoted.length)
  return parseLeniently(mended, start)
}

/** As `yaml.safe_load` reads it, except that a float such as `300.0` is a `WholeFloat`. */
export function parseYaml(text: string): unknown {
  try {
    const document = parseLeniently(text)
    const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED')
    if (fault) throw fault
    return document.toJS({ maxAliasCount: MAX_ALIASES })
  } catch (error) {
    throw new ReleaseError(`invalid YAML: ${reasonOf(error).replace(/:$/, '')}`)
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g

/**
 * As `json.load` reads it, except that a float such as `300.0` is a `WholeFloat`. Numbers pass through `JSON.parse`
 * as marked strings: Node 20 hides their spelling, and lossless-json takes a `__proto__` key for a prototype.
 */
export function parseJson(text: string): unknown {
  try {
    JSON.parse(text)
  } catch (error) {
    throw new ReleaseError(`invalid JSON: ${reasonOf(error)}`)
  }
  const mark = randomUUID()
  const marked = text.replace(STRING_OR_NUMBER, (token, number) => (number ? `"${mark}${number}"` : token))
  return JSON.parse(marked, (_, value) => {
    if (typeof value !== 'string' || !value.startsWith(mark)) return value
    const literal = value.slice(mark.length)
    const isHeld = /[.eE]/.test(literal) ? Number.isFinite : Number.isSafeInteger
    if (!isHeld(Number(literal))) throw new ReleaseError(`the number ${literal} cannot be held exactly`)
    return readNumber(literal)
  })
}

export type Mapping = Readonly<Record<string, unknown>>

export function isMapping(value: unknown): value is Mapping {
  return isJsonObject(value) && !(value instanceof WholeFloat)
}

/** A mapping with any keys, kept as it is. `z.record` would drop a `__proto__` key. */
export const mapping = z.custom<Mapping>(isMapping, 'expected a mapping')

/** The same, as plain JSON. */
export const jsonObject = mapping.transform((value) => plainNumbers(value) as JsonObject)

export function shaped<T extends z.ZodType>(shape: T, value: unknown): z.output<T> {
  const parsed = shape.safeParse(value)
  if (parsed.success) return parsed.data
  throw new ReleaseError(describeIssues(new z.ZodError(parsed.error.issues.slice(0, 3))))
}

/** A key's value, never one inherited from `Object`. */
export function own<T>(map: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined
}

export function firstRepeated(names: readonly string[]): string | undefined {
  const seen = new Set<string>()
  return names.find((name) => seen.size === seen.add(name).size)
}
