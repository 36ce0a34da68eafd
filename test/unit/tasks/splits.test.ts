import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { replay } from '../../../src/grading/index.js'
import { Catalog, familyId, familySplits, Random } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { writeSequence } from '../../support/families.js'

const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
const familyOf = (uid) => uid.split(':')[0]
const heldOut = builtinFamilies.filter((family) => family.heldOut).map(familyId)
const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16)

/** Uids from all over the split. The stride is a prime, so it meets every family. */
const trainSample = (count) =>
  Array.from({ length: count }, (_, n) => catalog.uidAt('train', (n * 7919) % catalog.size('train')))

const validation = [...catalog.uids('validation')].map((uid) => catalog.task(uid))
const train = trainSample(900).map((uid) => catalog.task(uid))

describe('train', () => {
  it('has over 100,000 uids, and none of a held-out family', () => {
    const uids = new Set(catalog.uids('train'))
    expect(uids.size).toBeGreaterThanOrEqual(100_000)
    expect([...uids].filter((uid) => heldOut.includes(familyOf(uid)))).toEqual([])
    for (const id of heldOut) expect(catalog.find(`${id}:train-0`)).toBeUndefined()
  })

  it('repeats no task, of its own or of validation, in a sample of 10,000', () => {
    const families = new Map(builtinFamilies.map((family) => [familyId(family), family]))
    const drafts = trainSample(10_000).map((uid) => families.get(familyOf(uid)).generate(new Random(uid)))
    const distinct = new Set([...drafts, ...validation].map(({ query, records }) => digest([query, records])))
    expect(distinct.size).toBe(10_000 + validation.length)
  })
})

describe('validation', () => {
  it('has 500 tasks or more, of every family, with one held-out family a domain', () => {
    expect(validation.length).toBeGreaterThanOrEqual(500)
    expect(new Set(validation.map(({ uid }) => familyOf(uid))).size).toBe(builtinFamilies.length)
    expect(heldOut.map((id) => id.split('.')[0])).toEqual(builtinDomains.map(({ name }) => name))
  })
})

describe('the two together', () => {
  const tasks = [...validation, ...train]

  it('have 150 write sequences or more, and a median of three writes', () => {
    const writes = tasks.map(({ solution }) => solution.length).sort((a, b) => a - b)
    expect(new Set(tasks.map(writeSequence)).size).toBeGreaterThanOrEqual(150)
    expect(writes[writes.length / 2]).toBe(3)
  })

  const touchesOnlyTicket = ({ solution }) => solution.every(({ tool }) => tool.startsWith('zendesk_'))
  const lastTicket = ({ solution }) => solution.at(-1).arguments
  const inBranch = (names) => (task) => names.split(' ').includes(task.branch)
  const TRAPS = {
    'a request that policy forbids': (task) =>
      inBranch('window_closed fixed_dates declined refused')(task) && touchesOnlyTicket(task),
    'a request that needs approval first': (task) =>
      inBranch('needs_approval hotel_approval')(task) && lastTicket(task).item.status !== 'solved',
    'an allowance already used up': (task) =>
      ({
        late_delivery: task.branch === 'no_goodwill' && JSON.stringify(task.records).includes('goodwill was given'),
        room_upgrade: task.branch === 'paid' && JSON.stringify(task.records).includes('upgrade granted on 2025'),
        overdue_bill: task.branch === 'allowance_used',
        accessories: task.branch === 'allowance_used_up',
        course_enrollment: task.branch === 'refused' && !task.records.approval_approval_requests,
      })[task.family],
    'a tool error to recover from': (task) =>
      replay(task, task.walkthrough.calls).outcomes.some(({ isError }) => isError),
    'a look-alike that must stay untouched': (task) => {
      const [first, second] = task.records.zendesk_users
      const theirs = task.records.zendesk_tickets.find(({ id }) => id !== lastTicket(task).id)
      const slip = { tool: 'zendesk_update_item', arguments: { ...lastTicket(task), id: theirs.id } }
      return first.name === second.name && !replay(task, [...task.solution, slip]).verdict.passed
    },
    'an existing ticket to reuse': ({ solution }) => solution.every(({ tool }) => tool !== 'zendesk_create_item'),
  }

  it.each(Object.entries(TRAPS))('have %s in every domain', (_, hasTrap) => {
    const lacks = (domain) => !tasks.some((task) => task.scenario.domain === domain && hasTrap(task))
    expect(builtinDomains.filter(lacks).map(({ name }) => name)).toEqual([])
  })

  // People record results by uid. When this fails, those results no longer compare with new ones: either undo the
  // change, or pin the new values (vitest -u) and say so in the release notes.
  it('give for each uid the task that they always gave', () => {
    const content = ({ uid, query, records, solution, reply, user }) => {
      const { facts, accepts, declines } = user.script
      return [uid, query, records, solution, reply, facts.map(({ answer }) => answer), accepts, declines]
    }
    const companies = [...new Set(builtinFamilies.map(({ scenario }) => scenario))]
    const handbook = ({ now, instructions, policies, records }) => {
      const rows = [...records.values()].flatMap((table) => [...table.rows.values()])
      return [now, instructions, policies, rows]
    }
    expect({
      validation: digest(validation.map(content)),
      train: digest(train.map(content)),
      companies: digest(companies.map(handbook)),
    }).toMatchInlineSnapshot(`
      {
        "companies": "0960a2370b722bd8",
        "train": "36ee21ffa0e39697",
        "validation": "457963d2d89ffb1b",
      }
    `)
  })
})
