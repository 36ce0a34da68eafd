import { z } from 'zod'
import { integer, type ToolCall } from '../../domain/index.js'
import type { JsonObject } from '../../world/index.js'
import { BENCHMARK_SPLIT } from '../catalog.js'
import type { Scenario, Task, TaskUser } from '../task.js'
import { defineUser, followUpProblem } from '../user-brief.js'
import { readChecks, readReply } from './checks.js'
import { type Field, identifier, listed, readLater, text } from './field.js'
import { type FileContext, readColumns, readPolicies, readRecords } from './scenario.js'

const texts = z.array(text)
export const splitSchema = identifier.refine((given) => given.toLowerCase() !== BENCHMARK_SPLIT, {
  error: `${BENCHMARK_SPLIT} is the benchmark's split; choose another name`,
})

const script = {
  facts: z.array(z.strictObject({ about: texts.min(1, 'it is empty'), answer: text })).optional(),
  accepts: texts.optional(),
  declines: texts.optional(),
}
const followUp = z.strictObject({
  when: z.enum(['answering', 'doubted', 'refused']),
  fact: text.optional(),
  says: text,
  ...script,
})
const userSchema = z.strictObject({
  context: text.optional(),
  persona: text.optional(),
  ...script,
  later: z.array(followUp).optional(),
})

const callSchema = z.strictObject({ tool: text, arguments: readLater })

const taskSchema = z.strictObject({
  uid: z.string().regex(/^[^\s\p{C}]+$/u, 'a uid has no spaces and is not empty'),
  split: splitSchema.optional(),
  query: text,
  instructions: text.optional(),
  user: userSchema.optional(),
  records: readLater,
  solution: z.array(readLater).optional(),
  solutions: z.array(z.array(readLater)).min(1, 'it is empty').optional(),
  checks: readLater,
  policies: readLater,
  graded: readLater,
  level: z.literal([1, 2, 3]).optional(),
  reply: readLater,
  rubrics: texts.default([]),
  matching: z.enum(['any_order', 'exact', 'none']).default('any_order'),
  limits: z
    .strictObject({ user_turns: integer({ min: 0 }).optional(), agent_turns: integer({ min: 1 }).optional() })
    .optional(),
})

const DEFAULT_PERSONA = 'You want what you asked for in your first message.'

function toUser({ context, ...script }: z.output<typeof userSchema>, field: Field): TaskUser {
  const [scriptKey] = Object.keys(script)
  for (const [index, followUp] of script.later?.entries() ?? []) {
    const problem = followUpProblem(followUp, script)
    if (problem) field.at('later').at(index).fail(problem)
  }
  if (context === undefined) return defineUser({ persona: DEFAULT_PERSONA, facts: [], ...script })
  if (scriptKey) field.at(scriptKey).fail('it cannot stand beside context; with facts, describe the user in persona')
  return { context }
}

function readCall(field: Field, { domain: { name, tools }, backend }: Scenario): ToolCall {
  const { tool } = field.read(callSchema)
  if (backend)
    return {
      tool,
      arguments: field.at('arguments').validate(z.record(z.string(), z.unknown()), {}).written as JsonObject,
    }
  const { input } =
    tools.get(tool) ?? field.at('tool').fail(`domain ${name} has no tool ${tool}; its tools: ${listed(tools.keys())}`)
  return { tool, arguments: field.at('arguments').validate(input, {}).written as JsonObject }
}

function readSolutions(task: Field, scenario: Scenario, isOptional: boolean): ToolCall[][] {
  const [one, several] = [task.at('solution'), task.at('solutions')]
  if (one.node && several.node) several.fail('it cannot stand beside solution')
  if (!one.node && !several.node && !isOptional) one.fail('it is missing')
  return (one.node ? [one] : several.items()).map((calls) => calls.items().map((call) => readCall(call, scenario)))
}

export function readTask(field: Field, scenario: Scenario, fileSplit: string, context: FileContext): Task {
  const { uid, split = fileSplit, level, query, instructions, user, rubrics, matching, limits } = field.read(taskSchema)
  const { domain, backend } = scenario
  if (backend && field.at('records').node)
    field.at('records').fail('servers keep their own records; start them from a seed folder')
  if (matching === 'none' && !['checks', 'reply', 'rubrics'].some((key) => field.at(key).node) && !scenario.checks)
    field.at('matching').fail('without checks, every episode would pass')
  const [solution = [], ...otherSolutions] = readSolutions(field, scenario, matching === 'none')
  field.at('user').refuseCutValues()
  const taskUser = user ? toUser(user, field.at('user')) : null
  return {
    uid,
    scenario,
    split,
    level,
    query,
    instructions,
    policies: field.at('policies').node && readPolicies(field.at('policies'), context.readText),
    graded: field.at('graded').node && readColumns(field.at('graded'), domain),
    user: taskUser,
    records: readRecords(field.at('records'), domain),
    solution,
    otherSolutions: otherSolutions.length > 0 ? otherSolutions : undefined,
    checks: readChecks(field.at('checks'), { domain, backend, user: taskUser }, context),
    reply: readReply(field.at('reply'), scenario),
    rubrics,
    matching,
    maxUserTurns: limits?.user_turns,
    maxAgentTurns: limits?.agent_turns,
  }
}
