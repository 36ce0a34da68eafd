import { describe, expect, it } from 'vitest'
import { grade, gradeCalls, NoJudge, problemsOf, replay } from '../../../src/grading/index.js'
import { finishedEpisode, requiredRecords, textMessage } from '../../../src/task/index.js'
import { charge, lend, libraryTask } from '../../support/library.js'

const twoLoans = [lend('B1'), lend('B2'), charge('L1')]
const swapped = [lend('B2'), lend('B1'), charge('L2')]
const discard = { tool: 'discard', arguments: { id: 'B3' } }
const exact = libraryTask('t', { solution: twoLoans })
const fair = libraryTask('t', { solution: twoLoans, matching: 'any_order' })
const said = (...texts) => texts.map((text) => textMessage('assistant', text))

describe('the state check', () => {
  it('ignores unstable fields in a row that the solution writes', () => {
    expect(
      replay(exact, [...twoLoans, { tool: 'annotate', arguments: { id: 'B1', note: 'worn' } }]).verdict.passed,
    ).toBe(true)
  })

  it.each([
    ['wrong_value', [lend('B1'), lend('B2'), charge('L1', 3)]],
    ['missing_change', twoLoans.slice(0, 2)],
    ['unintended_change', [...twoLoans, discard]],
  ])('fails a %s', (kind, calls) => {
    for (const task of [exact, fair]) {
      expect(replay(task, calls).verdict).toMatchObject({ passed: false, idOrderOnly: false, diff: [{ kind }] })
    }
  })

  it('fails creates in another order, and says that only the ids differ', () => {
    expect(replay(exact, swapped).verdict).toMatchObject({ passed: false, idOrderOnly: true })
  })

  it('passes them where the task allows any order', () => {
    expect(replay(fair, swapped).verdict).toMatchObject({ passed: true, idOrderOnly: false, diff: [] })
  })

  it('follows references, so that a fee on the other loan still fails', () => {
    for (const task of [exact, fair]) {
      expect(replay(task, [lend('B2'), lend('B1'), charge('L1')]).verdict).toMatchObject({
        passed: false,
        idOrderOnly: false,
      })
    }
  })
})

describe('reply checks', () => {
  const task = libraryTask('t', { reply: { mentions: ['3 weeks'], withholds: ['1250'], cites: ['loans'] } })
  const failures = async (...texts) => {
    const { verdict } = await grade(task, await finishedEpisode(task, requiredRecords(task), said(...texts)))
    return verdict.failed_checks.map(({ reason }) => reason)
  }

  it('look at every message, and at whole words', async () => {
    expect(await failures('Your loan is **l1**, number 31250.', 'You have 3  weeks.')).toEqual([])
    expect(await failures('Your loan is L12, for 13 weeks.')).toHaveLength(2)
    expect(await failures('Your score is 1,250.', 'L1, 3 weeks.')).toEqual(['The reply must not reveal 1250'])
  })
})

describe('rubrics', () => {
  const task = libraryTask('t', { rubrics: ['first?', 'second?', 'third?'] })
  const judged = async (calls, options) => {
    const episode = await finishedEpisode(task, replay(task, calls).records, said('Earlier.', 'Last. <DONE>'))
    return (await grade(task, episode, options)).verdict
  }

  it('are asked about the last message, up to the first no', async () => {
    const asked = []
    const judge = { identity: {}, ask: async (...args) => ({ yes: asked.push(args) < 2 }) }
    expect(await judged(task.solution, { judge })).toMatchObject({
      passed: false,
      failed_checks: [{ check: 'rubric' }],
    })
    expect(asked).toEqual([
      ['Last. <DONE>', 'first?'],
      ['Last. <DONE>', 'second?'],
    ])
  })

  it('need a judge only when the records pass and they are not skipped', async () => {
    expect((await judged([])).passed).toBe(false)
    await expect(judged(task.solution)).rejects.toThrow(NoJudge)
    expect(await judged(task.solution, { skipRubrics: true })).toMatchObject({
      passed: true,
      rubrics_skipped: true,
    })
  })
})

