import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import {
  decimal,
  defineDomain,
  definePolicySearch,
  defineTable,
  defineTool,
  integer,
  optional,
  z,
} from '../../../src/index.js'
import { readRelease } from '../../../src/release/release.js'

const loans = defineTable({
  name: 'desk_loans',
  row: z.strictObject({ id: z.string(), title: z.string(), fee: decimal(), renewals: integer().default(0) }),
})
const period = z.enum(['short', 'long'])

/** The domain behind the release in `test/fixtures/release`. */
export const library = defineDomain({
  name: 'library',
  description: 'A town library.',
  tables: [loans],
  tools: [
    definePolicySearch(),
    defineTool({
      name: 'desk_find_loans',
      description: 'Our words.',
      input: z.object({ $title: optional(z.string()) }),
      tables: { loans },
      writes: false,
      run: ({ $title }, { db }) => db.loans.filter(({ title }) => title.includes($title ?? '')),
    }),
    defineTool({
      name: 'desk_renew_loan',
      description: 'Our words.',
      input: z.strictObject({
        loan_id: z.string(),
        period: period.default('short'),
        reminder: optional(z.object({ days_before: integer(), period: optional(period) })),
      }),
      tables: { loans },
      writes: true,
      run: ({ loan_id }, { db }) => db.loans.update(loan_id, { renewals: db.loans.require(loan_id).renewals + 1 }),
    }),
  ],
})

export const FIXTURE = fileURLToPath(new URL('../../fixtures/release', import.meta.url))
export const MANIFEST = 'releases/thinkingbox_bench_v1/testlist_thinkingbox_bench_v1.yaml'
export const SCENARIO = 'dataset/scenario/library.yaml'
export const TESTS = 'dataset/test_case/library/library_loans.py'
export const DESK = 'servers/town/town_servers/desk'
export const SEED = `${DESK}/initial_data/loans.json`
export const RENEWAL = 'library_loans.py:test_renewal'
export const LATE_FEE = 'library_loans.py:test_late_fee'

export const fixtureFiles = readdirSync(FIXTURE, { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(join(FIXTURE, path)).isFile())
  .sort()

export const read = (folder = FIXTURE) => readRelease({ folder }, [library])

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'thinkingbox-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A copy of the fixture, in which each `[path, before, after]` has been replaced. */
export function edited(...edits: [string, string, string][]) {
  const folder = temporaryFolder()
  cpSync(FIXTURE, folder, { recursive: true })
  for (const [path, before, after] of edits) {
    const text = readFileSync(join(folder, path), 'utf8')
    if (!text.includes(before)) throw new Error(`${path} does not hold ${before}`)
    writeFileSync(
      join(folder, path),
      text.replace(before, () => after),
    )
  }
  return folder
}
