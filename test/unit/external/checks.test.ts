import { describe, expect, it } from 'vitest'
import { asWorlds } from '../../../src/backend/index.js'
import { commandCheck } from '../../../src/external/index.js'
import { gradeCalls, valuesFoundNowhere } from '../../../src/grading/index.js'
import { compareWorlds } from '../../../src/world/index.js'
import { libraryTask } from '../../support/library.js'
import { loadText, SAMPLE } from '../task/files/marina.js'

const verdictWith = async (check) => (await gradeCalls(libraryTask('t', { solution: [], checks: [check] }), [])).verdict
const shell = (script, options = {}) => commandCheck({ command: ['sh', '-c', script], cwd: '.', ...options })

describe("a user's check", () => {
  it('gives its verdict as its last line, or as all that it prints', async () => {
    const { failed_checks } = await verdictWith(shell(`grep -c '"uid":"t"'; echo '{"passed": false, "reason": "No"}'`))
    expect(failed_checks).toEqual([{ check: 'run', reason: 'No' }])
    expect((await verdictWith(shell(`printf '{\\n"passed": true\\n}'`))).passed).toBe(true)
  })

  it.each([
    [shell(`echo '{"passed": true}'; echo Broken >&2; exit 2`), /ended with status 2: Broken/],
    [shell('sleep 60', { timeout: 0.2 }), /no answer in 0.2 seconds/],
    [shell('echo yes'), /must print .* and printed "yes"/],
    [shell(`echo '{"passed": "no"}'`), /must print/],
    [{ name: 'mine', timeoutSeconds: 0.05, run: () => new Promise(() => {}) }, /mine gave no verdict/],
  ])('is never a verdict when it is broken (%#)', (check, cause) => expect(verdictWith(check)).rejects.toThrow(cause))

  it('can ask the judge', async () => {
    const script = `read episode; echo '{"ask": {"text": "Hi", "question": "Polite?"}}'; read answer; echo "$answer" | sed s/yes/passed/`
    const { episode } = await gradeCalls(libraryTask('t'), [])
    const ask = async (text, question) => ({ yes: `${text} ${question}` === 'Hi Polite?' })
    expect(await shell(script, { judge: true }).run(episode, ask)).toEqual({ passed: true })
  })
})

describe('plain tables', () => {
  const diff = (start, solved, left, { calls = [], ...options } = {}) => {
    const [, expected, actual] = asWorlds([start, solved, left], {
      calls: calls.map((args) => ({ tool: 't', arguments: args })),
      ...options,
    })
    return compareWorlds(actual, expected).diff
  }

  it.each([
    ['counted', [1, 2], [2, 1]],
    ['random', ['a9f', 'b71'], ['c03', 'd5e']],
  ])('follow %s ids into the rows that refer to them', (_, solved, left) => {
    const state = ([tea, jam], paid) => ({
      orders: [
        { order_id: tea, item: 'tea' },
        { order_id: jam, item: 'jam' },
      ],
      payments: [{ id: 1, order_id: paid }],
    })
    expect(diff({}, state(solved, solved[0]), state(left, left[0]), { calls: [{ count: 1 }] })).toEqual([])
    expect(diff({}, state(solved, solved[0]), state(left, left[1]))).toMatchObject([
      { table: 'payments', field: 'order_id' },
    ])
  })

  it('compare an id that the caller chose', () => {
    const users = (id) => ({ users: [{ id, role: 'admin' }] })
    expect(diff({}, users('ines'), users('omar'), { calls: [{ login: 'ines' }] })).toHaveLength(2)
    expect(diff({}, users(7), users(8), { calls: [{ user_id: 7 }] })).toHaveLength(2)
    expect(diff({}, users(7), users(8), { calls: [{ user_id: 7 }], tables: { users: { generated: ['id'] } } })).toEqual(
      [],
    )
  })

  it('count rows without a key, and leave ungraded only what the solution writes', () => {
    const row = (court, note = '') => ({ member: 'M-7', court, note })
    const ungraded = { bookings: ['note'] }
    const [start, solved] = [{ bookings: [row(1)] }, { bookings: [row(1), row(2, 'Mine')] }]
    expect(diff(start, solved, { bookings: [row(2, 'Other'), row(1)] }, { ungraded })).toEqual([])
    expect(diff(start, solved, { bookings: [row(1), row(2), row(2)] }, { ungraded })).toHaveLength(1)
    expect(diff(start, solved, { bookings: [row(1, 'Spoilt'), row(2)] }, { ungraded })).toMatchObject([
      { field: 'note' },
    ])
  })

  it('compare text by value where the scenario gives its type', () => {
    const [solved, left] = [
      { fees: [{ sum: '50.00', at: '2026-03-02T18:00:00Z' }] },
      { fees: [{ sum: 50, at: '2026-03-02 19:00+01:00' }] },
    ]
    expect(diff({}, solved, left)).not.toEqual([])
    expect(diff({}, solved, left, { tables: { fees: { types: { sum: 'decimal', at: 'datetime' } } } })).toEqual([])
  })
})

it('points out what a hand-written task needs and holds nowhere', async () => {
  const lacking = (text) => valuesFoundNowhere(loadText(text)[0])
  const unpriced = SAMPLE.replaceAll('460.00', '471.00')
  expect(await lacking(unpriced)).toEqual(['assign_berth rate = "471.00"'])
  expect(await lacking(unpriced.replace('I would like it.', 'I can pay $471.'))).toEqual([])
})
