import type { Dispatcher } from 'undici'
import { PACKAGE_NAME } from '../package-info.js'
import { anthropic } from './anthropic.js'
import {
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  type Completion,
  type Fields,
  type RawReply,
  usageOf,
} from './chat.js'
import { chatCompletions } from './chat-completions.js'
import { ModelError, statusError } from './errors.js'
import { decodeMessage, safeName, stopOf } from './message.js'
import { responses } from './responses.js'
import { type ModelSettings, withExtraBody } from './settings.js'

// One try at a completion: from a request to the wire, and from the wire to a decoded message or a `ModelError`.

const FORMATS = { chat: chatCompletions, responses, anthropic }

function withSafeNames({ messages, tools }: ChatRequest): ChatRequest {
  const renamed = (fields: Fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [safeName(name), value]))
  const inTool = (tool: ChatTool): ChatTool => {
    const { properties, required } = tool.input_schema as { properties?: Fields; required?: string[] }
    const names = {
      ...(properties && { properties: renamed(properties) }),
      ...(required && { required: required.map(safeName) }),
    }
    return { ...tool, input_schema: { ...tool.input_schema, ...names } }
  }
  const inMessage = (message: ChatMessage): ChatMessage =>
    message.role === 'assistant'
      ? { ...message, calls: message.calls.map((call) => ({ ...call, arguments: renamed(call.arguments) })) }
      : message
  return { messages: messages.map(inMessage), tools: tools?.map(inTool) }
}

export function bodyOf(request: ChatRequest, settings: ModelSettings): Fields {
  const { api, safeNames = api === 'anthropic' } = settings
  return withExtraBody(FORMATS[api].encode(safeNames ? withSafeNames(request) : request, settings), settings)
}

function headersFor({ api, apiKey, headers = {}, url }: ModelSettings): Record<string, string> {
  const sent = new Headers({
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': PACKAGE_NAME,
  })
  if (api === 'anthropic') sent.set('anthropic-version', '2023-06-01')
  if (apiKey) sent.set('authorization', `Bearer ${apiKey}`)
  if (apiKey && api === 'anthropic') sent.set('x-api-key', apiKey)
  if (apiKey && new URL(url).hostname.endsWith('.azure.com')) sent.set('api-key', apiKey)
  for (const [name, value] of Object.entries(headers)) sent.set(name, value)
  return Object.fromEntries(sent)
}

function asModelError(thrown: unknown): ModelError {
  if (thrown instanceof ModelError) return thrown
  if (thrown instanceof SyntaxError) return new ModelError('unavailable', 'the reply is cut off, or is not JSON')
  const { code, message } = thrown as NodeJS.ErrnoException
  return new ModelError(code ? 'unreachable' : 'unavailable', message || String(code))
}

/** An endpoint that cannot parse the model's call answers with an error. That is the model's failure, and a turn. */
const BAD_CALL: RawReply = {
  message: {},
  finishReason: 'malformed_function_call',
  usage: usageOf({ input: 0, cached: 0, output: 0, reasoning: 0 }),
}

function completionOf(reply: RawReply, { tools = [] }: ChatRequest): Completion {
  const stop = stopOf(reply.finishReason)
  if (stop === 'overflow' || stop === 'failed') {
    throw new ModelError(
      stop === 'failed' ? 'unavailable' : 'context_overflow',
      `the reply ended with ${reply.finishReason}`,
    )
  }
  return { role: 'assistant', ...reply, ...decodeMessage(reply.message, stop, tools) }
}

export function connect(): (request: ChatRequest, settings: ModelSettings) => Promise<Completion> {
  let dispatcher: Dispatcher | undefined
  return async (request, settings) => {
    // undici takes a while to load, so it waits for the first call.
    const { EnvHttpProxyAgent, request: post } = await import('undici')
    const signal = AbortSignal.timeout(settings.timeoutMs)
    try {
      dispatcher ??= new EnvHttpProxyAgent({ proxyTunnel: false })
      // This follows no redirect, which would take the key along.
      const { statusCode, headers, body } = await post(settings.url, {
        method: 'POST',
        headers: headersFor(settings),
        body: JSON.stringify(bodyOf(request, settings)),
        // By default a reply is given up after five minutes, and a model may think for longer.
        headersTimeout: 0,
        bodyTimeout: 0,
        signal,
        dispatcher,
      })
      if (statusCode >= 300) throw statusError(statusCode, await body.text(), headers)
      return completionOf(FORMATS[settings.api].decode(await body.json(), request), request)
    } catch (thrown) {
      if (signal.aborted) throw new ModelError('unavailable', `no reply within ${settings.timeoutMs / 1000} s`)
      const error = asModelError(thrown)
      if (error.fault === 'bad_call') return completionOf(BAD_CALL, request)
      throw error
    }
  }
}
