import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { memoryStore } from '../../../src/store/index.js'
import { stateHash } from '../../../src/world/index.js'
import { hasTypesense, startTypesense } from '../../support/typesense.js'
import { newEpisode, rowsOf, stepOf, worldAfter, writeBook } from '../../support/typesense-fixtures.js'

const change = fc
  .tuple(
    fc.constantFrom('books', 'notes'),
    fc.constantFrom('a', 'b', 'c', 'd', 'e', '__proto__', 'a"\\ && kind:=step', '\ud800\0', ''),
    fc.option(fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-0, 1e21, 2 ** 53, '\udc00😀')), { freq: 3 }),
  )
  .map(([table, key, value]) => ({ table, key, row: value === null ? null : { id: key, name: key, value } }))

describe.each(['memory', ...(hasTypesense ? ['typesense'] : [])])('the %s store', (kind) => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  let store: ReturnType<typeof memoryStore>

  beforeAll(async () => {
    if (kind === 'typesense') typesense = await startTypesense()
    store = typesense ? await typesense.openStore() : memoryStore()
  })
  afterAll(async () => {
    await store?.close()
    await typesense?.stop()
  })

  it('says what it is, and that it can serve', async () => {
    expect([store.kind, store.shared, await store.problem()]).toEqual([kind, kind === 'typesense', null])
  })

  it("starts an episode from the template with the task's rows applied", async () => {
    const storage = await store.create(newEpisode())
    const records = await storage.readRecords(worldAfter([]))
    expect(records.rows('books').map(({ value }) => value)).toEqual([1, 'from the task', 1, 4])
    expect(records.netChanges()).toEqual([])
  })

  it('gives back exactly the records that any writes lead to, in their order', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.array(change, { maxLength: 6 }), { maxLength: 5 }),
      async (writes) => {
        const steps = [stepOf(0), ...writes.map((changes, index) => stepOf(index + 1, changes))]
        const storage = await store.create(newEpisode())
        for (const step of steps.slice(1)) expect(await storage.append(step)).toBe(true)
        const local = worldAfter(steps)
        const stored = await storage.readRecords(local)
        expect(rowsOf(stored)).toEqual(rowsOf(local))
        expect(stateHash(stored)).toBe(stateHash(local))
        await storage.drop()
      },
    )
    await fc.assert(property, { seed: 5, numRuns: 40 })
  })

  it('keeps a fork apart from its parent', async () => {
    const shared = [stepOf(0), stepOf(1, [writeBook('a', 'shared')])]
    const [parent, fork] = await Promise.all([1, 2].map(() => store.create(newEpisode(undefined, shared))))
    const own = stepOf(2, [writeBook('a', 'forked')])
    await fork.append(own)
    expect((await parent.readRecords(worldAfter(shared))).table('books').get('a').value).toBe('shared')
    expect((await fork.readRecords(worldAfter([...shared, own]))).table('books').get('a').value).toBe('forked')
  })

  it.each(['a/b?c=d#e', 'x || clone:!=y', '..', 'identity', '\ud800', '😀'.repeat(127)])(
    'takes %j as an id',
    async (id) => {
      const storage = await store.create(newEpisode(id))
      expect(await storage.append(stepOf(1))).toBe(true)
      expect(await storage.stepsFrom(2)).toEqual([])
      await storage.drop()
      expect(await store.find(id)).toBeUndefined()
    },
  )
})
