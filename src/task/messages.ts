import type { ToolCall, ToolOutcome } from '../domain/index.js'
import type { JsonObject } from '../world/index.js'

// The transcript, in ThinkingBox's own shape, so that its tools read our results.

export type Role = 'system' | 'user' | 'assistant'

export type TextMessage = {
  readonly T: 'Text'
  readonly metadata: JsonObject
  readonly role: Role
  readonly content: string
}

export type CallMessage = {
  readonly T: 'ToolCall'
  readonly metadata: JsonObject
  readonly name: string
  readonly arguments: JsonObject
  readonly id: string
}

export type CallsMessage = {
  readonly T: 'ParallelToolCall'
  readonly metadata: JsonObject
  readonly tool_calls: readonly CallMessage[]
}

export type ResponseMessage = {
  readonly T: 'ToolResponse'
  readonly metadata: JsonObject
  readonly name: string
  readonly content: string
  readonly id: string
}

export type Message = TextMessage | CallsMessage | ResponseMessage

/** Shared, since finished episodes are kept by the thousand and most messages have none. */
export const NO_METADATA: JsonObject = Object.freeze({})

export const DONE_MARKER = '<DONE>'

export function endsWithDone(content: string): boolean {
  return content.trimEnd().endsWith(DONE_MARKER)
}

export function textMessage(role: Role, content: string, metadata = NO_METADATA): TextMessage {
  return { T: 'Text', metadata, role, content }
}

/** What the user and the agent said to each other: no system prompt, tool traffic or reasoning. */
export function spokenTurns(messages: readonly Message[]): TextMessage[] {
  return messages.filter(
    (message): message is TextMessage =>
      message.T === 'Text' && message.role !== 'system' && message.metadata.tag !== 'think',
  )
}

/** The agent's last ordinary text, which is what rubrics judge. */
export function lastResponse(messages: readonly Message[]): string {
  const isOrdinary = ({ role, metadata }: TextMessage) => role === 'assistant' && metadata.tag !== 'direct'
  return spokenTurns(messages).findLast(isOrdinary)?.content ?? ''
}

/** A call with its response. */
export type MadeCall = ToolCall & {
  readonly result: string
  readonly isError: boolean
}

/** A failure that its text does not show is marked, as the transcript is all that checks and reports get. */
export function responseMessage(name: string, id: string, { content, isError }: ToolOutcome): ResponseMessage {
  return {
    T: 'ToolResponse',
    metadata: isError && !readsAsError(content) ? { is_error: true } : NO_METADATA,
    name,
    content,
    id,
  }
}

function readsAsError(content: string): boolean {
  return /^\s*(?:error\b|\{\s*"error":\s*["{[])/i.test(content)
}

/** One call and its response, as a transcript holds them. */
export function exchange(id: string, { tool: name, arguments: args }: ToolCall, outcome: ToolOutcome): Message[] {
  const call: CallMessage = { T: 'ToolCall', metadata: {}, name, arguments: args, id }
  return [{ T: 'ParallelToolCall', metadata: {}, tool_calls: [call] }, responseMessage(name, id, outcome)]
}

/** The calls of a transcript that were answered, in order. A batch is answered in the order of its calls. */
export function callsIn(messages: readonly Message[]): MadeCall[] {
  const calls: MadeCall[] = []
  const unanswered: CallMessage[] = []
  for (const message of messages) {
    if (message.T === 'ParallelToolCall') unanswered.push(...message.tool_calls)
    if (message.T !== 'ToolResponse') continue
    const at = unanswered.findIndex(({ name }) => name === message.name)
    const [call] = at < 0 ? [] : unanswered.splice(at, 1)
    const isError = Boolean(call?.metadata.error || message.metadata.is_error) || readsAsError(message.content)
    calls.push({ tool: message.name, arguments: call?.arguments ?? {}, result: message.content, isError })
  }
  return calls
}
