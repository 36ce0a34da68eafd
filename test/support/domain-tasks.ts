import { readFileSync } from 'node:fs'
import { afterAll, describe, expect, it } from 'vitest'
import { replayCall } from '../../src/domain/index.js'
import { problemsOf, replay } from '../../src/grading/index.js'
import { lazy } from '../../src/memoize.js'
import { lexicalSearch } from '../../src/search/index.js'
import { familyId, generateTask, policiesOf, requiredRecords, startingRecords } from '../../src/task/index.js'
import { World } from '../../src/world/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import {
  canonical,
  caseIn,
  digest,
  drawnTasksOf,
  factsIn,
  tasksOf,
  twinFigures,
  userSays,
  writesOf,
} from './families.js'

/** How many tasks of each family and level are checked in depth. The docs' figure is for FAMILY_SEEDS=200. */
const SEEDS = Number(process.env.FAMILY_SEEDS ?? 8)
const RELEASED = JSON.parse(readFileSync(new URL('./released-tasks.json', import.meta.url), 'utf8'))

/** What a solution does, in any order, without the ids and addresses that differ from one person to the next. */
const outcomeOf = (task) =>
  writesOf(task)
    .filter(({ tool }) => tool !== 'zendesk_create_item')
    .map((call) => JSON.stringify(call).replace(/"(?:[A-Z]+-[^"]*\d|\d{5,}|[^"]*@[^"]*)"/g, '_'))
    .sort()
    .join()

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
    const rename = (key, value) =>
      key === 'ticket_id' && typeof value === 'number'
        ? Number(renamed.get(`${value}`) ?? value)
        : typeof value === 'string'
          ? value
              .split(',')
              .map((part) => renamed.get(part) ?? part)
              .join(',')
          : value
    return JSON.parse(JSON.stringify(call), rename)
  }
  const { steps, world } = trace(
    task,
    before.map(({ call }) => call).toSpliced(index, 2, second.call, first.call),
    followIds,
  )
  return steps.some(({ isError }) => isError) ? undefined : world
}

function describeFamily(family) {
  let made: unknown[]
  const tasks = () => (made ??= [...drawnTasksOf(family, SEEDS), ...tasksOf(family, SEEDS / 4)])
  afterAll(() => made?.splice(0))
  const complaints = (check, among = tasks()) =>
    among.flatMap((task) => check(task).map((text) => `${task.uid} (${task.branch}): ${text}`)).slice(0, 5)

  // People record results by uid. The digests are those of version 0.1.0, and must never be pinned anew.
  it.runIf(RELEASED[familyId(family)])('gives each released uid its request, records and writes', () => {
    const validation = Array.from({ length: 20 }, (_, number) => generateTask(family, 'validation', number))
    const released = [...validation, ...(family.heldOut ? [] : tasksOf(family, 60))]
    expect(digest(released.map((task) => [caseIn(task), writesOf(task)]))).toBe(RELEASED[familyId(family)])
  })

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
      extras(task).filter((extra) => replay(task, [extra], requiredRecords(task).fork()).verdict.passed)
    expect(complaints((task) => passesWith(task).map(({ tool }) => `passes with ${tool}`))).toEqual([])
  })

  it('passes independent writes in another order', () => {
    const failingSwaps = (task) => {
      const { steps } = trace(task, writesOf(task))
      return steps.slice(1).flatMap((_, index) => {
        const records = swapped(task, steps, index)
        return records && !replay(task, [], records).verdict.passed
          ? [`fails with writes ${index} and ${index + 1} swapped`]
          : []
      })
    }
    expect(complaints(failingSwaps)).toEqual([])
  })

  it.runIf(family.levels.includes(1))('has three branches or more, which end differently', () => {
    const standing = tasksOf(family, 120)
    const counts = new Map()
    for (const { branch } of standing) counts.set(branch, (counts.get(branch) ?? 0) + 1)
    expect(counts.size).toBeGreaterThanOrEqual(3)
    expect(Math.max(...counts.values()) / standing.length).toBeLessThanOrEqual(0.6)

    const branches = new Map()
    const clashes = (task) => {
      const outcome = outcomeOf(task)
      if (!branches.has(outcome)) branches.set(outcome, task.branch)
      return branches.get(outcome) === task.branch ? [] : [`ends as ${branches.get(outcome)} does`]
    }
    expect(complaints(clashes, standing)).toEqual([])
  })

  it.runIf(family.levels.includes(3))('has eight writes or more at level 3, under every rule set', () => {
    const hardest = [...drawnTasksOf(family, Math.max(SEEDS, 60)), ...tasksOf(family, 20)].filter(
      ({ level }) => level === 3,
    )
    expect(complaints((task) => (writesOf(task).length < 8 ? ['too few writes'] : []), hardest)).toEqual([])
  })

  it('has a user who gives each fact when asked for it by any of its names, and not otherwise', () => {
    const unanswered = (task) =>
      task.user.script.facts.flatMap(({ about, answer }) =>
        about
          .filter((name) => userSays(task, `Could you tell me ${name}?`) !== answer)
          .map((name) => `"${name}" does not bring "${answer}"`),
      )
    const phrasesOf = ({ user }) => user.script.facts.flatMap(({ about }) => about).join()
    const withoutFollowUps = ({ user: { script }, ...task }) => ({
      ...task,
      user: { script: { ...script, later: [] } },
    })
    const byPhrases = new Map(tasks().map((task) => [phrasesOf(task), task]))
    expect([...byPhrases.values()].map(withoutFollowUps).flatMap(unanswered).slice(0, 5)).toEqual([])
  })

  it('gives the same task for the same uid, and another for another', () => {
    const text = (task) => canonical([caseIn(task), task.solution, task.instructions, task.policies])
    expect(drawnTasksOf(family, 3).map(text)).toEqual(drawnTasksOf(family, 3).map(text))
    expect(new Set(drawnTasksOf(family, SEEDS).map(({ records }) => canonical(records))).size).toBe(
      SEEDS * family.levels.length,
    )
  })

  it('has questions that each bring a fact', () => {
    const idle = (task) => task.walkthrough.questions.filter((text) => factsIn(task, userSays(task, text)).length === 0)
    expect(complaints(idle)).toEqual([])
  })

  it('has a question for each fact that it demands', () => {
    const unasked = (task) => {
      const given = factsIn(task, ...task.walkthrough.questions.map((text) => userSays(task, text)))
      const { asks } = task.checks.at(-1)
      return asks?.about.filter((name) => !given.includes(name)) ?? []
    }
    expect(complaints(unasked)).toEqual([])
  })

  it('gives twins the same request, user and records', () => {
    const twins = drawnTasksOf(family, SEEDS, 2)
    const differs = (twin) => canonical(caseIn(twin)) !== canonical(caseIn(tasks()[twins.indexOf(twin)]))
    expect(complaints((twin) => (differs(twin) ? ['is another case than ~1'] : []), twins)).toEqual([])
  })

  it('has policies and a closing message with every gap filled', () => {
    const flaws = (task) => {
      const texts = [task.instructions ?? '', task.walkthrough.closing, ...policiesOf(task).map(({ text }) => text)]
      return texts.join('\n').match(/.{0,30}(?:undefined|\bnull\b|NaN|Infinity|\bobject Object|[{}[\]]).{0,30}/g) ?? []
    }
    expect(complaints(flaws)).toEqual([])
    const isMute = ({ walkthrough }) => walkthrough.closing.startsWith('Your ticket number')
    expect(complaints((task) => (isMute(task) ? ['reports nothing, and gives no reason'] : []))).toEqual([])
  })
}

