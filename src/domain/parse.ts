import { z } from 'zod'
import { memoize } from '../memoize.js'

const compiled = memoize((schema: z.ZodType) => z.compile(schema))

/** `safeParse`, through code that is generated for the schema when it is first used. */
export function quickParse<S extends z.ZodType>(schema: S, value: unknown): z.ZodSafeParseResult<z.output<S>> {
  return z.safeParse(compiled(schema) as S, value)
}
