import { randomBytes } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Awaitable, OfferedTool } from '../backend/index.js'
import { type ToolOutcome, toolFailure } from '../domain/index.js'
import {
  type CallMessage,
  type CallsMessage,
  NO_METADATA,
  responseMessage,
  type Toolbox,
  textMessage,
} from '../task/index.js'
import type { CallToolAction, SubmittedCall } from './actions.js'
import { fillTemplate } from './direct-response.js'
import { callWithFaults } from './faults.js'
import { withText } from './memory.js'
import { finish, type PendingStep, systemError } from './pending-step.js'
import type { CallResult, Reply } from './step.js'

/** How long a batch may run before other requests get a turn. */
const TIME_SLICE_MS = 5

const END_TURN = { is_end_turn_tool: true }

const ID_LENGTH = 37
let spareIds = ''

function newCallId(): string {
  // Drawn many at a time, which is several times faster.
  spareIds ||= randomBytes(4096).toString('hex').replace(/.{32}/g, 'call_$&')
  const id = spareIds.slice(0, ID_LENGTH)
  spareIds = spareIds.slice(ID_LENGTH)
  return id
}

/** The transcript's record of some calls, marked if one of them ends the episode. */
export function callsMessage({ byName }: Toolbox, calls: readonly SubmittedCall[]): CallsMessage {
  const tool_calls = calls.map(({ name, arguments: args, call_id, parse_error }): CallMessage => {
    const metadata = byName.get(name)?.isEndTurn ? END_TURN : NO_METADATA
    return {
      T: 'ToolCall',
      metadata: parse_error ? { error: parse_error, ...metadata } : metadata,
      name,
      arguments: parse_error ? {} : args,
      id: call_id ?? newCallId(),
    }
  })
  const endsTurn = tool_calls.some(({ metadata }) => metadata.is_end_turn_tool)
  return { T: 'ParallelToolCall', metadata: endsTurn ? END_TURN : NO_METADATA, tool_calls }
}

function execute({ context, tally }: PendingStep, { name, arguments: args }: CallMessage): Awaitable<ToolOutcome> {
  const { task, settings, backend } = context
  if (!backend.tools.some((tool) => tool.name === name)) throw new Error(`Tool ${name} has no implementation`)
  const call = { tool: name, arguments: args }
  if (!settings.faults) return backend.call(call)
  const odds = { rate: settings.faults.rate, seed: `${task.uid}/${settings.faults.seed}` }
  return callWithFaults(call, () => backend.call(call), odds, tally.faults).then(({ outcome, state }) => {
    tally.faults = state
    return outcome
  })
}

function answer(
  step: PendingStep,
  { name, id }: CallMessage,
  outcome: ToolOutcome,
  more?: Partial<CallResult>,
): CallResult {
  const message = responseMessage(name, id, outcome)
  const { content, parts } = outcome
  step.record(parts ? withText({ T: message.T, metadata: message.metadata, name, id }, 'content', parts) : message)
  if (parts) return withText({ name, call_id: id, ...more }, 'content', parts)
  return more ? { name, call_id: id, content, ...more } : { name, call_id: id, content }
}

/** Most tools answer at once, and then so does this. */
function resultOf(step: PendingStep, call: CallMessage): Awaitable<CallResult> {
  const { name, metadata } = call
  const offered = step.context.toolbox.byName.get(name)
  // A call's parse error is marked on the call.
  if (metadata.error)
    return answer(step, call, { content: String(metadata.error), isError: false }, { tool_error: 'invalid_args' })
  if (!offered) {
    const content = `Error: function '${name}' does not exist`
    return answer(step, call, { content, isError: true }, { tool_error: 'tool_not_found' })
  }
  // Keeps one batch from taking the transcript far past its limit.
  if (step.transcriptIsFull && step.messages.at(-1)?.T === 'ToolResponse') {
    return answer(step, call, toolFailure(name, 'The transcript is full, so this call was not run'))
  }
  const outcome = execute(step, call)
  return 'then' in outcome
    ? outcome.then((given) => answerAs(offered, step, call, given))
    : answerAs(offered, step, call, outcome)
}

function answerAs(
  { directResponse }: OfferedTool,
  step: PendingStep,
  call: CallMessage,
  outcome: ToolOutcome,
): CallResult {
  if (directResponse === undefined) return answer(step, call, outcome)
  const direct_response = fillTemplate(directResponse, outcome.content)
  if (direct_response === undefined)
    return answer(step, call, { content: 'Error in function execution', isError: true })
  return answer(step, call, outcome, { direct_response })
}

export async function callTools(step: PendingStep, action: CallToolAction): Promise<Reply> {
  const { tool_name, call_id, parallel_tool_calls: batch } = action
  const calls = tool_name == null ? batch : [{ name: tool_name, arguments: action.arguments, call_id }]
  const message = callsMessage(step.context.toolbox, calls)
  step.tally.steps++
  const aside = action.metadata?.text
  if (typeof aside === 'string' && aside) step.recordAgent(textMessage('assistant', aside))
  step.recordAgent(message)
  if (message.metadata.is_end_turn_tool) return finish(step, 'end_turn_tool')

  const results: CallResult[] = []
  let sliceStart = performance.now()
  for (const call of message.tool_calls) {
    // Only calls that can be taken back may be stopped halfway.
    if (step.context.task.scenario.backend?.replayable !== false) step.context.memory.require(0)
    if (performance.now() - sliceStart > TIME_SLICE_MS) sliceStart = await nextTurn().then(() => performance.now())
    try {
      const result = resultOf(step, call)
      results.push('then' in result ? await result : result)
    } catch (error) {
      return systemError('proxy_call', `Tool ${call.name} could not be run.`, error)
    }
  }
  for (const { direct_response: said } of results) {
    if (said !== undefined) step.recordAgent(textMessage('assistant', said, { tag: 'direct' }))
  }
  const [result] = results
  return tool_name != null && result ? { kind: 'tool', result } : { kind: 'tool_batch', results }
}
