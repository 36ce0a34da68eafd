import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { charge, lend, serveLibrary } from '../../support/library.js'
import { mcpCall, mcpClient } from '../../support/mcp.js'
import { connect, FINISH, http } from '../../support/server.js'

describe("an episode's MCP URL", () => {
  const auth = { authorization: 'Bearer key' }
  async function begin() {
    const { url } = await serveLibrary({ apiKey: 'key' })
    const harness = async (method, path, body) => (await http(method, url + path, body, auth)).body
    const reset = async () => (await harness('POST', '/reset')).metadata
    return { harness, mine: await reset(), other: await reset() }
  }

  it("gives that episode's tools, whose calls join its transcript and verdict", async () => {
    const { harness, mine, other } = await begin()
    const client = await mcpClient(mine.mcp_url)
    const hints = Object.fromEntries(
      (await client.listTools()).tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    )
    expect(hints).toMatchObject({ get_book: true, search_policy: true, lend: false })
    expect(hints).not.toHaveProperty('talk_to_customer')
    expect(await mcpCall(client, lend('B1'))).toMatchObject({ isError: false, structuredContent: { id: 'L1' } })
    expect((await mcpCall(client, lend('B1'))).isError).toBe(true)
    const finish = ({ episode_id }) => harness('POST', '/step', { episode_id, action: FINISH })
    expect(await finish(mine)).toMatchObject({ reward: 1, observation: { steps_taken: 2 } })
    expect((await finish(other)).reward).toBe(0)
    expect(await mcpCall(client, lend('B2'))).toEqual({
      content: [{ type: 'text', text: 'The episode is over.' }],
      isError: true,
    })
  })

  it("runs a call once for a request id, which is not the harness's", async () => {
    const { harness, mine } = await begin()
    const client = await mcpClient(mine.mcp_url)
    const callAs = (request_id) => mcpCall(client, charge('L1'), { request_id })
    const answers = [await callAs('a'), await callAs('a'), await callAs('b')]
    expect(answers.map(({ structuredContent }) => structuredContent.id)).toEqual(['F1', 'F1', 'F2'])
    await expect(callAs('x'.repeat(256))).rejects.toThrow('255')
    expect(
      (await harness('POST', '/step', { episode_id: mine.episode_id, action: FINISH, request_id: 'a' })).done,
    ).toBe(true)
  })

  it('reveals neither the episode nor the task, and does not open the conversation', async () => {
    const { url } = await serveLibrary()
    const urlOf = async (episode_id) => (await http('POST', `${url}/reset`, { episode_id })).body.metadata.mcp_url
    const [first, again, longer] = [await urlOf('lib:one#3'), await urlOf('lib:one#3'), await urlOf('lib:one#3000')]
    const parts = (mcpUrl) => mcpUrl.split('/').at(-1).split('.')
    for (const part of parts(again)) {
      for (const encoding of ['utf8', 'base64url', 'hex'])
        expect(String(Buffer.from(part, encoding))).not.toContain('lib:')
      expect(first).not.toContain(part.slice(0, 12))
    }
    expect(longer).toHaveLength(again.length)
    expect(JSON.stringify(await mcpCall(await mcpClient(again), lend('nope')))).not.toContain('lib:one')
    expect((await http('DELETE', `${url}/mcp`, undefined, { 'mcp-session-id': parts(again).join('.') })).status).toBe(
      404,
    )
  })

  it('reaches no other episode, no control and no harness route, and nothing once it is gone', async () => {
    const { harness, mine, other } = await begin()
    const forged = other.mcp_url.replace(/[0-9a-f]{32}$/, mine.mcp_url.slice(-32))
    await expect(mcpClient(forged)).rejects.toMatchObject({ code: 404 })
    const client = await mcpClient(mine.mcp_url)
    for (const tool of ['_finish', '__reserved__geteffects', 'talk_to_customer']) {
      expect((await mcpCall(client, { tool, arguments: {} })).content[0].text).toContain('does not exist')
    }
    const dialect = await http(
      'POST',
      mine.mcp_url,
      { jsonrpc: '2.0', id: 1, method: 'openenv/session/create' },
      { accept: 'application/json, text/event-stream' },
    )
    expect(dialect.body.error.code).toBe(-32601)
    expect((await http('GET', `${mine.mcp_url}/episodes/${mine.episode_id}`)).status).toBe(401)
    await harness('DELETE', `/episodes/${mine.episode_id}`)
    await expect(client.listTools()).rejects.toMatchObject({ code: 404 })
  })
})

