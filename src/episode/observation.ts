import type { ToolListing } from '../domain/index.js'
import { NoJudge, needsJudge } from '../grading/index.js'
import { PACKAGE_NAME, PACKAGE_VERSION } from '../package-info.js'
import { botInstructions, lastResponse, type Message, type Task } from '../task/index.js'
import type { JsonObject } from '../world/index.js'
import { NO_USER_MODEL, userFor } from './dialogue.js'
import type { ResetFailure } from './errors.js'
import { noteParts, partsOf } from './memory.js'
import type { StepContext } from './pending-step.js'
import type { CallResult, Ending, Reply, Step, StepBody } from './step.js'

/** The official client refuses any other field, so what this server adds goes in `metadata`. */
export interface Observation {
  readonly kind: 'reset' | 'tools' | 'tool' | 'tool_batch' | 'user' | 'terminal' | 'error'
  readonly task_uid?: string
  readonly task?: string
  readonly system_instructions?: string
  readonly bot_instructions?: string
  readonly tools?: readonly ToolListing[]
  readonly messages?: readonly Message[]
  readonly tool_name?: string
  readonly call_id?: string
  readonly tool_result?: string
  readonly tool_error?: CallResult['tool_error']
  readonly direct_response?: string
  readonly tool_results?: readonly CallResult[]
  readonly user_message?: string
  readonly response?: string
  readonly finish_reason?: string
  readonly reward_type?: 'pass' | 'fail' | 'system_error'
  readonly system_error: boolean
  readonly test_summary?: JsonObject
  readonly error?: string
  readonly steps_taken: number
  readonly metadata: JsonObject
}

export interface StepResult {
  readonly observation: Observation
  /** Null until the episode ends, and after a system error. */
  readonly reward: number | null
  readonly done: boolean
}

interface ObservedEpisode extends StepContext {
  readonly metadata: JsonObject
  readonly steps: readonly Step[]
  readonly stepCount: number
  readonly ending?: Ending
}

/** This server's own name stands where the official one names the Python framework, which does not run here. */
export const SERVER_REVISION = `${PACKAGE_NAME}@${PACKAGE_VERSION}`

const NO_TAGS = { labels: [], category: [], domain: null, eval_type: null, skip: false }

function provenance({ scenario: { origin } }: Task, configSha256: string | null): JsonObject {
  return {
    thinkingbox_revision: SERVER_REVISION,
    thinkingbox_source_sha256: null,
    thinkingbox_source_type: 'independent',
    data_release: origin.data_release,
    data_revision: origin.data_revision,
    config_sha256: configSha256,
    data_bundle_sha256: origin.data_bundle_sha256,
    manifest_path: origin.manifest_path,
    manifest_sha256: origin.manifest_sha256,
    manifest_uids_sha256: origin.manifest_uids_sha256,
    task_count: origin.task_count,
  }
}

/** What every observation of an episode says about it. An agent may see all of it. */
export function metadataOf(
  { id, task, settings, participants }: StepContext & { readonly id: string },
  parts: { readonly store: string; readonly search: string; readonly configSha256: string | null },
): JsonObject {
  const { origin, agent, name, domain } = task.scenario
  return {
    benchmark: origin.benchmark,
    thinkingbox_revision: SERVER_REVISION,
    data_release: origin.data_release,
    data_revision: origin.data_revision,
    agent: agent.name,
    scenario: name,
    tags: task.tags ?? NO_TAGS,
    execution_provenance: provenance(task, parts.configSha256),
    episode_id: id,
    domain: domain.name,
    split: task.split,
    canonical: origin.canonical,
    store: parts.store,
    search: parts.search,
    user: task.user && (participants.user ? 'model' : userFor(task, participants) ? 'scripted' : null),
    skip_rubrics: settings.skip_rubrics,
  }
}

/** On Node 20, `{ ...base, key }` makes a new hidden class each time, and is many times slower. */
const extended = (base: JsonObject, more: JsonObject): JsonObject => Object.assign({}, base, more)

type Fields = Pick<Observation, 'kind'> & Partial<Observation>

function observe(episode: ObservedEpisode, fields: Fields, messageCount: number, steps: number): Observation {
  const withMessages = episode.settings.transcript === 'full' || fields.kind === 'reset' || fields.kind === 'terminal'
  const common = {
    task_uid: episode.task.uid,
    system_error: false,
    steps_taken: steps,
    metadata: episode.metadata,
    messages: withMessages ? episode.messages.slice(0, messageCount) : undefined,
  }
  return Object.assign(common, fields)
}

