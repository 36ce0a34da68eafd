import type { Domain, ToolCall } from '../../domain/index.js'
import type { JsonObject } from '../../world/index.js'
import type { Scenario, Task, TaskUser } from '../task.js'
import { defineUser, followUpProblem } from '../user-brief.js'
import { listed } from './error.js'
import type { Field } from './field.js'
import { readRecords, tableNamed } from './records.js'
import { callSchema, taskSchema, type UserFields } from './schema.js'

const DEFAULT_PERSONA = 'You want what you asked for in your first message.'

function toUser({ context, ...script }: UserFields, field: Field): TaskUser {
  const [scriptKey] = Object.keys(script)
  for (const [index, followUp] of script.later?.entries() ?? []) {
    const problem = followUpProblem(followUp, script)
    if (problem) field.at('later').at(index).fail(problem)
  }
  if (context === undefined) return defineUser({ persona: DEFAULT_PERSONA, facts: [], ...script })
  if (scriptKey) field.at(scriptKey).fail('it cannot stand beside context; with facts, describe the user in persona')
  return { context }
}

function readCall(field: Field, { name, tools }: Domain): ToolCall {
  const { tool } = field.read(callSchema)
  const { input } =
    tools.get(tool) ?? field.at('tool').fail(`domain ${name} has no tool ${tool}; its tools: ${listed(tools.keys())}`)
  return { tool, arguments: field.at('arguments').validate(input, {}).written as JsonObject }
}

export function readTask(field: Field, scenario: Scenario, fileSplit: string): Task {
  const { uid, split = fileSplit, query, instructions, user, reply, rubrics, matching, limits } = field.read(taskSchema)
  const { domain } = scenario
  for (const [index, table] of reply?.cites.entries() ?? [])
    tableNamed(table, domain, field.at('reply').at('cites').at(index))
  return {
    uid,
    scenario,
    split,
    query,
    instructions,
    user: user ? toUser(user, field.at('user')) : null,
    records: readRecords(field.at('records'), domain),
    solution: field
      .at('solution')
      .items()
      .map((call) => readCall(call, domain)),
    reply,
    rubrics,
    matching,
    maxUserTurns: limits?.user_turns,
    maxAgentTurns: limits?.agent_turns,
  }
}
