import type { SearchResponse } from 'typesense'
import { MAX_QUERY_LENGTH, relativesOf, termsOf } from '../../search/terms.js'
import type { Snippet } from '../../world/index.js'
import { TypesenseFailure } from './connection.js'
import type { PolicyPassage } from './format.js'
import type { StoredTemplate } from './template.js'

/** The most that Typesense takes in one request. */
const MAX_SEARCHES = 50
const MAX_PER_PAGE = 250
const FURTHEST = 2

type Result = SearchResponse<PolicyPassage> & { readonly error?: string }

/** The query travels in the request's body, and only ever as `q`. */
async function searchAll({ collection }: StoredTemplate, searches: readonly object[]): Promise<Result[]> {
  const { connection, name } = collection
  const request = { searches: searches.map((search) => ({ collection: name, filter_by: 'kind:=policy', ...search })) }
  const { results } = (await connection.send((client) => client.multiSearch.perform(request))) as { results: Result[] }
  const error = results.find((result) => result.error)?.error
  if (error) throw new TypesenseFailure(`${connection.endpoint.label} could not search: ${error}`)
  return results
}

/** With the parameters of ThinkingBox's own search. */
async function hybridSearch(template: StoredTemplate, query: string): Promise<Snippet[]> {
  const [result] = await searchAll(template, [
    {
      q: query,
      query_by: 'embedding,text',
      sort_by: '_text_match:desc,_vector_distance:asc',
      group_by: 'source',
      exclude_fields: 'embedding',
      per_page: 10,
    },
  ])
  return (result?.grouped_hits ?? [])
    .flatMap(({ hits }) => hits)
    .map((hit) => {
      const { source, text } = hit.document
      const { vector_distance = FURTHEST } = hit as { vector_distance?: number }
      return { source, score: hit.text_match ?? 0, vector_distance, text }
    })
}

/** The ids of the passages that have each term. */
async function holdersOf(template: StoredTemplate, terms: readonly string[]): Promise<Map<string, string[]>> {
  const searches = terms.map((term) => ({
    // Terms are stems, so they are searched as prefixes. The stem of "policy" and "policies" is "polici".
    q: term.length > 4 ? term.replace(/[ei]$/, '') : term,
    query_by: 'text',
    prefix: term.length > 3,
    num_typos: 0,
    drop_tokens_threshold: 0,
    include_fields: 'id',
    highlight_fields: 'none',
    per_page: MAX_PER_PAGE,
  }))
  const results = terms.length > 0 ? await searchAll(template, searches) : []
  return new Map(terms.map((term, i) => [term, results[i]?.hits?.map(({ document }) => document.id) ?? []]))
}

/**
 * Typesense wants every word of a query, which a question seldom satisfies. So each term is searched alone, and a
 * passage scores for each that it has: more for a rare one, more again if it is in its name, less for a synonym.
 */
async function keywordSearch(template: StoredTemplate, query: string): Promise<Snippet[]> {
  const { passages } = template.content
  const terms = [...new Set(termsOf(query))]
  const holders = await holdersOf(
    template,
    [...new Set([...terms, ...terms.flatMap(relativesOf)])].slice(0, MAX_SEARCHES),
  )
  return passages.map(({ id, source, text }) => {
    const named = termsOf(source)
    const weightOf = (term: string) => {
      const ids = holders.get(term) ?? []
      return ids.includes(id) ? Math.log(1 + passages.length / ids.length) * (named.includes(term) ? 3 : 1) : 0
    }
    const weights = terms.map((term) =>
      Math.max(weightOf(term), ...relativesOf(term).map((other) => weightOf(other) / 2)),
    )
    const score = weights.reduce((sum, weight) => sum + weight, 0)
    return { source, score, vector_distance: FURTHEST / (1 + score), text }
  })
}

export async function searchPolicies(template: StoredTemplate, query: string, limit: number): Promise<Snippet[]> {
  // A lone surrogate would make Typesense refuse the whole request.
  const text = Buffer.from(query.slice(0, MAX_QUERY_LENGTH)).toString()
  const isHybrid = template.searchKind === 'hybrid' && /[\p{L}\p{N}]/u.test(text)
  const snippets = await (isHybrid ? hybridSearch : keywordSearch)(template, text)
  return snippets.sort((a, b) => a.vector_distance - b.vector_distance).slice(0, limit)
}
