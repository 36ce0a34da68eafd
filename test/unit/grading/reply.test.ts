import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { replyCheck } from '../../../src/grading/checks/reply.js'
import { gradeCalls } from '../../../src/grading/index.js'
import { textMessage } from '../../../src/task/index.js'
import { libraryTask } from '../../support/library.js'

async function passes(reply, message) {
  const task = libraryTask('t', { reply: { mentions: [], withholds: [], cites: [], ...reply } })
  return (await gradeCalls(task, task.solution, () => message)).verdict.passed
}

/** `mentions` and `withholds` must always agree on what a message says. */
async function says(message, phrase) {
  const isMentioned = await passes({ mentions: [phrase] }, message)
  expect(await passes({ withholds: [phrase] }, message)).toBe(!isMentioned)
  return isMentioned
}

describe('a phrase', () => {
  it.each([
    [
      '40.00',
      ['$40', 'USD 40', '40 dollars', 'forty dollars', '４０', '٤٠', '(40)', '40.', '-$40.0', '40,00 €'],
      ['$40.01', '140', '4.0', 'BK-40'],
    ],
    [
      '25',
      ['25%', '#25', 'a 25-day wait', '20-25 days'],
      ['$25.99', 'it is -25', '1,025', '0.25', '25,000', 'March 25', '10:25'],
    ],
    ['50', ['$50'], ['$12.50', '$12.50.', '50.5']],
    [
      '1834.5',
      ['$1,834.50', '1.834,50', '1 834,50 €', '1\u202f834.50', "1'834.50", '**$1,834**.50'],
      ['1,834', '834.5', '1,834.55'],
    ],
    ['$12,000', ['12000', '$12k', '12 thousand', 'twelve thousand dollars'], ['$12', '€12,000', '12,000%', '$120,000']],
    ['$81.50', ['81 dollars and 50 cents', 'eighty-one dollars and fifty cents'], ['81 dollars']],
    ['-5', ['it is -5', 'it is −5'], ['it is 5', '3-5']],
    ['1', ['1 item'], ['no one', 'which one']],
    ['00417', ['card 00417'], ['card 417']],
    ['19207749', ['BIL-19207749'], ['BIL-192077490']],
    ["can't", ['I can’t', 'I CAN＇T', "_can't_"], ['I can', 'cant']],
    ['Persuasion', ["Persuasion's cover", 'Per\u200bsuasion', '`persuasion`'], ['persuasions']],
    ['Zoë', ['Zoe\u0308'], ['Zoey']],
    [
      'store credit',
      ['store_credit', 'store-credit', 'store\ncredit', 'store&nbsp;<b>credit</b>'],
      ['store the credit'],
    ],
    [
      '5 business days',
      ['**5** business days', 'five business days', '3–5 business\u00a0days'],
      ['15 business days', '2.5 business days'],
    ],
    [
      'BK-1',
      ['ご予約番号はBK-1です。', 'BK‑1', 'ＢＫ－１', 'BK\\-1', '예약번호는 BK-1입니다', 'BK-1—thanks'],
      ['BK-12', 'BK-1-2', 'ABK-1'],
    ],
    ['予約', ['ご予約番号'], ['予定']],
    ['15:00', ['3 pm', '3:00 P.M.', 'at 3pm.', '15:00:00', '2026-03-09T15:00:00Z'], ['3 am', '3:00', '15:01', '15']],
    ['12:00', ['noon', '12 pm'], ['midnight', '12 am']],
    [
      '9 March',
      ['March 9', 'Mar. 9th, 2026', 'the 9th of March', '2026-03-09', '3/9/2026', '09.03.2026', '3月9日'],
      ['March 19', '9 May', 'March 2009'],
    ],
    ['2026-03-09', ['March 9', 'Monday, 9 March 2026'], ['March 9, 2025', '2026-09-03']],
    ['2026-03-09T15:00:00Z', ['March 9 at 3 pm', '3 pm on 9 March'], ['March 9 at 4 pm']],
    ['✓', ['done ✓'], ['done']],
    [['refund', 'money back'], ['a refund', 'your money back'], ['a credit']],
    [{ pattern: 'RMA-\\d+' }, ['see **RMA‑12**'], ['an RMA']],
  ])('%j is found in every equal spelling, and in no other', async (phrase, equal, unequal) => {
    for (const message of equal) expect(await says(message, phrase), message).toBe(true)
    for (const message of unequal) expect(await says(message, phrase), message).toBe(false)
  })

  const seeded = { seed: 12, numRuns: 150 }
  const sentence = fc.constantFrom('It is #.', '**#**', '(#)', '金額は#です', '| total | # |', '# in all')
  const holds = (value, spellings) =>
    fc.asyncProperty(value, value, fc.nat(), fc.nat(), sentence, async (a, b, i, j, frame) => {
      const spell = (one, index) => spellings(one)[index % spellings(one).length]
      expect(
        await says(
          frame.replace('#', () => spell(a, j)),
          spell(a, i),
        ),
      ).toBe(true)
      expect(
        await says(
          frame.replace('#', () => spell(b, j)),
          spell(a, i),
        ),
      ).toBe(a === b)
    })

  it('that is an amount matches by value', async () => {
    const spellings = (cents) => {
      const grouped = (cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })
      return [`${cents / 100}`, (cents / 100).toFixed(2), `$${grouped}`, `${grouped} dollars`, `USD ${cents / 100}`]
    }
    await fc.assert(holds(fc.integer({ min: 0, max: 1e9 }), spellings), seeded)
  })

  it('that is a date matches by value', async () => {
    const spellings = (day) => {
      const date = new Date(Date.UTC(2026, 0, day))
      const styled = (locale, dateStyle) => date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' })
      return [
        date.toISOString().slice(0, 10),
        styled('en-US', 'medium'),
        styled('en-US', 'long'),
        styled('en-GB', 'long'),
      ]
    }
    await fc.assert(holds(fc.integer({ min: 1, max: 365 }), spellings), seeded)
  })

  it('that is a time matches by value', async () => {
    const spellings = (minute) =>
      ['en-US', 'en-GB'].map((locale) =>
        new Date(minute * 60_000).toLocaleTimeString(locale, { timeStyle: 'short', timeZone: 'UTC' }),
      )
    await fc.assert(holds(fc.integer({ min: 0, max: 1439 }), spellings), seeded)
  })
})

