import { randomBytes } from 'node:crypto'
import { type ChatCall, type ChatTool, type DecodedMessage, type Fields, isFields } from './chat.js'

// The one reading of a model's message: what it said, what it thought, and what it called. The message may be any JSON.

const textIn = (value: unknown) => (typeof value === 'string' ? value : '')
const objectsIn = (value: unknown) => (Array.isArray(value) ? value.filter(isFields) : [])

/** Why generation ended. `failed` is the provider's doing, such as a filter or an outage. */
export type Stop = 'complete' | 'cut_off' | 'bad_call' | 'overflow' | 'failed'

const STOPS: readonly (readonly [Stop, RegExp])[] = [
  ['bad_call', /(malformed|invalid|unexpected).*(call|tool)|tool_use_failed/i],
  ['overflow', /context|model_length/i],
  ['cut_off', /^(length|max_\w*tokens|token_limit)/i],
  ['failed', /error|fail|filter/i],
  ['complete', /^$|^(stop|eos|end|complete|finish|normal|success|null|none|tool|function|pause|repetition)/i],
]

/** Providers keep inventing reasons for their own failures, so one that is not known counts as such. */
export function stopOf(finishReason: string | null | undefined): Stop {
  return STOPS.find(([, pattern]) => pattern.test(finishReason ?? ''))?.[0] ?? 'failed'
}

