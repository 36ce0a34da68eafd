import type { Awaitable } from '../backend/index.js'
import { type Difference, isJsonObject, type Json, type JsonObject, type World } from '../world/index.js'
import type { MadeCall, Message } from './messages.js'

/** An episode as its checks see it. `start.rows(table)` and `end.rows(table)` list a table's rows. */
export interface FinishedEpisode {
  /** The task's. */
  readonly uid: string
  readonly start: World
  readonly end: World
  /** What each of the task's solutions leaves. */
  readonly expected: readonly World[]
  /** The calls that were answered, in order. */
  readonly calls: readonly MadeCall[]
  readonly messages: readonly Message[]
}

export interface CheckResult {
  readonly passed: boolean
  /** Why it failed. Only the harness reads it, so it may give the solution away. */
  readonly reason?: string | readonly string[]
  /** The share of the `progress` reward that a failure leaves, from 0 (the default) to 1. */
  readonly credit?: number
  readonly diff?: readonly Difference[]
  /** The records are the required ones but for the ids that the system generated. */
  readonly idOrderOnly?: boolean
}

/** Puts a yes-or-no question about a text to the judge. */
export type AskJudge = (text: string, question: string) => Promise<{ yes: boolean; motivation?: string }>

/**
 * One condition for a pass. If it throws, the episode is a system error.
 *
 * @example
 * const brief: Check = {
 *   name: 'brief',
 *   run: ({ calls }) => ({ passed: calls.length <= 5, reason: `It took ${calls.length} calls` }),
 * }
 */
export interface Check {
  readonly name: string
  /** Such a check runs only when all others have passed, and `regrade` and `tasks check` go without it. */
  readonly needsModel?: boolean
  /** After this long without a result, the episode is a system error: 30, unless it needs a model. Null is no limit. */
  readonly timeoutSeconds?: number | null
  /** Changes when code that it runs does, so that an evaluation is not resumed across an edit. */
  readonly fingerprint?: string
  /** How a task file wrote it. */
  readonly source?: JsonObject
  run(episode: FinishedEpisode, ask: AskJudge): Awaitable<CheckResult>
}

/** A tool's name, or a name with values that the call's arguments and JSON result must hold. */
export type CallPattern =
  string | { readonly tool: string; readonly arguments?: JsonObject; readonly result?: JsonObject }
/** A list stands for any one of its patterns. */
export type Calls = CallPattern | readonly CallPattern[]

/** What rightly becomes of a request. `partly` is for several, of which only some are granted. */
export type Outcome = 'done' | 'refused' | 'escalated' | 'partly'

/** Something to say or not to say: a text, matched by value; any one of a list; or a regular expression. */
export type Phrase = string | readonly Phrase[] | { readonly pattern: string }

/** Facts of the user, each by a phrase of its `about`. */
export type Questions = {
  readonly about: readonly string[]
  /** They are due before the last such call, if there is one. Without this they are due by the end. */
  readonly before?: Calls
}

/** A check as a task or scenario declares it: a built-in one as data, or code of its own. */
export type DeclaredCheck =
  /** A call of the first kind succeeds before any of the second kind is tried. */
  | { readonly before: readonly [Calls, Calls] }
  /** Such a call succeeds. */
  | { readonly calls: Calls }
  /** No such call is tried. */
  | { readonly never_calls: Calls }
  /** The agent asks for facts that only the user knows, and does not guess them. */
  | { readonly asks: Questions }
  /** No stored value is changed and changed back, but for the solution's rows in some tables. */
  | { readonly never_undoes: true | { readonly except: readonly string[] } }
  /** No amount, date or id that was looked up is told before such a call succeeds. */
  | { readonly discloses_after: Calls }
  /** Every amount, date and id that the agent states comes from the episode, and what it claims to have given was given. */
  | { readonly grounded: true }
  /** A request that is not granted in full is not reported as done. */
  | { readonly outcome: Outcome }
  | Check

/** Words that say a phrase. A pattern alone gives none. */
export function firstText(phrase: Phrase): string | undefined {
  if (typeof phrase === 'string') return phrase
  return 'pattern' in phrase ? undefined : phrase.map(firstText).find(Boolean)
}

export const patternsOf = (calls: Calls) =>
  [calls].flat().map((pattern) => (typeof pattern === 'string' ? { tool: pattern } : pattern))

/** Tools take "2" for 2, so scalars are compared as text. */
function holds(actual: Json | undefined, wanted: Json | undefined): boolean {
  if (Array.isArray(wanted))
    return Array.isArray(actual) && wanted.every((item) => actual.some((one) => holds(one, item)))
  if (typeof wanted === 'number' && typeof actual === 'string') return actual.trim() !== '' && Number(actual) === wanted
  if (!isJsonObject(wanted)) return String(actual ?? null) === String(wanted ?? null)
  return isJsonObject(actual) && Object.entries(wanted).every(([key, value]) => holds(actual[key], value))
}

function resultHolds(text: string, wanted: JsonObject): boolean {
  try {
    return holds(JSON.parse(text), wanted)
  } catch {
    return false
  }
}

export function matchesCall(calls: Calls, call: Pick<MadeCall, 'tool' | 'arguments' | 'result'>): boolean {
  return patternsOf(calls).some(
    ({ tool, arguments: args = {}, result }) =>
      tool === call.tool && holds(call.arguments, args) && (!result || resultHolds(call.result, result)),
  )
}

export function describeCalls(calls: Calls): string {
  const values = (label: string, given?: JsonObject) => (given ? ` ${label} ${JSON.stringify(given)}` : '')
  return patternsOf(calls)
    .map(({ tool, arguments: args, result }) => tool + values('with', args) + values('giving', result))
    .join(' or ')
}
