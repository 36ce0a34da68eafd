export type Fields = Readonly<Record<string, unknown>>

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
  /** Why what the model wrote is no JSON object. */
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

export interface Completion extends AssistantMessage {
  readonly reasoning: string
  /** The model ran into its output limit. */
  readonly cutOff: boolean
  readonly usage: Usage
}

export interface ChatRequest {
  readonly messages: readonly ChatMessage[]
  readonly tools?: readonly ChatTool[]
}

export interface ChatModel {
  /** What results record about it. Never a key, nor an address, which may change while a run is resumed. */
  readonly identity: Readonly<Record<string, string>>
  /** Throws a `ModelError` once retrying is of no more use. */
  complete(request: ChatRequest): Promise<Completion>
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
