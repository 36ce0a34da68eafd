import { getHeapStatistics } from 'node:v8'
import { DEFAULT_LIFETIMES, type Lifetimes } from '../store/index.js'

export interface EpisodeLimits extends Lifetimes {
  /** Bytes for episodes, their tasks, sessions, and what is on its way in or out. */
  readonly memoryBytes: number
  readonly liveEpisodes: number
  /** Finished episodes kept readable in memory. The oldest go first. */
  readonly retainedEpisodes: number
  readonly steps: number
  readonly batchCalls: number
  /** Characters that an episode's steps may add to its transcript. */
  readonly transcriptSize: number
  /** Copies made by one fork request. */
  readonly forks: number
}

export const DEFAULT_EPISODE_LIMITS: EpisodeLimits = {
  ...DEFAULT_LIFETIMES,
  // The rest is for code, the catalog, work in progress and the collector.
  memoryBytes: Math.floor(getHeapStatistics().heap_size_limit * 0.4),
  liveEpisodes: 20_000,
  retainedEpisodes: 10_000,
  steps: 1_000,
  batchCalls: 128,
  transcriptSize: 16 * 2 ** 20,
  forks: 256,
}
