import type OpenAI from 'openai'
import {
  type ChatMessage,
  type ChatRequest,
  type ChatTool,
  type Fields,
  type RawReply,
  usageOf,
  withOneSystemMessage,
} from './chat.js'
import { brokenReply } from './errors.js'
import { stopOf } from './message.js'
import type { ApiFormat, ModelSettings } from './settings.js'

/** Mistral refuses an assistant message that is empty, and many templates refuse a conversation that skips one. */
const NOTHING_SAID = '(no reply)'

function encodeMessage(message: ChatMessage): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text }
  if (message.role !== 'assistant') return { role: message.role, content: message.text }
  const { reasoning_content, reasoning, reasoning_details, tool_calls } = (message.native ?? {}) as Fields
  // Arguments are written anew: vLLM refuses a conversation that holds any that do not parse.
  const calls = message.calls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(args) },
    extra_content: (tool_calls as Fields[] | undefined)?.[index]?.extra_content,
  }))
  // Models that reason between calls need their reasoning back, and DeepSeek wants it even when it is empty.
  const thoughts = Object.entries({ reasoning_content, reasoning, reasoning_details }).filter(
    ([, value]) => value != null,
  )
  return {
    role: 'assistant',
    content: calls.length > 0 || message.text.trim() ? message.text : NOTHING_SAID,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...Object.fromEntries(thoughts),
  }
}

function encodeTool({ name, description, input_schema }: ChatTool): OpenAI.ChatCompletionTool {
  const parameters = { ...input_schema, additionalProperties: false }
  return { type: 'function', function: { name, description, parameters } }
}

function encode({ messages, tools = [] }: ChatRequest, settings: ModelSettings): OpenAI.ChatCompletionCreateParams {
  const { model, maxTokens, capField, temperature, reasoningEffort, parallelToolCalls = false } = settings
  return {
    model,
    messages: withOneSystemMessage(messages).map(encodeMessage),
    ...(capField ? { [capField]: maxTokens } : { max_completion_tokens: maxTokens, max_tokens: maxTokens }),
    temperature,
    reasoning_effort: reasoningEffort as OpenAI.ReasoningEffort,
    ...(settings.asReference && { seed: null }),
    ...(tools.length > 0 && { tools: tools.map(encodeTool), parallel_tool_calls: parallelToolCalls }),
  }
}

function decode(reply: OpenAI.ChatCompletion | undefined): RawReply {
  const choice: (OpenAI.ChatCompletion.Choice & { native_finish_reason?: string; error?: unknown }) | undefined =
    reply?.choices?.[0]
  if (!choice?.finish_reason && !choice?.message) throw brokenReply(reply)
  // OpenRouter puts its provider's error, and its reason for stopping, in the choice.
  const isBadCall = stopOf(choice.native_finish_reason) === 'bad_call'
  if (choice.error && !isBadCall) throw brokenReply(choice)
  const finishReason = isBadCall ? choice.native_finish_reason : choice.finish_reason
  if (!choice.message && stopOf(finishReason) === 'complete') throw brokenReply(reply)
  return {
    message: { ...choice.message },
    native: choice.message,
    finishReason,
    usage: usageOf({
      input: reply?.usage?.prompt_tokens,
      cached: reply?.usage?.prompt_tokens_details?.cached_tokens,
      output: reply?.usage?.completion_tokens,
      reasoning: reply?.usage?.completion_tokens_details?.reasoning_tokens,
    }),
  }
}

export const chatCompletions: ApiFormat = { encode, decode }
