import { memoize } from '../memoize.js'
import type { PolicyDocument, PolicySearch, Snippet } from '../world/index.js'
import { MAX_QUERY_LENGTH, relativesOf, termsOf } from './terms.js'

/** BM25's parameters: how slowly a repeated term stops counting, and how much a long text is held back. */
const [K, B] = [3, 0.9]
/** What a synonym counts for when the policies also use the query's own word. Otherwise it counts in full. */
const RELATIVE_WEIGHT = 0.6

const FIELDS: readonly { boost: number; of(name: string, body: string): string }[] = [
  { boost: 1.5, of: (name) => name.replace(/\.\w+$/, '') },
  { boost: 0.5, of: (_, body) => body.match(/^#.*/gm)?.join('\n') ?? '' },
  { boost: 1, of: (_, body) => body },
]

function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

/**
 * A task may have documents of its own, so an index must cost little: it is only each field's term counts, made at
 * the first search and freed with the documents.
 */
const indexOf = memoize((documents: readonly PolicyDocument[]) => {
  // Two of the benchmark's policies spell each line break as a backslash and an n, which would stick to the next word.
  const bodies = documents.map(({ text }) => text.replaceAll('\\n', '\n'))
  const fields = FIELDS.map(({ boost, of }) => {
    const counts = documents.map(({ source }, id) => countTerms(of(source, bodies[id] ?? '')))
    const sizes = counts.map(({ size }) => size).filter((size) => size > 0)
    return { boost, counts, meanSize: sizes.reduce((sum, size) => sum + size, 0) / sizes.length }
  })
  const score = (term: string): number[] | undefined => {
    let scores: number[] | undefined
    for (const { boost, counts, meanSize } of fields) {
      let holders = 0
      for (const terms of counts) if (terms.has(term)) holders++
      if (holders === 0) continue
      const weight = boost * Math.log(1 + (counts.length - holders + 0.5) / (holders + 0.5))
      scores = counts.map((terms, id) => {
        const count = terms.get(term) ?? 0
        return (scores?.[id] ?? 0) + (weight * count * (K + 1)) / (count + K * (1 - B + (B * terms.size) / meanSize))
      })
    }
    return scores
  }
  const vocabulary = new Set(fields.flatMap(({ counts }) => counts.flatMap((terms) => [...terms.keys()])))
  // Only the terms of the documents and of our word lists are kept, so no stream of queries can grow it further.
  const known = new Map<string, number[] | undefined>()
  return (term: string): readonly number[] | undefined => {
    if (known.has(term)) return known.get(term)
    if (!vocabulary.has(term) && relativesOf(term).length === 0) return undefined
    const own = score(term)
    let best = own
    for (const relative of relativesOf(term)) {
      const weighted = (other: number, id: number) => Math.max(best?.[id] ?? 0, (own ? RELATIVE_WEIGHT : 1) * other)
      best = score(relative)?.map(weighted) ?? best
    }
    known.set(term, best)
    return best
  }
})

/** Each term of the query counts once for a document: as itself, or as its best relative. */
function scoresFor(documents: readonly PolicyDocument[], query: string): number[] {
  const lookUp = indexOf(documents)
  const totals = documents.map(() => 0)
  for (const term of new Set(termsOf(query.slice(0, MAX_QUERY_LENGTH)))) {
    const scores = lookUp(term) ?? []
    for (let id = 0; id < scores.length; id++) totals[id] = (totals[id] ?? 0) + (scores[id] ?? 0)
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
    const scores = scoresFor(documents, query)
    return documents
      .map(({ source, text }, id) => {
        const score = scores[id] ?? 0
        return { source, score, vector_distance: 2 / (1 + score), text }
      })
      .sort((a, b) => a.vector_distance - b.vector_distance)
      .slice(0, limit)
  },
} satisfies PolicySearch
