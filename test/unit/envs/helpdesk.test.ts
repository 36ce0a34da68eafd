import { describe, expect, it } from 'vitest'
import { createHelpdesk } from '../../../envs/helpdesk/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { defineDomain, float, optional } from '../../../src/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const stamps = { created_at: '2026-02-01T08:00:00Z', updated_at: '2026-02-01T08:00:00Z' }
const links = { url: '', html_url: '', author_id: 1, section_id: 1, locale: 'en', source_locale: 'en', ...stamps }
const records = {
  zendesk_tickets: [
    { id: '1', subject: 'Kettle leaks', status: 'open', priority: 'low', tags: ['kettle'], ...stamps },
    { id: '2', subject: 'Lamp flickers', status: 'solved', ...stamps },
  ],
  zendesk_articles: [
    { id: 1, title: 'Descaling a kettle', body: 'Use vinegar and rinse twice.', ...links },
    { id: 2, title: 'Kettle safety', body: 'Never rinse the base.', ...links },
  ],
}

function open(options) {
  const { tables, tools } = createHelpdesk(options)
  const domain = defineDomain({ name: 'desk', description: '', tables: Object.values(tables), tools })
  const start = domain.load(records)
  const session = () => {
    const site = { domain, world: new World(start), now: '2026-03-02T09:00:00Z', profile: 'reference' }
    const call = (tool, args) => JSON.parse(replayCall({ tool: `zendesk_${tool}`, arguments: args }, site).content)
    return {
      world: site.world,
      call,
      create: (item, table = 'tickets') => call('create_item', { table, item }),
      update: (item) => call('update_item', { table: 'tickets', id: '1', item }),
      another: session,
    }
  }
  return session()
}

describe('writing to the helpdesk', () => {
  it("numbers a new ticket and stamps it from the task's clock", () => {
    const { item } = open().create({ subject: 'Fan hums' })
    expect(item).toMatchObject({ id: '3', status: 'new', tags: [], due_at: null, created_at: '2026-03-02T09:00:05Z' })
  })

  it('names the field at fault when an item fits no shape', () => {
    expect(open().create({ subject: 'Fan hums', priority: 'soon' }).error).toMatch(/item\.priority/)
    expect(open().create('Fan hums').error).toMatch(/item: .*expected object/)
  })

  it('drops every ticket field of an update that has a bad status', () => {
    const { item } = open().update({ status: 'done', priority: 'high' })
    expect(item).toMatchObject({ status: 'open', priority: 'low', updated_at: '2026-03-02T09:00:10Z' })
  })

  it('prefers, of two shapes that use as many keys, the one that converts no value', () => {
    expect(open().update({ status: 'hold', notes: 'x' }).item.status).toBe('open')
    expect(open().update({ subject: 'Kettle drips', notes: 'x' }).item.subject).toBe('Kettle drips')
  })

  it('fails a create whose id a delete has left taken', () => {
    const { call, create } = open()
    expect(call('delete_item', { table: 'tickets', id: '1' })).toEqual({ success: true })
    expect(create({ subject: 'Fan hums' }).error).toMatch(/ticket 2 already exists/)
  })

  it('keeps a ticket comment for good', () => {
    const { call, create } = open()
    const { item } = create({ ticket_id: '1', author_id: '4', body: 'On it' }, 'ticket_comments')
    expect(item).toMatchObject({ ticket_id: 1, key: String(item.id), html_body: expect.stringContaining('>On it<') })
    expect(call('delete_item', { table: 'ticket_comments', id: item.key }).error).toMatch(/permanent/)
  })

  it('treats __proto__ and constructor as data', () => {
    const { call, update } = open()
    expect(call('get_item', { table: 'tickets', id: '__proto__' }).error).toMatch(/No ticket found/)
    const { item } = update(JSON.parse('{"__proto__": {"status": "closed"}, "constructor": 1, "priority": "high"}'))
    expect(item).toMatchObject({ status: 'open', priority: 'high' })
    expect(
      call('get_items', { table: 'tickets', $select: '__proto__,constructor,id', $orderby: 'constructor' }),
    ).toEqual({ items: [{ id: '1' }, { id: '2' }] })
  })

  it('lets tickets be made in any order, as long as each comment stays with its ticket', () => {
    const desk = open({ reference: { ticketsMustStartOpen: true } })
    const play = (priorities, commented) => {
      const { create, world } = desk.another()
      const tickets = priorities.map((priority) => create({ subject: 'Fan hums', priority }).item)
      const ticket_id = Number(tickets.find(({ priority }) => priority === commented).id)
      create({ ticket_id, author_id: 4, body: 'On it' }, 'ticket_comments')
      return world
    }
    const required = play(['low', 'high'], 'low')
    expect(stateHash(play(['high', 'low'], 'low'))).not.toBe(stateHash(required))
    expect(equalInAnyOrder(play(['high', 'low'], 'low'), required)).toBe(true)
    expect(equalInAnyOrder(play(['high', 'low'], 'high'), required)).toBe(false)
  })
})

