import type { BackendInstance } from '../backend/index.js'
import { EpisodeGone, type EpisodeStorage, type Store } from '../store/index.js'
import {
  backendOf,
  callsIn,
  documentsWithin,
  endsWithDone,
  type Message,
  openingMessages,
  startingRecords,
  type Task,
  type Toolbox,
  toolboxOf,
  toolsWithin,
} from '../task/index.js'
import { type JsonObject, type PolicySearch, World } from '../world/index.js'
import type { Action } from './actions.js'
import { playAssistantMessage } from './assistant-message.js'
import { participantsOf, submitMessage } from './dialogue.js'
import { CapacityReached, Refusal } from './errors.js'
import type { EpisodeLimits } from './limits.js'
import { type MemoryBudget, weigh } from './memory.js'
import { metadataOf, observeRefusal, observeStep, observeTools, type StepResult } from './observation.js'
import type { Settings } from './options.js'
import { finish, type Participants, PendingStep, type StepContext, systemError } from './pending-step.js'
import type { Ending, Header, Reply, Step, StepBody } from './step.js'
import { callTools } from './tool-calls.js'

type Move = Exclude<Action, { type: 'list_tools' }>

function checkLimits(
  { tally, limits, transcriptIsFull, context }: PendingStep,
  move: Exclude<Move, { type: 'assistant_message' }>,
): void {
  if (move.type === '_finish') return
  const calls = move.type === 'call_tool' ? move.parallel_tool_calls : move.terminal_tool_calls
  if (calls.length > limits.batchCalls) {
    throw new Refusal(`A batch may hold ${limits.batchCalls} calls, and this one has ${calls.length}.`)
  }
  // A way to end the episode always stays open.
  if (move.type === 'submit_message' && (calls.length > 0 || endsWithDone(move.content ?? ''))) return
  const advice = 'End it with a message that closes with <DONE>, or with _finish.'
  if (tally.steps >= limits.steps) throw new Refusal(`This episode has used its ${limits.steps} steps. ${advice}`)
  if (transcriptIsFull) {
    throw new Refusal(`This episode's transcript is over ${limits.transcriptSize} characters. ${advice}`)
  }
  context.memory.require(weigh(move))
}

/** Plays one move. A `Refusal` is thrown before anything has changed. */
function play(step: PendingStep, move: Move): Promise<Reply> {
  if (step.agentLimitReached) return finish(step, 'agent_limit')
  if (move.type === 'assistant_message') return playAssistantMessage(step, move, (decoded) => play(step, decoded))
  checkLimits(step, move)
  if (move.type === '_finish') return finish(step, move.reason)
  return move.type === 'call_tool' ? callTools(step, move) : submitMessage(step, move)
}

/** What an episode takes before its first step, with its metadata and its backend. */
export const EPISODE_BYTES = 4096

/** A step that was read from a store has its own copy of what its reply repeats. */
export function weighStep({ changes, body }: Step): number {
  return 512 + weigh(changes) + weigh(body.messages) + weigh(body.reply) + weigh(body.graded)
}

/** Only a verdict is more than the step's messages over again. */
const weighReply = (reply: Reply): number =>
  reply.kind === 'terminal' ? weigh(reply) : reply.kind === 'tool_batch' ? 128 * reply.results.length : 0

/** Policies with their search index. */
const DRAWN_POLICIES_BYTES = 131_072
const weighPolicies = (policies: object = []): number => 4 * weigh(policies)

/** A task with the records, the documents for a store and the required states that are worked out from it. */
export function weighTask({ records, solution, scenario, policies, family }: Task): number {
  // Reading a generated task's documents would write them, which can wait for a search.
  const documents = family && policies ? DRAWN_POLICIES_BYTES : weighPolicies(policies)
  return 16_384 + 256 * scenario.records.size + 3 * weigh(records) + 2 * weigh(solution) + documents
}

/** A run of steps that the memory budget counts once for all the episodes that have it. */
export interface SharedSteps {
  readonly bytes: number
}

const bytesOf = ({ bytes }: SharedSteps) => bytes

/** Whoever keeps an episode between requests. */
export interface EpisodeHolder {
  /** The registry has let go of the episode, and so must the holder, or its memory is never freed. */
  lose(episode: Episode): void
}

/** What an episode needs from the registry that holds it. */
export interface EpisodeHost {
  readonly participants: Participants
  readonly limits: EpisodeLimits
  readonly memory: MemoryBudget
  /** Where a task's episodes are kept. */
  storeFor(task: Task): Store
  searchFor(task: Task): PolicySearch
  readonly configSha256: string | null
  /** The episode has its last step. `here` is false if another server played it. */
  ended(episode: Episode, here: boolean): void
  /** The store no longer has the episode. */
  evict(episode: Episode): void
}

