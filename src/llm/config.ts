import { createHash } from 'node:crypto'
import { z } from 'zod'
import { parseUserYaml, readUserFile } from '../text-file.js'
import { UsageError } from '../usage-error.js'
import { JUDGE_TYPES, type JudgeType, type ModelSettings, type Role } from './settings.js'

// ThinkingBox's config YAML, with its defaults. Like its own reader, this one takes a number or a flag in quotes.

const number = z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())], 'expected a number')
const whole = number.pipe(z.int().nonnegative())
const flag = z.union([z.boolean(), z.stringbool()], 'expected true or false')
const text = z.union([z.string().min(1), z.number().transform(String)], 'expected text')
const fields = z.record(z.string(), z.unknown())

const credential = z.preprocess(
  (value) => (typeof value === 'string' ? { type: value } : value),
  z.looseObject({ type: z.string().default('api-key'), api_key: text.optional() }),
)

const modelSchema = z.object({
  type: z.enum(['aoai', 'aoai_responses', 'anthropic']).default('aoai'),
  deployment: text,
  endpoint_url: z.string().nullish(),
  account_name: z.hostname().nullish(),
  // Without quotes, YAML reads 2024-10-21 as a date.
  api_version: z.union([z.date().transform((day) => day.toISOString().slice(0, 10)), text]).default('2024-10-21'),
  credential: credential.nullish(),
  headers: z.record(z.string(), text).nullish(),
  timeout: number.pipe(z.number().positive().max(86_400)).default(60),
  max_retries_server_error: whole.default(5),
  max_completion_tokens: whole.optional(),
  parallel_tool_calls: flag.default(false),
  temperature: number.nullish(),
  seed: number.nullish(),
  is_reasoning: flag.default(false),
  reasoning_effort: text.nullish(),
  reasoning_source: z.enum(['summary', 'content', 'none']).default('summary'),
  disabled_params: z.array(z.string().refine((name) => !['messages', 'tools'].includes(name))).default([]),
  top_p: number.nullish(),
  top_k: whole.nullish(),
  stop_sequences: z.array(z.string()).nullish(),
  thinking: fields.nullish(),
  output_config: fields.nullish(),
  client_certificate: z.null('client certificates are not supported; put a proxy in front').optional(),
  trust_ca_path: z.null('name that file in NODE_EXTRA_CA_CERTS instead').optional(),
  // These change how a request travels, and not what the model is asked.
  retryable_server_errors: z.unknown().optional(),
  use_dns_cache: z.unknown().optional(),
  use_stateful_protocol: z.unknown().optional(),
})

type ConfiguredModel = z.output<typeof modelSchema>

/** A model is checked only when its role is needed, so `serve` takes a file whose agent it could not run. */
const configSchema = z.object({
  orchestrator: z.looseObject({ agent_model: fields.nullish() }).nullish(),
  agent_model: fields.nullish(),
  user_model: fields.nullish(),
  judge_model: fields.nullish(),
  judge_type: z.enum(JUDGE_TYPES).optional(),
  user_can_end_conversation: flag.optional(),
  mcp_proxy: z.unknown().optional(),
  mcp_proxy_timeout: z.unknown().optional(),
  mcp_proxy_use_dns_cache: z.unknown().optional(),
})

export interface ConfiguredRole extends Omit<ModelSettings, 'maxTokens'> {
  readonly maxTokens?: number
  /** The file asks for a kind of sign-in other than a key. */
  readonly signIn?: string
}

export interface Config {
  readonly sha256: string
  readonly judgeType?: JudgeType
  readonly userCanEnd?: boolean
  role(role: Role): ConfiguredRole | undefined
}

function check<Schema extends z.ZodObject>(schema: Schema, value: unknown, place: string): z.output<Schema> {
  const parsed = schema.safeParse(value)
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    throw new UsageError(`${place}${issue?.path.join('.') || 'the file'}: ${issue?.message}.`)
  }
  // ThinkingBox passes over unknown keys, so they cannot be errors, but most are slips of the pen.
  for (const key of Object.keys(value as object).filter((name) => !Object.hasOwn(schema.shape, name))) {
    console.error(`${place}${/^\w{1,30}/.exec(key)?.[0]} is not a known setting, and is ignored.`)
  }
  return parsed.data
}

function urlOf({ type, endpoint_url, account_name, deployment, api_version }: ConfiguredModel, place: string): string {
  if (endpoint_url) return endpoint_url
  if (!account_name || type === 'anthropic') throw new UsageError(`${place}endpoint_url is missing.`)
  const route = type === 'aoai' ? `deployments/${encodeURIComponent(deployment)}/chat/completions` : 'responses'
  return `https://${account_name}.openai.azure.com/openai/${route}?api-version=${api_version}`
}

function extraBodyOf(model: ConfiguredModel): Record<string, unknown> {
  const { seed, top_p, top_k, stop_sequences, thinking, output_config } = model
  const wantsSummary = model.is_reasoning && model.reasoning_source === 'summary'
  const byType = {
    aoai: { seed },
    aoai_responses: { reasoning: wantsSummary ? { summary: 'detailed' } : undefined },
    anthropic: { top_p, top_k, stop_sequences, thinking, output_config },
  }
  const given = Object.entries(byType[model.type]).filter(([, value]) => value != null)
  return Object.fromEntries([...given, ...model.disabled_params.map((name) => [name, null])])
}

function toSettings(model: ConfiguredModel, place: string): ConfiguredRole {
  const { type, credential } = model
  return {
    api: ({ aoai: 'chat', aoai_responses: 'responses', anthropic: 'anthropic' } as const)[type],
    model: model.deployment,
    url: urlOf(model, place),
    apiKey: credential?.api_key,
    signIn: credential && credential.type !== 'api-key' ? credential.type : undefined,
    headers: model.headers ?? undefined,
    timeoutMs: Math.ceil(model.timeout * 1000),
    maxRetries: model.max_retries_server_error,
    maxTokens: model.max_completion_tokens,
    temperature: model.temperature ?? (type === 'anthropic' ? undefined : 1),
    isReasoning: model.is_reasoning,
    reasoningEffort: (model.is_reasoning && model.reasoning_effort) || undefined,
    parallelToolCalls: model.parallel_tool_calls,
    extraBody: extraBodyOf(model),
  }
}

export async function readConfig(path: string): Promise<Config> {
  const { bytes, text } = readUserFile(path, '--config')
  const document = await parseUserYaml(text, path)
  if (document === null) throw new UsageError(`${path} is empty. Check --config.`)
  const config = check(configSchema, document, `${path}: `)
  if (config.agent_model && config.orchestrator) {
    throw new UsageError(`${path}: keep orchestrator.agent_model and remove agent_model, its older form.`)
  }
  const sections = {
    agent: config.orchestrator?.agent_model ?? config.agent_model,
    user: config.user_model,
    judge: config.judge_model,
  }
  return {
    sha256: createHash('sha256').update(bytes).digest('hex'),
    judgeType: config.judge_type,
    userCanEnd: config.user_can_end_conversation,
    role(role) {
      const place = `${path}: ${role}_model.`
      return sections[role] ? toSettings(check(modelSchema, sections[role], place), place) : undefined
    },
  }
}
