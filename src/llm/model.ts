import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import pRetry from 'p-retry'
import type { Dispatcher } from 'undici'
import { anthropic } from './anthropic.js'
import type { ChatModel, ChatRequest, Completion, Usage } from './chat.js'
import { chatCompletions } from './chat-completions.js'
import { ModelError, statusError } from './errors.js'
import { responses } from './responses.js'
import { type ModelSettings, withExtraBody, withoutSecrets } from './settings.js'

const FORMATS = { chat: chatCompletions, responses, anthropic }
const LONGEST_MESSAGE = 400
const LONGEST_RETRY_AFTER_MS = 120_000

function identityOf(settings: ModelSettings): Record<string, string> {
  const { model, api, maxTokens, temperature, reasoningEffort, parallelToolCalls, extraBody = {} } = settings
  return {
    model,
    api,
    max_tokens: String(maxTokens),
    ...(temperature !== undefined && { temperature: String(temperature) }),
    ...(reasoningEffort !== undefined && { reasoning_effort: reasoningEffort }),
    ...(parallelToolCalls && { parallel_tool_calls: 'true' }),
    ...(Object.keys(extraBody).length > 0 && { extra_body: withoutSecrets(JSON.stringify(extraBody), settings) }),
  }
}

function headersFor({ api, apiKey, headers = {}, url }: ModelSettings): [string, string][] {
  const sent = new Headers({ accept: 'application/json', 'content-type': 'application/json' })
  if (api === 'anthropic') sent.set('anthropic-version', '2023-06-01')
  if (apiKey) sent.set('authorization', `Bearer ${apiKey}`)
  if (apiKey && new URL(url).hostname.endsWith('.azure.com')) sent.set('api-key', apiKey)
  for (const [name, value] of Object.entries(headers)) sent.set(name, value)
  return [...sent]
}

let dispatcher: Dispatcher | undefined

async function post(body: object, settings: ModelSettings, signal: AbortSignal): Promise<unknown> {
  // undici takes a while to load, so it waits for the first call.
  const { Agent, fetch } = await import('undici')
  // By default a reply is given up after five minutes, and a model may think for longer.
  dispatcher ??= new Agent({ headersTimeout: 0, bodyTimeout: 0 })
  const request = { method: 'POST', headers: headersFor(settings), body: JSON.stringify(body), signal, dispatcher }
  // A redirect would take the key along.
  const response = await fetch(settings.url, { ...request, redirect: 'manual' })
  if (!response.ok) throw statusError(response.status, await response.text(), response.headers)
  return response.json()
}

function asModelError(thrown: unknown): ModelError {
  if (thrown instanceof ModelError) return thrown
  if (thrown instanceof SyntaxError) return new ModelError('unavailable', 'the reply is cut off, or is not JSON')
  const { cause, message } = thrown as Error & { cause?: NodeJS.ErrnoException }
  return cause
    ? new ModelError('unreachable', cause.message || String(cause.code))
    : new ModelError('unavailable', message)
}

async function tryOnce(request: ChatRequest, settings: ModelSettings): Promise<Completion> {
  const { encode, decode } = FORMATS[settings.api]
  const signal = AbortSignal.timeout(settings.timeoutMs)
  try {
    return decode(await post(withExtraBody(encode(request, settings), settings), settings, signal))
  } catch (thrown) {
    const { fault, message, retryAfterMs } = signal.aborted
      ? new ModelError('unavailable', `no reply within ${settings.timeoutMs / 1000} s`)
      : asModelError(thrown)
    const reason = withoutSecrets(message, settings).replace(/\s+/g, ' ').slice(0, LONGEST_MESSAGE)
    throw new ModelError(fault, `${settings.model} at ${new URL(settings.url).host}: ${reason}`, retryAfterMs)
  }
}

/** What the endpoint asked for, or else a wait that doubles with each failure. */
export function waitAfter(failures: number, { retryAfterMs }: ModelError): number {
  if (retryAfterMs !== undefined) return Math.min(Math.max(retryAfterMs, 0), LONGEST_RETRY_AFTER_MS)
  // The random part keeps trials that failed together from coming back together.
  return Math.min(250 * 2 ** failures, 30_000) * (1 - Math.random() / 2)
}

export function chatModel(settings: ModelSettings): ChatModel {
  return {
    identity: identityOf(settings),
    complete: (request) =>
      pRetry(() => tryOnce(request, settings), {
        retries: settings.maxRetries,
        minTimeout: 0,
        shouldRetry: ({ error, attemptNumber }) =>
          error instanceof ModelError && error.retryable && sleep(waitAfter(attemptNumber, error), true),
      }),
  }
}

/** One question with no tools and no memory, as a simulated user or a judge is asked. */
export async function askOnce(model: ChatModel, system: string, text: string): Promise<{ text: string; usage: Usage }> {
  const reply = await model.complete({
    messages: [
      { role: 'system', text: system },
      { role: 'user', text },
    ],
  })
  // Read as an empty answer, this would fail the agent for a limit that is set too low.
  if (reply.cutOff && reply.text.trim() === '') {
    throw new ModelError('refused', `${model.identity.model} used up its output tokens before it answered`)
  }
  return reply
}

export function promptHash(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex')
}
