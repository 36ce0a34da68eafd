import type { Check, CheckResult, Task } from '../../task/index.js'
import { compareWorlds, type Difference, World } from '../../world/index.js'

/**
 * The rows that are as required, less the rows that were given a wrong value or should have been left alone, over the
 * rows required. So a harmful write costs more than leaving it out.
 */
function creditFor(diff: readonly Difference[], expected: World): number {
  const rowsWith = (fits: (difference: Difference) => boolean, among = diff) =>
    new Set(among.filter(fits).map(({ table, key }) => `${table}/${key}`)).size
  const required = rowsWith(() => true, compareWorlds(new World(expected.base), expected).diff)
  const unmet = rowsWith(({ kind }) => kind !== 'unintended_change')
  const harmed = rowsWith(({ kind }) => kind !== 'missing_change')
  return required === 0 ? 0 : Math.max(0, required - unmet - harmed) / required
}

export function compareRecords(end: World, expected: World, { scenario, matching }: Task): Required<CheckResult> {
  const { diff, idOrderOnly } = compareWorlds(end, expected, {
    profile: scenario.profile,
    matching: matching === 'exact' ? matching : 'any_order',
  })
  const passed = diff.length === 0
  return {
    passed,
    reason: 'The records are not the required ones',
    credit: passed ? 1 : creditFor(diff, expected),
    diff,
    idOrderOnly,
  }
}

/** The records are those of one of the solutions. A failure is told against the nearest. */
export function recordsCheck(task: Task): Check {
  return {
    name: 'state',
    run: ({ end, expected }) =>
      expected
        .map((records) => compareRecords(end, records, task))
        .reduce((nearest, result) => (result.diff.length < nearest.diff.length ? result : nearest)),
  }
}
