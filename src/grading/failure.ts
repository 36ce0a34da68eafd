import { callsIn, DONE_MARKER, lastResponse, type MadeCall, type Message } from '../task/index.js'
import { isJsonObject } from '../world/index.js'

/** The ThinkingBox paper's four, in the order in which they are tried. It gives no exact tests, so these are ours. */
export const FAILURE_SIGNATURES = [
  'tool_usage',
  'no_state_changing_action',
  'incomplete_user_resolution',
  'wrong_state_update',
] as const
export type FailureSignature = (typeof FAILURE_SIGNATURES)[number]

/** Ways in which a failed trial can pass for a success. Each holds only if the one before it does. */
export const FINISHED_LOOKS = ['terminated_cleanly', 'with_write', 'with_write_and_no_error'] as const
export type FinishedLook = (typeof FINISHED_LOOKS)[number]

export interface FailedTrial {
  readonly messages: readonly Message[]
  readonly finishReason: string
  /** The records were right, and a check of the reply failed. */
  readonly onlyReplyFailed: boolean
  /** The tools that can change records. Without them, names decide. */
  readonly writeTools?: readonly string[]
}

export interface FailureLabels {
  readonly signature: FailureSignature
  readonly looks: readonly FinishedLook[]
  readonly toolErrors: readonly { readonly tool: string; readonly error: string }[]
}

/** A tool call and how it went. */
interface Attempt {
  readonly tool: string
  readonly writes: boolean
  readonly error: string | null
  /** A lookup that worked and found nothing. */
  readonly isFruitless: boolean
}

const READ_VERB = /^(check|find|get|list|lookup|query|read|search|validate|verify|view)$/
const WRITE_VERB = new RegExp(
  `^(${[
    'add|allocate|approve|assign|cancel|charge|close|create|deallocate|delete|enroll|escalate|execute|file|generate',
    'grant|initiate|modify|override|process|provision|refund|reinstate|remove|reschedule|reserve|reset|reship|retire',
    'revoke|schedule|send|set|submit|transfer|update',
  ].join('|')})$`,
)

/** Whether the first verb in a name such as `billing_grant_extension` writes; undefined if it has no known verb. */
function verbWrites(name: unknown): boolean | undefined {
  const words = typeof name === 'string' ? name.toLowerCase().split(/[^a-z]+/) : []
  const verb = words.find((word) => READ_VERB.test(word) || WRITE_VERB.test(word))
  return verb === undefined ? undefined : WRITE_VERB.test(verb)
}

/** Some tools are a whole system behind one name, and their `action` argument says whether a call writes. */
function isWrite(call: MadeCall, writeTools: readonly string[] | undefined): boolean {
  const actionWrites = verbWrites(call.arguments.action)
  if (writeTools) return writeTools.includes(call.tool) && actionWrites !== false
  return verbWrites(call.tool) ?? actionWrites ?? false
}

function parseResult(content: string): unknown {
  try {
    return JSON.parse(content)
  } catch {
    return content
  }
}

function errorIn(result: unknown): string | null {
  if (typeof result === 'string') return /^\s*error\b/i.test(result) ? result : null
  if (!isJsonObject(result) || !result.error) return null
  return typeof result.error === 'string' ? result.error : JSON.stringify(result.error)
}

/** The error that a tool's response reports, if it reports one. */
export function toolErrorOf(content: string): string | null {
  return errorIn(parseResult(content))
}

/** An empty list, bare or as in `{"items": [], "count": 0}`. */
function holdsNothing(result: unknown): boolean {
  const parts = isJsonObject(result) ? Object.values(result) : [result]
  return parts.some(Array.isArray) && parts.every((part) => (Array.isArray(part) ? part.length === 0 : !part))
}

function attemptOf(call: MadeCall, writeTools?: readonly string[]): Attempt {
  const writes = isWrite(call, writeTools)
  const result = parseResult(call.result)
  const error = errorIn(result) ?? (call.isError ? call.result : null)
  return { tool: call.tool, writes, error, isFruitless: !writes && holdsNothing(result) }
}

const CUT_SHORT = new Set(['agent_error', 'agent_limit', 'user_limit'])

/** A question mark inside a link asks nothing. */
const asksQuestion = (text: string) => /\?(?!\w)|？/.test(text)

/** An error is put right when the same tool later works; an empty lookup, when any later call gives something. */
function hasUnrecoveredCall(attempts: readonly Attempt[]): boolean {
  const workedLater = new Set<string>()
  let foundLater = false
  for (const { tool, error, isFruitless } of attempts.toReversed()) {
    if (error === null ? isFruitless && !foundLater : !workedLater.has(tool)) return true
    if (error === null) workedLater.add(tool)
    foundLater ||= error === null && !isFruitless
  }
  return false
}

function signatureOf(trial: FailedTrial, attempts: readonly Attempt[], closing: string): FailureSignature {
  if (hasUnrecoveredCall(attempts)) return 'tool_usage'
  if (trial.onlyReplyFailed) return 'incomplete_user_resolution'
  if (!attempts.some(({ writes }) => writes)) return 'no_state_changing_action'
  const isUnresolved = !closing.trim() || asksQuestion(closing) || CUT_SHORT.has(trial.finishReason)
  return isUnresolved ? 'incomplete_user_resolution' : 'wrong_state_update'
}

function looksOf(attempts: readonly Attempt[], closing: string): readonly FinishedLook[] {
  if (!closing.includes(DONE_MARKER) || asksQuestion(closing)) return []
  if (!attempts.some(({ writes }) => writes)) return FINISHED_LOOKS.slice(0, 1)
  return attempts.at(-1)?.error === null ? FINISHED_LOOKS : FINISHED_LOOKS.slice(0, 2)
}

/** Describes a trial that has already failed. It never changes a verdict. */
export function labelFailure(trial: FailedTrial): FailureLabels {
  const attempts = callsIn(trial.messages).map((call) => attemptOf(call, trial.writeTools))
  const closing = lastResponse(trial.messages)
  return {
    signature: signatureOf(trial, attempts, closing),
    looks: looksOf(attempts, closing),
    toolErrors: attempts.flatMap(({ tool, error }) => (error === null ? [] : [{ tool, error }])),
  }
}
