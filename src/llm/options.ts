import { UsageError } from '../usage-error.js'
import type { ConfiguredRole } from './config.js'
import {
  ambientKey,
  apiOf,
  DEFAULT_MAX_TOKENS,
  endpointUrl,
  type JudgeType,
  type ModelApi,
  type ModelSettings,
  type Role,
  sameOrigin,
} from './settings.js'

interface RoleOptions {
  readonly model?: string
  readonly baseUrl?: string
  readonly api?: ModelApi
  readonly temperature?: number
  readonly maxTokens?: number
  readonly reasoningEffort?: string
  readonly extraBody?: Record<string, unknown>
}

type Prefixed<Prefix extends Role> = {
  [Name in keyof RoleOptions as `${Prefix}${Capitalize<Name>}`]: RoleOptions[Name]
}

/** The model flags of `thinkingbox eval`, in camel case. Those with no prefix are the agent's. */
export interface ModelOptions extends RoleOptions, Prefixed<'user'>, Prefixed<'judge'> {
  readonly parallelToolCalls?: boolean
  readonly userPrompt?: string
  readonly userCanEnd?: boolean
  readonly judgePrompt?: string
  readonly judgeType?: JudgeType
  readonly config?: string
  readonly modelTimeout?: number
  readonly modelRetries?: number
}

/** The paper's settings. */
export const DEFAULT_TEMPERATURES: Record<Role, number> = { agent: 1, user: 0.3, judge: 0.3 }
export const DEFAULT_TIMEOUT_SECONDS = 600
export const DEFAULT_RETRIES = 6

export const flagOf = (role: Role, name: string) => (role === 'agent' ? `--${name}` : `--${role}-${name}`)
export const variableOf = (...words: string[]) => ['THINKINGBOX', ...words].join('_').replaceAll('-', '_').toUpperCase()

/** One role's options, without their prefix. */
function optionsOf(role: Role, options: object): RoleOptions {
  if (role === 'agent') return options
  const own = Object.entries(options).filter(([name]) => name.startsWith(role))
  return Object.fromEntries(
    own.map(([name, value]) => [name.slice(role.length).replace(/^./, (first) => first.toLowerCase()), value]),
  )
}

export interface Sources {
  readonly options: ModelOptions
  readonly configured?: ConfiguredRole
  /** The roles settled before this one, nearest first. It may share an endpoint with them. */
  readonly earlier: readonly ModelSettings[]
  readonly env: NodeJS.ProcessEnv
}

// A URL may hold a key, so no message repeats it.
function checkedUrl(url: string, role: Role): string {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UsageError(`The ${role}'s endpoint must be a URL that starts with http:// or https://.`)
  }
  const { username, password } = new URL(url)
  if (username || password) {
    throw new UsageError(`Take the password out of the ${role}'s URL, and set ${variableOf(role, 'api-key')}.`)
  }
  return url
}

function endpointOf(role: Role, flags: RoleOptions, { configured, earlier, env }: Sources) {
  const inherited = flags.baseUrl ? undefined : (configured ?? earlier[0])
  if (inherited && (flags.api ?? inherited.api) === inherited.api) {
    return { api: inherited.api, url: checkedUrl(inherited.url, role) }
  }
  const given =
    flags.baseUrl ?? inherited?.url ?? env[flags.api === 'anthropic' ? 'ANTHROPIC_BASE_URL' : 'OPENAI_BASE_URL']
  if (!given) throw new UsageError(`Say where the ${role}'s model is served, with ${flagOf(role, 'base-url')}.`)
  const api = flags.api ?? apiOf(checkedUrl(given, role)) ?? configured?.api ?? 'chat'
  return { api, url: endpointUrl(api, checkedUrl(given, role)) }
}

/** A key goes only to the origin that it was given for. */
function accessTo(url: string, role: Role, { configured, earlier, env }: Sources) {
  const variable = variableOf(role, 'api-key')
  const own = configured && sameOrigin(configured.url, url) ? configured : undefined
  const shared = earlier.find((other) => sameOrigin(other.url, url))
  const apiKey = (env[variable] || own?.apiKey || shared?.apiKey || ambientKey(url, env))?.trim()
  if (own?.signIn && !apiKey) throw new UsageError(`The ${own.signIn} sign-in is not supported: set ${variable}.`)
  if (apiKey && /[^ -~]/.test(apiKey)) throw new UsageError(`The ${role}'s key holds a stray character: copy it again.`)
  return { apiKey, headers: (own ?? shared)?.headers }
}

/** A flag or its variable comes first, then the config file, then the default. Undefined if the role has no model. */
export function settingsFor(role: Role, sources: Sources): ModelSettings | undefined {
  const { options, configured } = sources
  const flags = optionsOf(role, options)
  const model = flags.model ?? configured?.model
  if (!model) {
    if (!flags.baseUrl) return undefined
    throw new UsageError(`Name the ${role}'s model too, with ${flagOf(role, 'model')}.`)
  }
  const { api, url } = endpointOf(role, flags, sources)
  // The file's extra fields belong to the file's API.
  const configuredBody = configured?.api === api ? configured.extraBody : undefined
  // Anthropic's newer models refuse a temperature.
  const usualTemperature = api === 'anthropic' ? undefined : (configured?.temperature ?? DEFAULT_TEMPERATURES[role])
  const maxTokens = flags.maxTokens ?? configured?.maxTokens
  const extraBody = { ...configuredBody, ...flags.extraBody }
  const asReference = configured !== undefined && role !== 'agent'
  const setsCap = 'max_tokens' in extraBody || 'max_completion_tokens' in extraBody
  return {
    api,
    url,
    model,
    ...accessTo(url, role, sources),
    timeoutMs: Math.ceil(
      options.modelTimeout ? options.modelTimeout * 1000 : (configured?.timeoutMs ?? DEFAULT_TIMEOUT_SECONDS * 1000),
    ),
    maxRetries: options.modelRetries ?? configured?.maxRetries ?? DEFAULT_RETRIES,
    maxTokens: maxTokens ?? DEFAULT_MAX_TOKENS,
    maxTokensIsDefault: maxTokens === undefined,
    temperature: flags.temperature ?? (configured?.api === api ? configured.temperature : usualTemperature),
    reasoningEffort: flags.reasoningEffort ?? configured?.reasoningEffort,
    parallelToolCalls: role === 'agent' && (options.parallelToolCalls ?? configured?.parallelToolCalls),
    isReasoning: configured?.isReasoning || flags.reasoningEffort !== undefined,
    extraBody,
    asReference,
    capField: asReference || setsCap ? 'max_completion_tokens' : undefined,
  }
}
