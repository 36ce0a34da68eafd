import { LRUCache } from 'lru-cache'
import { stemmer } from 'stemmer'
import { KINDS, STOP_WORDS, SYNONYMS } from './words.js'

/** Bounded, because the stemmer is slow on very long words. */
const WORD = /\p{L}{1,40}|\p{N}{1,40}/gu
const ASCII_WORD = /[a-z]{1,40}|\d{1,40}/g
const NEGATED_VERB = /\b(?:ca|wo|do|does|did|is|are|was|were|has|have|had|could|would|should)n['’]t\b/g

/** Without case or accents. `snake_case` counts as two words. */
function wordsOf(text: string): string[] {
  const isAscii = !/[\u0080-\uffff]/.test(text)
  const plain = (isAscii ? text : text.normalize('NFKD').replace(/\p{M}/gu, '')).toLowerCase()
  return plain.replace(NEGATED_VERB, 'not').match(isAscii ? ASCII_WORD : WORD) ?? []
}

const stems = new LRUCache<string, string>({ max: 20_000, memoMethod: (word) => stemmer(word) })
const stem = (words: readonly string[]) => words.map((word) => stems.get(word) ?? stems.memo(word))
const linesOf = (text: string) => text.trim().split('\n')
const entriesOf = (list = '') => list.split(',').map((entry) => stem(wordsOf(entry)).join(' '))

const stopWords = new Set(wordsOf(STOP_WORDS))
const related = new Map<string, string[]>()

function relate(terms: readonly string[], others: readonly string[]): void {
  for (const term of terms) related.set(term, [...(related.get(term) ?? []), ...others])
}

for (const line of linesOf(SYNONYMS)) relate(entriesOf(line), entriesOf(line))
for (const [classes, things] of linesOf(KINDS).map((line) => line.split(':')))
  relate(entriesOf(things), entriesOf(classes))

const phraseStarts = new Set([...related.keys()].filter((term) => term.includes(' ')).map((term) => term.split(' ')[0]))

/** What a text is indexed or searched by: the stems of its meaningful words, and the two-word phrases that we know. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text)
  const stemmed = stem(words)
  const terms = stemmed.filter((_, i) => !stopWords.has(words[i] ?? ''))
  for (const [i, first] of stemmed.entries()) {
    if (phraseStarts.has(first) && related.has(`${first} ${stemmed[i + 1]}`)) terms.push(`${first} ${stemmed[i + 1]}`)
  }
  return terms
}

/** A term's synonyms, and the classes that it belongs to. */
export function relativesOf(term: string): readonly string[] {
  return related.get(term) ?? []
}

/** The rest of a longer query is ignored, which bounds its cost. */
export const MAX_QUERY_LENGTH = 2000
