import { LRUCache } from 'lru-cache'
import { memoize } from '../../memoize.js'
import { topics } from '../../task/index.js'
import { anyOf, stems } from './words.js'

/** Whom a text is about: the user, or someone else. */
export type Whose = 'yours' | 'theirs'

const SOMEONE_ELSE = anyOf(
  'of the one',
  'their|his|her|they|he|she',
  'name of (?:the|this|that|your)(?! (?:account|customer|\\w*holder))',
  "(?!(?:what|who|where|when|how|it|that|there|here|let|account|order|booking|customer|\\w*holder)')\\w+'s",
)

export function whoseIs(text: string): Whose | undefined {
  if (SOMEONE_ELSE.test(text)) return 'theirs'
  return /\byour?\b/i.test(text) ? 'yours' : undefined
}

/** "Name" is the user's own, and "their name" is someone else's. */
const PERSONAL = new Set<string>([...topics.name, ...topics.email, ...topics.phone, ...topics.birthDate])

interface Phrase {
  readonly stems: readonly string[]
  readonly whose?: Whose
}

function parse(phrase: string): Phrase {
  if (PERSONAL.has(phrase)) return { stems: stems(phrase), whose: 'yours' }
  return { stems: stems(phrase), whose: /\b(?:their|they)\b/.test(phrase) ? 'theirs' : undefined }
}
const parsed = new LRUCache<string, Phrase>({ max: 10_000, memoMethod: parse })
const parseAll = memoize((phrases: readonly string[]) => phrases.map((phrase) => parsed.memo(phrase)))

/** How many other words may stand among a phrase's own, as in "the number of your most recent order". */
const SLACK = 2

/** The places of a phrase's words, in any order but close together. */
function locate(phrase: readonly string[], text: readonly (string | null)[], slack: number): number[] | undefined {
  for (const [start, stem] of text.entries()) {
    if (stem === null || !phrase.includes(stem)) continue
    const window = text.slice(start, start + phrase.length + slack)
    const places = phrase.map((wanted) => window.indexOf(wanted))
    if (!places.includes(-1)) return places.map((place) => start + place)
  }
  return undefined
}

/**
 * The subjects that a text names, the first to be named in full coming first. A word counts for one phrase only, the
 * longest and tightest, so "email address" does not also ask for an address.
 */
export function subjectsIn<T>(
  text: string,
  subjects: readonly T[],
  phrasesOf: (subject: T) => readonly string[],
  whose = whoseIs(text),
): T[] {
  const unused: (string | null)[] = stems(text)
  const fits = (phrase: Phrase) =>
    phrase.stems.every((stem) => unused.includes(stem)) && (!whose || !phrase.whose || phrase.whose === whose)
  const phrases = subjects.flatMap((subject) =>
    parseAll(phrasesOf(subject))
      .filter(fits)
      .map(({ stems }) => ({ subject, stems })),
  )
  const found = new Map<T, number>()
  for (let length = unused.length; length > 0; length--) {
    for (const slack of [0, SLACK]) {
      for (const { subject, stems: phrase } of phrases) {
        const places = phrase.length === length ? locate(phrase, unused, slack) : undefined
        if (!places) continue
        for (const place of places) unused[place] = null
        found.set(subject, Math.min(found.get(subject) ?? Number.POSITIVE_INFINITY, Math.max(...places)))
      }
    }
  }
  return [...found].sort(([, a], [, b]) => a - b).map(([subject]) => subject)
}
