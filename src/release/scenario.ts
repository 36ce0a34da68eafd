import { z } from 'zod'
import { argumentSchema, type Domain, type Records, settleNumbers, type ToolCall } from '../domain/index.js'
import type { AgentProfile, OfferedTool } from '../task/index.js'
import type { JsonObject, PolicyDocument, Snapshot } from '../world/index.js'
import { BENCHMARK } from './benchmark.js'
import { ReleaseError, Unsupported, within } from './errors.js'
import type { ReleaseFiles } from './files.js'
import { misfitOf } from './schema-fit.js'
import type { StoredScenario } from './stored.js'
import { readToolServer, type ToolServer } from './tool-server.js'
import { firstRepeated, isMapping, jsonObject, mapping, own, parseYaml, shaped } from './values.js'

/** What a call of a tool does to the dialogue. Agents and scenarios state it alike. */
const turnSettings = z.object({ is_end_turn: z.boolean().default(false), direct_response: z.string().nullish() })

function turnBehaviour(settings: z.output<typeof turnSettings>): Pick<OfferedTool, 'isEndTurn' | 'directResponse'> {
  const { is_end_turn, direct_response } = settings
  return { ...(is_end_turn && { isEndTurn: true }), ...(direct_response && { directResponse: direct_response }) }
}

const agentFile = z.object({
  system_instructions: z.string(),
  builtin_tools: z.array(turnSettings.extend({ name: z.string(), description: z.string(), input_schema: jsonObject })),
})

export function readAgent(files: ReleaseFiles, name: string): AgentProfile {
  const agent = files.read(`dataset/agent/${name}.yaml`, (text) => shaped(agentFile, parseYaml(text)))
  const builtinTools = agent.builtin_tools.map(({ name, description, input_schema, ...settings }) => ({
    name,
    description,
    input_schema,
    ...turnBehaviour(settings),
  }))
  return { name, instructions: agent.system_instructions, builtinTools }
}

const tagFields = z.object({
  labels: z.array(z.string()).default([]),
  category: z.array(z.string()).default([]),
  domain: z.string().nullish(),
  skip: z.boolean().default(false),
})

export type Tags = z.output<typeof tagFields>

function fromWords(words: readonly string[]): Tags {
  const lowered = words.map((word) => word.toLowerCase())
  const after = (prefix: string) =>
    lowered.flatMap((word) => (word.startsWith(prefix) ? word.slice(prefix.length) : []))
  return {
    labels: words.filter((word) => !/^(domain:|category:|eval:|skip$)/i.test(word)),
    category: after('category:'),
    domain: after('domain:').at(-1),
    skip: lowered.includes('skip'),
  }
}

/** Tags are written as a list of words such as `domain:hr`, or as a mapping. */
export const tagsShape = z.union([z.array(z.string()).transform(fromWords), tagFields]).prefault([])

/** A task's tags in the official client's shape, or undefined if it has none. */
export function mergeTags(scenario: Tags, test: Tags): JsonObject | undefined {
  const labels = [...scenario.labels, ...test.labels]
  const domain = test.domain || scenario.domain || null
  if (labels.length === 0 && test.category.length === 0 && !domain) return undefined
  return { labels, category: test.category, domain, eval_type: null, skip: false }
}

/** What a scenario's `world_state` and a test's `init` tell a tool server. */
export interface ServerConfig {
  readonly policies: readonly PolicyDocument[]
  readonly patch: Records
  readonly solution: readonly ToolCall[]
  readonly rubrics: readonly string[]
}

const goldenCall = z.object({ tool: z.string().nullish(), parameters: jsonObject.default({}) })

const configShape = z.object({
  sources: z.array(z.object({ name: z.string(), snippets: z.array(z.string()) })).nullish(),
  data_patch: mapping.nullish(),
  golden_test_case: z.object({ tool_interactions: z.array(goldenCall).default([]) }).nullish(),
  rubrics_yesno: z.array(z.string()).nullish(),
})

export function readServerConfig(value: unknown): ServerConfig {
  const { sources, data_patch, golden_test_case, rubrics_yesno } = shaped(configShape, value ?? {})
  const calls = golden_test_case?.tool_interactions ?? []
  return {
    policies: (sources ?? []).flatMap(({ name, snippets }) => snippets.map((text) => ({ source: name, text }))),
    patch: (data_patch ?? {}) as Records,
    solution: calls.flatMap(({ tool, parameters }) => (tool ? { tool, arguments: parameters } : [])),
    rubrics: rubrics_yesno ?? [],
  }
}

