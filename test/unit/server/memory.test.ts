import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { describe, expect, it, vi } from 'vitest'
import { defineScenario } from '../../../src/task/index.js'
import { lend, library, libraryCatalog, libraryTask, serveLibrary } from '../../support/library.js'
import { callTool, connect, FINISH, http, say } from '../../support/server.js'
import { halfUpload, longEpisode, rawGet, stalled } from '../../support/stalled.js'

const MIB = 2 ** 20
const aside = (length) => ({ ...callTool(lend('nope')), metadata: { text: 'x'.repeat(length) } })
const withBudget = (mebibytes, { limits = {}, ...options } = {}) =>
  serveLibrary({ ...options, limits: { memoryBytes: mebibytes * MIB, ...limits } })

describe('the memory budget', () => {
  it('forgets finished episodes first, even those that a socket still has, and keeps the live one', async () => {
    const { url, episodes } = await withBudget(4)
    const [live, idle, busy] = [await connect(url), await connect(url), await connect(url)]
    await live.reset()
    await idle.reset({ episode_id: 'oldest' })
    await idle.step(FINISH)
    for (let played = 0; played < 20; played++) {
      await busy.reset()
      expect((await busy.step(say(`${'x'.repeat(300_000)} <DONE>`))).reward).toBe(0)
      expect(episodes.memory.used).toBeLessThanOrEqual(4 * MIB)
    }
    expect((await http('GET', `${url}/episodes/oldest`)).status).toBe(404)
    expect(await idle.step(FINISH)).toMatchObject({ done: true, reward: 0, observation: { system_error: false } })
    await live.step(callTool(lend('B1')))
    expect((await live.step(FINISH)).reward).toBe(1)
  })

  it('then refuses resets, and last of all steps, which change nothing and can be tried again', async () => {
    const { url } = await withBudget(4)
    const [client, other] = [await connect(url), await connect(url)]
    await other.reset({ transcript: 'final' })
    await client.reset({ transcript: 'final' })
    let reply = {}
    while (!reply.code) reply = await other.step(aside(100_000))
    expect(reply).toMatchObject({ code: 'CAPACITY_REACHED', message: expect.stringContaining('memory budget') })
    expect((await http('POST', `${url}/reset`)).status).toBe(429)
    expect((await client.step(aside(200_000))).code).toBe('CAPACITY_REACHED')
    expect((await client.step(callTool(lend('B1')))).observation.steps_taken).toBe(1)
    await other.step(FINISH)
    expect((await client.step(aside(200_000))).observation.steps_taken).toBe(2)
    expect((await client.step(FINISH)).reward).toBe(1)
  })

  it('takes back a batch whose results do not fit', async () => {
    const { url } = await withBudget(4)
    const client = await connect(url)
    await client.reset({ transcript: 'final' })
    await client.step(callTool({ tool: 'annotate', arguments: { id: 'B2', note: 'x'.repeat(100_000) } }))
    const reads = Array(100).fill({ name: 'get_book', arguments: { id: 'B2' } })
    const calls = [{ name: 'lend', arguments: lend('B3').arguments }, ...reads]
    expect((await client.step({ type: 'call_tool', parallel_tool_calls: calls })).code).toBe('CAPACITY_REACHED')
    expect((await client.step(callTool(lend('B3')))).observation.tool_result).toContain('"L1"')
  })

  it("counts a fork's prefix and a policy once, and nothing once they are gone", async () => {
    const policies = [{ source: 'long.md', text: 'A "late" fee, ¥200.\n'.repeat(5000) }]
    const scenario = defineScenario({ name: 'wordy', domain: library, now: '2026-01-05T09:00:00Z', policies })
    const catalog = libraryCatalog(libraryTask('lib:wordy', { scenario, solution: [] }))
    const { url, episodes } = await withBudget(16, { catalog })
    await longEpisode(url, 'parent', 1)
    const forks = (await http('POST', `${url}/episodes/parent/fork`, { count: 256 })).body.episodes
    expect(forks).toHaveLength(256)

    const client = await connect(url)
    const { episode_id } = (await client.reset({ test_uid: 'lib:wordy', transcript: 'final' })).metadata
    const before = episodes.memory.used
    const search = { name: 'search_policy', arguments: { query: 'fee' } }
    const single = await client.step(callTool({ tool: search.name, arguments: search.arguments }))
    const batch = await client.step({ type: 'call_tool', parallel_tool_calls: [search, search] })
    const { messages } = (await client.step(FINISH)).observation
    const results = [...batch.observation.tool_results, ...messages.filter(({ T }) => T === 'ToolResponse')]
    const texts = [single.observation.tool_result, ...results.map(({ content }) => content)]
    expect(texts.map((text) => JSON.parse(text).snippets[0].text)).toEqual(Array(6).fill(policies[0].text))
    expect(episodes.memory.used - before).toBeLessThan(policies[0].text.length)

    for (const id of ['parent', episode_id, ...forks.map((fork) => fork.episode_id)])
      await episodes.delete(await episodes.get(id))
    await vi.waitFor(() => expect(episodes.memory.used).toBeLessThan(50_000))
  })

  it('counts at least the heap that 2,000 tasks over a table of 10,000 rows keep, and bounds that', async () => {
    setFlagsFromString('--expose-gc')
    const heapUsed = () => {
      runInNewContext('gc()')
      return process.memoryUsage().heapUsed
    }
    const book = (id) => ({ id, status: 'in' })
    const records = { books: Array.from({ length: 10_000 }, (_, n) => book(`B${n}`)) }
    const scenario = defineScenario({ name: 'large', domain: library, now: '2026-01-05T09:00:00Z', records })
    const tasks = Array.from({ length: 2000 }, (_, n) =>
      libraryTask(`lib:${n}`, { scenario, records: { books: [book(`X${n}`)] } }),
    )
    const { episodes } = await withBudget(64, { catalog: libraryCatalog(...tasks) })
    const before = heapUsed()
    for (const { uid } of tasks) await episodes.delete(await episodes.reset({ test_uid: uid }))
    expect(heapUsed() - before).toBeLessThan(episodes.memory.used)
    expect(episodes.memory.used).toBeLessThanOrEqual(16 * MIB)
  })
})

