import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { describe, expect, it, onTestFinished } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { Catalog, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { lend, libraryCatalog, libraryTask, serveLibrary } from '../../support/library.js'
import { mcpCall, mcpClient } from '../../support/mcp.js'
import { FINISH, http } from '../../support/server.js'

const NEWEST = '2026-07-28'
const START = { tool: 'start_episode', arguments: {} }
const CLOSE = { tool: 'talk_to_customer', arguments: { message: 'Enjoy.', done: true } }

/** The official client, 2.x. */
async function newClient(url, mode = { pin: NEWEST }) {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } })
  await client.connect(new StreamableHTTPClientTransport(new URL(url)))
  onTestFinished(() => client.close())
  return client
}

async function verdictOf(client, ...calls) {
  for (const call of calls) expect(await mcpCall(client, call)).toMatchObject({ isError: false })
  return (await mcpCall(client, CLOSE)).structuredContent?.verdict
}

describe('revision 2026-07-28', () => {
  it("serves a harness's mcp_url, where a request id makes a retry safe", async () => {
    const { url } = await serveLibrary()
    const { episode_id, mcp_url } = (await http('POST', `${url}/reset`, {})).body.metadata
    const client = await newClient(mcp_url)
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('lend')
    for (const _ of [1, 2]) expect((await mcpCall(client, lend('B1'), { request_id: 'a' })).isError).toBe(false)
    expect((await http('POST', `${url}/step`, { episode_id, action: FINISH })).body.reward).toBe(1)
  })

  it('is asked for an episode_id where there is none, so that a client that can falls back to a handshake', async () => {
    const { url } = await serveLibrary()
    const discover = { jsonrpc: '2.0', id: 1, method: 'server/discover' }
    const refusal = await http('POST', `${url}/mcp?task=lib:one`, discover, { 'mcp-protocol-version': NEWEST })
    expect(refusal).toMatchObject({ status: 400, text: expect.stringContaining('episode_id=NAME') })
    for (const mode of ['auto', 'legacy']) {
      expect(await verdictOf(await newClient(`${url}/mcp?task=lib:one`, mode), lend('B1'))).toBe('pass')
    }
  })
})

describe.each([
  [NEWEST, newClient],
  ['2025-11-25', mcpClient],
])('/mcp?task=UID&episode_id=NAME in %s', (_, connect) => {
  it('keeps episodes apart by name, across connections, and a finished one stays finished', async () => {
    const { url } = await serveLibrary()
    const named = (name) => connect(`${url}/mcp?task=lib:one&episode_id=${name}`)
    const [first, second] = [await named('a'), await named('b')]
    expect(first.getInstructions()).toContain('borrow B1')
    for (const call of [START, lend('B1')]) await mcpCall(first, call)
    expect([await verdictOf(second, START), await verdictOf(await named('a'), START)]).toEqual(['fail', 'pass'])
    expect((await mcpCall(second, START)).isError).toBe(true)
    expect((await http('GET', `${url}/episodes/b`)).body.passed).toBe(false)
  })

  it('gives no verdict on an episode that was lost, and refuses a name that is playing another task', async () => {
    const { url, episodes } = await serveLibrary()
    const client = await connect(`${url}/mcp?task=lib:one&episode_id=a`)
    await client.listTools()
    expect(episodes.counts.live).toBe(0)
    await mcpCall(client, START)
    await expect(mcpClient(`${url}/mcp?task=lib:two&episode_id=a`)).rejects.toThrow('another task')
    await expect(mcpClient(`${url}/mcp?task=nope&episode_id=b`)).rejects.toThrow('no task nope')
    await http('DELETE', `${url}/episodes/a`)
    expect(await mcpCall(client, CLOSE)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('expired') }],
    })
  })
})

it.each(['application/json', '*/*'])('answers a client that accepts %s', async (accept) => {
  const { url } = await serveLibrary()
  const post = (address, method, params, more) =>
    fetch(address, {
      method: 'POST',
      headers: { accept, 'content-type': 'application/json', ...more },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    })
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'curl', version: '1' } }
  const session = { 'mcp-session-id': (await post(`${url}/mcp`, 'initialize', hello)).headers.get('mcp-session-id') }
  const { mcp_url } = (await http('POST', `${url}/reset`, {})).body.metadata
  for (const [address, more] of [[mcp_url], [`${url}/mcp`, session], [`${url}/mcp?episode_id=a`]]) {
    const { result } = await (await post(address, 'tools/list', {}, more)).json()
    expect(result.tools.some(({ name }) => name === 'start_episode')).toBe(address !== mcp_url)
  }
})

describe("the server's instructions", () => {
  async function read(url, uid) {
    const client = await mcpClient(`${url}/mcp?task=${uid}`)
    const instructions = client.getInstructions()
    expect(instructions.length).toBeLessThan(2048)
    expect(instructions).toContain('start_episode')
    return { instructions, briefing: (await mcpCall(client, START)).content[0].text }
  }

  it("begin with the request in every domain, and a tool gives the company's in full", async () => {
    const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
    const { url } = await serveLibrary({ catalog })
    for (const { uid } of new Map(
      builtinFamilies.map((_, at) => catalog.entryAt('train', at)).map((entry) => [entry.domain, entry]),
    ).values()) {
      const { query, scenario } = catalog.task(uid)
      const { instructions, briefing } = await read(url, uid)
      expect(instructions.startsWith(`The customer writes:\n\n${query}`)).toBe(true)
      for (const part of [query, scenario.instructions, scenario.agent.instructions]) expect(briefing).toContain(part)
    }
  })

  it.each(['', 'x'])('cut a long request between characters, and say so', async (pad) => {
    const query = pad + '😀'.repeat(2000)
    const { url } = await serveLibrary({ catalog: libraryCatalog(libraryTask('long', { query })) })
    const { instructions, briefing } = await read(url, 'long')
    expect(instructions).toContain('😀 [start_episode gives the rest.]')
    expect(briefing).toContain(query)
  })
})
