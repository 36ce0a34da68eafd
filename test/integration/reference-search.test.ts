import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { Catalog } from '../../src/index.js'
import { openSearch } from '../../src/search/index.js'
import { hasBench } from '../support/bench.js'
import { benchHome } from '../support/home.js'
import { describePolicySearch, LIBRARY_POLICIES } from '../support/policy-search-suite.js'
import { callTool, http, runCli, serveBuilt } from '../support/server.js'
import { hasTypesense, startTypesense } from '../support/typesense.js'
import { benchCatalogOfTasks } from '../support/typesense-fixtures.js'
import { startProxy, withoutVectors } from '../support/typesense-proxy.js'

/** Written by hand, because `JSON.stringify` cannot write a 64-bit score. */
function groups(...hits) {
  const written = hits.map(([source, score, distance]) => {
    const fields = `"document": {"source": "${source}", "text": "All of ${source}"}, "text_match": ${score}`
    return `{"hits": [{${fields}${distance === undefined ? '' : `, "vector_distance": ${distance}`}}]}`
  })
  return `{"grouped_hits": [${written.join()}]}`
}
const FILLER = groups(['d', 100], ['c', 100], ['b', 100], ['a', 100])
const BIG = '578730123365187705'

/** Typesense's two results, and what ThinkingBox's tool makes of them. */
const REPLIES = [
  [
    'no keyword match',
    [groups(), FILLER],
    [
      ['d', 100, '2.0'],
      ['c', 100, '2.0'],
      ['b', 100, '2.0'],
    ],
  ],
  [
    'few matches',
    [groups(['b', BIG, 0.25]), FILLER],
    [
      ['b', BIG, 0.25],
      ['d', 100, '2.0'],
      ['c', 100, '2.0'],
    ],
  ],
  [
    'many matches',
    [groups(['a', BIG, 0.3], ['b', 9], ['c', 8, 0.1], ['d', 7, 0.3]), FILLER],
    [
      ['c', 8, 0.1],
      ['a', BIG, 0.3],
      ['d', 7, 0.3],
    ],
  ],
  [
    'an error',
    ['{"code": 400, "error": "No"}', FILLER],
    [
      ['d', 100, '2.0'],
      ['c', 100, '2.0'],
      ['b', 100, '2.0'],
    ],
  ],
]

