import type Anthropic from '@anthropic-ai/sdk'
import { type ChatMessage, type ChatRequest, type ChatTool, type Completion, type Fields, usageOf } from './chat.js'
import { readCalls } from './decode.js'
import { brokenReply, ModelError } from './errors.js'
import type { ApiFormat, ModelSettings } from './settings.js'

// Anthropic takes only letters, digits, `_`, `.` and `-` in an argument's name, and OData's begin with `$`.

const safeName = (name: string) =>
  name.replace(/[^\w.-]/g, (unit) => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`)
const originalName = (name: string) =>
  name.replace(/_x([0-9a-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))

function renamed(fields: Fields, rename: (name: string) => string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [rename(name), value]))
}

const withSafeNames = (args: Fields): Fields => renamed(args, safeName)
const originalNames = (args: Fields): Fields => renamed(args, originalName)

function safeSchema(schema: Fields): Fields {
  const { properties = {}, required } = schema as { properties?: Fields; required?: string[] }
  return { ...schema, properties: withSafeNames(properties), required: required?.map(safeName) }
}

type Block = Anthropic.ContentBlockParam

// The API refuses a text block that is blank.
const textBlocks = (text: string): Block[] => (text.trim() ? [{ type: 'text', text }] : [])

function blocksOf(message: ChatMessage): Block[] {
  if (message.role === 'tool') return [{ type: 'tool_result', tool_use_id: message.callId, content: message.text }]
  if (message.role !== 'assistant') return textBlocks(message.text)
  const calls = message.calls.map(
    ({ id, name, arguments: args }): Block => ({ type: 'tool_use', id, name, input: withSafeNames(args) }),
  )
  if (!message.native) return [...textBlocks(message.text), ...calls]
  if (calls.length === 0 && !message.text.trim()) return []
  // Thinking is signed, and must come back as it was and where it was.
  return (message.native as Block[]).flatMap((block) => {
    if (block.type === 'tool_use') return calls.splice(0, 1)
    return block.type === 'text' ? textBlocks(block.text) : block
  })
}

/** All results of a batch must be in one message, so neighbours with the same role are joined. */
function encodeTurns(messages: readonly ChatMessage[]): Anthropic.MessageParam[] {
  const turns: { role: 'user' | 'assistant'; content: Block[] }[] = []
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user'
    const content = message.role === 'system' ? [] : blocksOf(message)
    const last = turns.at(-1)
    if (last?.role === role) last.content.push(...content)
    else if (content.length > 0) turns.push({ role, content })
  }
  return turns
}

function encodeTool({ name, description, input_schema }: ChatTool): Anthropic.Tool {
  return { name, description, input_schema: { type: 'object', ...safeSchema(input_schema) } }
}

function decode(reply: Anthropic.Message | undefined): Completion {
  if (!Array.isArray(reply?.content)) throw brokenReply(reply)
  const { content, usage, stop_reason } = reply
  if (stop_reason === 'model_context_window_exceeded') throw new ModelError('context_overflow', 'the context is full')
  const calls = content.flatMap((block) => (block.type === 'tool_use' ? { ...block, arguments: block.input } : []))
  const cached = usage?.cache_read_input_tokens ?? 0
  return {
    role: 'assistant',
    text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
    reasoning: content.flatMap((block) => (block.type === 'thinking' ? block.thinking : [])).join('\n'),
    calls: readCalls(calls).map((call) => ({ ...call, arguments: originalNames(call.arguments) })),
    native: content,
    cutOff: stop_reason === 'max_tokens',
    usage: usageOf({
      // Unlike OpenAI's, this count leaves out what was read from or written to the cache.
      input: (usage?.input_tokens ?? 0) + cached + (usage?.cache_creation_input_tokens ?? 0),
      cached,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.thinking_tokens,
    }),
  }
}

function encode(
  { messages, tools = [] }: ChatRequest,
  settings: ModelSettings,
): Anthropic.MessageCreateParamsNonStreaming {
  const { model, maxTokens, temperature, reasoningEffort, parallelToolCalls } = settings
  return {
    model,
    max_tokens: maxTokens,
    system: messages.flatMap(({ role, text }) => (role === 'system' ? text : [])).join('\n') || undefined,
    messages: encodeTurns(messages),
    ...(temperature !== undefined && { temperature }),
    ...(reasoningEffort && { output_config: { effort: reasoningEffort as Anthropic.OutputConfig['effort'] } }),
    ...(tools.length > 0 && {
      tools: tools.map(encodeTool),
      tool_choice: { type: 'auto', disable_parallel_tool_use: !parallelToolCalls },
      // An agent sends its whole conversation again on every call.
      cache_control: { type: 'ephemeral' },
    }),
  }
}

export const anthropic: ApiFormat = { encode, decode }
