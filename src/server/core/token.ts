import { timingSafeEqual } from 'node:crypto'
import type { Episode, Episodes } from '../../episode/index.js'
import type { RequestContext } from './route.js'
import type { Services } from './services.js'

/** Names the episode, so that any replica can find it, and proves the right to its tools. */
export function tokenOf({ id, header }: Episode): string {
  return `${Buffer.from(id).toString('base64url')}.${header.secret}`
}

export async function episodeOfToken(episodes: Episodes, token: string): Promise<Episode | undefined> {
  const [, encodedId, secret] = /^([\w-]{1,1400})\.([0-9a-f]{32})$/.exec(token) ?? []
  if (!encodedId || !secret) return undefined
  const episode = await episodes.get(String(Buffer.from(encodedId, 'base64url')))
  return episode && timingSafeEqual(Buffer.from(secret), Buffer.from(episode.header.secret)) ? episode : undefined
}

/** The server's address as this caller knows it. It never holds the API key, wherever the request had that. */
export function baseUrlOf(c: RequestContext, { publicUrl }: Services): string {
  if (publicUrl) return publicUrl.replace(/\/+$/, '')
  return `${c.req.header('x-forwarded-proto') === 'https' ? 'https' : 'http'}://${c.req.header('host')}`
}

export function mcpUrlOf(episode: Episode, baseUrl: string): string {
  return `${baseUrl}/mcp/${tokenOf(episode)}`
}
