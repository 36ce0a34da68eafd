import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { replayCall } from '../../../src/domain/index.js'
import { replay } from '../../../src/grading/index.js'
import {
  date,
  datetime,
  decimal,
  defineDomain,
  defineTable,
  defineTool,
  float,
  integer,
  optional,
  ToolError,
  z,
} from '../../../src/index.js'
import { generateTask } from '../../../src/task/index.js'
import { compareWorlds, LayeredRows, stateHash, World } from '../../../src/world/index.js'
import { builtinFamilies } from '../../../tasks/index.js'

const fields = {
  queue: optional(z.array(z.string())),
  labels: optional(z.array(z.string())),
  lines: optional(z.array(z.object({ sku: z.string(), price: decimal() }))),
  price: optional(decimal()),
  weight: optional(float()),
  starts: optional(datetime()),
  ends: optional(z.iso.datetime({ offset: true })),
  day: optional(date()),
  code: optional(z.string()),
  note: optional(z.string()),
  parent: optional(integer()),
}
const events = defineTable({
  name: 'events',
  row: z.strictObject({ id: integer(), kind: z.string().default('talk'), ...fields }),
  unordered: ['labels', 'lines'],
  unstable: ['note'],
  generated: ['id'],
  references: { parent: 'events' },
})
const tool = (name, input, run) =>
  defineTool({ name, description: '', input: z.object(input), tables: { events }, writes: true, run })
const domain = defineDomain({
  name: 'venue',
  description: '',
  tables: [events],
  tools: [
    tool('add', { kind: optional(z.string()), ...fields }, ({ kind, ...values }, { db }) =>
      db.events.insert({ id: db.events.size + 1, kind: kind ?? 'talk', ...values }),
    ),
    tool('edit', { id: integer(), ...fields }, ({ id, ...values }, { db }) =>
      db.events.update(id, Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null))),
    ),
    tool('drop', { id: integer() }, ({ id }, { db }) => db.events.delete(id) ?? {}),
    tool('find', { starts: datetime() }, (match, { db }) => ({ ids: db.events.filter(match).map(({ id }) => id) })),
    tool('botch', {}, (_, { db }) => {
      for (const { id } of db.events.all()) id % 2 ? db.events.delete(id) : db.events.update(id, { code: 'half' })
      db.events.insert({ id: 1 })
      throw new ToolError('No')
    }),
  ],
})
const start = domain.load({
  events: [{ id: 1, queue: ['ann'], note: 'Kept', starts: '2026-03-02T18:00:00Z' }, { id: 2 }],
})

function play(calls, profile) {
  const world = new World(start)
  const results = calls.map(([name, args = {}]) =>
    JSON.parse(replayCall({ tool: name, arguments: args }, { domain, world, now: '', profile }).content),
  )
  return Object.assign(world, { results })
}
const diffOf = (made, solution, options = {}) =>
  compareWorlds(play(made, options.profile), play(solution, options.profile), options).diff
const passes = (made, solution, options) => diffOf(made, solution, options).length === 0
const addsAlike = (made, solution, options) => passes([['add', made]], [['add', solution]], options)
const REFERENCE = { profile: 'reference', matching: 'exact' }

