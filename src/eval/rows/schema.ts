import { z } from 'zod'
import type { CallMessage, Message } from '../../task/index.js'
import { DIFFERENCE_KINDS, isJsonObject, type Json, type JsonObject } from '../../world/index.js'
import type { ResultRow } from './row.js'

// As forgiving as `tb agg`: what it gives a default has the same one here. Unknown keys are kept.

/** Passed through as it is, so that a key such as `__proto__` stays data. */
const anyObject = z.custom<JsonObject>(isJsonObject, 'expected an object')
const anyJson = z.custom<Json>().default(null)
const metadata = anyObject.default(() => ({}))
const count = z.int().nonnegative()
const text = z.string().default('')
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])

function withKind(message: unknown): unknown {
  if (!isJsonObject(message) || message.T !== undefined) return message
  if ('role' in message) return { ...message, T: 'Text' }
  if ('tool_calls' in message) return { ...message, T: 'ParallelToolCall' }
  return { ...message, T: 'arguments' in message ? 'ToolCall' : 'ToolResponse' }
}

function inBatch(message: Message | CallMessage): Message {
  return message.T === 'ToolCall' ? { T: 'ParallelToolCall', metadata: {}, tool_calls: [message] } : message
}

const call = z.object({ T: z.literal('ToolCall'), metadata, name: z.string(), arguments: anyObject, id: text })

const message = z
  .preprocess(
    withKind,
    z.discriminatedUnion('T', [
      z.object({ T: z.literal('Text'), metadata, role: z.enum(['system', 'user', 'assistant']), content: z.string() }),
      call,
      z.object({ T: z.literal('ParallelToolCall'), metadata, tool_calls: z.array(z.preprocess(withKind, call)) }),
      z.object({ T: z.literal('ToolResponse'), metadata, name: z.string(), content: z.string(), id: text }),
    ]),
  )
  .transform(inBatch)

const tokens = count.nullish().transform((given) => given ?? 0)
const usage = z.object({
  input_tokens: tokens,
  input_tokens_details: z.object({ cached_tokens: tokens }).prefault({}),
  output_tokens: tokens,
  output_tokens_details: z.object({ reasoning_tokens: tokens }).prefault({}),
  total_tokens: tokens,
})

const difference = z.object({
  kind: z.enum(DIFFERENCE_KINDS),
  table: z.string(),
  key: z.string(),
  field: z.string().nullable(),
  expected: anyJson,
  actual: anyJson,
})

const identity = z.record(z.string(), z.string())

const details = z.looseObject({
  format_version: z.int().positive(),
  domain: z.string(),
  split: z.string(),
  family: z.string().nullable(),
  diff: z.array(difference),
  id_order_only: z.boolean(),
  skip_rubrics: z.boolean(),
  state_hash: z.string().nullable(),
  failed_checks: z.array(z.looseObject({ check: z.string(), detail: z.string().optional() })),
  write_tools: z.array(z.string()).optional(),
  configuration: z.looseObject({
    data_revision: z.string(),
    agent: identity,
    user: identity.nullable(),
    judge: identity.nullable(),
    store: z.string(),
    // Version 0.1.0 called the lexical search `embedded`.
    search: z.string().transform((name) => name.replace('embedded', 'lexical')),
  }),
  plan: z.looseObject({
    tasks: z.record(z.string(), count),
    repeats: count,
    shard: z.object({ index: count, count }).nullable(),
  }),
  usage: z.object({ user: z.array(usage), judge: z.array(usage) }),
})

/** Older versions of `tb infer` wrote an error as one string. */
const error = z.preprocess(
  (value) => (typeof value === 'string' ? { message: value } : (value ?? undefined)),
  z.looseObject({ type: text, message: text, tb: text, stage: z.string().optional() }).optional(),
)

export const rowSchema: z.ZodType<ResultRow> = z.looseObject({
  uid: z.string().min(1),
  messages: z.array(message),
  test_result: z
    .looseObject({
      result: z.boolean(),
      reward: z.number(),
      is_system_error: z.boolean().default(false),
      tb: text,
      prints: text,
      lineno: z.int().default(-1),
      line_content: text,
      metadata,
    })
    .nullable()
    .default(null),
  test_context: anyObject.nullish(),
  usage: listOf(usage),
  metadata: z
    .looseObject({
      scenario: z.string().optional(),
      repetition: count.optional(),
      execution_time: z.number().optional().catch(undefined),
      error: error.optional(),
      thinkingbox_env: details.optional(),
    })
    .prefault({}),
  is_system_error: z.boolean().default(false),
  finish_reason: z.string().default('done'),
})
