import fc from 'fast-check'
import { expect, it } from 'vitest'
import { decodeMessage, parserFor, stopOf } from '../../../src/llm/index.js'
import { toolCall } from '../../support/model-endpoint.js'

const thinking = (text) => ({ type: 'thinking', thinking: text })
const hello = { type: 'text', text: 'Hello' }

it.each([
  [{ content: 'Hello', reasoning_content: 'Greet them' }, 'Hello', 'Greet them'],
  [{ content: 'Hello', reasoning: 'Greet them' }, 'Hello', 'Greet them'],
  [{ content: '<think>Greet them <DONE></think>\n\nHello' }, 'Hello', 'Greet them <DONE>'],
  [{ content: '<think>One</think> <think>Two</think>Hello' }, 'Hello', 'One\nTwo'],
  [{ content: '[THINK]Greet them[/THINK]Hello' }, 'Hello', 'Greet them'],
  [{ content: '◁think▷Greet them◁/think▷Hello' }, 'Hello', 'Greet them'],
  [{ content: '<THINK>Greet them</THINK>Hello' }, 'Hello', 'Greet them'],
  [{ content: '<|START_THINKING|>Greet them<|END_THINKING|>Hello' }, 'Hello', 'Greet them'],
  [{ content: '<|channel>thought\nGreet them<channel|>Hello' }, 'Hello', 'Greet them'],
  [
    { content: '<|channel|>analysis<|message|>Greet them<|end|><|start|>assistant<|channel|>final<|message|>Hello' },
    'Hello',
    'Greet them',
  ],
  [{ content: 'Greet them</think>Hello' }, 'Hello', 'Greet them'],
  [{ content: '<think>Greet th' }, '', 'Greet th'],
  [{ content: 'Write <think>so</think> in HTML' }, 'Write <think>so</think> in HTML', ''],
  [{ content: [thinking('Greet them'), hello] }, 'Hello', 'Greet them'],
  [{ content: [thinking([{ type: 'text', text: 'Greet them' }]), hello] }, 'Hello', 'Greet them'],
  [{ content: [{ type: 'reasoning', text: 'Greet them' }, hello] }, 'Hello', 'Greet them'],
  [{ content: null, refusal: 'I cannot' }, 'I cannot', ''],
])('keeps reasoning apart from the text in %j', (message, text, reasoning) => {
  expect(decodeMessage(message, 'complete', [])).toMatchObject({ text, reasoning })
})

const either = (...types) => ({ anyOf: types.map((type) => ({ type })) })

it.each([
  [either('object', 'object'), '{"a": 1}', { a: 1 }],
  [either('array', 'null'), '["a"]', ['a']],
  [either('integer', 'null'), '5', 5],
  [{ type: ['boolean', 'null'] }, 'true', true],
  [either('string', 'null'), 'null', null],
  [either('string', 'null'), '{"a": 1}', '{"a": 1}'],
  [either('string', 'integer'), '5', '5'],
  [either('object', 'null'), '{"a": ', '{"a": '],
  [{ type: 'object' }, '{"a": 1}', '{"a": 1}'],
])('reads an argument with the schema %j, given as the text %j, as %j', (item, given, read) => {
  const tools = [{ name: 'save', input_schema: { properties: { item } } }]
  const { calls } = decodeMessage({ tool_calls: [toolCall('save', { item: given })] }, 'complete', tools)
  expect(calls[0].arguments).toEqual({ item: read })
})

it.each(['', ' ', null, undefined])('reads the arguments %j as none', (written) => {
  const { calls } = decodeMessage(
    { tool_calls: [{ id: 'a', function: { name: 'f', arguments: written } }] },
    'complete',
    [],
  )
  expect(calls).toEqual([{ id: 'a', name: 'f', arguments: {} }])
})

it.each([
  [
    'complete',
    [undefined, 'stop', 'STOP', 'eos_token', 'end_turn', 'tool_calls', 'tool_use', 'completed', 'repetition'],
  ],
  ['cut_off', ['length', 'max_tokens', 'MAX_TOKENS', 'max_output_tokens']],
  ['overflow', ['model_context_window_exceeded', 'model_length']],
  ['bad_call', ['function_call_filter: MALFORMED_FUNCTION_CALL']],
  ['failed', ['error', 'abort', 'network_error', 'content_filter', 'refusal', 'cancelled', 'sensitive', 'timeout']],
])('takes these reasons to stop for %s: %j', (stop, reasons) => {
  expect(reasons.filter((reason) => stopOf(reason) !== stop)).toEqual([])
})

it('reads any JSON as a message, and gives each call an id of its own', () => {
  const keys = fc.constantFrom(
    'content',
    'tool_calls',
    'function',
    'arguments',
    'id',
    'name',
    'type',
    'text',
    'thinking',
  )
  const values = [fc.constantFrom('thinking', 'tool_use', '<think>', '{}', 'a', '', null, 1)]
  const message = fc.object({ key: keys, values, maxDepth: 4, maxKeys: 6 })
  const isRead = (given) => {
    const { text, calls } = decodeMessage(given, 'complete', [])
    return typeof text === 'string' && new Set(calls.map(({ id }) => id).filter(Boolean)).size === calls.length
  }
  fc.assert(fc.property(message, isRead), { seed: 13, numRuns: 500 })
})

it.each([
  ['<tool_call>\n{"name": "f", "arguments": {}}\n</tool_call>', 'hermes'],
  ['<tool_call>\n<function=f>\n</function>\n</tool_call>', 'qwen3_coder'],
  ['[TOOL_CALLS]f[ARGS]{}', 'mistral'],
  ['{"name": "f", "parameters": {}}', 'llama3_json'],
  ['I made a tool call for you.', undefined],
])('names the parser for a call left in %j', (text, parser) => {
  expect(parserFor(text)).toBe(parser)
})
