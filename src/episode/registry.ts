import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import type { Backend } from '../backend/index.js'
import { lexicalSearch } from '../search/index.js'
import { EpisodeGone, memoryStore, type Store } from '../store/index.js'
import { budgetProblem, type Catalog, type Task } from '../task/index.js'
import type { JsonObject, PolicySearch } from '../world/index.js'
import { EPISODE_BYTES, Episode, type EpisodeHost, type SharedSteps, weighStep, weighTask } from './episode.js'
import { CapacityReached, Refusal, ResetFailure, StoreUnavailable } from './errors.js'
import { DEFAULT_EPISODE_LIMITS, type EpisodeLimits } from './limits.js'
import { MemoryBudget, SHARE_FOR_NEW_WORK } from './memory.js'
import { firstStep, newSecret, originsOf } from './opening.js'
import { chooseTask, type ResetInput, type ResetOptions, resetSchema, settingsOf } from './options.js'
import type { Participants } from './pending-step.js'
import { STEP_FORMAT, type Step } from './step.js'

export interface EpisodeEvents {
  started?(episode: Episode): void
  finished?(episode: Episode): void
  /** Something failed that no caller will hear the whole of. */
  problem?(what: string, error: unknown): void
}

export interface EpisodesOptions extends Participants {
  readonly catalog: Catalog
  readonly store?: Store
  /** What ranks policies: for all tasks, or chosen for each. The lexical search unless given. */
  readonly search?: PolicySearch | ((task: Task) => PolicySearch)
  readonly limits?: Partial<EpisodeLimits>
  /** The SHA-256 of the configuration file in use, for provenance. */
  readonly configSha256?: string | null
  readonly events?: EpisodeEvents
}

/** How many things are asked about in the store at a time, when another server may have ended them. */
const RECHECKED = 64
/** How many whole episodes may be on their way from a shared store at once. */
const TRANSFERS = 4
/** The most that one fork request may send to a shared store, which then takes some seconds. */
const FORK_BYTES = 256 * 2 ** 20

/** The first values of a map. They move to its end, so that one call after another goes round them all. */
export function oldestOf<T>(map: Map<string, T>, count = RECHECKED): T[] {
  const oldest: [string, T][] = []
  for (const entry of map) if (oldest.push(entry) >= count) break
  return oldest.map(([key, value]) => {
    map.delete(key)
    map.set(key, value)
    return value
  })
}

/** Only the store keeps a task's definition. */
function withoutDefinition(steps: readonly Step[]): readonly Step[] {
  const [first, ...rest] = steps
  if (!first?.body.header?.definition) return steps
  return [{ ...first, body: { ...first.body, header: { ...first.body.header, definition: undefined } } }, ...rest]
}

/** Starts episodes, finds them by id, and frees them. Every protocol goes through one of these. */
export class Episodes implements EpisodeHost {
  readonly catalog: Catalog
  readonly store: Store
  readonly searchFor: (task: Task) => PolicySearch
  readonly participants: Participants
  readonly limits: EpisodeLimits
  readonly configSha256: string | null
  readonly memory: MemoryBudget
  /** Makes the task of an episode that another server started from a definition. */
  taskFrom?: (definition: JsonObject) => Task
  private readonly events: EpisodeEvents
  /**
   * Episodes play a shallow copy of their task. All that is worked out from a task is cached under that copy, so it is
   * freed with it, while the catalog keeps the task itself for good.
   */
  private readonly tasks: LRUCache<Task, Task>
  private readonly unpins = new Map<Episode, () => void>()
  private readonly restoring = pLimit(TRANSFERS)
  private rechecking?: Promise<unknown>
  private readonly live = new Map<string, Episode>()
  private readonly retained: LRUCache<string, Episode>
  /** Episodes being created or restored. They count as live, and their ids are taken. */
  private readonly arriving = new Map<string, Promise<Episode | undefined>>()
  private readonly localStore = memoryStore()
  private readonly backends = new Set<Backend>()
  private readonly tidying = new Set<Promise<void>>()
  private readonly sweeper: NodeJS.Timeout

