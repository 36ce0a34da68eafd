import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { generateTask, startingRecords } from '../../../src/task/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { exactDiff } from '../../support/compare.js'

const AWKWARD = [
  '',
  ' ',
  '__proto__',
  'constructor',
  '0',
  '-1',
  '1e400',
  '9999-12-31',
  '0001-01-01T00:00:00+23:59',
  "x' or '1' eq '1",
  '😀',
]
const junk = fc.oneof(fc.constantFrom(...AWKWARD, 0, -0, -1, 1e308, 2 ** 53), fc.jsonValue({ maxDepth: 2 }))

/** Mostly values that fit the schema and occur in the records, so that calls get past validation and lookups. */
function valuesFor(schema, name, known) {
  const fitting = () => {
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map((option) => valuesFor(option, name, known)))
    if (schema.enum) return fc.constantFrom(...schema.enum)
    const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, valuesFor(field, key, known)])
    const byType = {
      object: () => fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] }),
      array: () => fc.array(valuesFor(schema.items ?? {}, name, known), { maxLength: 2 }),
      integer: () => fc.integer({ min: -2, max: 40 }),
      number: () => fc.integer({ min: -100, max: 90_000 }).map((cents) => cents / 100),
      boolean: () => fc.boolean(),
      null: () => fc.constant(null),
    }
    return byType[schema.type]?.() ?? fc.constantFrom(...(known.get(name) ?? known.get('id')))
  }
  return fc.oneof({ arbitrary: fitting(), weight: 20 }, { arbitrary: junk, weight: 1 })
}

function knownValues(task) {
  const known = new Map()
  const rows = [...startingRecords(task).values()].flatMap((table) => [...table.rows.values()])
  for (const fields of [...rows, ...task.walkthrough.calls.map((call) => call.arguments)]) {
    for (const [name, value] of Object.entries(fields)) {
      if (typeof value === 'string') known.set(name, [...(known.get(name) ?? []), value])
    }
  }
  return known
}

describe.each(builtinDomains.map((domain) => [domain.name, domain]))('any calls in %s', (_, domain) => {
  const listings = domain.listTools().filter(({ name }) => domain.tools.get(name).kind === 'records')
  const cases = builtinFamilies
    .filter(({ scenario }) => scenario.domain === domain)
    .map((family) => generateTask(family, 'validation', 0))
    .map((task) => {
      const known = knownValues(task)
      const made = listings.map(({ name, input_schema }) =>
        fc.record({ tool: fc.constant(name), arguments: valuesFor(input_schema, '', known) }),
      )
      const call = fc.oneof(
        { arbitrary: fc.oneof(...made), weight: 5 },
        { arbitrary: fc.constantFrom(...task.solution), weight: 1 },
      )
      return fc.tuple(fc.constant(task), fc.array(call, { minLength: 4, maxLength: 12 }))
    })
  const siteFor = (task) => ({ domain, world: new World(startingRecords(task)), now: task.scenario.now })

  it('give a result or a tool error, and a read tool changes nothing', () => {
    const succeeded = new Set()
    const property = fc.property(fc.oneof(...cases), ([task, calls]) => {
      const site = siteFor(task)
      for (const call of calls) {
        const { content, isError } = replayCall(call, site)
        expect('error' in JSON.parse(content)).toBe(isError)
        if (!isError) succeeded.add(call.tool)
        const wrote = site.world.takeWrites().length > 0
        expect(wrote && !domain.tools.get(call.tool).writes).toBe(false)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 700 })
    expect(succeeded.size / listings.length).toBeGreaterThan(0.8)
  })

  it('take no longer than their length warrants', () => {
    const long = ['1', ' ', 'T', '0.', 'a,'].map((piece) => `${piece.repeat(60_000)}x`)
    for (const [task, calls] of fc.sample(fc.oneof(...cases), { seed: 3, numRuns: 25 })) {
      for (const [call, name] of calls.flatMap((made) => Object.keys(made.arguments ?? {}).map((key) => [made, key]))) {
        const started = process.cpuUsage()
        for (const text of long) replayCall({ ...call, arguments: { ...call.arguments, [name]: text } }, siteFor(task))
        expect(process.cpuUsage(started).user, `${call.tool} ${name}`).toBeLessThan(1_000_000)
      }
    }
  })

  it('leave an empty diff exactly when the hashes are equal', () => {
    const seen = new Set()
    const property = fc.property(fc.oneof(...cases), ([task, calls]) => {
      const [a, b] = [calls, calls.toReversed()].map((order) => {
        const site = siteFor(task)
        for (const call of order) replayCall(call, site)
        return site.world
      })
      seen.add(stateHash(a) === stateHash(b))
      expect(exactDiff(a, b).length === 0).toBe(stateHash(a) === stateHash(b))
    })
    fc.assert(property, { seed: 2, numRuns: 250 })
    expect(seen.size).toBe(2)
  })
})
