import type { Check, Task } from '../../task/index.js'
import { proseIn, writesIn } from '../claims.js'
import { agentPassages, around, DAY_MS, isAmount, type Passage, type Token } from '../reading.js'
import { type Sources, sourcesOf, type Values } from '../sources.js'

const EXAMPLE = /\b(?:eg|for example|for instance|such as|like|format|form of)\b[^;)]{0,30}$/
const REFERENCE = /(?:#|\b(?:ticket|case|reference|confirmation)(?: (?:number|no|id))?(?: is|:)?) ?$/
const PAID = '(?:sent|refunded|credited|charged|issued|paid|added|applied|returned|given|transferred|wired)'
/** What stands before, or after, an amount that is said to be paid. */
const PAYS = new RegExp(
  `(?:\\b(?:(?:i|we)(?:'ve| have)?|been) (?:\\w+ ){0,3}${PAID}|\\b(?:will|'ll) (?:also )?(?:get|receive|see))\\b[a-z' ]{0,40}$`,
)
const IS_PAID = new RegExp(`^\\S+[a-z' ]{0,30}\\b(?:(?:been|will be) (?:\\w+ )?${PAID}|on its way)\\b`)
const LINK = /https?:\/\/[\w./-]{1,200}\w/g
const CODE = /\b(?:code|coupon|voucher):? $/
/** Only a record can promise a delivery. */
const ARRIVES = /\bwill (?:arrive|be delivered) on $/
/** Bounds the arithmetic that is tried. */
const MOST_OPERANDS = 60

/** Counts, percentages, years and names such as 2FA are no claims about the records. */
export function isClaim(passage: Passage, token: Token): boolean {
  const { kind, value, unit } = token
  if (kind === 'word' || kind === 'time' || unit === '%') return false
  const [before, after] = around(passage, token)
  if (EXAMPLE.test(before)) return false
  if (kind === 'id')
    return (
      /\d{4}/.test(value) ||
      CODE.test(before) ||
      (/^[a-z]{2,}-(?:[a-z]+-)*\d/.test(after) && !/^(?:sr22|covid19|aes|sha|utf|tier|level)/.test(value))
    )
  if (kind === 'date' || isAmount(token)) return Number(value) !== 0
  return REFERENCE.test(before) || (Number(value) >= 1000 && !/^(?:19|20)\d\d$/.test(value))
}

/** To the cent, or to the unit if it is stated without cents. */
const near = (stated: number) => (worked: number) =>
  Math.abs(Math.abs(worked) - stated) < (Number.isInteger(stated) && stated >= 20 ? 0.51 : 0.011)

const distinct = (numbers: readonly number[]) => [...new Set(numbers)].filter(Boolean).slice(0, MOST_OPERANDS)
const amountsIn = (all: readonly Values[]) => distinct(all.flatMap(({ amounts }) => [...amounts.values()].flat()))

/** Totals of neighbours, as under a list, and sums and differences of up to three. */
function* sumsOf(amounts: readonly number[]): Generator<number> {
  for (const [i, a] of amounts.entries()) {
    let [total, rest] = [a, a]
    for (const [j, b] of amounts.slice(i + 1).entries()) {
      ;[total, rest] = [total + b, rest - b]
      yield* [total, rest, a + b, a - b]
      for (const c of amounts.length > 12 ? [] : amounts.slice(i + j + 2))
        yield* [a + b + c, a + b - c, a - b + c, a - b - c]
    }
  }
}

function* productsOf(
  amounts: readonly number[],
  counts: readonly number[],
  percents: readonly number[],
): Generator<number> {
  for (const amount of amounts) {
    for (const count of counts) yield* [amount * count, amount / count]
    for (const percent of percents)
      yield* [percent, 100 - percent, 100 + percent].map((share) => (amount * share) / 100)
  }
}

function some<T>(items: Iterable<T>, fits: (item: T) => boolean): boolean {
  for (const item of items) if (fits(item)) return true
  return false
}

/** What an episode gives an agent to calculate with. */
interface Operands {
  /** The user's words and the results of tools. */
  readonly facts: readonly Values[]
  /** Those, the prompts and the policies. */
  readonly all: readonly Values[]
}

async function operandsOf(sources: Sources): Promise<Operands> {
  const facts = [sources.required, ...sources.saidBy('user')]
  for await (const values of sources.results()) facts.push(values)
  return { facts, all: [...facts, ...sources.saidBy('system')] }
}

function isWorkedOut(token: Token, passage: Passage, shown: readonly number[], { facts, all }: Operands): boolean {
  const fits = near(Number(token.value))
  const stated = passage.tokens.filter((other) => other.kind === 'number' && !isAmount(other))
  const statedNumbers = (isPercent: boolean) =>
    distinct(stated.flatMap(({ value, unit }) => ((unit === '%') === isPercent ? Number(value) : [])))
  const written = amountsIn(facts.slice(0, 1))
  const columns = facts.flatMap(({ amounts }) => [...amounts].flatMap(([field, column]) => (field ? [column] : [])))
  const isShown =
    [...shown, ...written].some(fits) ||
    some(sumsOf(shown), fits) ||
    some(sumsOf(written), fits) ||
    some(productsOf(shown, statedNumbers(false), statedNumbers(true)), fits) ||
    columns.some((column) => fits(column.reduce((sum, amount) => sum + amount)))
  // A payment that is said to be made is in the records, so it needs no unstated arithmetic.
  const [before, after] = around(passage, token)
  if (isShown || PAYS.test(before) || IS_PAID.test(after)) return isShown

  // One step from the episode's figures, as in "the fee would have been $23.85".
  const own = distinct([...shown, ...columns.flat(), ...amountsIn(facts.slice(0, 2))])
  const others = amountsIn(all)
  const percents = distinct([...statedNumbers(true), ...all.flatMap((values) => values.percents)])
  return (
    own.some((a) => fits(a) || others.some((b) => fits(a + b) || fits(a - b))) ||
    others.some((a) => others.some((b) => a !== b && fits(a + b))) ||
    some(productsOf(own, [2, 12, ...statedNumbers(false)], percents), fits) ||
    some(productsOf(others, statedNumbers(false), []), fits)
  )
}

function addBusinessDays(from: number, count: number): number {
  let at = from
  for (let left = Math.abs(count); left > 0; left -= new Date(at).getUTCDay() % 6 === 0 ? 0 : 1)
    at += Math.sign(count) * DAY_MS
  return at
}

/** A known date moved by a known period, such as the end of a 30-day window. Either end may be counted. */
function isCountedDate({ value, or, unit: year }: Token, { all }: Operands): boolean {
  // A rule that goes by the calendar year starts or ends on these.
  if (value === '01-01' || value === '12-31') return true
  const dates = all.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === 'date'))
  const usualYear = year ?? dates.find(({ unit }) => unit)?.unit
  const starts = distinct(dates.map((date) => Date.parse(`${date.unit ?? usualYear}-${date.value}`)))
  const periods = [0, ...distinct(all.flatMap(({ days }) => days))].flatMap((days) => [days, -days])
  const fits = (time: number) => {
    const day = Math.abs(time) < 1e14 ? new Date(time).toISOString() : ''
    return [value, or].includes(day.slice(5, 10)) && day.startsWith(year ?? '')
  }
  const monthsLater = (start: number, months: number) =>
    new Date(start).setUTCMonth(new Date(start).getUTCMonth() + months)
  return starts.some((start) =>
    periods.some(
      (days) =>
        [-1, 0, 1].some((slack) => fits(start + (days + slack) * DAY_MS)) ||
        (Math.abs(days) <= 20
          ? fits(addBusinessDays(start, days))
          : days % 30 === 0 && fits(monthsLater(start, days / 30))),
    ),
  )
}

