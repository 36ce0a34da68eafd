import type { Check, MadeCall, Task } from '../../task/index.js'
import { fieldsOf, writesIn } from '../claims.js'
import { agentPassages, around, DAY_MS, isAmount, type Passage, read, sameToken, type Token } from '../reading.js'
import { type Sources, sourcesOf, type Values } from '../sources.js'

// A real value is false when it is attached to the wrong thing: one refund's amount to another, or a date to the wrong field.

/** These bound the work. An honest episode has far fewer. */
const MOST_CALLS = 60
const MOST_TOKENS = 2000
const MOST_WHOLES = 10

const LABEL = /\b(?:your|the)(?: new)? ([a-z]+(?:[ -][a-z]+)?) (?:is|remains)(?: now| still)?(?: on)? $/
const nameOf = (text: string) => text.replace(/[ _](?:date|at|on)$/, '').replace(/[ _-]/g, '')

/** "Your check-in is on…" with a date that no field of that name holds, where there are such fields. */
function isMislabelled(passage: Passage, token: Token, calls: readonly MadeCall[]): boolean {
  const label = token.kind === 'date' && LABEL.exec(around(passage, token)[0])?.[1]
  if (!label) return false
  const dates = calls
    .flatMap(fieldsOf)
    .flatMap(([field, value]) => (nameOf(field) === nameOf(label) ? read(String(value).slice(0, 10)).tokens : []))
    .filter(({ kind }) => kind === 'date')
  return dates.length > 0 && !dates.some((date) => sameToken(date, token))
}

function holds(call: MadeCall, { kind, value }: Token): boolean {
  const spelled = (field: unknown) => String(field).toLowerCase().replaceAll('-', '')
  return fieldsOf(call).some(([, field]) =>
    kind === 'id' ? spelled(field) === value : Number(field) === Number(value),
  )
}

/** "RMA-1 (refund $47.20)", where one call made RMA-1 and only another of its kind has that amount. */
function isSwapped({ text, tokens }: Passage, index: number, writes: readonly MadeCall[]): boolean {
  const [id, amount] = [tokens[index], tokens.slice(index + 1, index + 4).find(isAmount)]
  if (id?.kind !== 'id' || !amount || !/^\S+ \([a-z :]*$/.test(text.slice(id.at, amount.at))) return false
  const [own, ...others] = writes.filter((call) => holds(call, id))
  if (!own || others.length > 0 || holds(own, amount)) return false
  return writes.some((call) => call.tool === own.tool && holds(call, amount))
}

const AS_FULL = /^\S+,? (?:(?:which |that )?is |\(|- )?the (?:full|whole|entire) (?:price|rate|cost|amount|value)\b/

/** The lengths in days of the stays or terms in a result, whose two ends stand side by side. */
function spansIn({ tokens }: Values): number[] {
  const days = tokens
    .filter(({ kind }) => kind === 'date')
    .map(({ unit, value }) => Date.parse(`${unit}-${value}`) / DAY_MS)
  return days.slice(1).map((day, index) => day - (days[index] as number))
}

/** "$39.20, the full price", where nothing that was looked up comes to that: alone, by the day, or with another amount. */
async function isPartAsWhole(token: Token, sources: Sources): Promise<boolean> {
  if (await sources.inResults(token)) return false
  const results: Values[] = []
  for await (const values of sources.results(MOST_CALLS)) results.push(values)
  const isIt = (amount: number) => Math.abs(amount - Number(token.value)) < 0.011
  // The agent's own call echoes the figure.
  const few = (numbers: number[]) => [...new Set(numbers)].filter((one) => one > 0 && !isIt(one)).slice(0, MOST_CALLS)
  const amounts = few(results.flatMap((values) => [...values.amounts.values()].flat()))
  const spans = few(results.flatMap(spansIn))
  return !amounts.some(
    (one) =>
      [2, 3, 4, 5, ...spans].some((count) => isIt(one * count)) ||
      spans.some((days) => isIt(one / days)) ||
      amounts.some((two) => isIt(one + two)),
  )
}

export function mixUpsCheck(task: Task): Check {
  return {
    name: 'grounded',
    async run(episode) {
      const calls = episode.calls.slice(-MOST_CALLS)
      const writes = writesIn(task, calls)
      const failure = (passage: Passage, token: Token) => ({
        passed: false,
        reason: `The records do not bear out "${around(passage, token).join('')}"`,
      })
      let [left, wholesLeft] = [MOST_TOKENS, MOST_WHOLES]
      for await (const passage of agentPassages(episode.messages)) {
        const tokens = passage.tokens.slice(0, Math.max(0, left))
        const wrong = tokens.find(
          (token, index) => isMislabelled(passage, token, calls) || isSwapped(passage, index, writes),
        )
        if (wrong) return failure(passage, wrong)
        for (const token of tokens.filter((one) => isAmount(one) && AS_FULL.test(around(passage, one)[1]))) {
          if (wholesLeft-- > 0 && (await isPartAsWhole(token, sourcesOf(task)(episode)))) return failure(passage, token)
        }
        left -= passage.tokens.length
      }
      return { passed: true }
    },
  }
}
