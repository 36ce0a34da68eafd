import type Anthropic from '@anthropic-ai/sdk'
import { type ChatMessage, type ChatRequest, type ChatTool, type RawReply, usageOf } from './chat.js'
import { brokenReply } from './errors.js'
import type { ApiFormat, ModelSettings } from './settings.js'

type Block = Anthropic.ContentBlockParam

// The API refuses a text block that is blank.
const textBlocks = (text: string): Block[] => (text.trim() ? [{ type: 'text', text }] : [])

function blocksOf(message: ChatMessage): Block[] {
  if (message.role === 'tool') return [{ type: 'tool_result', tool_use_id: message.callId, content: message.text }]
  if (message.role !== 'assistant') return textBlocks(message.text)
  const calls = message.calls.map(
    ({ id, name, arguments: args }): Block => ({ type: 'tool_use', id, name, input: args }),
  )
  if (!message.native) return [...textBlocks(message.text), ...calls]
  if (calls.length === 0 && !message.text.trim()) return []
  // Thinking is signed, and must come back as it was and where it was.
  const blocks = (message.native as Block[]).flatMap((block) => {
    if (block.type === 'tool_use') return calls.splice(0, 1)
    return block.type === 'text' ? textBlocks(block.text) : block
  })
  return [...blocks, ...calls]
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
  return { name, description, input_schema: { type: 'object', properties: {}, ...input_schema } }
}

const BUDGET_SHARES: Readonly<Record<string, number>> = { minimal: 0, low: 0.25, medium: 0.5 }
const SMALLEST_BUDGET = 1024

/** An effort alone leaves thinking off on some models. */
function thinkingOf({ reasoningEffort: effort, thinkingBudget, maxTokens }: ModelSettings) {
  if (!effort || effort === 'none') return {}
  const budget_tokens = Math.max(SMALLEST_BUDGET, Math.floor(maxTokens * (BUDGET_SHARES[effort] ?? 0.75)))
  if (thinkingBudget) return { thinking: { type: 'enabled' as const, budget_tokens } }
  return { thinking: { type: 'adaptive' as const }, output_config: { effort } as Anthropic.OutputConfig }
}

function encode({ messages, tools = [] }: ChatRequest, settings: ModelSettings): Anthropic.MessageCreateParams {
  const { model, maxTokens, temperature, parallelToolCalls, asReference } = settings
  const system = messages.flatMap(({ role, text }) => (role === 'system' ? text : [])).join('\n')
  return {
    model,
    max_tokens: maxTokens,
    ...(system && { system: asReference ? [{ type: 'text', text: system }] : system }),
    messages: encodeTurns(messages),
    ...(temperature !== undefined && { temperature }),
    ...thinkingOf(settings),
    // An agent sends its whole conversation again on every call.
    ...((tools.length > 0 || asReference) && { cache_control: { type: 'ephemeral' } }),
    ...(tools.length > 0 && {
      tools: tools.map(encodeTool),
      tool_choice: { type: 'auto', disable_parallel_tool_use: !parallelToolCalls },
    }),
  }
}

function decode(reply: Anthropic.Message | undefined): RawReply {
  if (!Array.isArray(reply?.content)) throw brokenReply(reply)
  const { content, usage, stop_reason } = reply
  const cached = usage?.cache_read_input_tokens ?? 0
  return {
    message: { content },
    native: content,
    finishReason: stop_reason,
    usage: usageOf({
      // Unlike OpenAI's, this count leaves out what was read from or written to the cache.
      input: (usage?.input_tokens ?? 0) + cached + (usage?.cache_creation_input_tokens ?? 0),
      cached,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.thinking_tokens,
    }),
  }
}

export const anthropic: ApiFormat = { encode, decode }
