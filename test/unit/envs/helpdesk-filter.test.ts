import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { filterLimits, filterRows } from '../../../envs/helpdesk/filter/index.js'
import { ToolError } from '../../../src/index.js'

const rows = [
  { id: '1', name: "O'Hara", age: 30, active: true, phone: null, tags: ['a'], since: '2025-12-31T23:00:00Z' },
  { id: '2', name: 'Pike', age: 41, active: false, phone: '555', tags: [], since: '2026-01-02T00:00:00Z' },
]

const columns = Object.keys(rows[0])

function matching(filter, options = {}) {
  const { ignoredComparisons, profile, ...limits } = { profile: 'reference', ...options }
  return filterRows(rows, filter, { ...filterLimits(limits), ignoredComparisons, columns, profile })
    .map(({ id }) => id)
    .join('')
}

const nested = (depth, opening = '(') => `${opening.repeat(depth)}age eq 30${')'.repeat(depth)}`

afterEach(() => vi.unstubAllEnvs())

const applied = (filter) => matching(filter, { profile: undefined })

describe('$filter', () => {
  it.each([
    ["contains(name,'zzzz')", ''],
    ["contains(name, 'P') eq true", '2'],
    ["startswith(tolower(name), 'o''h')", '1'],
    ["not endswith(name,'ke')", '1'],
    ["contains(phone,'5')", '2'],
    ["contains(tags,'a')", '1'],
    ["id ne '1'", '2'],
    ['age ge 41 or age le 29', '2'],
    ['phone eq null', '1'],
    ['phone ne null', '2'],
    ["phone ne '555'", '1'],
    ["phone gt '1'", '2'],
    ['active eq true', '1'],
    ['not(active)', '2'],
    ['false', ''],
    ['id eq 1', '1'],
    ["age eq '41'", '2'],
    ["id in ('2')", '2'],
    ["not (id in ('1', '3'))", '2'],
    ["tags/any(t: t eq 'a')", '1'],
    ["tags/all(t: t ne 'a')", '2'],
    ['tags/any()', '1'],
    ['since gt 2026-01-01', '2'],
    ["since eq '2026-01-02T01:00:00+01:00'", '2'],
    [" name eq 'Pike' ", '2'],
  ])('applies %s', (filter, expected) => expect(applied(filter)).toBe(expected))

  it.each([
    ["nmae eq 'Pike'", /"nmae", which is no field; they are id, name/],
    ["tags eq 'a'", /for a list, write tags\/any/],
    ["not id eq '1'", /not needs brackets/],
    ['year(since) eq 2026', /cannot work out year\(since\)/],
    ['age add 1 eq 31', /cannot work out/],
    ['name', /needs a test/],
    ["active eq 'true'", /cannot compare active/],
  ])('refuses %s', (filter, reason) => expect(() => applied(filter)).toThrow(reason))

  it.each(['reference', undefined])('gives a long chain the answer of its terms, under profile %s', (profile) => {
    const term = fc.tuple(
      fc.constantFrom('id', 'age', 'phone', 'since'),
      fc.constantFrom('eq', 'ne'),
      fc.constantFrom('1', "'1'", '30', "'41'", "'555'", "'2026-01-02'", "'x'"),
    )
    const property = fc.property(
      fc.array(term, { minLength: 9, maxLength: 12 }),
      fc.constantFrom('or', 'and'),
      (parts, joint) => {
        const terms = parts.map(
          ([field, operator, value], index) =>
            `${field} ${index > 0 ? (joint === 'or' ? 'eq' : 'ne') : operator} ${value}`,
        )
        const holds = (id) => terms[joint === 'or' ? 'some' : 'every']((one) => matching(one, { profile }).includes(id))
        expect(matching(terms.join(` ${joint} `), { profile })).toBe(['1', '2'].filter(holds).join(''))
      },
    )
    fc.assert(property, { seed: 3, numRuns: 200 })
  })
})

