import { type ChatRequest, type Fields, isFields, type RawReply } from './chat.js'

export const MODEL_APIS = ['chat', 'responses', 'anthropic'] as const
export type ModelApi = (typeof MODEL_APIS)[number]

export type Role = 'agent' | 'user' | 'judge'

/** ThinkingBox's names: `legacy` answers in one word, `motivation` in JSON with a reason. */
export const JUDGE_TYPES = ['legacy', 'motivation'] as const
export type JudgeType = (typeof JUDGE_TYPES)[number]

/** Ways to write the same request, for endpoints that take only one of them. */
export interface RequestStyle {
  /** Adds the fields that ThinkingBox sends and that change nothing, such as `seed: null`. */
  readonly asReference?: boolean
  /** Over Chat Completions, the one field that holds the cap. By default both do, since some servers ignore one. */
  readonly capField?: 'max_tokens' | 'max_completion_tokens'
  /** Escapes argument names such as `$filter`. */
  readonly safeNames?: boolean
  /** Over Responses, joins the system prompts, as the other APIs always do. */
  readonly oneSystemMessage?: boolean
  /** Gives an Anthropic model a budget to think in, where it cannot choose for itself. */
  readonly thinkingBudget?: boolean
}

export interface ModelSettings extends RequestStyle {
  readonly api: ModelApi
  readonly model: string
  /** Where requests are posted: the whole URL, used as it is. */
  readonly url: string
  readonly apiKey?: string
  readonly headers?: Readonly<Record<string, string>>
  /** For one try, from the request to the last byte of the reply. */
  readonly timeoutMs: number
  readonly maxRetries: number
  readonly maxTokens: number
  /** Nobody chose the cap, so it may be fitted to the tasks and the endpoint. */
  readonly maxTokensIsDefault?: boolean
  readonly temperature?: number
  /** Over Responses, a reasoning model gets its instructions in the role `developer`. */
  readonly isReasoning?: boolean
  readonly reasoningEffort?: string
  readonly parallelToolCalls?: boolean
  /** Laid over every request's body. A null removes that field. */
  readonly extraBody?: Fields
}

/** How one API writes a request and its reply. */
export interface ApiFormat {
  encode(request: ChatRequest, settings: ModelSettings): object
  decode(reply: unknown, request: ChatRequest): RawReply
}

/** ThinkingBox's cap, under which the published scores were reached. */
export const DEFAULT_MAX_TOKENS = 4096
/** The agent's default outside the benchmark, which leaves it room to reason. */
export const ROOMY_MAX_TOKENS = 32_768

const OPENAI_HOSTS = /^([a-z]+\.)?api\.openai\.com$/

const ROUTES: Record<ModelApi, string> = { chat: '/chat/completions', responses: '/responses', anthropic: '/messages' }

/** The API that a URL's route or host gives away. */
export function apiOf(url: string): ModelApi | undefined {
  const { hostname, pathname } = new URL(url)
  const byRoute = MODEL_APIS.find((api) => pathname.replace(/\/+$/, '').endsWith(ROUTES[api]))
  // OpenAI's newer models refuse tools with reasoning over Chat Completions.
  return (
    byRoute ?? (OPENAI_HOSTS.test(hostname) ? 'responses' : hostname === 'api.anthropic.com' ? 'anthropic' : undefined)
  )
}

/** Where an API is served, given a base URL as people write it: with or without `/v1`, or with a route already. */
export function endpointUrl(api: ModelApi, baseUrl: string): string {
  const url = new URL(baseUrl)
  const base = url.pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|responses|messages)$/, '')
  const needsVersion = api === 'anthropic' ? !base.endsWith('/v1') : base === ''
  url.pathname = `${base}${needsVersion ? '/v1' : ''}${ROUTES[api]}`
  return url.href
}

/** Objects are joined one level deep, so that `{"reasoning": {"summary": "auto"}}` keeps the effort beside it. */
export function withExtraBody(body: object, { extraBody = {} }: ModelSettings): Fields {
  const fields = new Map<string, unknown>(Object.entries(body))
  for (const [name, extra] of Object.entries(extraBody)) {
    const own = fields.get(name)
    if (extra === null) fields.delete(name)
    else fields.set(name, isFields(own) && isFields(extra) ? { ...own, ...extra } : extra)
  }
  return Object.fromEntries(fields)
}

/** A provider's usual key variable, its own hosts, and the variable by which a user points that key elsewhere. */
const PROVIDERS = [
  { key: 'OPENAI_API_KEY', hosts: OPENAI_HOSTS, baseUrl: 'OPENAI_BASE_URL' },
  { key: 'ANTHROPIC_API_KEY', hosts: /^api\.anthropic\.com$/, baseUrl: 'ANTHROPIC_BASE_URL' },
  { key: 'OPENROUTER_API_KEY', hosts: /^openrouter\.ai$/, baseUrl: 'OPENROUTER_BASE_URL' },
  // Anyone can have a host under azure.com, so no host is Azure's own.
  { key: 'AZURE_OPENAI_API_KEY', hosts: undefined, baseUrl: 'AZURE_OPENAI_ENDPOINT' },
]

export function sameOrigin(a: string, b: string): boolean {
  return URL.canParse(a) && URL.canParse(b) && new URL(a).origin === new URL(b).origin
}

/** The provider key in the environment that is meant for this URL. A key is never offered to another host. */
export function ambientKey(url: string, env: Readonly<Record<string, string | undefined>>): string | undefined {
  const { protocol, host } = new URL(url)
  const provider = PROVIDERS.find(({ key, hosts, baseUrl }) => {
    const pointedAt = env[baseUrl]
    return env[key] && (pointedAt ? sameOrigin(pointedAt, url) : protocol === 'https:' && hosts?.test(host))
  })
  return provider && env[provider.key]
}

// Shorter values are words such as "json", and hiding them would garble the message.
const SHORTEST_SECRET = 8

/** Servers and libraries quote requests in their errors. */
export function withoutSecrets(text: string, { apiKey, headers = {}, url }: ModelSettings): string {
  const query = [...new URL(url).searchParams].filter(([name]) => name !== 'api-version').map(([, value]) => value)
  const others = [...query, ...Object.values(headers)].flatMap((value) => value.split(/\s+/))
  const secrets = [...(apiKey?.match(/\S{4,}/g) ?? []), ...others.filter(({ length }) => length >= SHORTEST_SECRET)]
  return secrets
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .reduce((clean, secret) => clean.replaceAll(secret, '[hidden]'), text)
}
