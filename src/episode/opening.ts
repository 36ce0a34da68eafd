import { randomUUID } from 'node:crypto'
import { replayCall } from '../domain/index.js'
import type { Origins } from '../store/index.js'
import { openingMessages, solutionStates, startingRecords, type Task } from '../task/index.js'
import { type Change, type JsonObject, World } from '../world/index.js'
import type { Settings } from './options.js'
import { STEP_FORMAT, type Step } from './step.js'

export function originsOf(task: Task): Origins {
  return { template: task.scenario, start: startingRecords(task) }
}

function replayHistory(task: Task): Change[] {
  if (!task.history) return []
  const { domain, now, profile } = task.scenario
  const world = new World(startingRecords(task))
  const calls = task.history.flatMap((message) => (message.T === 'ParallelToolCall' ? message.tool_calls : []))
  for (const { name, arguments: args, metadata } of calls) {
    if (!metadata.error) replayCall({ tool: name, arguments: args }, { domain, world, now, profile })
  }
  return world.takeWrites()
}

export function newSecret(): string {
  return randomUUID().replaceAll('-', '')
}

/** Step 0. It throws if the task is broken, so that this shows at reset and not when the agent is graded. */
export async function firstStep(task: Task, settings: Settings, definition?: JsonObject): Promise<Step> {
  await solutionStates(task)
  const tally = { steps: 0, agentTurns: 0, userTurns: 0, messages: openingMessages(task).length, transcriptSize: 0 }
  const header = { format: STEP_FORMAT, taskUid: task.uid, settings, secret: newSecret(), definition } as const
  return { number: 0, changes: replayHistory(task), body: { header, messages: [], reply: { kind: 'reset' }, tally } }
}