  constructor({ catalog, store, search = lexicalSearch, user, judge, limits, configSha256, events }: EpisodesOptions) {
    this.catalog = catalog
    this.store = store ?? memoryStore()
    this.searchFor = typeof search === 'function' ? search : () => search
    this.participants = { user, judge }
    this.limits = { ...DEFAULT_EPISODE_LIMITS, ...limits }
    this.configSha256 = configSha256 ?? null
    this.events = events ?? {}
    const { memoryBytes, liveEpisodes, retainedEpisodes, retentionMs } = this.limits
    this.memory = new MemoryBudget(
      memoryBytes,
      () => Boolean(this.retained.pop() ?? this.tasks.pop()),
      (message) => new CapacityReached(this.counts.live, liveEpisodes, message),
    )
    this.retained = new LRUCache({
      max: retainedEpisodes,
      ttl: retentionMs,
      dispose: (episode) => this.forget(episode),
    })
    this.tasks = new LRUCache({
      max: 2048,
      maxSize: Math.ceil(memoryBytes / 4),
      sizeCalculation: weighTask,
      dispose: (copy) => this.memory.drop(copy),
    })
    this.sweeper = setInterval(() => this.sweep(), Math.min(this.limits.idleMs / 4, 10_000)).unref()
  }

  get counts(): { live: number; retained: number } {
    return { live: this.live.size + this.arriving.size, retained: this.retained.size }
  }

  /** An episode that cannot be replayed is of no use to another server. */
  storeFor({ scenario }: Task): Store {
    return scenario.backend?.replayable === false ? this.localStore : this.store
  }

  /** Starts the task that the arguments choose, or resumes an episode. Throws `ResetFailure` or `CapacityReached`. */
  async reset(input: ResetInput = {}): Promise<Episode> {
    return this.open(resetSchema.parse(input))
  }

  /** `reset`, for a caller that has validated the arguments. */
  async open(options: ResetOptions): Promise<Episode> {
    return options.resume ? this.resume(options.episode_id) : this.start(chooseTask(this.catalog, options), options)
  }

  /** Starts a task. One that is not in the catalog can go on on another server only if it has a `definition`. */
  async start(given: Task, options: ResetOptions = resetSchema.parse({}), definition?: JsonObject): Promise<Episode> {
    const settings = settingsOf(options)
    const problem = settings.budget && budgetProblem(given, settings.budget)
    if (problem) throw new ResetFailure('input', problem)
    const task = this.copyOf(given)
    let opening: Step
    try {
      opening = await firstStep(task, settings, definition)
    } catch (cause) {
      throw new ResetFailure('hydration', `Task ${task.uid} is broken: see \`thinkingbox tasks check\`.`, { cause })
    }
    try {
      if (options.episode_id != null) await this.releaseId(options.episode_id)
      if (!this.hasRoomFor(1, EPISODE_BYTES)) await this.recheck()
      return await this.create(options.episode_id ?? randomUUID(), task, [opening])
    } catch (error) {
      if (error instanceof Refusal) throw new ResetFailure('input', error.message)
      if (error instanceof StoreUnavailable) throw new ResetFailure('proxy_create', error.message)
      throw error
    }
  }

  /** Independent copies of a live episode. Either all are made or none. */
  fork(parent: Episode, count: number): Promise<Episode[]> {
    return parent.enqueue(async () => {
      if (count > this.limits.forks) throw new Refusal(`One request may make ${this.limits.forks} forks.`)
      if (parent.freed) throw new EpisodeGone()
      if (parent.ending) throw new Refusal('A finished episode cannot be forked.')
      if (parent.task.scenario.backend?.replayable === false) {
        throw new Refusal(`The backend of ${parent.task.scenario.name} cannot fork: its calls cannot be run twice.`)
      }
      if (!this.hasRoomFor(count, parent.forkBytes)) await this.recheck(2 * count)
      this.checkRoomFor(count, parent.forkBytes)
      const [{ body, ...opening }, ...rest] = parent.steps as [Step, ...Step[]]
      const shared = parent.shareSteps()
      const makeFork = () => {
        const header = { ...parent.header, secret: newSecret(), inherited: parent.steps.length }
        return this.create(randomUUID(), parent.task, [{ ...opening, body: { ...body, header } }, ...rest], shared)
      }
      // Here forks share their parent's steps, but a shared store gets a copy for each, encoded on the way.
      const copyBytes = this.store.shared ? rest.reduce((sum, step) => sum + weighStep(step), 0) : 0
      const most = Math.max(1, Math.floor(Math.min(this.memory.limit / 2, FORK_BYTES) / copyBytes))
      if (count > most) {
        const message = `This episode is too long to copy ${count} times at once. Ask for ${most} at most.`
        throw new CapacityReached(this.counts.live, this.limits.liveEpisodes, message)
      }
      const results = await this.memory.during(count * copyBytes, () =>
        Promise.allSettled(Array.from({ length: count }, makeFork)),
      )
      const forks = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
      const failure = results.find((result) => result.status === 'rejected')
      if (!failure) return forks
      await Promise.all(forks.map((fork) => this.release(fork)))
      throw failure.reason
    })
  }

