import { describe, expect, it } from 'vitest'
import { chatModel } from '../../../src/llm/index.js'
import { endpointUrl } from '../../../src/llm/settings.js'
import { calls, completion, modelEndpoint, reply, says, toolCall } from '../../support/model-endpoint.js'

const messages = [
  { role: 'system', text: 'Be brief.' },
  { role: 'system', text: 'You work for a shop.' },
  { role: 'user', text: 'Where is my order?' },
]
const tools = [
  {
    name: 'find',
    description: 'Find things.',
    input_schema: { type: 'object', properties: { $filter: { type: 'string' } }, required: ['$filter'] },
  },
]

/** Two calls: the second sends the first one's reply back, with a result for each of its calls. */
async function converse(first, settings = {}) {
  const endpoint = await modelEndpoint([first])
  const model = chatModel(endpoint.settings(settings))
  const answer = await model.complete({ messages, tools })
  const results = answer.calls.map(({ id }) => ({ role: 'tool', callId: id, text: 'found' }))
  await model.complete({ messages: [...messages, answer, ...results], tools })
  return { answer, sent: endpoint.requests[0].body, sentBack: endpoint.requests[1].body }
}

describe('Chat Completions', () => {
  it('sends the conversation, tools and settings, and reads calls and usage', async () => {
    const extraBody = { top_p: 0.9, parallel_tool_calls: null }
    const { answer, sent, sentBack } = await converse(calls('find', { $filter: 'x' }), { temperature: 0, extraBody })
    expect(sent).toEqual({
      model: 'test-model',
      messages: [
        { role: 'system', content: 'Be brief.\n\nYou work for a shop.' },
        { role: 'user', content: 'Where is my order?' },
      ],
      tools: [{ type: 'function', function: expect.objectContaining({ name: 'find', description: 'Find things.' }) }],
      max_completion_tokens: 256,
      max_tokens: 256,
      temperature: 0,
      top_p: 0.9,
    })
    expect(answer.calls).toEqual([{ id: 'call_1', name: 'find', arguments: { $filter: 'x' } }])
    expect(answer.usage).toMatchObject({
      input_tokens: 100,
      input_tokens_details: { cached_tokens: 40 },
      total_tokens: 110,
    })
    expect(sentBack.messages.at(-1)).toEqual({ role: 'tool', tool_call_id: 'call_1', content: 'found' })
  })

  it('gives a model its reasoning back', async () => {
    const { sentBack } = await converse(calls('find', {}, { reasoning_content: 'Look it up' }))
    expect(sentBack.messages[2].reasoning_content).toBe('Look it up')
  })

  it.each(['{"$filter": "x', '[1]', 'null', `{"a":${'['.repeat(300)}${']'.repeat(300)}}`])(
    'reports the arguments %.20s as unreadable, and never sends them back',
    async (written) => {
      const { answer, sentBack } = await converse(calls('find', written))
      expect(answer.calls[0]).toMatchObject({ arguments: {}, parseError: expect.stringMatching(/^Error: /) })
      expect(sentBack.messages[2].tool_calls[0].function.arguments).toBe('{}')
    },
  )

  it('gives each call an id of its own', async () => {
    const tool_calls = [toolCall('find', {}, 'same'), toolCall('find', {}, 'same'), toolCall('find', {}, '')]
    const { answer, sentBack } = await converse(completion({ tool_calls }))
    const ids = answer.calls.map(({ id }) => id)
    expect(new Set(ids.filter(Boolean)).size).toBe(3)
    expect(sentBack.messages[2].tool_calls.map(({ id }) => id)).toEqual(ids)
  })

  it('sends no tool fields when there are no tools', async () => {
    const endpoint = await modelEndpoint([says('Hi')])
    await chatModel(endpoint.settings()).complete({ messages })
    expect(Object.keys(endpoint.requests[0].body)).toEqual(['model', 'messages', 'max_completion_tokens', 'max_tokens'])
  })
})