/** What no solution among these tasks uses: tools that write, their actions and arguments, and fields of a ticket. */
function unused(domain, tasks) {
  const used = new Set(
    tasks
      .flatMap(({ walkthrough }) => walkthrough.calls)
      .flatMap(({ tool, arguments: args }) => [
        tool,
        `${tool}:${args.action}`,
        ...Object.keys(args).map((name) => `${tool}.${name}`),
        ...Object.keys(args.table === 'tickets' ? (args.item ?? {}) : {}).map((field) => `ticket.${field}`),
      ]),
  )
  const tools = domain.listTools().filter(({ name }) => domain.tools.get(name).writes)
  const fields = domain.tables.get('zendesk_tickets').graded.filter((field) => !/^(id|\w+ated_at)$/.test(field))
  return [
    ...tools.flatMap(({ name, input_schema: { properties } }) => [
      name,
      ...(properties.action?.enum ?? []).map((action) => `${name}:${action}`),
      ...Object.keys(properties).map((argument) => `${name}.${argument}`),
    ]),
    ...fields.map((field) => `ticket.${field}`),
  ].filter((name) => !used.has(name))
}

/**
 * What every domain's tasks are held to. `searches` has, by document, what an agent would search for. `neverUsed` names
 * the actions that only read and the arguments that are not graded, where no task has a use for them.
 */
export function describeDomain(name, { searches, neverUsed = [] }) {
  const families = builtinFamilies.filter(({ scenario }) => scenario.domain.name === name)
  const [{ scenario }] = families

  it('has six families or more, one of them held out of training', () => {
    expect(families.length).toBeGreaterThanOrEqual(6)
    expect(families.filter(({ heldOut }) => heldOut)).toHaveLength(1)
  })

  it.each(Object.entries(searches))('has a search that puts %s first', async (source, queries) => {
    for (const query of queries)
      expect((await lexicalSearch.search(scenario.policies, query, 1))[0].source, query).toBe(source)
  })

  describe('under drawn rules', () => {
    const trainable = families.filter(({ heldOut }) => !heldOut)
    const sample = lazy(() => trainable.flatMap((family) => drawnTasksOf(family, 40)))

    it('has every level', () => {
      expect(new Set(sample().map(({ level }) => level))).toEqual(new Set([1, 2, 3]))
    })

    it('has twins that need other writes', () => {
      const twins = trainable.flatMap((family) => drawnTasksOf(family, 40, 2))
      const { sameRecords, otherWrites } = twinFigures(sample().map((task, index) => [task, twins[index]]))
      expect(sameRecords / twins.length).toBeLessThan(0.1)
      expect(otherWrites / twins.length).toBeGreaterThan(0.45)
    })

    it('uses every tool and action that writes, and sets every graded field', () => {
      const heldOut = families.filter(({ heldOut }) => heldOut).flatMap((family) => drawnTasksOf(family, 30))
      expect(unused(scenario.domain, [...sample(), ...heldOut])).toEqual(neverUsed)
    })

    it('finds each policy that a walkthrough searches for', async () => {
      for (const task of families.flatMap((family) => drawnTasksOf(family, 1)))
        for (const { query } of task.walkthrough.calls.map((call) => call.arguments).filter((args) => args.max_results))
          expect((await lexicalSearch.search(task.policies, query, 1))[0].text, task.uid).toContain(`# ${query}`)
    })
  })

  for (const family of families) describe(family.name, () => describeFamily(family))
}
