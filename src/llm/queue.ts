import { ModelError, waitAfter } from './errors.js'

const FIRST_LIMIT = 256
/** After a Retry-After, the limit rests for this many times as long, so that probing costs little. */
const REST_FACTOR = 10

/**
 * The calls to one endpoint, served in order. Their number in flight is limited: an overload lowers the limit to what
 * the endpoint is serving, and answers raise it again.
 */
export class EndpointQueue {
  private limit = FIRST_LIMIT
  private inFlight = 0
  private tickets = 0
  private readonly waiting: { readonly ticket: number; readonly start: () => void }[] = []
  private pausedUntil = 0
  private restUntil = 0
  private timer?: NodeJS.Timeout
  /** Overloads that came while nothing else was being served, and their count at the last answer. */
  private stalls = 0
  private stallsAtAnswer = 0

  /** Waits for as long as the endpoint answers others, and gives up after `patience` stalls in a row. */
  async run<T>(call: () => Promise<T>, patience: number): Promise<T> {
    const stallsAtStart = this.stalls
    let ticket = this.tickets++
    let turn = this.turnOf(ticket)
    for (this.dispatch(); ; ) {
      await turn
      try {
        const result = await call()
        this.answered()
        return result
      } catch (error) {
        if (!(error instanceof ModelError && error.fault === 'overloaded')) throw error
        const isStall = this.inFlight === 1
        if (this.stalls - Math.max(stallsAtStart, this.stallsAtAnswer) + Number(isStall) > patience) throw error
        this.overloaded(error, isStall)
        // The endpoint may be refusing this call alone, which must not hold up the rest.
        if (this.stalls - this.stallsAtAnswer > 1) ticket = this.tickets++
        turn = this.turnOf(ticket)
      } finally {
        this.inFlight--
        this.dispatch()
      }
    }
  }

  private turnOf(ticket: number): Promise<void> {
    const place = this.waiting.findLastIndex((other) => other.ticket < ticket) + 1
    return new Promise((start) => this.waiting.splice(place, 0, { ticket, start }))
  }

  private answered(): void {
    this.stallsAtAnswer = this.stalls
    // A round of answers adds a tenth, or one call.
    const mayGrow = this.waiting.length > 0 && performance.now() >= this.restUntil
    if (mayGrow) this.limit += Math.max(0.1, 1 / this.limit)
  }

  private overloaded(error: ModelError, isStall: boolean): void {
    this.limit = Math.max(1, Math.min(this.limit, this.inFlight - 1))
    if (isStall) this.stalls++
    else if (error.retryAfterMs === undefined) return
    const [now, wait] = [performance.now(), waitAfter(this.stalls - this.stallsAtAnswer, error)]
    this.pausedUntil = Math.max(this.pausedUntil, now + wait)
    if (!isStall) this.restUntil = now + wait * REST_FACTOR
  }

  private dispatch(): void {
    clearTimeout(this.timer)
    const pause = this.pausedUntil - performance.now()
    if (pause > 0 && this.waiting.length > 0) this.timer = setTimeout(() => this.dispatch(), pause)
    while (pause <= 0 && this.waiting.length > 0 && this.inFlight + 1 <= this.limit) {
      this.inFlight++
      this.waiting.shift()?.start()
    }
  }
}

const queues = new Map<string, EndpointQueue>()

/** Roles that are served at the same URL share its queue, since they compete for one server. */
export function queueFor(url: string): EndpointQueue {
  const queue = queues.get(url) ?? new EndpointQueue()
  queues.set(url, queue)
  return queue
}
