import type { ActionInput } from '../episode/index.js'
import { type ChatMessage, type ChatModel, type Completion, ModelError } from '../llm/index.js'
import type { Message } from '../task/index.js'
import type { JsonObject } from '../world/index.js'
import type { Agent, StepReply } from './agent.js'

function fromTranscript(message: Message): ChatMessage[] {
  if (message.T === 'ToolResponse') return [{ role: 'tool', callId: message.id, text: message.content }]
  if (message.T === 'ParallelToolCall') return [{ role: 'assistant', text: '', calls: message.tool_calls }]
  const { role, content: text, metadata } = message
  if (role !== 'assistant') return [{ role, text }]
  return metadata.tag === 'think' ? [] : [{ role, text, calls: [] }]
}

function fromReply({ user_message, tool_results = [] }: StepReply): ChatMessage[] {
  if (user_message !== undefined) return [{ role: 'user', text: user_message }]
  return [
    ...tool_results.map(({ call_id, content }): ChatMessage => ({ role: 'tool', callId: call_id, text: content })),
    ...tool_results.flatMap(({ direct_response: text }): ChatMessage[] =>
      text === undefined ? [] : [{ role: 'assistant', text, calls: [] }],
    ),
  ]
}

/** A completion with no calls is the agent's turn to speak, even when it says nothing. */
function toAction({ text, calls }: Completion): ActionInput {
  if (calls.length === 0) return { type: 'submit_message', content: text }
  return {
    type: 'call_tool',
    parallel_tool_calls: calls.map(({ id, name, arguments: args, parseError }) => ({
      name,
      arguments: args as JsonObject,
      call_id: id,
      parse_error: parseError,
    })),
    ...(text.trim() && { metadata: { text } }),
  }
}

/** A chat model in our own loop. `maxCalls` stops one that goes round in circles; it is then graded as it stands. */
export function modelAgent(model: ChatModel, maxCalls = 200): Agent {
  return {
    identity: { kind: 'model', ...model.identity, max_calls: String(maxCalls) },
    async play(episode) {
      const messages = episode.messages.flatMap(fromTranscript)
      for (let call = 0; !episode.done; call++) {
        if (call === maxCalls) return episode.stop('agent_limit', `It used all ${maxCalls} model calls`)
        let completion: Completion
        try {
          completion = await model.complete({ messages, tools: episode.tools })
        } catch (error) {
          // The agent filled its own context, so this is no failure of the infrastructure.
          if (!(error instanceof ModelError && error.fault === 'context_overflow')) throw error
          return episode.stop('agent_error', `Context overflow: ${error.message}`)
        }
        episode.addUsage(completion.usage)
        messages.push(completion, ...fromReply(await episode.step(toAction(completion), completion.reasoning)))
      }
    },
  }
}
