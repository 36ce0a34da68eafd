import { Random } from './random.js'

/**
 * The choices of one rule set. Without a seed it gives the company's standing rules.
 *
 * @example
 * const rules = (draw: Draw) => ({ windowDays: draw.oneOf(30, 14, 60), fee: draw.oneOf(8, 12.5, null) })
 */
export class Draw {
  private seeded?: Random

  constructor(
    private readonly seed?: string,
    private readonly withHeldOut = false,
  ) {}

  /** For choices that have no standing value. The standing rules have none. */
  get random(): Random | undefined {
    if (this.seed !== undefined) this.seeded ??= new Random(this.seed)
    return this.seeded
  }

  /** Any of the options. The first is the standing rule. */
  oneOf<const T extends readonly [unknown, ...unknown[]]>(...options: T): T[number] {
    return this.random ? this.random.pick(options) : options[0]
  }

  /** One of the options in some rule sets of `validation`, and null everywhere else. */
  heldOut<const T extends readonly [unknown, ...unknown[]]>(...options: T): T[number] | null {
    return this.withHeldOut && this.random?.chance(0.6) ? this.random.pick(options) : null
  }

  /** Choices of their own under a name, which do not shift when others are added. */
  part(name: string): Draw {
    return this.seed === undefined ? this : new Draw(`${this.seed}/${name}`, this.withHeldOut)
  }
}
