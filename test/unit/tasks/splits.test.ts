import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { replay } from '../../../src/grading/index.js'
import { Catalog, caseOf, familyId, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { caseIn, digest, tasksOf, writeSequence, writesOf } from '../../support/families.js'

const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
const familyOf = (uid) => uid.split(':')[0]
const heldOut = builtinFamilies.filter((family) => family.heldOut).map(familyId)

/** Uids from all over the split. The stride is a prime, so it meets every family. */
const trainSample = (count) =>
  Array.from({ length: count }, (_, n) => catalog.uidAt('train', (n * 7919) % catalog.size('train')))

const validation = [...catalog.entries('validation', { limit: 300 })].map(({ uid }) => catalog.task(uid))
const train = trainSample(400).map((uid) => catalog.task(uid))

describe('train', () => {
  it('has over 100,000 uids, and none of a held-out family', () => {
    const uids = new Set(catalog.uids('train'))
    expect(uids.size).toBeGreaterThanOrEqual(100_000)
    expect([...uids].filter((uid) => heldOut.includes(familyOf(uid)))).toEqual([])
    for (const id of heldOut) expect(catalog.find(`${id}:train-0`)).toBeUndefined()
  })

  it('repeats no case, of its own or of validation', () => {
    const cases = new Map([...train, ...validation].map((task) => [caseOf(task.uid), digest(caseIn(task))]))
    expect(new Set(cases.values()).size).toBe(cases.size)
  })

  it('starts with the task that the docs solve, and lists the others under drawn rules', () => {
    expect([0, 1].map((index) => catalog.uidAt('train', index))).toEqual([
      'retail.address_change:train-0',
      'retail.shipping_speed:train-0~1',
    ])
  })

  it('has a twin of each case for any rule set', () => {
    for (const ruleSet of ['0', '7', '123456789012345678901234567890']) {
      const twin = catalog.task(`retail.item_return:train-9~${ruleSet}`)
      expect(caseIn(twin)).toEqual(caseIn(catalog.task('retail.item_return:train-9')))
    }
    for (const end of ['9~', '9~01', '9~-1', '9~1~2', '20000', '20000~1'])
      expect(catalog.find(`retail.item_return:train-${end}`)).toBeUndefined()
  })
})

describe('validation', () => {
  it('has 500 tasks or more, of every family, with one held-out family a domain', () => {
    expect(catalog.size('validation')).toBeGreaterThanOrEqual(500)
    expect(new Set(validation.map(({ uid }) => familyOf(uid))).size).toBe(builtinFamilies.length)
    expect(heldOut.map((id) => id.split('.')[0])).toEqual(builtinDomains.map(({ name }) => name))
  })

  it('lists each case as two twins, side by side', () => {
    expect(validation.slice(0, 2).map(({ uid }) => uid)).toEqual([
      'retail.address_change:validation-0~1',
      'retail.address_change:validation-0~2',
    ])
  })

  it('has forms of rule that train never has', () => {
    const hasNotice = ({ instructions, policies }) =>
      JSON.stringify([instructions, policies]).includes('Temporary notice')
    expect(validation.some(hasNotice)).toBe(true)
    expect(train.some(hasNotice)).toBe(false)
  })
})

describe('the plain cases under the standing rules', () => {
  const plain = builtinFamilies.filter(({ levels = [1] }) => levels.includes(1))
  const tasks = plain.flatMap((family) => tasksOf(family, 50)).map((task) => ({ ...task, solution: writesOf(task) }))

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
})
