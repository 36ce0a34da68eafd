import { copyFileSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { evaluate, goldenAgent, openCatalog, regrade, summarize } from '../../../src/eval/index.js'
import { rowsIn, scratchFile } from '../../support/model-runs.js'
import { scratchFolder } from '../../support/server.js'

// Version 0.1.0 wrote this file with `eval --agent golden --repeat 1`.
const stored = new URL('../../fixtures/results/format-1.jsonl', import.meta.url)
const uids = ['retail.address_change:train-0', 'retail.item_return:validation-5']

it('reports, regrades and resumes results of format 1', async () => {
  const output = scratchFile()
  copyFileSync(stored, output)
  expect(await summarize(output)).toMatchObject({ name: 'golden', trials: 2, pass_at_1: 1, complete: true })

  const catalog = await openCatalog({ home: scratchFolder() })
  // The same calls leave the same right records. They skip the caller's verification, which is now graded too.
  const regraded = scratchFile()
  await regrade(output, { catalog, output: regraded })
  const details = (file) => rowsIn(file).map(({ metadata }) => metadata.thinkingbox_env)
  expect(details(regraded)).toMatchObject(details(output).map(({ state_hash }) => ({ state_hash, diff: [] })))

  const resumed = await evaluate({ catalog, agent: goldenAgent(catalog), uids, repeat: 2, output })
  expect(resumed).toMatchObject({ resumed: 2, pass: 4 })
  expect(readFileSync(output, 'utf8').startsWith(readFileSync(stored, 'utf8'))).toBe(true)
  expect(await summarize(output)).toMatchObject({
    trials: 4,
    complete: true,
    notes: [expect.stringContaining('regrade')],
  })
})
