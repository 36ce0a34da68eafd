import { describe, expect, it } from 'vitest'
import { summarize } from '../../../../src/eval/index.js'
import { labelFailure } from '../../../../src/grading/failure.js'
import { exchange, ownRow, say, temporaryFiles } from '../rows/make-rows.js'

const read = exchange('get_order', { id: 'A1' })
const empty = exchange('zendesk_get_items', { items: [] })
const write = exchange('create_refund', { id: 'R1' })
const refused = (id = 'A1') => exchange('create_refund', { error: `Tool execution failed: Order ${id} is closed` })
const done = say('assistant', 'Refunded. <DONE>')

const label = (messages, more = {}) =>
  labelFailure({ messages: messages.flat(), finishReason: 'done', onlyReplyFailed: false, ...more })

describe('failure signatures', () => {
  it.each([
    ['an error never put right', [refused(), read, done], {}, 'tool_usage'],
    ['an unknown tool', [exchange('nope', "Error: function 'nope' does not exist"), done], {}, 'tool_usage'],
    ['giving up at an empty lookup', [read, empty, done], {}, 'tool_usage'],
    ['an error put right', [refused(), write, done], {}, 'wrong_state_update'],
    ['an empty lookup and then a write', [empty, write, done], {}, 'wrong_state_update'],
    ['only reading', [read, done], {}, 'no_state_changing_action'],
    ['a lookup that answers no', [exchange('check_access', { allowed: false }), done], {}, 'no_state_changing_action'],
    ['ending on a question', [write, say('assistant', 'Which card?')], {}, 'incomplete_user_resolution'],
    ['ending in silence', [write], {}, 'incomplete_user_resolution'],
    [
      'running out of turns',
      [write, say('assistant', 'Wait.')],
      { finishReason: 'user_limit' },
      'incomplete_user_resolution',
    ],
    ['right records and a wrong reply', [read, done], { onlyReplyFailed: true }, 'incomplete_user_resolution'],
    ['a link with a query', [write, say('assistant', 'See /r?id=1 <DONE>')], {}, 'wrong_state_update'],
  ])('label %s', (_, messages, more, signature) => {
    expect(label(messages, more).signature).toBe(signature)
  })

  it.each([
    ['billing_grant_extension', {}, undefined, true],
    ['get_refund_status', {}, undefined, false],
    ['box_api', { action: 'grant_folder_access' }, undefined, true],
    ['box_api', { action: 'get_folder_details' }, ['box_api'], false],
    ['frobnicate', {}, ['frobnicate'], true],
    ['generate_link', {}, [], false],
  ])('tell whether %s %o writes, given the write tools %o', (tool, args, writeTools, writes) => {
    expect(label([exchange(tool, { ok: 1 }, args), done], { writeTools }).looks.includes('with_write')).toBe(writes)
  })
})

describe('looking finished', () => {
  it.each([
    ['no marker', [write, say('assistant', 'Refunded.')], 0],
    ['a question', [write, say('assistant', 'Anything else? <DONE>')], 0],
    ['no write', [read, done], 1],
    ['a last call that failed', [write, refused(), done], 2],
    ['a clean write', [refused(), write, done], 3],
  ])('is counted for %s', (_, messages, looks) => {
    expect(label(messages).looks).toHaveLength(looks)
  })
})

describe('the failures of a run', () => {
  const save = temporaryFiles()
  const differs = (kind, field, key = '1') => ({ kind, table: 'tickets', key, field, expected: 1, actual: 2 })

  it('are shares of failed trials, each trial counted once for a cause', async () => {
    const failed = (trial, details, messages) => ownRow('a', trial, false, details, { messages: messages.flat() })
    const rows = [
      failed(
        0,
        { diff: [differs('wrong_value', 'status'), differs('wrong_value', 'status', '2')], id_order_only: true },
        [write, done],
      ),
      failed(1, { diff: [differs('missing_change', 'status')] }, [refused('ORD-1'), refused('ORD-2'), done]),
      failed(2, { diff: [differs('missing_change', null), differs('unintended_change', 'type')] }, [refused('ORD-3')]),
      failed(3, {}, [write, done]),
      ownRow('a', 4, true, {}, { messages: refused() }),
    ]
    const { failures } = await summarize(save(rows))
    const of4 = (trials) => ({ trials, share: trials / 4 })
    expect(failures).toMatchObject({
      trials: 4,
      changes: { wrong_value: of4(1), missing_change: of4(2), unintended_change: of4(1), unclassified: of4(0) },
      reply_only: of4(1),
      id_order_only: of4(1),
      signatures: { tool_usage: of4(2), incomplete_user_resolution: of4(1), wrong_state_update: of4(1) },
      looked_finished: { terminated_cleanly: of4(3), with_write: of4(3), with_write_and_no_error: of4(2) },
      tool_errors: [{ tool: 'create_refund', error: 'Order … is closed', ...of4(2) }],
    })
    expect(failures.fields[0]).toEqual({ table: 'tickets', field: 'status', ...of4(2) })
  })
})
