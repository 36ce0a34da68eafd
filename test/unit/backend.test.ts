import { describe, expect, it, onTestFinished } from 'vitest'
import { recordsBackend } from '../../src/backend/index.js'
import { Episodes, summaryOf } from '../../src/episode/index.js'
import { gradeTranscript, problemsOf } from '../../src/grading/index.js'
import { Catalog, defineScenario, listedTasks } from '../../src/index.js'
import { lend, library, libraryTask, scenario } from '../support/library.js'

/** The library again, as a program that keeps its own state. */
const plainBackend = {
  replayable: false,
  async open() {
    const loans = []
    return {
      tools: scenario.tools,
      async call({ tool, arguments: args }) {
        if (tool === 'crash') throw new Error('A bug')
        if (loans.some(({ book_id }) => book_id === args.book_id)) return { content: 'That book is out', isError: true }
        loans.push({ id: `L${loans.length + 1}`, ...args })
        return { content: JSON.stringify(loans.at(-1)), isError: false }
      },
      state: async () => ({ loans }),
    }
  },
}

const BACKENDS = {
  records: { domain: library, now: scenario.now, records: { books: [...scenario.records.get('books').rows.values()] } },
  'plain state': {},
}

describe.each(Object.entries(BACKENDS))('the %s backend', (name, options) => {
  const inner = name === 'records' ? recordsBackend(scenario) : plainBackend

  function setUp(overrides = {}) {
    const instances = { open: 0 }
    const open = async (context) => {
      instances.open++
      return { ...(await inner.open(context)), close: () => void instances.open-- }
    }
    const own = defineScenario({ name: 'own', backend: { ...inner, open }, ...options })
    const task = libraryTask('t', { scenario: own, matching: 'any_order', ...overrides })
    const episodes = new Episodes({ catalog: new Catalog([], [listedTasks('train', [task])]) })
    onTestFinished(() => episodes.close())
    const play = async (calls, episode = episodes.reset({})) => {
      const playing = await episode
      for (const { tool, arguments: args } of calls)
        await playing.step({ type: 'call_tool', tool_name: tool, arguments: args, parallel_tool_calls: [] })
      await playing.step({ type: '_finish', reason: 'harness' })
      return summaryOf(playing)
    }
    return { task, episodes, instances, play }
  }

  it('passes the solution and fails anything else, with a diff', async () => {
    const { play } = setUp()
    const [right, wrong, idle] = await Promise.all([[lend('B1')], [lend('B2')], []].map((calls) => play(calls)))
    expect([right.reward, wrong.reward, idle.reward]).toEqual([1, 0, 0])
    expect(idle.diff).toContainEqual(expect.objectContaining({ kind: 'missing_change', table: 'loans' }))
  })

  it('passes any of several solutions, in any order', async () => {
    const { play } = setUp({ otherSolutions: [[lend('B2'), lend('B3')]] })
    expect((await play([lend('B3'), lend('B2')])).reward).toBe(1)
    expect((await play([lend('B1'), lend('B2')])).reward).toBe(0)
  })

  it('tells checks which calls failed', async () => {
    const seen = []
    const spy = { name: 'spy', run: ({ calls }) => ({ passed: seen.push(...calls.map(({ isError }) => isError)) > 0 }) }
    expect((await setUp({ checks: [spy] }).play([lend('B1'), lend('B1')])).reward).toBe(1)
    expect(seen).toEqual([false, true])
  })

  it('makes a broken tool a system error', async () => {
    expect(await setUp().play([{ tool: 'crash', arguments: {} }])).toMatchObject({ reward: null, system_error: true })
  })

  it.each([
    ['throws', () => Promise.reject(new Error('A bug'))],
    ['gives nonsense', () => 'yes'],
  ])('makes a check that %s a system error', async (_, run) => {
    const summary = await setUp({ checks: [{ name: 'own', run }] }).play([lend('B1')])
    expect(summary).toMatchObject({ reward: null, failure: { stage: 'evaluator' } })
  })

  it('closes every instance, however its episode goes', async () => {
    const { episodes, instances, play } = setUp()
    await play([])
    await episodes.delete(await episodes.reset({}))
    await episodes.reset({})
    await episodes.close()
    expect(instances.open).toBe(0)
  })

  it('is open to `tasks check`', async () => {
    expect(await problemsOf(setUp().task)).toEqual([])
    expect(await problemsOf(setUp({ solution: [] }).task)).toEqual(['Doing nothing passes'])
  })

  it('forks and regrades if it says that it can, and refuses by name if not', async () => {
    const { task, episodes, play } = setUp()
    const forking = episodes.fork(await episodes.reset({}), 1)
    if (!inner.replayable) {
      await expect(forking).rejects.toThrow('The backend of own cannot fork')
      return expect(gradeTranscript(task, [])).rejects.toThrow('The backend of own cannot replay')
    }
    const { reward, transcript } = await play([lend('B1')], (await forking)[0])
    expect([reward, (await gradeTranscript(task, transcript)).verdict.passed]).toEqual([1, true])
  })
})
