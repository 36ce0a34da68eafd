import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { replay } from '../../../src/grading/index.js'
import { Catalog, caseOf, familyId, familySplits, neededTools } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { caseIn, digest, tasksOf, twinFigures, writeSequence, writesOf } from '../../support/families.js'
import { registry } from '../../support/play.js'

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

  it.each([
    ['the standing rules', ''],
    ['another rule set', '~2'],
  ])('needs other records than under %s, in most of its first 150 tasks', (_, suffix) => {
    const uids = [...catalog.entries('train', { limit: 150 })].map(({ uid }) => caseOf(uid))
    const { sameRecords, otherWrites } = twinFigures(
      uids.map((uid) => [catalog.task(`${uid}~1`), catalog.task(uid + suffix)]),
    )
    expect(sameRecords).toBeLessThanOrEqual(30)
    expect(otherWrites).toBeGreaterThanOrEqual(52)
  })

  it('shares its scenario, and with it the tools and the frozen records, between twins', () => {
    const [plain, twin] = ['', '~1'].map((suffix) => catalog.task(`retail.item_return:train-9${suffix}`))
    expect(twin.scenario).toBe(plain.scenario)
    expect(plain.policies).toBe(plain.scenario.policies)
    expect(twin.policies).not.toEqual(plain.policies)
  })

  it('grades a ticket field that its scenario leaves open, where the rules set it', () => {
    const task = train.find(({ solution }) => solution.at(-1).arguments.item.assignee_id)
    const { assignee_id, ...item } = task.solution.at(-1).arguments.item
    const forgetful = { tool: 'zendesk_update_item', arguments: { ...task.solution.at(-1).arguments, item } }
    expect(replay(task, task.solution.with(-1, forgetful)).verdict.diff).toMatchObject([
      { field: 'assignee_id', expected: assignee_id },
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

describe('a level', () => {
  it('is listed by itself, in the order of its split', () => {
    for (const level of [1, 2, 3]) {
      const listed = [...catalog.entries('validation', { level: [level] })]
      expect([...catalog.atLevel('validation', level).entries('validation')]).toEqual(listed)
      expect(catalog.task(listed.at(-1).uid).level).toBe(level)
    }
  })

  it('is what a reset picks from', async () => {
    const episodes = registry({ catalog })
    expect((await episodes.reset({ level: 3 })).task.uid).toBe('retail.house_move:train-0~1')
    expect((await episodes.reset({ level: 2, seed: 2 ** 40 })).task.level).toBe(2)
    await expect(episodes.reset({ level: 4 })).rejects.toThrow('Split train has no task of level 4.')
  })
})

it('names the same needed tools for every task of a family, and not all of its domain', () => {
  const tasks = train.filter(({ family }) => family === 'address_change')
  const lists = new Set(tasks.map((task) => [...neededTools(task)].sort().join(' ')))
  expect(new Set(tasks.map(({ branch }) => branch)).size).toBeGreaterThan(1)
  expect(lists.size).toBe(1)
  expect([...lists][0]).toMatch(/reship_order search_policy update_order_address/)
  expect([...lists][0]).not.toContain('create_rma')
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
