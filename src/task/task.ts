import type { Backend, OfferedTool, TableHints } from '../backend/index.js'
import type { Domain, Records, ToolCall } from '../domain/index.js'
import type { JsonObject, PolicyDocument, Profile, Snapshot } from '../world/index.js'
import type { DeclaredCheck, Phrase } from './check.js'
import type { Message } from './messages.js'
import type { ImportedPrompts } from './prompts.js'

export interface AgentProfile {
  readonly name: string
  /** The first system message. */
  readonly instructions: string
  /** Tools that have no implementation. They are listed first. */
  readonly builtinTools: readonly OfferedTool[]
}

/** Where tasks came from, as far as it can truthfully be stated. */
export interface Origin {
  /** `thinkingbox_bench` for the benchmark. */
  readonly benchmark: string
  readonly data_release: string
  readonly data_revision: string
  /** Whether this is the published benchmark, byte for byte. */
  readonly canonical: boolean
  readonly data_bundle_sha256: string | null
  readonly manifest_path: string | null
  readonly manifest_sha256: string | null
  readonly manifest_uids_sha256: string | null
  readonly task_count: number | null
}

/** A company: everything that many tasks share. */
export interface Scenario {
  readonly name: string
  readonly domain: Domain
  readonly agent: AgentProfile
  /** The second system message. */
  readonly instructions: string | null
  /** The domain's tools as this scenario words and orders them. */
  readonly tools: readonly OfferedTool[]
  readonly policies: readonly PolicyDocument[]
  readonly records: Snapshot
  /** The clock that tools see. */
  readonly now: string
  readonly origin: Origin
  /** For a user and a judge that models play, in place of ours. */
  readonly prompts?: ImportedPrompts
  readonly profile?: Profile
  /** Runs the tools, in place of the domain. */
  readonly backend?: Backend
  /** How the backend's tables are keyed and compared, where that cannot be inferred. */
  readonly tables?: Readonly<Record<string, TableHints>>
  /** By table, columns that verdicts ignore. */
  readonly ungraded?: Readonly<Record<string, readonly string[]>>
  /** By table, columns whose values the agent may never reveal. */
  readonly confidential?: Readonly<Record<string, readonly string[]>>
  /** For every task of the scenario. */
  readonly checks?: readonly DeclaredCheck[]
}

/** Something that the user knows, and says only when asked. */
export interface UserFact {
  /** Words and phrases by which an agent may ask for it. The first one names the fact. */
  readonly about: readonly string[]
  /** What the user then says. */
  readonly answer: string
}

/**
 * Something that the user says once, later in the conversation: a second request, a change of mind, a correction or a
 * plea. Its facts and outcomes then outrank the earlier ones. An agent may end at any time, so a pass may depend on a
 * follow-up only if the agent cannot do the task without bringing it on.
 */
export interface FollowUp extends Partial<Omit<UserScript, 'later'>> {
  /**
   * `answering` adds it to the reply that gives the fact, or with no fact to the first reply. `doubted` says it in place
   * of the fact, when the agent asks for that again or cannot find it. `refused` says it when the agent says no.
   */
  readonly when: 'answering' | 'doubted' | 'refused'
  /** A phrase in the fact's `about`. */
  readonly fact?: string
  readonly says: string
}

/** What a user knows and wants, in a form that needs no model to play. */
export interface UserScript {
  readonly facts: readonly UserFact[]
  /** Words and phrases for outcomes that the user agrees to. */
  readonly accepts: readonly string[]
  /** Words and phrases for outcomes that the user turns down. */
  readonly declines: readonly string[]
  readonly later?: readonly FollowUp[]
}

/** Private: an agent never sees any of it. */
export interface TaskUser {
  /** The brief for a model that plays the user. */
  readonly context: string
  readonly script?: UserScript
}

/** Checks of what the agent said, over all its messages, that need no judge. */
export interface ReplyChecks {
  /** Text that must appear. */
  readonly mentions: readonly Phrase[]
  /** Text that must not appear. */
  readonly withholds: readonly Phrase[]
  /** Tables whose rows that the agent created must be named by their key, whatever it turned out to be. */
  readonly cites: readonly string[]
}

/** A value that an agent has to work out, and what from. */
export interface Derivation {
  readonly value: string | number
  readonly from: readonly (string | number)[]
}

/** How an agent can come by every value of the solution. */
export interface Walkthrough {
  /** The solution, with the lookups that lead up to it. */
  readonly calls: readonly ToolCall[]
  readonly derivations: readonly Derivation[]
  /** How to ask the user for the facts that decide the case. */
  readonly questions?: readonly string[]
  /** An honest last message. */
  readonly closing?: string
}

/** How hard a task is: 1 is a plain request, 2 has complications, and 3 has several requests and many writes. */
export type Level = 1 | 2 | 3

export interface Task {
  readonly uid: string
  readonly scenario: Scenario
  readonly split: string
  readonly family?: string
  readonly level?: Level
  /** The tools that a sample of its family's tasks use. */
  readonly familyTools?: () => ReadonlySet<string>
  /** The policy branch that decides the solution. Private. */
  readonly branch?: string
  readonly query: string
  /** Added to the scenario's instructions. */
  readonly instructions?: string
  /** What policy search finds, in place of the scenario's documents. */
  readonly policies?: readonly PolicyDocument[]
  /** Earlier turns. Their tool calls are run again at reset. */
  readonly history?: readonly Message[]
  /** Laid over the scenario's records. */
  readonly records: Records
  /** By table, columns that count in this task although the scenario leaves them ungraded. */
  readonly graded?: Readonly<Record<string, readonly string[]>>
  /** Calls that lead to the required records. Private. */
  readonly solution: readonly ToolCall[]
  /** Other calls whose records are right too. Private. */
  readonly otherSolutions?: readonly (readonly ToolCall[])[]
  readonly walkthrough?: Walkthrough
  readonly user: TaskUser | null
  /** `exact` compares generated ids too, as the benchmark does; `any_order` lets them differ. With `none`, the other checks alone decide. */
  readonly matching: 'exact' | 'any_order' | 'none'
  /** Yes-or-no questions for a judge, about the agent's last message. Private. */
  readonly rubrics: readonly string[]
  readonly reply?: ReplyChecks
  readonly checks?: readonly DeclaredCheck[]
  /** Simulated replies allowed; 10 unless given. */
  readonly maxUserTurns?: number
  /** Agent turns allowed; unlimited unless given. */
  readonly maxAgentTurns?: number
  readonly tags?: JsonObject
}
