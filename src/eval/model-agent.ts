import {
  type ChatMessage,
  type ChatModel,
  type Completion,
  DEFAULT_MAX_TOKENS,
  ModelError,
  ROOMY_MAX_TOKENS,
} from '../llm/index.js'
import type { Message } from '../task/index.js'
import type { JsonObject } from '../world/index.js'
import { type Agent, type StepReply, SystemError } from './agent.js'

function fromTranscript(message: Message): ChatMessage[] {
  if (message.T === 'ToolResponse') return [{ role: 'tool', callId: message.id, text: message.content }]
  if (message.T === 'ParallelToolCall') return [{ role: 'assistant', text: '', calls: message.tool_calls }]
  const { role, content: text, metadata } = message
  if (role !== 'assistant') return [{ role, text }]
  return metadata.tag === 'think' ? [] : [{ role, text, calls: [] }]
}

/** The model's message, under the call ids that the episode settled on, and what came of it. */
function exchangeOf(completion: Completion, { user_message, tool_results = [] }: StepReply): ChatMessage[] {
  if (user_message !== undefined) return [completion, { role: 'user', text: user_message }]
  const calls = completion.calls.map((call, index) => ({ ...call, id: tool_results[index]?.call_id ?? call.id }))
  return [
    { ...completion, calls },
    ...tool_results.map(({ call_id, content }): ChatMessage => ({ role: 'tool', callId: call_id, text: content })),
    ...tool_results.flatMap(({ direct_response: text }): ChatMessage[] =>
      text === undefined ? [] : [{ role: 'assistant', text, calls: [] }],
    ),
  ]
}

/** A chat model in our own loop. `maxCalls` stops one that goes round in circles; it is then graded as it stands. */
export function modelAgent(model: ChatModel, maxCalls = 200): Agent {
  return {
    identity: { kind: 'model', ...model.identity, max_calls: String(maxCalls) },
    forRun({ hasBenchmarkTasks, resumes }) {
      const usual = hasBenchmarkTasks || resumes?.max_tokens === String(DEFAULT_MAX_TOKENS)
      return modelAgent(model.withDefaultCap(usual ? DEFAULT_MAX_TOKENS : ROOMY_MAX_TOKENS), maxCalls)
    },
    async play(episode) {
      const messages = episode.messages.flatMap(fromTranscript)
      for (let call = 0; !episode.done; call++) {
        if (call === maxCalls) return episode.stop('agent_limit', `It used all ${maxCalls} model calls`)
        let completion: Completion
        try {
          completion = await model.complete({ messages, tools: episode.tools })
        } catch (error) {
          if (!(error instanceof ModelError && error.fault === 'context_overflow')) throw error
          if (call === 0)
            throw new SystemError(`The model's context is too small for the task's prompt. ${error.message}`)
          // The agent filled its own context, so this is no failure of the infrastructure.
          return episode.stop('agent_error', `Context overflow: ${error.message}`)
        }
        const { message, finishReason: finish_reason, usage } = completion
        episode.addUsage(usage)
        const reply = await episode.step({ type: 'assistant_message', message: message as JsonObject, finish_reason })
        messages.push(...exchangeOf(completion, reply))
      }
    },
  }
}
