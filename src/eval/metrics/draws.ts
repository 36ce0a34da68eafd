// The browser's charts use this too, so it imports nothing.

/** C(some, k) / C(all, k): the chance that k draws without replacement all come from `some`. */
export function allDrawnFrom(some: number, all: number, k: number): number {
  let chance = 1
  for (let drawn = 0; drawn < k && chance > 0; drawn++) chance *= (some - drawn) / (all - drawn)
  return chance
}
