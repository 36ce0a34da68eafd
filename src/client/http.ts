import pRetry from 'p-retry'
import type { StepResult } from '../episode/index.js'
import { dumps } from '../world/json.js'

export interface ClientOptions {
  /** `http://127.0.0.1:8000` unless given. It may end with a path, such as `/key/KEY`. */
  readonly baseUrl?: string | URL
  readonly apiKey?: string
  /** How many times a request is sent again when it is lost or the server is busy. 3 unless given. */
  readonly retries?: number
  readonly fetch?: typeof fetch
}

export interface RequestOptions {
  readonly retries?: number
  readonly signal?: AbortSignal
  /** Lets the request outlive the page that sent it. */
  readonly keepalive?: boolean
}

export class ThinkingBoxError extends Error {
  /** The HTTP status, if the server refused the request. */
  readonly status?: number
  /** The server's reply, if it answered with an observation. */
  readonly result?: StepResult

  constructor(message: string, details: { status?: number; result?: StepResult; cause?: unknown } = {}) {
    super(message, details)
    this.status = details.status
    this.result = details.result
  }
}

/** The caller's mistake, such as an unknown task or a wrong key. Trying again will not help. */
export class RequestError extends ThinkingBoxError {
  override readonly name = 'RequestError'
}

/** The connection, the store, the user or the judge failed. The episode has no reward, which is not a reward of 0. */
export class ThinkingBoxSystemError extends ThinkingBoxError {
  override readonly name = 'ThinkingBoxSystemError'
}

const BUSY_STATUSES = [429, 502, 503, 504]

function complaintOf(detail: string | readonly { loc: readonly unknown[]; msg: string }[]): string {
  return Array.isArray(detail) ? detail.map(({ loc, msg }) => `${loc.join('.')}: ${msg}`).join('; ') : String(detail)
}

/** JSON over HTTP, with nothing that a browser lacks. */
export class Http {
  private readonly base: URL
  private readonly headers: Record<string, string>

  constructor(private readonly options: ClientOptions) {
    const { baseUrl = 'http://127.0.0.1:8000' } = options
    if (!/^https?:\/\//i.test(String(baseUrl)) || !URL.canParse(String(baseUrl))) {
      throw new RequestError("The server's address must be a URL that starts with http:// or https://.")
    }
    this.base = new URL(baseUrl)
    // fetch refuses `http://user:KEY@host`.
    const key = options.apiKey?.trim() || decodeURIComponent(this.base.password || this.base.username)
    this.headers = key ? { authorization: `Bearer ${key}` } : {}
  }

  send<Reply>(method: string, path: string, body?: object, { retries, ...init }: RequestOptions = {}): Promise<Reply> {
    const url = this.base.origin + this.base.pathname.replace(/\/+$/, '') + path
    const headers = { ...this.headers, ...(body && { 'content-type': 'application/json' }) }
    // JSON.stringify would drop the sign of -0, which a record keeps.
    const request = { ...init, method, headers, body: body && dumps(body) }
    return pRetry(() => this.attempt<Reply>(url, request), {
      retries: retries ?? this.options.retries ?? 3,
      minTimeout: 250,
      factor: 4,
      signal: init.signal,
      shouldRetry: ({ error }) =>
        error instanceof ThinkingBoxSystemError && (error.status === undefined || BUSY_STATUSES.includes(error.status)),
    })
  }

  private async attempt<Reply>(url: string, request: RequestInit): Promise<Reply> {
    // Only the host is named, since the rest of the address may hold the key.
    const server = `The server at ${this.base.host}`
    const send = this.options.fetch ?? fetch
    const [{ ok, status, headers }, text] = await send(url, request)
      .then(async (response) => [response, await response.text()] as const)
      .catch((cause) => {
        request.signal?.throwIfAborted()
        throw new ThinkingBoxSystemError(`${server} cannot be reached (${cause.cause?.code ?? cause.message}).`, {
          cause,
        })
      })
    const reply = headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined
    if (ok && (reply !== undefined || status === 204)) return reply
    const message = reply?.detail ? complaintOf(reply.detail) : `${server} answered ${status}, not as thinkingbox does.`
    throw new (status === 429 || status >= 500 ? ThinkingBoxSystemError : RequestError)(message, { status })
  }
}
