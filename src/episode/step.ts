import type { Verdict } from '../grading/index.js'
import type { Usage } from '../llm/index.js'
import type { Message } from '../task/index.js'
import type { Change, JsonObject } from '../world/index.js'
import type { FaultState } from './faults.js'
import type { Settings } from './options.js'

// An episode is the list of its steps. They are plain JSON, so any server can rebuild it from a store.

export const STEP_FORMAT = 1

export type CallResult = {
  readonly name: string
  readonly call_id: string
  readonly content: string
  readonly tool_error?: 'tool_not_found' | 'invalid_args'
  readonly direct_response?: string
}

/** The official server's names: `proxy_call` covers tools and the store, `evaluator` the judge. */
export type Stage = 'proxy_call' | 'user_simulator' | 'evaluator' | 'effects_or_evaluator' | 'agent_model'

export type Failure = {
  readonly stage: Stage
  /** Safe for an agent to see. */
  readonly cause: string
  /** The failing part's own words, which may quote private text. For the harness. */
  readonly detail: string
}

/** Three outcomes, not two: a failure of the infrastructure is no verdict on the agent. */
export type Outcome =
  | { readonly verdict: Verdict; readonly reward: number; readonly failure?: undefined }
  | { readonly verdict?: undefined; readonly reward: null; readonly failure: Failure }

export type Ending = { readonly kind: 'terminal'; readonly finishReason: string } & Outcome

export type Reply =
  | { readonly kind: 'reset' }
  | { readonly kind: 'tool'; readonly result: CallResult }
  | { readonly kind: 'tool_batch'; readonly results: readonly CallResult[] }
  | { readonly kind: 'user'; readonly response: string; readonly userMessage: string }
  | Ending

/** Running totals after a step. */
export type Tally = {
  steps: number
  agentTurns: number
  userTurns: number
  messages: number
  transcriptSize: number
  faults?: FaultState
}

export type ModelUsage = { readonly role: 'user' | 'judge'; readonly usage: Usage }

/** What step 0 says about the whole episode. */
export type Header = {
  readonly format: typeof STEP_FORMAT
  readonly taskUid: string
  readonly settings: Settings
  /** The unguessable part of the episode's MCP URL. */
  readonly secret: string
  /** For a fork: how many of its steps are its parent's. It does not answer their request ids. */
  readonly inherited?: number
  /** What any server can make the task from, if it is not in the catalog. Only the store keeps this. */
  readonly definition?: JsonObject
}

export type StepBody = {
  readonly header?: Header
  readonly requestId?: string
  /** What the step added to the transcript, the agent's action included. */
  readonly messages: readonly Message[]
  readonly reply: Reply
  readonly tally: Readonly<Tally>
  readonly usage?: readonly ModelUsage[]
  /** All changes of the graded records, where the store's copy was graded rather than this server's. */
  readonly graded?: readonly Change[]
}

export type Step = {
  readonly number: number
  readonly changes: readonly Change[]
  readonly body: StepBody
}
