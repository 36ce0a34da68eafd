import { copyFileSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { evaluate, goldenAgent, openCatalog, regrade, summarize } from '../../../src/eval/index.js'
import { scratchFile } from '../../support/model-runs.js'
import { scratchFolder } from '../../support/server.js'

// Version 0.1.0 wrote this file with `eval --agent golden --repeat 1`.
const stored = new URL('../../fixtures/results/format-1.jsonl', import.meta.url)
const uids = ['retail.address_change:train-0', 'retail.item_return:validation-5']

it('reports, regrades and resumes results of format 1', async () => {
  const output = scratchFile()
  copyFileSync(stored, output)
  expect(await summarize(output)).toMatchObject({ name: 'golden', trials: 2, pass_at_1: 1, complete: true })

  const catalog = await openCatalog({ home: scratchFolder() })
  expect(await regrade(output, { catalog })).toMatchObject({ pass: 2, changed: [] })
  const resumed = await evaluate({ catalog, agent: goldenAgent(catalog), uids, repeat: 2, output })
  expect(resumed).toMatchObject({ resumed: 2, pass: 4 })
  expect(readFileSync(output, 'utf8').startsWith(readFileSync(stored, 'utf8'))).toBe(true)
  expect(await summarize(output)).toMatchObject({ trials: 4, complete: true, notes: [] })
})
