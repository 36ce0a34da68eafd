import { describe, expect, it } from 'vitest'
import { chatModel, commandAgent, goldenAgent, modelAgent, noopAgent, SystemError } from '../../../src/eval/index.js'
import { startServer } from '../../../src/server/index.js'
import { calls, modelEndpoint, says } from '../../support/model-endpoint.js'
import { lampCatalog, lampTask, runLamps } from '../../support/model-runs.js'

const catalog = lampCatalog(lampTask('a'), lampTask('b'))

async function paintsRed(episode) {
  await episode.callTool('paint', { colour: 'red' })
  return 'It is red now.'
}

async function scriptedModel() {
  const endpoint = await modelEndpoint(({ body }) =>
    body.messages.at(-1).role === 'tool' ? says('It is red now. <DONE>') : calls('paint', { colour: 'red' }),
  )
  return modelAgent(chatModel(endpoint.settings()))
}

const PAINT_OVER_MCP = `fetch(process.env.THINKINGBOX_MCP_URL, {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "paint", arguments: { colour: "red" } } }),
})`

describe.each([
  ['a chat model', scriptedModel, true],
  ['the golden agent', () => goldenAgent(catalog), true],
  ['the agent that does nothing', () => noopAgent, false],
  ['a function', () => paintsRed, true],
  ['a command', () => commandAgent(`node -e '${PAINT_OVER_MCP}'`), true],
])('%s', (_, make, result) => {
  const row = { test_result: { result }, finish_reason: 'done' }

  it('gets its verdict in each repeat, and a resumed run plays only what is missing', async () => {
    const { output, rows } = await runLamps(catalog, await make(), { shard: { index: 2, count: 2 } })
    expect(rows).toMatchObject([{ uid: 'b', ...row }])
    const resumed = await runLamps(catalog, await make(), { output })
    expect(resumed).toMatchObject({ tally: { resumed: 1, total: 2 }, rows: [row, row] })
    expect(resumed.rows[1].messages.at(-1).content).toMatch(/<DONE>$/)
  })

  it('gets the same verdict on a server', async ({ onTestFinished }) => {
    const server = await startServer({ catalog, port: 0, apiKey: 'server-key' })
    onTestFinished(() => server.close(0))
    const { rows } = await runLamps(catalog, await make(), { server: server.url, apiKey: 'server-key', limit: 1 })
    expect(rows).toMatchObject([row])
  })
})

describe('a function', () => {
  const play = (agent) => runLamps(catalog, agent, { limit: 1 })

  it('is given the request, and never the solution, the private context or the verdict', async () => {
    const seen = []
    await play(async (episode) => {
      seen.push({ ...episode }, await episode.step({ type: 'submit_message', content: '<DONE>' }), episode.done)
    })
    expect(seen).toMatchObject([{ instructions: 'Help the user.', request: 'a', done: false }, {}, true])
    expect(JSON.stringify(seen)).not.toMatch(/\bred\b|reward|fail|episode_id/)
  })

  it('is graded as the records stand if it throws', async () => {
    const crash = () => Promise.reject(new Error('Out of ideas'))
    expect((await play((episode) => paintsRed(episode).then(crash))).tally.pass).toBe(1)
    expect((await play(crash)).rows).toMatchObject([
      { finish_reason: 'agent_error', test_result: { result: false, tb: expect.stringContaining('Out of ideas') } },
    ])
  })

  it('gets no verdict if it says that something else failed', async () => {
    const { rows, errors } = await play(() => Promise.reject(new SystemError('The provider is down')))
    expect([rows, errors]).toMatchObject([[], [{ metadata: { error: { message: 'The provider is down' } } }]])
  })
})
