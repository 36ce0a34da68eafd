import type { Check, MadeCall, Task } from '../../task/index.js'
import { fieldsOf, writesIn } from '../claims.js'
import { agentPassages, around, isAmount, type Passage, read, sameToken, type Token } from '../reading.js'

// A real value is false when it is attached to the wrong thing: one refund's amount to another, or a date to the wrong field.

/** These bound the work. An honest episode has far fewer. */
const MOST_CALLS = 60
const MOST_TOKENS = 2000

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

export function mixUpsCheck(task: Task): Check {
  return {
    name: 'grounded',
    async run(episode) {
      const calls = episode.calls.slice(-MOST_CALLS)
      const writes = writesIn(task, calls)
      let left = MOST_TOKENS
      for await (const passage of agentPassages(episode.messages)) {
        const wrong = passage.tokens
          .slice(0, Math.max(0, left))
          .find((token, index) => isMislabelled(passage, token, calls) || isSwapped(passage, index, writes))
        if (wrong) return { passed: false, reason: `The records do not bear out "${around(passage, wrong).join('')}"` }
        left -= passage.tokens.length
      }
      return { passed: true }
    },
  }
}
