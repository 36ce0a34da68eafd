import { createHash } from 'node:crypto'
import { isInteger, isSafeNumber, parse } from 'lossless-json'
import { LRUCache } from 'lru-cache'
import pRetry from 'p-retry'
import type { CollectionFieldSchema } from 'typesense'
import { memoize } from '../memoize.js'
import { Collection, type Connection, hasStatus, TypesenseFailure } from '../typesense/index.js'
import { dumps, type PolicyDocument, type PolicySearch, type Snippet } from '../world/index.js'
import { MAX_QUERY_LENGTH } from './terms.js'

// What an agent is shown depends on Typesense's own ranking, bugs included. So the collection and the request are
// ThinkingBox's to the letter, even where a part, such as the highlights, is never read.

const FIELDS: readonly CollectionFieldSchema[] = [
  { name: 'id', type: 'string' },
  { name: 'source', type: 'string', facet: true },
  { name: 'chunk_index', type: 'int32' },
  { name: 'num_tokens', type: 'int32' },
  { name: 'content', type: 'string' },
  { name: 'text', type: 'string' },
  { name: 'embedding', type: 'float[]', embed: { from: ['text'], model_config: { model_name: 'ts/e5-small' } } },
]

const PARAMETERS = {
  group_by: 'source',
  exclude_fields: 'embedding',
  per_page: 10,
  highlight_fields: 'text',
  highlight_full_fields: 'text',
  highlight_affix_num_tokens: 20,
  highlight_num_snippets: 5,
  highlight_snippet_threshold: 5,
  highlight_start_tag: '<mark>',
  highlight_end_tag: '</mark>',
}

const searchesFor = (query: string) => [
  { q: query, query_by: 'embedding,text', sort_by: '_text_match:desc,_vector_distance:asc' },
  // It is for keywords, of which the tools give none. So it adds every document that the first missed.
  { q: '', query_by: 'text', sort_by: '_text_match:desc' },
]

/** The distance of a document that no vector matched. */
const FURTHEST = 2
/** The first collection waits for Typesense to download its model. */
const DOWNLOAD_MS = 600_000
/** Each costs Typesense 2.5 MiB, and a task may have documents of its own. */
const MAX_COLLECTIONS = 256

interface Entry extends PolicyDocument {
  readonly id: string
  readonly chunk_index: 0
  readonly num_tokens: 0
  readonly content: string
}

interface Result {
  readonly grouped_hits?: readonly {
    readonly hits?: readonly { document: Entry; text_match: number | bigint; vector_distance?: number }[]
  }[]
  readonly out_of?: number
  readonly code?: number
  readonly error?: string
}

const hash = (value: unknown) => createHash('sha256').update(dumps(value)).digest('hex').slice(0, 32)
const nameOf = memoize((documents: readonly PolicyDocument[]) => {
  return `thinkingbox_v1_search_${hash(documents.map(({ source, text }) => [source, text]))}`
})

/** Typesense refuses a request that holds a lone surrogate. */
const wellFormed = (text: string) => Buffer.from(text).toString()
/** A text score takes 64 bits, and the agent is shown every digit. */
const exactly = (digits: string) => (isInteger(digits) && !isSafeNumber(digits) ? BigInt(digits) : Number(digits))

/** Each document as it was first found. A search that failed adds none. */
function merge(results: readonly Result[]): Snippet[] {
  const hits = results.flatMap(({ grouped_hits = [] }) => grouped_hits.flatMap((group) => group.hits ?? []))
  const isFirst = ({ source, text }: PolicyDocument, index: number) =>
    hits.findIndex(({ document }) => document.source === source && document.text === text) === index
  return hits
    .filter(({ document }, index) => isFirst(document, index))
    .map(({ document: { source, text }, text_match: score, vector_distance = FURTHEST }) => {
      return { source, score, vector_distance, text }
    })
    .sort((a, b) => a.vector_distance - b.vector_distance)
}

/** ThinkingBox's own search, on a Typesense that can embed. Each set of documents has a collection, shared by all. */
export class ReferenceSearch implements PolicySearch {
  readonly name = 'reference'
  private readonly collections = new LRUCache<string, Promise<unknown>>({
    max: MAX_COLLECTIONS,
    dispose: (_, name, reason) => reason === 'evict' && void this.drop(name),
  })

  constructor(private readonly connection: Connection) {}

  async search(documents: readonly PolicyDocument[], query: string, limit: number): Promise<Snippet[]> {
    if (documents.length === 0) return []
    const searches = searchesFor(wellFormed(query.slice(0, MAX_QUERY_LENGTH)))
    return merge(await this.withCollection(documents, () => this.ask(documents, searches))).slice(0, limit)
  }

  /** Stores documents ahead of their first search. It throws if Typesense cannot embed them. */
  async prepare(documents: readonly PolicyDocument[]): Promise<void> {
    await this.withCollection(documents, async () => {}).catch(async (error) => {
      if (!error.retryable) await this.drop(nameOf(documents))
      throw error
    })
  }

  /** Drops its collections. Another server that uses one makes it again. */
  async close(): Promise<void> {
    const names = [...this.collections.keys()]
    this.collections.clear()
    if (await this.connection.problem()) return
    await Promise.all(names.map((name) => this.drop(name)))
  }

  /** A 404 is a collection that has gone since it was stored, or a download of the model that timed out. */
  private withCollection<T>(documents: readonly PolicyDocument[], work: () => Promise<T>): Promise<T> {
    const name = nameOf(documents)
    const attempt = async () => {
      const stored = this.collections.get(name) ?? this.store(documents)
      this.collections.set(name, stored)
      return stored.then(work).catch((error) => {
        if (this.collections.peek(name) === stored) this.collections.delete(name)
        throw error
      })
    }
    return pRetry(attempt, { retries: 3, minTimeout: 50, shouldRetry: ({ error }) => hasStatus(error, 404) })
  }

  /** One by one, because their order breaks ties. Any number of servers may do this at once. */
  private async store(documents: readonly PolicyDocument[]): Promise<void> {
    const collection = await new Collection<Entry>(this.connection, nameOf(documents)).create(FIELDS, DOWNLOAD_MS)
    for (const [index, document] of documents.entries()) {
      const [source, text] = [wellFormed(document.source), wellFormed(document.text)]
      const entry = { source, id: `s${hash(index)}`, chunk_index: 0, num_tokens: 0, content: text, text } as const
      await collection.insertAlone(entry, DOWNLOAD_MS)
    }
  }

  private async ask(documents: readonly PolicyDocument[], searches: object[]): Promise<Result[]> {
    const query = { collection: nameOf(documents), ...PARAMETERS }
    const reply = await this.connection.sendRaw({
      method: 'POST',
      path: '/multi_search',
      query,
      body: JSON.stringify({ searches, union: false }),
    })
    const { results } = parse(reply, null, exactly) as { results: Result[] }
    // The second search owes nothing to the agent, so it tells whether Typesense is sound and has every document.
    const { code = 200, out_of = documents.length, error = 'documents are missing' } = results[1] ?? {}
    const status = out_of < documents.length ? 404 : code
    if (status !== 404 && status < 500) return results
    throw new TypesenseFailure(`${this.connection.endpoint.label} could not search: ${error}`, status)
  }

  private drop(name: string): Promise<void> {
    return new Collection(this.connection, name).drop().catch(() => {})
  }
}
