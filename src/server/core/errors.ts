import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { z } from 'zod'
import { CapacityReached, EpisodeGone, Refusal, StoreUnavailable } from '../../episode/index.js'
import { NotInCatalog } from '../../task/index.js'
import { InvalidInput, problemSchema, UnreadableJson } from './json.js'
import type { Log } from './services.js'

export class HttpError extends Error {
  override readonly name = 'HttpError'

  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
  ) {
    super(message)
  }
}

export const NO_SUCH_EPISODE = 'There is no such episode. It was never started, was deleted, or has expired.'

export const errorSchema = z.object({ detail: z.union([z.string(), z.array(problemSchema)]) }).meta({ id: 'Error' })

/** What a caller is told about an error. Anything unforeseen is logged, and the caller learns nothing of it. */
export function explain(error: unknown, log: Log): { status: ContentfulStatusCode; message: string } {
  if (error instanceof HttpError) return { status: error.status, message: error.message }
  if (error instanceof EpisodeGone) return { status: 404, message: NO_SUCH_EPISODE }
  if (error instanceof NotInCatalog) return { status: 404, message: error.message }
  if (error instanceof Refusal) return { status: 409, message: error.message }
  if (error instanceof InvalidInput || error instanceof UnreadableJson) return { status: 422, message: error.message }
  if (error instanceof CapacityReached) return { status: 429, message: error.message }
  if (error instanceof StoreUnavailable) return { status: 503, message: error.message }
  log.error({ err: error }, 'A request failed')
  return { status: 500, message: 'The server failed. Its log has the cause.' }
}

/** An error in OpenEnv's shape. */
export function errorResponse(error: unknown, log: Log): Response {
  const { status, message } = explain(error, log)
  const unreadable = error instanceof UnreadableJson && [
    { type: 'json_invalid', loc: ['body'], msg: message, input: null },
  ]
  const detail = error instanceof InvalidInput ? error.problems : unreadable || message
  return Response.json({ detail }, { status, headers: status === 429 || status === 503 ? { 'retry-after': '1' } : {} })
}
