import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { resultSchema } from '../../../src/server/core/schemas.js'
import { lend, serveLibrary } from '../../support/library.js'
import { userWhoSays } from '../../support/play.js'
import { callTool, connect, FINISH, http, say } from '../../support/server.js'

const LEND = callTool(lend('B1'))
const open = async (options) => {
  const server = await serveLibrary(options)
  return { ...server, client: await connect(server.url) }
}

describe('/ws', () => {
  it('plays an episode sent the way the official client sends it, in replies that fit the schema', async () => {
    const { client } = await open()
    expect(await client.state()).toEqual({
      episode_id: null,
      step_count: 0,
      task_uid: null,
      status: 'idle',
      system_error: false,
    })
    const results = [
      await client.reset({ test_uid: 'lib:one', dataset: null, config: null, agent: 'think', unknown: 1 }),
      await client.step({ type: 'list_tools', metadata: {} }),
      await client.step({
        ...say('What is your account number?'),
        terminal_tool_calls: [],
        tool_calls_before_content: false,
        metadata: {},
      }),
      await client.step({ ...LEND, call_id: null, parallel_tool_calls: [], metadata: {} }),
      await client.step({ ...FINISH, reason: 'agent_limit', metadata: {} }),
    ]
    for (const result of results) expect(resultSchema.parse(result).metadata).toEqual(result.observation.metadata)
    expect(results.map(({ observation, reward }) => [observation.kind, reward])).toEqual([
      ['reset', null],
      ['tools', null],
      ['user', null],
      ['tool', null],
      ['terminal', 1],
    ])
    expect(results[2].observation.user_message).toBe('It is M-7731.')
    expect(Object.keys(results[0].metadata.execution_provenance)).toHaveLength(11)
    expect(results[0].metadata.execution_provenance.thinkingbox_revision).toMatch(/^thinkingbox-env@/)
    expect(await client.state()).toMatchObject({ step_count: 2, task_uid: 'lib:one', status: 'done' })
    client.socket.send('{"type":"close"}')
    expect(await client.closed).toBe(1000)
  })

  it.each([
    ['{', 'INVALID_JSON'],
    [`{"type":"reset","data":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'INVALID_JSON'],
    [JSON.stringify({ type: 'reset', data: { pad: Array(60_000).fill(0) } }), 'INVALID_JSON'],
    ['{}', 'UNKNOWN_TYPE'],
    ['{"type":"constructor"}', 'UNKNOWN_TYPE'],
    ['{"type":"state","data":{}}', 'VALIDATION_ERROR'],
    ['{"type":"step","data":{"type":"call_tool"}}', 'VALIDATION_ERROR'],
    ['{"type":"step","data":{"type":"submit_message","content":"x","extra":1}}', 'VALIDATION_ERROR'],
    ['{"type":"reset","data":{"seed":-1}}', 'VALIDATION_ERROR'],
  ])('answers bad frame %# with an error, and goes on', async (frame, code) => {
    const { client } = await open()
    await client.reset()
    expect(await client.send(frame)).toMatchObject({ type: 'error', data: { code } })
    expect((await client.state()).status).toBe('active')
  })

  it.each([['[]'], [Buffer.from('{}')]])('closes after %o, and says why', async (frame) => {
    const { client } = await open()
    expect((await client.send(frame)).data.code).toBe('SESSION_ERROR')
    expect(await client.closed).toBe(1000)
  })

  it('explains a step with no episode, and never rewards a failed reset', async () => {
    const { client } = await open()
    expect(await client.step(LEND)).toMatchObject({
      reward: null,
      done: false,
      observation: { kind: 'error', error: expect.stringContaining('reset') },
    })
    const failed = await client.reset({ test_uid: 'nope' })
    expect(failed).toMatchObject({
      reward: null,
      done: true,
      observation: { finish_reason: 'reset_error', system_error: true },
    })
    expect(await client.step(FINISH)).toEqual(failed)
    expect((await client.state()).status).toBe('error')
  })

  it('raises system errors when asked to', async () => {
    const { client } = await open()
    expect((await client.reset({ test_uid: 'nope', on_system_error: 'raise' })).code).toBe('EXECUTION_ERROR')
    await client.reset({ on_system_error: 'raise' })
    expect(await client.step(callTool({ tool: 'crash', arguments: {} }))).toEqual({
      code: 'EXECUTION_ERROR',
      message: expect.stringContaining('proxy_call'),
    })
  })

  it('answers frames in order, and pings while a model is slow', async () => {
    let release: (text: string) => void
    const { client } = await open({ user: userWhoSays(() => new Promise((resolve) => (release = resolve))) })
    const replies = Promise.all([client.reset(), client.step(say('Hm?')), client.state()])
    await vi.waitFor(() => expect(release).toBeDefined())
    await new Promise((resolve) => client.socket.once('pong', resolve).ping())
    release('Yes')
    expect((await replies)[2].step_count).toBe(1)
  })
})

describe("a socket's episode", () => {
  it('is freed by a second reset, and by closing', async () => {
    const { client, episodes } = await open()
    await client.reset({ keep: true })
    await client.reset()
    expect(episodes.counts.live).toBe(1)
    client.socket.terminate()
    await vi.waitFor(() => expect(episodes.counts.live).toBe(0))
  })

  it('outlives it when kept, and can be taken up again in either way', async () => {
    const { client, url } = await open()
    const { episode_id } = (await client.reset({ keep: true })).metadata
    await client.step(LEND)
    await client.close()
    const second = await connect(url)
    expect((await second.reset({ episode_id, resume: true })).observation).toMatchObject({
      kind: 'reset',
      steps_taken: 1,
    })
    expect((await http('POST', `${url}/reset`, { episode_id })).text).toContain('another socket')
    await second.close()
    expect((await (await connect(url, `/ws?episode_id=${episode_id}`)).step(FINISH)).reward).toBe(1)
    expect((await (await connect(url, '/ws?episode_id=nope')).step(FINISH)).code).toBe('SESSION_ERROR')
  })

  it('cannot have its name taken while it is played', async () => {
    const { client, url } = await open()
    await client.reset({ episode_id: 'mine' })
    expect((await (await connect(url)).reset({ episode_id: 'mine' })).observation.error).toContain('another socket')
    expect((await client.reset({ episode_id: 'mine' })).observation.kind).toBe('reset')
  })

  it('is a system error once it is gone, raised if that was asked for', async () => {
    const { client, url } = await open()
    const finishDeleted = async (options) => {
      await http('DELETE', `${url}/episodes/${(await client.reset(options)).metadata.episode_id}`)
      return client.step(FINISH)
    }
    expect(await finishDeleted()).toMatchObject({ reward: null, done: true, observation: { system_error: true } })
    expect(await finishDeleted({ on_system_error: 'raise' })).toEqual({
      code: 'EXECUTION_ERROR',
      message: expect.stringContaining('deleted'),
    })
  })
})

describe('limits on a socket', () => {
  it('refuse a reset when the server is full', async () => {
    const { client, url } = await open({ limits: { liveEpisodes: 1 } })
    await client.reset()
    expect(await (await connect(url)).reset()).toMatchObject({
      code: 'CAPACITY_REACHED',
      active_sessions: 1,
      max_sessions: 1,
    })
  })

  it('close on a frame that is too large, and on replies that nobody reads, and others do not notice', async () => {
    const { client, url } = await open({ limits: { bodyBytes: 1000, socketBacklogBytes: 100_000 } })
    const [big, deaf] = [await connect(url), await connect(url)]
    await client.reset()
    big.socket.send('x'.repeat(2000))
    expect(await big.closed).toBe(1009)
    deaf.socket.pause()
    for (let burst = 0; burst < 200; burst++) {
      for (let frame = 0; frame < 25; frame++) deaf.socket.send('{"type":"reset"}')
      await sleep(1)
    }
    deaf.socket.resume()
    expect(await deaf.closed).toBe(1008)
    await client.step(LEND)
    expect((await client.step(FINISH)).reward).toBe(1)
  })
})

describe('replies that wait for a slow reader', () => {
  it.each([
    ['share memory', 30_000],
    ['need their own', 300_000],
  ])('arrive whole when they %s, whatever others are sent meanwhile', async (_, length) => {
    const { client: slow, url } = await open()
    const other = await connect(url)
    const callWith = (text) => ({ ...LEND, call_id: 'c', metadata: { text } })
    const [slowText, otherText] = ['é'.repeat(length), '€'.repeat(length)]
    slow.socket.pause()
    const replies = []
    // Far more than the kernel's buffers hold.
    for (let sent = 0; sent < 8_000_000; sent += length) {
      slow.reset()
      replies.push(slow.step(callWith(slowText)))
      await other.reset()
      await other.step(callWith(otherText))
    }
    slow.socket.resume()
    for (const { observation } of await Promise.all(replies))
      expect(observation.messages.some(({ content }) => content === slowText)).toBe(true)
  })
})

describe('closing the server', () => {
  it('answers the steps under way first', async () => {
    let asked = 0
    const slowly = () => {
      asked++
      return sleep(200, 'Yes')
    }
    const { client, url, close } = await open({ user: userWhoSays(slowly) })
    const { episode_id } = (await http('POST', `${url}/reset`)).body.metadata
    await client.reset()
    const replies = Promise.all([
      client.step(say('Hm?')),
      http('POST', `${url}/step`, { episode_id, action: say('Hm?') }),
    ])
    await vi.waitFor(() => expect(asked).toBe(2), { interval: 5 })
    await close()
    const [overSocket, overHttp] = await replies
    expect([overSocket.observation.user_message, overHttp.body.observation.user_message]).toEqual(['Yes', 'Yes'])
    expect(await client.closed).toBe(1001)
  })

  it('does not wait for a client that has stopped reading', async () => {
    const server = await serveLibrary()
    const { socket } = await connect(server.url)
    socket.pause()
    await server.close(3_600_000)
    expect(socket.readyState).toBe(socket.OPEN)
    socket.resume()
    expect((await once(socket, 'close'))[0]).toBe(1001)
  }, 25_000)
})
