import pLimit from 'p-limit'
import pRetry from 'p-retry'
import { Client } from 'typesense'
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici'

/** A Typesense server. `url` is read for every request, since a restarted container has a new one. */
export interface Endpoint {
  /** What errors call it. They may reach an agent, so it holds no address. */
  readonly label: string
  readonly url: string
  readonly apiKey: string
  /** It is on this machine, so `HTTP_PROXY` does not apply. */
  readonly isLocal?: boolean
}

const REQUEST_MS = 30_000
/** The client only builds requests. They are sent here, with time limits that hold for imports too. */
const NO_HOST = 'http://typesense.invalid'
const PROBE_MS = 5000
/** Typesense refuses writes once 500 are queued, so several servers can share one and stay under that. */
const MAX_IN_FLIGHT = 32
const BACKOFF = { retries: Number.POSITIVE_INFINITY, minTimeout: 25, maxTimeout: 1000, randomize: true }

export class TypesenseFailure extends Error {
  override readonly name = 'TypesenseFailure'

  /** `status` is undefined when there was no answer. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message)
  }

  /** The server, or a gateway before it, is away or busy. Any other failure is its answer to this request. */
  get retryable(): boolean {
    return this.status === undefined || [408, 429, 502, 503, 504].includes(this.status)
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof TypesenseFailure && error.status === status

/** Undefined in place of a failure with that status. */
export function unlessStatus<T>(status: number, reply: Promise<T>): Promise<T | undefined> {
  return reply.catch((error) => (hasStatus(error, status) ? undefined : Promise.reject(error)))
}

export const unlessMissing = <T>(reply: Promise<T>): Promise<T | undefined> => unlessStatus(404, reply)

interface Reply {
  readonly status: number
  readonly type: string
  readonly text: string
}

/** A reply is read whole, so this spares it the stream that `undici.request` would make. */
function exchange(dispatcher: Dispatcher, request: Dispatcher.DispatchOptions): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let [status, type] = [0, '']
    dispatcher.dispatch(request, {
      onRequestStart() {},
      onResponseStart(_, statusCode, headers) {
        ;[status, type] = [statusCode, String(headers['content-type'])]
      },
      onResponseData: (_, chunk) => void chunks.push(chunk),
      onResponseEnd: () => resolve({ status, type, text: Buffer.concat(chunks).toString() }),
      onResponseError: (_, error) => reject(error),
    })
  })
}

export interface HttpRequest {
  readonly method: string
  readonly path: string
  readonly query?: Record<string, unknown>
  readonly body?: string
}

/** Sends requests to one server. Any of them may be sent twice, so each must be safe to repeat. */
export class Connection {
  private readonly dispatcher: Dispatcher
  private readonly limit = pLimit(MAX_IN_FLIGHT)
  /** Requests share it, so that a step does not wait out the deadline once for each of its own. */
  private outage: { readonly since: number; readonly seenAt: number } | undefined
  private closed = false

  constructor(
    readonly endpoint: Endpoint,
    /** How long an outage may last before requests stop waiting for its end. */
    private readonly outageMs: number,
  ) {
    const options = { connectTimeout: PROBE_MS, proxyTunnel: false }
    this.dispatcher = endpoint.isLocal ? new Agent(options) : new EnvHttpProxyAgent(options)
  }

  /** A request through Typesense's client. It waits out an outage. */
  send<T>(work: (client: Client) => Promise<T>, timeoutMs = REQUEST_MS): Promise<T> {
    return this.retrying(() => this.withClient(work, timeoutMs), timeoutMs)
  }

  /** `send`, for the requests of every episode, and for replies that must stay text. It bypasses the client. */
  sendRaw(request: HttpRequest, timeoutMs = REQUEST_MS): Promise<string> {
    return this.retrying(async () => (await this.http(request, timeoutMs)).text, timeoutMs)
  }

