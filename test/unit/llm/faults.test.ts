import { inspect } from 'node:util'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { statusError, waitAfter } from '../../../src/llm/errors.js'
import { chatModel, ModelError } from '../../../src/llm/index.js'
import { ambientKey, MODEL_APIS } from '../../../src/llm/settings.js'
import { fails, faults, modelEndpoint, reply, says } from '../../support/model-endpoint.js'

const request = { messages: [{ role: 'user', text: 'Hi' }] }
const errorFrom = (settings) =>
  chatModel(settings)
    .complete(request)
    .then(expect.unreachable, (error) => error)

afterEach(() => vi.unstubAllEnvs())

describe.each(MODEL_APIS)('a failing %s endpoint', (api) => {
  it.each(Object.keys(faults))('is worth another try after %s', async (fault) => {
    const endpoint = await modelEndpoint([faults[fault]])
    const error = await errorFrom(endpoint.settings({ api, timeoutMs: fault.startsWith('hang') ? 100 : 20_000 }))
    expect(error).toBeInstanceOf(ModelError)
    expect(error.fault).toBe({ droppedConnection: 'unreachable', rateLimit: 'overloaded' }[fault] ?? 'unavailable')
  })

  it.each([
    { error: { code: 'context_length_exceeded', message: 'Too much.' } },
    { object: 'error', message: "This model's maximum context length is 4096 tokens." },
    { error: { type: 'exceed_context_size_error', message: 'request exceeds the available context size' } },
    { type: 'error', error: { type: 'invalid_request_error', message: 'prompt is too long: 210000 tokens' } },
  ])('is not asked again after the overflow %j', async (body) => {
    const endpoint = await modelEndpoint([reply(body, 400)])
    expect((await errorFrom(endpoint.settings({ api, maxRetries: 3 }))).fault).toBe('context_overflow')
    expect(endpoint.requests).toHaveLength(1)
  })

  it('never gets to put a key in an error', async () => {
    const endpoint = await modelEndpoint(({ headers, path }) => fails(400, `Bad: ${path} ${JSON.stringify(headers)}`))
    const { url } = endpoint.settings()
    const secrets = { apiKey: 'secret-one', headers: { 'x-team': 'secret-two' }, url: `${url}?key=secret-three` }
    const error = await errorFrom(endpoint.settings({ api, ...secrets }))
    expect(endpoint.requests[0].headers).toMatchObject({ authorization: 'Bearer secret-one', 'x-team': 'secret-two' })
    expect(error.message).toContain('[hidden]')
    expect(inspect([error, chatModel(endpoint.settings(secrets)).identity], { depth: 9 })).not.toContain('secret-')
  })

  it("is sent nothing from a provider's variables", async () => {
    for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN']) {
      vi.stubEnv(name, 'ambient')
    }
    for (const name of ['OPENAI_CUSTOM_HEADERS', 'ANTHROPIC_CUSTOM_HEADERS']) vi.stubEnv(name, 'x-key: ambient')
    const endpoint = await modelEndpoint([fails(401, 'Incorrect key: sk-ab***yz')])
    const error = await errorFrom(endpoint.settings({ api }))
    expect(error).toMatchObject({ fault: 'unauthorized', message: expect.not.stringContaining('sk-ab') })
    expect(JSON.stringify(endpoint.requests[0].headers)).not.toMatch(/ambient|authorization/)
  })
})

describe('retries', () => {
  it('wait as long as Retry-After asks, and then succeed', async () => {
    const endpoint = await modelEndpoint([
      fails(429, 'Slow down', { 'retry-after': '0.7' }),
      faults.serverError,
      says('Hi'),
    ])
    expect((await chatModel(endpoint.settings({ maxRetries: 2 })).complete(request)).text).toBe('Hi')
    expect(endpoint.requests[1].at - endpoint.requests[0].at).toBeGreaterThan(690)
  })

  it('are bounded in number and in waiting', async () => {
    const endpoint = await modelEndpoint([faults.rateLimit])
    expect((await errorFrom(endpoint.settings({ maxRetries: 3 }))).message).toContain('HTTP 429')
    expect(endpoint.requests).toHaveLength(4)
    expect(waitAfter(0, new ModelError('unavailable', '', 86_400_000))).toBe(120_000)
    expect(waitAfter(40, new ModelError('unavailable', ''))).toBeLessThanOrEqual(30_000)
  })

  it.each([
    ['a wrong model', fails(404, 'No such model')],
    ['an empty account', fails(429, 'insufficient_quota')],
    ['a redirect, which would take the key along', reply('', 307, { location: '/elsewhere' })],
  ])('are not spent on %s', async (_, respond) => {
    const endpoint = await modelEndpoint([respond])
    expect((await errorFrom(endpoint.settings({ maxRetries: 3 }))).fault).toBe('refused')
    expect(endpoint.requests).toHaveLength(1)
  })

  it("do not blame the agent for a server's full cache, or for a gateway's error under status 200", async () => {
    const gateway = reply({ error: { code: 502, message: 'Upstream failed' } })
    for (const respond of [fails(500, 'Context size has been exceeded.'), gateway]) {
      expect((await errorFrom((await modelEndpoint([respond])).settings())).fault).toBe('unavailable')
    }
  })
})