/** One play of a task: a log of steps over a private copy of the records. One thing runs on it at a time. */
export class Episode implements StepContext {
  readonly header: Header
  readonly metadata: JsonObject
  readonly steps: Step[] = []
  readonly messages: Message[]
  /** Set by `open`. */
  backend!: BackendInstance
  toolbox!: Toolbox
  lastActive = Date.now()
  /** While there is one, no other reset may take its name. */
  holders: readonly EpisodeHolder[] = []
  freed = false
  private last: StepBody
  private records?: World
  private answered?: Map<string, Step>
  private queue: Promise<unknown> = Promise.resolve()
  private waiting = 0
  private pins = 0
  /** What it takes beyond its steps. */
  private ownBytes = EPISODE_BYTES
  /** What its steps take: those that it shares with a parent or with forks, and the later ones. */
  private sharedSteps: readonly SharedSteps[]
  private stepBytes = 0
  private closing?: Promise<void>

  constructor(
    readonly id: string,
    readonly task: Task,
    readonly storage: EpisodeStorage,
    readonly host: EpisodeHost,
    steps: readonly Step[],
    inherited?: readonly SharedSteps[],
  ) {
    const first = steps[0]?.body
    if (!first?.header) throw new Error(`Episode ${id} has no first step`)
    this.header = first.header
    const { configSha256 } = host
    this.metadata = metadataOf(this, {
      store: host.storeFor(task).kind,
      search: host.searchFor(task).name,
      configSha256,
    })
    this.last = first
    this.messages = [...openingMessages(task)]
    this.sharedSteps = inherited ?? []
    for (const step of steps) this.adopt(step, inherited ? 0 : weighStep(step))
  }

  /** Starts the episode's tools. */
  async open(): Promise<this> {
    const episode = this
    const { uid, scenario, history = [] } = this.task
    const backend = backendOf(scenario)
    const { budget = {} } = this.settings
    this.backend = await backend.open({
      uid,
      get records() {
        return episode.world
      },
      search: (query, limit) => this.host.searchFor(this.task).search(documentsWithin(this.task, budget), query, limit),
    })
    this.toolbox = toolboxOf({ agent: scenario.agent, tools: toolsWithin(this.task, this.backend.tools, budget) })
    // Otherwise step 0 holds what the earlier turns wrote.
    if (!backend.replayable) for (const call of callsIn(history)) await this.backend.call(call)
    return this
  }

  /** Stops the episode's tools, once. */
  close(): Promise<void> {
    this.closing ??= Promise.resolve().then(() => this.backend?.close?.())
    return this.closing
  }

  /** Its records follow from its steps, so they are let go whenever that is simpler or smaller. */
  get world(): World {
    this.records ??= new World(
      startingRecords(this.task),
      this.last.graded ?? this.steps.flatMap(({ changes }) => changes),
    )
    return this.records
  }

  get settings(): Settings {
    return this.header.settings
  }

  get participants(): Participants {
    return participantsOf(this.task, this.host.participants)
  }

  get memory(): MemoryBudget {
    return this.host.memory
  }

  get transcriptSize(): number {
    return this.last.tally.transcriptSize
  }

  /** What a fork of it would take. */
  get forkBytes(): number {
    return this.ownBytes
  }

  /** Its steps so far, for forks to inherit. */
  shareSteps(): readonly SharedSteps[] {
    if (this.stepBytes === 0) return this.sharedSteps
    const run = { bytes: this.stepBytes }
    this.sharedSteps = [...this.sharedSteps, run]
    this.stepBytes = 0
    if (this.pins > 0) {
      this.memory.add(-run.bytes)
      this.memory.hold(run, bytesOf)
    }
    return this.sharedSteps
  }

  /** Counts it against the memory budget until the function that this returns is called. */
  pin(): () => void {
    const { memory, task } = this
    const passages = this.settings.budget?.passages ? [documentsWithin(task, this.settings.budget)] : []
    if (this.pins++ === 0) {
      memory.hold(task, weighTask)
      for (const documents of [task.scenario.policies, ...passages]) memory.hold(documents, weighPolicies)
      for (const run of this.sharedSteps) memory.hold(run, bytesOf)
      memory.add(this.ownBytes + this.stepBytes)
    }
    return () => {
      if (--this.pins > 0) return
      for (const thing of [task, task.scenario.policies, ...passages, ...this.sharedSteps]) memory.drop(thing)
      memory.add(-this.ownBytes - this.stepBytes)
    }
  }

  get stepCount(): number {
    return this.last.tally.steps
  }