/** How families of models open and close their reasoning. */
const THINKING_TAGS: readonly (readonly [RegExp, RegExp])[] = [
  [/<(?:(?:\w+:)?think|thinking|thought|reasoning)>/, /<\/(?:(?:\w+:)?think|thinking|thought|reasoning)>/],
  [/[[◁]think[\]▷]/, /[[◁]\/think[\]▷]/],
  [/<\|(?:begin_of_thought|start_thinking)\|>/, /<\|(?:end_of_thought|end_thinking)\|>/],
  [/<\|channel>thought/, /<channel\|>/],
  [/<\|channel\|>analysis<\|message\|>/, /(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>/],
]
const THINKING_TAG = new RegExp(
  THINKING_TAGS.map(([open, close]) => `(${open.source})|${close.source}`).join('|'),
  'gi',
)

export const hasThinkingTag = (text: string): boolean => text.search(THINKING_TAG) >= 0

/**
 * A server with no reasoning parser leaves the reasoning at the start of the text. The opening tag is missing when the
 * chat template wrote it, and the closing one when the model was cut off.
 */
function splitThinking(content: string): { text: string; thoughts: string[] } {
  const thoughts: string[] = []
  let [from, isOpen] = [0, false]
  for (const match of content.matchAll(THINKING_TAG)) {
    const [tag, ...openings] = match
    const [before, opens] = [content.slice(from, match.index), openings.some(Boolean)]
    if (opens && !isOpen && before.trim()) break
    thoughts.push(before)
    from = match.index + tag.length
    isOpen = opens
  }
  const rest = content.slice(from)
  return isOpen ? { text: '', thoughts: [...thoughts, rest] } : { text: from ? rest.trimStart() : rest, thoughts }
}

/** Content is a string or a list of parts. Mistral's thinking part holds such a list in turn. */
function textOfParts(content: unknown): string {
  if (typeof content === 'string') return content
  const spoken = objectsIn(content).filter(({ type }) => type !== 'thinking' && type !== 'reasoning')
  return spoken.map(({ text, refusal }) => textIn(text) || textIn(refusal)).join('')
}

/** Anthropic takes only letters, digits, `_`, `.` and `-` in an argument's name, and OData's begin with `$`. */
export function safeName(name: string): string {
  return name.replace(/[^\w.-]/g, (unit) => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`)
}

function typesOf(schema: Fields): unknown[] {
  return schema.type ? [schema.type].flat() : objectsIn(schema.anyOf ?? schema.oneOf ?? schema.allOf).flatMap(typesOf)
}

/** llama.cpp and mlx-lm hand a value over as its JSON text unless its schema has one plain `type`. */
function withItsType(value: unknown, schema: unknown): unknown {
  if (typeof value !== 'string' || !isFields(schema) || typeof schema.type === 'string') return value
  let parsed: unknown
  try {
    parsed = JSON.parse(value)
  } catch {
    return value
  }
  const types = typesOf(schema).map((type) => (type === 'integer' ? 'number' : type))
  const type = parsed === null ? 'null' : Array.isArray(parsed) ? 'array' : typeof parsed
  if (typeof parsed !== 'object' && types.includes('string')) return value
  return types.includes(type) || (types.length === 0 && /array|object/.test(type)) ? parsed : value
}

/** Undoes what an endpoint does to arguments on the way. */
function asTheToolTakes(args: Fields, tool: ChatTool | undefined): Fields {
  const properties = Object.entries(tool?.input_schema.properties ?? {})
  const entries = Object.entries(args).map(([given, value]) => {
    const [name = given, schema] = properties.find(([name]) => name === given || safeName(name) === given) ?? []
    return [name, withItsType(value, schema)]
  })
  return Object.fromEntries(entries)
}

// A model stuck on one bracket writes JSON that neither a server nor `tb agg` would read.
const MAX_DEPTH = 24

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item))
}

const unreadable = (why: string) => ({ arguments: {}, parseError: `Error: ${why}` })

function readArguments(written: unknown, tool?: ChatTool): Pick<ChatCall, 'arguments' | 'parseError'> {
  let value = written === undefined || written === null ? {} : written
  try {
    // Some servers write nothing for a call that has no arguments.
    if (typeof written === 'string') value = JSON.parse(written.trim() || '{}')
  } catch (error) {
    return unreadable(`the arguments are not valid JSON: ${(error as Error).message}`)
  }
  if (!isFields(value)) return unreadable('the arguments must be a JSON object')
  const args = asTheToolTakes(value, tool)
  return isDeeperThan(MAX_DEPTH, args) ? unreadable('the arguments are nested too deeply') : { arguments: args }
}

const NOT_RUN: Partial<Record<Stop, string>> = {
  cut_off: 'the reply was cut off at the token limit, so this call was not run',
  bad_call: 'the call could not be parsed, so it was not run',
}

function readCalls(message: Fields, stop: Stop, tools: readonly ChatTool[]): ChatCall[] {
  const written: Fields[] = [
    ...objectsIn(message.tool_calls).map((call) => ({ ...call, ...(isFields(call.function) && call.function) })),
    ...objectsIn(message.content).flatMap((part) =>
      part.type === 'tool_use' ? { ...part, arguments: part.input } : [],
    ),
  ]
  if (stop === 'bad_call' && written.length === 0) written.push({})
  const ids = new Set([''])
  return written.map((call) => {
    // Some servers give no ids, or the same one to every call. Mistral takes only nine letters and digits.
    const id = ids.has(textIn(call.id)) ? randomBytes(5).toString('hex').slice(1) : textIn(call.id)
    ids.add(id)
    const [name, reason] = [textIn(call.name) || 'unnamed', NOT_RUN[stop]]
    const tool = tools.find((offered) => offered.name === name)
    return { id, name, ...(reason ? unreadable(reason) : readArguments(call.arguments, tool)) }
  })
}

/** Reads an assistant message as Chat Completions or Anthropic's Messages API gives it. */
export function decodeMessage(message: Fields, stop: Stop, tools: readonly ChatTool[]): DecodedMessage {
  const { text, thoughts } = splitThinking(textOfParts(message.content) || textIn(message.refusal))
  const reasoning = [
    textIn(message.reasoning_content) || textIn(message.reasoning) || textIn(message.thinking),
    ...objectsIn(message.content).map(({ type, thinking, reasoning, text }) =>
      type === 'thinking' || type === 'reasoning' ? textOfParts(thinking ?? reasoning ?? text) : '',
    ),
    ...thoughts,
  ]
  return {
    text,
    reasoning: reasoning.flatMap((part) => part.trim() || []).join('\n'),
    calls: readCalls(message, stop, tools),
    cutOff: stop === 'cut_off',
  }
}

/** How families of models write a call, by the name of the parser that reads it in vLLM. */
const CALL_MARKUP = Object.entries({
  qwen3_coder: /<function=[\w.-]+>/,
  glm45: /<arg_key>/,
  hermes: /<tool_call>/,
  mistral: /\[TOOL_CALLS\]/,
  deepseek_v3: /<｜tool▁calls?▁begin｜>/,
  kimi_k2: /<\|tool_calls?_(section_)?begin\|>/,
  minimax_m2: /<minimax:tool_call>/,
  openai: /\bto=functions\./,
  llama3_json: /<\|python_tag\|>|^\s*\{\s*("type":\s*"function",\s*)?"name":\s*"[\w.-]+",\s*"(parameters|arguments)":/,
})

/** The tool-call parser that would have read a call which a server left in the text. */
export function parserFor(text: string): string | undefined {
  return CALL_MARKUP.find(([, markup]) => markup.test(text))?.[0]
}
