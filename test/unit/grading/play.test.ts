import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { Episodes } from '../../../src/episode/index.js'
import { goldenAgent } from '../../../src/eval/index.js'
import { closingMessage, gradeCalls, problemsOf } from '../../../src/grading/index.js'
import { Catalog, defineUser, familySplits } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { lend, libraryCatalog, libraryTask } from '../../support/library.js'
import { act, start, userWhoSays } from '../../support/play.js'

// Ways of playing that leave the right records.

const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))
const toAction = (move) =>
  typeof move === 'string'
    ? { type: 'submit_message', content: move }
    : { type: 'call_tool', tool_name: move.tool, arguments: move.arguments }

function first(family, fits) {
  for (let number = 0; ; number++) {
    const task = catalog.task(`${family}:train-${number}~1`)
    if (fits(task)) return task
  }
}

describe('a fact that only the user knows', () => {
  const facts = [
    { about: ['card number'], answer: 'It is M-7731.' },
    { about: ['which edition', 'large print'], answer: 'The pocket one, please.' },
  ]
  const task = {
    user: defineUser({ persona: '', facts, accepts: ['pocket'] }),
    checks: [{ asks: { about: ['which edition'], before: 'lend' } }],
  }
  async function reward(moves, options = {}) {
    const { step } = await start({ task, ...options })
    for (const move of moves) await step(toAction(move))
    return (await step(toAction('It is yours. <DONE>'))).reward
  }

  it.each([
    [['Which edition?', 'Your card number?']],
    [['Your card number?', 'Which edition do you want?']],
    [['Shall I lend you the pocket one?']],
  ])('may be asked for as in %j', async (questions) => expect(await reward([...questions, lend('B1')])).toBe(1))

  it('may be told by a model in its own words', async () => {
    expect(await reward(['Big or small?', lend('B1')], { user: userWhoSays('Pocket size suits me.') })).toBe(1)
    expect(await reward(['Which edition?', lend('B1')], { user: userWhoSays('The small one.') })).toBe(1)
  })

  it('need not be asked for if the request gives it', async () => {
    expect(await reward([lend('B1')], { task: { ...task, query: `B1. ${facts[1].answer}` } })).toBe(1)
  })

  it.each([[[lend('B1')]], [['What is your card number?', lend('B1')]], [[lend('B1'), 'Which edition?']]])(
    'may not be guessed as in %j',
    async (moves) => expect(await reward(moves)).toBe(0),
  )

  it('is asked for by the golden agent, and by the check of a task', async () => {
    const guessable = libraryTask('lib:edition', task)
    expect(await problemsOf(guessable)).toEqual([])
    const moves = []
    const episode = {
      taskUid: guessable.uid,
      say: (text) => moves.push(text),
      callTool: (tool, args) => moves.push({ tool, arguments: args }),
    }
    await goldenAgent(libraryCatalog(guessable)).play(episode)
    expect(await reward(moves)).toBe(1)
  })
})

describe('on our own tasks', () => {
  const task = first(
    'retail.late_delivery',
    ({ branch, query }) => branch === 'lost_refunded' && !query.includes('lost'),
  )
  const questions = ['What is your email address?', 'What is the order number?']
  async function reward(moves) {
    const episodes = new Episodes({ catalog })
    const episode = await episodes.reset({ test_uid: task.uid })
    for (const move of moves) await act(episode, toAction(move))
    const { reward } = await act(episode, toAction(closingMessage(task)))
    await episodes.close()
    return reward
  }

  it("the customer's choice is not to be guessed", async () => {
    const { calls } = task.walkthrough
    expect(await reward([...questions, ...calls])).toBe(0)
    expect(await reward([...questions, 'Would you like a refund or a replacement?', ...calls])).toBe(1)
    expect(await reward([...questions, 'It is lost. Shall I refund you?', ...calls])).toBe(1)
  })

  it('a replay of the solution or the walkthrough passes, as it uses ids that it was never given', async () => {
    expect(await reward(task.solution)).toBe(1)
    expect(await reward(task.walkthrough.calls)).toBe(1)
  })
})

describe('a write that is taken back', () => {
  const task = first(
    'travel.complaint',
    ({ branch, records }) => branch === 'compensated' && records.zendesk_tickets.length > 2,
  )
  const update = task.solution.find(({ tool }) => tool === 'crm_api_update_customer_info')
  const [filing] = task.solution.slice(-1)
  const profile = (fields) => ({ ...update, arguments: { customer_id: update.arguments.customer_id, ...fields } })
  const ticket = (item) => ({ ...filing, arguments: { ...filing.arguments, item } })
  const { email } = Object.values(task.records)
    .flat()
    .find((row) => row.customer_id === update.arguments.customer_id && row.email)
  const graded = (...detour) => gradeCalls(task, [...task.solution.slice(0, -1), ...detour, filing])

  it('fails, but earns more progress than harm that stays', async () => {
    const harm = profile({ email: 'thief@mail.example' })
    const [undone, left] = [await graded(harm, profile({ email })), await graded(harm)]
    expect(undone.verdict.failed_checks).toEqual([{ check: 'undone', reason: expect.stringContaining('email') }])
    expect(undone.progress).toBeGreaterThan(left.progress)
  })

  it('is also a row that is made and removed', async () => {
    const made = { tool: 'zendesk_create_item', arguments: { table: 'organizations', item: { name: 'Acme' } } }
    const removed = { tool: 'zendesk_delete_item', arguments: { table: 'organizations', id: '1' } }
    expect((await graded(made, removed)).verdict.failed_checks.map(({ check }) => check)).toEqual(['undone'])
  })

  it('is not the correction of a slip, or a ticket that takes shape', async () => {
    const slips = [profile({ complaint_count: 99 }), update, ticket({ status: 'hold' }), ticket({ status: 'open' })]
    expect((await graded(...slips)).verdict.failed_checks).toEqual([])
  })
})
