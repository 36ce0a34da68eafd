import { createHash } from 'node:crypto'
import { parse } from 'lossless-json'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { type Records, readNumber, settleNumbers } from '../../domain/index.js'
import { jsonObject, weigh } from '../../episode/index.js'
import type { Scenario, Task } from '../../task/index.js'
import type { PolicyDocument } from '../../world/index.js'

const optionalObject = jsonObject.nullish().meta({ type: ['object', 'null'] })

/** What a caller's scenario and test say about one tool server. */
export const serverConfigSchema = z.looseObject({
  data_patch: optionalObject.describe("Rows by table, laid over the server's own."),
  golden_test_case: z
    .looseObject({
      tool_interactions: z
        .array(z.looseObject({ tool: z.string().nullish(), parameters: optionalObject }))
        .max(1000)
        .default([]),
    })
    .nullish(),
  sources: z
    .array(z.looseObject({ name: z.string(), snippets: z.array(z.string()) }))
    .nullish()
    .describe('What policy search finds. The imported policies unless given.'),
  rubrics: z.unknown().optional(),
  rubrics_yesno: z.unknown().optional(),
})
export type ServerConfig = z.output<typeof serverConfigSchema>

const digest = (text: string) => createHash('sha256').update(text).digest('base64')

/** The caller keeps its own prompts and rules of turn, so the episode has none. */
function bareScenario(imported: Scenario, policies: readonly PolicyDocument[]): Scenario {
  const agent = { name: 'session-proxy', instructions: '', builtinTools: [] }
  const tools = imported.tools.map(({ name, description, input_schema }) => ({ name, description, input_schema }))
  return { ...imported, agent, instructions: null, tools, policies, profile: 'reference' }
}

/** `JSON.parse` reads 300.0 as 300, which a decimal column would store and hash differently. */
function exactRecords({ domain, name }: Scenario, config: ServerConfig, requestText: string): Records {
  const hasDecimals = [...domain.tables.values()].some(({ kinds }) => Object.values(kinds).includes('decimal'))
  if (!hasDecimals || !config.data_patch) return (config.data_patch ?? {}) as Records
  const request = parse(requestText, null, { parseNumber: readNumber, onDuplicateKey: ({ newValue }) => newValue })
  const { server_config } = request as { server_config: Record<string, { data_patch: Records }> }
  return settleNumbers(domain, server_config[name]?.data_patch ?? {})
}

/** `rubricFields` go back to the caller with its effects. */
export type SessionTask = Task & { readonly rubricFields: object }

/** The reference reports yes-or-no rubrics for these domains only, and gives their empty rubrics as `{}`. */
const DOMAINS_WITH_RUBRICS = new Set(['travel', 'neobank'])

function rubricFields({ domain }: Scenario, { rubrics, rubrics_yesno }: ServerConfig): object {
  if (!DOMAINS_WITH_RUBRICS.has(domain.name)) return { rubrics: rubrics === undefined ? {} : rubrics }
  return { rubrics: rubrics || {}, rubrics_yesno: rubrics_yesno || [] }
}

/** Turns a session's configuration into a task. Trials of one task share it, and with it their frozen records. */
export class SessionTasks {
  private readonly scenarios: LRUCache<string, Scenario>
  private readonly tasks: LRUCache<string, Task>

  /** Each cache may take a sixteenth as much as the memory budget. */
  constructor(memoryBytes: number) {
    const maxSize = Math.ceil(memoryBytes / 16)
    this.scenarios = new LRUCache({ max: 64, maxSize })
    this.tasks = new LRUCache({ max: 2_000, maxSize })
  }

  taskFor(imported: Scenario, config: ServerConfig, request: { id: string; text: string }): Task {
    const key = `${imported.name}:${digest(request.text.replace(JSON.stringify(request.id), ''))}`
    const known = this.tasks.get(key)
    if (known) return known
    const calls = config.golden_test_case?.tool_interactions ?? []
    const task: SessionTask = {
      uid: `session:${imported.name}`,
      scenario: this.scenarioFor(imported, config),
      split: 'session',
      query: '',
      records: exactRecords(imported, config, request.text),
      solution: calls.flatMap(({ tool, parameters }) => (tool ? { tool, arguments: parameters ?? {} } : [])),
      user: null,
      matching: 'exact',
      rubrics: [],
      rubricFields: rubricFields(imported, config),
    }
    this.tasks.set(key, task, { size: weigh(config) })
    return task
  }

  private scenarioFor(imported: Scenario, { sources }: ServerConfig): Scenario {
    const given = (sources ?? []).flatMap(({ name, snippets }) => snippets.map((text) => ({ source: name, text })))
    const text = JSON.stringify(given)
    const key = `${imported.name}:${digest(text)}`
    const scenario = this.scenarios.get(key) ?? bareScenario(imported, given.length > 0 ? given : imported.policies)
    this.scenarios.set(key, scenario, { size: 4 * weigh(text) })
    return scenario
  }
}
