import { describe, expect, it, vi } from 'vitest'
import { tasksCommand } from '../../../src/cli/tasks.js'
import { replay } from '../../../src/grading/index.js'
import { Catalog, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { scratchFolder } from '../../support/server.js'

const catalog = new Catalog([], familySplits(builtinFamilies))

/** Runs the command in this process, which saves loading the catalog each time. */
async function tasks(line) {
  let output = ''
  vi.stubEnv('THINKINGBOX_HOME', scratchFolder())
  vi.spyOn(console, 'log').mockImplementation((text) => (output += `${text}\n`))
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    output += text
    return true
  })
  await tasksCommand.parseAsync(line.split(' '), { from: 'user' }).finally(() => vi.restoreAllMocks())
  return output
}
const linesOf = (output) => output.trimEnd().split('\n')

describe('thinkingbox tasks', () => {
  it('gives an overview of the splits', async () => {
    const stdout = await tasks('list')
    expect(stdout).toMatch(new RegExp(`train +${catalog.size('train')}\n +retail +\\d+ +\\d+\n`))
    expect(stdout).toContain('run `thinkingbox import`')
  })

  it('lists the uids of a split and a domain', async () => {
    const expected = [...catalog.uids('validation')].filter((uid) => uid.startsWith('travel.'))
    expect(linesOf(await tasks('list --split validation --domain travel'))).toEqual(expected)
  })

  it('shows a task with its solution', async () => {
    const { uid, query, solution } = catalog.task(catalog.uidAt('train', 3))
    expect(JSON.parse(await tasks(`show ${uid} --json`)).tasks).toMatchObject([{ uid, query, solution }])
  })

  it('exports no solution unless asked', async () => {
    const { uid, family, query } = catalog.task(catalog.uidAt('train', 0))
    const rows = linesOf(await tasks('export --split train --limit 1')).map((line) => JSON.parse(line))
    expect(rows).toEqual([{ uid, domain: 'retail', family, level: 1, query }])
  })

  it('exports solutions and walkthroughs that pass', async () => {
    const rows = linesOf(await tasks('export --split train --limit 40 --solutions')).map((line) => JSON.parse(line))
    expect(rows).toHaveLength(40)
    for (const { uid, solution, walkthrough, reply } of rows) {
      for (const calls of [solution, walkthrough]) expect(replay(catalog.task(uid), calls).verdict.passed).toBe(true)
      expect(walkthrough.length).toBeGreaterThan(solution.length)
      expect(reply).toMatch(/<DONE>$/)
    }
  })

  it('checks every split, and says that train is sampled', async () => {
    const result = await tasks('check --family address_change')
    expect(linesOf(result)).toEqual([
      'train: 20 tasks checked (a sample: the first 20 of each family), 0 unsound.',
      'validation: 50 tasks checked, 0 unsound.',
    ])
    expect(process.exitCode).toBeUndefined()
  })

  it('checks as many tasks of train as the limit says', async () => {
    expect(linesOf(await tasks('check --split train --family address_change --limit 23'))).toEqual([
      'train: 23 tasks checked, 0 unsound.',
    ])
  })

  it.each([
    ['check --split test', 'The benchmark is not imported: run `thinkingbox import`'],
    ['list --split validation --domain retail,retial', 'has the domain retial. Give one of retail, travel'],
    ['show nothing', 'There is no task nothing'],
  ])('says what to do about `%s`', async (line, advice) => {
    await expect(tasks(line)).rejects.toThrow(advice)
  })
})
