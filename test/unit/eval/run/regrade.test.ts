import { writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { goldenAgent, regrade } from '../../../../src/eval/index.js'
import { readResults } from '../../../../src/eval/rows/index.js'
import { lampCatalog, lampTask, rowsIn, runLamps, scratchFile } from '../../../support/model-runs.js'

const rubrics = ['Is it polite?']
const red = lampCatalog(lampTask('a'))
const blue = { solution: [{ tool: 'paint', arguments: { colour: 'blue' } }] }
const judge = (yes) => ({ identity: {}, ask: async () => ({ yes }) })

function fileOf(rows) {
  const file = scratchFile()
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
  return file
}

async function regraded(file, catalog, options = {}) {
  const output = scratchFile()
  return { ...(await regrade(file, { catalog, output, ...options })), rows: rowsIn(output) }
}

it('gives the same rows when nothing has changed, and new verdicts when the task has', async () => {
  const { output, rows } = await runLamps(red, goldenAgent(red), { repeat: 2 })
  expect(await regraded(output, red)).toEqual(expect.objectContaining({ pass: 2, changed: [], rows }))
  const after = await regraded(output, lampCatalog(lampTask('a', blue)))
  expect(after.changed).toMatchObject([{ uid: 'a', line: 1, was: 'pass', now: 'fail' }, { line: 2 }])
  expect(after.rows[0].metadata.thinkingbox_env.diff).toMatchObject([{ expected: 'blue', actual: 'red' }])
})

it.each([true, false])("keeps a judge's answer (%s), unless rubrics are skipped", async (yes) => {
  const catalog = lampCatalog(lampTask('a', { rubrics }))
  const { output } = await runLamps(catalog, goldenAgent(catalog), { judge: judge(yes) })
  expect(await regraded(output, catalog)).toMatchObject({ pass: Number(yes), changed: [] })
  expect(await regraded(output, catalog, { skipRubrics: true })).toMatchObject({ pass: 1 })
})

it('gives no verdict where the records now pass and no judge was asked', async () => {
  const { output } = await runLamps(lampCatalog(lampTask('a', { ...blue, rubrics })), goldenAgent(red), {
    judge: judge(true),
  })
  const { changed } = await regraded(output, lampCatalog(lampTask('a', { rubrics })))
  expect(changed).toMatchObject([{ was: 'fail', now: 'system_error' }])
})

it("replays `tb infer`'s rows without the calls that never ran, and explains their failures", async () => {
  const call = (name, colour, metadata = {}) => ({ T: 'ToolCall', name, arguments: { colour }, id: 'c', metadata })
  const row = (...tool_calls) => ({
    uid: 'a',
    messages: [{ T: 'ParallelToolCall', tool_calls }],
    test_result: { result: true, reward: 1 },
    test_tags: { labels: ['kept'] },
  })
  const file = fileOf([
    row(call('nothing'), call('paint', 'red')),
    row(call('paint', 'red', { error: 'Error: cut off' })),
    row(call('paint', 'red'), call('give_up')),
    { uid: 'a', messages: [], is_system_error: true },
  ])
  const { rows, ...summary } = await regraded(file, red)
  expect(summary).toMatchObject({ trials: 4, pass: 1, fail: 2, system_error: 1, changed: [{ line: 2 }, { line: 3 }] })
  expect(rows[1]).toMatchObject({
    test_tags: { labels: ['kept'] },
    metadata: { thinkingbox_env: { diff: { length: 1 } } },
  })
  expect((await readResults([fileOf(rows)])).trials).toHaveLength(4)
})
