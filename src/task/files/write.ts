import { Document } from 'yaml'
import type { Task, TaskUser } from '../task.js'
import { defineUser } from '../user-brief.js'

export const FORMAT_VERSION = 2

function userFields({ context, script }: TaskUser): object {
  if (!script) return { context }
  const afterPersona = defineUser({ persona: '', ...script }).context
  return { persona: context.slice(0, -afterPersona.length), ...script }
}

/** A task in the shape of a task file. Fields that it does not have are undefined. */
export function toTaskFile(task: Task): object {
  const { uid, split, query, instructions, user, records, solution, otherSolutions, reply, rubrics, matching } = task
  const checks = task.checks?.flatMap((check) => ('run' in check ? (check.source ?? []) : check))
  const policies = task.policies === task.scenario.policies ? undefined : task.policies
  const hasLimits = (task.maxUserTurns ?? task.maxAgentTurns) !== undefined
  const fields = {
    uid,
    level: task.level,
    query,
    instructions,
    user: user ? userFields(user) : undefined,
    ...(otherSolutions?.length ? { solutions: [solution, ...otherSolutions] } : { solution }),
    checks: checks?.length ? checks : undefined,
    reply,
    rubrics: rubrics.length > 0 ? rubrics : undefined,
    matching,
    limits: hasLimits ? { user_turns: task.maxUserTurns, agent_turns: task.maxAgentTurns } : undefined,
    graded: task.graded,
    records: task.scenario.backend ? undefined : records,
    policies: policies && Object.fromEntries(policies.map(({ source, text }) => [source, text])),
  }
  return { version: FORMAT_VERSION, scenario: task.scenario.name, split, tasks: [fields] }
}

/** With a heading for what a task file does not say. */
export function toYaml(task: Task): string {
  const document = new Document(toTaskFile(task), { aliasDuplicateObjects: false, compat: 'yaml-1.1' })
  const { scenario, family, branch } = task
  const facts = Object.entries({ domain: scenario.domain.name, family, branch, now: scenario.now })
  document.commentBefore = facts.flatMap(([name, value]) => (value ? ` ${name}: ${value}` : [])).join('\n')
  return document.toString({ lineWidth: 120 })
}
