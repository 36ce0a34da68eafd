import type { ToolCall } from '../domain/index.js'
import { DONE_MARKER, requiredRecords, startingRecords, type Task, type Walkthrough } from '../task/index.js'
import { compareWorlds, World } from '../world/index.js'
import { cheatsThatPass } from './cheats.js'
import { argumentsOf, valuesWithoutSource } from './evidence.js'
import { gradeCalls, replay } from './replay.js'
import { needsJudge } from './verdict.js'

async function basicProblems(task: Task): Promise<string[]> {
  const problems: string[] = []
  for (const [index, solution] of [task.solution, ...(task.otherSolutions ?? [])].entries()) {
    const name = task.otherSolutions?.length ? `solution ${index + 1}` : 'solution'
    const { episode, verdict } = await gradeCalls(task, solution)
    for (const [at, { isError, result }] of episode.calls.entries()) {
      if (isError) problems.push(`Call ${at + 1} of the ${name} fails: ${result}`)
    }
    problems.push(...verdict.failed_checks.map(({ reason }) => `The ${name} does not pass: ${reason}`))
    if (index === 0 && verdict.passed) problems.push(...(await cheatsThatPass(task, episode)))
  }
  const idle = await gradeCalls(task, [], () => DONE_MARKER)
  return idle.verdict.passed && !needsJudge(task) ? [...problems, 'Doing nothing passes'] : problems
}

/** Tries a write left out, then each of its values changed. `before` is the records just ahead of that write. */
function vary(task: Task, before: World, call: ToolCall, later: readonly ToolCall[]) {
  const finish = (records: World) => {
    const { passed, diff } = replay(task, later, records).verdict
    // A verdict forgives other generated ids, so where it sees no difference there may still be one.
    return {
      passed,
      differs: diff.length > 0 || compareWorlds(records, requiredRecords(task), { matching: 'exact' }).diff.length > 0,
    }
  }
  const dropped = finish(before.fork())
  const problems = dropped.passed ? [`It passes without ${call.tool}`] : []
  const graded = new Set<string>()
  for (const { path, altered } of argumentsOf(call)) {
    const records = before.fork()
    replay(task, [altered], records)
    // A call that the tool refuses is as good as left out.
    const { differs, passed } = records.takeWrites().length > 0 ? finish(records) : dropped
    if (differs) graded.add(path)
    if (differs && passed) problems.push(`It passes with another ${path} in ${call.tool}`)
  }
  if (graded.size === 0) problems.push(`No argument of ${call.tool} is graded`)
  return { problems, graded }
}

/** Checks that each write and each graded value is needed, and that an agent can come by them. */
function walkthroughProblems(task: Task, walkthrough: Walkthrough): string[] {
  const problems: string[] = []
  const gradedPaths = new Map<ToolCall, Set<string>>()
  const records = new World(startingRecords(task))
  for (const [index, call] of task.solution.entries()) {
    const before = records.fork()
    replay(task, [call], records)
    // A lookup is in a solution because a check of the calls demands it.
    if (records.takeWrites().length === 0) continue
    const found = vary(task, before, call, task.solution.slice(index + 1))
    problems.push(...found.problems)
    gradedPaths.set(call, found.graded)
  }
  const lacking = valuesWithoutSource(task, walkthrough, (call, path) => gradedPaths.get(call)?.has(path) ?? true)
  return [...problems, ...lacking.map((value) => `An agent cannot come by ${value}`)]
}

/** What is wrong with a task, in words. A task with a walkthrough is held to more. */
export async function problemsOf(task: Task): Promise<string[]> {
  const problems = await basicProblems(task)
  return problems.length === 0 && task.walkthrough ? walkthroughProblems(task, task.walkthrough) : problems
}