describe.runIf(hasTypesense)("the reference's search", () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  let proxy: Awaited<ReturnType<typeof startProxy>>
  let choice: Awaited<ReturnType<typeof openSearch>>
  const sent = (ending) => proxy.requests.filter(({ method, path }) => method === 'POST' && path.endsWith(ending))

  beforeAll(async () => {
    typesense = await startTypesense()
    proxy = await startProxy(typesense, withoutVectors)
    const options = { search: 'reference', typesenseUrl: proxy.url, typesenseApiKey: typesense.apiKey }
    choice = await openSearch(options, { catalog: new Catalog([], []) })
  })
  beforeEach(() => Object.assign(proxy, { requests: [], intercept: () => undefined }) && undefined)
  afterAll(async () => {
    await choice?.close()
    proxy?.close()
    await typesense?.stop()
  })

  describePolicySearch('reference', () => choice())

  it("makes ThinkingBox's collection, and sends its two searches", async () => {
    const documents = ['one', 'two'].map((text) => ({ source: 'Manual.md', text }))
    await choice().search(documents, 'a "question"', 3)
    const { name, fields } = JSON.parse(sent('/collections')[0].body)
    expect(fields).toEqual([
      { name: 'id', type: 'string' },
      { name: 'source', type: 'string', facet: true },
      { name: 'chunk_index', type: 'int32' },
      { name: 'num_tokens', type: 'int32' },
      { name: 'content', type: 'string' },
      { name: 'text', type: 'string' },
      { name: 'embedding', type: 'float[]', embed: { from: ['text'], model_config: { model_name: 'ts/e5-small' } } },
    ])
    const id = expect.stringMatching(/^s[0-9a-f]{32}$/)
    expect(sent('/documents/').map(({ body }) => JSON.parse(body))).toEqual(
      documents.map(({ source, text }) => ({ source, id, chunk_index: 0, num_tokens: 0, content: text, text })),
    )
    const [{ query, body }, ...others] = sent('/multi_search')
    expect(others).toEqual([])
    expect(query).toEqual({
      collection: name,
      group_by: 'source',
      exclude_fields: 'embedding',
      per_page: '10',
      highlight_fields: 'text',
      highlight_full_fields: 'text',
      highlight_affix_num_tokens: '20',
      highlight_num_snippets: '5',
      highlight_snippet_threshold: '5',
      highlight_start_tag: '<mark>',
      highlight_end_tag: '</mark>',
    })
    expect(JSON.parse(body)).toEqual({
      union: false,
      searches: [
        { q: 'a "question"', query_by: 'embedding,text', sort_by: '_text_match:desc,_vector_distance:asc' },
        { q: '', query_by: 'text', sort_by: '_text_match:desc' },
      ],
    })
  })

  it('makes its collection again when that has gone, or lacks a document', async () => {
    const search = () => choice().search(LIBRARY_POLICIES, 'rooms', 10)
    const before = await search()
    const collection = typesense.client.collections(sent('/multi_search')[0].query.collection)
    await collection.delete()
    expect(await search()).toEqual(before)
    await collection.documents().delete({ filter_by: 'source:=Rooms.md' })
    expect(await search()).toEqual(before)
  })

  describe.runIf(hasBench)('on a server', () => {
    let task: ReturnType<Catalog['task']>
    let env: object
    const own = 'retail.item_return:train-0'

    async function serve(...args) {
      const server = await serveBuilt(args, env)
      onTestFinished(() => server.stop())
      return server
    }
    async function searchIn({ url }, test_uid) {
      const { metadata } = (await http('POST', `${url}/reset`, { test_uid, skip_rubrics: true })).body
      const action = callTool({ tool: 'search_policy', arguments: { query: 'late refund' } })
      const { observation, reward } = (await http('POST', `${url}/step`, { episode_id: metadata.episode_id, action }))
        .body
      return { search: metadata.search, store: metadata.store, result: observation.tool_result, observation, reward }
    }

    beforeAll(async () => {
      const catalog = await benchCatalogOfTasks()
      task = [...catalog.uids('test')]
        .map((uid) => catalog.task(uid))
        .find(({ scenario }) => scenario.domain.name === 'retail')
      env = { THINKINGBOX_HOME: await benchHome(), TYPESENSE_API_KEY: typesense.apiKey }
    })

    it("gives the reference's tool result for each reply, whatever the store, and a failure is no result", async () => {
      const server = await serve('--store', 'memory', '--search', 'reference', '--typesense-url', proxy.url)
      const replyWith = (results) => {
        proxy.intercept = ({ path }) =>
          path === '/multi_search' ? [200, `{"results": [${results.join()}]}`] : undefined
      }
      for (const [name, results, expected] of REPLIES) {
        replyWith(results)
        const snippets = expected.map(
          ([source, score, distance]) =>
            `{"source": "${source}", "score": ${score}, "vector_distance": ${distance}, "text": "All of ${source}"}`,
        )
        const result = `{"snippets": [${snippets.join(', ')}]}`
        expect(await searchIn(server, task.uid), name).toMatchObject({ search: 'reference', store: 'memory', result })
      }
      replyWith([groups(), '{"code": 500, "error": "Broken"}'])
      expect(await searchIn(server, task.uid)).toMatchObject({
        reward: null,
        observation: { reward_type: 'system_error' },
      })
    })

    it('is the default for the benchmark alone, and only on a Typesense that can embed', async () => {
      const other = await startTypesense()
      onTestFinished(other.stop)
      const [embedding, plain, memory] = await Promise.all([
        serve('--typesense-url', proxy.url),
        serve('--typesense-url', other.url),
        serve(),
      ])
      const found = await Promise.all([embedding, plain, memory].map((server) => searchIn(server, task.uid)))
      expect(found.map(({ search }) => search)).toEqual(['reference', 'lexical', 'lexical'])
      expect(plain.output()).toMatch(/get the lexical search.*needs Typesense 0.25/)

      const [onTypesense, inMemory] = await Promise.all([embedding, memory].map((server) => searchIn(server, own)))
      expect(inMemory.result).toMatch(/^\{"snippets": \[\{"source"/)
      expect(onTypesense).toMatchObject({ search: 'lexical', store: 'typesense', result: inMemory.result })

      const asked = ['serve', '--port', '0', '--search', 'reference', '--typesense-url', other.url]
      const { code, stderr } = await runCli(asked, { env })
      expect([code, stderr]).toEqual([1, expect.stringContaining('needs Typesense 0.25 or later')])
    })
  })
})