  /** One short try, ahead of any requests that are waiting. */
  probe<T>(work: (client: Client) => Promise<T>): Promise<T> {
    return this.withClient(work, PROBE_MS)
  }

  /** Null if the server is ready and takes the key. */
  problem(): Promise<string | null> {
    return unlessMissing(this.probe((client) => client.collections('thinkingbox_absent').retrieve())).then(
      () => null,
      (error: Error) => error.message,
    )
  }

  async close(): Promise<void> {
    this.closed = true
    await this.dispatcher.destroy()
  }

  private retrying<T>(run: () => Promise<T>, timeoutMs: number): Promise<T> {
    let [triedAt, since] = [0, Number.POSITIVE_INFINITY]
    // Behind a server that hangs, requests would otherwise time out only 32 at a time.
    const unlessLate = () => (Date.now() - triedAt < timeoutMs ? run() : Promise.reject(this.noAnswer('TIMEOUT')))
    const attempt = () => {
      triedAt = Date.now()
      return this.limit(unlessLate)
    }
    return pRetry(attempt, {
      ...BACKOFF,
      shouldRetry: ({ error }) => {
        if (this.closed || !(error as TypesenseFailure).retryable) return false
        const isSameOutage = this.outage && triedAt - this.outage.seenAt < PROBE_MS
        this.outage = { since: (isSameOutage && this.outage?.since) || triedAt, seenAt: Date.now() }
        since = Math.min(since, this.outage.since)
        return Date.now() - since < this.outageMs
      },
    })
  }

  /** A client remembers every collection and document that it was ever asked about, so none is kept. */
  private withClient<T>(work: (client: Client) => Promise<T>, timeoutMs: number): Promise<T> {
    const client = new Client({
      nodes: [{ url: NO_HOST }],
      apiKey: 'added by http',
      numRetries: 0,
      logLevel: 'silent',
      axiosAdapter: async (config) => {
        const { method = '', url = '', params: query, data: body } = config
        const request = { method: method.toUpperCase(), path: url.slice(NO_HOST.length), query, body }
        const { status, type, text } = await this.http(request, timeoutMs)
        return { config, status, statusText: '', headers: { 'content-type': type }, data: text }
      },
    })
    return work(client)
  }

  /** Every request ends here. Any failure becomes a `TypesenseFailure`, which never holds the key. */
  private async http({ method, path, query, body }: HttpRequest, timeoutMs: number): Promise<Reply> {
    const { url, apiKey } = this.endpoint
    const { origin, pathname } = new URL(url)
    const reply = await exchange(this.dispatcher, {
      method,
      query,
      body,
      origin,
      path: pathname === '/' ? path : pathname + path,
      headers: {
        'x-typesense-api-key': apiKey,
        'content-type': path.endsWith('/import') ? 'text/plain' : 'application/json',
      },
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    }).catch(({ code }) => Promise.reject(this.noAnswer(code)))
    if (reply.status >= 300) throw this.refusal(reply)
    this.outage = undefined
    return reply
  }

  private noAnswer(code = 'no reason'): TypesenseFailure {
    const what = /TIMEOUT/.test(code) ? 'did not answer in time' : `is unreachable (${code})`
    return new TypesenseFailure(`${this.endpoint.label} ${what}`)
  }

  private refusal({ status, text }: Reply): TypesenseFailure {
    const { label, apiKey } = this.endpoint
    const reason = /"message":\s*"(.*)"/.exec(text)?.[1]?.replaceAll(apiKey, '***')
    if (status === 401) return new TypesenseFailure(`${label} refused the key`, status)
    // A node that is starting or stopping may refuse a write for want of a leader.
    if (status === 503 || reason === 'Could not find a leader.') {
      return new TypesenseFailure(`${label} is starting or overloaded`, 503)
    }
    return new TypesenseFailure(`${label} answered ${status}${reason ? `: ${reason}` : ''}`, status)
  }
}