  get ending(): Ending | undefined {
    return this.last.reply.kind === 'terminal' ? this.last.reply : undefined
  }

  get busy(): boolean {
    return this.waiting > 0
  }

  /** Runs an action after all earlier ones. Throws `EpisodeGone` if the episode was freed. */
  step(action: Action, requestId?: string): Promise<StepResult> {
    return this.enqueue(() => this.answer(action, requestId))
  }

  /** Picks up steps that another server stored. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      if (!this.freed) await this.catchUp()
    })
  }

  /** Runs some work when no step is under way. */
  enqueue<T>(work: () => T | Promise<T>): Promise<T> {
    this.waiting++
    const result = this.queue.then(work)
    const release = () => this.waiting--
    this.queue = result.then(release, release)
    return result
  }

  private async answer(action: Action, requestId?: string): Promise<StepResult> {
    if (this.freed) throw new EpisodeGone()
    this.lastActive = Date.now()
    const earlier = requestId === undefined ? undefined : this.answered?.get(requestId)
    if (earlier) return observeStep(this, earlier.body)
    if (this.ending) return observeStep(this, this.last)
    if (action.type === 'list_tools') return observeTools(this)

    const pending = new PendingStep(this, this.last.tally, this.host.limits)
    try {
      const step = this.stepOf(pending, await play(pending, action), requestId)
      if (await this.storage.append(step)) return this.conclude(step, pending)
    } catch (error) {
      if (error instanceof Refusal) return observeRefusal(this, error.message)
      if (error instanceof CapacityReached) {
        this.rollBack()
        throw error
      }
      if (!(error instanceof EpisodeGone)) return this.giveUp(error, requestId)
    } finally {
      pending.release()
    }
    return this.answerAgain(action, requestId)
  }

  /** Another server got there first, so the action is tried again on top of its steps. */
  private async answerAgain(action: Action, requestId?: string): Promise<StepResult> {
    this.rollBack()
    const known = this.steps.length
    try {
      await this.catchUp()
    } catch (error) {
      if (error instanceof EpisodeGone) throw error
      return this.giveUp(error, requestId)
    }
    return this.steps.length > known
      ? this.answer(action, requestId)
      : this.giveUp(new Error('The store refused the step'), requestId)
  }

  private giveUp(error: unknown, requestId?: string): StepResult {
    this.rollBack()
    const ending = systemError('proxy_call', 'The step could not be stored.', error)
    return this.conclude(this.stepOf(new PendingStep(this, this.last.tally, this.host.limits), ending, requestId))
  }

  private stepOf({ messages, tally, usage, graded }: PendingStep, reply: Reply, requestId?: string): Step {
    // A copy has no spare room, which a list that grew has plenty of.
    const body = {
      requestId,
      messages: messages.slice(),
      reply,
      tally,
      usage: usage.length > 0 ? usage : undefined,
      graded,
    }
    return { number: this.steps.length, changes: this.world.takeWrites(), body }
  }

  private conclude(step: Step, pending?: PendingStep): StepResult {
    const { changes, body } = step
    // Its messages are weighed already, and its reply shares their text.
    const bytes = 512 + (pending?.bytes ?? 0) + weigh(changes) + weigh(body.graded) + weighReply(body.reply)
    pending?.release()
    this.adopt(step, bytes)
    if (this.ending) this.host.ended(this, true)
    return observeStep(this, step.body)
  }

  private async catchUp(): Promise<void> {
    const hadEnded = this.ending
    try {
      const steps = await this.storage.stepsFrom(this.steps.length)
      if (hadEnded) return
      for (const step of steps as Step[]) {
        this.records?.apply(step.changes)
        this.adopt(step, weighStep(step))
      }
    } catch (error) {
      // A failure that the store never learned of is known only here, and must stay readable.
      if (hadEnded?.failure) return
      if (error instanceof EpisodeGone) this.host.evict(this)
      throw error
    }
    if (this.ending) this.host.ended(this, false)
  }

  private rollBack(): void {
    this.records = undefined
  }

  /** Takes on a stored step whose writes the records already have. */
  private adopt(step: Step, weight: number): void {
    const { body } = step
    const bytes = 128 + 32 * body.messages.length + 256 * step.changes.length
    this.steps.push(step)
    this.ownBytes += bytes
    this.stepBytes += weight
    if (this.pins > 0) this.memory.add(bytes + weight)
    for (const message of body.messages) this.messages.push(message)
    this.last = body
    this.lastActive = Date.now()
    if (this.ending) this.records = undefined
    if (body.requestId === undefined || step.number < (this.header.inherited ?? 0)) return
    this.answered ??= new Map()
    this.answered.set(body.requestId, step)
  }
}
