import type { Fields } from './chat.js'

export type ModelFault =
  /** The conversation no longer fits the model's context. */
  | 'context_overflow'
  /** The key is missing or wrong. */
  | 'unauthorized'
  /** The endpoint will not take this request, and would not the next time. */
  | 'refused'
  /** No connection could be made or kept. */
  | 'unreachable'
  /** The model wrote a tool call that the endpoint could not parse. */
  | 'bad_call'
  /** The endpoint has more calls than it can serve. */
  | 'overloaded'
  /** Failing, too slow, or its reply was broken. */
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

  /** An overload is not among these: its queue has waited it out for as long as that made sense. */
  get retryable(): boolean {
    return this.fault === 'unreachable' || this.fault === 'unavailable'
  }
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i')

// Servers share no error codes, so these go by the gist of a message.

const OVERFLOW = anyOf(
  /context[ _-]?(length|window|size|limit|overflow)|(out of|exceeds?( the)?( available)?)[ _]context/,
  /(maximum|max)[ _](allowed |supported )?(model|prompt|input|sequence|seq)[ _](len|tokens)|\bn_ctx\b/,
  /(prompt|input|messages?|conversation|sequence)\b.{0,60}\b(too (long|large)|longer than|exceeds (the )?max)/,
  /(prompt|input|messages?|conversation|total)[ _](length|size|tokens?).{0,60}(exceed|more than|greater than|over the)/,
  /too many (input |prompt )?tokens|exceed.{0,40}token limit|token limit.{0,20}exceed|reduce the length/,
  /tokens \+ `max_new_tokens`|range of input length/,
)

/** Two counts of tokens, in whatever words, are what was sent and what fits, unless they are about the reply. */
function comparesTokens(said: string): boolean {
  const isAboutReply = /max\w*tokens|(completion|output)[ _]tokens/i.test(said)
  const countsTwice = /\b\d{1,4},?\d{3}\b[^"]{0,120}\b\d{1,4},?\d{3}\b/.test(said)
  return countsTwice && /\btokens\b/i.test(said) && !isAboutReply
}

/** What is worded like an overflow, and is no fault of one conversation. */
const NOT_OVERFLOW = anyOf(
  // Limits on all calls together. The last is llama.cpp's full cache.
  /per (second|minute|hour|day|week|month)|(hour|dai|week|month)ly|\b[TR]P[MD]\b|rate.?limit|quota/,
  /\b(credits?|balance|budget)\b|kv cache|size has been exceeded/,
  /\b(took|taking|takes) (too )?long|timed out|out of memory|failed to allocate/,
  /\b(id|description)\W{1,4}string too long/,
)

/** These statuses are about an account or a server's load, whatever the words that come with them. */
const NOT_THE_MODELS_DOING = [402, 403, 408, 429, 503, 504, 529]

const BAD_CALL = anyOf(
  /tool_use_failed|failed_generation|output_parse_failed|failed to call a function|failed to parse input at pos/,
  /(pars(e|ing)|decod(e|ing)|generat(e|ing)|malformed)[ _](the |a )?(model's )?(tool|function)[ _]?(call|use)/,
  /(tool|function)[ _]?calls?[ _](arguments )?(pars(e|er|ing)[ _](failed|error)|validation failed|could not be parsed)/,
  /(tool|function)[ _]?call (generated|produced|written) by the model|model's (tool|function)[ _]?call/,
  /model (tried|attempted) to call|element <(function|parameter)> closed by/,
  /model (produced|generated|returned|emitted|wrote) (an? )?(invalid|malformed|unpars|output that does not)/,
)

function retryAfterMs(headers: Fields): number | undefined {
  const after = String(headers['retry-after'] ?? '')
  const waits = [
    Number.parseFloat(String(headers['retry-after-ms'])),
    after === '' ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ]
  return waits.find(Number.isFinite)
}

export function statusError(status: number, said: string, headers: Fields = {}): ModelError {
  // What a server says about a wrong key tends to quote part of it.
  if (status === 401) return new ModelError('unauthorized', 'HTTP 401: the key is missing or wrong')
  const message = `HTTP ${status}: ${said.trim() || 'no reason given'}`
  if (!NOT_THE_MODELS_DOING.includes(status)) {
    if (BAD_CALL.test(said)) return new ModelError('bad_call', message)
    const soundsFull = OVERFLOW.test(said) || (status < 500 && comparesTokens(said))
    if (soundsFull && !NOT_OVERFLOW.test(said)) return new ModelError('context_overflow', message)
  }
  const isBusy = status >= 500 || [408, 409, 429].includes(status)
  if (!isBusy || /insufficient_quota|request too large/i.test(said)) return new ModelError('refused', message)
  return new ModelError([429, 503, 529].includes(status) ? 'overloaded' : 'unavailable', message, retryAfterMs(headers))
}

/** A reply with status 200 that holds no completion. Gateways report an upstream failure that way. */
export function brokenReply(reply: unknown): ModelError {
  const { error } = (reply ?? {}) as { error?: { code?: unknown } }
  if (!error) return new ModelError('unavailable', 'the reply holds no completion')
  const said = JSON.stringify(error)
  return statusError(typeof error.code === 'number' ? error.code : 502, said)
}

const LONGEST_RETRY_AFTER_MS = 120_000

/** What the endpoint asked for, or else a wait that doubles with each failure. */
export function waitAfter(failures: number, { retryAfterMs }: ModelError): number {
  if (retryAfterMs !== undefined) return Math.min(Math.max(retryAfterMs, 0), LONGEST_RETRY_AFTER_MS)
  // The random part keeps trials that failed together from coming back together.
  return Math.min(250 * 2 ** failures, 30_000) * (1 - Math.random() / 2)
}

/** About 2,000 tokens. A model that overflows on less than this is set up wrongly. */
const LONG_TEXT = 8_000

/** Whether a model failed only because an agent's long text did not fit. The agent must not escape a verdict that way. */
export function overflowedOn(agentText: string, error: unknown): boolean {
  return error instanceof ModelError && error.fault === 'context_overflow' && agentText.length > LONG_TEXT
}