/** Mappings merge key by key, lists are joined, and anything else is replaced. */
export function mergeConfig(base: unknown, added: unknown): unknown {
  if (added === undefined) return base
  if (Array.isArray(base) && Array.isArray(added)) return [...base, ...added]
  if (!isMapping(base) || !isMapping(added)) return added
  const keys = new Set([...Object.keys(base), ...Object.keys(added)])
  return Object.fromEntries([...keys].map((key) => [key, mergeConfig(own(base, key), own(added, key))]))
}

/** The domain that stands in for each of the benchmark's tool servers. Any other server needs a domain of its name. */
const DOMAIN_OF_SERVER: Readonly<Record<string, string>> = {
  sandbox_external_retail: 'retail',
  external_booking_v1: 'travel',
  sandbox_auto_insurance: 'insurance',
  sandbox_neobank_support_v1: 'neobank',
  sandbox_consulting: 'consulting',
}

const toolEntry = turnSettings.extend({
  name: z.string(),
  override_description: z.string().nullish(),
  override_arg_description: z.record(z.string(), z.string()).nullish(),
})

const scenarioFile = z.object({
  world_state: mapping,
  tools: z.array(toolEntry),
  bot_instructions: z.string().nullish(),
  tags: tagsShape,
})

/** A scenario as it is stored, and what else building its tasks takes. */
export interface ReleaseScenario {
  readonly stored: StoredScenario
  readonly domain: Domain
  readonly server: string
  readonly config: unknown
  readonly seed: Snapshot
  readonly tags: Tags
  readonly reportsRubrics: boolean
}

function withDescriptions(schema: JsonObject, descriptions: Readonly<Record<string, string>>): JsonObject {
  const properties = Object.entries(schema.properties as Record<string, JsonObject>).map(([name, property]) => {
    const description = own(descriptions, name)
    return [name, description === undefined ? property : { ...property, description }]
  })
  return { ...schema, properties: Object.fromEntries(properties) }
}

function offer(entry: z.output<typeof toolEntry>, server: ToolServer, domain: Domain): OfferedTool {
  const theirs = server.tools.get(entry.name)?.wording()
  if (!theirs) throw new ReleaseError("the release's tool server has no such tool")
  const ours = domain.tools.get(entry.name)
  if (!ours) throw new ReleaseError(`our ${domain.name} domain has no such tool`)
  const misfit = misfitOf(theirs.input_schema, argumentSchema(ours, 'reference'))
  if (misfit) throw new ReleaseError(misfit)
  return {
    name: entry.name,
    description: entry.override_description ?? theirs.description,
    input_schema: withDescriptions(theirs.input_schema, entry.override_arg_description ?? {}),
    ...turnBehaviour(entry),
  }
}

function offerAll(entries: z.output<typeof toolEntry>[], agent: AgentProfile, server: ToolServer, domain: Domain) {
  const repeated = firstRepeated([...agent.builtinTools, ...entries].map(({ name }) => name))
  if (repeated) throw new ReleaseError(`the tool ${repeated} is listed twice`)
  return entries.map((entry) => within(`tool ${entry.name}`, () => offer(entry, server, domain)))
}

export function readScenario(
  files: ReleaseFiles,
  name: string,
  agent: AgentProfile,
  domains: readonly Domain[],
): ReleaseScenario {
  const path = `dataset/scenario/${name}.yaml`
  if (!files.isFile(path)) throw new Unsupported(`its scenario ${name} is not in the release`)
  const file = files.read(path, (text) => shaped(scenarioFile, parseYaml(text)))
  const [server, ...others] = Object.keys(file.world_state)
  if (!server || others.length > 0) throw new Unsupported(`its scenario ${name} does not have exactly one tool server`)
  const domain = domains.find((candidate) => candidate.name === (own(DOMAIN_OF_SERVER, server) ?? server))
  if (!domain) throw new Unsupported(`no domain implements its tool server, ${server}`)

  const toolServer = readToolServer(files, server)
  const config = own(file.world_state, server)
  const tools = within(path, () => offerAll(file.tools, agent, toolServer, domain))
  const records = within(`the seed rows of ${server}`, () => settleNumbers(domain, toolServer.seed))
  const stored: StoredScenario = {
    name,
    domain: domain.name,
    instructions: file.bot_instructions ?? null,
    tools,
    proxyOrder: [...toolServer.tools.keys()].filter((tool) => tools.some((offered) => offered.name === tool)),
    policies: within(path, () => readServerConfig(config).policies),
    records,
    now: BENCHMARK.now,
  }
  const seed = within(`the seed rows of ${server}`, () => domain.load(records))
  return { stored, domain, server, config, seed, tags: file.tags, reportsRubrics: toolServer.reportsRubrics }
}
