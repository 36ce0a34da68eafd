import { randomUUID } from 'node:crypto'
import { replayCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import type { Origins } from '../store/index.js'
import { type Message, requiredRecords, type Scenario, startingRecords, type Task, textMessage } from '../task/index.js'
import { type Change, World } from '../world/index.js'
import type { Settings } from './options.js'
import { STEP_FORMAT, type Step } from './step.js'

const agentPrompt = memoize(({ agent }: Scenario) => textMessage('system', agent.instructions))
const scenarioPrompt = memoize(({ instructions }: Scenario) => textMessage('system', instructions ?? ''))

export function botInstructions({ scenario, instructions }: Task): string | null {
  if (instructions === undefined) return scenario.instructions
  return scenario.instructions === null ? instructions : `${scenario.instructions}\n${instructions}`
}

/** They follow from the task, so no step stores them, and all episodes of a task share them. */
export const openingMessages: (task: Task) => readonly Message[] = memoize((task) => {
  const second =
    task.instructions === undefined ? scenarioPrompt(task.scenario) : textMessage('system', botInstructions(task) ?? '')
  const system = second.content ? [agentPrompt(task.scenario), second] : [agentPrompt(task.scenario)]
  return [...system, ...(task.history ?? []), textMessage('user', task.query)]
})

export function originsOf(task: Task): Origins {
  return { template: task.scenario, start: startingRecords(task) }
}

function replayHistory(task: Task): Change[] {
  if (!task.history) return []
  const { domain, now } = task.scenario
  const world = new World(startingRecords(task))
  const calls = task.history.flatMap((message) => (message.T === 'ParallelToolCall' ? message.tool_calls : []))
  for (const { name, arguments: args, metadata } of calls) {
    if (!metadata.error) replayCall({ tool: name, arguments: args }, { domain, world, now })
  }
  return world.takeWrites()
}

export function newSecret(): string {
  return randomUUID().replaceAll('-', '')
}

/** Step 0. It throws if the task is broken, so that this shows at reset and not when the agent is graded. */
export function firstStep(task: Task, settings: Settings): Step {
  requiredRecords(task)
  const tally = { steps: 0, agentTurns: 0, userTurns: 0, messages: openingMessages(task).length, transcriptSize: 0 }
  const header = { format: STEP_FORMAT, taskUid: task.uid, settings, secret: newSecret() } as const
  return { number: 0, changes: replayHistory(task), body: { header, messages: [], reply: { kind: 'reset' }, tally } }
}