it.each([
  ['https://api.openai.com/v1/responses', {}, 'openai'],
  ['https://api.anthropic.com/v1/messages', {}, 'anthropic'],
  ['http://api.openai.com/v1/responses', {}, undefined],
  ['https://api.openai.com.example.org/v1/responses', {}, undefined],
  ['https://openrouter.ai/api/v1/chat/completions', {}, undefined],
  ['http://localhost:8001/v1/chat/completions', {}, undefined],
  ['http://localhost:8001/v1/chat/completions', { OPENAI_BASE_URL: 'http://localhost:8001/v1' }, 'openai'],
  ['https://api.openai.com/v1/responses', { OPENAI_BASE_URL: 'http://localhost:8001/v1' }, undefined],
])('finds for %s, with %j, the key %s', (url, env, key) => {
  expect(ambientKey(url, { OPENAI_API_KEY: 'openai', ANTHROPIC_API_KEY: 'anthropic', ...env })).toBe(key)
})

it.each([
  [400, 'Input length (9100 tokens) exceeds the maximum allowed length (8000 tokens).', 'context_overflow'],
  [400, "This model's maximum prompt length is 8000 but the request contains 9100 tokens.", 'context_overflow'],
  [400, 'The model is loaded with context length of only 8000 tokens, which is not enough.', 'context_overflow'],
  [400, 'Prompt contains 9100 tokens, too large for model with 8000 maximum', 'context_overflow'],
  [400, 'The input token count (9100) exceeds the maximum number of tokens allowed (8000).', 'context_overflow'],
  [400, 'Your request exceeded model token limit: 8000', 'context_overflow'],
  [400, 'Please reduce the length of the messages or completion.', 'context_overflow'],
  [422, '`inputs` tokens + `max_new_tokens` must be <= 8000', 'context_overflow'],
  [500, 'ContextWindowExceededError from the provider', 'context_overflow'],
  [500, 'Context size has been exceeded.', 'unavailable'],
  [413, 'Request too large on tokens per minute (TPM): please reduce the length of the messages', 'refused'],
  [429, 'Too many tokens, please wait before trying again.', 'overloaded'],
  [529, 'Overloaded', 'overloaded'],
  [422, 'Input validation error: `inputs` must have less than 4096 tokens. Given: 5000', 'context_overflow'],
  [400, 'This model supports at most 8,192 tokens, but your request has 9,100', 'context_overflow'],
  [400, 'Range of input length should be [1, 30720]', 'context_overflow'],
  [400, 'Prompt exceeds max length', 'context_overflow'],
  [500, 'Token indices sequence length is longer than the specified maximum (9100 > 8000)', 'context_overflow'],
  [502, 'The prompt took too long to process', 'unavailable'],
  [504, 'Input processing is taking longer than expected', 'unavailable'],
  [500, 'CUDA out of memory, try a smaller context size', 'unavailable'],
  [503, 'Model is loading with context length 8192', 'overloaded'],
  [503, 'Timeout while generating tool call', 'overloaded'],
  [400, "Invalid 'messages[3].tool_calls[0].id': string too long.", 'refused'],
  [402, 'You asked for 9100 tokens, and can only afford 2000', 'refused'],
  [400, 'Daily token limit exceeded', 'refused'],
  [400, 'Invalid tool call generated by the model', 'bad_call'],
  [400, "Model tried to call unavailable tool 'x'", 'bad_call'],
  [500, 'tool call parser error: invalid JSON', 'bad_call'],
  [500, 'XML syntax error on line 3: element <function> closed by </parameter>', 'bad_call'],
  [400, '{"code": "tool_use_failed", "failed_generation": "the context length is"}', 'bad_call'],
  [500, "error parsing tool call: raw='{', err=unexpected end of JSON input", 'bad_call'],
  [500, 'Failed to parse tool call arguments as JSON', 'bad_call'],
  [424, 'Model produced invalid sequence as part of ToolUse.', 'bad_call'],
  [400, 'Tool call validation failed: attempted to call a tool which was not in request.tools', 'bad_call'],
  [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set', 'refused'],
  [400, 'max_tokens is too large: 32768. This model supports at most 16384 completion tokens.', 'refused'],
])('takes HTTP %d with %j for %s', (status, said, fault) => {
  expect(statusError(status, said).fault).toBe(fault)
})