describe('a large reply', () => {
  it('arrives whole over HTTP and on a socket, wherever its chunks end', async () => {
    const { url } = await serveLibrary()
    const text = `"${'😀\n'.repeat(200_000)}`
    await longEpisode(url, 'long', 2, text)
    const resumed = await (await connect(url)).reset({ episode_id: 'long', resume: true })
    const last = (await http('POST', `${url}/step`, { episode_id: 'long', action: FINISH })).body
    const summary = (await http('GET', `${url}/episodes/long`)).body
    for (const messages of [resumed.observation.messages, last.observation.messages, summary.transcript])
      expect(messages.filter(({ content }) => content === text)).toHaveLength(2)
    expect(last).toMatchObject({ reward: 0, done: true, metadata: { episode_id: 'long' } })
  })
})

describe('a caller that stalls', () => {
  it('keeps a deleted episode counted only until it is dropped', async () => {
    const { url, episodes } = await serveLibrary({ limits: { stallMs: 1000 } })
    await longEpisode(url, 'long', 12)
    const reader = await stalled(url, rawGet('/episodes/long').repeat(60))
    await new Promise((resolve) => reader.once('readable', resolve))
    await http('DELETE', `${url}/episodes/long`)
    expect(episodes.memory.used).toBeGreaterThan(12 * MIB)
    await vi.waitFor(() => expect(episodes.memory.used).toBeLessThan(MIB), { timeout: 20_000 })
  })

  it('is dropped halfway through an upload, and sooner when such callers take their share of the budget', async () => {
    const hangsUp = (socket) => new Promise((resolve) => socket.resume().once('close', resolve))
    await hangsUp(await stalled((await serveLibrary({ limits: { stallMs: 200 } })).url, halfUpload(10)))
    const { url } = await withBudget(4, { limits: { stallMs: 3_600_000 } })
    await hangsUp(await stalled(url, halfUpload(1.5 * MIB)))
    expect((await http('POST', `${url}/reset`)).status).toBe(200)
  })

  it('loses its socket and not its episode, while one that is only quiet or waiting loses neither', async () => {
    const user = { reply: () => new Promise((resolve) => setTimeout(resolve, 800, { text: 'Yes' })) }
    const { url, episodes } = await serveLibrary({ user, limits: { stallMs: 300 } })
    const [deaf, quiet] = [await connect(url), await connect(url)]
    await quiet.reset()
    await deaf.reset({ episode_id: 'mine', transcript: 'final' })
    for (let sent = 0; sent < 4; sent++) await deaf.step(aside(3e6))
    deaf.socket.pause()
    deaf.reset({ episode_id: 'mine', resume: true })
    const episode = await episodes.get('mine')
    await vi.waitFor(() => expect(episode.holders).toEqual([]), { timeout: 20_000 })
    const answer = await http('POST', `${url}/step`, { episode_id: 'mine', action: say('Hm?') })
    expect(answer.body.observation.user_message).toBe('Yes')
    expect((await quiet.step(say('Hm?'))).observation.user_message).toBe('Yes')
  })
})

it('serves other requests between the calls of a slow batch', async () => {
  const tools = [{ name: 'spin', description: 'Is slow.', input_schema: { type: 'object' } }]
  let calls = 0
  const spin = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
    return { content: String(++calls), isError: false }
  }
  const backend = { replayable: true, open: (context) => ({ tools, call: spin, state: () => context.records }) }
  const base = libraryTask('lib:slow', { solution: [] })
  const { url } = await serveLibrary({ catalog: libraryCatalog({ ...base, scenario: { ...base.scenario, backend } }) })
  const [slow, other] = [await connect(url), await connect(url)]
  await slow.reset({ test_uid: 'lib:slow' })
  const batch = slow.step({ type: 'call_tool', parallel_tool_calls: Array(40).fill({ name: 'spin' }) })
  await vi.waitFor(() => expect(calls).toBeGreaterThan(0), { interval: 1 })
  await other.state()
  expect(calls).toBeLessThan(40)
  expect((await batch).observation.tool_results).toHaveLength(40)
})
