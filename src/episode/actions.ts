import { z } from 'zod'
import { isJsonObject, type JsonObject } from '../world/index.js'

/** Any JSON object, passed on as it is: a copy would lose a key named `__proto__`. */
export const jsonObject = z
  .unknown()
  .refine(isJsonObject, 'Invalid input: expected object')
  .meta({ type: 'object' }) as z.ZodType<JsonObject, JsonObject>

const submittedCall = z.strictObject({
  name: z.string(),
  arguments: jsonObject.default({}),
  call_id: z.string().nullish().describe('Made up if left out.'),
  parse_error: z.string().nullish().describe('Why the arguments could not be read. Such a call is not run.'),
})
export type SubmittedCall = z.output<typeof submittedCall>

const metadata = jsonObject.optional()

const listTools = z.strictObject({ type: z.literal('list_tools'), metadata })

const callTool = z
  .strictObject({
    type: z.literal('call_tool'),
    tool_name: z.string().nullish(),
    arguments: jsonObject.default({}),
    call_id: z.string().nullish(),
    parallel_tool_calls: z.array(submittedCall).default([]).describe('A batch, run one call at a time, in order.'),
    metadata: metadata.describe('Under `text`: what the agent said along with the calls, for the transcript.'),
  })
  .superRefine(({ tool_name, arguments: args, call_id, parallel_tool_calls: batch }, context) => {
    const refuse = (message: string) => context.addIssue({ code: 'custom', message })
    if ((tool_name != null) === batch.length > 0) refuse('Give either tool_name or a non-empty parallel_tool_calls')
    if (batch.length === 0) return
    if (call_id != null || Object.keys(args).length > 0)
      refuse('In a batch, each call has its own arguments and call_id')
    const ids = batch.flatMap((call) => call.call_id ?? [])
    if (new Set(ids).size < ids.length) refuse('The call ids of a batch must differ')
  })

const submitMessage = z
  .strictObject({
    type: z.literal('submit_message'),
    content: z.string().nullish().describe('What the agent says. End it with <DONE> to end the episode.'),
    terminal_tool_calls: z.array(submittedCall).default([]).describe('Calls of a last turn: recorded, never run.'),
    tool_calls_before_content: z.boolean().default(false),
    metadata,
  })
  .refine(
    ({ content, terminal_tool_calls: calls }) => content != null || calls.length > 0,
    'Give content or terminal_tool_calls',
  )

const assistantMessage = z.strictObject({
  type: z.literal('assistant_message'),
  message: jsonObject
    .refine(
      (message) => !isJsonObject(message) || !('choices' in message),
      'Give the message, not the whole completion',
    )
    .describe("A model's message, as Chat Completions or Anthropic gives it: text, reasoning and tool calls."),
  finish_reason: z
    .string()
    .max(255)
    .nullish()
    .describe('As the API gave it. The calls of a cut-off reply are not run.'),
  metadata,
})

const finish = z.strictObject({ type: z.literal('_finish'), reason: z.string().max(255).default('harness'), metadata })

/** What an agent may do. */
export const agentActionSchema = z.discriminatedUnion('type', [listTools, callTool, submitMessage, assistantMessage])
/** What a harness may send. */
export const actionSchema = z.discriminatedUnion('type', [listTools, callTool, submitMessage, assistantMessage, finish])

export type Action = z.output<typeof actionSchema>
/** An action as a caller writes it, with defaults left out. */
export type ActionInput = z.input<typeof actionSchema>
export type CallToolAction = z.output<typeof callTool>
export type SubmitMessageAction = z.output<typeof submitMessage>
export type AssistantMessageAction = z.output<typeof assistantMessage>
