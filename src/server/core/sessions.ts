import {
  type Action,
  CapacityReached,
  type Episode,
  EpisodeGone,
  type EpisodeState,
  IDLE_STATE,
  observeFailedReset,
  observeLostEpisode,
  observeNoEpisode,
  observeOpening,
  ResetFailure,
  type ResetOptions,
  resetSchema,
  type Settings,
  type StepResult,
  stateOf,
} from '../../episode/index.js'
import type { JsonObject } from '../../world/index.js'
import { HttpError } from './errors.js'
import type { Services } from './services.js'
import { mcpUrlOf } from './token.js'

/** Turns a system error into a protocol error, for trainers that would read a null reward as 0. */
export function raiseIfAsked(result: StepResult, { on_system_error }: Pick<Settings, 'on_system_error'>): StepResult {
  const { system_error, error = 'System error' } = result.observation
  if (system_error && on_system_error === 'raise') throw new HttpError(503, error)
  return result
}

export function resetErrorOf({ stage, message }: ResetFailure): HttpError {
  return new HttpError(stage === 'input' || stage === 'configuration' ? 400 : 503, message)
}

/** A reset that fails is answered with an observation, as on the official server, unless the caller asked for errors. */
export async function resetEpisode(
  { episodes, log }: Services,
  options: ResetOptions,
  baseUrl: string,
): Promise<{ episode?: Episode; result: StepResult }> {
  try {
    const episode = await episodes.open(options)
    const { observation, ...outcome } = observeOpening(episode)
    const metadata = { ...observation.metadata, mcp_url: await mcpUrlOf(episodes, episode, baseUrl) }
    return { episode, result: { ...outcome, observation: { ...observation, metadata } } }
  } catch (error) {
    if (!(error instanceof ResetFailure)) throw error
    if (error.cause) log.error({ err: error.cause, task: options.test_uid }, 'A task could not be loaded')
    if (options.on_system_error === 'raise') throw resetErrorOf(error)
    return { result: observeFailedReset(error, options.test_uid ?? undefined) }
  }
}

/** The owner of some episodes. A socket has one, and one with a name outlives its sockets. */
export class Session {
  name?: string
  /** One at most, except on the Session Proxy, which has one for each tool server. */
  episodes: Episode[] = []
  /** What its protocol needs to remember. */
  data: JsonObject = {}
  attached = false
  /** It was closed while a socket was attached, and ends when that socket does. */
  closing = false
  usedAt = Date.now()
  /** The episode was resumed from elsewhere, so it is not this session's to free. */
  private borrowed = false
  private failedReset?: StepResult
  private ended = false
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly services: Services) {}

  get episode(): Episode | undefined {
    return this.episodes[0]
  }

  /** Changes its episodes, after all earlier changes. */
  enqueue<T>(change: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => (this.ended ? Promise.reject(new EpisodeGone()) : change()))
    this.queue = result.catch(() => {})
    return result
  }

  reset(options: ResetOptions, baseUrl: string): Promise<StepResult> {
    return this.enqueue(() => this.replace(options, baseUrl))
  }

  /** Starts the default task for a caller that never reset. */
  resetIfUnused(): Promise<unknown> {
    return this.enqueue(async () => this.episode ?? this.failedReset ?? this.replace(resetSchema.parse({}), ''))
  }

  async step(action: Action, requestId?: string): Promise<StepResult> {
    const { episode } = this
    if (!episode) return this.failedReset ?? observeNoEpisode('There is no episode. Send a reset first.')
    try {
      return raiseIfAsked(await episode.step(action, requestId), episode.settings)
    } catch (error) {
      if (!(error instanceof EpisodeGone)) throw error
      return raiseIfAsked(observeLostEpisode(), episode.settings)
    }
  }

  async state(): Promise<EpisodeState> {
    const { episode, failedReset } = this
    if (failedReset) {
      return { ...IDLE_STATE, task_uid: failedReset.observation.task_uid ?? null, status: 'error', system_error: true }
    }
    if (episode) await this.services.episodes.get(episode.id).catch(() => {})
    return episode ? stateOf(episode) : IDLE_STATE
  }

  /** Frees its episodes, but not one that was reset with `keep`. */
  async end(): Promise<void> {
    await this.enqueue(() => {
      this.ended = true
      return this.release()
    }).catch(() => {})
  }

  private async replace(options: ResetOptions, baseUrl: string): Promise<StepResult> {
    if (!options.resume || options.episode_id !== this.episode?.id) {
      await this.release()
      this.borrowed = options.resume
    }
    const { episode, result } = await resetEpisode(this.services, options, baseUrl)
    this.episodes = episode ? [episode] : []
    this.failedReset = episode ? undefined : result
    if (episode) episode.holder = this
    return result
  }

  private async release(): Promise<void> {
    this.failedReset = undefined
    for (const episode of this.episodes.splice(0)) {
      if (episode.holder === this) episode.holder = undefined
      if (!this.borrowed && !(this.ended && episode.settings.keep)) await this.services.episodes.release(episode)
    }
  }
}

/** Sessions by name: how many there may be, and when they expire. */
export class Sessions {
  private readonly byName = new Map<string, Session>()

  constructor(private readonly services: Services) {
    const { idleMs } = services.episodes.limits
    const sweeper = setInterval(() => void this.closeIdle(idleMs), Math.min(idleMs / 4, 60_000)).unref()
    services.stopping.addEventListener('abort', () => clearInterval(sweeper))
  }

  /** False if the name is taken. */
  async add(name: string, session: Session): Promise<boolean> {
    const limit = this.services.episodes.limits.liveEpisodes
    if (this.byName.has(name)) return false
    if (this.byName.size >= limit) throw new CapacityReached(this.byName.size, limit)
    session.name = name
    this.byName.set(name, session)
    return true
  }

  async find(name: string): Promise<Session | undefined> {
    const session = this.byName.get(name)
    if (session) session.usedAt = Date.now()
    return session
  }

  /** Whether it has ended now, rather than when its socket leaves. */
  async close(session: Session): Promise<boolean> {
    session.closing = true
    if (session.attached) return false
    if (session.name !== undefined) this.byName.delete(session.name)
    await session.end()
    return true
  }

  async detach(session: Session): Promise<void> {
    session.attached = false
    session.usedAt = Date.now()
    if (session.closing) await this.close(session)
  }

  /** Gives the names of those that it closed. A session is in use while it has a socket, or its episode is played. */
  async closeIdle(idleMs: number, prefix = ''): Promise<string[]> {
    const idle = [...this.byName].filter(([name, { attached, usedAt, episodes }]) => {
      const lastUse = Math.max(usedAt, ...episodes.map(({ lastActive }) => lastActive))
      return name.startsWith(prefix) && !attached && Date.now() - lastUse >= idleMs
    })
    await Promise.all(idle.map(([, session]) => this.close(session)))
    return idle.map(([name]) => name)
  }
}
