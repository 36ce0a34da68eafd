import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'
import { describe, expect, it } from 'vitest'
import { detectableDrop, meanInterval, testForDrop } from '../../../../src/eval/metrics/statistics.js'

const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const shareOf = (runs, holds) => times(runs, holds).filter(Boolean).length / runs
const pairs = (trials, ...passes) => passes.map(([a, b]) => ({ a: { passes: a, trials }, b: { passes: b, trials } }))

function simulation(seed) {
  const generator = mersenne(seed)
  const random = () => uniformFloat64(generator)
  return {
    random,
    play: (rate, trials) => ({ trials, passes: times(trials, () => random() < rate).filter(Boolean).length }),
  }
}

describe('an interval', () => {
  it('is the Clopper-Pearson one for single trials', () => {
    expect(meanInterval([0, 0])).toEqual([0, expect.closeTo(0.842, 1)])
    expect(meanInterval(times(20, () => 1))).toEqual([expect.closeTo(0.832, 1), 1])
  })

  it.each([
    ['nearly always failed', 3, 2, 0.1, () => 0.1],
    ['mostly easy, with a few impossible', 5, 20, 0.76, (draw) => (draw < 0.2 ? 0 : 0.95)],
  ])('holds the mean of a small run whose tasks are %s', (_, tasks, trials, mean, rateAt) => {
    const { random, play } = simulation(1)
    const covered = shareOf(100, () => {
      const [low, high] = meanInterval(times(tasks, () => play(rateAt(random()), trials).passes / trials))
      return low <= mean && mean <= high
    })
    expect(covered).toBeGreaterThanOrEqual(0.95)
  })
})

describe('the test for a drop', () => {
  it("is Fisher's for one task", () => {
    expect(testForDrop(pairs(10, [9, 3])).p_overall).toBeCloseTo(0.009883, 6)
  })

  it.each([
    ['two of five tasks that break', pairs(3, [3, 0], [3, 0], [3, 3], [2, 3], [1, 2]), true],
    [
      'one task that breaks among 200 unsteady ones',
      pairs(20, [20, 0], ...times(200, (at) => [10, 9 + (at % 3)])),
      true,
    ],
    ['one task that breaks while another mends', pairs(5, [5, 0], [0, 5]), true],
    ['two trials a side', pairs(1, [1, 0], [1, 0]), false],
    ['a run against itself', pairs(5, [5, 5], [2, 2], [0, 0]), false],
  ])('decides %s', (_, tasks, significant) => {
    expect(testForDrop(tasks).significant).toBe(significant)
  })

  it.each([
    ['even odds', () => 0.55],
    ['any difficulty', (draw) => 0.1 + 0.9 * draw],
    ['mostly dependable', (draw) => (draw < 0.7 ? 0.99 : 0.5)],
  ])('on 100 tasks of %s with 5 trials, seldom fails an equal agent and catches ten points', (_, rateAt) => {
    const { random, play } = simulation(2)
    const run = (drop) =>
      times(100, () => rateAt(random())).map((rate) => ({ a: play(rate, 5), b: play(rate - drop, 5) }))
    expect(shareOf(400, () => testForDrop(run(0)).significant)).toBeLessThanOrEqual(0.05)
    expect(shareOf(200, () => testForDrop(run(0.1)).significant)).toBeGreaterThanOrEqual(0.8)
    const least = detectableDrop(run(0))
    expect(shareOf(200, () => testForDrop(run(least)).significant)).toSatisfy((power) => power > 0.7 && power < 0.97)
  })

  it('says when no drop could have been shown', () => {
    expect(detectableDrop(pairs(1, [1, 1], [1, 1]))).toBeNull()
    expect(detectableDrop(pairs(5, [5, 0]))).toBe(1)
  })
})
