import type OpenAI from 'openai'
import { type ChatMessage, type ChatRequest, type ChatTool, type Completion, usageOf } from './chat.js'
import { readCalls, splitThinking } from './decode.js'
import { brokenReply } from './errors.js'
import type { ApiFormat, ModelSettings } from './settings.js'

type InputItem = OpenAI.Responses.ResponseInputItem
type OutputItem = OpenAI.Responses.ResponseOutputItem

function encodeMessage(message: ChatMessage): InputItem[] {
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.callId, output: message.text }]
  if (message.role !== 'assistant') return [{ type: 'message', role: message.role, content: message.text }]
  const calls = message.calls.map(({ id, name, arguments: args }) => ({
    type: 'function_call' as const,
    call_id: id,
    name,
    arguments: JSON.stringify(args),
  }))
  if (!message.native)
    return message.text ? [{ type: 'message', role: 'assistant', content: message.text }, ...calls] : calls
  const items = (message.native as OutputItem[]).map((item) =>
    item.type === 'function_call' ? { ...item, ...calls.shift() } : item,
  )
  // A reasoning item is refused without the item that it led to, and vLLM refuses the nulls that it wrote itself.
  const whole = items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1)
  return JSON.parse(JSON.stringify(whole, (_, value) => value ?? undefined))
}

function encodeTool({ name, description, input_schema }: ChatTool): OpenAI.Responses.FunctionTool {
  const parameters = { ...input_schema, additionalProperties: false }
  // Strict mode, the default here, would make the model fill in every optional argument.
  return { type: 'function', name, description, parameters, strict: false }
}

function decode(reply: OpenAI.Responses.Response | undefined): Completion {
  if (!Array.isArray(reply?.output) || reply.error || reply.status === 'failed') throw brokenReply(reply)
  const { output, usage } = reply
  const said = output
    .flatMap((item) => (item.type === 'message' ? item.content : []))
    .map((part) => (part.type === 'refusal' ? part.refusal : part.text))
  const thought = output
    .filter((item) => item.type === 'reasoning')
    .flatMap(({ content, summary }) => (content?.length ? content : (summary ?? [])).map(({ text }) => text))
  const calls = output.flatMap((item) => (item.type === 'function_call' ? { ...item, id: item.call_id } : []))
  return {
    role: 'assistant',
    ...splitThinking(said.join('\n'), thought.join('\n')),
    calls: readCalls(calls),
    native: output,
    cutOff: reply.incomplete_details?.reason === 'max_output_tokens',
    usage: usageOf({
      input: usage?.input_tokens,
      cached: usage?.input_tokens_details?.cached_tokens,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.reasoning_tokens,
    }),
  }
}

function encode(
  { messages, tools = [] }: ChatRequest,
  settings: ModelSettings,
): OpenAI.Responses.ResponseCreateParamsNonStreaming {
  return {
    model: settings.model,
    input: messages.flatMap(encodeMessage),
    max_output_tokens: settings.maxTokens,
    temperature: settings.temperature,
    ...(settings.reasoningEffort && { reasoning: { effort: settings.reasoningEffort as OpenAI.ReasoningEffort } }),
    ...(tools.length > 0 && {
      tools: tools.map(encodeTool),
      parallel_tool_calls: settings.parallelToolCalls ?? false,
    }),
  }
}

export const responses: ApiFormat = { encode, decode }
