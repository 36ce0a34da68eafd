import { z } from 'zod'
import { quickParse } from '../../domain/index.js'
import type { ServerLimits } from './services.js'

type JsonLimits = Pick<ServerLimits, 'jsonDepth' | 'jsonValues'>

export class UnreadableJson extends Error {
  override readonly name = 'UnreadableJson'
}

/** Counts the values in some JSON, and stops at a limit. */
function measure(value: unknown, depth: number, limits: JsonLimits, counted: number): number {
  if (counted >= limits.jsonValues) throw new UnreadableJson(`The JSON has more than ${limits.jsonValues} values`)
  if (typeof value !== 'object' || value === null) return counted + 1
  if (depth > limits.jsonDepth) throw new UnreadableJson(`The JSON is nested more than ${limits.jsonDepth} levels deep`)
  let count = counted + 1
  if (Array.isArray(value)) for (const item of value) count = measure(item, depth + 1, limits, count)
  else for (const key in value) count = measure((value as Record<string, unknown>)[key], depth + 1, limits, count)
  return count
}

/** Parses a caller's JSON. Bounding it here lets everything further in recurse over it, and validate it, safely. */
export function parseJson(text: string, limits: JsonLimits): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new UnreadableJson(`Invalid JSON: ${(error as Error).message}`)
  }
  measure(value, 1, limits, 0)
  return value
}

export const problemSchema = z.object({
  type: z.string(),
  loc: z.array(z.union([z.string(), z.int()])),
  msg: z.string(),
  input: z.unknown(),
})
export type Problem = z.output<typeof problemSchema>

const MOST_PROBLEMS = 20

/** Input that does not fit its schema. `problems` has the shape that FastAPI gives, which OpenEnv clients expect. */
export class InvalidInput extends Error {
  override readonly name = 'InvalidInput'

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ loc, msg }) => `${loc.join('.')}: ${msg}`).join('; '))
  }
}

function scalarAt(value: unknown, path: readonly PropertyKey[]): unknown {
  const found = path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value)
  return typeof found === 'object' || found === undefined || String(found).length > 200 ? null : found
}

/** `where` names the part of the request, such as `body`. */
export function validate<S extends z.ZodType>(schema: S, value: unknown, where: string): z.output<S> {
  const parsed = quickParse(schema, value)
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues.slice(0, MOST_PROBLEMS).map(({ code, path, message }) => ({
    type: code,
    loc: [where, ...(path as (string | number)[])],
    msg: message,
    input: scalarAt(value, path),
  }))
  throw new InvalidInput(problems)
}
