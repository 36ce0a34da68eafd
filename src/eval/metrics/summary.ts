import { addTokens, type Results, type Tokens, type Trial } from '../rows/index.js'
import { failureFigures } from './failures.js'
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
const BENCHMARK_TASKS = 507

/** US dollars for a million tokens. */
export type Prices = Tokens

function dollarsFor({ input, cached, output }: Tokens, prices: Prices): number | null {
  // An endpoint that reports no usage was not free.
  if (input + cached + output === 0) return null
  return (input * prices.input + cached * prices.cached + output * prices.output) / 1e6
}

/** Only the agent is priced: the user and the judge are part of the test, not of what would be deployed. */
function costFigures(graded: readonly Trial[], passes: number, alwaysSolved: number, prices?: Prices) {
  const tokensOf = (role: keyof Trial['tokens']) => addTokens(graded.map(({ tokens }) => tokens[role]))
  const tokens = { agent: tokensOf('agent'), user: tokensOf('user'), judge: tokensOf('judge') }
  const cost = prices ? dollarsFor(tokens.agent, prices) : null
  return {
    tokens,
    cost,
    cost_per_success: cost === null ? null : share(cost, passes),
    cost_per_dependable_task: cost === null ? null : share(cost, alwaysSolved),
  }
}

function figuresOf(trials: readonly Trial[], plans: ReadonlyMap<string, Plan>, prices?: Prices) {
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
    ...coverage,
    ...costFigures(gradedTrials, totals.passes, alwaysSolved, prices),
    pass_at_k,
    pass_power_k,
    pass_power_k_unbiased,
    /** As `tb agg` and the paper count. */
    errors_as_failures: coverage.system_errors > 0 ? passRates(withErrors) : null,
    failures: failureFigures(trials.flatMap(({ failure }) => failure ?? [])),
  }
}

export type Figures = ReturnType<typeof figuresOf>

function notesOn({ trials, notes }: Results, { planned_tasks, tokens, cost }: Figures, prices?: Prices): string[] {
  const isSubset = planned_tasks < BENCHMARK_TASKS && trials.every(({ isBenchmark }) => isBenchmark)
  const unmetered = trials.filter(({ outcome, tokens }) => outcome !== 'system_error' && tokens.agent.output === 0)
  const isUnderpriced = prices && (cost === null || (tokens.agent.output > 0 && unmetered.length > 0))
  return [
    ...notes,
    isSubset && `This run covers ${planned_tasks} of the benchmark's ${BENCHMARK_TASKS} tasks.`,
    isUnderpriced && `Trials that record no token usage, and so add nothing to the cost: ${unmetered.length}.`,
  ].filter((note) => typeof note === 'string')
}

/** Everything that `report --json` prints. */
export function summaryOf(results: Results, prices?: Prices) {
  const plans = plansOf(results)
  const overall = figuresOf(results.trials, plans, prices)
  const trialsByDomain = new Map(sortedGroups(results.trials, ({ domain }) => domain))
  const domains = sortedGroups([...plans], ([domain]) => domain).map(([domain, plan]): [string, Figures] => [
    domain,
    figuresOf(trialsByDomain.get(domain) ?? [], new Map(plan), prices),
  ])
  return {
    format_version: SUMMARY_FORMAT_VERSION,
    name: results.name,
    ...overall,
    domains: Object.fromEntries(domains),
    prices: prices ?? null,
    configuration: results.configuration,
    notes: notesOn(results, overall, prices),
  }
}

export type Summary = ReturnType<typeof summaryOf>
