import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { Catalog, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'

const PAGE = readFileSync(new URL('../../../docs/tasks.md', import.meta.url), 'utf8')

it('docs/tasks.md names every family, and gives the size of each split', () => {
  const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
  for (const { name } of builtinFamilies) expect(PAGE).toContain(`| \`${name}\` |`)
  for (const split of catalog.splits) expect(PAGE).toContain(`| ${catalog.size(split).toLocaleString('en-US')} |`)
})
