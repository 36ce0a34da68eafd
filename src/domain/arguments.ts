import { z } from 'zod'
import { memoize } from '../memoize.js'
import { isBlank, isJsonObject } from '../world/index.js'
import { alternatives, definitionOf, scalarKind } from './scalars.js'
import { ToolError } from './validation.js'

type Schema = z.core.$ZodType

/** What is known of an argument that has a single type. */
const outlineOf = memoize((schema: Schema) => {
  const [only, other] = alternatives(schema)
  // A schema that first transforms its input may take other keys than those that it lists.
  const def = only && !other && definitionOf(schema).type !== 'pipe' ? definitionOf(only) : undefined
  const absent = z.safeParse(schema, undefined)
  return { def, kind: scalarKind(schema), isOptional: absent.success, fallback: absent.data }
})

/**
 * Arguments without the optional ones that were sent blank, as models send those that they have no use for.
 * With none to leave out, it is the same object. `keepValid` leaves the blanks that are values of their type.
 * Throws for what parsing would let through misread.
 */
export function withoutBlanks(schema: Schema, value: unknown, keepValid: boolean, path = ''): unknown {
  const { def, kind } = outlineOf(schema)
  if (kind === 'datetime' && typeof value !== 'object' && /^\d{1,8}$/.test(String(value))) {
    // As epoch seconds, 20251005 would be a day in 1970.
    throw new ToolError(`Invalid arguments: ${path}: expected a date and time such as 2025-10-01T13:00:00Z`)
  }
  if (typeof value !== 'object') return value
  const pathTo = (key: string | number) => (path ? `${path}.${key}` : String(key))
  if (def?.type === 'array' && Array.isArray(value)) {
    const items = value.map((item, index) => withoutBlanks(def.element, item, keepValid, pathTo(index)))
    return items.every((item, index) => item === value[index]) ? value : items
  }
  if (def?.type !== 'object' || !isJsonObject(value)) return value
  const kept: [string, unknown][] = []
  const given = Object.entries(value)
  for (const [key, item] of given) {
    const field = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined
    if (!field && item !== undefined && !(def.catchall && definitionOf(def.catchall).type !== 'never')) {
      const known = Object.keys(def.shape).join(', ') || 'none'
      throw new ToolError(`Invalid arguments: ${pathTo(key.slice(0, 100))}: unknown; the known ones are ${known}`)
    }
    if (field && isBlank(item) && outlineOf(field).isOptional) {
      // A null is meant wherever it is valid, and so is an empty list in place of a default one.
      const isMeant = keepValid || item === null || (Array.isArray(item) && !isBlank(outlineOf(field).fallback))
      if (!isMeant || !z.safeParse(field, item).success) continue
    }
    kept.push([key, field ? withoutBlanks(field, item, keepValid, pathTo(key)) : item])
  }
  const isSame = kept.length === given.length && kept.every(([key, item]) => item === value[key])
  return isSame ? value : Object.fromEntries(kept)
}
