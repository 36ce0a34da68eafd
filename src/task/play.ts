import { asWorlds, type Backend, type OfferedTool, recordsBackend, type State } from '../backend/index.js'
import type { Records, ToolCall } from '../domain/index.js'
import { World } from '../world/index.js'
import type { FinishedEpisode } from './check.js'
import { callsIn, exchange, type MadeCall, type Message } from './messages.js'
import { policiesOf } from './opening.js'
import { requiredRecords, startingRecords } from './records.js'
import type { Scenario, Task } from './task.js'

export function backendOf(scenario: Scenario): Backend {
  return scenario.backend ?? recordsBackend(scenario)
}

export interface Played {
  readonly state: State
  readonly tools: readonly OfferedTool[]
  /** Each call and its response. */
  readonly messages: Message[]
}

/** Plays calls on a fresh instance of a task's backend, with no user. A search finds the first of the policies. */
export async function playCalls(task: Task, calls: readonly ToolCall[]): Promise<Played> {
  const { uid, scenario } = task
  const search = (_: string, limit: number) =>
    policiesOf(task)
      .slice(0, limit)
      .map((policy) => ({ score: 0, vector_distance: 0, ...policy }))
  const instance = await backendOf(scenario).open({ uid, records: new World(startingRecords(task)), search })
  try {
    const messages: Message[] = []
    for (const [index, call] of calls.entries())
      messages.push(...exchange(`call_${index}`, call, await instance.call(call)))
    return { state: await instance.state(), tools: instance.tools, messages }
  } finally {
    await instance.close?.()
  }
}

const knownStates = new WeakMap<Task, Promise<readonly State[]>>()

async function playSolutions(task: Task): Promise<readonly State[]> {
  const states: State[] = task.scenario.backend ? [] : [new World(startingRecords(task)), requiredRecords(task)]
  const solutions = task.matching === 'none' ? [] : [task.solution, ...(task.otherSolutions ?? [])]
  for (const calls of [[], ...solutions].slice(states.length)) {
    states.push((await playCalls(task, calls)).state)
  }
  return states
}

/** The state at the start, then after each solution. They are played once a task, and again only after a failure. */
export function solutionStates(task: Task): Promise<readonly State[]> {
  let states = knownStates.get(task)
  if (!states) {
    states = playSolutions(task)
    knownStates.set(task, states)
    states.catch(() => knownStates.delete(task))
  }
  return states
}

export async function finishedEpisode(
  task: Task,
  state: State,
  messages: readonly Message[],
): Promise<FinishedEpisode> {
  const states = [...(await solutionStates(task)), state]
  const solutions = [task.solution, ...(task.otherSolutions ?? [])]
  const { ungraded, tables } = task.scenario
  const worlds =
    state instanceof World ? states : asWorlds(states as Records[], { ungraded, tables, calls: solutions.flat() })
  const [start, ...expected] = worlds.slice(0, -1) as [World, ...World[]]
  const end = worlds.at(-1) as World
  let calls: MadeCall[] | undefined
  return {
    uid: task.uid,
    start,
    end,
    expected,
    messages,
    get calls() {
      calls ??= callsIn(messages)
      return calls
    },
  }
}
