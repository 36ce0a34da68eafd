import type { ActionInput, Observation } from '../episode/index.js'
import { closingMessage, factsToAsk } from '../grading/index.js'
import { type Catalog, type Message, questionFor } from '../task/index.js'
import type { JsonObject } from '../world/index.js'
import type { Identity } from './rows/index.js'

/** What came of a step. It never holds the verdict. */
export type StepReply = Pick<Observation, 'user_message' | 'tool_results'>

/** The tokens of one model call. What was read from a cache or written to one is part of the input. */
export interface TokenUsage {
  readonly input_tokens: number
  readonly output_tokens: number
  readonly input_tokens_details?: { readonly cached_tokens?: number; readonly cache_write_tokens?: number }
}

/** One episode, as its agent sees it. */
export interface EpisodeClient {
  readonly taskUid: string
  /** The system prompt, with the company's instructions. */
  readonly instructions: string
  /** The customer's message. */
  readonly request: string
  /** The transcript at the start: the instructions, any earlier turns, and the request. */
  readonly messages: readonly Message[]
  readonly tools: NonNullable<Observation['tools']>
  /** Whether the episode has ended. Further steps then do nothing. */
  readonly done: boolean
  /** Gives the tool's result, or its error, as the text that a model would read. */
  callTool(name: string, args?: JsonObject): Promise<string>
  /** Gives the customer's reply, or undefined if the episode has ended. */
  say(message: string): Promise<string | undefined>
  /** Sends any action, such as a model's raw `assistant_message`. */
  step(action: ActionInput): Promise<StepReply>
  /** Ends the episode early. It is graded as it stands, and a failure records `detail`. */
  stop(reason: 'agent_limit' | 'agent_error', detail: string): Promise<undefined>
  /** Serves the tools and `talk_to_customer` over MCP until the trial ends. `instructions` explain that tool too. */
  mcp(): Promise<{ readonly url: string; readonly instructions: string }>
  /** Records a model call, for the cost. */
  addUsage(usage: TokenUsage): void
  /** Adds text to the row's `agent_log`. */
  log(text: string): void
  /** Aborted when the agent runs out of time, or the run is stopped. */
  readonly signal: AbortSignal
}

/**
 * Plays one episode, and returns its closing message if the episode is still open. If it throws, the episode is graded
 * as it stands, unless it throws `SystemError`.
 *
 * @example
 * const agent: AgentFunction = async (episode) => {
 *   const orderId = await episode.say('What is your order number?')
 *   return `I found this: ${await episode.callTool('get_order_details', { order_id: orderId ?? '' })}`
 * }
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
export type AgentFunction = (episode: EpisodeClient) => Promise<string | void> | string | void

export interface Agent {
  /** Recorded in each row. A run is resumed only by an agent with the same one. */
  readonly identity: Identity
  /** How long it may take over a trial, not counting its waits for the tools and the user. */
  readonly timeoutSeconds?: number
  readonly play: AgentFunction
  /** The agent to use instead, for one whose defaults depend on the run. `resumes` is that of the earlier rows. */
  forRun?(run: { readonly hasBenchmarkTasks: boolean; readonly resumes?: Identity }): Agent
}

/** For a function or a command. A chat model has a limit on its calls instead. */
export const DEFAULT_TIMEOUT_SECONDS = 600

/** An agent throws this when something that it depends on is down. The trial gets no verdict, and is played again. */
export class SystemError extends Error {
  override readonly name = 'SystemError'
}

/** Says that it is done, and does nothing. */
export const noopAgent: Agent = { identity: { kind: 'noop' }, play() {} }

/** Makes the calls of the task's own solution. */
export function goldenAgent(catalog: Catalog): Agent {
  return {
    identity: { kind: 'golden' },
    async play(episode) {
      const task = catalog.task(episode.taskUid)
      for (const fact of factsToAsk(task)) await episode.say(questionFor(fact))
      const results = []
      for (const call of task.solution) results.push(await episode.callTool(call.tool, call.arguments))
      // The ids that a backend of the user's makes up are known only from its results.
      const quoted = task.scenario.backend && task.reply?.cites.length ? `${results.join('\n')}\n` : ''
      return quoted + closingMessage(task)
    },
  }
}
