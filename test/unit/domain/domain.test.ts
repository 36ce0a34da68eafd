import { describe, expect, it } from 'vitest'
import { replayCall } from '../../../src/domain/index.js'
import {
  boolean,
  date,
  datetime,
  decimal,
  defineDomain,
  defineTable,
  defineTool,
  float,
  integer,
  z,
} from '../../../src/index.js'
import { World } from '../../../src/world/index.js'
import { books, library, scenario } from '../../support/library.js'

const types = { integer, float, boolean, decimal, datetime, date }

describe('argument types', () => {
  it.each([
    [
      'integer',
      [
        ['2', 2],
        [' +2 ', 2],
        ['2.0', 2],
        ['2_000', 2000],
        [true, 1],
        [-0, 0],
      ],
      [2.5, '2.5', '', '1e3', '_2', null, []],
    ],
    [
      'float',
      [
        ['1e3', 1000],
        ['.5', 0.5],
        [false, 0],
        [-0, -0],
      ],
      ['', '1,000', '0x10', 'nan'],
    ],
    [
      'boolean',
      [
        ['yes', true],
        ['FALSE', false],
        ['on', true],
        [0, false],
      ],
      [2, ' yes', 'maybe', null],
    ],
    [
      'decimal',
      [
        ['450.00', '450.00'],
        [457.5, '457.5'],
        [200, '200'],
        ['1e3', '1E+3'],
        ['00.10', '0.10'],
      ],
      [true, 'ten', '1e9999'],
    ],
    [
      'date',
      [
        ['2025-10-05', '2025-10-05'],
        ['2025-10-05T00:00:00Z', '2025-10-05'],
      ],
      ['2025-10-05T10:00:00Z', '2025-02-30'],
    ],
    [
      'datetime',
      [
        ['2025-10-05', '2025-10-05T00:00:00'],
        ['2025-10-05 10:00+00:00', '2025-10-05T10:00:00Z'],
        ['2025-10-05T10:00:00.12-0500', '2025-10-05T10:00:00.120000-05:00'],
        ['20251005', '1970-08-23T09:16:45Z'],
      ],
      ['2025-10-05T24:00:00', 'tomorrow', '10/05/2025', true],
    ],
  ])('%s takes what the reference takes', (name, accepted, refused) => {
    for (const [given, stored] of accepted) expect(types[name]().parse(given)).toBe(stored)
    for (const given of refused) expect(types[name]().safeParse(given).success, JSON.stringify(given)).toBe(false)
  })
})

describe('a domain', () => {
  const site = (domain = library) => ({ domain, world: new World(scenario.records), now: scenario.now })
  const withTool = (options) =>
    defineDomain({
      name: 'd',
      description: '',
      tables: [books],
      tools: [
        defineTool({
          name: 't',
          description: '',
          input: z.object({}),
          tables: { books },
          writes: false,
          run: () => ({}),
          ...options,
        }),
      ],
    })

  it('answers bad arguments and refusals as results that name the cause', () => {
    const errorOf = (args) => JSON.parse(replayCall({ tool: 'get_book', arguments: args }, site()).content)
    expect(errorOf({ id: 7 })).toEqual({ error: expect.stringMatching(/id: .*string/), tool: 'get_book' })
    expect(errorOf({ id: 'constructor' }).error).toContain('No book found for constructor')
  })

  it('treats a write by a read tool, and an async tool, as bugs', () => {
    const call = (run) => () => replayCall({ tool: 't', arguments: {} }, site(withTool({ run })))
    expect(call((_, { db }) => db.books.update('B1', { status: 'out' }))).toThrow('writes: true')
    expect(call(async () => ({}))).toThrow('synchronous')
  })

  it('keeps a tool from its tables once it has returned, and outlives the failure', async () => {
    const failures = []
    const run = async (_, { db }) => {
      await null
      try {
        return db.books.update('B1', { status: 'out' })
      } catch (error) {
        failures.push(error.message)
        throw error
      }
    }
    const where = site(withTool({ run, writes: true }))
    expect(() => replayCall({ tool: 't', arguments: {} }, where)).toThrow('synchronous')
    // Vitest fails the run on a rejection that nothing has handled by now.
    await new Promise(setImmediate)
    expect(failures).toEqual(['A tool used books after it had returned'])
    expect(where.world.netChanges()).toEqual([])
  })

  it('refuses mistakes in its definition', () => {
    expect(() => withTool({ name: 'reset' })).toThrow('reserved')
    expect(() => withTool({ tables: { other: { ...books, name: 'other' } } })).toThrow('does not list')
    expect(() => defineTable({ name: 't', row: z.object({ id: z.string() }), unstable: ['nope'] })).toThrow(
      'no column nope',
    )
  })

  it('names the table, row and column of a record that does not fit', () => {
    expect(() =>
      library.load({
        books: [
          { id: 'a', status: 'in' },
          { id: 'b', status: 'lost' },
        ],
      }),
    ).toThrow(/^books\.1\.status:/)
    expect(() => library.load(JSON.parse('{"__proto__": []}'))).toThrow('no such table')
  })
})