describe('Responses', () => {
  const reasoning = { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: 'Look it up' }] }
  const usage = { input_tokens: 9, output_tokens: 7, output_tokens_details: { reasoning_tokens: 5 } }

  it('reads reasoning, text and calls, and sends the items back in order', async () => {
    const said = {
      type: 'message',
      role: 'assistant',
      content: [{ type: 'output_text', text: 'Wait', logprobs: null }],
    }
    const call = { type: 'function_call', id: 'fc_1', call_id: 'c1', name: 'find', arguments: '{"$filter":"x"}' }
    const settings = { api: 'responses', reasoningEffort: 'low', extraBody: { reasoning: { summary: 'auto' } } }
    const { answer, sent, sentBack } = await converse(reply({ output: [reasoning, said, call], usage }), settings)
    expect(sent).toMatchObject({ max_output_tokens: 256, reasoning: { effort: 'low', summary: 'auto' } })
    expect(Object.keys(sent.tools[0])).toEqual(['type', 'name', 'description', 'parameters'])
    expect(answer).toMatchObject({ text: 'Wait', reasoning: 'Look it up', usage })
    expect(sentBack.input.slice(3)).toEqual([
      reasoning,
      { ...said, content: [{ type: 'output_text', text: 'Wait' }] },
      call,
      { type: 'function_call_output', call_id: 'c1', output: 'found' },
    ])
  })

  it('does not send back reasoning that led to nothing', async () => {
    const cutOff = reply({ output: [reasoning], incomplete_details: { reason: 'max_output_tokens' } })
    const { answer, sentBack } = await converse(cutOff, { api: 'responses' })
    expect(answer).toMatchObject({ text: '', cutOff: true })
    expect(sentBack.input).toHaveLength(3)
  })
})

describe('Anthropic', () => {
  it('renames arguments that the API refuses, keeps signed thinking, and joins results', async () => {
    const content = [
      { type: 'thinking', thinking: 'Look it up', signature: 'signed' },
      { type: 'tool_use', id: 't1', name: 'find', input: { _x0024_filter: 'x' } },
      { type: 'tool_use', id: 't2', name: 'find', input: {} },
    ]
    const usage = { input_tokens: 10, cache_read_input_tokens: 80, cache_creation_input_tokens: 5, output_tokens: 7 }
    const { answer, sent, sentBack } = await converse(reply({ content, usage }), { api: 'anthropic' })
    expect(sent.system).toBe('Be brief.\nYou work for a shop.')
    expect(sent.tools[0].input_schema).toMatchObject({ properties: { _x0024_filter: {} }, required: ['_x0024_filter'] })
    expect(answer).toMatchObject({ text: '', reasoning: 'Look it up', calls: [{ arguments: { $filter: 'x' } }, {}] })
    expect(answer.usage).toMatchObject({ input_tokens: 95, input_tokens_details: { cached_tokens: 80 } })
    expect(sentBack.messages.slice(1)).toEqual([
      { role: 'assistant', content },
      { role: 'user', content: ['t1', 't2'].map((id) => ({ type: 'tool_result', tool_use_id: id, content: 'found' })) },
    ])
  })

  it('leaves an empty turn out, since the API refuses one', async () => {
    const { sentBack } = await converse(reply({ content: [] }), { api: 'anthropic' })
    expect(sentBack.messages.map(({ role }) => role)).toEqual(['user'])
  })
})

it.each([
  ['chat', 'http://localhost:8001', 'http://localhost:8001/v1/chat/completions'],
  ['chat', 'https://openrouter.ai/api/v1/', 'https://openrouter.ai/api/v1/chat/completions'],
  [
    'chat',
    'https://a.example/openai/deployments/d?api-version=1',
    'https://a.example/openai/deployments/d/chat/completions?api-version=1',
  ],
  ['responses', 'http://localhost:8001/v1/chat/completions', 'http://localhost:8001/v1/responses'],
  ['anthropic', 'https://api.anthropic.com', 'https://api.anthropic.com/v1/messages'],
  ['anthropic', 'https://api.anthropic.com/v1', 'https://api.anthropic.com/v1/messages'],
])('finds the %s route under %s', (api, baseUrl, expected) => {
  expect(endpointUrl(api, baseUrl)).toBe(expected)
})