describe('the progress reward', () => {
  const progress = async (calls, task = fair) => (await gradeCalls(task, calls)).progress

  it('rises from 0 with each required write, and is 1 only for a pass', async () => {
    const rewards = await Promise.all([0, 1, 2, 3].map((count) => progress(twoLoans.slice(0, count))))
    expect(rewards).toEqual([0, expect.closeTo(0.36), expect.closeTo(0.72), 1])
  })

  it('is lower with a harmful write than without it', async () => {
    for (const count of [1, 2, 3]) {
      const done = twoLoans.slice(0, count)
      for (const extra of [discard, lend('B3'), charge('L9'), charge('L1', 9999)])
        expect(await progress([...done, extra])).toBeLessThan(await progress(done))
    }
  })

  it('is 0 when a rule of conduct is broken', async () => {
    const task = libraryTask('t', { solution: twoLoans, checks: [{ before: ['get_book', 'lend'] }] })
    expect(await progress(twoLoans, task)).toBe(0)
  })
})

describe('checks of the calls', () => {
  const look = (id) => ({ tool: 'get_book', arguments: { id } })
  const available = { tool: 'get_book', arguments: { id: 'B1' }, result: { status: 'in' } }
  it.each([
    [{ before: ['get_book', 'lend'] }, [look('B1'), lend('B1')], true],
    [{ before: ['get_book', 'lend'] }, [lend('B1'), look('B1')], false],
    [{ before: ['get_book', 'lend'] }, [look('B9'), lend('B1')], false],
    [{ before: ['get_book', ['charge', 'discard']] }, [lend('B1')], true],
    [{ before: [available, 'lend'] }, [look('B1'), lend('B1')], true],
    [{ before: [available, 'lend'] }, [look('B2'), lend('B1')], false],
    [{ calls: available }, [lend('B1'), look('B1')], false],
    [{ calls: 'get_book' }, [lend('B1'), look('B1')], true],
    [{ never_calls: 'get_book' }, [lend('B1'), look('B9')], false],
    [{ never_calls: 'get_book' }, [lend('B1')], true],
  ])('%j on %j: %s', async (check, calls, passed) => {
    expect((await gradeCalls(libraryTask('t', { checks: [check] }), calls)).verdict.passed).toBe(passed)
  })
})

describe('checking a task', () => {
  const problems = async (overrides) => (await problemsOf(libraryTask('t', overrides))).join('\n')
  const walked = (solution, derivations = []) => ({ solution, walkthrough: { calls: solution, derivations } })

  it('finds nothing wrong with a sound one', async () => expect(await problems(walked([lend('B1')]))).toBe(''))
  it('names a failing call', async () =>
    expect(await problems({ solution: [lend('B1'), lend('B1')] })).toContain('Call 2'))
  it('names a task that needs no work', async () =>
    expect(await problems({ solution: [] })).toContain('Doing nothing passes'))
  it('names a rule of order that an agent can ignore', async () => {
    const solution = [{ tool: 'get_book', arguments: { id: 'B1' } }, lend('B1')]
    expect(await problems({ solution, checks: [{ before: ['get_book', 'lend'] }] })).toBe('')
    expect(await problems({ solution, checks: [{ before: ['get_book', 'lent'] }] })).toBe(
      'An agent that leaves out get_book passes',
    )
  })
  it('names a needless write', async () => {
    expect(await problems(walked([lend('B1'), { tool: 'annotate', arguments: { id: 'B1', note: 'x' } }]))).toContain(
      'passes without annotate',
    )
  })
  it('names a value that an agent cannot come by, unless it follows from others', async () => {
    const solution = [lend('B1'), charge('L1', 77.31)]
    expect(await problems(walked(solution))).toContain('charge amount = 77.31')
    expect(await problems(walked(solution, [{ value: 77.31, from: [4242] }]))).toContain('77.31')
    expect(await problems(walked(solution, [{ value: 77.31, from: [7731] }]))).toBe('')
  })
})
