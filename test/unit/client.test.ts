import { describe, expect, it } from 'vitest'
import { RequestError, ThinkingBoxClient, ThinkingBoxSystemError } from '../../src/client/index.js'
import { charge, lend, serveLibrary } from '../support/library.js'

const call = (episode, { tool, arguments: args }) => episode.callTool(tool, args)
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  )

describe('the TypeScript client', () => {
  it('plays, forks, reads and deletes an episode', async () => {
    const { url, episodes } = await serveLibrary()
    const client = new ThinkingBoxClient({ baseUrl: url })
    const episode = await client.reset({ test_uid: 'lib:one', episode_id: 'a/b ü?' })
    expect((await episode.say('What is your account number?')).observation.user_message).toBe('It is M-7731.')
    const fork = await client.resume((await episode.fork())[0])
    await call(episode, lend('B1'))
    expect([(await episode.say('Enjoy. <DONE>')).reward, (await fork.finish()).reward]).toEqual([1, 0])
    expect(await episode.state()).toMatchObject({ episode_id: 'a/b ü?', status: 'done' })
    expect((await fork.summary()).diff).not.toEqual([])
    expect(fork.mcpUrl).toContain(`${url}/mcp/`)
    for (const each of [episode, fork, fork]) await each.delete()
    expect(episodes.counts).toMatchObject({ live: 0, retained: 0 })
  })

  it('lists tasks and tools', async () => {
    const client = new ThinkingBoxClient({ baseUrl: `${(await serveLibrary()).url}/` })
    expect([await client.splits(), await client.numTasks('train')]).toEqual([['train', 'validation'], 2])
    expect(await client.tasks('train', 1)).toMatchObject([{ uid: 'lib:two' }])
    expect((await client.task('train', 0)).query).toContain('B1')
    const [{ name, tools }] = await client.domains()
    expect(await client.domainTools(name)).toHaveLength(tools)
  })

  it('takes the key as an option or in the address, and never repeats it', async () => {
    const { url } = await serveLibrary({ apiKey: 'se cret' })
    const addresses = [`${url}/key/se%20cret`, url.replace('//', '//user:se%20cret@')]
    for (const options of [{ baseUrl: url, apiKey: 'se cret' }, ...addresses.map((baseUrl) => ({ baseUrl }))]) {
      expect(await new ThinkingBoxClient(options).numTasks('train')).toBe(2)
    }
    const error = await failure(new ThinkingBoxClient({ baseUrl: `${url}/key/hunter2` }).splits())
    expect(error).toMatchObject({ name: 'RequestError', status: 401, message: expect.not.stringContaining('hunter2') })
  })

  it('runs a step once when its reply is lost, but never repeats a fork', async () => {
    let losses = 0
    const lossy = async (...args) => {
      const response = await fetch(...args)
      if (losses-- > 0) throw new TypeError('fetch failed')
      return response
    }
    const { url, episodes } = await serveLibrary()
    const episode = await new ThinkingBoxClient({ baseUrl: url, fetch: lossy }).reset()
    losses = 1
    expect((await call(episode, charge('L1'))).observation.steps_taken).toBe(1)
    losses = 1
    await expect(episode.fork()).rejects.toThrow(ThinkingBoxSystemError)
    expect(episodes.counts.live).toBe(2)
  })

  it("tells the caller's mistakes from outages", async () => {
    const user = { identity: {}, reply: () => Promise.reject(new Error('Down')) }
    const server = await serveLibrary({ user, limits: { liveEpisodes: 1, batchCalls: 1 } })
    const client = new ThinkingBoxClient({ baseUrl: server.url, retries: 0 })
    expect(() => new ThinkingBoxClient({ baseUrl: 'localhost:8000' })).toThrow(RequestError)
    await expect(client.reset({ test_uid: 'nope' })).rejects.toThrow(RequestError)
    await expect(client.reset({ index: -1 })).rejects.toThrow('body.index')

    const episode = await client.reset()
    const batch = { type: 'call_tool', parallel_tool_calls: [{ name: 'lend' }, { name: 'lend' }] }
    await expect(episode.step(batch)).rejects.toThrow(RequestError)
    expect(await failure(client.reset())).toMatchObject({ name: 'ThinkingBoxSystemError', status: 429 })
    expect(await failure(episode.say('Hello?'))).toMatchObject({
      name: 'ThinkingBoxSystemError',
      result: { reward: null },
    })
    await server.close(0)
    await expect(client.splits()).rejects.toThrow(ThinkingBoxSystemError)
  })
})
