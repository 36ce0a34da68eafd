import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { lend, libraryCatalog, libraryTask, serveLibrary, sharedServer } from '../../support/library.js'
import { callTool, FINISH, http } from '../../support/server.js'

const server = sharedServer()
const get = (path) => http('GET', server.url + path)
const post = (path, body) => http('POST', server.url + path, body)
const reset = async (options) => (await post('/reset', options)).body.metadata.episode_id
const LEND = callTool(lend('B1'))

describe('episodes over HTTP', () => {
  it('keep their state, and run a repeated request once', async () => {
    const episode_id = await reset({ episode_id: 'run 1/é%' })
    const path = `/episodes/${encodeURIComponent(episode_id)}`
    const first = await post('/step', { episode_id, action: LEND, request_id: 'r' })
    expect((await post('/step', { episode_id, action: LEND, request_id: 'r' })).text).toBe(first.text)
    expect((await get(`/state?episode_id=${encodeURIComponent(episode_id)}`)).body).toMatchObject({
      status: 'active',
      step_count: 1,
    })
    expect(Object.keys((await get(path)).body)).not.toEqual(expect.arrayContaining(['diff']))
    expect((await post('/step', { episode_id, action: FINISH })).body.reward).toBe(1)
    expect((await get(path)).body).toMatchObject({
      status: 'done',
      passed: true,
      diff: [],
      state_hash: expect.stringMatching(/^[0-9a-f]{64}$/),
    })
    expect((await http('DELETE', server.url + path)).status).toBe(204)
    expect((await get(path)).status).toBe(404)
  })

  it('show the harness what was missing', async () => {
    const episode_id = await reset()
    await post('/step', { episode_id, action: FINISH })
    expect((await get(`/episodes/${episode_id}`)).body.diff).toContainEqual({
      kind: 'missing_change',
      table: 'books',
      key: 'B1',
      field: 'status',
      expected: 'out',
      actual: 'in',
    })
  })

  it('can be forked', async () => {
    const parent = await reset()
    await post('/step', { episode_id: parent, action: LEND })
    const [good, bad] = (await post(`/episodes/${parent}/fork`, { count: 2 })).body.episodes
    await post('/step', { episode_id: bad.episode_id, action: callTool(lend('B2')) })
    const rewardOf = async ({ episode_id }) => (await post('/step', { episode_id, action: FINISH })).body.reward
    expect([await rewardOf(good), await rewardOf(bad), await rewardOf({ episode_id: parent })]).toEqual([1, 0, 1])
    expect((await post(`/episodes/${parent}/fork`)).status).toBe(409)
  })

  it.each([
    ['/step', { action: LEND }, 422, 'POST /reset'],
    ['/step', { episode_id: 'nope', action: LEND }, 404, 'no such episode'],
    ['/step', '{"episode_id":', 422, 'Invalid JSON'],
    ['/reset', { episode_id: 'x'.repeat(256) }, 422, 'episode_id'],
    ['/reset', { test_uid: 'nope', on_system_error: 'raise' }, 400, 'no task nope'],
    ['/health', {}, 405, 'GET'],
    ['/nope', {}, 404, 'openapi'],
  ])('refuse %s with %j', async (path, body, status, cause) => {
    expect(await post(path, body)).toMatchObject({ status, text: expect.stringContaining(cause) })
  })

  it.each([{ task_uid: 'lib:two' }, { task: 'lib:two', seed: 0 }, { split: 'train', idx: 1 }, { anything: 1 }])(
    'refuse to guess the task of %j',
    async (options) => {
      expect((await post('/reset', options)).body).toMatchObject({
        reward: null,
        observation: { finish_reason: 'reset_error', error: expect.stringContaining('test_uid') },
      })
    },
  )

  it.each([{ test_uid: 'lib:two' }, { index: 1 }, { seed: 1 }])('ignore an unknown key beside %j', async (choice) => {
    expect((await post('/reset', { ...choice, prompt: 'x' })).body.observation.task_uid).toBe('lib:two')
  })

  it('read a body with a byte order mark, under any media type', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' }
    expect((await http('POST', `${server.url}/reset`, '\uFEFF{"index": 1}', headers)).body.observation.task_uid).toBe(
      'lib:two',
    )
  })

  it('refuse a large body and a reset past the limit', async () => {
    const { url } = await serveLibrary({ limits: { bodyBytes: 100, liveEpisodes: 1 } })
    expect((await http('POST', `${url}/reset`, { pad: 'x'.repeat(200) })).status).toBe(413)
    const chunked = await fetch(`${url}/reset`, {
      method: 'POST',
      body: new Blob([' '.repeat(200)]).stream(),
      duplex: 'half',
    })
    expect(chunked.status).toBe(413)
    expect([(await http('POST', `${url}/reset`)).status, (await http('POST', `${url}/reset`)).status]).toEqual([
      200, 429,
    ])
  })
})

