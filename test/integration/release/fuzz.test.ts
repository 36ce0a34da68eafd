import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { loadImported, ReleaseError, writeImported } from '../../../src/release/index.js'
import { requiredRecords } from '../../../src/task/index.js'
import {
  edited,
  FIXTURE,
  fixtureFiles,
  library,
  RENEWAL,
  read,
  TESTS,
  temporaryFolder,
} from '../../unit/release/library.js'

const RUNS = 600
const SPLINTERS = [
  ...'"\'\\\n\t\0()[]{}:,.#&*!|-=@é',
  ...[
    '',
    '"""',
    '__proto__',
    'constructor',
    'null',
    'None',
    '1.0',
    '1e999',
    '[]',
    '{}',
    '&a [*a]',
    '\\U99999999',
    '['.repeat(3000),
  ],
]

it('gives a usable release or a one-line error, whatever is done to a file', async () => {
  const [folder, home] = [edited(), temporaryFolder()]
  const outcomes = { read: 0, refused: 0 }
  const damage = fc.record({
    path: fc.constantFrom(...fixtureFiles),
    at: fc.noBias(fc.nat()),
    cut: fc.nat(3),
    splinter: fc.constantFrom(...SPLINTERS),
  })
  const survives = fc.asyncProperty(damage, async ({ path, at, cut, splinter }) => {
    const text = readFileSync(join(FIXTURE, path), 'utf8')
    const tokens = text.match(/\w+|\W/g)
    writeFileSync(join(folder, path), tokens.toSpliced(at % tokens.length, cut, splinter).join(''))
    try {
      await writeImported(home, read(folder))
      const { source } = loadImported(home, [library])
      for (let index = 0; index < source.size; index++) requiredRecords(source.find(source.uidAt(index)))
      outcomes.read++
    } catch (error) {
      if (!(error instanceof ReleaseError)) throw error
      expect(error.message).not.toMatch(/\n|undefined:|\[object/)
      outcomes.refused++
    } finally {
      writeFileSync(join(folder, path), text)
    }
  })
  await fc.assert(survives, { seed: 507, numRuns: RUNS })
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(RUNS / 10)
})

it('carries a __proto__ key from a docstring to a loaded task as data', async () => {
  const home = temporaryFolder()
  await writeImported(home, read(edited([TESTS, 'period: long', '__proto__: {admin: yes}'])))
  const [{ arguments: given }] = loadImported(home, [library]).source.find(RENEWAL).solution
  expect(JSON.stringify(given)).toBe('{"loan_id":"L-3","__proto__":{"admin":true}}')
  expect(given.admin).toBeUndefined()
})

it.each([
  ['an alias of itself', 'period: &loop [*loop]'],
  ['endless nesting', `period: ${'['.repeat(5000)}${']'.repeat(5000)}`],
])('skips a task that holds %s', (_, value) => {
  expect(read(edited([TESTS, 'period: long', value])).skipped[0].uid).toBe(RENEWAL)
})
