import { expect, it } from 'vitest'
import { run, scratchFolder } from '../support/server.js'

it('a checkout with core.autocrlf, as on Windows, has the bytes that were committed', async () => {
  const folder = scratchFolder()
  await run('git', ['-c', 'core.autocrlf=true', 'checkout-index', '--all', `--prefix=${folder}/`])
  const { stdout } = await run('git', ['--work-tree', folder, 'ls-files', '--eol'])
  expect(stdout).toMatch(/w\/lf .*docker\/entrypoint\.sh/)
  expect(stdout.split('\n').filter((line) => /^i\/lf +w\/(?!lf)/.test(line))).toEqual([])
})
