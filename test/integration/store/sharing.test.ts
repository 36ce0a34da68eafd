import { randomBytes } from 'node:crypto'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { EpisodeGone } from '../../../src/store/index.js'
import { eventually, HOUR, hasTypesense, startTypesense } from '../../support/typesense.js'
import { newEpisode, origins, stepOf, template, worldAfter, writeBook } from '../../support/typesense-fixtures.js'

describe.runIf(hasTypesense)('servers that share a Typesense', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  const stores = []
  const open = async (options) => {
    const store = await typesense.openStore(options)
    stores.push(store)
    return store
  }
  const entries = () => typesense.documents('thinkingbox_v1_episodes', 'expires_at:>0')

  /** One new episode, as two servers hold it. */
  async function twoHandles(options) {
    const [episode, first, second] = [newEpisode(), await open(options), await open()]
    const here = await first.create(episode)
    return { id: episode.id, here, there: await (await second.find(episode.id)).attach(origins), store: second }
  }

  beforeAll(async () => {
    typesense = await startTypesense()
  })
  afterEach(async () => {
    await Promise.all(stores.splice(0).map((store) => store.close()))
    for (const name of await typesense.names()) await typesense.client.collections(name).delete()
  })
  afterAll(() => typesense?.stop())

  it('give each step number to one writer, and the loser leaves no rows', async () => {
    const { here, there } = await twoHandles()
    const steps = ['here', 'there'].map((name) => stepOf(1, [writeBook(name, 1)], { name, zero: -0 }))
    const won = await Promise.all([here.append(steps[0]), there.append(steps[1])])
    expect(won.toSorted()).toEqual([false, true])
    const [loser, winning] = won[0] ? [there, steps[0]] : [here, steps[1]]
    expect(await loser.stepsFrom(1)).toEqual([winning])
    expect((await loser.readRecords(worldAfter([]))).netChanges()).toEqual(winning.changes)
  })

  it('give each id to one episode, and keep one template', async () => {
    const replicas = await Promise.all([open(), open(), open()])
    const made = await Promise.all(replicas.map((store) => store.create(newEpisode('wanted'))))
    expect(made.filter(Boolean)).toHaveLength(1)
    expect(await typesense.names('_template_')).toHaveLength(1)
  })

  it('keep the steps of a finished episode, but not its clone', async () => {
    const { id, here, there, store } = await twoHandles()
    const steps = [stepOf(0), stepOf(1, [writeBook('a', -0)])]
    await here.append(steps[1])
    await here.archive(steps)
    expect(await typesense.names()).not.toContain((await entries())[0].clone)
    expect(await there.append(stepOf(1))).toBe(false)
    expect(await there.stepsFrom(1)).toEqual([steps[1]])
    expect((await store.find(id)).steps).toEqual(steps)
    expect(await store.create(newEpisode(id))).toBeUndefined()
  })

  it('see a finished episode whole while the other is dropping its clone', async () => {
    const [first, second] = [await open(), await open()]
    const steps = [stepOf(0), stepOf(1, [writeBook('a', 2)])]
    for (let round = 0; round < 20; round++) {
      const episode = newEpisode()
      const here = await first.create(episode)
      const there = await (await second.find(episode.id)).attach(origins)
      await here.append(steps[1])
      let isArchived = false
      const watch = async () => {
        while (!isArchived) expect(await there.stepsFrom(1)).toEqual([steps[1]])
      }
      await Promise.all([watch(), watch(), here.archive(steps).finally(() => (isArchived = true))])
    }
  })

  it("do not let one's unstored system error replace the other's step", async () => {
    const { id, here, there, store } = await twoHandles()
    await there.append(stepOf(1, [], { acknowledged: true }))
    await here.archive([stepOf(0), stepOf(1, [], { failed: true })])
    expect((await store.find(id)).steps[1].body).toEqual({ acknowledged: true })
  })

  it('tell a stale handle that its episode is gone, and spare the next one with that id', async () => {
    const { id, here, there, store } = await twoHandles()
    await here.drop()
    await store.create(newEpisode(id))
    await expect(there.append(stepOf(1))).rejects.toThrow(EpisodeGone)
    await expect(there.stepsFrom(1)).rejects.toThrow(EpisodeGone)
    await there.drop()
    expect((await store.find(id)).steps).toHaveLength(1)
  })

  it('never put an episode on the template of another release', async () => {
    const { id, store } = await twoHandles()
    const changed = { ...origins, template: { ...template, records: origins.start } }
    await store.create({ ...newEpisode(), ...changed })
    expect(await typesense.names('_template_')).toHaveLength(2)
    await expect((await store.find(id)).attach(changed)).rejects.toThrow('another version of library')
  })

  it('add the rows that a server died before writing', async () => {
    const { here, there } = await twoHandles()
    const step = stepOf(1, [writeBook('a', 'written')])
    await here.append(step)
    const clone = typesense.client.collections((await entries())[0].clone)
    const rows = (await typesense.documents((await entries())[0].clone, 'step:=1')).filter(({ kind }) => kind === 'row')
    expect(rows).toHaveLength(1)
    await clone.documents(rows[0].id).delete()
    await there.stepsFrom(1)
    expect((await there.readRecords(worldAfter([]))).netChanges()).toEqual(step.changes)
  })

  it('share sessions, whose values come back exactly, and one secret', async () => {
    const [first, second] = await Promise.all([open(), open()])
    const [here, there] = [first.sessions, second.sessions]
    expect([await there.get('a'), await there.usedBefore(9)]).toEqual([undefined, []])
    const session = { id: 'a/b \ud800 && x', usedAt: 5, value: { zero: -0, long: 'é'.repeat(100_000) } }
    expect((await Promise.all([here.add(session), there.add(session)])).toSorted()).toEqual([false, true])
    await here.add({ id: 'later', usedAt: 9, value: {} })
    expect([await there.get(session.id), await there.usedBefore(9)]).toEqual([session, [session.id]])

    await there.update(session.id, { usedAt: 10 })
    expect(await here.get(session.id)).toEqual({ ...session, usedAt: 10 })
    await there.update(session.id, { value: { long: 'ü'.repeat(100_000) } })
    expect(await here.get(session.id)).toEqual({ ...session, usedAt: 10, value: { long: 'ü'.repeat(100_000) } })
    await here.delete(session.id)
    await there.update(session.id, { usedAt: 1 })
    expect([await there.get(session.id), await there.usedBefore(99)]).toEqual([undefined, ['later']])

    expect(await second.secret()).toMatch(/^[0-9a-f]{64}$/)
    expect(await first.secret()).toBe(await second.secret())
  })

  it('store and fork a step of megabytes', async () => {
    const { id, here, store } = await twoHandles()
    const steps = [stepOf(0), stepOf(1, [writeBook('a', 2)], { text: randomBytes(1e6).toString('base64') })]
    await here.append(steps[1])
    await store.create(newEpisode('fork', steps))
    await here.archive(steps)
    for (const each of [id, 'fork']) expect((await store.find(each)).steps).toEqual(steps)
  })

  it('sweep a template a week after its last use, and make it again when it is wanted', async () => {
    const store = await open({ lifetimes: { idleMs: 30 * 24 * HOUR, retentionMs: 500 } })
    const named = (name) => ({ ...newEpisode(), template: { ...template, name } })
    const [live] = await Promise.all([store.create(named('unused')), store.create(named('used'))])
    const start = Date.now()
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: start + 6 * 24 * HOUR })
    onTestFinished(() => vi.useRealTimers())
    await (await open()).create(named('used'))
    vi.setSystemTime(start + 8 * 24 * HOUR)
    await eventually(async () =>
      expect(await typesense.names('_template_')).toEqual([expect.stringContaining('_used_')]),
    )

    expect((await live.readRecords(worldAfter([]))).netChanges()).toEqual([])
    await (await open()).create(named('unused'))
    expect(await typesense.names('_template_')).toHaveLength(2)
  })

  it("sweep by the expiry in Typesense, not by their own settings, and leave others' collections", async () => {
    const foreign = ['orders', 'thinkingbox_v1_clone_1_mine', `thinkingbox_v2_clone_1_${'0'.repeat(16)}`]
    for (const name of foreign)
      await typesense.client.collections().create({ name, fields: [{ name: 'x', type: 'auto' }] })
    const patient = await open({ lifetimes: { idleMs: HOUR, retentionMs: HOUR } })
    await patient.create(newEpisode('patient'))
    // This one starts with a short life, and a step on the patient server prolongs it.
    const { id: prolonged, there } = await twoHandles({ lifetimes: { idleMs: 8000, retentionMs: 500 } })
    await there.append(stepOf(1))
    const hasty = await open({ lifetimes: { idleMs: 8000, retentionMs: 500 } })
    await hasty.create(newEpisode('abandoned'))
    await (await hasty.create(newEpisode('finished'))).archive([stepOf(0)])

    await eventually(async () => expect(await entries()).toHaveLength(2))
    expect(await patient.find('patient')).toBeDefined()
    expect((await patient.find(prolonged)).steps).toHaveLength(2)
    await Promise.all(stores.splice(0).map((store) => store.close()))
    const kept = (await entries()).map(({ clone }) => clone)
    expect((await typesense.names()).filter((name) => !/_template_|_episodes/.test(name)).sort()).toEqual(
      [...foreign, ...kept].sort(),
    )
  })
})
