import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { quantile } from 'simple-statistics'

export type Interval = readonly [low: number, high: number]

const RESAMPLES = 2000
const SEED = 1

/** The 95% percentile-bootstrap interval of a mean. Seeded, so the same values always give the same interval. */
export function meanInterval(values: readonly number[]): Interval | null {
  if (values.length < 2) return null
  const random = mersenne(SEED)
  const means = Array.from({ length: RESAMPLES }, () => {
    let sum = 0
    for (let draw = 0; draw < values.length; draw++) sum += values[uniformInt(random, 0, values.length - 1)] ?? 0
    return sum / values.length
  })
  return [quantile(means, 0.025), quantile(means, 0.975)]
}
