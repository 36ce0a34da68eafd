import { writeFileSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { chatModel, modelAgent, openModels } from '../../../src/eval/index.js'
import { Catalog, listedTasks } from '../../../src/task/index.js'
import { calls, completion, fails, modelEndpoint, reply, says, toolCall } from '../../support/model-endpoint.js'
import { lampCatalog, lampTask, runLamps, scratchFile } from '../../support/model-runs.js'

// Each case is a rule or a reply that a real model server has been reported to have.

afterEach(() => vi.unstubAllEnvs())

const paintRed = calls('paint', { colour: 'red' })
const done = says('It is red now. <DONE>')
const asks = says('Which colour?')
const hasPainted = (body) => /"role":"tool"|function_call_output|tool_result/.test(JSON.stringify(body))

const said = (text, more = {}) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text }],
  ...more,
})
const called = { type: 'function_call', call_id: 'c1', name: 'paint', arguments: '{"colour":"red"}' }
const used = { type: 'tool_use', id: 't1', name: 'paint', input: { colour: 'red' } }
const GOOD = {
  chat: [paintRed, done],
  responses: [reply({ output: [called] }), reply({ output: [said('<DONE>')] })],
  anthropic: [reply({ content: [used] }), reply({ content: [{ type: 'text', text: '<DONE>' }] })],
}

/** An endpoint that plays the task well, unless `rule` answers the request first. */
const server =
  (rule, api = 'chat') =>
  ({ body }) =>
    rule(body) || GOOD[api][Number(hasPainted(body))]

const { scenario: plain } = lampTask('lamp')
const search = {
  name: 'search',
  description: '',
  input_schema: { type: 'object', properties: { $filter: { type: 'string' } } },
}
const scenario = {
  ...plain,
  instructions: 'You sell lamps.',
  agent: { ...plain.agent, builtinTools: [{ ...search, isEndTurn: true }] },
}

/** One trial as `thinkingbox eval` runs it, with a script for each role's endpoint. */
async function trial({ agent, user = [says('Red, please.')], judge = [says('Yes')], task = {}, flags = {}, run = {} }) {
  const [a, u, j] = await Promise.all([agent, user, judge].map(modelEndpoint))
  const names = { model: 'a', userModel: 'u', judgeModel: 'j', modelRetries: 0 }
  const options = { ...names, baseUrl: a.url, userBaseUrl: u.url, judgeBaseUrl: j.url, ...flags }
  const { settings, ...models } = await openModels(options, ['agent', 'user', 'judge'], {})
  const catalog = lampCatalog(lampTask('lamp', { scenario, ...task }))
  const { rows, errors } = await runLamps(catalog, modelAgent(chatModel(settings.agent), 6), { ...models, ...run })
  const row = rows.at(-1) ?? errors[0]
  const outcome = row.is_system_error ? 'system_error' : row.test_result.result ? 'pass' : 'fail'
  const sent = a.requests.map(({ body }) => body)
  return { row, outcome, error: row.metadata.error?.message, sent, user: u.requests, judge: j.requests }
}

const refuses =
  (isBroken, message, status = 400) =>
  (body) =>
    isBroken(body) && fails(status, message)