function endingFields(episode: ObservedEpisode, { finishReason, verdict, failure }: Ending): Fields {
  const common = { kind: 'terminal', response: lastResponse(episode.messages), finish_reason: finishReason } as const
  if (verdict) {
    return Object.assign(common, {
      reward_type: verdict.passed ? 'pass' : 'fail',
      test_summary: { passed: verdict.passed, graded: true, is_system_error: false },
      metadata: verdict.id_order_only ? extended(episode.metadata, { id_order_only: true }) : episode.metadata,
    } as const)
  }
  return {
    ...common,
    reward_type: 'system_error',
    system_error: true,
    test_summary: { passed: false, graded: false, is_system_error: true, infrastructure_stage: failure.stage },
    error: `Infrastructure failure during ${failure.stage}. ${failure.cause}`,
    metadata: { ...episode.metadata, hint: failure.cause },
  }
}

function openingFields(episode: ObservedEpisode): Fields {
  const { task, participants, metadata } = episode
  const hints: Record<string, string> = {}
  if (task.user && !userFor(task, participants)) hints.user = NO_USER_MODEL
  if (!participants.judge && !episode.settings.skip_rubrics && needsJudge(task)) hints.judge = new NoJudge().message
  const missing = Object.keys(hints)
  return {
    kind: 'reset',
    task: task.query,
    system_instructions: task.scenario.agent.instructions,
    bot_instructions: botInstructions(task) || undefined,
    tools: episode.toolbox.listings,
    metadata: missing.length > 0 ? extended(metadata, { missing, hint: Object.values(hints).join(' ') }) : metadata,
  }
}

function replyFields(episode: ObservedEpisode, reply: Reply): Fields {
  switch (reply.kind) {
    case 'reset':
      return openingFields(episode)
    case 'tool': {
      const { name, call_id, content, tool_error, direct_response } = reply.result
      return { kind: 'tool', tool_name: name, call_id, tool_result: content, tool_error, direct_response }
    }
    case 'tool_batch':
      return { kind: 'tool_batch', tool_results: reply.results }
    case 'user':
      return { kind: 'user', response: reply.response, user_message: reply.userMessage }
    case 'terminal':
      return endingFields(episode, reply)
  }
}

/** The reply to a step as it was when that step was taken. */
export function observeStep(episode: ObservedEpisode, { reply, tally }: StepBody): StepResult {
  const observation = observe(episode, replyFields(episode, reply), tally.messages, tally.steps)
  const parts = reply.kind === 'tool' && partsOf(reply.result)
  if (parts) noteParts(observation, parts)
  return reply.kind === 'terminal' ? { observation, reward: reply.reward, done: true } : ongoing(observation, episode)
}

function ongoing(observation: Observation, episode?: ObservedEpisode): StepResult {
  return { observation, reward: episode?.settings.step_reward ?? null, done: false }
}

function observeNow(episode: ObservedEpisode, fields: Fields): StepResult {
  return ongoing(observe(episode, fields, episode.messages.length, episode.stepCount), episode)
}

/** What a reset answers: the task, its tools and the transcript so far. A finished episode gives its last reply. */
export function observeOpening(episode: ObservedEpisode, moreMetadata?: JsonObject): StepResult {
  const last = episode.steps.at(-1)
  const result = episode.ending && last ? observeStep(episode, last.body) : observeNow(episode, openingFields(episode))
  const { observation } = result
  if (moreMetadata) Object.assign(observation, { metadata: extended(observation.metadata, moreMetadata) })
  return result
}

export function observeTools(episode: ObservedEpisode): StepResult {
  return observeNow(episode, { kind: 'tools', tools: episode.toolbox.listings })
}

export function observeRefusal(episode: ObservedEpisode, error: string): StepResult {
  return observeNow(episode, { kind: 'error', error })
}

const WITHOUT_EPISODE = {
  kind: 'error',
  steps_taken: 0,
  metadata: { thinkingbox_revision: SERVER_REVISION },
} as const

export function observeNoEpisode(error: string): StepResult {
  return ongoing({ ...WITHOUT_EPISODE, system_error: false, messages: [], error })
}

function unplayable(finish_reason: string, error: string, task_uid?: string): StepResult {
  const failure = { finish_reason, error, task_uid, reward_type: 'system_error', system_error: true } as const
  return { observation: { ...WITHOUT_EPISODE, ...failure }, reward: null, done: true }
}

export function observeFailedReset({ message }: ResetFailure, taskUid?: string): StepResult {
  return unplayable('reset_error', message, taskUid)
}

/** The agent can earn nothing now, through no fault of its own. */
export function observeLostEpisode(): StepResult {
  return unplayable('system_error', 'The episode expired or was deleted. Send a reset.')
}
