import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { Catalog, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { runCli } from '../../support/server.js'
import { folderWith } from '../task/files/marina.js'

const read = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8')
const PAGE = read('tasks')
const modules = [...(PAGE + read('authoring')).matchAll(/```js\n(\/\/ (\S+)\n.*?)```/gs)]
const commands = [...PAGE.matchAll(/^\$ thinkingbox ([^>\n]*).*\n([^$`]*)/gm)].map(([, line, shown]) => [
  line.trim(),
  shown,
])

it.each(commands)('thinkingbox %s prints what docs/tasks.md says', async (line, shown) => {
  const cwd = folderWith(Object.fromEntries(modules.map(([, text, name]) => [name, text])))
  const { code, stdout, stderr } = await runCli(line.split(' '), { cwd })
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  if (shown) expect(stdout).toBe(shown)
  else expect(stdout).toContain('retail.address_change:train-0')
})

it('docs/tasks.md names every family, and gives the size of each split', () => {
  const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
  for (const { name } of builtinFamilies) expect(PAGE).toContain(`| \`${name}\` |`)
  for (const split of catalog.splits) expect(PAGE).toContain(`| ${catalog.size(split).toLocaleString('en-US')} |`)
})
