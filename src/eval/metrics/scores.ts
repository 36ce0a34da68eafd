import { mean, min, sum } from 'simple-statistics'
import { compareCodePoints } from '../../world/index.js'
import type { Results, Trial } from '../rows/index.js'
import { allDrawnFrom } from './draws.js'

/** A task's graded trials. */
export type Score = { readonly passes: number; readonly trials: number }

export interface TaskScore extends Score {
  readonly uid: string
  readonly domain: string
  readonly errors: number
}

export const rateOf = ({ passes, trials }: Score) => passes / trials
export const isGraded = ({ trials }: Score) => trials > 0
export const solvedOnce = ({ passes }: Score) => passes > 0
export const solvedAlways = ({ passes, trials }: Score) => passes > 0 && passes === trials

/** A fraction, or null where there is nothing to divide by. */
export const share = (part: number, whole: number) => (whole > 0 ? part / whole : null)

/** Groups in the order of their keys, so that no figure depends on the order of the rows. */
export function sortedGroups<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key) ?? []
    group.push(item)
    groups.set(key, group)
  }
  return [...groups].sort(([a], [b]) => compareCodePoints(a, b))
}

/** Every task that has a row, even one with nothing but system errors. */
export function scoreTasks(trials: readonly Trial[]): TaskScore[] {
  return sortedGroups(trials, ({ uid }) => uid).map(([uid, group]) => {
    const passes = group.filter(({ outcome }) => outcome === 'pass').length
    const errors = group.filter(({ outcome }) => outcome === 'system_error').length
    return { uid, domain: group[0]?.domain ?? '', passes, trials: group.length - errors, errors }
  })
}

/** The chance that at least one of k trials passes: 1 - C(n - c, k) / C(n, k). */
const passAtK = ({ passes, trials }: Score, k: number) => 1 - allDrawnFrom(trials - passes, trials, k)

/** The chance that all k trials pass, as `tb agg` estimates it: (c / n)^k. It runs high. */
const passPowerK = (score: Score, k: number) => rateOf(score) ** k

/** The same chance without the bias: C(c, k) / C(n, k). At k = n it is the share of tasks always solved. */
const passPowerKUnbiased = ({ passes, trials }: Score, k: number) => allDrawnFrom(passes, trials, k)

const LARGEST_LISTED_K = 100

/** Every k that each task has enough trials for; past 100, only the largest. */
function ksFor(scores: readonly Score[]): number[] {
  const largest = scores.length > 0 ? min(scores.map(({ trials }) => trials)) : 0
  const listed = Array.from({ length: Math.min(largest, LARGEST_LISTED_K) }, (_, index) => index + 1)
  return largest > LARGEST_LISTED_K ? [...listed, largest] : listed
}

export type ByK = Readonly<Record<string, number>>

/** Means over tasks, each of which has at least one trial. */
export function passRates(scores: readonly Score[]) {
  const ks = ksFor(scores)
  const byK = (estimate: (score: Score, k: number) => number): ByK =>
    Object.fromEntries(ks.map((k) => [k, mean(scores.map((score) => estimate(score, k)))]))
  const trials = sum(scores.map((score) => score.trials))
  const passes = sum(scores.map((score) => score.passes))
  return {
    tasks: scores.length,
    trials,
    passes,
    mean_pass: share(passes, trials),
    pass_at_1: share(sum(scores.map(rateOf)), scores.length),
    pass_at_k: byK(passAtK),
    pass_power_k: byK(passPowerK),
    pass_power_k_unbiased: byK(passPowerKUnbiased),
  }
}

export type Plan = { readonly tasks: number; readonly repeats: number }

/** By domain. `tb infer` records no plan: there, each task seen is taken to be due as often as the most tried one. */
export function plansOf({ trials, plans }: Results): Map<string, Plan> {
  const scores = scoreTasks(trials)
  const mostTried = scores.reduce((most, task) => Math.max(most, task.trials + task.errors), 0)
  const seen = sortedGroups(scores, ({ domain }) => domain).map(([domain, tasks]): [string, Plan] => {
    const planned = plans.get(domain) ?? { tasks: 0, repeats: mostTried }
    return [domain, { tasks: Math.max(planned.tasks, tasks.length), repeats: planned.repeats }]
  })
  return new Map([...plans, ...seen])
}

export function coverageFigures(scores: readonly TaskScore[], plans: ReadonlyMap<string, Plan>) {
  const planned = sum([...plans.values()].map(({ tasks, repeats }) => tasks * repeats))
  // Spare trials of one task do not make up for missing trials of another.
  const done = sum(scores.map(({ domain, trials }) => Math.min(trials, plans.get(domain)?.repeats ?? trials)))
  return {
    complete: done >= planned,
    coverage: share(done, planned),
    planned_tasks: sum([...plans.values()].map(({ tasks }) => tasks)),
    planned_trials: planned,
    system_errors: sum(scores.map(({ errors }) => errors)),
  }
}
