import type { CapacityReached } from './errors.js'

/** About how many bytes of heap some JSON takes, erring high. Of a text in parts, the shared parts are free. */
export function weigh(value: unknown): number {
  if (typeof value === 'string') return 24 + 2 * value.length
  if (typeof value !== 'object' || value === null) return 16
  let bytes = 64
  if (Array.isArray(value)) {
    for (const item of value) bytes += weigh(item)
    return bytes
  }
  for (const key in value) {
    const parts = key === 'content' && partsOf(value)
    if (parts) return parts.reduce((sum, part, index) => (index % 2 === 0 ? sum + weigh(part) : sum), 512 + 64)
    bytes += 8 + key.length + weigh((value as Record<string, unknown>)[key])
  }
  return bytes
}

/** A hidden property, because the collector is slow with a WeakMap of many young keys. */
const PARTS = Symbol('parts')

/** The parts of an object's text, if it has any. Those at odd places are shared. */
export const partsOf = (owner: object): readonly string[] | undefined =>
  (owner as { [PARTS]?: readonly string[] })[PARTS]

/** Notes that an object's text is these parts joined, so that a reply can be built from their encoded forms. */
export const noteParts = (owner: object, parts: readonly string[]): unknown =>
  Object.defineProperty(owner, PARTS, { value: parts })

const JOINED = {
  enumerable: true,
  get(this: object): string {
    return (partsOf(this) ?? []).reduce((text, part) => text + part, '')
  },
}

/**
 * Gives an object a text field that is joined from its parts at each reading, and never kept whole. Thousands of search
 * results then hold one copy of a policy between them.
 */
export function withText<T extends object, K extends string>(
  owner: T,
  field: K,
  parts: readonly string[],
): T & Record<K, string> {
  noteParts(Object.defineProperty(owner, field, JOINED), parts)
  return owner as T & Record<K, string>
}

/** The share of the budget past which nothing new starts, so that live episodes have room to go on. */
export const SHARE_FOR_NEW_WORK = 0.75

/** Counts the bytes that a process holds for its callers, and makes room or refuses when they reach a limit. */
export class MemoryBudget {
  used = 0
  private readonly shared = new Map<object, { readonly bytes: number; holders: number }>()

  /** `reclaim` lets go of one thing that can be spared, and says whether there was one. */
  constructor(
    readonly limit: number,
    private readonly reclaim: () => boolean,
    private readonly refusal: (message: string) => CapacityReached,
  ) {}

  /** Counts bytes that are already held, or with a negative number no longer are. */
  add(bytes: number): void {
    this.used += bytes
    if (bytes > 0) this.makeRoom(this.limit)
  }

  /** Throws `CapacityReached` unless that many more bytes fit in a share of the budget. */
  require(bytes: number, share = 1): void {
    const target = this.limit * share - bytes
    if (target >= 0 && this.makeRoom(target)) return
    const mebibytes = Math.round(this.limit / 2 ** 20)
    throw this.refusal(
      `This does not fit in the server's memory budget of ${mebibytes} MiB. Finish or delete some episodes, or give Node a larger heap.`,
    )
  }

  /** Holds some bytes for as long as some work takes, if they fit. */
  async during<T>(bytes: number, work: () => T | Promise<T>): Promise<T> {
    this.require(bytes)
    this.used += bytes
    try {
      return await work()
    } finally {
      this.used -= bytes
    }
  }

  /** Counts a thing once, however many hold it. */
  hold<T extends object>(thing: T, weightOf: (thing: T) => number): void {
    const entry = this.shared.get(thing)
    if (entry) entry.holders++
    else {
      const bytes = weightOf(thing)
      this.shared.set(thing, { bytes, holders: 1 })
      this.add(bytes)
    }
  }

  drop(thing: object): void {
    const entry = this.shared.get(thing)
    if (!entry || --entry.holders > 0) return
    this.shared.delete(thing)
    this.used -= entry.bytes
  }

  private makeRoom(target: number): boolean {
    while (this.used > target) if (!this.reclaim()) break
    return this.used <= target
  }
}
