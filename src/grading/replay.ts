import { replayCall, type ToolCall, type ToolOutcome } from '../domain/index.js'
import {
  DONE_MARKER,
  type FinishedEpisode,
  finishedEpisode,
  firstText,
  type Message,
  openingMessages,
  type Played,
  playCalls,
  requiredRecords,
  startingRecords,
  type Task,
  textMessage,
  toolboxOf,
} from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { World } from '../world/index.js'
import { factsToAsk } from './checks/asked.js'
import { compareRecords } from './checks/records.js'
import { type Grade, grade } from './verdict.js'

type Graded = Grade & { readonly episode: FinishedEpisode }

/** A last message that passes the task's reply checks, given the records that the agent left. */
export function closingMessage(task: Task, records: World = requiredRecords(task)): string {
  const { mentions = [], cites = [] } = task.reply ?? {}
  const references = [
    ...mentions.flatMap((phrase) => firstText(phrase) ?? []),
    ...cites.flatMap((table) => (records.base.has(table) ? records.table(table).appendedKeys() : [])),
  ]
  const { closing = 'I have dealt with your request.' } = task.walkthrough ?? {}
  const words = closing.split(/[.,;]?(?: |$)/)
  const unsaid = references.filter((text) => !(text.includes(' ') ? closing : words).includes(text))
  const note = unsaid.length > 0 ? ` For your records: ${unsaid.join(', ')}.` : ''
  return `${closing}${note} ${DONE_MARKER}`
}

/** Plays calls and a last message on a fresh instance of the task's backend, and runs the checks that need no model. */
export async function gradeCalls(
  task: Task,
  calls: readonly ToolCall[],
  closing = (end: World) => closingMessage(task, end),
): Promise<Graded & Pick<Played, 'tools'>> {
  const played = await playCalls(task, calls)
  const answers = factsToAsk(task).map(({ answer }) => textMessage('user', answer))
  const messages = [...openingMessages(task), ...answers, ...played.messages]
  const episode = await finishedEpisode(task, played.state, messages)
  messages.push(textMessage('assistant', closing(episode.end)))
  return { episode, tools: played.tools, ...(await grade(task, episode, { skipRubrics: true })) }
}

/** Grades a recorded episode again, without the checks that need a model. */
export async function gradeTranscript(task: Task, messages: readonly Message[]): Promise<Graded> {
  const { name, backend } = task.scenario
  if (backend?.replayable === false)
    throw new UsageError(`The backend of ${name} cannot replay calls, so ${task.uid} cannot be regraded.`)
  const ran = messages
    .flatMap((message) => (message.T === 'ParallelToolCall' ? [message.tool_calls] : []))
    .filter((batch) => !batch.some((call) => toolboxOf(task.scenario).byName.get(call.name)?.isEndTurn))
    .flat()
    .filter((call) => !call.metadata.error && (backend || toolboxOf(task.scenario).byName.has(call.name)))
  const { state } = await playCalls(
    task,
    ran.map((call) => ({ tool: call.name, arguments: call.arguments })),
  )
  const episode = await finishedEpisode(task, state, messages)
  return { episode, ...(await grade(task, episode, { skipRubrics: true })) }
}

export interface Replay {
  readonly records: World
  readonly outcomes: readonly ToolOutcome[]
  /** Of the records alone. */
  readonly verdict: ReturnType<typeof compareRecords>
}

/** Runs a domain's tools on some records, which it changes. It is quick enough to try thousands of variations. */
export function replay(task: Task, calls: readonly ToolCall[], records = new World(startingRecords(task))): Replay {
  const { domain, now, profile } = task.scenario
  return {
    records,
    outcomes: calls.map((call) => replayCall(call, { domain, world: records, now, profile })),
    get verdict() {
      return compareRecords(records, requiredRecords(task), task)
    },
  }
}
