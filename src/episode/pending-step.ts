import type { BackendInstance } from '../backend/index.js'
import { grade, type Judge, NoJudge } from '../grading/index.js'
import { EpisodeGone, type EpisodeStorage } from '../store/index.js'
import {
  type FinishedEpisode,
  finishedEpisode,
  type Message,
  type ResponseMessage,
  type Task,
  type TextMessage,
  type Toolbox,
} from '../task/index.js'
import { type Change, type JsonObject, World } from '../world/index.js'
import { messageOf } from './errors.js'
import type { EpisodeLimits } from './limits.js'
import { type MemoryBudget, partsOf, weigh } from './memory.js'
import type { Settings } from './options.js'
import type { Ending, ModelUsage, Stage, Tally } from './step.js'
import type { SimulatedUser } from './users/user.js'

/** The models that take part in episodes besides the agent. */
export interface Participants {
  readonly user?: SimulatedUser
  readonly judge?: Judge
}

/** What a step may read of its episode. */
export interface StepContext {
  readonly task: Task
  readonly settings: Settings
  readonly participants: Participants
  readonly storage: EpisodeStorage
  readonly backend: BackendInstance
  readonly toolbox: Toolbox
  readonly messages: readonly Message[]
  readonly memory: MemoryBudget
}

/** About as many characters as its JSON has, without the cost of writing that. */
export function sizeOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value.length + 3 : 8
  let size = 3
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item)
  else for (const key in value) size += key.length + 3 + sizeOf((value as JsonObject)[key])
  return size
}

/** The same for a message without calls, with no walk through it. */
function sizeOfText(message: TextMessage | ResponseMessage): number {
  return 64 + message.content.length + (message.T === 'Text' ? 0 : message.name.length + message.id.length)
}

/** A step in the making. Apart from its writes to the world, nothing of it counts until the store has it. */
export class PendingStep {
  readonly messages: Message[] = []
  readonly usage: ModelUsage[] = []
  readonly tally: Tally
  graded?: readonly Change[]
  /** What its messages have taken from the memory budget. */
  bytes = 0

  constructor(
    readonly context: StepContext,
    before: Readonly<Tally>,
    readonly limits: EpisodeLimits,
  ) {
    this.tally = { ...before }
  }

  record(message: Message): void {
    this.messages.push(message)
    this.tally.messages++
    const size = message.T === 'ParallelToolCall' ? sizeOf(message) : sizeOfText(message)
    this.tally.transcriptSize += size
    const bytes = message.T === 'ParallelToolCall' || partsOf(message) ? weigh(message) : 192 + 2 * size
    this.bytes += bytes
    this.context.memory.add(bytes)
  }

  /** Gives its bytes back to the budget. */
  release(): void {
    this.context.memory.add(-this.bytes)
    this.bytes = 0
  }

  /** Records something that the agent did, which counts against its limit. */
  recordAgent(message: Message): void {
    this.record(message)
    this.tally.agentTurns++
  }

  get transcript(): Message[] {
    return [...this.context.messages, ...this.messages]
  }

  get transcriptIsFull(): boolean {
    return this.tally.transcriptSize >= this.limits.transcriptSize
  }

  get agentLimitReached(): boolean {
    return this.tally.agentTurns >= (this.context.task.maxAgentTurns ?? Number.POSITIVE_INFINITY)
  }
}

export function systemError(stage: Stage, cause: string, error?: unknown, finishReason = 'system_error'): Ending {
  // The episode was freed elsewhere. That is for its owner to handle, and no failure.
  if (error instanceof EpisodeGone) throw error
  return { kind: 'terminal', finishReason, reward: null, failure: { stage, cause, detail: messageOf(error ?? cause) } }
}

/** Grades the episode as it stands. The verdict comes from the store's records, never from what the agent said. */
export async function finish(step: PendingStep, finishReason: string): Promise<Ending> {
  const { task, settings, storage, backend, participants } = step.context
  let episode: FinishedEpisode
  try {
    const local = await backend.state()
    const state = local instanceof World ? await storage.readRecords(local) : local
    if (state !== local && state instanceof World) step.graded = state.netChanges()
    episode = await finishedEpisode(task, state, step.transcript)
  } catch (error) {
    return systemError('effects_or_evaluator', 'The records could not be read from the store.', error, finishReason)
  }
  try {
    const { verdict, progress } = await grade(task, episode, {
      judge: participants.judge,
      skipRubrics: settings.skip_rubrics,
      onUsage: (usage) => step.usage.push({ role: 'judge', usage }),
    })
    const reward = settings.reward === 'progress' ? progress : Number(verdict.passed)
    return { kind: 'terminal', finishReason, verdict, reward }
  } catch (error) {
    const cause = error instanceof NoJudge ? error.message : 'The judge or a check failed.'
    return systemError('evaluator', cause, error, finishReason)
  }
}
