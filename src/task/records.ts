import { replayCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { compareCodePoints, type Snapshot, World } from '../world/index.js'
import type { Task } from './task.js'

type Solved = Pick<Task, 'records' | 'scenario'> & { readonly world: World }

/** A generated task has played its solution to find it. That is kept by the solution, so that a copy finds it too. */
export const alreadySolved = new WeakMap<Task['solution'], Solved>()

function solvedWorld({ solution, records, scenario }: Task): World | undefined {
  const solved = alreadySolved.get(solution)
  return solved?.records === records && solved.scenario === scenario ? solved.world : undefined
}

/** The frozen records that every episode of a task starts from. */
export const startingRecords: (task: Task) => Snapshot = memoize((task) => {
  const { scenario, records, graded = {} } = task
  const tables = new Map(solvedWorld(task)?.base ?? scenario.domain.load(records, scenario.records))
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
  const solved = solvedWorld(task)
  const world = new World(startingRecords(task), solved?.netChanges())
  alreadySolved.delete(task.solution)
  for (const call of solved ? [] : task.solution) replayCall(call, { domain, world, now, profile })
  return world
})
