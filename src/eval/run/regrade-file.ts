import type { Catalog, Task } from '../../task/index.js'
import type { JsonObject } from '../../world/index.js'
import { type Outcome, outcomeOf, type ResultRow, ROW_FORMAT_VERSION, readRows } from '../rows/index.js'
import { revisionOf } from './configuration.js'
import { RunError } from './errors.js'
import { type Regraded, regradeRow } from './regrade.js'
import { verdictFields } from './verdict-fields.js'

export interface RegradeOptions {
  readonly catalog: Catalog
  readonly skipRubrics?: boolean
  /** Gets each row with its new verdict. */
  readonly onRow?: (row: object) => void
}

export type Change = {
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
    configuration: { agent: { kind: 'tb infer' }, user: null, judge: null, store: 'unknown', search: 'unknown' },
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

/** Grades a results file again, ours or `tb infer`'s. System errors stay as they are: their trials never ended. */
export async function regradeFile(
  file: string,
  { catalog, skipRubrics, onRow }: RegradeOptions,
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
  if (summary.trials === 0) throw new RunError(`There are no complete result rows in ${file}.`)
  return summary
}