describe('values', () => {
  const [pen, ink] = [
    { sku: 'pen', price: '2.50' },
    { sku: 'ink', price: '4' },
  ]
  it.each([
    [{ queue: ['ann', 'bob', 'cy'] }, { queue: ['cy', 'ann', 'bob'] }, false, true],
    [{ labels: ['a', 'b'] }, { labels: ['b', 'a'] }, true, true],
    [{ labels: ['a', 'a', 'b'] }, { labels: ['b', 'b', 'a'] }, false, false],
    [{ lines: [pen, ink] }, { lines: [ink, { ...pen, price: 2.5 }] }, true, false],
    [{ price: 50 }, { price: '50.00' }, true, false],
    [{ code: '50' }, { code: '50.00' }, false, false],
    [{ code: 'Zoe\u0308' }, { code: 'Zoë' }, true, false],
    [{ weight: 0.1 + 0.2 }, { weight: 0.3 }, true, false],
    [{ weight: -0 }, { weight: 0 }, true, false],
    [{ weight: 0 }, {}, false, false],
    [{ starts: '2026-03-02T19:00:00+01:00' }, { starts: '2026-03-02T18:00:00Z' }, true, false],
    [{ ends: '2026-03-02T19:00:00.000+01:00' }, { ends: '2026-03-02T18:00:00Z' }, true, false],
    [{ starts: '2026-03-02T18:00:00.000001Z' }, { starts: '2026-03-02T18:00:00Z' }, false, false],
    [{ code: '', queue: [], kind: '' }, {}, true, false],
    [{ day: '', price: ' ', parent: [] }, {}, true, false],
  ])('%j against %j passes: %s, and in the reference: %s', (made, solution, right, inReference) => {
    expect(addsAlike(made, solution)).toBe(right)
    expect(addsAlike(made, solution, { matching: 'exact' })).toBe(right)
    expect(addsAlike(made, solution, REFERENCE)).toBe(inReference)
  })

  const decimalSpellings = (cents) =>
    fc.constantFrom(
      cents / 100,
      (cents / 100).toFixed(2),
      ` ${(cents / 100).toFixed(5)}`,
      `${cents}e-2`,
      `${cents * 10}E-3`,
    )
  const momentSpellings = (minutes) =>
    fc.integer({ min: -12, max: 12 }).chain((hours) => {
      const local = new Date(Date.UTC(2026, 0, 1, hours, minutes)).toISOString()
      const zone = `${hours < 0 ? '-' : '+'}${String(Math.abs(hours)).padStart(2, '0')}:00`
      return fc.constantFrom(
        local.slice(0, 16) + zone,
        local.slice(0, 23).replace('T', ' ') + zone,
        Date.UTC(2026, 0, 1, 0, minutes) / 1000,
      )
    })
  const floatSpellings = (cents) =>
    fc.constantFrom(cents / 100, cents * 0.01, `${cents / 100}`, 1000 + cents / 100 - 1000)

  it.each([
    ['price', decimalSpellings],
    ['starts', momentSpellings],
    ['weight', floatSpellings],
  ])('passes %s in every equal spelling, and fails it in every unequal one', (column, spellings) => {
    const cases = fc
      .tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.constantFrom(0, 0, 1, -60))
      .chain(([value, gap]) => fc.tuple(spellings(value), spellings(value + gap), fc.constant(gap)))
    fc.assert(
      fc.property(cases, ([a, b, gap]) => addsAlike({ [column]: a }, { [column]: b }) === (gap === 0)),
      { seed: 1, numRuns: 300 },
    )
  })

  it('finds a row by a moment in another spelling', () => {
    expect(play([['find', { starts: '2026-03-02T19:00+01:00' }]]).results).toEqual([{ ids: [1] }])
  })
})

describe('a call', () => {
  it('still clears a list with an empty one', () => {
    const clear = [['edit', { id: 1, queue: [] }]]
    expect(play(clear).rows('events')[0].queue).toEqual([])
    expect([passes([], clear), passes(clear, [])]).toEqual([false, false])
  })

  it.each([
    [{ cdoe: 'A' }, /cdoe: unknown; the known ones are kind, queue/],
    [{ lines: [{ sku: 'pen', price: 1, count: 2 }] }, /lines.0.count: unknown/],
    [{ starts: '20260302' }, /starts: expected a date and time/],
  ])('is refused, not misread, with %j', (args, reason) => {
    expect(play([['add', args]]).results[0].error).toMatch(reason)
    expect(play([['add', args]], 'reference').results[0].error).toBeUndefined()
  })

  it('leaves nothing of what it wrote before a refusal', () => {
    const earlier = [['add'], ['add'], ['add'], ['edit', { id: 2, code: 'A' }]]
    const [before, after] = [play(earlier), play([...earlier, ['botch']])]
    expect(after.results.at(-1).error).toContain('No')
    expect([after.rows('events'), after.table('events').size, after.takeWrites()]).toEqual([
      before.rows('events'),
      5,
      before.takeWrites(),
    ])
    expect(passes([['botch']], [], REFERENCE)).toBe(false)
  })
})

