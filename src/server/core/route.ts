import { setImmediate as nextTurn } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import { type Episode, EpisodeGone, weigh } from '../../episode/index.js'
import { errorResponse, errorSchema, HttpError } from './errors.js'
import { parseJson, validate } from './json.js'
import type { Services } from './services.js'

export type App = OpenAPIHono<{ Bindings: HttpBindings }>
export type RequestContext = Context<{ Bindings: HttpBindings }>

export interface Reply {
  readonly description: string
  /** A JSON body's schema, or the media type of any other body. With neither, there is no body. */
  readonly body?: z.ZodType | string
}

export interface Input<Body, Query> {
  readonly body: Body
  readonly query: Query
  /** The body as it was sent. */
  readonly text: string
  readonly c: RequestContext
}

/** One declaration validates a route's input, types its handler and writes its part of the OpenAPI document. */
export interface Route<Body extends z.ZodType = z.ZodType, Query extends z.ZodObject = z.ZodObject> {
  readonly method: 'get' | 'post' | 'delete'
  /** With `{name}` for a parameter. */
  readonly path: string
  readonly tag: string
  readonly summary: string
  /** A missing body reads as `{}`. */
  readonly body?: Body
  readonly query?: Query
  readonly replies: Readonly<Record<number, Reply>>
  /** Needs no API key. */
  readonly open?: boolean
  /** Is refused by a server on which callers may only play. */
  readonly trusted?: boolean
  /** Returns a `Response`, or a value to send as JSON. */
  handle(input: Input<z.output<Body>, z.output<Query>>): unknown
  /** For a protocol with its own shape of error. */
  refuse?(error: unknown, c: RequestContext): Response
}

export function route<Body extends z.ZodType, Query extends z.ZodObject>(definition: Route<Body, Query>): Route {
  return definition as unknown as Route
}

export const errorReply = (description: string): Reply => ({ description, body: errorSchema })

export const EPISODE_REPLIES = {
  404: errorReply('There is no such episode.'),
  429: errorReply('The memory budget is used up. Nothing changed, so try again.'),
  503: errorReply('The store is not answering, or a system error was to be raised.'),
}

export async function requireEpisode({ episodes }: Services, id = ''): Promise<Episode> {
  const episode = await episodes.get(id)
  if (!episode) throw new EpisodeGone()
  return episode
}

const SMALL_REQUEST = 4096
export const LARGE_REQUEST = 64 * 1024
const UTF8 = new TextDecoder()

let lastTurn: Promise<unknown> = Promise.resolve()

/** Large requests are started one in each turn of the event loop, so that a burst of them holds up no small one. */
export function ownTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => nextTurn())
  return lastTurn
}

function cutOff(): never {
  throw new HttpError(400, 'The request was cut off.')
}

/** A large request counts against the memory budget while it is answered, which may wait for a model. */
export function whileHolding<T>({ episodes }: Services, text: string, parsed: unknown, answer: () => T | Promise<T>) {
  return text.length < SMALL_REQUEST ? answer() : episodes.memory.during(weigh(text) + weigh(parsed), answer)
}

/** A reply whose JSON is already written. */
export function jsonText(text: string | Buffer<ArrayBuffer>, status = 200): Response {
  return new Response(text, { status, headers: { 'content-type': 'application/json' } })
}

function describe({ method, path, tag, summary, body, query, open, refuse, replies }: Route): RouteConfig {
  const content = (schema: z.ZodType | string) =>
    typeof schema === 'string' ? { [schema]: {} } : { 'application/json': { schema } }
  const responses = Object.entries<Reply>({
    403: errorReply('This caller may not use the route, or is a web page of another origin.'),
    ...(!open && { 401: errorReply('The API key is missing or wrong.') }),
    ...((body || query) &&
      !refuse && { 413: errorReply('The body is too large.'), 422: errorReply('The input does not fit its schema.') }),
    ...(body && !refuse && { 429: EPISODE_REPLIES[429] }),
    ...replies,
  }).map(([status, { description, body }]) => [status, { description, content: body && content(body) }])
  const params = z.object(Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()])))
  return {
    method,
    path,
    operationId: `${method}${path.replace(/\W+/g, '_').replace(/_$/, '')}`,
    tags: [tag],
    summary,
    ...(open && { security: [] }),
    request: { params, query, body: body && { required: !body.safeParse({}).success, content: content(body) } },
    responses: Object.fromEntries(responses),
  }
}

const PLAY_ONLY = 'Callers may only play on this server. Start it with THINKINGBOX_API_KEY, or with --no-auth.'

/** The library's validators are not used, since they refuse JSON that `curl -d` sends, and bound no depth. */
export function mountRoutes(app: App, routes: readonly Route[], services: Services): void {
  const { limits, log, playOnly } = services
  const pattern = (path: string) => path.replace(/\{(\w+)\}/g, ':$1')
  for (const route of routes) {
    const refuse = (error: unknown, c: RequestContext) => route.refuse?.(error, c) ?? errorResponse(error, log)
    const tooLarge = new HttpError(413, `The body is over the limit of ${limits.bodyBytes} bytes.`)
    const limit = bodyLimit({ maxSize: limits.bodyBytes, onError: (c) => refuse(tooLarge, c) })
    // It builds a web stream, which triples the cost of a request, so it is spared a body whose stated length fits.
    const limitIfNeeded: MiddlewareHandler = (c, next) =>
      Number(c.req.header('content-length')) <= limits.bodyBytes ? next() : limit(c, next).catch(cutOff)
    app.openAPIRegistry.registerPath(describe(route))
    app.on(route.method, pattern(route.path), limitIfNeeded, async (c) => {
      if (playOnly && route.trusted) return c.json({ detail: PLAY_ONLY, success: false }, 403)
      try {
        const bytes = route.body ? await c.req.arrayBuffer().catch(cutOff) : new ArrayBuffer(0)
        if (bytes.byteLength > LARGE_REQUEST) await ownTurn()
        const text = UTF8.decode(bytes)
        const sent = text.trim() ? parseJson(text, limits) : {}
        const body = route.body && validate(route.body, sent, 'body')
        const query = route.query ? validate(route.query, c.req.query(), 'query') : {}
        const reply = await whileHolding(services, text, sent, () => route.handle({ body, query, text, c }))
        return reply instanceof Response || reply === RESPONSE_ALREADY_SENT ? (reply as Response) : c.json(reply)
      } catch (error) {
        return refuse(error, c)
      }
    })
  }
  for (const path of new Set(routes.map((route) => route.path))) {
    const allow = routes.flatMap((route) => (route.path === path ? route.method.toUpperCase() : [])).join(', ')
    app.all(pattern(path), (c) => c.json({ detail: `Use ${allow} here.` }, 405, { allow }))
  }
}
