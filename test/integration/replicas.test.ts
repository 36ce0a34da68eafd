import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { lend, scenario, serveLibrary } from '../support/library.js'
import { mcpCall, mcpClient } from '../support/mcp.js'
import { callTool, connect, FINISH, http } from '../support/server.js'
import { longEpisode } from '../support/stalled.js'
import { hasTypesense, startTypesense } from '../support/typesense.js'
import { playing } from '../support/typesense-fixtures.js'

describe.runIf(hasTypesense)('replicas on one Typesense', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  beforeAll(async () => {
    typesense = await startTypesense()
  })
  afterAll(() => typesense?.stop())

  const toolServers = { scenarios: new Map([['lib', scenario]]), proxyOrder: new Map() }
  const replica = async (limits = {}) => serveLibrary({ store: await typesense.openStore(), toolServers, limits })
  const rpc = async ({ url }, method, params?) =>
    (await http('POST', `${url}/mcp`, { jsonrpc: '2.0', id: 1, method, params })).body

  it('with room for 20 episodes play 80 that start on one and end on the other', async () => {
    const [a, b] = [await replica({ liveEpisodes: 20 }), await replica({ liveEpisodes: 20 })]
    for (let played = 0; played < 80; played++) {
      const episode = await playing(a, {})
      expect((await episode.step(b, FINISH)).reward).toBe(0)
    }
  })

  it("open each other's MCP URLs", async () => {
    const [a, b] = [await replica(), await replica()]
    const episode = await playing(a, {})
    await mcpCall(await mcpClient(episode.mcpUrl.replace(a.url, b.url)), lend('B1'))
    expect((await episode.step(a, FINISH)).reward).toBe(1)
  })

  it('share an OpenEnv session, and count only those that are open', async () => {
    const [a, b, c] = [await replica({ liveEpisodes: 1 }), await replica(), await replica()]
    for (const [test_uid, book] of [
      ['lib:two', 'B2'],
      ['lib:one', 'B1'],
    ]) {
      const { session_id } = (await rpc(a, 'openenv/session/create')).result
      const socket = await connect(b.url, `/ws?session_id=${session_id}`)
      await socket.reset({ test_uid })
      const call = await rpc(c, 'tools/call', { session_id, name: 'lend', arguments: lend(book).arguments })
      expect(call.result.is_error).toBe(false)
      expect((await socket.step(FINISH)).reward).toBe(1)
      const { episode_id } = (await socket.reset()).metadata
      await socket.close()
      expect((await rpc(c, 'openenv/session/close', { session_id })).result.closed).toBe(true)
      expect((await rpc(b, 'tools/list', { session_id })).error.code).toBe(-32602)
      expect((await http('GET', `${b.url}/episodes/${episode_id}`)).status).toBe(404)
    }
  })

  it('let an idle session expire everywhere, and keep one that is used on any of them', async () => {
    const [a, b] = [await replica({ idleMs: 3000 }), await replica({ idleMs: 3000 })]
    const create = async () => (await rpc(a, 'openenv/session/create')).result
    const [idle, used] = [await create(), await create()]
    for (const started = Date.now(); Date.now() - started < 6000; await sleep(300)) await rpc(b, 'tools/list', used)
    expect((await rpc(b, 'tools/list', idle)).error?.code).toBe(-32602)
    expect((await rpc(a, 'tools/list', used)).error).toBeUndefined()
  })

  it('share a Session Proxy session, with its task, notes and calls', async () => {
    const [a, b, c] = [await replica(), await replica(), await replica()]
    const ask = async ({ url }, path, body = {}) =>
      (await http('POST', `${url}/${path}`, { session_id: 's', ...body })).body.content.value
    const lib = {
      data_patch: { books: [{ id: 'B9', status: 'in' }] },
      golden_test_case: { tool_interactions: [{ tool: 'lend', parameters: lend('B9').arguments }] },
    }
    const create = { server_config: { lib }, available_tools: ['lend'], geteffects_proxy_info: true }
    await ask(a, 'session_create', create)
    expect(await ask(b, 'session_create', create)).toBe('Session already exists')
    await ask(b, 'call_tool', { tool_name: 'lend', arguments: lend('B9').arguments })
    await ask(b, 'session_info', { update: { trial: 3 } })
    for (const server of [a, c]) {
      expect(await ask(server, 'session_info')).toEqual({ trial: 3 })
      expect(await ask(server, 'get_effects')).toMatchObject({
        lib: { diff: [], result_db_state: { loans: [{ book_id: 'B9' }] } },
        __reserved__proxy_info: { tool_calls: [{ tool_name: 'lend' }] },
      })
    }
    expect((await ask(c, 'garbage_collect', { inactivity_minutes: 5 })).count).toBe(0)
    await ask(await replica(), 'session_destroy_all')
    expect(await ask(a, 'list_tools')).toBe('Session does not exist')
  })

  it('refuse at once a fork whose copies do not fit, and make a smaller one', async () => {
    const [a, b] = [await replica({ memoryBytes: 200 * 2 ** 20 }), await replica()]
    await longEpisode(a.url, 'long', 4)
    const fork = (count) => http('POST', `${a.url}/episodes/long/fork`, { count })
    expect(await fork(256)).toMatchObject({ status: 429, text: expect.stringMatching(/Ask for \d+ at most/) })
    const [{ episode_id }] = (await fork(2)).body.episodes
    await http('POST', `${b.url}/step`, { episode_id, action: callTool(lend('B1')) })
    expect((await http('POST', `${a.url}/step`, { episode_id, action: FINISH })).body.reward).toBe(1)
  })
})