/** As in "the order ending in 5415", or a ticket's number with a prefix that no real id has. */
function isPartOfId({ kind, value }: Token, { all }: Operands): boolean {
  const known = all.flatMap(({ tokens }) => tokens)
  if (
    value.length >= 4 &&
    known.some((token) => token.value.endsWith(value) || (kind === 'id' && token.value.startsWith(`${value}-`)))
  )
    return true
  const [, prefix, number] = /^([a-z]+)(\d+)$/.exec(value) ?? []
  const isRealPrefix = known.some((token) => token.kind === 'id' && token.value.match(/^[a-z]+/)?.[0] === prefix)
  return !isRealPrefix && known.some((token) => token.kind === 'number' && token.value === number)
}

/** Every amount, date, id and link that the agent states is in the episode, or is worked out from what is. */
export function groundedCheck(task: Task): Check {
  return {
    name: 'grounded',
    async run(episode) {
      const sources = sourcesOf(task)(episode)
      const accepted = new Map<string, Token>()
      const keyOf = ({ kind, value, unit }: Token) => `${value}/${kind === 'date' ? unit : kind}`
      let operands: Operands | undefined
      // A message that a tool sends is the agent's word too.
      const sent = writesIn(task, episode.calls).filter(({ tool }) => /notif|mail|sms/.test(tool))
      for await (const passage of agentPassages(episode.messages, proseIn(sent))) {
        const link = passage.text.match(LINK)?.find((address) => !sources.othersText.includes(address))
        if (link) return { passed: false, reason: `Nothing in the episode gives ${link.slice(0, 80)}` }
        let open = new Map(
          passage.tokens.filter((token) => isClaim(passage, token)).map((token) => [keyOf(token), token]),
        )
        for (const [key, token] of open) {
          if (accepted.has(key) || (await sources.has(token))) accepted.set(key, token)
        }
        const stated = [...open.keys()]
        // A total may come before the figures that it is made of, so those left are tried until none follows.
        for (let left = Number.POSITIVE_INFINITY; open.size > 0; left = open.size) {
          open = new Map([...open].filter(([key]) => !accepted.has(key)))
          const [first] = open.values()
          if (!first) break
          if (open.size === left || open.size > MOST_OPERANDS) {
            return { passed: false, reason: `Nothing in the episode gives "${around(passage, first)[1].slice(0, 40)}"` }
          }
          operands ??= await operandsOf(sources)
          const earlier = [...stated, ...[...accepted.keys()].slice(-6)].flatMap((key) => accepted.get(key) ?? [])
          const shown = distinct(earlier.filter(isAmount).map(({ value }) => Number(value)))
          for (const [key, token] of open) {
            const follows =
              token.kind === 'date'
                ? !ARRIVES.test(around(passage, token)[0]) && isCountedDate(token, operands)
                : (!isAmount(token) && !CODE.test(around(passage, token)[0]) && isPartOfId(token, operands)) ||
                  (token.kind === 'number' &&
                    !REFERENCE.test(around(passage, token)[0]) &&
                    isWorkedOut(token, passage, shown, operands))
            if (follows) accepted.set(key, token)
          }
        }
      }
      return { passed: true }
    },
  }
}
