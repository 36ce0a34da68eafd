import pLimit from 'p-limit'
import {
  type EpisodeHolder,
  oldestOf,
  SHARE_FOR_NEW_WORK,
  type SessionStore,
  StoreUnavailable,
  weigh,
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
    return { result: observeFailedReset(error.message, options.test_uid ?? undefined) }
  }
}

/** All that another server needs to know of a session. */
type SessionRecord = { episodeIds: string[]; borrowed: boolean; data: JsonObject; unplayable?: Unplayable }

/** What a session answers in place of an episode that did not start, or that it has lost. */
type Unplayable = { error?: string; state: EpisodeState; settings: Pick<Settings, 'on_system_error'> }

const SESSION_BYTES = 2048
/** A session's last use is stored no more often than this. */
const TOUCH_MS = 1000

/** The owner of some episodes. A socket has one, and one with a name outlives its sockets. */
export class Session implements EpisodeHolder {
  name?: string
  /** One at most, except on the Session Proxy, which has one for each tool server. */
  episodes: Episode[] = []
  /** What its protocol needs to remember. */
  data: JsonObject = {}
  attached = false
  /** It was closed while a socket was attached, and ends when that socket does. */
  closing = false
  usedAt = Date.now()
  /** The last use that a shared store knows of. */
  storedAt = Date.now()
  /** Its episodes are not this session's to free. */
  private borrowed = false
  private unplayable?: Unplayable
  private ended = false
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly services: Services) {}

  get episode(): Episode | undefined {
    return this.episodes[0]
  }

  get hasLostEpisode(): boolean {
    return this.unplayable !== undefined
  }

  get record(): JsonObject {
    const { episodes, borrowed, data, unplayable } = this
    const record: SessionRecord = { episodeIds: episodes.map(({ id }) => id), borrowed, data, unplayable }
    return record as unknown as JsonObject
  }

  /** Changes it, after all earlier changes. */
  enqueue<T>(change: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => (this.ended ? Promise.reject(new EpisodeGone()) : change()))
    this.queue = result.then(nothing, nothing)
    return result
  }

  hold(episodes: Episode[]): void {
    for (const episode of this.episodes) episode.holders = episode.holders.filter((holder) => holder !== this)
    for (const episode of episodes) episode.holders = [...episode.holders, this]
    this.episodes = episodes
  }

  lose(episode: Episode): void {
    this.hold(this.episodes.filter((other) => other !== episode))
    this.unplayable = { state: stateOf(episode), settings: episode.settings }
  }

  /** Leaves its episodes to be resumed, or to expire by themselves. */
  disown(): void {
    this.borrowed = true
  }

  /** Takes on what another server stored. */
  async load(stored: JsonObject): Promise<void> {
    const { episodeIds, borrowed, data, unplayable } = stored as unknown as SessionRecord
    const found = await Promise.all(episodeIds.map((id) => this.services.episodes.get(id)))
    const state = { ...IDLE_STATE, episode_id: episodeIds[0] ?? null, status: 'closed' } as const
    const lost = this.unplayable ?? { state, settings: { on_system_error: 'null' } }
    this.hold(found.filter((episode) => episode !== undefined))
    Object.assign(this, { borrowed, data, unplayable: found.includes(undefined) ? lost : unplayable })
  }

  async save(): Promise<void> {
    if (this.name === undefined) return
    await inStore(this.services.episodes.store.sessions?.update(this.name, { value: this.record }))
  }

  reset(options: ResetOptions, baseUrl: string): Promise<StepResult> {
    return this.enqueue(() => this.replace(options, baseUrl))
  }

  /** Starts the default task for a caller that never reset. */
  resetIfUnused(): Promise<unknown> {
    return this.enqueue(async () => this.episode ?? this.unplayable ?? this.replace(resetSchema.parse({}), ''))
  }

  async step(action: Action, requestId?: string): Promise<StepResult> {
    const { episode, unplayable } = this
    if (unplayable?.error) return observeFailedReset(unplayable.error, unplayable.state.task_uid ?? undefined)
    if (unplayable) return raiseIfAsked(observeLostEpisode(), unplayable.settings)
    if (!episode) return observeNoEpisode('There is no episode. Send a reset first.')
    try {
      return raiseIfAsked(await episode.step(action, requestId), episode.settings)
    } catch (error) {
      if (!(error instanceof EpisodeGone)) throw error
      return raiseIfAsked(observeLostEpisode(), episode.settings)
    }
  }

  async state(): Promise<EpisodeState> {
    if (this.episode) await this.services.episodes.get(this.episode.id).catch(nothing)
    return this.episode ? stateOf(this.episode) : (this.unplayable?.state ?? IDLE_STATE)
  }

  /** Frees its episodes, but not one that was reset with `keep`. */
  async end(): Promise<void> {
    await this.enqueue(() => {
      this.ended = true
      return this.release()
    }).catch(nothing)
  }

  private async replace(options: ResetOptions, baseUrl: string): Promise<StepResult> {
    if (!options.resume || options.episode_id !== this.episode?.id) {
      await this.release()
      this.borrowed = options.resume
    }
    const { episode, result } = await resetEpisode(this.services, options, baseUrl)
    this.hold(episode ? [episode] : [])
    if (!episode) {
      const { error, task_uid = null } = result.observation
      const state = { ...IDLE_STATE, task_uid, status: 'error', system_error: true } as const
      this.unplayable = { error, state, settings: { on_system_error: options.on_system_error } }
    }
    await this.save()
    return result
  }

  private async release(): Promise<void> {
    const { episodes } = this
    this.hold([])
    this.unplayable = undefined
    for (const episode of episodes) {
      if (!this.borrowed && !(this.ended && episode.settings.keep)) await this.services.episodes.release(episode)
    }
  }
}

