import { createHash } from 'node:crypto'
import type { z } from 'zod'
import type { JudgeType } from '../../grading/index.js'
import type { ModelSettings } from '../../llm/index.js'
import { parseUserYaml, readUserFile } from '../../text-file.js'
import { UsageError } from '../../usage-error.js'
import { type ConfiguredModel, configSchema, modelSchema } from './config-schema.js'
import type { Role } from './flags.js'

export interface ConfiguredRole extends ModelSettings {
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
