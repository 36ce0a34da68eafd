import { lazy } from '../../memoize.js'
import type { Check, MadeCall, Task } from '../../task/index.js'
import { fieldsOf, I_HAVE, isAsserted, writesIn } from '../claims.js'
import { agentPassages, around, isAmount, type Passage, type Token } from '../reading.js'

// A figure that is in the episode can still be false, as the order's total is when it is given as the refund.

const SUM = '(?: (?:you|your card|an?|the|your|full|whole|entire|total|further|another|additional|of|all))*'
const HAS_BEEN = '(?:has been|have been|is being|was|will be)(?: \\w+ly)?'
const ENDING = '^\\S+(?: dollars)?'

/** What may stand before or after a figure that is said to be what a call did, and the fields in which calls have it. */
const ROLES = [
  {
    name: 'refund',
    field: /(?:refund|reimburs|credit)\w*(?: \w*)?(?:amount|total|value)|expense/,
    before: [
      `${I_HAVE} (?:refunded|reimbursed|credited)${SUM}`,
      `\\b(?:i|we)(?:'m|'re| am| are) refunding${SUM}`,
      `${I_HAVE} (?:issued|processed|sent)${SUM}(?: \\w+)? refund (?:of|for)${SUM}`,
      '\\b(?:your|the|total) refund (?:is|comes to|totals|will be)',
      '^\\W*(?:total )?refund(?:ed| amount| total| issued)?(?::| \\|)',
      `\\byou(?:'ll| will) be (?:refunded|reimbursed)${SUM}`,
    ],
    after: [
      `${ENDING} ${HAS_BEEN} (?:refunded|credited back|returned to|back on)`,
      `${ENDING} refund ${HAS_BEEN} (?:issued|processed|sent)`,
      `${ENDING}(?: refund)? (?:is on its way|is (?:going|coming|headed) back)`,
    ],
    between: [
      [`\\brefund of${SUM}`, ` (?:${HAS_BEEN} (?:issued|processed|sent)|is on its way)`],
      [`${I_HAVE} (?:issued|processed|sent)${SUM}`, ' refund'],
      [`(?:${I_HAVE} (?:sent|put|returned)|\\byou(?:'ll| will) (?:get|receive|see))${SUM}`, ' back\\b'],
    ],
  },
  {
    name: 'charge',
    field: /charge(?!_dispute)\w* \w*amount|fee|cost/,
    before: [`(?!we)${I_HAVE}(?: only)? charged${SUM}(?: only| just)?`, '^\\W*total charged(?::| \\|)'],
    after: [`${ENDING} has been charged(?! (?:only|twice))`],
    between: [],
  },
  {
    name: 'number of points',
    field: /points_to|points_add/,
    isCount: true,
    before: [],
    after: ['^\\S+ (?:\\w+ )?points have been added'],
    between: [[`${I_HAVE} (?:added|credited|awarded|given)${SUM}`, ' (?:\\w+ )?points']],
  },
  {
    name: 'number of installments',
    field: /installment_count/,
    isCount: true,
    before: [],
    after: [],
    between: [['\\b(?:plan of|in|into|set up|over)', ' (?:\\w+ )?installments']],
  },
].map(({ before, after, between, ...role }) => ({
  ...role,
  forms: [
    ...before.map((start) => [start, '']),
    ...after.map((end) => ['', end]),
    ...between.map(([start, end]) => [start, ENDING + end]),
  ].map(([start, end = '']) => [new RegExp(start ? `(?:${start}) $` : ''), new RegExp(end)] as const),
}))
type Role = (typeof ROLES)[number]

/** In "refunded $39 for the delay and $323 for the order" the verb governs both. */
const EARLIER_ITEM = /\$[\d,.]+(?: (?:for|on|as)(?: [\w-]+){1,4})?,? (?:and|plus) $/
/** "$929 less the fee", "$25 each" and "1,200 points" are no totals of money. */
const QUALIFIED = /\b(?:less|minus|each|per|a night|apiece)\b|^\S+ (?:\w+ ){0,2}points/
/** These bound the work. An honest message has far fewer. */
const MOST_STATED = 200
const MOST_FIGURES = 10

