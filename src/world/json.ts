export type Json = null | boolean | number | string | readonly Json[] | JsonObject
export interface JsonObject {
  readonly [key: string]: Json | undefined
}

/** Orders strings by code point, as Python does. JavaScript's `<` goes by UTF-16 unit, which misplaces emoji. */
export function compareCodePoints(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    if (a[i] !== b[i]) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0)
  }
  return a.length - b.length
}

/** A float as Python prints it: `435.0`, `-0.0`, `2e-05`, `3e+16`. */
export function spellFloat(value: number): string {
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0'
  const size = Math.abs(value)
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2')
  return Number.isInteger(value) ? `${BigInt(value)}.0` : String(value)
}

const NEEDS_ESCAPE = /[^ !#-[\]-~]/
const NOT_ASCII = /[\u007f-\uffff]/g

/** A JSON string literal that is pure ASCII. */
export function quote(text: string): string {
  if (!NEEDS_ESCAPE.test(text)) return `"${text}"`
  return JSON.stringify(text).replace(NOT_ASCII, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

const labels = new Map<string, readonly [string, string]>()

/** What stands before a field's value: as the first field, and as a later one. The same few keys recur in all results. */
function labelOf(key: string): readonly [string, string] {
  let label = labels.get(key)
  if (label) return label
  label = [`${quote(key)}: `, `, ${quote(key)}: `]
  if (key.length <= 64 && labels.size < 4096) labels.set(key, label)
  return label
}

const NO_FIELDS: ReadonlySet<string> = new Set()

/**
 * JSON as Python's `json.dumps` spaces and escapes it. Unlike `JSON.stringify` it keeps the sign of zero, which the
 * state hash depends on. Whole numbers under a key in `floatFields` get a `.0`.
 */
export function dumps(value: unknown, floatFields = NO_FIELDS, isFloat = false): string {
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return 'null'
    return isFloat || !Number.isInteger(value) || Object.is(value, -0) ? spellFloat(value) : String(value)
  }
  if (typeof value !== 'object' || value === null) return String(value ?? null)
  let fields = ''
  if (Array.isArray(value)) {
    for (const item of value) fields += `${fields && ', '}${dumps(item, floatFields, isFloat)}`
    return `[${fields}]`
  }
  for (const key in value) {
    const item = (value as JsonObject)[key]
    if (item === undefined) continue
    fields += labelOf(key)[fields ? 1 : 0] + dumps(item, floatFields, typeof item !== 'string' && floatFields.has(key))
  }
  return `{${fields}}`
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The ways in which a model says that it has nothing to give. */
export function isBlank(value: unknown): boolean {
  return value == null || (typeof value === 'string' ? value.trim() === '' : Array.isArray(value) && value.length === 0)
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value)
    for (const key in value) if (typeof value[key] === 'object') deepFreeze(value[key])
  }
  return value
}

/** Every single value in some JSON, as text. */
export function leavesOf(value: Json | undefined): string[] {
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)]
}
