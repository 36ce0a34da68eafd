import { createCipheriv, createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Episode, Episodes } from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import type { RequestContext } from './route.js'
import type { Services } from './services.js'

/** What a token's holder may do: call the episode's tools, or also talk to its user and get its verdict. */
export type Scope = 'tools' | 'conversation'

/** For a store that no other server shares. */
const ownSecret = memoize((_: Episodes) => randomBytes(32).toString('hex'))
/** Ids of ordinary lengths all give tokens of one length. */
const PADDED_ID = 96

const keys = new LRUCache<string, Buffer>({ max: 16, memoMethod: (text) => createHash('sha256').update(text).digest() })

/** Encrypts and decrypts alike. An episode's secret is random, so it serves as the nonce. */
async function cipher(episodes: Episodes, scope: Scope, secret: string) {
  const key = keys.memo(`${scope}:${(await episodes.store.secret?.()) ?? ownSecret(episodes)}`)
  return createCipheriv('aes-256-ctr', key, Buffer.from(secret, 'hex'))
}

/** The episode's secret, which proves the right to it, and its id, which only a server can read. */
export async function tokenOf(episodes: Episodes, { id, header: { secret } }: Episode, scope: Scope): Promise<string> {
  const sealedId = (await cipher(episodes, scope, secret)).update(JSON.stringify(id).padEnd(PADDED_ID))
  return `${sealedId.toString('base64url')}.${secret}`
}

export async function episodeOfToken(episodes: Episodes, token: string, scope: Scope): Promise<Episode | undefined> {
  const [, sealedId, secret] = /^([\w-]{1,2100})\.([0-9a-f]{32})$/.exec(token) ?? []
  if (!sealedId || !secret) return undefined
  const text = String((await cipher(episodes, scope, secret)).update(sealedId, 'base64url'))
  let id: unknown
  try {
    id = JSON.parse(text)
  } catch {
    return undefined
  }
  const episode = await episodes.get(String(id))
  return episode && timingSafeEqual(Buffer.from(secret), Buffer.from(episode.header.secret)) ? episode : undefined
}

/** The server's address as this caller knows it. It never holds the API key, wherever the request had that. */
export function baseUrlOf(c: RequestContext, { publicUrl }: Services): string {
  if (publicUrl) return publicUrl.replace(/\/+$/, '')
  return `${c.req.header('x-forwarded-proto') === 'https' ? 'https' : 'http'}://${c.req.header('host')}`
}

export async function mcpUrlOf(episodes: Episodes, episode: Episode, baseUrl: string): Promise<string> {
  return `${baseUrl}/mcp/${await tokenOf(episodes, episode, 'tools')}`
}
