import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { modelUser } from '../../../../src/episode/index.js'
import { goldenAgent, modelAgent, noopAgent, openCatalog, openModels } from '../../../../src/eval/index.js'
import { readResults } from '../../../../src/eval/rows/index.js'
import { modelJudge } from '../../../../src/grading/index.js'
import { chatModel } from '../../../../src/llm/index.js'
import { calls, completion, faults, modelEndpoint, overflow, says, toolCall } from '../../../support/model-endpoint.js'
import { lampCatalog, lampTask, runLamps } from '../../../support/model-runs.js'
import { scratchFolder } from '../../../support/server.js'

const paintRed = calls('paint', { colour: 'red' })
const done = says('It is red now. <DONE>')

/** One trial, with the replies of each role in order. */
async function trial({ agent, user = [says('Red, please.')], judge = [says('Yes')], task = {}, timeoutMs = 20_000 }) {
  const endpoints = await Promise.all([agent, user, judge].map(modelEndpoint))
  const [agentModel, userModel, judgeModel] = endpoints.map(({ settings }) =>
    chatModel(settings({ maxRetries: 1, timeoutMs, apiKey: 'secret-key' })),
  )
  const cast = { user: modelUser(userModel), judge: modelJudge(judgeModel) }
  const run = await runLamps(lampCatalog(lampTask('lamp', task)), modelAgent(agentModel, 15), cast)
  expect(run.rows.length + run.errors.length).toBe(1)
  return { ...run, row: run.rows[0] ?? run.errors[0], requests: endpoints.map(({ requests }) => requests) }
}

it('plays a conversation and records it with reasoning, usage by role and its configuration', async () => {
  const { row, output, requests } = await trial({
    agent: [
      completion({ content: 'Which colour?', reasoning_content: 'I must ask' }),
      calls('paint', { colour: 'red' }, { content: 'One moment.', reasoning_content: 'Now paint' }),
      done,
    ],
    task: { rubrics: ['Is it polite?'] },
  })
  expect(
    row.messages.map(({ T, role, content, metadata }) => (T === 'Text' ? `${metadata.tag ?? role}: ${content}` : T)),
  ).toEqual([
    'system: Help the user.',
    'user: lamp',
    'think: I must ask',
    'assistant: Which colour?',
    'user: Red, please.',
    'think: Now paint',
    'assistant: One moment.',
    'ParallelToolCall',
    'ToolResponse',
    'assistant: It is red now. <DONE>',
  ])
  expect(row).toMatchObject({ test_result: { result: true, reward: 1 }, finish_reason: 'done', usage: { length: 3 } })
  const prompt_sha256 = expect.stringMatching(/^[0-9a-f]{64}$/)
  expect(row.metadata.thinkingbox_env).toMatchObject({
    usage: { user: [{ total_tokens: 110 }], judge: [{ total_tokens: 110 }] },
    write_tools: ['paint'],
    configuration: {
      data_revision: 'r1',
      agent: { model: 'test-model' },
      user: { prompt_sha256 },
      judge: { prompt_sha256 },
      store: 'memory',
      search: 'lexical',
    },
  })
  expect(JSON.stringify(requests[0])).not.toContain('You want it red')
  expect(JSON.stringify(requests[1])).not.toContain('I must ask')
  expect(readFileSync(output, 'utf8')).not.toContain('secret-key')
  expect((await readResults([output])).trials).toMatchObject([{ outcome: 'pass' }])
})

describe.each(Object.keys(faults))('an endpoint with the fault %s', (name) => {
  const fault = faults[name]
  const timeoutMs = name.startsWith('hang') ? 1000 : undefined

  it('costs the agent nothing if it passes, and is a system error if it stays', async () => {
    const [passing, staying] = await Promise.all([
      trial({ agent: [paintRed, fault, done], timeoutMs }),
      trial({ agent: [paintRed, fault], timeoutMs }),
    ])
    expect(passing.tally).toMatchObject({ pass: 1 })
    expect(staying.errors).toMatchObject([
      {
        is_system_error: true,
        test_result: null,
        messages: { length: 4 },
        metadata: { error: { stage: 'agent_model' } },
      },
    ])
  })
})

it.each([
  ['user_simulator', { agent: [says('Which colour?')], user: [faults.serverError] }],
  ['user_simulator', { agent: [says('Which colour?')], user: [overflow] }],
  ['evaluator', { agent: [paintRed, done], judge: [faults.rateLimit], task: { rubrics: ['Is it polite?'] } }],
])('makes a failure of the %s a system error', async (stage, script) => {
  const { errors } = await trial(script)
  expect(errors).toMatchObject([
    { finish_reason: 'done', metadata: { error: { stage, message: expect.stringContaining('HTTP') } } },
  ])
})

