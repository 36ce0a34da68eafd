import { z } from 'zod'
import type { Verdict } from '../../grading/index.js'
import type { CallMessage, Message } from '../../task/index.js'
import { DIFFERENCE_KINDS, isJsonObject, type Json, type JsonObject } from '../../world/index.js'

// A row is as forgiving as `tb agg`: what that gives a default has the same one here.

/** Raised when a field changes its meaning or goes away. A new optional field needs no new version. */
export const ROW_FORMAT_VERSION = 1

/** Passed through as it is, so that a key such as `__proto__` stays data. */
const anyObject = z.custom<JsonObject>(isJsonObject, 'expected an object')
const anyJson = z.custom<Json>().default(null)
const metadata = anyObject.default(() => ({}))
const count = z.int().nonnegative()
const text = z.string().default('')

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
  input_tokens_details: z.object({ cached_tokens: tokens, cache_write_tokens: count.optional() }).prefault({}),
  output_tokens: tokens,
  output_tokens_details: z.object({ reasoning_tokens: tokens }).prefault({}),
  total_tokens: tokens,
})

/** What an agent may report of a model call. The two counts are required, so that another shape is not read as 0. */
export const reportedUsage = usage
  .extend({ input_tokens: count, output_tokens: count })
  .transform((given) => ({ ...given, total_tokens: given.input_tokens + given.output_tokens }))

const difference = z.object({
  kind: z.enum(DIFFERENCE_KINDS),
  table: z.string(),
  key: z.string(),
  field: z.string().nullable(),
  expected: anyJson,
  actual: anyJson,
})

/** What a part says about itself, such as `model` and `prompt_sha256`. Never a key. */
const identity = z.record(z.string(), z.string())
export type Identity = z.output<typeof identity>

/** The agent's kind in rows of `tb infer` that were graded again. */
export const TB_INFER = 'tb infer'

/** Everything that must be the same for two trials to belong to one run. */
const configuration = z.object({
  /** Of the imported benchmark, or of this package for its own tasks. */
  data_revision: z.string(),
  agent: identity,
  user: identity.nullable(),
  judge: identity.nullable(),
  store: z.string(),
  // Version 0.1.0 called the lexical search `embedded`.
  search: z.string().transform((name) => name.replace('embedded', 'lexical')),
})
export type RunConfiguration = z.output<typeof configuration>

/** What the whole run set out to do, all shards together, so that any part of it can tell its coverage. */
const plan = z.object({
  /** The number of tasks in each domain. */
  tasks: z.record(z.string(), count),
  repeats: count,
  /** The shard that wrote this row, as in `--shard index/count`. */
  shard: z.object({ index: count, count }).nullable(),
})
export type RunPlan = z.output<typeof plan>

/** What all rows of a run have in common. */
export type RunSettings = { configuration: RunConfiguration; plan: RunPlan; skipRubrics: boolean }

/** What we record beyond `tb infer`. */
const details = z.object({
  format_version: z.int().positive(),
  domain: z.string(),
  split: z.string(),
  family: z.string().nullable(),
  diff: z.array(difference).readonly(),
  id_order_only: z.boolean(),
  skip_rubrics: z.boolean(),
  state_hash: z.string().nullable(),
  failed_checks: z.array(z.object({ check: z.string(), detail: z.string().optional() })),
  /** The tools that the agent called and that can change records. Without it, reports go by tool names. */
  write_tools: z.array(z.string()).optional(),
  /** Of the task's content. Version 0.1.0 did not record it, nor the other optional fields. */
  task_sha256: z.string().optional(),
  /** Whether the task is the published benchmark's, byte for byte. */
  canonical: z.boolean().optional(),
  cut_off_replies: count.optional(),
  /** The end of what the agent logged, such as a command's standard error. */
  agent_log: z.string().optional(),
  configuration,
  plan,
  /** The agent's calls are the row's `usage`, where `tb agg` looks for them. */
  usage: z.object({ user: z.array(usage), judge: z.array(usage) }),
})
export type TrialDetails = z.output<typeof details>

/** Older versions of `tb infer` wrote an error as one string. */
const error = z.preprocess(
  (value) => (typeof value === 'string' ? { message: value } : (value ?? undefined)),
  z.object({ type: text, message: text, tb: text, stage: z.string().optional() }).optional(),
)

const testResult = z.object({
  result: z.boolean(),
  reward: z.number(),
  is_system_error: z.boolean().default(false),
  tb: text,
})

/** One trial: one line of a results file, ours or `tb infer`'s. */
export const rowSchema = z.object({
  uid: z.string().min(1),
  messages: z.array(message),
  test_result: testResult.nullable().default(null),
  /** Only from `tb infer --dump`. */
  test_context: anyObject.nullish(),
  usage: z.preprocess((calls) => calls ?? [], z.array(usage)).default([]),
  metadata: z
    .looseObject({
      scenario: z.string().optional(),
      /** From 0. With the uid, it names the trial. */
      repetition: count.optional(),
      execution_time: z.number().optional().catch(undefined),
      error: error.optional(),
      thinkingbox_env: details.optional(),
    })
    .prefault({}),
  is_system_error: z.boolean().default(false),
  /** `tb agg` refuses a file with any but ThinkingBox's own reasons. */
  finish_reason: z.string().default('done'),
})
export type ResultRow = z.output<typeof rowSchema>

/** A row that this project wrote. */
export type OwnRow = ResultRow & { metadata: { repetition: number; thinkingbox_env: TrialDetails } }

export type Outcome = 'pass' | 'fail' | 'system_error'

export function isOwnRow(row: ResultRow): row is OwnRow {
  return row.metadata.thinkingbox_env !== undefined && row.metadata.repetition !== undefined
}

export function outcomeOf({ is_system_error, test_result }: ResultRow): Outcome {
  if (is_system_error || !test_result || test_result.is_system_error) return 'system_error'
  return test_result.result ? 'pass' : 'fail'
}

/** The agent's replies that ran into its limit on output tokens. */
export function cutOffReplies(messages: readonly Message[]): number {
  return messages.filter(({ metadata }) => metadata.cut_off === true).length
}

/** Names a trial within a run. */
export function trialKey(uid: string, repetition: number): string {
  return `${repetition} ${uid}`
}

/**
 * `results.jsonl` keeps its system errors in `results.errors.jsonl`, so that `tb agg` does not count them as failures.
 * That file has the same rows, one for each attempt; a trial's errors are settled once it has a graded row.
 */
export function errorsFileOf(resultsFile: string): string {
  return `${resultsFile.replace(/\.jsonl$/i, '')}.errors.jsonl`
}

/** A verdict as a row records it. `agentFault` says why the agent stopped early, which matters only if it failed. */
export function verdictFields(verdict: Partial<Verdict>, agentFault?: string) {
  const { passed = false, diff = [], id_order_only = false, failed_checks = [] } = verdict
  const checks = failed_checks.map(({ check, reason }) => ({ check, detail: reason }))
  if (agentFault && !passed) checks.push({ check: 'agent', detail: agentFault })
  const tb = checks.map(({ check, detail }) => `${check}: ${detail}`).join('\n')
  const unused = { prints: '', lineno: -1, line_content: '', metadata: {} }
  return {
    testResult: { result: passed, reward: Number(passed), is_system_error: false, tb, ...unused },
    details: { diff, id_order_only, failed_checks: checks },
  }
}
