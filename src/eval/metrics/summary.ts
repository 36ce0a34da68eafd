import { sum } from 'simple-statistics'
import { caseOf } from '../../task/index.js'
import { count, counted } from '../../terminal-text.js'
import { addTokens, type Results, type Tokens, type Trial } from '../rows/index.js'
import { failureFigures } from './failures.js'
import { againstPaper } from './paper.js'
import {
  coverageFigures,
  isGraded,
  type Plan,
  passRates,
  plansOf,
  rateOf,
  scoreTasks,
  share,
  solvedAlways,
  solvedOnce,
  sortedGroups,
} from './scores.js'
import { meanInterval } from './statistics.js'

/** Of the JSON that `report` and `compare` print. */
export const SUMMARY_FORMAT_VERSION = 1

/** US dollars for a million tokens. */
export interface Prices {
  readonly input: number
  readonly output: number
  /** For input read from a cache. Unless given, it is the input price. */
  readonly cached?: number
  /** For input written to a cache. Unless given, it is 1.25 times the input price, as Anthropic charges. */
  readonly cache_write?: number
}

function everyPrice({ input, output, cached = input, cache_write = 1.25 * input }: Prices): Tokens {
  return { input, cached, cache_write, output }
}

/** Only the agent is priced: the user and the judge are part of the test, not of what would be deployed. */
export function costOf(trials: readonly Trial[], prices: Prices): number {
  const [tokens, price] = [addTokens(trials.map(({ tokens }) => tokens.agent)), everyPrice(prices)]
  return sum((Object.keys(price) as (keyof Tokens)[]).map((kind) => tokens[kind] * price[kind])) / 1e6
}

export const isMetered = ({ tokens }: Trial) => Object.values(tokens.agent).some((amount) => amount > 0)

function costFigures(graded: readonly Trial[], errors: readonly Trial[], always: number, prices?: Prices) {
  const tokensOf = (role: keyof Trial['tokens']) => addTokens(graded.map(({ tokens }) => tokens[role]))
  // An endpoint that reports no usage was not free.
  const cost = prices && graded.some(isMetered) ? costOf(graded, prices) : null
  return {
    tokens: { agent: tokensOf('agent'), user: tokensOf('user'), judge: tokensOf('judge') },
    cost,
    cost_of_errors: prices ? costOf(errors, prices) : null,
    cost_per_success: cost === null ? null : share(cost, graded.filter(({ outcome }) => outcome === 'pass').length),
    cost_per_dependable_task: cost === null ? null : share(cost, always),
  }
}

/** A pair is two trials of one case, with the same repetition, under different rules. Null if there is none. */
function twinFigures(graded: readonly Trial[]) {
  const pairsAmong = (size: number) => (size * (size - 1)) / 2
  const numbered = graded.filter(({ repetition }) => repetition !== null)
  const groups = sortedGroups(numbered, ({ uid, repetition }) => `${repetition} ${caseOf(uid)}`)
  const pairs = sum(groups.map(([, twins]) => pairsAmong(twins.length)))
  const both = sum(groups.map(([, twins]) => pairsAmong(twins.filter(({ outcome }) => outcome === 'pass').length)))
  return pairs > 0 ? { pairs, both_pass: both, share: both / pairs } : null
}

function figuresOf(
  trials: readonly Trial[],
  errors: readonly Trial[],
  plans: ReadonlyMap<string, Plan>,
  prices?: Prices,
) {
  const scores = scoreTasks(trials)
  const graded = scores.filter(isGraded)
  const { pass_at_k, pass_power_k, pass_power_k_unbiased, ...totals } = passRates(graded)
  const alwaysSolved = graded.filter(solvedAlways).length
  const gradedTrials = trials.filter(({ outcome }) => outcome !== 'system_error')
  const coverage = coverageFigures(scores, plans)
  const withErrors = scores.map(({ passes, trials, errors }) => ({ passes, trials: trials + errors }))
  return {
    ...totals,
    pass_at_1_interval: meanInterval(graded.map(rateOf)),
    solved_once: graded.filter(solvedOnce).length,
    solved_always: alwaysSolved,
    twins: twinFigures(gradedTrials),
    ...coverage,
    cut_off_replies: sum(gradedTrials.map(({ cutOffReplies }) => cutOffReplies)),
    ...costFigures(gradedTrials, errors, alwaysSolved, prices),
    pass_at_k,
    pass_power_k,
    pass_power_k_unbiased,
    /** As `tb agg` and the paper count. */
    errors_as_failures: coverage.system_errors > 0 ? passRates(withErrors) : null,
    failures: failureFigures(trials.flatMap(({ failure }) => failure ?? [])),
  }
}

export type Figures = ReturnType<typeof figuresOf>

/** What may have lowered a score, and is more likely the setup's fault than the model's. */
export function setupWarnings(trials: readonly Trial[], prices?: Prices): string[] {
  const graded = trials.filter(({ outcome }) => outcome !== 'system_error')
  const among = (some: readonly Trial[]) => `${count(some.length)} of ${counted(graded.length, 'trial')}`
  const cutOff = graded.filter(({ cutOffReplies }) => cutOffReplies > 0)
  const unparsed = graded.filter(({ missedParser }) => missedParser)
  const stopped = graded.filter(({ wasStopped }) => wasStopped)
  const unmetered = prices ? graded.filter((trial) => !isMetered(trial)) : []
  return [
    cutOff.length > 0 &&
      `Replies cut off at the limit on output tokens: ${count(sum(cutOff.map(({ cutOffReplies }) => cutOffReplies)))}, in ${among(cutOff)}. Raise --max-tokens.`,
    unparsed.length > 0 &&
      `In ${among(unparsed)}, every tool call stayed in the reply's text, so none ran. Turn on the model server's tool parser: for vLLM, --enable-auto-tool-choice --tool-call-parser ${unparsed[0]?.missedParser}.`,
    stopped.length > 0 && `In ${among(stopped)}, the agent crashed, overflowed its context or went over a limit.`,
    unmetered.length > 0 && `${among(unmetered)} record no token usage, and so add nothing to the cost.`,
  ].filter((warning) => warning !== false)
}

/** What `report --json` prints, but for its gate. */
export function summaryOf(results: Results, prices?: Prices) {
  const { name, trials, errors, configuration, notes } = results
  const plans = plansOf(results)
  const overall = figuresOf(trials, errors, plans, prices)
  const domains = sortedGroups([...plans], ([domain]) => domain).map(([name, plan]): [string, Figures] => {
    const within = (all: readonly Trial[]) => all.filter(({ domain }) => domain === name)
    return [name, figuresOf(within(trials), within(errors), new Map(plan), prices)]
  })
  return {
    format_version: SUMMARY_FORMAT_VERSION,
    name,
    ...overall,
    domains: Object.fromEntries(domains),
    prices: prices ? everyPrice(prices) : null,
    configuration,
    paper: againstPaper(
      results,
      scoreTasks(trials).map((task) => task.trials),
    ),
    notes: [...setupWarnings(trials, prices), ...notes],
  }
}
