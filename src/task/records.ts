import { replayCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { type Snapshot, World } from '../world/index.js'
import type { Task } from './task.js'

/** The frozen records that every episode of a task starts from. */
export const startingRecords: (task: Task) => Snapshot = memoize(({ scenario, records }) =>
  scenario.domain.load(records, scenario.records),
)

/** The records after the task's solution. Shared: never write to it. */
export const requiredRecords: (task: Task) => World = memoize((task) => {
  const { domain, now } = task.scenario
  const world = new World(startingRecords(task))
  for (const call of task.solution) replayCall(call, { domain, world, now })
  return world
})
