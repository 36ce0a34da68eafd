import { Decimal } from 'decimal.js'
import { z } from 'zod'
import { isJsonObject, type Json, spellFloat } from '../world/index.js'
import { instantOf, toDate, toDatetime } from './time.js'

// Column and argument types. Models often send "2" for 2 or "yes" for true; these accept what the reference accepts.
// Strings and enums coerce nothing, so `z.string()` and `z.enum()` serve as they are.

export interface Bounds {
  readonly min?: number
  readonly max?: number
  readonly greaterThan?: number
}

function lenient<T>(convert: (value: unknown) => unknown, schema: z.ZodType<T>): z.ZodType<T, T> {
  return z.preprocess(convert, schema) as unknown as z.ZodType<T, T>
}

function bounded(schema: z.ZodNumber, { min, max, greaterThan }: Bounds): z.ZodNumber {
  let result = schema
  if (min !== undefined) result = result.min(min)
  if (max !== undefined) result = result.max(max)
  if (greaterThan !== undefined) result = result.gt(greaterThan)
  return result
}

const INTEGER_TEXT = /^[+-]?\d+(?:\.0+)?$/
const NUMBER_TEXT = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i

/** Trims, and drops the underscores of "2_000". */
function numeral(text: string): string {
  const trimmed = text.trim()
  return /^_|_$|__/.test(trimmed) ? trimmed : trimmed.replaceAll('_', '')
}

function toNumber(value: unknown, pattern: RegExp): unknown {
  if (typeof value === 'boolean') return Number(value)
  return typeof value === 'string' && pattern.test(numeral(value)) ? Number(numeral(value)) : value
}

export function integer(bounds: Bounds = {}): z.ZodType<number, number> {
  const convert = (value: unknown) => {
    const number = toNumber(value, INTEGER_TEXT)
    return number === 0 ? 0 : number // an integer has no negative zero
  }
  return lenient(convert, bounded(z.number().int(), bounds))
}

export function float(bounds: Bounds = {}): z.ZodType<number, number> {
  return lenient((value) => toNumber(value, NUMBER_TEXT), bounded(z.number(), bounds))
}

const TRUTH = new Map<unknown, boolean>([
  ...[1, '1', 'on', 't', 'true', 'y', 'yes'].map((word) => [word, true] as const),
  ...[0, '0', 'off', 'f', 'false', 'n', 'no'].map((word) => [word, false] as const),
])

export function boolean(): z.ZodType<boolean, boolean> {
  return lenient((value) => TRUTH.get(typeof value === 'string' ? value.toLowerCase() : value) ?? value, z.boolean())
}

/** Larger exponents would only let an argument ask for a huge string. */
const LARGEST_EXPONENT = 400

/** Python's spelling of a decimal, which keeps its scale: "450.00" stays "450.00". */
function toDecimal(value: unknown): string | undefined {
  if (typeof value === 'number' && Number.isFinite(value)) {
    return toDecimal(Number.isSafeInteger(value) && !Object.is(value, -0) ? String(value) : spellFloat(value))
  }
  const match = typeof value === 'string' ? NUMBER_TEXT.exec(value.trim().replaceAll('_', '')) : null
  if (!match) return undefined
  const [, signText, whole = '', decimals = '', power = '0'] = match
  if (Math.abs(Number(power)) > LARGEST_EXPONENT) return undefined
  const sign = signText === '-' ? '-' : ''
  const digits = (whole + decimals).replace(/^0+(?=\d)/, '')
  const exponent = Number(power) - decimals.length
  const magnitude = exponent + digits.length - 1
  if (exponent > 0 || magnitude < -6) {
    const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits
    return `${sign}${mantissa}E${magnitude < 0 ? '' : '+'}${magnitude}`
  }
  if (exponent === 0) return sign + digits
  const padded = digits.padStart(1 - exponent, '0')
  return `${sign}${padded.slice(0, exponent)}.${padded.slice(exponent)}`
}

function spelled(convert: (value: unknown) => string | undefined, format: string, expected: string) {
  const error = `Invalid input: expected ${expected}`
  return lenient((value) => convert(value) ?? null, z.string({ error }).meta({ format }))
}

/** An exact amount, held as a string. */
export function decimal(): z.ZodType<string, string> {
  return spelled(toDecimal, 'decimal', 'a decimal number such as "19.99"')
}

/** A moment, held as a string such as `2025-10-01T13:00:05Z`. */
export function datetime(): z.ZodType<string, string> {
  return spelled(toDatetime, 'date-time', 'a date and time such as 2025-10-01T13:00:00Z')
}

/** A day, held as a string such as `2025-10-01`. */
export function date(): z.ZodType<string, string> {
  return spelled(toDate, 'date', 'a date such as 2025-10-01')
}

/** A column or argument that may be left out or null. It reads as null then. */
export function optional<T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> {
  return schema.nullable().default(null)
}

export type ScalarKind = 'float' | 'decimal' | 'datetime' | 'date'

const KIND_BY_FORMAT: Readonly<Record<string, ScalarKind>> = {
  decimal: 'decimal',
  'date-time': 'datetime',
  datetime: 'datetime',
  date: 'date',
}

type Schema = z.core.$ZodType

export const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def

/** The types that a value may have, without their wrappers. */
export function alternatives(schema: Schema): Schema[] {
  const def = definitionOf(schema)
  if ('innerType' in def) return alternatives(def.innerType)
  if (def.type === 'pipe') return alternatives(definitionOf(def.in).type === 'transform' ? def.out : def.in)
  if (def.type === 'lazy') return alternatives(def.getter())
  return def.type === 'union' ? def.options.flatMap(alternatives) : def.type === 'null' ? [] : [schema]
}

/** The schemas for one key or position within values of the given schemas. */
export function schemasAt(schemas: readonly Schema[], key: PropertyKey): Schema[] {
  return schemas.flatMap(alternatives).flatMap((schema) => {
    const def = definitionOf(schema)
    if (def.type === 'object') return (Object.hasOwn(def.shape, key) && def.shape[String(key)]) || (def.catchall ?? [])
    if (def.type === 'tuple') return def.items[Number(key)] ?? def.rest ?? []
    return def.type === 'array' ? def.element : def.type === 'record' ? def.valueType : []
  })
}

/** The kind of a column, or of its items, where one value has several spellings. */
export function scalarKind(schema: Schema): ScalarKind | undefined {
  const def = definitionOf(schema)
  if ('innerType' in def) return scalarKind(def.innerType)
  if (def.type === 'pipe') return scalarKind(def.out)
  if (def.type === 'array') return scalarKind(def.element)
  if (def.type === 'number') return (schema as z.ZodNumber).isInt ? undefined : 'float'
  return KIND_BY_FORMAT[String(z.globalRegistry.get(schema)?.format ?? (schema as z.ZodString).format)]
}

/** A value with each decimal and moment in it, however deep, in one spelling. */
export function normalized(schemas: readonly Schema[], value: Json): Json {
  if (schemas.length === 0) return value
  if (Array.isArray(value)) return value.map((item, index) => normalized(schemasAt(schemas, index), item))
  if (isJsonObject(value)) {
    const fields = Object.entries(value).map(([key, item = null]) => [key, normalized(schemasAt(schemas, key), item)])
    return Object.fromEntries(fields)
  }
  if (typeof value !== 'string') return value
  const kinds = schemas.flatMap(alternatives).map(scalarKind)
  if (kinds.includes('decimal') && toDecimal(value) === value) return new Decimal(value).toString()
  return kinds.includes('datetime') ? instantOf(value) : value
}
