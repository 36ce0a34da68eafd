import { LRUCache } from 'lru-cache'
import MiniSearch from 'minisearch'
import { memoize } from '../../memoize.js'
import type { PolicyDocument } from '../../world/index.js'
import { termsOf } from './terms.js'

/** One term's score in each document that has it, by the document's position. */
export type TermScores = (term: string) => readonly (readonly [id: number, score: number])[]

const CACHED_TERMS = 5_000

function fieldsOf({ source, text }: PolicyDocument, id: number) {
  // Two of the benchmark's policies spell each line break as a backslash and an n, which would stick to the next word.
  const body = text.replaceAll('\\n', '\n')
  return { id, name: source.replace(/\.\w+$/, ''), headings: body.match(/^#.*/gm)?.join('\n'), body }
}

function buildIndex(policies: readonly PolicyDocument[]): TermScores {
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
}

/** Built on first use. Tasks that share their policies share it. */
export const indexOf = memoize(buildIndex)
