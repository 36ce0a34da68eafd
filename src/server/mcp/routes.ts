import { z } from 'zod'
import {
  chooseTask,
  type Episode,
  jsonObject,
  ResetFailure,
  type ResetOptions,
  resetSchema,
} from '../../episode/index.js'
import { isJsonObject } from '../../world/index.js'
import { explain, HttpError, NO_SUCH_EPISODE } from '../core/errors.js'
import { UnreadableJson, validate } from '../core/json.js'
import { type Reply, type RequestContext, type Route, route } from '../core/route.js'
import type { Services } from '../core/services.js'
import { resetErrorOf } from '../core/session.js'
import { episodeOfToken, type Scope, tokenOf } from '../core/token.js'
import { conversationTools, unstartedTools } from './conversation.js'
import { type OpenEnvRpc, RPC, rpcFailure } from './openenv-rpc.js'
import { episodeTools, type ToolSource } from './tools.js'

const SESSION_HEADER = 'mcp-session-id'
const PROXY_HEADER = 'x-tb-session-id'

const NO_SESSION =
  'Name the episode. Send initialize and then its Mcp-Session-Id, or add episode_id=NAME to the URL, as MCP 2026-07-28 must.'

const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number)
const taskQuery = z.looseObject({
  task: z.string().max(1024).optional().describe('The task to play. Or give split, with index or seed.'),
  split: z.string().max(255).optional(),
  level: wholeNumber.optional(),
  index: wholeNumber.optional(),
  seed: wholeNumber.optional(),
  skip_rubrics: z.stringbool().optional(),
  episode_id: z.string().min(1).max(255).optional().describe('Your own name for the episode, in place of a session.'),
})

const rpcMessage = z.unknown().describe('A JSON-RPC message.')
const rpcReply = (description: string): Reply => ({ description, body: z.union([jsonObject, z.array(jsonObject)]) })
const REPLIES = {
  200: rpcReply('A JSON-RPC result or error.'),
  202: { description: 'A notification was accepted.' },
  400: rpcReply('The message is malformed, or names no task or session that can be used.'),
  404: rpcReply('The episode has expired.'),
  406: rpcReply('Accept must allow application/json.'),
  413: rpcReply('The body is too large.'),
  415: rpcReply('The body must be application/json.'),
  429: rpcReply('The server holds as many live episodes as it allows.'),
  503: rpcReply('The store is not answering.'),
}

const asRefusal = (error: unknown) => (error instanceof ResetFailure ? resetErrorOf(error) : error)

/** Standard MCP and OpenEnv's dialect share a path. Whatever does not show itself to be the standard is the dialect. */
function speaksStandard({ req }: RequestContext, message?: unknown): boolean {
  const { method, params } = isJsonObject(message) ? message : {}
  if ((typeof method === 'string' && method.startsWith('openenv/')) || (isJsonObject(params) && params.session_id))
    return false
  if (req.query('episode_id')) return true
  const hasHeader = [SESSION_HEADER, PROXY_HEADER, 'mcp-protocol-version'].some((name) => req.header(name))
  return method === 'initialize' || hasHeader || Boolean(req.header('accept')?.includes('text/event-stream'))
}

/** `proxyTools` finds the tools of a Session Proxy session. */
export function mcpRoutes(
  services: Services,
  rpc: OpenEnvRpc,
  proxyTools: (id: string) => Promise<ToolSource | undefined>,
): Route[] {
  const { episodes, log } = services

  // The SDK takes a while to load, and many servers never need it.
  const serve = async ({ req }: RequestContext, message: unknown, source: ToolSource) =>
    (await import('./standard.js')).serveMcp(req.raw, message, source, log)

  const episodeOf = async (token: string | undefined, scope: Scope): Promise<Episode> => {
    if (token === undefined) throw new HttpError(400, NO_SESSION)
    const episode = await episodeOfToken(episodes, token, scope)
    if (!episode) throw new HttpError(404, NO_SUCH_EPISODE)
    return episode
  }

  const namedConversation = async (id: string, options: ResetOptions): Promise<ToolSource> => {
    const episode = await episodes.get(id)
    const task = chooseTask(episodes.catalog, options)
    if (!episode)
      return unstartedTools(task, () =>
        episodes.start(task, options).catch((error) => Promise.reject(asRefusal(error))),
      )
    if (episode.task.uid !== task.uid) throw new HttpError(400, 'That episode_id is playing another task.')
    return conversationTools(episode)
  }

  const startSession = async (c: RequestContext, message: unknown, options: ResetOptions) => {
    const episode = await episodes.open(options)
    const response = await serve(c, message, conversationTools(episode))
    if (response.status === 200) response.headers.set(SESSION_HEADER, await tokenOf(episodes, episode, 'conversation'))
    else await episodes.release(episode)
    return response
  }

  const refuse = (error: unknown, c: RequestContext): Response => {
    const { status, message } = explain(asRefusal(error), log)
    const isUnreadable = error instanceof UnreadableJson
    const inDialect = isUnreadable && c.req.path === '/mcp' && !speaksStandard(c)
    const failure = rpcFailure(isUnreadable ? RPC.unparsable : RPC.badRequest, message)
    return Response.json(failure, { status: inDialect ? 200 : status === 422 ? 400 : status })
  }

  return [
    route({
      method: 'post',
      path: '/mcp',
      tag: 'MCP',
      summary: "Standard MCP for a whole episode or a Session Proxy session, and OpenEnv's dialect",
      body: rpcMessage,
      query: taskQuery,
      replies: REPLIES,
      refuse,
      async handle({ c, body, query: { task, ...choice } }) {
        if (!speaksStandard(c, body)) return rpc.answer(body)
        const proxyId = c.req.header(PROXY_HEADER)
        if (proxyId !== undefined) {
          const source = await proxyTools(proxyId)
          if (!source) throw new HttpError(404, 'There is no such Session Proxy session.')
          return serve(c, body, source)
        }
        const options = validate(resetSchema, { test_uid: task, ...choice, transcript: 'final' }, 'query')
        if (options.episode_id) return serve(c, body, await namedConversation(options.episode_id, options))
        if (isJsonObject(body) && body.method === 'initialize') return startSession(c, body, options)
        return serve(c, body, conversationTools(await episodeOf(c.req.header(SESSION_HEADER), 'conversation')))
      },
    }),
    route({
      method: 'delete',
      path: '/mcp',
      tag: 'MCP',
      summary: 'Leave the episode that Mcp-Session-Id names',
      replies: { 204: { description: 'It is freed.' }, 400: REPLIES[400], 404: REPLIES[404], 503: REPLIES[503] },
      refuse,
      async handle({ c }) {
        await episodes.release(await episodeOf(c.req.header(SESSION_HEADER), 'conversation'))
        return c.body(null, 204)
      },
    }),
    route({
      method: 'post',
      path: '/mcp/{token}',
      tag: 'MCP',
      summary: "Standard MCP for one episode's tools: the mcp_url of its reset",
      open: true,
      body: rpcMessage,
      replies: REPLIES,
      refuse,
      handle: async ({ c, body }) => serve(c, body, episodeTools(await episodeOf(c.req.param('token'), 'tools'))),
    }),
  ]
}
