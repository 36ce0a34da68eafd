import { hash } from 'node:crypto'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Choices that follow from a seed alone, on every machine. */
export class Random {
  private readonly generator

  constructor(seed: string) {
    const digest = hash('sha256', seed, 'buffer')
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)))
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max)
  }

  chance(probability: number): boolean {
    return this.int(0, 999_999) < probability * 1_000_000
  }

  pick<const T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('Cannot pick from an empty list')
    return items[this.int(0, items.length - 1)] as T
  }

  shuffle<const T>(items: readonly T[]): T[] {
    const rest = [...items]
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0] as T)
  }

  /** Two different items. */
  pair<const T>(items: readonly T[]): [T, T] {
    const first = this.pick(items)
    return [first, this.pick(items.filter((item) => item !== first))]
  }

  /** A string of digits that does not start with 0. */
  digits(length: number): string {
    let digits = ''
    while (digits.length < length) digits += this.int(digits ? 0 : 1, 9)
    return digits
  }
}
