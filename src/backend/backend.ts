import type { Records, ToolCall, ToolListing, ToolOutcome } from '../domain/index.js'
import type { Snippet, World } from '../world/index.js'

export type Awaitable<T> = T | Promise<T>

export interface OfferedTool extends ToolListing {
  /** Whether it can change the state, where the backend knows. */
  readonly writes?: boolean
  /** Calling it ends the episode, and nothing in that batch runs. */
  readonly isEndTurn?: boolean
  /** A template such as "Order {order_id} is {status}", filled from the result and said to the user. */
  readonly directResponse?: string
}

/** Rows by table name: plain lists, or the copy-on-write records that the instance was given. */
export type State = Records | World

/** What an episode gives its backend. */
export interface BackendContext {
  /** The task's. */
  readonly uid: string
  /** The episode's own records. Read this at each call: it is replaced when a step could not be stored. */
  readonly records: World
  /** Searches the scenario's policies. */
  search(query: string, limit: number): Awaitable<readonly Snippet[]>
}

/** One episode's private tools and state. Calls come one at a time, and whatever throws is a system error. */
export interface BackendInstance {
  readonly tools: readonly OfferedTool[]
  /** A failure that is the agent's doing is an outcome with `isError`. */
  call(call: ToolCall): Awaitable<ToolOutcome>
  state(): Awaitable<State>
  /** Called once, when the episode ends or is freed. */
  close?(): Awaitable<void>
}

/**
 * Where a scenario's tools run. The required state comes from playing a task's solution on a fresh instance.
 *
 * @example
 * const counter: Backend = {
 *   replayable: false,
 *   open() {
 *     let count = 0
 *     return {
 *       tools: [{ name: 'add', description: 'Adds one.', input_schema: { type: 'object' } }],
 *       call: () => ({ content: String(++count), isError: false }),
 *       state: () => ({ counters: [{ id: 'only', count }] }),
 *     }
 *   },
 * }
 */
export interface Backend {
  /**
   * True when all of an instance's state is in `context.records`. Only then can an episode be forked, go on in another
   * process, or be graded again from its transcript.
   */
  readonly replayable: boolean
  /** Changes when its tools or data do, so that an evaluation is not resumed across an edit. */
  readonly fingerprint?: string
  open(context: BackendContext): Awaitable<BackendInstance>
  /** Stops whatever it has started ahead of need. It may be opened again. */
  release?(): Awaitable<void>
}
