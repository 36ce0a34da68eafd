import { overflowedOn } from '../llm/index.js'
import { endsWithDone, spokenTurns, type Task, type TextMessage, textMessage } from '../task/index.js'
import type { SubmitMessageAction } from './actions.js'
import { Refusal } from './errors.js'
import { finish, type Participants, type PendingStep, systemError } from './pending-step.js'
import type { Ending, Reply } from './step.js'
import { callsMessage } from './tool-calls.js'
import { scriptedUser } from './users/scripted.js'
import type { SimulatedUser, UserReply } from './users/user.js'

const DEFAULT_USER_TURNS = 10

export const NO_USER_MODEL =
  'This task needs a model to play the user, and none is configured. Start the server with --user-model and --user-base-url.'

/** The benchmark's tasks bring their own prompts for the user and the judge. */
export function participantsOf({ scenario: { prompts } }: Task, participants: Participants): Participants {
  if (!prompts) return participants
  const { user, judge } = participants
  return { user: user?.withPrompts?.(prompts) ?? user, judge: judge?.withPrompts?.(prompts) ?? judge }
}

/** A configured model plays every user. Without one, only a task with a script has a user. */
export function userFor(task: Task, participants: Participants): SimulatedUser | undefined {
  return task.user ? (participants.user ?? (task.user.script && scriptedUser)) : undefined
}

function agentText(content: string): TextMessage {
  return textMessage('assistant', content, endsWithDone(content) ? { is_done: true } : {})
}

function submitLastTurn(step: PendingStep, action: SubmitMessageAction): Promise<Ending> {
  const { toolbox } = step.context
  const unknown = action.terminal_tool_calls.find(({ name }) => !toolbox.byName.has(name))
  if (unknown) throw new Refusal(`terminal_tool_calls names ${unknown.name}, which is not a tool of this task.`)
  const calls = callsMessage(toolbox, action.terminal_tool_calls)
  if (!calls.metadata.is_end_turn_tool) throw new Refusal('terminal_tool_calls must include a tool that ends the turn.')
  const text = action.content == null ? [] : [agentText(action.content)]
  step.tally.steps++
  for (const message of action.tool_calls_before_content ? [calls, ...text] : [...text, calls])
    step.recordAgent(message)
  return finish(step, 'end_turn_tool')
}

/** The agent may have needed an answer that nobody was there to give, so only a pass is a verdict. */
async function finishUnanswered(step: PendingStep): Promise<Ending> {
  const ending = await finish(step, 'no_user_llm')
  const recordsFailed = ending.verdict?.failed_checks.some(({ check }) => check === 'state')
  return recordsFailed ? systemError('user_simulator', NO_USER_MODEL, undefined, 'no_user_llm') : ending
}

export async function submitMessage(step: PendingStep, action: SubmitMessageAction): Promise<Reply> {
  if (action.terminal_tool_calls.length > 0) return submitLastTurn(step, action)
  const { task, participants } = step.context
  const response = action.content ?? ''
  step.tally.steps++
  step.recordAgent(agentText(response))
  if (endsWithDone(response)) return finish(step, 'done')
  if (step.agentLimitReached) return finish(step, 'agent_limit')
  if (!task.user) return finish(step, 'no_user_llm')
  const user = userFor(task, participants)
  if (!user) return finishUnanswered(step)
  const replies = (task.maxUserTurns ?? DEFAULT_USER_TURNS) + Number(user.canEndConversation)
  if (step.tally.userTurns >= replies) return finish(step, 'user_limit')

  let reply: UserReply
  try {
    reply = await user.reply(task.user, step.transcript)
  } catch (error) {
    const said = spokenTurns(step.transcript).flatMap(({ role, content }) => (role === 'assistant' ? content : []))
    if (overflowedOn(said.join(''), error)) return finish(step, 'user_limit')
    return systemError('user_simulator', 'The simulated user failed.', error)
  }
  if (reply.usage) step.usage.push({ role: 'user', usage: reply.usage })
  const saysDone = endsWithDone(reply.text)
  step.tally.userTurns++
  step.record(textMessage('user', reply.text, { is_user_llm: true, ...(saysDone && { is_done: true }) }))
  if (saysDone && user.canEndConversation) return finish(step, 'user_done')
  return { kind: 'user', response, userMessage: reply.text }
}