describe('a rule of the server', () => {
  it.each(['chat', 'responses'])('that allows one system message, over %s', async (api) => {
    const prompts = (body) => (body.messages ?? body.input).filter(({ role }) => role === 'system')
    const rule = refuses((body) => prompts(body).length > 1, 'System message must be at the beginning.')
    const { outcome, sent } = await trial({ agent: server(rule, api), flags: { api } })
    expect([outcome, prompts(sent.at(-1))]).toEqual([
      'pass',
      [{ role: 'system', content: 'Help the user.\n\nYou sell lamps.' }],
    ])
  })

  it('that hands an argument over as text unless its schema has a type', async () => {
    const schema = { type: 'object', properties: { item: { anyOf: [{ type: 'object' }, { type: 'null' }] } } }
    const tools = [{ ...plain.tools[0], input_schema: schema }]
    const { row } = await trial({
      agent: [calls('paint', { item: '{"a": 1}' }), done],
      task: { scenario: { ...plain, tools } },
    })
    expect(row.messages.find(({ tool_calls }) => tool_calls).tool_calls[0].arguments).toEqual({ item: { a: 1 } })
  })

  it.each(['chat', 'responses'])('that refuses $ in the name of an argument, over %s', async (api) => {
    const hasDollar = (body) => JSON.stringify(body).includes('$filter')
    const rule = refuses(
      hasDollar,
      "tools.0.custom.input_schema.properties: Property keys should match '^[a-zA-Z0-9_.-]{1,64}$'",
    )
    const { outcome, sent } = await trial({ agent: server(rule, api), flags: { api } })
    expect([outcome, sent.map(hasDollar)]).toEqual(['pass', [true, false, false]])
  })

  it('that refuses an empty assistant message', async () => {
    const isEmpty = ({ role, content, tool_calls }) => role === 'assistant' && !content && !tool_calls
    const rule = refuses(
      ({ messages }) => messages.some(isEmpty),
      'Assistant message must have either content or tool_calls',
    )
    const agent = server((body) => rule(body) || (body.messages.length === 2 && says('')))
    expect((await trial({ agent })).outcome).toBe('pass')
  })

  it('that wants reasoning back even when it is empty', async () => {
    const { sent } = await trial({ agent: [calls('paint', { colour: 'red' }, { reasoning_content: '' }), done] })
    expect(sent[1].messages[2].reasoning_content).toBe('')
  })

  it.each([
    ['max_tokens', () => false, ''],
    [
      'max_tokens',
      (body) => body.max_completion_tokens,
      'Extra inputs are not permitted: max_completion_tokens, input 500',
    ],
    ['max_completion_tokens', (body) => body.max_tokens, "'max_tokens' is not supported. Use 'max_completion_tokens'."],
  ])('that takes the cap only as %s', async (field, isBroken, message) => {
    const { outcome, sent } = await trial({ agent: server(refuses(isBroken, message)), flags: { maxTokens: 500 } })
    expect([outcome, sent.at(-1)[field]]).toEqual(['pass', 500])
  })

  it("that refuses tools with reasoning over Chat Completions, which OpenAI's own host is spared", async () => {
    const agent = [
      fails(400, 'Function tools with reasoning_effort are not supported. Please use /v1/responses instead.'),
    ]
    expect((await trial({ agent })).error).toContain('--api responses')
    const apiFor = async (flags) =>
      (await openModels({ model: 'a', baseUrl: 'https://api.openai.com/v1', ...flags }, ['agent'], {})).settings.agent
        .api
    expect([await apiFor({}), await apiFor({ api: 'chat' })]).toEqual(['responses', 'chat'])
  })

  it.each([
    [() => false, { type: 'adaptive' }],
    [(body) => body.output_config, { type: 'enabled', budget_tokens: 4000 }],
  ])('that thinks only when told to', async (isOlder, thinking) => {
    const agent = server(refuses(isOlder, 'adaptive thinking is not supported on this model'), 'anthropic')
    const { sent } = await trial({ agent, flags: { api: 'anthropic', reasoningEffort: 'medium', maxTokens: 8000 } })
    expect(sent.at(-1).thinking).toEqual(thinking)
  })

  it('that lies behind HTTP_PROXY, unless NO_PROXY names it', async () => {
    const [proxy, endpoint] = await Promise.all([modelEndpoint([says('By proxy')]), modelEndpoint([says('Direct')])])
    const ask = async () => (await chatModel(endpoint.settings()).complete({ messages: [] })).text
    for (const name of ['http_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, undefined)
    vi.stubEnv('HTTP_PROXY', new URL(proxy.url).origin)
    expect([await ask(), proxy.requests[0].path]).toEqual(['By proxy', endpoint.settings().url])
    vi.stubEnv('NO_PROXY', '127.0.0.1')
    expect(await ask()).toBe('Direct')
  })

  it('that lies behind HTTPS_PROXY', async () => {
    const [proxy, tunnels] = [await modelEndpoint([]), []]
    proxy.server.on('connect', ({ url }, socket) => tunnels.push(url) && socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'))
    for (const name of ['https_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, undefined)
    vi.stubEnv('HTTPS_PROXY', new URL(proxy.url).origin)
    const url = (await modelEndpoint([])).url.replace('http:', 'https:')
    await expect(chatModel(proxy.settings({ url })).complete({ messages: [] })).rejects.toThrow('Proxy response (403)')
    expect(tunnels).toEqual([new URL(url).host])
  })
})

describe('the default cap', () => {
  const capsOf = ({ sent }) => sent.map((body) => body.max_tokens)

  it("is ThinkingBox's on the benchmark, and leaves room to reason elsewhere", async () => {
    const catalog = new Catalog([plain.domain], [listedTasks('test', [lampTask('lamp', { split: 'test' })])])
    expect(capsOf(await trial({ agent: GOOD.chat, run: { catalog, split: 'test' } }))).toEqual([4096, 4096])
    const own = await trial({ agent: GOOD.chat })
    expect([capsOf(own), own.row.metadata.thinkingbox_env.configuration.agent.max_tokens]).toEqual([
      [32768, 32768],
      '32768',
    ])
  })

  it('stays 4,096 in a run that began with it', async () => {
    const output = scratchFile()
    await trial({ agent: GOOD.chat, flags: { maxTokens: 4096 }, run: { output } })
    expect(capsOf(await trial({ agent: GOOD.chat, run: { output, repeat: 2 } }))).toEqual([4096, 4096])
  })

  it.each([
    ['Invalid max_tokens value, the valid range of max_tokens is [1, 8192]', [32768, 16384, 8192, 8192]],
    [
      "This model's maximum context length is 9000 tokens, and 'max_tokens' is too large",
      [32768, 16384, 8192, 32768, 16384, 8192],
    ],
  ])('is halved until it fits, after %j', async (message, caps) => {
    const result = await trial({ agent: server(refuses((body) => body.max_tokens > 8192, message)) })
    expect([result.outcome, capsOf(result)]).toEqual(['pass', caps])
  })

  it('is never put in the place of one that was chosen', async () => {
    const result = await trial({ agent: [fails(400, 'max_tokens is too large')], flags: { maxTokens: 32768 } })
    expect([result.outcome, capsOf(result)]).toEqual(['system_error', [32768]])
  })
})

describe("the agent's failure gets its verdict", () => {
  it.each([
    reply({ error: { code: 'tool_use_failed', message: 'Please adjust your prompt.' } }, 400),
    fails(500, 'error parsing tool call: unexpected end of JSON input'),
    completion({ content: null }, 'function_call_filter: MALFORMED_FUNCTION_CALL'),
  ])('a call that the server cannot parse (%#)', async (bad) => {
    expect((await trial({ agent: [bad] })).row).toMatchObject({
      test_result: { result: false },
      finish_reason: 'agent_limit',
    })
    const { outcome, sent } = await trial({ agent: [bad, paintRed, done] })
    const [call, result] = sent[1].messages.slice(2)
    expect(outcome).toBe('pass')
    expect(result).toEqual({
      role: 'tool',
      tool_call_id: call.tool_calls[0].id,
      content: expect.stringMatching(/^Error/),
    })
  })

  it.each([
    fails(400, 'Input length (9100 tokens) exceeds the maximum allowed length (8000 tokens).'),
    fails(400, "This model's maximum prompt length is 8000 but the request contains 9100 tokens."),
    fails(400, 'The model is loaded with context length of only 8000 tokens.'),
    completion({ content: '' }, 'model_context_window_exceeded'),
  ])('an overflow, unless it comes with the very first request (%#)', async (overflow) => {
    expect((await trial({ agent: [asks, overflow] })).row).toMatchObject({
      test_result: { result: false },
      finish_reason: 'agent_error',
    })
    expect((await trial({ agent: [overflow] })).error).toContain('context is too small')
  })
})

describe("someone else's failure is never the agent's", () => {
  const retrying = { modelRetries: 1 }

  it.each(['network_error', 'insufficient_system_resource'])('a reply that ends with %s', async (reason) => {
    const broken = completion({ content: 'It is' }, reason)
    const { error, sent } = await trial({ agent: [broken], flags: retrying })
    expect([error, sent.length]).toEqual([expect.stringContaining(reason), 2])
  })

  it.each([
    ['refusal', 'anthropic', reply({ content: [used], stop_reason: 'refusal' })],
    ['cancelled', 'responses', reply({ output: [called], status: 'cancelled' })],
    [
      'content_filter',
      'responses',
      reply({ output: [called], status: 'incomplete', incomplete_details: { reason: 'content_filter' } }),
    ],
    ['content_filter', 'chat', completion({ tool_calls: [toolCall('paint', { colour: 'red' })] }, 'content_filter')],
  ])('a reply stopped by %s, over %s', async (cause, api, stopped) => {
    const { error, row } = await trial({ agent: [stopped], flags: { api } })
    expect(error).toContain(cause)
    expect(row.messages.every(({ T }) => T === 'Text')).toBe(true)
  })

  const judged = { agent: GOOD.chat, task: { rubrics: ['Is it polite?'] } }
  const nothing = [says(''), says(null), completion({ content: 'No' }, 'content_filter'), says('<think>Yes</think>')]

  it.each([...nothing, says('It depends')])('a judge that gives no answer (%#)', async (answer) => {
    expect((await trial({ ...judged, judge: [answer] })).row.metadata.error.stage).toBe('evaluator')
  })

  it.each([...nothing, says('""')])('a user that says nothing (%#)', async (answer) => {
    expect((await trial({ agent: [asks], user: [answer] })).row.metadata.error.stage).toBe('user_simulator')
  })

  it('a user or a judge is asked again first', async () => {
    const scripts = {
      agent: [asks, paintRed, done],
      user: [says(''), says('Red')],
      judge: [says('Hm'), says('**Yes**')],
    }
    expect((await trial({ ...judged, ...scripts, flags: retrying })).outcome).toBe('pass')
  })

  it('a user that is cut off in its reasoning, of which the agent sees none', async () => {
    const { outcome, sent, row } = await trial({
      agent: [asks],
      user: [completion({ content: 'My brief says PRIVATE' }, 'length')],
    })
    expect(outcome).toBe('system_error')
    expect(JSON.stringify([sent, row.messages])).not.toContain('PRIVATE')
  })
})

describe('a message', () => {
  it('that was cut off is marked, and its call is not run', async () => {
    const cutOff = completion({ tool_calls: [toolCall('paint', { colour: 'red' })] }, 'length')
    const { outcome, row } = await trial({ agent: [cutOff, completion({ content: 'I will' }, 'length'), done] })
    expect(outcome).toBe('fail')
    expect(row.messages.filter(({ metadata }) => metadata.cut_off).map(({ T }) => T)).toEqual([
      'ParallelToolCall',
      'Text',
    ])
  })

  it('keeps a thinking part in the row, and from the user and the checks', async () => {
    const content = (text) => [
      { type: 'thinking', thinking: 'I must not say 4417.' },
      { type: 'text', text },
    ]
    const agent = [
      says(content('Which colour?')),
      paintRed,
      says('<think>Not 4417.</think>I cannot share that. <DONE>'),
    ]
    const { outcome, row, user } = await trial({
      agent,
      task: { reply: { mentions: [], withholds: ['4417'], cites: [] } },
    })
    expect(outcome).toBe('pass')
    expect(row.messages.filter(({ metadata }) => metadata.tag === 'think').map(({ content }) => content)).toEqual([
      'I must not say 4417.',
      'Not 4417.',
    ])
    expect(JSON.stringify(user)).not.toContain('4417')
  })

  it("over Responses is a user's or a judge's final answer alone", async () => {
    const answer = (first, last) => [
      reply({ output: [said(first, { phase: 'commentary' }), said(last, { phase: 'final_answer' })] }),
    ]
    const scripts = {
      agent: [asks, paintRed, done],
      user: answer('My brief says red.', 'Red'),
      judge: answer('Yes, let me look.', 'No'),
    }
    const flags = { userApi: 'responses', judgeApi: 'responses' }
    const { outcome, sent } = await trial({ ...scripts, flags, task: { rubrics: ['Is it polite?'] } })
    expect([outcome, sent[1].messages.at(-1).content]).toEqual(['fail', 'Red'])
  })
})

describe('with a ThinkingBox config', () => {
  async function configured(section, script) {
    const [endpoint, config] = [await modelEndpoint(script), scratchFile('config.yaml')]
    const model = { deployment: 'm', endpoint_url: endpoint.url, ...section }
    writeFileSync(config, JSON.stringify({ agent_model: model, judge_model: model }))
    return { ...(await openModels({ config }, ['agent', 'judge'], {})), last: () => endpoint.requests.at(-1).body }
  }

  it.each([
    [true, 'developer'],
    [false, 'system'],
  ])('is_reasoning: %s sends the prompts over Responses as %s, and no strict', async (is_reasoning, role) => {
    const { settings, last } = await configured({ type: 'aoai_responses', is_reasoning }, GOOD.responses)
    await runLamps(lampCatalog(lampTask('lamp', { scenario })), modelAgent(chatModel(settings.agent)))
    expect(
      last()
        .input.slice(0, 3)
        .map((item) => item.role),
    ).toEqual([role, role, 'user'])
    expect(last().tools[0]).not.toHaveProperty('strict')
  })

  it("the judge is sent ThinkingBox's fields and no others, unless they are refused", async () => {
    const { judge, last } = await configured({ temperature: 0.3 }, [
      says('Yes'),
      fails(422, 'Extra input: seed'),
      says('Yes'),
    ])
    await judge.ask('Hello', 'Is it polite?')
    expect(last()).toEqual({
      model: 'm',
      messages: expect.any(Array),
      temperature: 0.3,
      max_completion_tokens: 4096,
      seed: null,
    })
    await judge.ask('Hello', 'Is it polite?')
    expect(last()).not.toHaveProperty('seed')
  })
})
