export type ModelFault =
  /** The conversation no longer fits the model's context. */
  | 'context_overflow'
  /** The key is missing or wrong. */
  | 'unauthorized'
  /** The endpoint will not take this request, and would not the next time. */
  | 'refused'
  /** No connection could be made or kept. */
  | 'unreachable'
  /** Overloaded, failing, too slow, or its reply was broken. */
  | 'unavailable'

export class ModelError extends Error {
  override readonly name = 'ModelError'

  constructor(
    readonly fault: ModelFault,
    message: string,
    /** How long the endpoint asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super(message)
  }

  get retryable(): boolean {
    return this.fault === 'unreachable' || this.fault === 'unavailable'
  }
}

// There is no common code for it. These are the words of OpenAI, vLLM, llama.cpp, SGLang, TGI, Anthropic and Gemini.
const OVERFLOW = new RegExp(
  [
    'context[ _](length|window|size)[ _](has been |is )?exceeded',
    "maximum context length|model's context length|maximum model length",
    'exceeds?[ _](the )?(available )?context',
    '(prompt|input) is too long',
    'input tokens exceed the configured limit',
    'input token count.*exceeds the maximum',
    'tokens \\+ `max_new_tokens`',
  ].join('|'),
  'i',
)

// llama.cpp fails this way when all its slots together fill the cache, which is no fault of one conversation.
const isOverflow = (status: number, said: string) => status < 500 && status !== 429 && OVERFLOW.test(said)

function retryAfterMs(headers: Pick<Headers, 'get'> | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? ''
  const waits = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    after === '' ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ]
  return waits.find(Number.isFinite)
}

export function statusError(status: number, said: string, headers?: Pick<Headers, 'get'>): ModelError {
  // What a server says about a wrong key tends to quote part of it.
  if (status === 401) return new ModelError('unauthorized', 'HTTP 401: the key is missing or wrong')
  const message = `HTTP ${status}: ${said.trim() || 'no reason given'}`
  if (isOverflow(status, said)) return new ModelError('context_overflow', message)
  const isBusy = status >= 500 || [408, 409, 429].includes(status)
  if (!isBusy || said.includes('insufficient_quota')) return new ModelError('refused', message)
  return new ModelError('unavailable', message, retryAfterMs(headers))
}

/** A reply with status 200 that holds no completion. Gateways report an upstream failure that way. */
export function brokenReply(reply: unknown): ModelError {
  const { error } = (reply ?? {}) as { error?: { code?: unknown } }
  if (!error) return new ModelError('unavailable', 'the reply holds no completion')
  const said = JSON.stringify(error)
  return statusError(typeof error.code === 'number' ? error.code : OVERFLOW.test(said) ? 400 : 502, said)
}

/** About 2,000 tokens. A model that overflows on less than this is set up wrongly. */
const LONG_TEXT = 8_000

/** Whether a model failed only because an agent's long text did not fit. The agent must not escape a verdict that way. */
export function overflowedOn(agentText: string, error: unknown): boolean {
  return error instanceof ModelError && error.fault === 'context_overflow' && agentText.length > LONG_TEXT
}