describe('listings', () => {
  it("follow OpenEnv's task API, and hold nothing private", async () => {
    expect((await get('/list_environments')).body).toEqual(['thinkingbox_env'])
    expect((await get('/ThinkingBox_Env/splits')).body).toEqual([
      { name: 'train', type: 'train' },
      { name: 'validation', type: 'validation' },
    ])
    const ask = async (route, body) => (await post(`/thinkingbox_env/${route}`, { split: 'train', ...body })).body
    const second = { uid: 'lib:two', split: 'train', index: 1, domain: 'library', family: null, level: null }
    expect(await ask('num_tasks')).toEqual({ num_tasks: 2 })
    expect(await ask('tasks')).toEqual({ tasks: [expect.anything(), second], env_name: 'thinkingbox_env' })
    expect(await ask('task_range', { start: -1, stop: 99 })).toEqual({ tasks: [second] })
    expect(await ask('task', { index: 1 })).toEqual({ task: { ...second, query: 'I would like to borrow B1.' } })
    expect((await post('/thinkingbox_env/task', { split: 'train', index: 2 })).status).toBe(400)
    expect((await post('/thinkingbox_env/tasks', { split: 'nope' })).status).toBe(404)
    expect((await get('/other/splits')).status).toBe(404)
  })

  it('give a long split whole', async () => {
    const extra = Array.from({ length: 2500 }, (_, n) => libraryTask(`lib:${n}`))
    const { url } = await serveLibrary({ catalog: libraryCatalog(...extra) })
    const { tasks } = (await http('POST', `${url}/thinkingbox_env/task_range`, { split: 'train', start: 2 })).body
    expect(tasks.map(({ uid }) => uid)).toEqual(extra.map(({ uid }) => uid))
  })

  it('give the tools of a domain without an episode', async () => {
    expect((await get('/domains')).body.domains).toEqual([
      { name: 'library', description: 'A lending library.', tools: 7 },
    ])
    expect((await get('/domains/library/tools')).body.tools[0]).toMatchObject({
      name: 'get_book',
      input_schema: { required: ['id'] },
    })
    expect((await get('/domains/constructor/tools')).status).toBe(404)
  })
})

describe('the server', () => {
  it('is ready without models, and keeps _finish out of its public schema', async () => {
    expect(await get('/ready')).toMatchObject({ status: 200, body: { ready: true, user_model: false } })
    expect((await get('/schema')).text).toMatch(/submit_message/)
    expect((await get('/schema')).text).not.toMatch(/_finish/)
  })

  it('answers a client that offers to upgrade to HTTP/2', async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }
    const sent = request(`${server.url}/reset`, { method: 'POST', headers }).end('{"test_uid": "lib:two"}')
    const [response] = await once(sent, 'response')
    expect((await json(response)).observation.task_uid).toBe('lib:two')
  })

  it('counts episodes for Prometheus', async () => {
    const { url } = await serveLibrary()
    await http('POST', `${url}/reset`, { episode_id: 'a' })
    await http('POST', `${url}/reset`)
    await http('POST', `${url}/step`, { episode_id: 'a', action: FINISH })
    const { text } = await http('GET', `${url}/metrics`)
    expect(text).toContain('thinkingbox_episodes_finished_total{domain="library",outcome="fail"} 1')
    expect(text).toContain('thinkingbox_episodes_live 1')
  })

  it('matches openapi.yaml, which `npm run openapi` rewrites', async () => {
    expect(parse(readFileSync('openapi.yaml', 'utf8'))).toEqual((await get('/openapi.json')).body)
  })
})
