import { type DecodedMessage, decodeMessage, stopOf } from '../llm/index.js'
import { textMessage } from '../task/index.js'
import type { JsonObject } from '../world/index.js'
import type { AssistantMessageAction, CallToolAction, SubmitMessageAction } from './actions.js'
import { finish, type PendingStep, systemError } from './pending-step.js'
import type { Reply } from './step.js'

/** Plays a model's raw message as the calls or the words that it holds, so that all harnesses read it alike. */
export async function playAssistantMessage(
  step: PendingStep,
  { message, finish_reason }: AssistantMessageAction,
  play: (move: CallToolAction | SubmitMessageAction) => Promise<Reply>,
): Promise<Reply> {
  const stop = stopOf(finish_reason)
  if (stop === 'failed') return systemError('agent_model', `The agent's model ended its reply with ${finish_reason}.`)
  if (stop === 'overflow') return finish(step, 'agent_error')
  const decoded = decodeMessage(message, stop, step.context.toolbox.listings)
  if (decoded.reasoning) step.record(textMessage('assistant', decoded.reasoning, { tag: 'think' }))
  const at = step.messages.length
  const reply = await play(moveOf(decoded))
  const first = step.messages[at]
  if (first && decoded.cutOff) step.messages[at] = { ...first, metadata: { ...first.metadata, cut_off: true } }
  return reply
}

function moveOf({ text, calls }: DecodedMessage): CallToolAction | SubmitMessageAction {
  // A message with no calls is the agent's turn to speak, even when it says nothing.
  if (calls.length === 0) {
    return { type: 'submit_message', content: text, terminal_tool_calls: [], tool_calls_before_content: false }
  }
  const parallel_tool_calls = calls.map(({ id, name, arguments: args, parseError }) => ({
    name,
    arguments: args as JsonObject,
    call_id: id,
    parse_error: parseError,
  }))
  return { type: 'call_tool', arguments: {}, parallel_tool_calls, metadata: text.trim() ? { text } : {} }
}
