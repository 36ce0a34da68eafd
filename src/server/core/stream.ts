import { pipeline } from 'node:stream/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { type Episode, sizeOf } from '../../episode/index.js'
import type { RequestContext } from './route.js'

// A large reply is written only as fast as it is read, so that it neither waits whole in memory nor holds others up.

const CHUNK = 64 * 1024

export const LARGE = 2 ** 20

export const isLarge = (value: unknown): boolean => sizeOf(value) > LARGE

type Encode = (value: unknown) => string

function* pieces(value: unknown, encode: Encode): Generator<string> {
  if (sizeOf(value) <= CHUNK) yield encode(value)
  else if (typeof value === 'string') {
    yield '"'
    // A surrogate pair that is cut in two comes out as two escapes, which read as the same character.
    for (let at = 0; at < value.length; at += CHUNK) yield JSON.stringify(value.slice(at, at + CHUNK)).slice(1, -1)
    yield '"'
  } else {
    const isList = Array.isArray(value)
    const entries = Object.entries(value as object).filter(([, item]) => item !== undefined)
    for (const [index, [key, item]] of entries.entries()) {
      yield (index > 0 ? ', ' : isList ? '[' : '{') + (isList ? '' : `${JSON.stringify(key)}: `)
      yield* pieces(item, encode)
    }
    yield isList ? ']' : '}'
  }
}

/** Some JSON about an episode, in chunks. The episode counts against the memory budget until the last is taken. */
export function* chunksOf(value: object, episode?: Episode, encode: Encode = JSON.stringify): Generator<string> {
  const unpin = episode?.pin()
  try {
    let text = ''
    for (const piece of pieces(value, encode)) {
      text += piece
      if (text.length < CHUNK) continue
      yield text
      text = ''
    }
    yield text
  } finally {
    unpin?.()
  }
}

export async function sendChunks({ env: { outgoing } }: RequestContext, chunks: Iterable<string>): Promise<Response> {
  async function* paced() {
    for (const chunk of chunks) {
      yield chunk
      await nextTurn()
    }
  }
  // It fails only if the caller has left.
  await pipeline(paced, outgoing.writeHead(200, { 'content-type': 'application/json' })).catch(() => {})
  return RESPONSE_ALREADY_SENT
}
