import { createHash, timingSafeEqual } from 'node:crypto'
import { isIP } from 'node:net'
import { hostname } from 'node:os'
import type { MiddlewareHandler } from 'hono'
import { getPath, tryDecodeURIComponent } from 'hono/utils/url'

export interface Access {
  readonly apiKey?: string
  /** Other machines may call without a key. */
  readonly noAuth?: boolean
  /** Without a key or `noAuth`: anyone may call, but only to play. They get no diff, and no Session Proxy. */
  readonly playOnly?: boolean
  readonly publicUrl?: string
}

/** What strangers must not be able to use. */
export interface Valuables {
  readonly user?: unknown
  readonly judge?: unknown
  readonly ownTasks?: boolean
}

export const isPlayOnly = ({ apiKey, noAuth, playOnly }: Access): boolean => Boolean(playOnly && !apiKey && !noAuth)

/** Why a server may not start like this, if it may not. */
export function exposureProblem(host: string, options: Access & Valuables): string | undefined {
  const risk = (what: string) =>
    `Anyone who can reach ${host} could ${what}. Set THINKINGBOX_API_KEY, or pass --no-auth.`
  if (options.apiKey || options.noAuth) return undefined
  if (!options.playOnly) return isLoopback(host) ? undefined : risk('read verdicts and solutions')
  if (options.user || options.judge) return risk('make calls to your models')
  return options.ownTasks ? risk('read your own tasks') : undefined
}

/** For clients that cannot set a header, the base URL may be `http://host:8000/key/<the key>`. */
const KEY_IN_PATH = /^\/key\/[^/]+/
const KEY_IN_URL = /^[a-z]+:\/\/[^/]+\/key\/([^/?]+)/
/** The web page asks for the key itself, and an episode's MCP URL is its own credential. */
const OPEN_PATH = /^\/(?:health|web|mcp\/[^/]+)?$/

/** The path that routes see: without the key, and without a closing slash. */
export function routedPath(request: Request): string {
  return getPath(request).replace(KEY_IN_PATH, '').replace(/\/$/, '') || '/'
}

function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host)
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}

function offeredKeys(url: string, authorization = ''): string[] {
  const [scheme = '', credential = ''] = authorization.split(/ +(.*)/)
  const inPath = tryDecodeURIComponent(KEY_IN_URL.exec(url)?.[1] ?? '')
  if (scheme.toLowerCase() !== 'basic') return [inPath, scheme.toLowerCase() === 'bearer' ? credential : '']
  // Clients turn `http://user:key@host` into Basic authentication.
  return [inPath, ...String(Buffer.from(credential, 'base64')).split(/:(.*)/)]
}

function keyGuard(apiKey: string): MiddlewareHandler {
  const wanted = digest(apiKey)
  return async (c, next) => {
    const isKey = (key: string) => key !== '' && timingSafeEqual(digest(key), wanted)
    if (OPEN_PATH.test(c.req.path) || offeredKeys(c.req.url, c.req.header('authorization')).some(isKey)) return next()
    const detail =
      'The API key is missing or wrong. Send it as a Bearer header, or end the base URL with /key/<the key>.'
    // `success` and `error` are what the Session Proxy's clients read.
    return c.json({ detail, success: false, error: 'Unauthorized' }, 401, { 'www-authenticate': 'Bearer' })
  }
}

/** Without a key, a web page could reach the server directly, or by pointing a name of its own at this machine. */
function browserGuard(access: Access): MiddlewareHandler {
  const { noAuth, publicUrl } = access
  const publicAddress = publicUrl ? new URL(publicUrl) : undefined
  // No page on the internet is served from a bare address that it can repoint, or from a name without a dot.
  const isPrivateName = (name: string) =>
    isIP(name.replace(/^\[|\]$/g, '')) > 0 ||
    /^[^.]+$|\.(?:local|internal)$/.test(name) ||
    name === hostname().toLowerCase()
  const isOurs = (name: string) =>
    isPlayOnly(access) || isLoopback(name) || name === publicAddress?.hostname || (noAuth && isPrivateName(name))
  return async (c, next) => {
    const host = (c.req.header('host') ?? '').toLowerCase()
    const origin = c.req.header('origin')?.toLowerCase()
    if (c.req.path === '/health') return next()
    if (!isOurs(host.replace(/:\d+$/, ''))) {
      return c.json(
        { detail: 'This host name is not allowed. Set THINKINGBOX_API_KEY, or name it with --public-url.' },
        403,
      )
    }
    if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host && origin !== publicAddress?.origin) {
      return c.json({ detail: 'Web pages from other origins may not call this server.' }, 403)
    }
    return next()
  }
}

export function accessGuard(access: Access): MiddlewareHandler {
  return access.apiKey ? keyGuard(access.apiKey) : browserGuard(access)
}