it.each([
  ['combining marks', '\u0301'.repeat(80_000) + '\u0323'.repeat(80_000)],
  ['a ligature of 18 letters', '\ufdfa'.repeat(400_000)],
  ['digits', '1'.repeat(200_000)],
  ['hyphens', 'a-'.repeat(100_000)],
  ['number words', 'one hundred '.repeat(20_000)],
])('a long message of %s is graded in short turns of the event loop', async (_, filler) => {
  const cpuMs = () => process.cpuUsage().user / 1000
  let [last, longest] = [cpuMs(), 0]
  const note = () => ([last, longest] = [cpuMs(), Math.max(longest, cpuMs() - last)])
  const timer = setInterval(note, 1)
  const passed = await passes({ mentions: ['3 weeks'] }, `${filler} You have 3 weeks.`)
  clearInterval(timer)
  note()
  expect(passed).toBe(true)
  expect(longest).toBeLessThan(700)
})

it.each([
  ['Your ticket is 3.', true],
  ['| Ticket | **#3** |', true],
  ['チケット番号は3です', true],
  ['It takes 3-5 business days.', false],
  ['It takes 1-3 days, and costs $3.', false],
  ['3. Wait.', false],
  ['Ticket 1 2 3 4', false],
])('%j gives the reference 3: %s', async (message, expected) => {
  const end = { table: () => ({ appendedKeys: () => ['3'], layout: { generated: [] } }) }
  const check = replyCheck({ mentions: [], withholds: [], cites: ['tickets'] })
  expect((await check.run({ end, messages: [textMessage('assistant', message)] })).passed).toBe(expected)
})
