import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import pRetry from 'p-retry'
import type { ChatModel, ChatRequest, Completion } from './chat.js'
import { ModelError, waitAfter } from './errors.js'
import { queueFor } from './queue.js'
import { bodyOf, connect } from './request.js'
import { type ModelSettings, withoutSecrets } from './settings.js'
import { workaroundFor } from './workarounds.js'

const LONGEST_MESSAGE = 400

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

/** Names the endpoint, and hides the keys that it may have quoted. */
function forUsers({ fault, message, retryAfterMs }: ModelError, settings: ModelSettings): ModelError {
  const reason = withoutSecrets(message, settings).replace(/\s+/g, ' ').slice(0, LONGEST_MESSAGE)
  const needsResponses =
    settings.api === 'chat' && fault === 'refused' && /\bresponses\b|reasoning.effort/i.test(message)
  const advice = needsResponses ? ' If it has the Responses API, try --api responses (or --user-api, --judge-api).' : ''
  return new ModelError(fault, `${settings.model} at ${new URL(settings.url).host}: ${reason}${advice}`, retryAfterMs)
}

/** A model that queues, retries, and learns from refusals how its endpoint wants a request written. */
export function chatModel(given: ModelSettings): ChatModel {
  const [send, queue] = [connect(), queueFor(given.url)]
  let learned = given

  async function sendSomeWay(request: ChatRequest): Promise<Completion> {
    const tried: ModelSettings[] = []
    let [settings, holdsForAll] = [learned, true]
    for (;;) {
      try {
        const completion = await send(request, settings)
        if (tried.length > 0) learned = holdsForAll ? settings : { ...settings, maxTokens: learned.maxTokens }
        return completion
      } catch (error) {
        tried.push(settings)
        const next = error instanceof ModelError && workaroundFor(error, settings, tried, (way) => bodyOf(request, way))
        if (!next) throw error
        // A cap that was lowered to fit one long conversation is not kept for others.
        holdsForAll &&= error.fault !== 'context_overflow'
        settings = next
      }
    }
  }

  const withRetries = <T>(attempt: () => Promise<T>) =>
    pRetry(() => queue.run(attempt, given.maxRetries), {
      retries: given.maxRetries,
      minTimeout: 0,
      shouldRetry: ({ error, attemptNumber }) =>
        error instanceof ModelError && error.retryable && sleep(waitAfter(attemptNumber, error), true),
    }).catch((error) => Promise.reject(error instanceof ModelError ? forUsers(error, given) : error))

  return {
    identity: identityOf(given),
    withDefaultCap: (maxTokens) => chatModel(given.maxTokensIsDefault ? { ...given, maxTokens } : given),
    complete: (request) => withRetries(() => sendSomeWay(request)),
    ask: (system, question, read) =>
      withRetries(async () => {
        const messages = [
          { role: 'system', text: system },
          { role: 'user', text: question },
        ] as const
        const { text, cutOff, usage, message } = await sendSomeWay({ messages })
        try {
          // Text that is cut off may be reasoning whose opening tag the chat template wrote.
          if (cutOff) throw new Error('it used up its output tokens before it had answered')
          if (message.refusal) throw new Error(`it refused to answer: ${message.refusal}`)
          return { ...read(text), usage }
        } catch (error) {
          throw new ModelError('unavailable', (error as Error).message)
        }
      }),
  }
}

export function promptHash(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex')
}
