import type { Check, CheckResult, Task } from '../../task/index.js'
import { type Difference, diffWorlds, effectsOf, equalUpToGeneratedIds, type World } from '../../world/index.js'

/**
 * The rows that are as required, less the rows that were given a wrong value or should have been left alone, over the
 * rows required. So a harmful write costs more than leaving it out.
 */
function creditFor(diff: readonly Difference[], expected: World): number {
  const rowsWith = (fits: (difference: Difference) => boolean) =>
    new Set(diff.filter(fits).map(({ table, key }) => `${table}/${key}`)).size
  const required = effectsOf(expected).length
  const unmet = rowsWith(({ kind }) => kind !== 'unintended_change')
  const harmed = rowsWith(({ kind }) => kind !== 'missing_change')
  return required === 0 ? 0 : Math.max(0, required - unmet - harmed) / required
}

export function compareRecords(end: World, expected: World, matching: Task['matching']): Required<CheckResult> {
  const exactDiff = diffWorlds(end, expected)
  const onlyIdsDiffer = exactDiff.length > 0 && equalUpToGeneratedIds(end, expected)
  const diff = onlyIdsDiffer && matching === 'any_order' ? [] : exactDiff
  const passed = diff.length === 0
  return {
    passed,
    reason: 'The records are not the required ones',
    credit: passed ? 1 : creditFor(diff, expected),
    diff,
    idOrderOnly: onlyIdsDiffer && !passed,
  }
}

/** The records are those of one of the solutions. A failure is told against the nearest. */
export function recordsCheck(matching: Task['matching']): Check {
  return {
    name: 'state',
    run: ({ end, expected }) =>
      expected
        .map((records) => compareRecords(end, records, matching))
        .reduce((nearest, result) => (result.diff.length < nearest.diff.length ? result : nearest)),
  }
}