describe('$filter under the reference profile', () => {
  it.each([
    ["name eq 'O''Hara'", '1'],
    ['age GE 30.5', '2'],
    ["id eq '2' or id eq '1' and age lt 0", '2'],
    ["(id eq '2' or id eq '1') and age le 30", '1'],
    ['id eq 1', ''],
    ['active eq true', ''],
    ['active eq 1', '1'],
    ['phone eq null', ''],
    ['phone ne null', '12'],
    ["contains(name, 'P')", '12'],
    ["contains(name, 'P') eq true", ''],
    ["id in ('1', '3')", '12'],
    ["tags/any(t: t eq 'a')", '12'],
    ["not id eq '1'", ''],
    ['constructor eq phone', '1'],
    ['__proto__ eq phone', '1'],
  ])('%s matches "%s"', (filter, expected) => {
    expect(matching(filter)).toBe(expected)
  })

  it.each([
    ['name eq "Pike"', /unexpected .* at character 9/],
    ["name eq 'Pike' ", /unexpected " "/],
    ['(age eq 30', /ends before/],
    ["id in ('1')", /needs a list/],
    ['shout(name)', /unknown function/],
    ['length(name, 2)', /wrong number of arguments/],
    ["phone gt '1'", /never null/],
    ['name gt 2026-01-01', /both sides/],
  ])('refuses %s', (filter, reason) => {
    expect(() => matching(filter)).toThrow(reason)
  })

  it('lets every row through an ignored comparison', () => {
    expect(matching('age ne 30')).toBe('2')
    expect(matching('age ne 30', { ignoredComparisons: ['ne'] })).toBe('12')
  })

  it('reads any quoted text as text', () => {
    const findsItself = (name) =>
      filterRows([{ name }], `name eq '${name.replaceAll("'", "''")}'`, { ...filterLimits({}), columns }).length === 1
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom(..."' or()\\\n😀a") }), findsItself), { seed: 1 })
  })

  it('answers any filter with rows or a tool error', () => {
    const pieces =
      "id|age|tags|__proto__|constructor|'|'1'|1|null|true|2026-01-01| eq | gt | in | and | or | add |not |-|(|)|,|/|:|=| |any|a.b|now".split(
        '|',
      )
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join(''))
    const outcomes = new Set()
    const isAnswered = (filter, profile) => {
      try {
        outcomes.add(matching(filter, { profile }))
      } catch (error) {
        if (!(error instanceof ToolError)) throw error
        outcomes.add('refused')
      }
    }
    fc.assert(
      fc.property(
        fc.oneof(soup, soup, fc.string({ unit: 'binary' })),
        fc.constantFrom('reference', undefined),
        isAnswered,
      ),
      { seed: 2, numRuns: 5000 },
    )
    expect([...outcomes]).toEqual(expect.arrayContaining(['refused', '', '12']))
  })
})

describe('$filter limits', () => {
  it('refuses a filter that is too long or too deep, and says by what limit', () => {
    expect(() => matching(`name eq '${'x'.repeat(20_000)}'`)).toThrow(/most allowed is 20000/)
    expect(matching(nested(100))).toBe('1')
    for (const opening of ['(', 'not ', '-', 'trim(', 'a/any(x:', 'a.b(x=', 'a in (1,']) {
      expect(() => matching(nested(101, opening))).toThrow(/more than 100 levels/)
    }
  })

  it('takes its limits from options, then from the environment', () => {
    vi.stubEnv('THINKINGBOX_MAX_FILTER_LENGTH', '12')
    vi.stubEnv('THINKINGBOX_MAX_FILTER_DEPTH', '1')
    expect(() => matching(nested(2))).toThrow(/most allowed is 12/)
    expect(() => matching(nested(2), { maxFilterLength: 50 })).toThrow(/more than 1 levels/)
    expect(matching(nested(2), { maxFilterLength: 50, maxFilterDepth: 2 })).toBe('1')
  })

  it('names a setting that is no usable limit', () => {
    vi.stubEnv('THINKINGBOX_MAX_FILTER_DEPTH', 'deep')
    expect(() => filterLimits({})).toThrow(/THINKINGBOX_MAX_FILTER_DEPTH must be a whole number/)
    expect(() => filterLimits({ maxFilterLength: 0 })).toThrow(/maxFilterLength must be a whole number/)
  })

  it.each(['reference', undefined])('runs 1,999 terms over 1,024 rows cheaply, under profile %s', (profile) => {
    const many = Array.from({ length: 1024 }, (_, index) => ({ id: String(index), name: 'x'.repeat(2000) }))
    const run = (term, count) => {
      const filter = Array.from({ length: count }, (_, index) => term(index)).join(' or ')
      return filterRows(many, filter, { maxFilterLength: 50_000, maxFilterDepth: 100, columns, profile })
    }
    const started = process.cpuUsage()
    for (let call = 0; call < 16; call++) expect(run((index) => `id eq '${index + 1000}'`, 1999)).toHaveLength(24)
    // Term by term, these calls take 2.6 s.
    expect(process.cpuUsage(started).user).toBeLessThan(1_000_000)
    expect(() => run((index) => `name gt 'y${index}'`, 1000)).toThrow(/too many terms/)
  })

  it('neither overflows nor stalls at the highest limits', () => {
    const highest = { maxFilterLength: 1_000_000, maxFilterDepth: 500 }
    expect(matching(nested(500, 'a or a and a eq a gt a add a mul ('), highest)).toBe('12')
    expect(matching(`${'age eq 0 or '.repeat(80_000)}age eq 41`, highest)).toBe('2')
    for (const filler of [' ', '1', "''"]) {
      expect(() => matching(`${filler.repeat(499_000)}!`, highest)).toThrow(ToolError)
    }
  })
})