describe('/mcp?task=', () => {
  it('plays a whole episode, from the request in the handshake to the verdict', async () => {
    const { url } = await serveLibrary()
    const client = await mcpClient(`${url}/mcp?task=lib:two`)
    const talk = (args) => mcpCall(client, { tool: 'talk_to_customer', arguments: args })
    expect(client.getInstructions()).toMatch(/I would like to borrow.*Lend books/s)
    expect((await talk({ message: 'What is your account number?' })).content[0].text).toBe('It is M-7731.')
    expect((await talk({})).isError).toBe(true)
    await mcpCall(client, lend('B2'))
    expect((await talk({ message: 'Enjoy.', done: true })).structuredContent).toEqual({
      done: true,
      verdict: 'pass',
      reward: 1,
      finish_reason: 'done',
    })
  })

  it('frees the episode when the client leaves, and names an unknown task', async () => {
    const { url, episodes } = await serveLibrary()
    await (await mcpClient(`${url}/mcp`)).transport.terminateSession()
    expect(episodes.counts.live).toBe(0)
    await expect(mcpClient(`${url}/mcp?task_uid=lib:two`)).rejects.toThrow('no argument task_uid')
    await expect(mcpClient(`${url}/mcp?task=nope`)).rejects.toThrow('no task nope')
  })
})

describe("OpenEnv's dialect", () => {
  const request = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params })
  const lendParams = { name: 'lend', arguments: lend('B1').arguments }

  it('shares a session between HTTP and one socket at a time', async () => {
    const { url, episodes } = await serveLibrary()
    const rpc = async (...args) => (await http('POST', `${url}/mcp`, request(...args))).body
    const { session_id } = (await rpc('openenv/session/create')).result
    const first = await connect(url, `/ws?session_id=${session_id}`)
    expect((await (await connect(url, `/ws?session_id=${session_id}`)).next()).data.code).toBe('SESSION_ERROR')
    expect((await first.reset({ test_uid: 'lib:one' })).metadata.task).toBe('I would like to borrow B1.')
    await first.close()
    expect((await rpc('tools/list', { session_id })).result.tools[1]).toMatchObject({
      name: 'get_book',
      inputSchema: { type: 'object' },
    })
    expect((await rpc('tools/call', { ...lendParams, session_id })).result).toMatchObject({
      data: { id: 'L1' },
      is_error: false,
    })

    const second = await connect(url, `/ws?session_id=${session_id}`)
    expect((await second.step(FINISH)).reward).toBe(1)
    await second.reset()
    expect((await rpc('openenv/session/close', { session_id })).result).toEqual({
      session_id,
      closed: false,
      closing: true,
    })
    await second.close()
    await vi.waitFor(() => expect(episodes.counts.live).toBe(0))
    expect((await rpc('tools/list', { session_id })).error.code).toBe(-32602)
  })

  it('keeps a session while its socket is open, and lets an idle one go', async () => {
    const { url } = await serveLibrary({ limits: { idleMs: 600 } })
    const rpc = async (...args) => (await http('POST', `${url}/mcp`, request(...args))).body
    const create = async () => (await rpc('openenv/session/create')).result
    const [idle, used] = [await create(), await create()]
    await connect(url, `/ws?session_id=${used.session_id}`)
    await sleep(1200)
    expect([(await rpc('tools/list', idle)).error?.code, (await rpc('tools/list', used)).error?.code]).toEqual([
      -32602,
      undefined,
    ])
  })

  it('travels in mcp frames, and bare on a socket of its own', async () => {
    const { url } = await serveLibrary()
    const [framed, bare] = [await connect(url), await connect(url, '/mcp')]
    await framed.reset()
    expect((await framed.send({ type: 'mcp', data: request('tools/call', lendParams) })).data.result.data.id).toBe('L1')
    expect((await framed.step(FINISH)).reward).toBe(1)
    const { session_id } = (await bare.send(request('openenv/session/create'))).result
    expect((await bare.send(request('openenv/session/close', { session_id }))).error.code).toBe(-32600)
    expect((await bare.send('{')).error.code).toBe(-32700)
  })

  it('uses a throwaway episode without a session', async () => {
    const { url, episodes } = await serveLibrary()
    for (const _ of [1, 2])
      expect((await http('POST', `${url}/mcp`, request('tools/call', lendParams))).body.result.is_error).toBe(false)
    expect(episodes.counts.live).toBe(0)
  })

  it.each([
    ['{', -32700],
    [[], -32700],
    [{}, -32600],
    [request('nope'), -32601],
    [request('tools/call', {}), -32602],
    [request('tools/call', { name: 'nope' }), -32603],
  ])('answers %j with 200 and error %d', async (body, code) => {
    const { url } = await serveLibrary()
    expect(await http('POST', `${url}/mcp`, body)).toMatchObject({
      status: 200,
      body: { jsonrpc: '2.0', error: { code } },
    })
  })
})
