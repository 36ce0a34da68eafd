import pLimit from 'p-limit'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { actionSchema, Episodes, summaryOf } from '../../../src/episode/index.js'
import { SPARE_CLONES } from '../../../src/store/cloner.js'
import { benchVectors, hasBench } from '../../support/bench.js'
import { callTool } from '../../support/server.js'
import { eventually, HOUR, hasTypesense, startTypesense } from '../../support/typesense.js'
import { benchCatalogOfTasks } from '../../support/typesense-fixtures.js'

const FINISH = actionSchema.parse({ type: '_finish' })
const DIRECTORY = 'thinkingbox_v1_episodes'

async function start(episodes, test_uid, calls) {
  const episode = await episodes.reset({ test_uid, skip_rubrics: true, transcript: 'final' })
  for (const call of calls) await episode.step(actionSchema.parse(callTool(call)))
  return episode
}

async function verdictOf(episode) {
  await episode.step(FINISH)
  const { state_hash, reward, diff } = summaryOf(episode)
  return { state_hash, reward, diff }
}

describe.runIf(hasTypesense && hasBench)('the benchmark on Typesense', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  let catalog: Awaited<ReturnType<typeof benchCatalogOfTasks>>
  const problems = []
  const open = async (lifetimes) =>
    new Episodes({
      catalog,
      store: await typesense.openStore({ lifetimes }),
      events: { problem: (...problem) => problems.push(problem) },
    })

  beforeAll(async () => {
    ;[typesense, catalog] = await Promise.all([startTypesense(), benchCatalogOfTasks()])
  })
  afterAll(() => typesense?.stop())

  it('gives the hashes and verdicts of memory and of the reference, and leaves only templates and the pool', async () => {
    const vectors = builtinDomains.map(({ name }) => benchVectors(name))
    const golden = vectors.flat().filter(({ kind }) => kind === 'golden')
    const mutants = vectors.flatMap((all) => {
      const failing = all.filter(({ kind, passed }) => kind === 'mutant' && !passed)
      return Array.from({ length: 100 }, (_, index) => failing[Math.floor((index * failing.length) / 100)])
    })
    expect([golden.length, new Set(mutants).size]).toEqual([507, 500])

    const burst = pLimit(144)
    // A fifth of all episodes is abandoned, on a server that then goes away, so that another must sweep them.
    const gone = await open({ idleMs: 30_000, retentionMs: HOUR })
    await Promise.all(golden.slice(0, 252).map(({ task }) => burst(() => start(gone, task, []))))
    await gone.close()
    expect((await typesense.names('_clone_')).length).toBeGreaterThan(SPARE_CLONES)

    const [inMemory, stored] = [new Episodes({ catalog }), await open({ idleMs: HOUR, retentionMs: 10_000 })]
    const play = async ({ id, task, calls, final_hash, passed }) => {
      const verdict = await verdictOf(await start(stored, task, calls))
      expect(verdict, id).toEqual(await verdictOf(await start(inMemory, task, calls)))
      expect(verdict, id).toMatchObject({ state_hash: final_hash, reward: Number(passed) })
    }
    await Promise.all([...golden, ...mutants].map((vector) => burst(() => play(vector))))

    await eventually(async () => {
      expect(await typesense.documents(DIRECTORY, 'expires_at:>0')).toEqual([])
      expect((await typesense.names('_clone_')).length).toBeLessThanOrEqual(SPARE_CLONES)
    })
    await Promise.all([inMemory.close(), stored.close()])
    const left = await typesense.names()
    expect(left.filter((name) => !name.includes('_template_'))).toEqual([DIRECTORY])
    expect(left).toHaveLength(6)
    expect(problems).toEqual([])
  }, 900_000)

  it("lets a row changed directly in an episode's collection change that verdict, and no other", async () => {
    const episodes = await open({ idleMs: HOUR, retentionMs: HOUR })
    const { uid, solution } = catalog.task(benchVectors('retail')[0].task)
    const changed = await start(episodes, uid, solution)
    const [{ clone }] = await typesense.documents(DIRECTORY, 'finished:=false')
    const untouched = await start(episodes, uid, solution)

    const { id, key, row } = (await typesense.documents(clone, 'step:>=-1')).findLast(({ table }) =>
      table?.endsWith('_orders'),
    )
    const edited = JSON.stringify({ ...JSON.parse(row), status: 'edited' })
    await typesense.client.collections(clone).documents(id).update({ row: edited })

    const diff = [{ key, field: 'status', actual: 'edited' }]
    expect(await verdictOf(changed)).toMatchObject({ reward: 0, diff })
    expect(await verdictOf(untouched)).toMatchObject({ reward: 1 })
    expect(await verdictOf(await start(episodes, uid, solution))).toMatchObject({ reward: 1 })
    await episodes.close()
  })
})
