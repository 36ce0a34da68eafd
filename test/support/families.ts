import { afterAll, describe, expect, it } from 'vitest'
import { replayCall } from '../../src/domain/index.js'
import { scriptedUser } from '../../src/episode/users/scripted.js'
import { problemsOf, replay } from '../../src/grading/index.js'
import { generateTask, requiredRecords, startingRecords, textMessage } from '../../src/task/index.js'
import { World } from '../../src/world/index.js'

const SEEDS = Number(process.env.FAMILY_SEEDS ?? 200)

/** A write by its tool and by the arguments that choose what it does. Ids, amounts and dates play no part. */
const writeName = ({ tool, arguments: args }) =>
  [tool, args.action, args.table, args.item?.status].filter(Boolean).join(':')
export const writeSequence = (task) => task.solution.map(writeName).join(' > ')

/** What a solution does, in any order, without the ids and addresses that differ from one person to the next. */
const outcomeOf = ({ solution }) =>
  solution
    .filter(({ tool }) => tool !== 'zendesk_create_item')
    .map((call) => JSON.stringify(call).replace(/"(?:[A-Z]+-[^"]*\d|\d{5,}|[^"]*@[^"]*)"/g, '_'))
    .sort()
    .join()

export const tasksOf = (family, count = SEEDS) =>
  Array.from({ length: count }, (_, seed) => generateTask(family, family.heldOut ? 'validation' : 'train', seed))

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

/** Plays calls, and notes for each the rows that it wrote and the ids that it made up. */
function trace(task, calls, adapt = (call) => call) {
  const { domain, now } = task.scenario
  const world = new World(startingRecords(task))
  const steps = []
  for (const original of calls) {
    const call = adapt(original, steps)
    const { isError } = replayCall(call, { domain, world, now })
    const writes = world.takeWrites()
    const rows = writes.map(({ table, key }) => `${table}/${key}`)
    const isNew = ({ table, key }, i) =>
      !world.base.get(table).rows.has(key) && !steps.some((step) => step.rows.includes(rows[i]))
    const created = writes.filter(isNew)
    const ids = created.flatMap(({ table, row }) => domain.tables.get(table).generated.map((column) => row[column]))
    steps.push({ original, call, isError, rows, ids })
  }
  return { steps, world }
}

/** The records with two neighbouring writes swapped and ids followed up, or nothing if one needs the other. */
function swapped(task, before, index) {
  const [first, second] = before.slice(index, index + 2)
  const usesIds = first.ids.some((id) => JSON.stringify(second.call.arguments).includes(`${id}`))
  if (usesIds || first.rows.some((row) => second.rows.includes(row))) return undefined
  const followIds = (call, done) => {
    const renamed = new Map(
      done.flatMap(({ original, ids }) =>
        before.find((step) => step.original === original).ids.map((id, i) => [id, ids[i]]),
      ),
    )
    const rename = (_, value) =>
      typeof value === 'string'
        ? value
            .split(',')
            .map((part) => renamed.get(part) ?? part)
            .join(',')
        : value
    return JSON.parse(JSON.stringify(call), rename)
  }
  const { steps, world } = trace(task, task.solution.toSpliced(index, 2, second.call, first.call), followIds)
  return steps.some(({ isError }) => isError) ? undefined : world
}

function describeFamily(family) {
  let made: unknown[]
  const tasks = () => (made ??= tasksOf(family))
  afterAll(() => made?.splice(0))
  const complaints = (check) =>
    tasks()
      .flatMap((task) => check(task).map((text) => `${task.uid} (${task.branch}): ${text}`))
      .slice(0, 5)

  it('needs every write and graded value of its solution, and an agent can come by each', async () => {
    const problems = new Map()
    for (const task of tasks()) problems.set(task, await problemsOf(task))
    expect(complaints((task) => problems.get(task))).toEqual([])
  })

  it('fails an added write', () => {
    const extras = (task) => [
      { tool: 'zendesk_create_item', arguments: { table: 'tickets', item: { subject: 'Again', status: 'open' } } },
      { tool: 'zendesk_delete_item', arguments: { table: 'users', id: task.records.zendesk_users[0].id } },
    ]
    const passesWith = (task) =>
      extras(task).filter((extra) => {
        return replay(task, [extra], requiredRecords(task).fork()).verdict.passed
      })
    expect(complaints((task) => passesWith(task).map(({ tool }) => `passes with ${tool}`))).toEqual([])
  })

  it('passes independent writes in another order', () => {
    const failingSwaps = (task) => {
      const { steps } = trace(task, task.solution)
      return steps.slice(1).flatMap((_, index) => {
        const records = swapped(task, steps, index)
        return records && !replay(task, [], records).verdict.passed
          ? [`fails with writes ${index} and ${index + 1} swapped`]
          : []
      })
    }
    expect(complaints(failingSwaps)).toEqual([])
  })

  it('has three branches or more, none with over 60% of the tasks', () => {
    const counts = new Map()
    for (const { branch } of tasks()) counts.set(branch, (counts.get(branch) ?? 0) + 1)
    expect(counts.size).toBeGreaterThanOrEqual(3)
    expect(Math.max(...counts.values()) / tasks().length).toBeLessThanOrEqual(0.6)
  })

  it('has a user who gives each fact when asked for it by any of its names, and not otherwise', () => {
    const unanswered = (task) =>
      task.user.script.facts.flatMap(({ about, answer }) =>
        about
          .filter((name) => userSays(task, `Could you tell me ${name}?`) !== answer)
          .map((name) => `"${name}" does not bring "${answer}"`),
      )
    const phrasesOf = ({ user }) => user.script.facts.flatMap(({ about }) => about).join()
    const byPhrases = new Map(tasks().map((task) => [phrasesOf(task), task]))
    expect([...byPhrases.values()].flatMap(unanswered).slice(0, 5)).toEqual([])
    expect(
      complaints(({ query, user }) =>
        user.script.facts.every(({ answer }) => query.includes(answer)) ? ['nothing to ask'] : [],
      ),
    ).toEqual([])
  })

  it('ends in different records in different branches', () => {
    const branches = new Map()
    const clashes = (task) => {
      const outcome = outcomeOf(task)
      if (!branches.has(outcome)) branches.set(outcome, task.branch)
      return branches.get(outcome) === task.branch ? [] : [`ends as ${branches.get(outcome)} does`]
    }
    expect(complaints(clashes)).toEqual([])
  })

  it('gives the same task for the same uid, and another for another', () => {
    const text = ({ query, records, solution, user }) => JSON.stringify({ query, records, solution, user })
    expect(tasksOf(family, 10).map(text)).toEqual(tasks().slice(0, 10).map(text))
    expect(new Set(tasks().map(text)).size).toBe(tasks().length)
  })
}

export function describeFamilies(families) {
  it('has six families or more, one of them held out of training', () => {
    expect(families.length).toBeGreaterThanOrEqual(6)
    expect(families.filter(({ heldOut }) => heldOut)).toHaveLength(1)
  })
  for (const family of families) describe(family.name, () => describeFamily(family))
}
