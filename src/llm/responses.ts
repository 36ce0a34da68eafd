import type OpenAI from 'openai'
import {
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  type RawReply,
  usageOf,
  withOneSystemMessage,
} from './chat.js'
import { brokenReply } from './errors.js'
import type { ApiFormat, ModelSettings } from './settings.js'

type InputItem = OpenAI.Responses.ResponseInputItem
type OutputItem = OpenAI.Responses.ResponseOutputItem

function encodeMessage(message: ChatMessage, systemRole: 'system' | 'developer'): InputItem[] {
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.callId, output: message.text }]
  if (message.role !== 'assistant')
    return [{ role: message.role === 'user' ? 'user' : systemRole, content: message.text }]
  if (message.calls.length === 0 && !message.text.trim()) return []
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    type: 'function_call' as const,
    call_id: id,
    name,
    arguments: JSON.stringify(args),
  }))
  if (!message.native) return message.text ? [{ role: 'assistant', content: message.text }, ...calls] : calls
  const items = (message.native as OutputItem[]).map((item) =>
    item.type === 'function_call' ? { ...item, ...calls.shift() } : item,
  )
  // A reasoning item is refused without the item that it led to, and vLLM refuses the nulls that it wrote itself.
  const whole = items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1)
  return JSON.parse(JSON.stringify([...whole, ...calls], (_, value) => value ?? undefined))
}

// `strict` is left out, as ThinkingBox leaves it out.
function encodeTool({ name, description, input_schema }: ChatTool) {
  const parameters = { ...input_schema, additionalProperties: false }
  return { type: 'function', name, description, parameters } as Partial<OpenAI.Responses.Tool> as OpenAI.Responses.Tool
}

function encode({ messages, tools = [] }: ChatRequest, settings: ModelSettings): OpenAI.Responses.ResponseCreateParams {
  const { model, maxTokens, temperature, reasoningEffort, oneSystemMessage, parallelToolCalls = false } = settings
  const systemRole = settings.isReasoning && !oneSystemMessage ? 'developer' : 'system'
  return {
    model,
    input: (oneSystemMessage ? withOneSystemMessage(messages) : messages).flatMap((each) =>
      encodeMessage(each, systemRole),
    ),
    max_output_tokens: maxTokens,
    temperature,
    ...(settings.asReference && { store: true }),
    ...(reasoningEffort && { reasoning: { effort: reasoningEffort as OpenAI.ReasoningEffort } }),
    ...(tools.length > 0 && { tools: tools.map(encodeTool), parallel_tool_calls: parallelToolCalls }),
  }
}

function decode(reply: OpenAI.Responses.Response | undefined, { tools = [] }: ChatRequest): RawReply {
  if (!Array.isArray(reply?.output) || reply.error) throw brokenReply(reply)
  const { output, usage, status, incomplete_details } = reply
  // Commentary is part of what an agent says as it works, but no part of the answer to a plain question.
  const parts = output.flatMap((item) =>
    item.type === 'message' && (tools.length > 0 || item.phase !== 'commentary') ? item.content : [],
  )
  const said = parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text))
  const refusal = parts.find((part) => part.type === 'refusal')?.refusal
  const thought = output
    .filter((item) => item.type === 'reasoning')
    .flatMap(({ content, summary }) => (content?.length ? content : (summary ?? [])).map(({ text }) => text))
  const tool_calls = output.flatMap((item) => (item.type === 'function_call' ? { ...item, id: item.call_id } : []))
  return {
    message: {
      content: said.join('\n'),
      reasoning_content: thought.join('\n'),
      tool_calls,
      ...(refusal && { refusal }),
    },
    native: output,
    // vLLM gives no reason for a reply that ran into its cap.
    finishReason: incomplete_details?.reason ?? (status === 'incomplete' ? 'max_output_tokens' : status),
    usage: usageOf({
      input: usage?.input_tokens,
      cached: usage?.input_tokens_details?.cached_tokens,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.reasoning_tokens,
    }),
  }
}

export const responses: ApiFormat = { encode, decode }
