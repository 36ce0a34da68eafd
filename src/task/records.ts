import { replayCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { compareCodePoints, type Snapshot, World } from '../world/index.js'
import type { Task } from './task.js'

/** The frozen records that every episode of a task starts from. */
export const startingRecords: (task: Task) => Snapshot = memoize(({ scenario, records, graded = {} }) => {
  const tables = new Map(scenario.domain.load(records, scenario.records))
  for (const [name, { layout, rows }] of tables) {
    if (!Object.hasOwn(graded, name)) continue
    const columns = [...new Set([...layout.graded, ...(graded[name] ?? [])])].sort(compareCodePoints)
    tables.set(name, { layout: { ...layout, graded: columns }, rows })
  }
  return tables
})

/** The records after the task's solution. Shared: never write to it. */
export const requiredRecords: (task: Task) => World = memoize((task) => {
  const { domain, now, profile } = task.scenario
  const world = new World(startingRecords(task))
  for (const call of task.solution) replayCall(call, { domain, world, now, profile })
  return world
})