describe('the diff', () => {
  it('ignores free text only in the rows that the solution writes', () => {
    const solution = [['edit', { id: 2, code: 'A', note: 'Mine' }]]
    const made = [
      ['edit', { id: 2, code: 'A', note: 'Other words' }],
      ['edit', { id: 1, note: 'Overwritten' }],
    ]
    expect(diffOf(made, solution)).toMatchObject([{ kind: 'unintended_change', key: '1', field: 'note' }])
    expect(passes(made, solution, REFERENCE)).toBe(true)
  })

  it("lets a new row take a removed row's id", () => {
    expect(
      passes(
        [
          ['drop', { id: 2 }],
          ['add', { code: 'A' }],
        ],
        [
          ['add', { code: 'A' }],
          ['drop', { id: 2 }],
        ],
      ),
    ).toBe(true)
  })

  it('names only the wrong priority when two returns also swap places', () => {
    const task = generateTask(
      builtinFamilies.find(({ name }) => name === 'item_return'),
      'validation',
      5,
    )
    const returns = task.solution.filter(({ tool }) => tool === 'create_rma')
    expect(returns).toHaveLength(2)
    const calls = task.solution.map((call) => {
      if (call.tool === 'create_rma') return returns.pop()
      if (call.tool !== 'zendesk_update_item') return call
      return { ...call, arguments: { ...call.arguments, item: { ...call.arguments.item, priority: 'urgent' } } }
    })
    expect(replay(task, calls).verdict.diff).toMatchObject([{ field: 'priority', actual: 'urgent' }])
  })

  it('is empty exactly when some renaming of the new rows makes the records equal', () => {
    const rows = (count) =>
      fc.array(
        fc.record({
          code: fc.constantFrom('a', 'a', 'b'),
          parent: fc.constantFrom(null, 1, ...[3, 4, 5, 6].slice(0, count)),
        }),
        { minLength: count, maxLength: count },
      )
    const orders = (items) =>
      items.length < 2
        ? [items]
        : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]))
    const reordered = (list, order) =>
      order.map((at) => ({
        ...list[at],
        parent: list[at].parent > 2 ? order.indexOf(list[at].parent - 3) + 3 : list[at].parent,
      }))
    const cases = fc
      .integer({ min: 1, max: 4 })
      .chain((count) => fc.tuple(rows(count), rows(count), fc.nat(), fc.nat(2 * count)))
    const seen = new Set()
    const property = fc.property(cases, ([solution, others, choice, spoilt]) => {
      const all = orders([...solution.keys()])
      const made = reordered(solution, all[choice % all.length]).map((row, at) => (at === spoilt ? others[at] : row))
      const isRight = all.some((order) => JSON.stringify(reordered(made, order)) === JSON.stringify(solution))
      const worlds = [made, solution].map((list) => play(list.map((row) => ['add', row])))
      seen.add(isRight)
      expect(compareWorlds(...worlds).diff.length === 0).toBe(isRight)
      expect(compareWorlds(...worlds, { matching: 'exact' }).idOrderOnly).toBe(
        isRight && JSON.stringify(made) !== JSON.stringify(solution),
      )
    })
    fc.assert(property, { seed: 2, numRuns: 600 })
    expect(seen.size).toBe(2)
  })

  it('pairs many rows that look alike', () => {
    const parents = Array.from({ length: 40 }, () => ['add', {}])
    const children = (order) => order.map((code, at) => ['add', { code: `${code}`, parent: at + 3 }])
    const codes = [...parents.keys()].map((at) => at % 13)
    expect(passes([...parents, ...children(codes.toReversed())], [...parents, ...children(codes)])).toBe(true)
  })
})

it("lays a task's rows over a large table without copying it", () => {
  const rows = Array.from({ length: 500 }, (_, id) => ({ id }))
  const own = [{ id: 7, code: 'A' }, { id: 500 }]
  const shared = domain.load({ events: rows })
  const layered = new World(domain.load({ events: own }, shared))
  const whole = new World(domain.load({ events: [...rows.with(7, own[0]), own[1]] }))
  const table = layered.base.get('events').rows
  expect([table instanceof LayeredRows, table.below === shared.get('events').rows, table.own.size]).toEqual([
    true,
    true,
    2,
  ])
  expect([layered.rows('events'), table.size, stateHash(layered)]).toEqual([
    whole.rows('events'),
    501,
    stateHash(whole),
  ])
})
