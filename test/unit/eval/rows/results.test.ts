import { describe, expect, it } from 'vitest'
import { readResults } from '../../../../src/eval/rows/index.js'
import { configuration, jsonLines, ownRow, referenceRow, say, temporaryFiles, usage } from './make-rows.js'

const save = temporaryFiles()
const outcomes = ({ trials }) => trials.map(({ outcome }) => outcome)

describe('reading a run', () => {
  it('counts a repeated trial of ours once, and says where the repeat is', async () => {
    const second = save([ownRow('a', 1, true), ownRow('a', 0, false)])
    const results = await readResults([save([ownRow('a', 0, true)]), second])
    expect(outcomes(results)).toEqual(['pass', 'pass'])
    expect(results.notes).toEqual([`Rows left out because they repeat a trial: 1, the first at ${second}:2.`])
  })

  it("drops a copied row of tb infer, and refuses another model's trial that has its number", async () => {
    const row = referenceRow('a', 0, true)
    expect(await readResults([save([row, row])])).toMatchObject({
      trials: { length: 1 },
      notes: [expect.stringContaining('repeat a trial: 1')],
    })
    const other = referenceRow('a', 0, true, { messages: [say('user', 'Hi')] })
    for (const files of [[save([row]), save([other])], [save([row, other])]]) {
      await expect(readResults(files)).rejects.toThrow('from different runs')
    }
    await expect(readResults([save([row]), save([ownRow('b', 0, true)])])).rejects.toThrow('from different agents')
  })

  it('refuses rows of two versions of a task', async () => {
    const rows = ['old', 'new'].map((task_sha256, trial) => ownRow('a', trial, true, { task_sha256 }))
    await expect(readResults([save(rows)])).rejects.toThrow('different versions of a task')
  })

  it('counts every row that has no number', async () => {
    const row = referenceRow('a', undefined, true)
    expect((await readResults([save([row, row, row])])).trials).toHaveLength(3)
  })

  it('reads the errors file once, and keeps only the errors of trials never graded', async () => {
    const file = save([ownRow('a', 0, true)], 'run.jsonl')
    const errors = save([ownRow('a', 0, null), ownRow('a', 1, null), ownRow('a', 1, null)], 'run.errors.jsonl')
    for (const files of [[file], [errors, file]]) {
      const results = await readResults(files)
      expect(outcomes(results)).toEqual(['pass', 'system_error'])
      expect(results.notes).toEqual(['Trials graded on a retry, after a system error: 1.'])
    }
  })

  it('takes an error in the test for a system error, not a failure', async () => {
    const row = referenceRow('a', 0, false, { test_result: { result: false, reward: 0, is_system_error: true } })
    expect(outcomes(await readResults([save([row])]))).toEqual(['system_error'])
  })

  it('refuses rows of two agents, and notes any other mix', async () => {
    const withSetting = (setting) =>
      save([ownRow('a', 0, true), ownRow('a', 1, true, { configuration: { ...configuration, ...setting } })])
    await expect(readResults([withSetting({ agent: { model: 'other' } })])).rejects.toThrow(
      /:1 and .*:2 are from different agents/,
    )
    expect((await readResults([withSetting({ store: 'typesense' })])).notes).toEqual([
      'These rows mix runs whose store differs.',
    ])
  })

  it('notes a torn line and skipped rubrics, and refuses a file with no rows', async () => {
    const { notes } = await readResults([save(`${jsonLines([ownRow('a', 0, true, { skip_rubrics: true })])}{"ui`)])
    expect(notes).toEqual([expect.stringContaining('Rubrics were skipped'), expect.stringContaining(':2 is cut off')])
    await expect(readResults([save('\n')])).rejects.toThrow('There are no complete result rows')
  })

  it.each([
    ['external_booking_v1_group1_rubrics_yesno.py:t', undefined, 'travel'],
    ['mine.py:t', 'sandbox_auto_insurance', 'insurance'],
    ['mine.py:t', 'retail_banking', 'retail_banking'],
    ['mine.py:t', undefined, 'mine'],
    ['t', undefined, 'other'],
  ])('places %s of scenario %s in %s', async (uid, scenario, domain) => {
    const { trials } = await readResults([save([referenceRow(uid, 0, true, { metadata: { scenario } })])])
    expect(trials[0].domain).toBe(domain)
  })

  it('keeps cached tokens apart, whether or not the input took them in', async () => {
    const { trials } = await readResults([
      save([referenceRow('a', 0, true, { usage: [usage(100, 5, 60), usage(3, 5, 900)] })]),
    ])
    expect(trials[0].tokens.agent).toEqual({ input: 43, cached: 960, cache_write: 0, output: 10 })
  })
})
