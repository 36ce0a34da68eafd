import { createHash } from 'node:crypto'
import { replayCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { type Scenario, startingRecords, type Task } from '../task/index.js'
import { World } from '../world/index.js'

/** A check may be code or a pattern, of which JSON would keep nothing. */
function spell(_key: string, value: unknown): unknown {
  if (typeof value === 'function' || value instanceof RegExp) return String(value)
  return value instanceof Map || value instanceof Set ? [...value] : value
}

const sha256 = (value: unknown) => createHash('sha256').update(JSON.stringify(value, spell)).digest('hex')

const scenarioHash = memoize(({ domain, backend, origin, ...content }: Scenario) =>
  sha256({ ...content, backend: backend?.fingerprint }),
)

/** A domain's code is told by what it does: the results and writes of the calls that solve the task. */
function behaviourOf(task: Task): unknown {
  if (task.scenario.backend) return null
  return [task.solution, task.walkthrough?.calls ?? []].map((calls) => {
    const world = new World(startingRecords(task))
    return [calls.map((call) => replayCall(call, { ...task.scenario, world }).content), world.netChanges()]
  })
}

/** Changes with anything that an agent is given or graded on, wherever that was written. */
export const taskHash: (task: Task) => string = memoize((task) => {
  const { scenario, split, family, level, branch, tags, ...content } = task
  return sha256([scenarioHash(scenario), content, behaviourOf(task)])
})