describe('helpdesk options', () => {
  it('empties a list on null only when asked to', () => {
    expect(open().update({ tags: null }).item.tags).toEqual(['kettle'])
    expect(open({ reference: { nullEmptiesLists: true } }).update({ tags: null }).item.tags).toEqual([])
  })

  it('reads comma-separated lists', () => {
    expect(open({ commaSeparatedLists: true }).update({ tags: 'b, a' }).item.tags).toEqual(['b', 'a'])
  })

  it('stores tidied tags and can echo those sent', () => {
    const { update, world } = open({ tidyTags: (tags) => tags.toSorted(), reference: { droppedTags: [] } })
    expect(update({ tags: ['b', 'a'] }).item.tags).toEqual(['b', 'a'])
    expect(world.rows('zendesk_tickets')[0].tags).toEqual(['a', 'b'])
  })

  it('adds ticket fields, which may start at zero', () => {
    const { create } = open({
      ticketFields: { cost: optional(float()), fee: optional(float()) },
      zeroByDefault: ['fee'],
    })
    expect(create({ subject: 'Fan hums', cost: '4.5' }).item).toMatchObject({ cost: 4.5, fee: 0 })
  })

  it('records a violation for a ticket that does not start open', () => {
    const { create, world } = open({ reference: { ticketsMustStartOpen: true } })
    create({ subject: 'Fan hums', status: 'open' })
    create({ subject: 'Fan rattles' })
    expect(world.rows('zendesk_ticket_status_violations')).toMatchObject([{ ticket_id: '4', created_status: 'new' }])
  })
})

describe('reading from the helpdesk', () => {
  const ids = (query) =>
    open()
      .call('get_items', { table: 'tickets', ...query })
      .items.map(({ id }) => id)

  it('sorts and pages, with or without the $', () => {
    expect(ids({ $orderby: 'subject DESC' })).toEqual(['2', '1'])
    expect(ids({ orderby: 'subject desc', skip: '1', top: 1 })).toEqual(['1'])
    expect(ids({ $top: null, top: 1 })).toEqual(['1', '2'])
  })

  it('does not sort by a field that holds a null', () => {
    expect(ids({ $orderby: 'priority' })).toEqual(['1', '2'])
    expect(ids({ $orderby: 'priority desc' })).toEqual(['1', '2'])
  })

  it.each([
    ['KETTLE rinse', [1, 2]],
    ['kettle -vinegar', [2]],
    ['"rinse twice"', [1]],
    ['vinegar toaster', []],
    ['vinegar descaling toaster oven', [1]],
  ])('searches articles for %s', (query, expected) => {
    expect(
      open()
        .call('search_articles', { query })
        .results.map(({ id }) => id),
    ).toEqual(expected)
  })
})
