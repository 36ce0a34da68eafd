import { LRUCache } from 'lru-cache'
import MiniSearch from 'minisearch'
import { memoize } from '../memoize.js'
import type { PolicyDocument, PolicySearch, Snippet } from '../world/index.js'
import { MAX_QUERY_LENGTH, relativesOf, termsOf } from './terms.js'

/** One term's score in each document that has it, by the document's position. */
type TermScores = (term: string) => readonly (readonly [id: number, score: number])[]

const CACHED_TERMS = 5_000
/** What a synonym counts for when the policies also use the query's own word. Otherwise it counts in full. */
const RELATIVE_WEIGHT = 0.6

function fieldsOf({ source, text }: PolicyDocument, id: number) {
  // Two of the benchmark's policies spell each line break as a backslash and an n, which would stick to the next word.
  const body = text.replaceAll('\\n', '\n')
  return { id, name: source.replace(/\.\w+$/, ''), headings: body.match(/^#.*/gm)?.join('\n'), body }
}

const indexOf = memoize((policies: readonly PolicyDocument[]): TermScores => {
  const index = new MiniSearch({
    fields: ['name', 'headings', 'body'],
    tokenize: termsOf,
    searchOptions: { tokenize: (term) => [term], boost: { name: 1.5, headings: 0.5 }, bm25: { k: 3, b: 0.9, d: 0 } },
  })
  index.addAll(policies.map(fieldsOf))
  const scores = new LRUCache<string, ReturnType<TermScores>>({
    max: CACHED_TERMS,
    memoMethod: (term) => index.search(term).map(({ id, score }) => [id, score]),
  })
  return (term) => scores.memo(term)
})

/** Each term of the query counts once for a document: as itself, or as its best relative. */
function scoresFor(query: string, lookUp: TermScores): Map<number, number> {
  const totals = new Map<number, number>()
  for (const term of new Set(termsOf(query))) {
    const best = new Map(lookUp(term))
    const weight = best.size > 0 ? RELATIVE_WEIGHT : 1
    for (const relative of relativesOf(term)) {
      for (const [id, score] of lookUp(relative)) best.set(id, Math.max(best.get(id) ?? 0, weight * score))
    }
    for (const [id, score] of best) totals.set(id, (totals.get(id) ?? 0) + score)
  }
  return totals
}

/**
 * Ranks whole documents by their words, in this process. There are no vectors: `vector_distance` is 2 / (1 + score).
 * As in the reference, documents that do not match fill up the limit.
 */
export const lexicalSearch = {
  name: 'lexical',
  search(documents, query, limit): Snippet[] {
    const scores = scoresFor(query.slice(0, MAX_QUERY_LENGTH), indexOf(documents))
    return documents
      .map(({ source, text }, id) => {
        const score = scores.get(id) ?? 0
        return { source, score, vector_distance: 2 / (1 + score), text }
      })
      .sort((a, b) => a.vector_distance - b.vector_distance)
      .slice(0, limit)
  },
} satisfies PolicySearch
