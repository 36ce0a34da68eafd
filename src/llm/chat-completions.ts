import type OpenAI from 'openai'
import { type ChatMessage, type ChatRequest, type ChatTool, type Completion, type Fields, usageOf } from './chat.js'
import { readCalls, splitThinking } from './decode.js'
import { brokenReply } from './errors.js'
import type { ApiFormat, ModelSettings } from './settings.js'

/** A message as compatible servers write it: each has its own place for reasoning. */
interface Written {
  readonly content?: string | readonly { type: string; text?: string }[] | null
  readonly refusal?: string | null
  readonly reasoning_content?: string | null
  readonly reasoning?: string | null
  readonly reasoning_details?: unknown
  readonly tool_calls?:
    | readonly { id?: string; function?: Fields & { name?: string }; extra_content?: unknown }[]
    | null
}

function encodeMessage(message: ChatMessage): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text }
  if (message.role !== 'assistant') return { role: message.role, content: message.text }
  const { reasoning_content, reasoning, reasoning_details, tool_calls }: Written = message.native ?? {}
  // Arguments are written anew: vLLM refuses a conversation that holds any that do not parse.
  const calls = message.calls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(args) },
    extra_content: tool_calls?.[index]?.extra_content,
  }))
  // Models that reason between calls need their reasoning back.
  const thoughts = Object.entries({ reasoning_content, reasoning, reasoning_details }).filter(([, value]) => value)
  return {
    role: 'assistant',
    content: message.text,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...Object.fromEntries(thoughts),
  }
}

function encodeTool({ name, description, input_schema }: ChatTool): OpenAI.ChatCompletionTool {
  const parameters = { ...input_schema, additionalProperties: false }
  return { type: 'function', function: { name, description, parameters } }
}

function visibleText({ content, refusal }: Written): string {
  if (typeof content === 'string') return content
  return content?.map(({ type, text }) => (type === 'text' ? text : '')).join('') ?? refusal ?? ''
}

function decode(reply: OpenAI.ChatCompletion | undefined): Completion {
  const choice = reply?.choices?.[0]
  if (!choice?.message) throw brokenReply(reply)
  // OpenRouter and vLLM say so when generation broke off on their side.
  if (['error', 'abort'].includes(choice.finish_reason)) throw brokenReply(choice)
  const message = choice.message as Written
  const calls = (message.tool_calls ?? []).map(({ id, function: called }) => ({
    id,
    name: called?.name,
    arguments: called?.arguments,
  }))
  return {
    role: 'assistant',
    ...splitThinking(visibleText(message), message.reasoning_content || message.reasoning || ''),
    calls: readCalls(calls),
    native: message,
    cutOff: choice.finish_reason === 'length',
    usage: usageOf({
      input: reply?.usage?.prompt_tokens,
      cached: reply?.usage?.prompt_tokens_details?.cached_tokens,
      output: reply?.usage?.completion_tokens,
      reasoning: reply?.usage?.completion_tokens_details?.reasoning_tokens,
    }),
  }
}

function encode(
  { messages, tools = [] }: ChatRequest,
  settings: ModelSettings,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  return {
    model: settings.model,
    messages: messages.map(encodeMessage),
    max_completion_tokens: settings.maxTokens,
    temperature: settings.temperature,
    reasoning_effort: settings.reasoningEffort as OpenAI.ReasoningEffort,
    ...(tools.length > 0 && {
      tools: tools.map(encodeTool),
      parallel_tool_calls: settings.parallelToolCalls ?? false,
    }),
  }
}

export const chatCompletions: ApiFormat = { encode, decode }
