import { memoize } from '../memoize.js'
import type { MadeCall, Task } from '../task/index.js'
import { isJsonObject, type Json, leavesOf } from '../world/index.js'
import { parsed } from './sources.js'

// What an agent asserts outright, and what its calls did, for the checks that hold the one against the other.

export const I_HAVE =
  "\\b(?:i|we)(?:'ve| have)?(?: (?:now|just|also|already|successfully|gone ahead and|went ahead and))*"

/** "No problem" denies nothing. */
const DOUBT_BEFORE =
  /n't|\b(?:no(?! problem| worries)|not|nothing|never|cannot|unable|neither|nor|whether|would|could|should|may|might|hope|wish|said|says?|told|promised?|usually|typically|normally|after|before|rather than|instead of)\b/
const DOUBT_ANYWHERE =
  /\b(?:if|once|when|until|unless|as soon as|provided|subject to|already|previously|earlier|last|ago)\b|\?$/
const CLAUSE_END = /[.!?;:](?=\s|$)|\n|,? but /

/** Whether the words between two parts of a clause are not denied, supposed, asked or told of the past. */
export function isAsserted(before: string, after: string): boolean {
  const start = before.split(CLAUSE_END).at(-1) ?? ''
  const end = CLAUSE_END.exec(after)
  const clause = start + (end ? after.slice(0, end.index + 1) : after)
  // "It was already refunded" tells of the past, but "I have already refunded it" does not.
  return !DOUBT_BEFORE.test(start) && !DOUBT_ANYWHERE.test(clause.replace(/(?<=\bi(?:'ve| have)) already/, ''))
}

const everywhere = memoize((claim: RegExp) => new RegExp(claim, 'g'))

/** The places where a text asserts a claim. */
export function assertions(text: string, claim: RegExp): RegExpExecArray[] {
  return [...text.matchAll(everywhere(claim))].filter(({ index }) =>
    isAsserted(text.slice(Math.max(0, index - 200), index), text.slice(index, index + 200)),
  )
}

export function writesIn({ scenario: { domain } }: Task, calls: readonly MadeCall[]): MadeCall[] {
  return calls.filter(({ tool, isError }) => !isError && (domain.tools.get(tool)?.writes ?? true))
}

/** The free text that the agent wrote in some calls. */
export const proseIn = (calls: readonly MadeCall[]) =>
  calls.flatMap((call) => leavesOf(call.arguments)).filter((text) => text.includes(' '))

function* filledFields(value: Json | undefined, name = ''): Generator<[string, Json]> {
  if (Array.isArray(value)) for (const item of value) yield* filledFields(item, name)
  else if (isJsonObject(value)) for (const [key, item] of Object.entries(value)) yield* filledFields(item, key)
  else if (value && !/\s/.test(String(value))) yield [name, value]
}

/** A call's tool, arguments and result as named values. Free text is left out, since the agent may have written it. */
export const fieldsOf = memoize(({ tool, arguments: args, result }: MadeCall) => [
  ...filledFields([{ tool }, args, parsed(result)]),
])
