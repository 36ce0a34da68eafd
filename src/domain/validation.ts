import { z } from 'zod'
import { memoize } from '../memoize.js'

const compiled = memoize((schema: z.ZodType) => z.compile(schema))

/** `safeParse`, through code that is generated for the schema when it is first used. */
export function quickParse<S extends z.ZodType>(schema: S, value: unknown): z.ZodSafeParseResult<z.output<S>> {
  return (compiled(schema) as S).safeParse(value)
}

/** A refusal that the agent reads as the tool's result. Any other exception in a tool is a system error. */
export class ToolError extends Error {
  override readonly name = 'ToolError'
}

/** By name, because a user's domain may import its own copy of this package. */
export function isToolError(error: unknown): error is ToolError {
  return error instanceof Error && error.name === 'ToolError'
}

/** Records that do not fit their table. `path` leads to the fault: table, row number, column. */
export class RecordError extends Error {
  override readonly name = 'RecordError'

  constructor(
    readonly path: readonly PropertyKey[],
    readonly reason: string,
  ) {
    super(`${path.map(String).join('.')}: ${reason}`)
  }
}

const MOST_ISSUES = 20

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message))
    .join('; ')
}