  /** The episode with this id, up to date, even if another server started it. */
  async get(id: string): Promise<Episode | undefined> {
    const known = this.live.get(id) ?? this.retained.get(id)
    if (!this.store.shared) return known
    // If the store is down the copy here still answers, and its next step ends it as a system error.
    await known?.refresh().catch(() => {})
    if (known && !known.freed) return known
    return this.arriving.get(id) ?? this.admit(id, () => this.restoring(() => this.restore(id)))
  }

  /** Frees an episode that its caller has left. A finished one stays readable until its time is up. */
  release(episode: Episode): Promise<void> {
    return episode
      .enqueue(() => (episode.ending || episode.freed ? undefined : this.drop(episode)))
      .catch((error) => this.events.problem?.('An episode could not be dropped', error))
  }

  /** Forgets an episode, finished or not. */
  delete(episode: Episode): Promise<void> {
    return episode.enqueue(() => this.drop(episode))
  }

  ended(episode: Episode, here: boolean): void {
    if (this.live.get(episode.id) === episode) {
      this.live.delete(episode.id)
      this.retained.set(episode.id, episode)
    }
    this.closeBackend(episode)
    if (!here) return
    this.events.finished?.(episode)
    // The last step is the record of the verdict, so the reply need not wait for the tidying up.
    if (!this.store.shared) return
    const archived = episode.enqueue(() => episode.storage.archive(episode.steps))
    this.tidyUp('An episode could not be archived', archived.finally(episode.pin()))
  }

  evict(episode: Episode): void {
    episode.freed = true
    this.closeBackend(episode)
    if (this.live.get(episode.id) === episode) this.live.delete(episode.id)
    if (this.retained.peek(episode.id) === episode) this.retained.delete(episode.id)
    this.forget(episode)
  }

  /** Waits for the resets, steps and tidying up that are under way. */
  async settled(): Promise<void> {
    const busy = [...this.live.values(), ...this.retained.values()].filter((episode) => episode.busy)
    await Promise.allSettled([...this.arriving.values(), ...busy.map((episode) => episode.enqueue(() => {}))])
  }

  /** Closes the store, once finished episodes are archived. A shared store keeps live ones for the next server. */
  async close(): Promise<void> {
    clearInterval(this.sweeper)
    for (const episode of this.live.values()) this.closeBackend(episode)
    await Promise.all(this.tidying)
    await Promise.allSettled([...this.backends].map((backend) => backend.release?.()))
    await this.store.close()
  }

  private async resume(id?: string | null): Promise<Episode> {
    if (id == null) throw new ResetFailure('input', 'resume needs an episode_id.')
    const episode = await this.get(id).catch((error) => {
      throw error instanceof StoreUnavailable ? new ResetFailure('proxy_create', error.message) : error
    })
    if (!episode) throw new ResetFailure('input', `There is no episode ${id}. It expired, or was not reset with keep.`)
    return episode
  }

  private async releaseId(id: string): Promise<void> {
    const episode = await this.get(id)
    if (episode?.holders.length && !episode.ending)
      throw new Refusal(`Episode ${id} is being played on another socket.`)
    if (episode) await this.delete(episode)
  }

  private copyOf(task: Task): Task {
    let copy = this.tasks.get(task)
    if (copy) return copy
    copy = { ...task }
    if (this.tasks.set(task, copy).has(task)) this.memory.hold(copy, weighTask)
    return copy
  }

  private forget(episode: Episode): void {
    this.unpins.get(episode)?.()
    this.unpins.delete(episode)
    for (const holder of episode.holders) holder.lose(episode)
  }

