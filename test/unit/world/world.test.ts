import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defineDomain, defineTable, float, z } from '../../../src/index.js'
import { canonicalState, dumps, spellFloat, stateHash, World } from '../../../src/world/index.js'
import { exactDiff } from '../../support/compare.js'

const columns = { amount: float(), tags: z.array(z.string()).default([]), note: z.string().default('') }
const byId = defineTable({ name: 'by_id', row: z.object({ id: z.string(), ...columns }), unstable: ['note'] })
const byCode = defineTable({
  name: 'by_code',
  key: 'code',
  row: z.object({ code: z.string(), ...columns }),
  unstable: ['note'],
})
const domain = defineDomain({ name: 'd', description: '', tables: [byId, byCode], tools: [] })
const base = domain.load({
  by_id: [
    { id: '2', amount: 1 },
    { id: '10', amount: 1 },
  ],
  by_code: [
    { code: '2', amount: 1 },
    { code: '10', amount: 1 },
  ],
})

const put = (table, key, fields = {}) => ({
  table,
  key,
  row: { [table === 'by_id' ? 'id' : 'code']: key, amount: 1, tags: [], note: '', ...fields },
})
const fields = fc.record({
  amount: fc.constantFrom(1, 1, 0, -0),
  tags: fc.constantFrom([], [], ['a', 'b'], ['b', 'a']),
  note: fc.constantFrom('', 'x'),
})
const change = fc
  .tuple(
    fc.constantFrom('by_id', 'by_code'),
    fc.constantFrom('2', '10', '3', '__proto__'),
    fc.option(fields, { freq: 3 }),
  )
  .map(([table, key, values]) => (values ? put(table, key, values) : { table, key, row: null }))
const changes = fc.array(change, { maxLength: 6 })

describe('a world', () => {
  it('behaves as a list of rows would, and leaves its snapshot alone', () => {
    const before = stateHash(new World(base))
    fc.assert(
      fc.property(changes, (list) => {
        const world = new World(base, list)
        for (const [name, { rows }] of base) {
          const model = new Map(rows)
          for (const { table, key, row } of list) if (table === name) row ? model.set(key, row) : model.delete(key)
          expect(world.rows(name)).toEqual([...model.values()])
          expect(world.fork().rows(name)).toEqual([...model.values()])
          expect(world.table(name).size).toBe(model.size)
        }
      }),
      { seed: 1, numRuns: 1000 },
    )
    expect(stateHash(new World(base))).toBe(before)
  })

  it('differs from another exactly when their hashes differ', () => {
    const seen = new Set()
    const pairs = changes.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: Math.max(0, list.length - 1) })),
    )
    fc.assert(
      fc.property(pairs, ([one, other]) => {
        const [a, b] = [new World(base, one), new World(base, other)]
        seen.add(stateHash(a) === stateHash(b))
        expect(exactDiff(a, b).length === 0).toBe(stateHash(a) === stateHash(b))
      }),
      { seed: 2, numRuns: 3000 },
    )
    expect(seen.size).toBe(2)
  })

  it('marks each difference as wrong, missing or unintended', () => {
    const expected = new World(base, [put('by_id', '2', { amount: 5, tags: ['a'] }), put('by_id', '3')])
    const actual = new World(base, [
      put('by_id', '2', { amount: 6, note: 'ignored' }),
      { table: 'by_id', key: '10', row: null },
    ])
    expect(exactDiff(actual, expected).map(({ kind, key, field }) => [kind, key, field])).toEqual([
      ['wrong_value', '2', 'amount'],
      ['missing_change', '2', 'tags'],
      ['unintended_change', '10', null],
      ['missing_change', '3', null],
    ])
  })
})

describe('the canonical form', () => {
  it('sorts by id as text, keeps the order of a table without ids, and escapes like Python', () => {
    const world = new World(base, [put('by_id', '2', { tags: ['😀', '\uffff', 'é/'] })])
    expect(canonicalState(world)).toBe(
      '{"by_code":[{"amount":1.0,"code":"2","tags":[]},{"amount":1.0,"code":"10","tags":[]}],' +
        '"by_id":[{"amount":1.0,"id":"10","tags":[]},{"amount":1.0,"id":"2","tags":["\\u00e9/","\\uffff","\\ud83d\\ude00"]}]}',
    )
  })

  it.each([
    [435, '435.0'],
    [-0, '-0.0'],
    [0.0001, '0.0001'],
    [0.00002, '2e-05'],
    [3e16, '3e+16'],
    [1.5e-100, '1.5e-100'],
  ])('spells %d as %s', (value, text) => expect(spellFloat(value)).toBe(text))

  it('writes any JSON so that it reads back the same', () => {
    fc.assert(
      fc.property(
        fc.json({ stringUnit: 'binary' }),
        (text) => void expect(JSON.parse(dumps(JSON.parse(text)))).toEqual(JSON.parse(text)),
      ),
      { seed: 3 },
    )
    expect(JSON.parse(dumps([-0]))).toEqual([-0])
  })
})
