import type { FailedCheck } from '../grading/index.js'
import type { Usage } from '../llm/index.js'
import type { Message } from '../task/index.js'
import { type Difference, type JsonObject, stateHash } from '../world/index.js'
import { userFor } from './dialogue.js'
import type { Episode } from './episode.js'
import type { Settings } from './options.js'
import type { Failure, ModelUsage } from './step.js'
import { taskHash } from './task-hash.js'

export type Status = 'idle' | 'active' | 'done' | 'closed' | 'error'

/** OpenEnv's state. An agent may see it. */
export interface EpisodeState {
  readonly episode_id: string | null
  readonly step_count: number
  readonly task_uid: string | null
  readonly status: Status
  readonly system_error: boolean
}

export const IDLE_STATE: EpisodeState = {
  episode_id: null,
  step_count: 0,
  task_uid: null,
  status: 'idle',
  system_error: false,
}

export function stateOf({ id, task, stepCount, ending, freed }: Episode): EpisodeState {
  const status = ending ? (ending.failure ? 'error' : 'done') : freed ? 'closed' : 'active'
  return { episode_id: id, step_count: stepCount, task_uid: task.uid, status, system_error: status === 'error' }
}

/** Everything about an episode, for the harness. The verdict's fields are there once it has one. */
export interface EpisodeSummary extends EpisodeState {
  readonly family: string | null
  readonly settings: Settings
  readonly metadata: JsonObject
  readonly transcript: readonly Message[]
  readonly state_hash: string
  /** Changes with anything that the agent is given or graded on. */
  readonly task_sha256: string
  /** The tools that can change records. */
  readonly write_tools: readonly string[]
  /** Who played the user and the judge, and the tokens of each of their calls. */
  readonly models: Record<ModelUsage['role'], Readonly<Record<string, string>> | null>
  readonly usage: Record<ModelUsage['role'], Usage[]>
  readonly finish_reason?: string
  readonly reward?: number | null
  readonly failure?: Failure
  readonly passed?: boolean
  readonly diff?: readonly Difference[]
  readonly id_order_only?: boolean
  readonly failed_checks?: readonly FailedCheck[]
  readonly rubrics_skipped?: boolean
}

export function summaryOf(episode: Episode): EpisodeSummary {
  const { task, participants, ending } = episode
  const calls = episode.steps.flatMap(({ body }) => body.usage ?? [])
  const usageOf = (role: ModelUsage['role']) => calls.filter((call) => call.role === role).map(({ usage }) => usage)
  return {
    ...stateOf(episode),
    family: task.family ?? null,
    settings: episode.settings,
    metadata: episode.metadata,
    transcript: [...episode.messages],
    state_hash: stateHash(episode.world),
    task_sha256: taskHash(task),
    write_tools: episode.backend.tools.flatMap(({ name, writes }) =>
      (writes ?? task.scenario.domain.tools.get(name)?.writes) ? name : [],
    ),
    models: { user: userFor(task, participants)?.identity ?? null, judge: participants.judge?.identity ?? null },
    usage: { user: usageOf('user'), judge: usageOf('judge') },
    ...(ending && { finish_reason: ending.finishReason, reward: ending.reward, failure: ending.failure }),
    ...ending?.verdict,
  }
}