function nothing(): void {}

async function inStore<T>(request?: Promise<T>): Promise<T | undefined> {
  return request?.catch((cause) => Promise.reject(new StoreUnavailable(undefined, { cause })))
}

/** Sessions by name: how many there may be, and when they expire. With a shared store, those here are only copies. */
export class Sessions {
  private readonly byName = new Map<string, Session>()
  private readonly weights = new Map<Session, number>()
  private readonly stored?: SessionStore

  constructor(private readonly services: Services) {
    const { limits, store } = services.episodes
    this.stored = store.sessions
    const sweep = () => this.sweep().catch((err) => services.log.warn({ err }, 'Idle sessions could not be swept'))
    const sweeper = setInterval(sweep, Math.min(limits.idleMs / 4, 60_000)).unref()
    services.stopping.addEventListener('abort', () => clearInterval(sweeper))
  }

  /** False if the name is taken. */
  async add(name: string, session: Session): Promise<boolean> {
    const { limits, memory } = this.services.episodes
    const isFull = () => this.byName.size >= limits.liveEpisodes
    if (isFull()) await Promise.all(oldestOf(this.byName).map((other) => this.refresh(other)))
    if (isFull()) throw new CapacityReached(this.byName.size, limits.liveEpisodes)
    memory.require(SESSION_BYTES, SHARE_FOR_NEW_WORK)
    const adding = this.stored?.add({ id: name, usedAt: Date.now(), value: session.record })
    if (!(adding ? await inStore(adding) : !this.byName.has(name))) return false
    this.remember(name, session)
    return true
  }

  async find(name: string): Promise<Session | undefined> {
    const session = await this.load(name)
    if (session) this.touch(session)
    return session
  }

  /** Brings a session up to date, and says whether it still exists. */
  async refresh(session: Session): Promise<boolean> {
    const { name = '' } = session
    if (!this.stored) return true
    const update = async () => {
      const found = await inStore(this.stored?.get(name))
      if (found) await session.load(found.value)
      session.storedAt = found?.usedAt ?? 0
      return found !== undefined
    }
    const exists = await session.enqueue(update).catch((error) => {
      if (error instanceof EpisodeGone) return false
      throw error
    })
    if (exists) this.weigh(session)
    else await this.forget(session)
    return exists
  }

  /** Changes what a session's protocol remembers. */
  async setData(session: Session, data: JsonObject): Promise<void> {
    await session.enqueue(() => {
      this.services.episodes.memory.require(weigh(data))
      session.data = data
      this.weigh(session)
      return session.save()
    })
  }

  /** Whether it has ended now, rather than when its socket leaves. */
  async close(session: Session): Promise<boolean> {
    session.closing = true
    if (session.attached) return false
    if (session.name !== undefined) await inStore(this.stored?.delete(session.name))
    this.remove(session)
    await session.end()
    return true
  }

  async detach(session: Session): Promise<void> {
    session.attached = false
    this.touch(session)
    if (session.closing) await this.close(session).catch(() => session.end())
  }

  /** Closes the sessions whose names start with the prefix and that were idle for that long, and gives those names. */
  async closeIdle(idleMs: number, prefix: string): Promise<string[]> {
    const since = Date.now() - idleMs
    const here = () => [...this.byName].flatMap(([name, { usedAt }]) => (usedAt <= since ? name : []))
    const names = ((await inStore(this.stored?.usedBefore(since + 1))) ?? here()).filter((name) => name.startsWith(prefix))
    await pLimit(16).map(names, async (name) => {
      const session = await this.load(name)
      if (session) await this.close(session)
    })
    return names
  }

  private async load(name: string): Promise<Session | undefined> {
    if (!this.stored) return this.byName.get(name)
    const session = this.byName.get(name) ?? this.remember(name, new Session(this.services))
    return (await this.refresh(session)) ? session : undefined
  }

  private remember(name: string, session: Session): Session {
    const earlier = this.byName.get(name)
    if (earlier) void this.forget(earlier)
    session.name = name
    this.byName.set(name, session)
    this.weigh(session)
    return session
  }

  private weigh(session: Session): void {
    if (this.byName.get(session.name ?? '') !== session) return
    const bytes = SESSION_BYTES + weigh(session.data)
    this.services.episodes.memory.add(bytes - (this.weights.get(session) ?? 0))
    this.weights.set(session, bytes)
  }

  private remove(session: Session): void {
    if (this.byName.get(session.name ?? '') === session) this.byName.delete(session.name ?? '')
    this.services.episodes.memory.add(-(this.weights.get(session) ?? 0))
    this.weights.delete(session)
  }

  /** Lets go of the copy here. Its episodes may be in use on another server, so they expire by themselves. */
  private async forget(session: Session): Promise<void> {
    this.remove(session)
    session.closing = true
    if (session.attached) return
    session.disown()
    await session.end()
  }

  private touch(session: Session, time = Date.now()): void {
    session.usedAt = time
    if (!this.stored || session.name === undefined || time - session.storedAt < TOUCH_MS) return
    session.storedAt = time
    void this.stored.update(session.name, { usedAt: time }).catch(nothing)
  }

  /** A session is in use for as long as its socket is open, or its episode is played by any route. */
  private async sweep(): Promise<void> {
    const since = Date.now() - this.services.episodes.limits.idleMs
    for (const session of this.byName.values()) {
      const played = session.episodes.map(({ lastActive }) => lastActive)
      const lastUse = session.attached ? Date.now() : Math.max(session.usedAt, ...played)
      if (lastUse < since) await this.forget(session)
      else if (lastUse > session.usedAt) this.touch(session, lastUse)
    }
    for (const name of (await this.stored?.usedBefore(since - TOUCH_MS)) ?? []) await this.stored?.delete(name)
  }
}
