import { z } from 'zod'
import { type EpisodeState, jsonObject, type Observation } from '../../episode/index.js'

export const ENV_NAME = 'thinkingbox_env'

// The shapes of replies, for /schema and the OpenAPI document. `satisfies` ties them to the types that are sent.

const toolError = z.enum(['tool_not_found', 'invalid_args'])

export const toolSchema = z
  .strictObject({ name: z.string(), description: z.string(), input_schema: jsonObject })
  .meta({ id: 'Tool' })

export const domainSchema = z.object({ name: z.string(), description: z.string(), tools: z.int() })

/** An entry names a task without making it, so that a split of any size can be listed. */
export const taskEntrySchema = z.object({
  uid: z.string(),
  split: z.string(),
  index: z.int(),
  domain: z.string(),
  family: z.string().nullable(),
  level: z.int().nullable(),
})

const call = z.object({
  T: z.literal('ToolCall'),
  metadata: jsonObject,
  name: z.string(),
  arguments: jsonObject,
  id: z.string(),
})

export const messageSchema = z
  .discriminatedUnion('T', [
    z.object({
      T: z.literal('Text'),
      metadata: jsonObject,
      role: z.enum(['system', 'user', 'assistant']),
      content: z.string(),
    }),
    z.object({ T: z.literal('ParallelToolCall'), metadata: jsonObject, tool_calls: z.array(call) }),
    z.object({
      T: z.literal('ToolResponse'),
      metadata: jsonObject,
      name: z.string(),
      content: z.string(),
      id: z.string(),
    }),
  ])
  .meta({ id: 'Message' })

const callResult = z.strictObject({
  name: z.string(),
  call_id: z.string(),
  content: z.string(),
  tool_error: toolError.optional(),
  direct_response: z.string().optional(),
})

const text = (description: string) => z.string().optional().describe(description)

export const observationSchema = z.strictObject({
  kind: z.enum(['reset', 'tools', 'tool', 'tool_batch', 'user', 'terminal', 'error']),
  task_uid: z.string().optional(),
  task: text("The user's request."),
  system_instructions: z.string().optional(),
  bot_instructions: z.string().optional(),
  tools: z.array(toolSchema).optional(),
  messages: z.array(messageSchema).optional().describe('The whole transcript.'),
  tool_name: z.string().optional(),
  call_id: z.string().optional(),
  tool_result: text("JSON text. A tool's own error is an ordinary result."),
  tool_error: toolError.optional(),
  direct_response: z.string().optional(),
  tool_results: z.array(callResult).optional(),
  user_message: z.string().optional(),
  response: text("The agent's last text."),
  finish_reason: z.string().optional(),
  reward_type: z.enum(['pass', 'fail', 'system_error']).optional(),
  system_error: z.boolean(),
  test_summary: jsonObject.optional(),
  error: z.string().optional(),
  steps_taken: z.int(),
  metadata: jsonObject,
}) satisfies z.ZodType<Observation>

export const resultSchema = z
  .strictObject({
    observation: observationSchema,
    reward: z.number().nullable().describe('Null until the episode ends, and after a system error.'),
    done: z.boolean(),
    metadata: jsonObject.describe('The same as observation.metadata.'),
  })
  .meta({ id: 'StepResult' })

export const stateSchema = z.object({
  episode_id: z.string().nullable(),
  step_count: z.int(),
  task_uid: z.string().nullable(),
  status: z.enum(['idle', 'active', 'done', 'closed', 'error']),
  system_error: z.boolean(),
}) satisfies z.ZodType<EpisodeState>
