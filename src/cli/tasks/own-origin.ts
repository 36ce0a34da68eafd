import { createHash } from 'node:crypto'
import { memoize } from '../../memoize.js'
import type { Scenario, Task, TaskSource } from '../../task/index.js'

/**
 * Marks tasks as the user's own, with a hash of the files that they came from. Results then tell two versions of them
 * apart, and an evaluation is not resumed across an edit.
 */
export function withOwnOrigin(sources: readonly TaskSource[], fileTexts: readonly string[]): TaskSource[] {
  const data_bundle_sha256 = createHash('sha256').update(JSON.stringify(fileTexts)).digest('hex')
  const own = { benchmark: 'custom', data_release: 'local', data_revision: 'local', data_bundle_sha256 }
  const ownScenario = memoize((scenario: Scenario) => ({ ...scenario, origin: { ...scenario.origin, ...own } }))
  const ownTask = memoize((task: Task) => ({ ...task, scenario: ownScenario(task.scenario) }))
  return sources.map((source) => ({
    ...source,
    find(uid) {
      const task = source.find(uid)
      return task && ownTask(task)
    },
  }))
}
