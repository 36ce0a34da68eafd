import type { Verdict } from '../../grading/index.js'
import type { Usage } from '../../llm/index.js'
import type { Message } from '../../task/index.js'
import type { Difference, JsonObject } from '../../world/index.js'

/** Raised when a field changes its meaning or goes away. A new optional field needs no new version. */
export const ROW_FORMAT_VERSION = 1

/** What a part says about itself, such as `model` and `prompt_sha256`. Never a key. */
export type Identity = Readonly<Record<string, string>>

/** Everything that must be the same for two trials to belong to one run. */
export type RunConfiguration = {
  /** Of the imported benchmark, or of this package for its own tasks. */
  readonly data_revision: string
  /** Reports name the run by `model`, or else by `kind` (`golden`, `noop`). */
  readonly agent: Identity
  readonly user: Identity | null
  readonly judge: Identity | null
  readonly store: string
  readonly search: string
}

/** What the whole run set out to do, all shards together, so that any part of it can tell its coverage. */
export type RunPlan = {
  /** The number of tasks in each domain. */
  readonly tasks: Readonly<Record<string, number>>
  readonly repeats: number
  /** The shard that wrote this row, as in `--shard index/count`. */
  readonly shard: { readonly index: number; readonly count: number } | null
}

/** What all rows of a run have in common. */
export interface RunSettings {
  readonly configuration: RunConfiguration
  readonly plan: RunPlan
  readonly skipRubrics: boolean
}

/** One item a model call. The agent's calls are the row's `usage`, where `tb agg` looks for them. */
export type HelperUsage = { readonly user: readonly Usage[]; readonly judge: readonly Usage[] }

/** A check that the trial failed. `check` is `state`, `rubric`, `reply` or `agent`. */
export type FailedCheck = { readonly check: string; readonly detail?: string }

/** What we record beyond `tb infer`. */
export type TrialDetails = {
  readonly format_version: number
  readonly domain: string
  readonly split: string
  readonly family: string | null
  readonly diff: readonly Difference[]
  readonly id_order_only: boolean
  readonly skip_rubrics: boolean
  /** Null after a system error. */
  readonly state_hash: string | null
  readonly failed_checks: readonly FailedCheck[]
  /** The tools that the agent called and that can change records. Without it, reports go by tool names. */
  readonly write_tools?: readonly string[]
  readonly configuration: RunConfiguration
  readonly plan: RunPlan
  readonly usage: HelperUsage
}

export type TestResult = {
  readonly result: boolean
  readonly reward: number
  readonly is_system_error: boolean
  /** Why the trial failed, for people. */
  readonly tb: string
  readonly prints: string
  readonly lineno: number
  readonly line_content: string
  readonly metadata: JsonObject
}

export type RowMetadata = {
  readonly scenario?: string
  readonly agent?: string
  readonly test_case_file?: string
  readonly test_case_name?: string
  /** From 0. With the uid, it names the trial. */
  readonly repetition?: number
  /** In seconds, like the times below. */
  readonly execution_time?: number
  readonly time_agent?: number
  readonly time_user?: number
  readonly time_tool?: number
  readonly time_test?: number
  readonly time_agent_user_loop?: number
  readonly error?: { readonly type: string; readonly message: string; readonly tb: string; readonly stage?: string }
  readonly thinkingbox_env?: TrialDetails
}

/** One trial: one line of a results file, ours or `tb infer`'s. */
export type ResultRow = {
  readonly uid: string
  readonly messages: readonly Message[]
  /** Null after a system error. */
  readonly test_result: TestResult | null
  /** The agent's model calls. */
  readonly usage: readonly Usage[]
  readonly metadata: RowMetadata
  readonly is_system_error: boolean
  /** `tb agg` refuses a file with any but ThinkingBox's own reasons. */
  readonly finish_reason: string
  /** Only from `tb infer --dump`. */
  readonly test_context?: JsonObject | null
}

/** A row that this project wrote. */
export type OwnRow = ResultRow & {
  readonly metadata: { readonly repetition: number; readonly thinkingbox_env: TrialDetails }
}

export type Outcome = 'pass' | 'fail' | 'system_error'

export function isOwnRow(row: ResultRow): row is OwnRow {
  return row.metadata.thinkingbox_env !== undefined && row.metadata.repetition !== undefined
}

export function outcomeOf({ is_system_error, test_result }: ResultRow): Outcome {
  if (is_system_error || !test_result || test_result.is_system_error) return 'system_error'
  return test_result.result ? 'pass' : 'fail'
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
export function verdictFields(
  { passed, diff, id_order_only, failed_checks }: Pick<Verdict, 'passed' | 'diff' | 'id_order_only' | 'failed_checks'>,
  agentFault?: string,
): { testResult: TestResult; details: Pick<TrialDetails, 'diff' | 'id_order_only' | 'failed_checks'> } {
  const checks: FailedCheck[] = failed_checks.map(({ check, reason }) => ({ check, detail: reason }))
  if (agentFault && !passed) checks.push({ check: 'agent', detail: agentFault })
  return {
    testResult: {
      result: passed,
      reward: Number(passed),
      is_system_error: false,
      tb: checks.map(({ check, detail }) => `${check}: ${detail}`).join('\n'),
      prints: '',
      lineno: -1,
      line_content: '',
      metadata: {},
    },
    details: { diff, id_order_only, failed_checks: checks },
  }
}
