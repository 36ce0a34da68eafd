import { readFileSync } from 'node:fs'
import { stemmer } from 'stemmer'
import { cached, lazy } from '../../memoize.js'

// The words of a text, and how alike they are in meaning.

const wordsIn = (list: string) => list.trim().split(/\s+/)

/** Words that say nothing about what is being asked for. */
const FILLER = new Set(
  wordsIn(`a about actually also am an and any are as at be been being by can could currently d did do does exactly for
    from had has have he her him his i if in is it its just kindly ll m me my of on or our please re s she should so t
    that the their them there these they this those to us ve was we were whether will with would you your yours
    specifically precisely mainly briefly roughly approximately really possibly perhaps particular quite simply 0`),
)
/** Words that fit almost any question, and so count for little. */
const VAGUE = new Set(
  wordsIn(`what how who number name want need one type get go make take know tell see look help more other new
    still time work mean like give say said not no up out off back right current have thing let`).map(stemmer),
)

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<!\S)\S+@\S+/g, ' '],
  [/\be-?mail(?: address)?\b/g, 'email'],
  [/(?<=[a-z]{4})is(?=e[drs]?\b|ation|ing\b)/g, 'iz'],
  [/\b(?:dob|birthdate)\b/g, 'birth date'],
  [/\bcheck(?:ing)?[- ](in|out)\b(?! (?:the|your)\b)/g, 'check$1'],
  [/\bwhich\b/g, 'what'],
  [/#|\b(?:ids?|identifier|reference|ref)\b|(?<=\w )no\.(?= ?(?:[:?]|$))/g, ' number '],
  [/\b[a-z]+-\d[\w-]*|\d[\d.,]+/g, ' 0 '],
]

/** Marks go first, because a long run of them is slow to normalize. */
export function words(text: string): string[] {
  let plain = text.replace(/\p{M}/gu, '').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  for (const [pattern, replacement] of SPELLINGS) plain = plain.replace(pattern, replacement)
  return plain.match(/[\p{L}\p{N}]+/gu) ?? []
}

export const isFiller = (word: string) => FILLER.has(word)
export const stems = (text: string) => words(text).flatMap((word) => (isFiller(word) ? [] : stemmer(word)))
export const weightOf = (stem: string) => (VAGUE.has(stem) ? 0.4 : 1)

/** The phrases that a text holds in full. A word counts for the longest only, so "other dates" does not name "dates". */
export function phrasesIn(text: string, phrases: readonly string[]): string[] {
  let unused = stems(text)
  const longestFirst = phrases
    .map((phrase) => ({ phrase, own: stems(phrase) }))
    .sort((a, b) => b.own.length - a.own.length)
  return longestFirst.flatMap(({ phrase, own }) => {
    const start = unused.findIndex(
      (stem, at) => own.includes(stem) && own.every((word) => unused.slice(at, at + own.length + 2).includes(word)),
    )
    if (start < 0) return []
    unused = unused.map((stem, at) => (at >= start && at < start + own.length + 2 && own.includes(stem) ? '' : stem))
    return phrase
  })
}

const DIMENSIONS = 128
/** Each line has a stem and its vector, one hexadecimal digit a dimension. `scripts/matcher/vectors.py` writes it. */
const table = lazy(() => {
  const lines = readFileSync(new URL('./word-vectors.txt', import.meta.url), 'latin1').split('\n')
  return new Map(lines.map((line) => line.split(' ') as [string, string]))
})
const decoded = new Map<string, Float32Array>()
const NO_MEANING = new Float32Array(DIMENSIONS)

export function dot(a: Float32Array, b: Float32Array): number {
  // Two sums, so that an addition need not wait for the one before it.
  let [even, odd] = [0, 0]
  for (let at = 0; at < DIMENSIONS; at += 2) {
    even += (a[at] as number) * (b[at] as number)
    odd += (a[at + 1] as number) * (b[at + 1] as number)
  }
  return even + odd
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1
  for (let at = 0; at < DIMENSIONS; at++) vector[at] = (vector[at] as number) / length
  return vector
}

function vectorOf(stem: string): Float32Array {
  const ready = decoded.get(stem)
  if (ready) return ready
  const known = table().has(stem) ? stem : stem.replace(/^(?:un|re)/, '')
  const digits = table().get(known)
  if (!digits) return NO_MEANING
  return cached(decoded, known, () => unit(Float32Array.from(digits, (digit) => Number.parseInt(digit, 16) - 7.5)))
}

/** What some stems mean together. The dot product of two meanings is 1 for the same, and about 0 for unrelated ones. */
export function meaningOf(stems: readonly string[]): Float32Array {
  const total = new Float32Array(DIMENSIONS)
  for (const stem of stems) {
    const [vector, weight] = [vectorOf(stem), weightOf(stem)]
    for (let at = 0; at < DIMENSIONS; at++) total[at] = (total[at] as number) + weight * (vector[at] as number)
  }
  return unit(total)
}

/** A stem with its vector. */
export type Word = readonly [stem: string, vector: Float32Array]
export const wordOf = (stem: string): Word => [stem, vectorOf(stem)]

/** How alike a word is to the nearest of some others, from 0 to 1. It is squared, so that a loose association counts for little. */
export function nearest([stem, vector]: Word, others: readonly Word[]): number {
  let best = 0
  for (const other of others) {
    if (other[0] === stem) return 1
    best = Math.max(best, dot(vector, other[1]))
  }
  return best ** 2
}
