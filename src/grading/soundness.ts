import type { ToolCall } from '../domain/index.js'
import {
  DONE_MARKER,
  type FinishedEpisode,
  firstText,
  matchesCall,
  patternsOf,
  requiredRecords,
  startingRecords,
  type Task,
  type Walkthrough,
} from '../task/index.js'
import { compareWorlds, World } from '../world/index.js'
import { cheatsThatPass } from './cheats.js'
import { argumentsOf, foundAnywhere, valuesWithoutSource } from './evidence.js'
import { gradeCalls, replay } from './replay.js'
import { declaredChecks, needsJudge } from './verdict.js'

/** A backend's tools and tables are not known until it runs, and a misspelt one would be checked in vain. */
function unknownNames(task: Task, { end }: FinishedEpisode, tools: readonly { name: string }[]): string[] {
  const { backend, agent, ungraded, confidential, tables } = task.scenario
  if (!backend) return []
  const calls = declaredChecks(task).flatMap((check) =>
    'before' in check
      ? check.before
      : 'calls' in check
        ? [check.calls]
        : 'never_calls' in check
          ? [check.never_calls]
          : 'asks' in check
            ? [check.asks.before ?? []]
            : [],
  )
  const known = [...tools, ...agent.builtinTools].map(({ name }) => name)
  const hasTable = (table: string) => [...end.base.keys()].some((name) => name === table || name.endsWith(`.${table}`))
  return [
    ...calls
      .flatMap(patternsOf)
      .flatMap(({ tool }) => (known.includes(tool) ? [] : `A check names ${tool}, which is no tool`)),
    ...Object.keys({ ...ungraded, ...confidential, ...tables }).flatMap((table) =>
      hasTable(table) ? [] : `The state has no table ${table}`,
    ),
  ]
}

async function basicProblems(task: Task): Promise<string[]> {
  const problems: string[] = []
  for (const [index, solution] of [task.solution, ...(task.otherSolutions ?? [])].entries()) {
    const name = task.otherSolutions?.length ? `solution ${index + 1}` : 'solution'
    const { episode, verdict, tools } = await gradeCalls(task, solution)
    if (index === 0) problems.push(...unknownNames(task, episode, tools))
    // A task that its checks alone decide need not have a solution.
    if (task.matching === 'none' && solution.length === 0) continue
    for (const [at, { isError, result }] of episode.calls.entries()) {
      if (isError) problems.push(`Call ${at + 1} of the ${name} fails: ${result}`)
    }
    problems.push(...verdict.failed_checks.map(({ reason }) => `The ${name} does not pass: ${reason}`))
    const varying = new Set(verdict.diff.map(({ table, field }) => (field ? `${table}.${field}` : table)))
    if (varying.size > 0)
      problems.push(`Two plays of it differ in ${[...varying].join(', ')}. List such columns under ungraded`)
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
  const isDemanded = (call: ToolCall) =>
    declaredChecks(task).some((check) => 'calls' in check && matchesCall(check.calls, { ...call, result: '' }))
  const gradedPaths = new Map<ToolCall, Set<string>>()
  const records = new World(startingRecords(task))
  for (const [index, call] of task.solution.entries()) {
    const before = records.fork()
    replay(task, [call], records)
    // A lookup is in a solution because a check of the calls demands it. So may be a write that leaves no graded trace.
    if (records.takeWrites().length === 0) continue
    const found = vary(task, before, call, task.solution.slice(index + 1))
    if (!isDemanded(call)) problems.push(...found.problems)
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

/**
 * The values that a hand-written task needs and that stand nowhere in it. The agent may have to work one out, so this
 * is for the author to look at, and no proof of a fault.
 */
export async function valuesFoundNowhere(task: Task): Promise<string[]> {
  if (
    task.walkthrough ||
    task.scenario.profile ||
    task.matching === 'none' ||
    task.solution.length + (task.reply?.mentions.length ?? 0) === 0
  )
    return []
  const { episode, tools } = await gradeCalls(task, task.solution)
  const isFound = foundAnywhere(task, episode, tools)
  const isFigure = (value: unknown) => /\d/.test(String(value))
  const records = new World(startingRecords(task))
  const lacking = task.solution.flatMap((call, index) => {
    const unseen = argumentsOf(call).filter(({ value }) => !isFound(value, index))
    // What a backend's tools grade cannot be tried out cheaply, so there only figures and ids count.
    const graded =
      task.scenario.backend || unseen.length === 0
        ? undefined
        : vary(task, records, call, task.solution.slice(index + 1)).graded
    if (!task.scenario.backend) replay(task, [call], records)
    const needed = unseen.filter(({ path, value }) => graded?.has(path) ?? isFigure(value))
    return needed.map(({ path, value }) => `${call.tool} ${path} = ${JSON.stringify(value)}`)
  })
  const mentions = (task.reply?.mentions ?? [])
    .map(firstText)
    .filter((text) => text && isFigure(text) && !isFound(text, task.solution.length))
  return [...lacking, ...mentions.map((text) => `the mention ${JSON.stringify(text)}`)]
}
