import { z } from 'zod'
import { jsonObject } from '../../episode/index.js'
import { dumps } from '../../world/index.js'
import { explain } from '../core/errors.js'
import { type Input, jsonText, type Route, route } from '../core/route.js'
import type { Services } from '../core/services.js'
import { createSchema, type SessionProxy, sessionId } from './sessions.js'

const envelopeSchema = z
  .object({
    success: z.boolean(),
    content: z.union([
      z.object({ type: z.literal('string'), value: z.string() }),
      z.object({ type: z.literal('object'), value: jsonObject }),
    ]),
  })
  .meta({ id: 'ProxyReply' })

const REPLIES = {
  200: { description: "Done. A tool's own error is a success too.", body: envelopeSchema },
  400: { description: 'Bad input, or an unknown session or tool.', body: envelopeSchema },
  413: { description: 'The body is too large.', body: envelopeSchema },
  503: { description: 'The server is full, or its store is not answering. Clients try again.', body: envelopeSchema },
}

/** `value` is JSON text: a string or an object. */
function envelope(value: string, status = 200): Response {
  const type = value.startsWith('"') ? 'string' : 'object'
  return jsonText(`{"success":${status === 200},"content":{"type":"${type}","value":${value}}}`, status)
}

const OK = '"Ok"'
const named = z.object({ session_id: sessionId })

/** ThinkingBox's Session Proxy API, so that `tb infer` and trainers built on it need only another URL. */
export function proxyRoutes({ log }: Services, sessions: SessionProxy): Route[] {
  const refuse = (error: unknown) => {
    const { status, message } = explain(error, log)
    return envelope(dumps(message), status === 429 ? 503 : status === 413 || status >= 500 ? status : 400)
  }
  const post = <Body extends z.ZodType>(
    path: string,
    summary: string,
    body: Body,
    answer: (input: Input<z.output<Body>, unknown>) => string | Promise<string>,
  ) =>
    route({
      method: 'post',
      path,
      tag: 'Session Proxy',
      summary,
      body,
      trusted: true,
      replies: REPLIES,
      refuse,
      handle: async (input) => envelope(await answer(input)),
    })

  return [
    post('/session_create', 'Start a session', createSchema, async ({ body, text }) => {
      await sessions.create(body, text)
      return dumps(Object.fromEntries(Object.keys(body.server_config).map((name) => [name, {}])))
    }),
    post('/list_tools', "A session's tools, by name", named, ({ body }) => sessions.toolsText(body.session_id)),
    post(
      '/call_tool',
      'Call a tool',
      named.extend({ tool_name: z.string(), arguments: jsonObject }),
      async ({ body }) => dumps(await sessions.call(body.session_id, body.tool_name, body.arguments)),
    ),
    post(
      '/get_effects',
      'The initial, resulting and golden records, with hashes, diff and rubrics',
      named,
      ({ body }) => sessions.effectsText(body.session_id),
    ),
    post(
      '/session_info',
      "Read or add to a session's notes",
      named.extend({ update: jsonObject.optional() }),
      ({ body }) => sessions.infoText(body.session_id, body.update),
    ),
    post('/session_destroy', 'End a session', named, ({ body }) => sessions.destroy(body.session_id).then(() => OK)),
    post('/session_destroy_all', 'End every session', z.object({}), () => sessions.destroyIdle(0).then(() => OK)),
    post('/garbage_collect', 'End idle sessions', z.object({ inactivity_minutes: z.number() }), async ({ body }) => {
      const ids = await sessions.destroyIdle(body.inactivity_minutes * 60_000)
      return dumps({ count: ids.length, session_ids: ids })
    }),
  ]
}
