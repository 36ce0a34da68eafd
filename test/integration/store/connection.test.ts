import { inspect } from 'node:util'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { hasTypesense, startTypesense } from '../../support/typesense.js'
import { newEpisode, stepOf, worldAfter, writeBook } from '../../support/typesense-fixtures.js'
import { startProxy } from '../../support/typesense-proxy.js'

const BUSY = [503, { message: 'Not Ready or Lagging' }]

describe.runIf(hasTypesense)('a Typesense behind a proxy', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  let proxy: Awaited<ReturnType<typeof startProxy>>
  const open = async (options) => {
    const store = await typesense.openStore({ typesenseUrl: proxy.url, ...options })
    onTestFinished(() => store.close())
    return store
  }

  beforeAll(async () => {
    typesense = await startTypesense()
  })
  beforeEach(async () => {
    proxy = await startProxy(typesense)
    onTestFinished(proxy.close)
  })
  afterAll(() => typesense?.stop())

  it.each([
    ['refuses every request at first', BUSY],
    ['loses the first reply to every request', 'lose reply'],
  ])('that %s still stores each step once', async (_, fault) => {
    const store = await open()
    const tries = new Map()
    proxy.intercept = (request) => {
      const key = JSON.stringify(request)
      tries.set(key, (tries.get(key) ?? 0) + 1)
      return tries.get(key) % 2 === 1 ? fault : undefined
    }
    const episode = newEpisode()
    const storage = await store.create(episode)
    const steps = [stepOf(0), stepOf(1, [writeBook('e', 5)])]
    expect(await storage.append(steps[1])).toBe(true)
    expect((await storage.readRecords(worldAfter([]))).netChanges()).toEqual(steps[1].changes)
    await storage.archive(steps)
    expect((await store.find(episode.id)).steps).toEqual(steps)
  })

  it('that stays overloaded is given up on at the deadline, with pauses between the tries', async () => {
    const store = await open({ outageSeconds: 2 })
    const storage = await store.create(newEpisode())
    proxy.intercept = () => BUSY
    const started = Date.now()
    await expect(storage.append(stepOf(1))).rejects.toThrow('Typesense is starting or overloaded')
    expect(Date.now() - started).toBeGreaterThanOrEqual(1500)
    expect(proxy.requests.filter(({ body }) => body.startsWith('{"id":"1"')).length).toBeLessThan(10)
    expect(await store.problem()).toBe('Typesense is starting or overloaded')
  })

  it('that refuses one document of an import fails the reset', async () => {
    const store = await open()
    await store.create(newEpisode())
    proxy.intercept = ({ path }) =>
      path.endsWith('/import') ? [200, '{"success":false,"error":"Disk full"}'] : undefined
    await expect(store.create(newEpisode())).rejects.toThrow('did not store a document: Disk full')
  })

  it('never gets its key into an error', async () => {
    const storage = await (await open({ outageSeconds: 0 })).create(newEpisode())
    for (const fault of ['lose reply', [422, { message: `Bad key ${typesense.apiKey}` }]]) {
      proxy.intercept = () => fault
      const error = await storage.stepsFrom(0).catch((thrown) => thrown)
      expect(error).toBeInstanceOf(Error)
      expect(inspect(error, { depth: null })).not.toContain(typesense.apiKey)
    }
  })

  it("is sent one request for a step, and shares one among many episodes' entries", async () => {
    const store = await open()
    const storages = await Promise.all(Array.from({ length: 40 }, () => store.create(newEpisode())))
    await Promise.all(storages.map((storage) => storage.archive([stepOf(0)])))
    expect(proxy.requests.filter(({ query }) => query.action === 'update').length).toBeLessThan(30)

    const storage = await store.create(newEpisode())
    proxy.requests.length = 0
    await storage.append(stepOf(1, [writeBook('a', 2), writeBook('z', 3)]))
    expect(proxy.requests.filter(({ path }) => path !== '/collections')).toHaveLength(1)
  })
})
