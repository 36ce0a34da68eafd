import type { OfferedTool } from '../backend/index.js'
import type { ToolListing } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { type Message, textMessage } from './messages.js'
import type { AgentProfile, Scenario, Task } from './task.js'

// What an agent is given at the start. Episodes share these objects, so that each is kept and encoded once.

const agentPrompt = memoize(({ instructions }: AgentProfile) => textMessage('system', instructions))
const scenarioPrompt = memoize(({ instructions }: Scenario) => textMessage('system', instructions ?? ''))

/** The documents that a search in this task ranks. */
export const policiesOf = (task: Task) => task.policies ?? task.scenario.policies

export const botInstructions = memoize(({ scenario, instructions }: Task): string | null => {
  if (instructions === undefined) return scenario.instructions
  return scenario.instructions === null ? instructions : `${scenario.instructions}\n${instructions}`
})

/** They follow from the task, so no step stores them, and all episodes of a task share them. */
export const openingMessages: (task: Task) => readonly Message[] = memoize((task) => {
  const second =
    task.instructions === undefined ? scenarioPrompt(task.scenario) : textMessage('system', botInstructions(task) ?? '')
  const system = second.content ? [agentPrompt(task.scenario.agent), second] : [agentPrompt(task.scenario.agent)]
  return [...system, ...(task.history ?? []), textMessage('user', task.query)]
})

export interface Toolbox {
  readonly byName: ReadonlyMap<string, OfferedTool>
  /** As observations list them: the agent's built-in tools first. */
  readonly listings: readonly ToolListing[]
}

const toolboxes = memoize(({ builtinTools }: AgentProfile) =>
  memoize((tools: readonly OfferedTool[]): Toolbox => {
    const offered = [...builtinTools, ...tools]
    return {
      byName: new Map(offered.map((tool) => [tool.name, tool])),
      listings: offered.map(({ name, description, input_schema }) => ({ name, description, input_schema })),
    }
  }),
)

export function toolboxOf({ agent, tools }: Pick<Scenario, 'agent' | 'tools'>): Toolbox {
  return toolboxes(agent)(tools)
}
