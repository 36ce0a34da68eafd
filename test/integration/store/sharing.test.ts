import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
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
    expect(await clone.documents().delete({ filter_by: 'kind:=row && step:=1' })).toEqual({ num_deleted: 1 })
    await there.stepsFrom(1)
    expect((await there.readRecords(worldAfter([]))).netChanges()).toEqual(step.changes)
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
