import { stemmer } from 'stemmer'
import { memoize } from '../../memoize.js'
import {
  botInstructions,
  type Check,
  type FinishedEpisode,
  type Message,
  matchesCall,
  type Questions,
  spokenTurns,
  type Task,
  type UserFact,
} from '../../task/index.js'
import { leavesOf } from '../../world/index.js'

// A guess that turns out right leaves the right records, so only the conversation tells it from an answer.

const COMMON_WORDS = new Set(
  `a all an and another answer any are as ask at be but by can d did do don for from go had has have how i if in is it just
    know like ll m me my need no not of on one or please really right s say so t that the their them they this to want was
    way we what when which who will with would yes you your`.split(/\s+/),
)
const NO_ANSWER = /^\W*(?:thanks\W*)?$/i
/** Long enough to identify something, and short enough to be in a number that was mistyped. */
const ID_START = /^\S+@\S+$|\d{5}/

const stemsIn = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]{1,40}/gu) ?? []).filter((word) => !COMMON_WORDS.has(word)).map(stemmer)

function factsOf({ user }: Task): UserFact[] {
  return [user?.script, ...(user?.script?.later ?? [])].flatMap((part) => part?.facts ?? [])
}

export function factAbout(task: Task, phrase: string): UserFact {
  const fact = factsOf(task).find(({ about }) => about.includes(phrase))
  if (!fact) throw new Error(`${task.uid} has the agent ask for "${phrase}", and no fact of its user is about that`)
  return fact
}

/** The user gave the fact, word for word or not, or replied to a question about it, if only with a yes. */
function cameUp(task: Task, fact: UserFact, messages: readonly Message[]): boolean {
  const turns = spokenTurns(messages)
  const answer = fact.answer.toLowerCase()
  if (turns.some(({ role, content }) => role === 'user' && content.toLowerCase().includes(answer))) return true
  const others = factsOf(task).filter((other) => other !== fact)
  const otherLines = [
    ...others.map((other) => other.answer),
    ...(task.user?.script?.later ?? []).map(({ says }) => says),
  ]
  const shared = new Set(stemsIn(others.flatMap(({ about }) => about).join(' ')))
  const ownStems = (text: string) => stemsIn(text).filter((stem) => !shared.has(stem))
  const clues = [...fact.about.map(stemsIn), ...ownStems(`${fact.about} ${answer}`).map((stem) => [stem])]
  return turns.some(({ role, content }, index) => {
    const question = turns[index - 1]
    if (role !== 'user' || question?.role !== 'assistant') return false
    const reply = otherLines.reduce((text, line) => text.replace(line, ''), content)
    if (ownStems(answer).some((stem) => stemsIn(reply).includes(stem))) return true
    const asked = new Set(stemsIn(question.content.slice(-4096)))
    return !NO_ANSWER.test(reply) && clues.some((clue) => clue.length > 0 && clue.every((stem) => asked.has(stem)))
  })
}

/** The ids and email addresses in a task's calls that its records hold and its opening does not, each with its start. */
const hiddenIds = memoize((task: Task) => {
  const [records, opening] = [JSON.stringify(task.records), `${task.query} ${botInstructions(task)}`]
  const values = (task.walkthrough?.calls ?? task.solution).flatMap((call) => leavesOf(call.arguments))
  return new Map(
    values.flatMap((value) => {
      const start = ID_START.exec(value)?.[0]
      return start && records.includes(`"${value}"`) && !opening.includes(start) ? [[value, start]] : []
    }),
  )
})

/** Only a replay of the solution uses an id that nothing has given it. It has nothing to ask, and no model can do so. */
function isReplay(task: Task, { messages }: FinishedEpisode): boolean {
  return messages.some((message, index) => {
    if (message.T !== 'ParallelToolCall') return false
    const isGiven = (start: string) =>
      messages.slice(0, index).some((earlier) => 'content' in earlier && earlier.content.includes(start))
    const starts = message.tool_calls
      .flatMap((call) => leavesOf(call.arguments))
      .flatMap((value) => hiddenIds(task).get(value) ?? [])
    return !starts.every(isGiven)
  })
}

/** The facts that an agent which plays the solution has to ask for all the same. */
export function factsToAsk(task: Task): UserFact[] {
  const phrases = [...(task.scenario.checks ?? []), ...(task.checks ?? [])].flatMap((check) =>
    'asks' in check ? check.asks.about : [],
  )
  const opensAsReplay = () => leavesOf(task.solution[0]?.arguments).some((value) => hiddenIds(task).has(value))
  return phrases.length === 0 || opensAsReplay() ? [] : phrases.map((phrase) => factAbout(task, phrase))
}

/** The last of the calls counts, so that an agent may first deal with another request. */
export function askedCheck(task: Task, { about, before }: Questions): Check {
  return {
    name: 'asks',
    run(episode) {
      const { messages, calls } = episode
      const at = before ? calls.findLastIndex((call) => !call.isError && matchesCall(before, call)) : calls.length
      if (at < 0) return { passed: true }
      const response = messages.filter(({ T }) => T === 'ToolResponse')[at]
      const earlier = response ? messages.slice(0, messages.indexOf(response)) : messages
      const skipped = about.filter((phrase) => !cameUp(task, factAbout(task, phrase), earlier))
      const when = response ? ` before ${calls[at]?.tool}` : ''
      return {
        passed: skipped.length === 0 || isReplay(task, episode),
        reason: skipped.map((phrase) => `The agent must ask the user about "${phrase}"${when}`),
      }
    },
  }
}