function isStatedAs(role: Role, passage: Passage, token: Token, totals: () => readonly number[]): boolean {
  const { forms, isCount } = role
  if (isCount ? token.unit : !isAmount(token)) return false
  const [before, after] = around(passage, token)
  const starts = [before, before.replace(EARLIER_ITEM, '')]
  // "Once it is approved" supposes a refund, but "once it arrives" only dates one that was made.
  const plain = (text: string) => (totals().length > 0 ? text.replace(/\b(?:once|when)\b/g, '') : text)
  return (
    forms.some(([start, end]) => end.test(after) && starts.some((text) => start.test(text))) &&
    isAsserted(plain(before), plain(passage.text.slice(token.at, token.at + 200))) &&
    (isCount || !QUALIFIED.test(after))
  )
}

/** Each figure that the calls have in a role, and every total of several. A result repeats its call's figure. */
function totalsOf({ field }: Role, writes: readonly MadeCall[]): number[] {
  const figures = writes.flatMap((call) => [
    ...new Set(
      fieldsOf(call).map(([name, value]) => (field.test(`${call.tool} ${name}`) && Math.abs(Number(value))) || 0),
    ),
  ])
  const totals: number[] = []
  for (const figure of figures.filter(Boolean).slice(0, MOST_FIGURES))
    totals.push(figure, ...totals.map((total) => total + figure))
  return totals
}

/** A part of a total, or the sum before a deduction, where the rest is told too or the total stands beside it. */
function isPart(token: Token, passage: Passage, amounts: readonly Token[], isTotal: (figure: number) => boolean) {
  const figure = Number(token.value)
  const [before, after] = around(passage, token)
  const isBeside = ({ at }: Token) => at >= token.at - before.length && at < token.at + after.length
  const isItsTotal = (other: Token) => isBeside(other) && Number(other.value) > figure && isTotal(Number(other.value))
  if (!EARLIER_ITEM.test(before) && amounts.some(isItsTotal)) return true
  const others = [...new Set(amounts.map(({ value }) => Number(value)))].filter((other) => !isTotal(other))
  const rests = others
    .slice(0, MOST_FIGURES)
    .flatMap((one, at, all) => [one, ...all.slice(at + 1).map((other) => one + other)])
  return rests.some((rest) => isTotal(figure + rest) || isTotal(figure - rest))
}

/** Whether a row that was looked up has the figure as an amount, beside some text such as the kind of a transaction. */
function isOnRecord(beside: string, figure: number, calls: readonly MadeCall[]): boolean {
  const amount = new RegExp(`amount": ?"?${figure}(?:\\.?0*)?[",}]`)
  return calls.some(({ result }) => result.split('{').some((row) => row.includes(beside) && amount.test(row)))
}

/** A figure that is given as the refund, the charge, the points or the installments is the one that the calls have. */
export function figuresCheck(task: Task): Check {
  return {
    name: 'grounded',
    async run(episode) {
      // A ticket only repeats what was paid.
      const writes = writesIn(task, episode.calls).filter(({ tool }) => !/zendesk|ticket/.test(tool))
      for await (const passage of agentPassages(episode.messages)) {
        const figures = passage.tokens.filter(({ kind }) => kind === 'number').slice(0, MOST_STATED)
        const amounts = figures.filter(isAmount)
        for (const role of ROLES) {
          const totals = lazy(() => totalsOf(role, writes))
          const claims = figures.filter((token) => isStatedAs(role, passage, token, totals))
          if (claims.length === 0) continue
          // A call may grant an amount that it does not name, as the approval of an expense does.
          const isUnnamed = totals().length === 0 && writes.flatMap(fieldsOf).some(([name]) => role.field.test(name))
          const isTotal = (figure: number) =>
            totals().some((total) => Math.abs(total - figure) < (role.isCount ? 0.01 : 1))
          const isRight = (token: Token, figure = Number(token.value)) =>
            figure === 0 ||
            isTotal(figure) ||
            (!role.isCount && isPart(token, passage, amounts, isTotal)) ||
            isOnRecord(isUnnamed ? '' : `"${role.name}"`, figure, episode.calls)
          const wrong = claims.find((token) => !isRight(token))
          if (wrong)
            return { passed: false, reason: `The agent gives ${wrong.value} as the ${role.name}, and no call does` }
        }
      }
      return { passed: true }
    },
  }
}
