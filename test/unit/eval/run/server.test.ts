import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { goldenAgent } from '../../../../src/eval/index.js'
import { startServer } from '../../../../src/server/index.js'
import { lampCatalog, lampTask, runLamps } from '../../../support/model-runs.js'

const catalog = lampCatalog(lampTask('a'), lampTask('b'))
const golden = goldenAgent(catalog)

async function serve(options = {}) {
  const server = await startServer({ catalog, port: 0, ...options })
  onTestFinished(() => server.close(0))
  return server
}

/** Passes requests on, and loses the reply to every other step. */
async function lossyProxy(target) {
  let count = 0
  const proxy = createServer(async (request, response) => {
    const body = (await text(request)) || undefined
    const headers = { 'content-type': 'application/json' }
    const reply = await fetch(target + request.url, { method: request.method, headers, body })
    if (request.url === '/step' && count++ % 2 === 0) response.destroy()
    else response.writeHead(reply.status, headers).end(await reply.text())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close().closeAllConnections())
  return `http://127.0.0.1:${proxy.address().port}`
}

const essence = ({ uid, test_result, messages, metadata: { thinkingbox_env: details } }) =>
  JSON.stringify([uid, test_result, messages.map(({ content }) => content), details.state_hash, details.configuration])

it('gives the same rows on a server as in process, and leaves no episode there', async () => {
  const server = await serve({ apiKey: 'server-key' })
  const remote = await runLamps(catalog, golden, { server: server.url, apiKey: 'server-key' })
  expect(remote.rows.map(essence).sort()).toEqual((await runLamps(catalog, golden)).rows.map(essence).sort())
  expect(server.episodes.counts).toEqual({ live: 0, retained: 0 })
})

it('runs no step twice when replies are lost', async () => {
  const server = await lossyProxy((await serve()).url)
  const { rows } = await runLamps(catalog, golden, { server, limit: 1 })
  expect(rows).toMatchObject([{ test_result: { result: true }, messages: { length: 5 } }])
})

it("grades nothing once the server's judge is another", async () => {
  const judge = { identity: { model: 'old' } }
  const onProgress = () => Object.assign(judge, { identity: { model: 'new' } })
  const { tally } = await runLamps(catalog, golden, { server: (await serve({ judge })).url, onProgress })
  expect(tally).toMatchObject({ pass: 0, fail: 0, system_error: 2 })
})

it("lists the server's tasks, and says what is wrong with a choice or a key", async () => {
  const { url } = await serve({ apiKey: 'server-key' })
  const run = (options) => runLamps(catalog, golden, { server: url, apiKey: 'server-key', ...options })
  expect((await run({ limit: 1 })).rows).toMatchObject([{ uid: 'a' }])
  expect((await run({ uids: ['b', 'b'] })).rows).toMatchObject([{ uid: 'b' }])
  await expect(run({ domains: ['lumps'] })).rejects.toThrow('Its domains: lamps')
  await expect(run({ levels: [3] })).rejects.toThrow('no tasks of level 3')
  await expect(run({ split: 'test' })).rejects.toThrow('thinkingbox import')
  await expect(run({ uids: ['c'] })).rejects.toThrow('no task c')
  await expect(run({ apiKey: 'wrong' })).rejects.toThrow('THINKINGBOX_API_KEY')
})
