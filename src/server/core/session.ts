import {
  type Action,
  type Episode,
  EpisodeGone,
  type EpisodeHolder,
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
  StoreUnavailable,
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
    const mcp_url = await mcpUrlOf(episodes, episode, baseUrl)
    return { episode, result: observeOpening(episode, { mcp_url }) }
  } catch (error) {
    if (!(error instanceof ResetFailure)) throw error
    if (error.cause) log.error({ err: error.cause, task: options.test_uid }, 'A task could not be loaded')
    if (options.on_system_error === 'raise') throw resetErrorOf(error)
    return { result: observeFailedReset(error, options.test_uid ?? undefined) }
  }
}

/** All that another server needs to know of a session. */
type SessionRecord = { episodeIds: string[]; borrowed: boolean; data: JsonObject; unplayable?: Unplayable }

/** What a session answers in place of an episode that did not start, or that it no longer has. */
type Unplayable = { result: StepResult; state: EpisodeState; settings: Pick<Settings, 'on_system_error'> }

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
    const { observation, ...outcome } = episode.ending ? observeOpening(episode) : observeLostEpisode()
    // A verdict stays, without the text that takes memory.
    const result = { ...outcome, observation: { ...observation, messages: undefined, response: undefined } }
    this.unplayable = { result, state: stateOf(episode), settings: episode.settings }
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
    const lost = this.unplayable ?? { result: observeLostEpisode(), state, settings: { on_system_error: 'null' } }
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
    if (unplayable) return raiseIfAsked(unplayable.result, unplayable.settings)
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
      const { task_uid = null } = result.observation
      const state = { ...IDLE_STATE, task_uid, status: 'error', system_error: true } as const
      this.unplayable = { result, state, settings: { on_system_error: options.on_system_error } }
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

export async function inStore<T>(request?: Promise<T>): Promise<T | undefined> {
  return request?.catch((cause) => Promise.reject(new StoreUnavailable(undefined, { cause })))
}
