import { existsSync } from 'node:fs'
import { gradeTranscript, needsJudge, type Verdict } from '../grading/index.js'
import { replaceFile } from '../replace-file.js'
import type { Catalog, Task } from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { type JsonObject, stateHash } from '../world/index.js'
import {
  appendRow,
  type Outcome,
  outcomeOf,
  type ResultRow,
  ROW_FORMAT_VERSION,
  readRows,
  revisionOf,
  TB_INFER,
  verdictFields,
} from './rows/index.js'

export interface RegradeOptions {
  readonly catalog: Catalog
  readonly skipRubrics?: boolean
  /** A new file for the rows with their new verdicts. */
  readonly output?: string
}

type Change = {
  readonly uid: string
  readonly repetition: number | null
  readonly line: number
  readonly was: Outcome
  readonly now: Outcome
}

export type RegradeSummary = Record<'trials' | Outcome, number> & {
  readonly changed: Change[]
  torn_line: number | null
}

/** There is no judge here, so what one said stands. Undefined if none was asked, as the trial had failed before that. */
function withRecordedRubrics(verdict: Verdict, row: ResultRow): Verdict | undefined {
  if (outcomeOf(row) === 'pass') return verdict
  const checks = row.metadata.thinkingbox_env?.failed_checks
  const rubric = checks?.find(({ check }) => check === 'rubric')
  if (checks && !rubric) return undefined
  // `tb infer` does not say which check failed. With the right records, it was a rubric.
  const reason = rubric?.detail ?? 'The recorded verdict stands'
  return { ...verdict, passed: false, failed_checks: [{ check: 'rubric', reason }] }
}

interface Regraded {
  /** Undefined when it would take a judge. */
  readonly verdict?: Verdict
  readonly stateHash: string
}

async function regradeRow(task: Task, row: ResultRow, skipRubrics: boolean): Promise<Regraded> {
  const { verdict, episode } = await gradeTranscript(task, row.messages)
  const restsOnJudge = verdict.passed && needsJudge(task) && !skipRubrics
  return { verdict: restsOnJudge ? withRecordedRubrics(verdict, row) : verdict, stateHash: stateHash(episode.end) }
}

const NEEDS_JUDGE = {
  type: 'SystemError',
  stage: 'evaluator',
  message: 'The records now pass, and no judge has seen the rubrics.',
  tb: '',
}

/** A `tb infer` row gains our details, and with them the diff that reports explain failures by. */
function detailsFor({ scenario, split, family }: Task): JsonObject {
  return {
    format_version: ROW_FORMAT_VERSION,
    domain: scenario.domain.name,
    split,
    family: family ?? null,
    configuration: { agent: { kind: TB_INFER }, user: null, judge: null, store: 'unknown', search: 'unknown' },
    plan: { tasks: {}, repeats: 0, shard: null },
    usage: { user: [], judge: [] },
  }
}

/** Starts from the row as it was written, so that fields which we do not read are kept. */
function rewritten(text: string, row: ResultRow, task: Task, { verdict, stateHash }: Regraded, skipRubrics: boolean) {
  const original = JSON.parse(text)
  const old = original.metadata?.thinkingbox_env ?? detailsFor(task)
  const fault = row.metadata.thinkingbox_env?.failed_checks.find(({ check }) => check === 'agent')?.detail
  const graded = verdict && verdictFields(verdict, fault)
  return {
    ...original,
    test_result: graded?.testResult ?? null,
    is_system_error: !graded,
    metadata: {
      ...original.metadata,
      ...(!graded && { error: NEEDS_JUDGE }),
      thinkingbox_env: {
        ...old,
        ...(graded?.details ?? { diff: [], id_order_only: false, failed_checks: [] }),
        skip_rubrics: skipRubrics,
        state_hash: graded ? stateHash : null,
        configuration: { data_revision: revisionOf({ ...task.scenario.origin }), ...old.configuration },
      },
    },
  }
}

async function regradeRows(
  file: string,
  { catalog, skipRubrics }: RegradeOptions,
  onRow?: (row: object) => void,
): Promise<RegradeSummary> {
  const summary: RegradeSummary = { trials: 0, pass: 0, fail: 0, system_error: 0, changed: [], torn_line: null }
  const onTornLine = (line: number) => {
    summary.torn_line = line
  }
  for await (const { row, line, text } of readRows(file, { onTornLine })) {
    const was = outcomeOf(row)
    let now = was
    if (was === 'system_error') {
      onRow?.(JSON.parse(text))
    } else {
      const task = catalog.task(row.uid)
      const skips = Boolean(skipRubrics || row.metadata.thinkingbox_env?.skip_rubrics)
      const regraded = await regradeRow(task, row, skips)
      now = regraded.verdict ? (regraded.verdict.passed ? 'pass' : 'fail') : 'system_error'
      onRow?.(rewritten(text, row, task, regraded, skips))
    }
    summary.trials++
    summary[now]++
    if (now !== was) summary.changed.push({ uid: row.uid, repetition: row.metadata.repetition ?? null, line, was, now })
  }
  if (summary.trials === 0) throw new UsageError(`There are no complete result rows in ${file}.`)
  return summary
}

/** Grades a results file again, ours or `tb infer`'s. System errors stay as they are: their trials never ended. */
export async function regrade(file: string, options: RegradeOptions): Promise<RegradeSummary> {
  const { output } = options
  if (!output) return regradeRows(file, options)
  if (existsSync(output)) throw new UsageError(`${output} exists. Give -o a new file.`)
  // Half a file would read as a run that is half done.
  return replaceFile(output, (draft) => regradeRows(file, options, (row) => appendRow(draft, row)))
}
