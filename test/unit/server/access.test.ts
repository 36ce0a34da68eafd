import { get } from 'node:http'
import { describe, expect, it } from 'vitest'
import { startServer } from '../../../src/server/index.js'
import { libraryCatalog, libraryTask, serveLibrary } from '../../support/library.js'
import { connect, FINISH, http } from '../../support/server.js'

const KEY = 'k3y/with+odd:chars'
const basic = (text) => ({ authorization: `Basic ${btoa(text)}` })

/** `fetch` will not send a Host header of our choosing. */
const statusWith = (url, headers) =>
  new Promise((resolve) => get(`${url}/ready`, { headers }, (response) => resolve(response.resume().statusCode)))

describe('with an API key', () => {
  it('every route needs it, but for /health, the web page and an MCP URL', async () => {
    const { url } = await serveLibrary({ apiKey: KEY })
    const { paths } = (await http('GET', `${url}/openapi.json`, undefined, { authorization: `Bearer ${KEY}` })).body
    const open = []
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        const { status } = await http(method.toUpperCase(), url + path.replace(/\{\w+\}/g, 'x'))
        if (status !== 401) open.push(path)
      }
    }
    expect(open.sort()).toEqual(['/', '/health', '/mcp/{token}', '/web'])
    await expect(connect(url)).rejects.toThrow('401')
    await expect(connect(`${url}/key/wrong`, '/mcp')).rejects.toThrow('401')
  })

  it('it may come as a header, or inside the base URL, and never comes back', async () => {
    const { url } = await serveLibrary({ apiKey: KEY })
    for (const headers of [{ authorization: `bearer ${KEY}` }, basic(`anyone:${KEY}`)])
      expect(await statusWith(url, headers)).toBe(200)
    for (const headers of [{ authorization: KEY }, { authorization: 'Bearer ' }, basic(':')])
      expect(await statusWith(url, headers)).toBe(401)
    const { metadata } = await (await connect(`${url}/key/${encodeURIComponent(KEY)}`)).reset()
    expect(metadata.mcp_url).toMatch(new RegExp(`^${url}/mcp/[\\w.-]+$`))
  })

  it.each([
    '/mcp/x/tasks',
    '/mcp/tasks',
    '/mcp/splits',
    '/mcp/x/../../ready',
    '/mcp/%2e%2e/ready',
    '/mcp/x%2f..%2f..%2fready',
  ])('the open MCP path leads nowhere else: %s', async (path) => {
    const { url } = await serveLibrary({ apiKey: KEY })
    for (const method of ['GET', 'POST']) {
      expect([401, 404, 405]).toContain(
        (await http(method, url + path, method === 'POST' ? { split: 'train' } : undefined)).status,
      )
    }
  })
})

describe('without a key', () => {
  it('only loopback is served, unless that is waived', async () => {
    await expect(startServer({ host: '0.0.0.0', port: 0, catalog: libraryCatalog() })).rejects.toThrow('--no-auth')
  })

  it('a page from another origin, or under another name, is refused', async () => {
    const { url } = await serveLibrary()
    expect(await statusWith(url, { origin: url })).toBe(200)
    expect(await statusWith(url, { host: 'localhost:8000' })).toBe(200)
    for (const origin of ['https://evil.example', 'null', 'http://127.0.0.1:1'])
      expect(await statusWith(url, { origin })).toBe(403)
    expect(await statusWith(url, { host: 'evil.example', origin: 'http://evil.example' })).toBe(403)
    expect(await statusWith(url, { host: '127.0.0.1.evil.example' })).toBe(403)
    await expect(connect(url, '/ws', { origin: 'https://evil.example' })).rejects.toThrow('403')
  })

  it('--no-auth admits private names, and a public one only when it is given', async () => {
    const { url } = await serveLibrary({ noAuth: true, publicUrl: 'https://envs.example/tb' })
    for (const host of ['server:8000', '192.0.2.1:8000', 'envs.example'])
      expect(await statusWith(url, { host })).toBe(200)
    expect(await statusWith(url, { host: 'evil.example' })).toBe(403)
    expect((await http('POST', `${url}/reset`)).body.metadata.mcp_url).toMatch(/^https:\/\/envs.example\/tb\/mcp\//)
  })
})

describe('with --play-only', () => {
  const task = libraryTask('lib:secret', { reply: { mentions: ['SECRET'], withholds: [], cites: [] } })
  async function failedEpisode(options, headers = {}) {
    const { url } = await serveLibrary({ playOnly: true, catalog: libraryCatalog(task), ...options })
    await http('POST', `${url}/reset`, { episode_id: 'e', test_uid: task.uid }, headers)
    await http('POST', `${url}/step`, { episode_id: 'e', action: FINISH }, headers)
    return { url, summary: await http('GET', `${url}/episodes/e`, undefined, headers) }
  }

  it('anyone plays, under any host name, and learns only the verdict', async () => {
    const { url, summary } = await failedEpisode()
    expect(summary.body).toMatchObject({ passed: false, reward: 0, transcript: expect.any(Array) })
    expect(summary.text).not.toMatch(/SECRET|diff|loans/)
    expect(await statusWith(url, { host: 'me-env.example', origin: 'https://me-env.example' })).toBe(200)
    expect(await statusWith(url, { origin: 'https://evil.example' })).toBe(403)
    for (const path of ['session_create', 'get_effects', 'session_destroy_all'])
      expect((await http('POST', `${url}/${path}`)).status).toBe(403)
  })

  it('a key or --no-auth takes its place', async () => {
    for (const options of [{ noAuth: true }, { apiKey: KEY }])
      expect((await failedEpisode(options, { authorization: `Bearer ${KEY}` })).summary.text).toMatch(/diff.*SECRET/)
  })

  it.each(['user', 'judge'])('a server with a %s model does not start', async (role) => {
    await expect(serveLibrary({ playOnly: true, [role]: {} })).rejects.toThrow('your models')
  })
})
