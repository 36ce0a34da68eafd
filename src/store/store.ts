import type { Typesense } from '../typesense/index.js'
import type { Change, JsonObject, Snapshot, World } from '../world/index.js'

/** What all tasks of a scenario share. The same object is passed every time, so it can key a cache. */
export interface Template {
  readonly name: string
  readonly records: Snapshot
}

/** One step of an episode. Storing it is the moment at which the step has happened. */
export interface StoredStep {
  /** Counted from 0, which is the reset, without gaps. */
  readonly number: number
  /** The step's writes, in order. */
  readonly changes: readonly Change[]
  /** The rest of the step, which only the episode understands. It must come back exactly, `-0` included. */
  readonly body: JsonObject
}

/** What an episode's records start from: the template, and that template with the task's rows applied. */
export interface Origins {
  readonly template: Template
  readonly start: Snapshot
}

export interface NewEpisode extends Origins {
  /** Any text of up to 255 characters. */
  readonly id: string
  /** Step 0, and for a fork every step that it shares with its parent. */
  readonly steps: readonly StoredStep[]
}

/** The episode was freed, here or by another server. Any other error from a store means that the store failed. */
export class EpisodeGone extends Error {
  override readonly name = 'EpisodeGone'
}

/** One episode's place in a store. */
export interface EpisodeStorage {
  /** False, and nothing is stored, if another server stored a step with that number first. */
  append(step: StoredStep): Promise<boolean>
  /** The stored steps from that number on, archived ones too. Throws `EpisodeGone` once the episode is freed. */
  stepsFrom(number: number): Promise<StoredStep[]>
  /** The records as the store holds them, over the same snapshot as `local`. Verdicts are computed from these. */
  readRecords(local: World): Promise<World>
  /** The episode has finished: keeps its steps for the retention time, and lets go of its records. */
  archive(steps: readonly StoredStep[]): Promise<void>
  /** Forgets the episode, live or archived. */
  drop(): Promise<void>
}

export interface FoundEpisode {
  readonly steps: readonly StoredStep[]
  /** The caller works out the origins from step 0. */
  attach(origins: Origins): Promise<EpisodeStorage>
}

export interface StoredSession {
  /** Any text. */
  readonly id: string
  /** In whole milliseconds. */
  readonly usedAt: number
  /** It comes back exactly. */
  readonly value: JsonObject
}

/** Sessions that every replica sees at once. They expire only when a server deletes them. */
export interface SessionStore {
  /** False if the id is taken. */
  add(session: StoredSession): Promise<boolean>
  /** Does nothing if there is no such session. */
  update(id: string, changes: Partial<Omit<StoredSession, 'id'>>): Promise<void>
  get(id: string): Promise<StoredSession | undefined>
  delete(id: string): Promise<void>
  /** The ids of those last used before then. */
  usedBefore(time: number): Promise<string[]>
}

export interface Store {
  readonly kind: 'memory' | 'typesense'
  /** Whether episodes outlive this process, so that another server may have moved one on. */
  readonly shared: boolean
  /** The servers that it runs on, which a search may use too. */
  readonly typesense?: Typesense
  readonly sessions?: SessionStore
  /** A random value that all servers on a shared store know. It changes only if the store loses its data. */
  secret?(): Promise<string>
  /** Undefined if an episode with that id exists, live or archived. */
  create(episode: NewEpisode): Promise<EpisodeStorage | undefined>
  /** An episode that an earlier or another server started. */
  find(id: string): Promise<FoundEpisode | undefined>
  /** Null when the store can serve; otherwise what is wrong, in words that are safe to show. */
  problem(): Promise<string | null>
  close(): Promise<void>
}

/** How long a store keeps episodes. A shared store enforces these itself, since their server may be gone. */
export interface Lifetimes {
  /** A live episode expires this long after its last step. */
  readonly idleMs: number
  /** A finished episode stays readable for this long. */
  readonly retentionMs: number
}

export const DEFAULT_LIFETIMES: Lifetimes = { idleMs: 60 * 60_000, retentionMs: 15 * 60_000 }

/** An episode's own world and steps are the only copy, so there is nothing more to keep. */
export function memoryStore(): Store {
  const storage: EpisodeStorage = {
    append: async () => true,
    stepsFrom: async () => [],
    readRecords: async (local) => local,
    archive: async () => {},
    drop: async () => {},
  }
  return {
    kind: 'memory',
    shared: false,
    create: async () => storage,
    find: async () => undefined,
    problem: async () => null,
    close: async () => {},
  }
}
