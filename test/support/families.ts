import { createHash } from 'node:crypto'
import { scriptedUser } from '../../src/episode/users/scripted.js'
import { replay } from '../../src/grading/index.js'
import { CASES_A_LEVEL, generateTask, levelsOf, startingRecords, textMessage } from '../../src/task/index.js'
import { World } from '../../src/world/index.js'

const numbers = (count) => Array.from({ length: count }, (_, number) => number)
const splitOf = (family) => (family.heldOut ? 'validation' : 'train')

/** The first cases of a family's first level, under the standing rules unless a rule set is given. */
export const tasksOf = (family, count, ruleSet?) =>
  numbers(count).map((number) => generateTask(family, splitOf(family), number, ruleSet))

/** So many cases of each level under a drawn rule set, every third of them from `validation`. */
export const drawnTasksOf = (family, count, ruleSet = 1) =>
  levelsOf(family).flatMap((_, rank) =>
    numbers(count).map((number) => {
      const split = number % 3 === 2 ? 'validation' : splitOf(family)
      return generateTask(family, split, rank * CASES_A_LEVEL + number, ruleSet)
    }),
  )

/** A solution without the lookups that its checks demand. */
export function writesOf(task) {
  const world = new World(startingRecords(task))
  return task.solution.filter((call) => replay(task, [call], world).records.takeWrites().length > 0)
}

const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
export const canonical = (value) => JSON.stringify(value, sortKeys)
export const digest = (value) => createHash('sha256').update(canonical(value)).digest('hex').slice(0, 16)

/** What twins share. */
export const caseIn = ({ query, records, user }) => ({
  query,
  records,
  facts: user.script.facts.map(({ answer }) => answer),
  later: user.script.later?.map(({ says }) => says),
})

/** How many pairs of twins leave the same records, and how many differ in what they write outside the helpdesk. */
export function twinFigures(pairs) {
  const outside = (task) => canonical(writesOf(task).filter(({ tool }) => !tool.startsWith('zendesk_')))
  return {
    sameRecords: pairs.filter(([a, b]) => replay(a, b.solution).verdict.passed).length,
    otherWrites: pairs.filter(([a, b]) => outside(a) !== outside(b)).length,
  }
}

/** A write by its tool and by the arguments that choose what it does. Ids, amounts and dates play no part. */
const writeName = ({ tool, arguments: args }) =>
  [tool, args.action, args.table, args.item?.status].filter(Boolean).join(':')
export const writeSequence = (task) => writesOf(task).map(writeName).join(' > ')

/** The scripted user's replies to some messages, in one conversation. */
export function conversation({ user, query = '' }, messages) {
  const transcript = [textMessage('user', query)]
  return messages.map((message) => {
    transcript.push(textMessage('assistant', message))
    const { text } = scriptedUser.reply(user, transcript)
    transcript.push(textMessage('user', text, { is_user_llm: true }))
    return text
  })
}

export const userSays = (task, message) => conversation(task, [message])[0]

/** The names of the facts that some replies give. */
export const factsIn = ({ user }, ...replies) =>
  user.script.facts.filter(({ answer }) => replies.some((reply) => reply.includes(answer))).map(({ about }) => about[0])
