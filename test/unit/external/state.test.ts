import { expect, it } from 'vitest'
import { asWorlds } from '../../../src/backend/state.js'
import { parseJson } from '../../../src/external/program.js'

it('keeps every digit of a 64-bit id', () => {
  expect(parseJson('[9007199254740993, 9007199254740991, 0.30000000000000004, {"a": 1, "a": 2}]', 'It')).toEqual([
    '9007199254740993',
    9007199254740991,
    0.30000000000000004,
    { a: 2 },
  ])
})

it.each([
  ['the caller numbers the row', [{ number: 14, member: 'M-7' }], [{ id: 14, member: 'M-7' }], []],
  ['another column holds the number', [{ size: 1 }], [{ id: 1, size: 1 }], ['id']],
  ['only one row has such a number', [{ days: 1 }, { days: 7 }], [{ id: 1 }, { id: 2 }], ['id']],
])('knows whether ids are generated where %s', (_, passed, lockers, generated) => {
  const calls = passed.map((args) => ({ tool: 'rent', arguments: args }))
  const [start] = asWorlds([{ lockers: [] }, { lockers }, { lockers }], { calls })
  expect(start.table('lockers').layout.generated).toEqual(generated)
})
