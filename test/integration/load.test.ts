import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import WebSocket from 'ws'
import { hasBench } from '../support/bench.js'
import { benchHome } from '../support/home.js'
import { connect, FINISH, http, say, serveBuilt } from '../support/server.js'
import { halfUpload, longEpisode, rawGet, stalled } from '../support/stalled.js'

describe.runIf(hasBench)('a server with a heap of 512 MiB', () => {
  let server: Awaited<ReturnType<typeof serveBuilt>>
  let live: Awaited<ReturnType<typeof connect>>
  beforeAll(async () => {
    server = await serveBuilt([], { NODE_OPTIONS: '--max-old-space-size=512', THINKINGBOX_HOME: await benchHome() })
    live = await connect(server.url)
    await live.reset()
  })
  afterAll(() => server.stop('SIGKILL'))

  /** Watches the server during some work. Its CPU time stands for the wait, so that a busy machine fails nothing. */
  async function staysWell(work) {
    let [working, cpuBefore] = [true, Number.NaN]
    const watch = async () => {
      do {
        const { text } = await http('GET', `${server.url}/metrics`)
        const gauge = (name) => Number(new RegExp(`^${name} (\\S+)`, 'm').exec(text)[1])
        const cpu = gauge('process_cpu_seconds_total')
        expect(cpu - cpuBefore || 0).toBeLessThan(1)
        expect(gauge('thinkingbox_memory_used_bytes')).toBeLessThanOrEqual(gauge('thinkingbox_memory_budget_bytes'))
        cpuBefore = cpu
        await sleep(100)
      } while (working)
    }
    await Promise.all([watch(), work().finally(() => (working = false))])
    expect((await live.state()).status).toBe('active')
    expect(server.output()).not.toContain('A request failed')
  }

  it('keeps a live episode through 1,500 finished ones of 30 searches and a 300 kB message', async () => {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`, { skipUTF8Validation: true })
    await once(socket, 'open')
    const search = { name: 'search_policy', arguments: { query: 'refund for a late order' } }
    const frames = [
      { type: 'reset', data: { split: 'test', skip_rubrics: true, transcript: 'final' } },
      { type: 'step', data: { type: 'call_tool', parallel_tool_calls: Array(30).fill(search) } },
      { type: 'step', data: say(`${'x'.repeat(300_000)} <DONE>`) },
    ].map((frame) => Buffer.from(JSON.stringify(frame)))
    const send = async (frame) => {
      socket.send(frame, { binary: false })
      return (await once(socket, 'message'))[0]
    }
    await staysWell(async () => {
      for (let played = 0; played < 1500; played++) {
        await send(frames[0])
        expect((await send(frames[1])).includes('snippets')).toBe(true)
        expect(String((await send(frames[2])).subarray(-2000))).toMatch(/"reward": ?0, ?"done": ?true/)
      }
    })
  })

  it('forks an episode at the transcript limit 256 ways', async () => {
    await longEpisode(server.url, 'long', 17)
    await staysWell(async () => {
      expect((await http('POST', `${server.url}/episodes/long/fork`, { count: 256 })).body.episodes).toHaveLength(256)
    })
  })

  it.each([
    ['sockets that never read a 16 MB episode', 60, rawGet('/episodes/long')],
    ['a socket that pipelines such requests', 1, rawGet('/episodes/long').repeat(60)],
    ['stalled uploads', 100, halfUpload(4e6)],
  ])('is not held up by %s', async (_, count, text) => {
    const bytes = Buffer.from(text)
    await staysWell(async () => {
      for (let opened = 0; opened < count; opened++) await stalled(server.url, bytes)
      await sleep(1500)
      expect((await http('GET', `${server.url}/episodes/long`)).body.step_count).toBe(17)
    })
  })

  it('is not held up by many large requests at once, or by a long batch over MCP', async () => {
    const { mcp_url } = (await http('POST', `${server.url}/reset`, { split: 'test' })).body.metadata
    const lists = Array.from({ length: 12_000 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'tools/list' }))
    const sockets = await Promise.all(Array.from({ length: 20 }, () => connect(server.url)))
    const frame = `[${'[],'.repeat(500_000)}0]`
    await staysWell(async () => {
      for (const { data } of await Promise.all(sockets.map(({ send }) => send(frame))))
        expect(data.code).toBe('INVALID_JSON')
      expect((await http('POST', mcp_url, lists, { accept: 'application/json, text/event-stream' })).status).toBe(400)
    })
  })

  it('is not held up by a batch of 128 filters of 1,999 terms over 1,024 tickets', async () => {
    const client = await connect(server.url)
    const batch = (name, args) => ({
      type: 'call_tool',
      parallel_tool_calls: Array(128).fill({ name, arguments: args }),
    })
    await client.reset({ transcript: 'final' })
    for (let made = 0; made < 1024; made += 128)
      await client.step(batch('zendesk_create_item', { table: 'tickets', item: { subject: 'Help' } }))
    const $filter = Array(1999).fill("id eq ''").join(' or ').slice(0, 19_988)
    await staysWell(async () => {
      const { observation } = await client.step(batch('zendesk_get_items', { table: 'tickets', $filter }))
      expect(observation.tool_results[127].content).not.toContain('error')
    })
    expect((await client.step(FINISH)).done).toBe(true)
  })
})
