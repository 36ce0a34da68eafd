export type Fields = Readonly<Record<string, unknown>>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export interface ChatTool {
  readonly name: string
  readonly description: string
  readonly input_schema: Fields
}

export interface ChatCall {
  readonly id: string
  readonly name: string
  /** Empty when `parseError` is set. */
  readonly arguments: Fields
  /** Why the call cannot be run as the model wrote it. */
  readonly parseError?: string
}

export interface AssistantMessage {
  readonly role: 'assistant'
  /** What a user would see. */
  readonly text: string
  readonly calls: readonly ChatCall[]
  /** What the API wants back with this message, such as signed reasoning. Only the model that wrote it reads it. */
  readonly native?: unknown
}

export type ChatMessage =
  | { readonly role: 'system' | 'user'; readonly text: string }
  | AssistantMessage
  | { readonly role: 'tool'; readonly callId: string; readonly text: string }

export interface DecodedMessage extends Pick<AssistantMessage, 'text' | 'calls'> {
  readonly reasoning: string
  /** The model ran into its output limit. */
  readonly cutOff: boolean
}

/** A reply in the terms that all APIs share. Its message is not yet decoded. */
export interface RawReply extends Pick<AssistantMessage, 'native'> {
  readonly message: Fields
  readonly finishReason?: string | null
  readonly usage: Usage
}

export type Completion = AssistantMessage & DecodedMessage & RawReply

export interface ChatRequest {
  readonly messages: readonly ChatMessage[]
  readonly tools?: readonly ChatTool[]
}

export interface ChatModel {
  /** What results record about it. Never a key, nor an address, which may change while a run is resumed. */
  readonly identity: Readonly<Record<string, string>>
  /** The same model with another cap on its output, unless its cap was chosen. */
  withDefaultCap(maxTokens: number): ChatModel
  /** Throws a `ModelError` once retrying is of no more use. */
  complete(request: ChatRequest): Promise<Completion>
  /**
   * One question with no tools and no memory, as a simulated user or a judge is asked. A reply that is cut off, or that
   * `read` throws on, counts as a failure of the endpoint, and is asked for again.
   */
  ask<Answer>(system: string, question: string, read: (text: string) => Answer): Promise<Answer & { usage: Usage }>
}

/** Tokens that model calls used, in the shape that ThinkingBox records. */
export type Usage = {
  readonly input_tokens: number
  readonly input_tokens_details: { readonly cached_tokens: number }
  readonly output_tokens: number
  readonly output_tokens_details: { readonly reasoning_tokens: number }
  readonly total_tokens: number
}

type Count = number | null | undefined

/** Cached tokens are part of the input, and reasoning tokens part of the output. Servers omit what they do not count. */
export function usageOf(counts: { input: Count; cached: Count; output: Count; reasoning: Count }): Usage {
  const [input, output] = [counts.input ?? 0, counts.output ?? 0]
  return {
    input_tokens: input,
    input_tokens_details: { cached_tokens: counts.cached ?? 0 },
    output_tokens: output,
    output_tokens_details: { reasoning_tokens: counts.reasoning ?? 0 },
    total_tokens: input + output,
  }
}

/** The system prompts as one, since many chat templates refuse a second, and Gemini keeps only the last. */
export function withOneSystemMessage(messages: readonly ChatMessage[]): ChatMessage[] {
  const text = messages.flatMap(({ role, text }) => (role === 'system' ? text : [])).join('\n\n')
  return [...(text ? [{ role: 'system' as const, text }] : []), ...messages.filter(({ role }) => role !== 'system')]
}
