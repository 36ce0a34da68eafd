import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'
import { quantile, sum } from 'simple-statistics'
import { rateOf, type Score } from './scores.js'

export type Interval = readonly [low: number, high: number]

const RESAMPLES = 4000
const SEED = 1

/**
 * A 95% interval for the mean of values from `least` to 1 (Gaffke's bound). It is a Bayesian bootstrap with one more
 * value, the worst or the best possible, which stands for what a small sample has not met. For values of 0 and 1 it is
 * the Clopper-Pearson interval. It is seeded, so the same values always give the same interval.
 */
export function meanInterval(values: readonly number[], least = 0): Interval | null {
  if (values.length < 2) return null
  const random = mersenne(SEED)
  const draw = () => -Math.log(1 - uniformFloat64(random))
  const lows: number[] = []
  const highs: number[] = []
  for (let resample = 0; resample < RESAMPLES; resample++) {
    const extra = draw()
    let [total, weights] = [0, 0]
    for (const value of values) {
      const weight = draw()
      total += weight * value
      weights += weight
    }
    lows.push((total + extra * least) / (weights + extra))
    highs.push((total + extra) / (weights + extra))
  }
  return [quantile(lows, 0.025), quantile(highs, 0.975)]
}

// The tests below are exact. If A and B are the same agent, then within a task each way of sharing its failures
// between the two runs is as likely as any other.

type Sides = { readonly a: Score; readonly b: Score }
/** The chance of each whole number. */
type Chances = (readonly [value: number, chance: number])[]

const failuresOf = ({ passes, trials }: Score) => trials - passes

/** The hypergeometric chances of B's number of failures, the most failures first. */
function failuresByChance({ a, b }: Sides): Chances {
  const failures = failuresOf(a) + failuresOf(b)
  const logs: [number, number][] = []
  for (let inB = Math.min(failures, b.trials), log = 0; inB >= Math.max(0, failures - a.trials); inB--) {
    logs.push([inB, log])
    log += Math.log((inB * (a.trials - failures + inB)) / ((b.trials - inB + 1) * (failures - inB + 1)))
  }
  const peak = logs.reduce((most, [, log]) => Math.max(most, log), 0)
  const total = sum(logs.map(([, log]) => Math.exp(log - peak)))
  return logs.map(([inB, log]) => [inB, Math.exp(log - peak) / total])
}

const NEGLIGIBLE = 1e-14

/** The chance that independent whole numbers add up to `target` or more. */
function chanceOfReaching(target: number, terms: readonly Chances[]): number {
  let sums = new Map([[0, 1]])
  for (const term of terms) {
    const next = new Map<number, number>()
    for (const [total, chance] of sums) {
      for (const [value, each] of chance > NEGLIGIBLE ? term : []) {
        const reached = Math.min(total + value, target)
        next.set(reached, (next.get(reached) ?? 0) + chance * each)
      }
    }
    sums = next
  }
  return Math.min(1, sums.get(target) ?? 0)
}

/** The chance that the same agent would leave B with at least this many failures over all tasks. */
function overallChance(tasks: readonly Sides[]): number {
  return chanceOfReaching(sum(tasks.map(({ b }) => failuresOf(b))), tasks.map(failuresByChance))
}

const STEPS = 200

/**
 * The chance that the same agent would make single tasks drop this sharply. A task scores 1/p, by Fisher's test, if p
 * is 0.05 or less, so that the sum is large both for one broken task among hundreds and for a few with few trials.
 */
function singleTaskChance(tasks: readonly Sides[]): number {
  let observed = 0
  const scores = tasks.map((task) => {
    let p = 0
    return failuresByChance(task).map(([failures, chance]) => {
      p += chance
      const score = p < 0.0501 ? 1 / Math.max(p, NEGLIGIBLE) : 0
      if (failures === failuresOf(task.b)) observed += score
      return [score, chance] as const
    })
  })
  if (observed === 0) return 1
  // Rounding up keeps the sums few, and can only overstate the chance.
  const rounded = scores.map(
    (term): Chances => term.map(([score, chance]) => [Math.ceil((score / observed) * STEPS), chance]),
  )
  return chanceOfReaching(STEPS, rounded)
}

/** Whether B is worse than A on these very tasks. The two tests together err less than 5% of the time. */
export function testForDrop(tasks: readonly Sides[]) {
  const [p_overall, p_tasks] = [overallChance(tasks), singleTaskChance(tasks)]
  return { significant: p_overall <= 0.025 || p_tasks <= 0.02, p_overall, p_tasks }
}

/** The 97.5% and 80% points of the normal distribution, added. */
const Z = 1.96 + 0.84

/** About how far pass@1 must drop for the overall test to show it four times in five. Null if none would show. */
export function detectableDrop(tasks: readonly Sides[]): number | null {
  const perTrial = ({ a, b }: Sides) => 1 / a.trials + 1 / b.trials
  const variances = tasks.map((task) => {
    const both = { passes: task.a.passes + task.b.passes, trials: task.a.trials + task.b.trials }
    return (rateOf(both) * (1 - rateOf(both)) * perTrial(task) * both.trials) / (both.trials - 1)
  })
  // Solves drop = Z * sqrt(variance + drop * added), summed over tasks: new failures bring variance of their own.
  const half = (Z ** 2 * sum(tasks.map(perTrial))) / tasks.length / 4
  const drop = half + Math.sqrt(half ** 2 + Z ** 2 * sum(variances))
  // On a small run the estimate may pass what A has to lose. Then only a fall to nothing could show.
  const toLose = sum(tasks.map(({ a }) => rateOf(a)))
  if (drop <= toLose) return drop / tasks.length
  const collapsed = tasks.map(({ a, b }) => ({ a, b: { ...b, passes: 0 } }))
  return testForDrop(collapsed).significant ? toLose / tasks.length : null
}
