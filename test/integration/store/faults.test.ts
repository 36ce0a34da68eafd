import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { benchVectors, hasBench } from '../../support/bench.js'
import { benchHome } from '../../support/home.js'
import { callTool, connect, FINISH, http, serveBuilt } from '../../support/server.js'
import { eventually, hasTypesense, startTypesense } from '../../support/typesense.js'
import { playing } from '../../support/typesense-fixtures.js'

const SYSTEM_ERROR = { reward: null, done: true, observation: { reward_type: 'system_error' } }

describe.runIf(hasTypesense && hasBench)('a server on Typesense', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  /** A golden run that creates a row before its last call, so that losing or doubling a step shows. */
  let golden: ReturnType<typeof benchVectors>[number]
  let creation: object

  async function serve(...args) {
    const env = { THINKINGBOX_HOME: await benchHome(), TYPESENSE_API_KEY: typesense.apiKey }
    const server = await serveBuilt(['--store', 'typesense', '--typesense-url', typesense.url, ...args], env)
    onTestFinished(() => server.stop('SIGKILL'))
    return server
  }
  const start = (server, options) => playing(server, { test_uid: golden.task, ...options })
  const playGolden = async (episode, server, from = 0, to = golden.calls.length) => {
    for (let i = from; i < to; i++) await episode.step(server, callTool(golden.calls[i]), `call-${i}`)
  }
  const ready = (server) => http('GET', `${server.url}/ready`)

  beforeAll(async () => {
    typesense = await startTypesense()
    const creates = (call) => call?.tool === 'zendesk_create_item' && !call.error
    golden = benchVectors('retail').find(({ kind, calls }) => kind === 'golden' && calls.slice(0, -1).some(creates))
    creation = callTool(golden.calls.find(creates))
  })
  afterAll(() => typesense?.stop())

  it('that is killed leaves its HTTP, MCP and kept WebSocket episodes, and its verdicts, to the next', async () => {
    const first = await serve()
    const allButOne = golden.calls.length - 1
    const [overHttp, overMcp, finished] = [await start(first), await start(first), await start(first)]
    for (const episode of [overHttp, overMcp]) await playGolden(episode, first, 0, allButOne)
    await playGolden(finished, first)
    const socket = await connect(first.url)
    const { metadata } = await socket.reset({ test_uid: golden.task, keep: true, skip_rubrics: true })
    for (const call of golden.calls.slice(0, allButOne)) await socket.step(callTool(call))
    await finished.step(first, FINISH)
    // The kill meets this step on its way, so it may or may not have been stored.
    const unanswered = playGolden(overHttp, first, allButOne).catch(() => {})
    await first.stop('SIGKILL')
    await unanswered

    const second = await serve()
    expect(await finished.summary(second)).toMatchObject({ status: 'done', reward: 1, state_hash: golden.final_hash })

    await playGolden(overHttp, second)
    expect(await overHttp.summary(second)).toMatchObject({ step_count: golden.calls.length })
    expect(await overHttp.step(second, FINISH)).toMatchObject({ reward: 1 })

    const last = golden.calls[allButOne]
    const mcp = new Client({ name: 'test', version: '1' })
    await mcp.connect(new StreamableHTTPClientTransport(new URL(new URL(overMcp.mcpUrl).pathname, second.url)))
    await mcp.callTool({ name: last.tool, arguments: last.arguments })
    await mcp.close()
    expect(await overMcp.step(second, FINISH)).toMatchObject({ reward: 1 })

    const again = await connect(second.url)
    await again.reset({ episode_id: metadata.episode_id, resume: true })
    await again.step(callTool(last))
    expect(await again.step(FINISH)).toMatchObject({ reward: 1 })
  })

  it('and its replica can step one episode at once, and each step counts once', async () => {
    const replicas = await Promise.all([serve(), serve()])
    const onBoth = (send) => Promise.all(replicas.map(send))

    const repeated = await start(replicas[0])
    for (const [i, call] of golden.calls.entries()) {
      const [here, there] = await onBoth((server) => repeated.step(server, callTool(call), `call-${i}`))
      expect(there).toEqual(here)
    }
    expect(await onBoth((server) => repeated.step(server, FINISH))).toMatchObject([{ reward: 1 }, { reward: 1 }])

    const [raced, inOrder] = [await start(replicas[0]), await start(replicas[0])]
    const replies = await Promise.all(Array.from({ length: 20 }, (_, i) => raced.step(replicas[i % 2], creation)))
    expect(new Set(replies.map(({ observation }) => observation.tool_result)).size).toBe(20)
    for (let i = 0; i < 20; i++) await inOrder.step(replicas[0], creation)
    for (const episode of [raced, inOrder]) await episode.step(replicas[1], FINISH)
    const { state_hash } = await inOrder.summary(replicas[0])
    expect(await onBoth(raced.summary)).toMatchObject(replicas.map(() => ({ step_count: 20, state_hash })))
  })

  it('loses no episode and repeats no step when Typesense is killed mid-step, and is back after 12 s', async () => {
    const server = await serve()
    const episodes = await Promise.all(Array.from({ length: 24 }, () => start(server)))
    const [untouched, ...busy] = episodes
    await playGolden(untouched, server, 0, golden.calls.length - 1)
    let [acknowledged, restart] = [0]
    const play = async (episode) => {
      for (const [i, call] of golden.calls.entries()) {
        const reply = await episode.step(server, callTool(call), i % 2 ? `call-${i}` : undefined)
        if (reply.done) return reply
        if (++acknowledged === busy.length)
          restart = typesense
            .kill()
            .then(() => sleep(12_000))
            .then(typesense.start)
      }
      return episode.step(server, FINISH)
    }
    const endings = await Promise.all(busy.map(play))
    await restart
    expect(endings.map(({ reward }) => reward)).toEqual(busy.map(() => 1))

    const other = await serve()
    await playGolden(untouched, other, golden.calls.length - 1)
    expect(await untouched.step(other, FINISH)).toMatchObject({ reward: 1 })
    for (const episode of busy) {
      expect(await episode.summary(other)).toMatchObject({
        step_count: golden.calls.length,
        state_hash: golden.final_hash,
      })
    }
  })

  it('ends episodes as system errors while Typesense is lost, says so, and recovers by itself', async () => {
    const server = await serve('--outage-seconds', '3')
    const [stepping, finishing, waiting] = [await start(server), await start(server), await start(server)]
    for (const episode of [finishing, waiting]) await playGolden(episode, server)
    await typesense.wipe()

    expect(await ready(server)).toMatchObject({
      status: 503,
      body: { problems: [expect.stringMatching(/^typesense/)] },
    })
    const reset = http('POST', `${server.url}/reset`, { test_uid: golden.task }).then(({ body }) => body)
    const replies = await Promise.all([stepping.step(server, creation), finishing.step(server, FINISH), reset])
    expect(replies).toMatchObject([SYSTEM_ERROR, SYSTEM_ERROR, SYSTEM_ERROR])

    await typesense.start()
    await eventually(async () => expect((await ready(server)).status).toBe(200))
    const fresh = await start(server)
    await playGolden(fresh, server)
    expect(await fresh.step(server, FINISH)).toMatchObject({ reward: 1 })
    expect(await waiting.step(server, FINISH)).toMatchObject(SYSTEM_ERROR)
    expect(server.output()).not.toContain(typesense.apiKey)
  })

  it('gives up on a Typesense that hangs', async () => {
    const store = await typesense.openStore()
    onTestFinished(() => store.close())
    typesense.signal('SIGSTOP')
    const problem = await store.problem().finally(() => typesense.signal('SIGCONT'))
    expect(problem).toMatch(/^Typesense (did not answer in time|is unreachable)/)
  })
})
