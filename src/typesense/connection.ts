import pLimit from 'p-limit'
import pRetry from 'p-retry'
import { Client, type ConfigurationOptions, Errors } from 'typesense'
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from 'undici'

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
    return this.status === undefined || [502, 503, 504].includes(this.status)
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof TypesenseFailure && error.status === status

/** Undefined in place of a failure with that status. */
export function unlessStatus<T>(status: number, reply: Promise<T>): Promise<T | undefined> {
  return reply.catch((error) => (hasStatus(error, status) ? undefined : Promise.reject(error)))
}

export const unlessMissing = <T>(reply: Promise<T>): Promise<T | undefined> => unlessStatus(404, reply)

/** The client's own transport costs several times the CPU, and never times an import out. */
function adapterFor(
  dispatcher: Dispatcher,
  signal: AbortSignal,
  asText: boolean,
): ConfigurationOptions['axiosAdapter'] {
  return async (config) => {
    const { statusCode, headers, body } = await request(config.url ?? '', {
      dispatcher,
      signal,
      method: config.method?.toUpperCase(),
      query: config.params,
      headers: config.headers.toJSON(true) as Record<string, string>,
      body: config.data,
    })
    const contentType = { 'content-type': asText && statusCode < 300 ? 'text/plain' : String(headers['content-type']) }
    return { config, status: statusCode, statusText: '', headers: contentType, data: await body.text() }
  }
}

type Request<T> = (client: Client) => Promise<T>

interface SendOptions {
  readonly timeoutMs?: number
  /** The reply is left as its text, for numbers that `JSON.parse` would round. */
  readonly asText?: boolean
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
    this.dispatcher = endpoint.isLocal ? new Agent() : new EnvHttpProxyAgent({ proxyTunnel: false })
  }

  /** Waits out an outage. */
  send<T>(work: Request<T>, options: SendOptions = {}): Promise<T> {
    let [triedAt, since] = [0, Number.POSITIVE_INFINITY]
    const attempt = () => {
      triedAt = Date.now()
      return this.attempt(work, options, this.limit)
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

  /** One short try, ahead of any requests that are waiting. */
  probe<T>(work: Request<T>): Promise<T> {
    return this.attempt(work, { timeoutMs: PROBE_MS }, (run) => run())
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

  private async attempt<T>(work: Request<T>, options: SendOptions, queue: (run: () => Promise<T>) => Promise<T>) {
    const { timeoutMs = REQUEST_MS, asText = false } = options
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(), timeoutMs)
    try {
      const result = await queue(() => work(this.newClient(deadline.signal, asText)))
      this.outage = undefined
      return result
    } catch (error) {
      if (deadline.signal.aborted) throw new TypesenseFailure(`${this.endpoint.label} did not answer in time`)
      throw this.describe(error)
    } finally {
      clearTimeout(timer)
    }
  }

  /** A client remembers every collection and document that it was ever asked about, so none is kept. */
  private newClient(signal: AbortSignal, asText: boolean): Client {
    const { url, apiKey } = this.endpoint
    const axiosAdapter = adapterFor(this.dispatcher, signal, asText)
    return new Client({ nodes: [{ url }], apiKey, numRetries: 0, logLevel: 'silent', axiosAdapter })
  }

  /** The client's errors carry the whole request, key included, so none is passed on, even as a cause. */
  private describe(error: unknown): TypesenseFailure {
    const { label, apiKey } = this.endpoint
    if (!(error instanceof Errors.TypesenseError)) {
      const { code } = error as { code?: string }
      return new TypesenseFailure(`${label} is unreachable${code ? ` (${code})` : ''}`)
    }
    const status = error.httpStatus ?? 400
    const reason = error.message.split('Server said: ')[1]?.replaceAll(apiKey, '***')
    if (status === 401) return new TypesenseFailure(`${label} refused the key`, status)
    // A node that is starting or stopping may refuse a write for want of a leader.
    if (status === 503 || reason === 'Could not find a leader.') {
      return new TypesenseFailure(`${label} is starting or overloaded`, 503)
    }
    return new TypesenseFailure(`${label} answered ${status}${reason ? `: ${reason}` : ''}`, status)
  }
}