  private checkRoomFor(count: number, bytesEach: number): void {
    const { live } = this.counts
    if (live + count > this.limits.liveEpisodes) throw new CapacityReached(live, this.limits.liveEpisodes)
    this.memory.require(count * bytesEach, SHARE_FOR_NEW_WORK)
  }

  private hasRoomFor(count: number, bytesEach: number): boolean {
    try {
      this.checkRoomFor(count, bytesEach)
      return true
    } catch {
      return false
    }
  }

  /** Learns which of the episodes that seem live here were finished or freed on another server. */
  private async recheck(count = 0): Promise<void> {
    if (!this.store.shared) return
    this.rechecking ??= Promise.allSettled(
      oldestOf(this.live, Math.max(count, RECHECKED)).map((episode) => episode.busy || episode.refresh()),
    ).finally(() => {
      this.rechecking = undefined
    })
    await this.rechecking
  }

  private async create(
    id: string,
    task: Task,
    steps: readonly Step[],
    inherited?: readonly SharedSteps[],
  ): Promise<Episode> {
    this.checkRoomFor(1, EPISODE_BYTES)
    const make = async () => {
      const storage = await this.storeFor(task).create({ id, steps, ...originsOf(task) })
      return storage && this.openBackend(new Episode(id, task, storage, this, withoutDefinition(steps), inherited))
    }
    const episode = this.arriving.has(id) || this.live.has(id) ? undefined : await this.admit(id, make)
    if (!episode) throw new Refusal(`Another reset is using the episode_id ${id}.`)
    this.events.started?.(episode)
    return episode
  }

  private async restore(id: string): Promise<Episode | undefined> {
    const found = await this.store.find(id)
    const steps = (found?.steps ?? []) as readonly Step[]
    const header = steps[0]?.body.header
    if (!found || header?.format !== STEP_FORMAT) return undefined
    const given = header.definition ? this.taskFrom?.(header.definition) : this.catalog.find(header.taskUid)
    if (!given) return undefined
    this.memory.require(steps.reduce((sum, step) => sum + weighStep(step), EPISODE_BYTES))
    const task = this.copyOf(given)
    return this.openBackend(new Episode(id, task, await found.attach(originsOf(task)), this, withoutDefinition(steps)))
  }

  private openBackend(episode: Episode): Promise<Episode> {
    const { backend } = episode.task.scenario
    if (backend?.release) this.backends.add(backend)
    return episode.open().catch((cause) => {
      this.closeBackend(episode)
      this.events.problem?.('A backend could not be opened', cause)
      throw new ResetFailure('proxy_create', "The task's tools could not be started. The server log has the cause.", {
        cause,
      })
    })
  }

  private closeBackend(episode: Episode): void {
    if (episode.backend?.close) this.tidyUp('A backend could not be closed', episode.close())
  }

  /** For work that no reply waits for, but `close` does. */
  private tidyUp(ifFails: string, work: Promise<void>): void {
    const done = work.catch((error) => this.events.problem?.(ifFails, error)).finally(() => this.tidying.delete(done))
    this.tidying.add(done)
  }

  private admit(id: string, obtain: () => Promise<Episode | undefined>): Promise<Episode | undefined> {
    const arrival = obtain().then(
      (episode) => {
        this.arriving.delete(id)
        if (episode) this.unpins.set(episode, episode.pin())
        if (episode) (episode.ending ? this.retained : this.live).set(id, episode)
        return episode
      },
      (error) => {
        this.arriving.delete(id)
        if (error instanceof ResetFailure || error instanceof CapacityReached) throw error
        return error instanceof EpisodeGone ? undefined : this.storeFailed(error)
      },
    )
    this.arriving.set(id, arrival)
    return arrival
  }

  private async drop(episode: Episode): Promise<void> {
    this.evict(episode)
    await episode.storage.drop().catch((error) => this.storeFailed(error))
  }

  private storeFailed(cause: unknown): never {
    this.events.problem?.('The store failed', cause)
    throw new StoreUnavailable(undefined, { cause })
  }

  /** Only lets go of the copy here: a shared store expires episodes itself, as another server may be playing them. */
  private sweep(): void {
    const idleSince = Date.now() - this.limits.idleMs
    for (const episode of this.live.values()) {
      if (!episode.busy && episode.lastActive < idleSince) this.evict(episode)
    }
    this.retained.purgeStale()
    void this.recheck()
  }
}
