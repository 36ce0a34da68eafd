import { memoize } from '../../memoize.js'
import { requiredRecords, type Task } from '../../task/index.js'
import { dumps, type FrozenTable, stateHash, World } from '../../world/index.js'
import { positionalDiff } from './positional-diff.js'
import type { ServerConfig } from './session-task.js'

/** The reference reports yes-or-no rubrics for these domains only, and gives their empty rubrics as `{}`. */
const DOMAINS_WITH_RUBRICS = new Set(['travel', 'neobank'])

const frozenText = memoize(({ rows, layout }: FrozenTable) => dumps([...rows.values()], layout.floats))
const goldenHash = memoize((task: Task) => stateHash(requiredRecords(task)))

/** Every row in stored order, with its ungraded columns too. */
function stateText(world: World): string {
  const changed = new Set(world.netChanges().map(({ table }) => table))
  const tables = [...world.base].map(
    ([name, frozen]) =>
      `${dumps(name)}: ${changed.has(name) ? dumps(world.rows(name), frozen.layout.floats) : frozenText(frozen)}`,
  )
  return `{${tables.join(', ')}}`
}

export function rubricsOf({ scenario }: Task, { rubrics, rubrics_yesno }: ServerConfig): object {
  if (!DOMAINS_WITH_RUBRICS.has(scenario.domain.name)) return { rubrics: rubrics === undefined ? {} : rubrics }
  return { rubrics: rubrics || {}, rubrics_yesno: rubrics_yesno || [] }
}

/** What the caller's own test grades, as JSON text. */
export function effectsText(task: Task, records: World, rubrics: object): string {
  const golden = requiredRecords(task)
  const hashes = { result_db_hash: stateHash(records), golden_db_hash: goldenHash(task) }
  const diff = hashes.result_db_hash === hashes.golden_db_hash ? [] : positionalDiff(records, golden)
  const states = { initial_db_state: new World(records.base), result_db_state: records, golden_db_state: golden }
  const stateFields = Object.entries(states).map(([name, world]) => `"${name}": ${stateText(world)}`)
  return `{${stateFields.join(', ')}, ${dumps({ ...hashes, diff, ...rubrics }).slice(1)}`
}