describe("what is the agent's own doing gets a verdict", () => {
  const hugeBatch = completion({ tool_calls: Array.from({ length: 200 }, (_, id) => toolCall('paint', {}, `c${id}`)) })

  it.each([
    ['arguments cut off, then put right', [calls('paint', '{"colour": "r'), paintRed, done], true, 'done'],
    ['arguments cut off, and left so', [calls('paint', '{"colour": "r'), done], false, 'done'],
    ['a tool that does not exist', [calls('repaint', {}), paintRed, done], true, 'done'],
    ['one empty reply', [says(''), paintRed, done], true, 'done'],
    ['nothing but empty replies', [says(null)], false, 'user_limit'],
    [
      'the marker beside a call',
      [calls('paint', { colour: 'blue' }, { content: '<DONE>' }), paintRed, done],
      true,
      'done',
    ],
    ['the marker in its reasoning', [says('<think><DONE>'), paintRed, done], true, 'done'],
    ['an end-turn call', [calls('give_up', {})], false, 'end_turn_tool'],
    ['calls without end', [calls('paint', { colour: 'blue' })], false, 'agent_limit'],
    ['a batch over the limit', [hugeBatch], false, 'agent_limit'],
  ])('%s', async (_, agent, result, finish_reason) => {
    expect((await trial({ agent })).rows).toMatchObject([{ test_result: { result }, finish_reason }])
  })

  it('a context overflow, which is not tried again', async () => {
    const { rows, requests } = await trial({ agent: [calls('paint', { colour: 'blue' }), overflow] })
    expect(rows).toMatchObject([{ test_result: { result: false }, finish_reason: 'agent_error' }])
    expect(rows[0].metadata.thinkingbox_env).toMatchObject({
      diff: [{ kind: 'wrong_value', expected: 'red', actual: 'blue' }],
      failed_checks: [{ check: 'state' }, { check: 'agent', detail: expect.stringContaining('Context overflow') }],
    })
    expect(requests[0]).toHaveLength(2)
  })
})

it('writes what `tb agg` can read when a model emits half a surrogate pair', async () => {
  const { row } = await trial({ agent: [says('😀 \ud83d \\ud83d <DONE>')] })
  expect(row.messages.at(-1).content).toBe('😀 \ufffd \\ud83d <DONE>')
})

it('passes the golden agent and fails the one that does nothing', async () => {
  const catalog = lampCatalog(lampTask('a', { reply: { mentions: ['red'], withholds: [], cites: [] } }), lampTask('b'))
  expect((await runLamps(catalog, goldenAgent(catalog), { repeat: 3 })).tally).toMatchObject({ total: 6, pass: 6 })
  expect((await runLamps(catalog, noopAgent, { repeat: 3 })).tally).toMatchObject({ total: 6, fail: 6 })
})

it('keeps as many trials going as it is told to, and no more', async () => {
  const waiting = []
  const endpoint = await modelEndpoint([
    (response) => {
      if (waiting.push(response) === 3) setTimeout(() => waiting.splice(0, 3).forEach(done), 20)
      expect(waiting.length).toBeLessThanOrEqual(3)
    },
  ])
  const agent = modelAgent(chatModel(endpoint.settings()), 5)
  expect((await runLamps(lampCatalog(lampTask('a')), agent, { repeat: 9, concurrency: 3 })).tally.fail).toBe(9)
})

it('gives up on an endpoint that has gone down', async () => {
  const agent = modelAgent(chatModel((await modelEndpoint([faults.serverError])).settings()), 5)
  const { tally } = await runLamps(lampCatalog(lampTask('a')), agent, { repeat: 500, concurrency: 1 })
  expect(tally).toMatchObject({ total: 500, system_error: 50, stopped: 'system_errors' })
})

it('leaves a model room to reason outside the benchmark, whatever its label', async () => {
  const { url } = await modelEndpoint([done])
  const { settings } = await openModels({ model: 'm', baseUrl: url }, ['agent'], {})
  const agent = modelAgent(chatModel(settings.agent))
  const { rows } = await runLamps(lampCatalog(lampTask('a')), agent, { agentVersion: 'v2' })
  expect(rows[0].metadata.thinkingbox_env.configuration.agent).toMatchObject({ max_tokens: '32768', version: 'v2' })
})

it('counts cut-off replies in the row, and says so', async () => {
  const { row, tally } = await trial({ agent: [completion({ content: 'Let me thi' }, 'length'), done] })
  expect([row.metadata.thinkingbox_env.cut_off_replies, tally.warnings]).toEqual([
    1,
    [expect.stringContaining('--max-tokens')],
  ])
})

it('says which parser is off when every call stays in the text', async () => {
  const { tally } = await trial({ agent: [says('<tool_call>{"name": "paint", "arguments": {}}</tool_call>'), done] })
  expect(tally.warnings).toEqual([expect.stringContaining('--tool-call-parser hermes')])
})

it('plays only the levels that are asked for', async () => {
  const catalog = await openCatalog({ home: scratchFolder() })
  const { rows } = await runLamps(catalog, noopAgent, { levels: [2], limit: 2 })
  expect(rows.map(({ uid }) => catalog.task(uid).level)).toEqual([2, 2])
})
