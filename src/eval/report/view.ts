import { createHash } from 'node:crypto'
import { applicationPage } from '../../page.js'
import type { Message } from '../../task/index.js'
import { type Comparison, plansOf, type Summary, scoreTasks, sortedGroups, type TaskScore } from '../metrics/index.js'
import {
  diffOf,
  type LocatedRow,
  type Outcome,
  type ReportedDifference,
  type ResultRow,
  type Results,
  type Trial,
} from '../rows/index.js'
import { TextPool } from './text-pool.js'
import { labelsOf } from './wording.js'

// What the web application shows of results: a light index of every trial, and each trial's detail on demand.

export interface TrialCell {
  /** Its number from 1, or for a row without one the start of its hash. Neither depends on where the row stands. */
  readonly id: string
  readonly outcome: Outcome
  /** The rows of the failure breakdowns that count it. */
  readonly labels: readonly string[]
  readonly error?: string
  /** Where its detail is kept. */
  readonly entry: number
}

export interface TaskView extends TaskScore {
  readonly planned: number
  readonly cells: readonly TrialCell[]
}

export interface RunView {
  readonly summary: Summary
  readonly tasks: readonly TaskView[]
}

export interface ResultsView {
  readonly runs: readonly RunView[]
  readonly comparison?: Comparison
  /** For files that are being followed: rises with each change. */
  readonly version?: number
  /** The share of their bytes that has not been read yet. */
  readonly unread?: number
  readonly problem?: string
}

export type TrialDetail = ReturnType<typeof detailOf>

/** Why the trial did not pass, beyond its diff. */
function reasonsOf({ metadata, test_result }: ResultRow): string[] {
  const { error, thinkingbox_env: details } = metadata
  if (error && !test_result) return [[error.stage, error.message].filter(Boolean).join(': ')]
  if (details) return details.failed_checks.map(({ check, detail }) => (detail ? `${check}: ${detail}` : check))
  // The frames of a traceback hold the paths of the machine that ran it.
  return /^[\w.]*(?:Error|Exception)\b.*/m.exec(test_result?.tb ?? '')?.slice(0, 1) ?? []
}

export function detailOf({ failure, tokens: { agent } }: Trial, row: ResultRow) {
  return {
    messages: row.messages as readonly Message[],
    diff: (failure && diffOf(row)) as readonly ReportedDifference[] | null,
    reasons: reasonsOf(row),
    idOrderOnly: failure?.idOrderOnly,
    finishReason: row.finish_reason,
    seconds: row.metadata.execution_time,
    tokens: agent.input + agent.cached + agent.cache_write + agent.output,
  }
}

/** Notes trials as their rows are read, and keeps no row. */
export class TrialIndex {
  private readonly cells = new WeakMap<Trial, TrialCell>()

  add(trial: Trial, { row, text }: LocatedRow, entry: number): void {
    const { repetition, outcome, failure } = trial
    const id =
      repetition === null ? `x${createHash('sha256').update(text).digest('hex').slice(0, 8)}` : `${repetition + 1}`
    const error = outcome === 'system_error' ? reasonsOf(row).join(' ').slice(0, 300) : undefined
    this.cells.set(trial, { id, outcome, labels: failure ? labelsOf(failure) : [], error, entry })
  }

  viewOf(results: Results, summary: RunView['summary']): RunView {
    const [plans, byTask] = [plansOf(results), new Map(sortedGroups(results.trials, ({ uid }) => uid))]
    const tasks = scoreTasks(results.trials).map((score) => ({
      ...score,
      planned: plans.get(score.domain)?.repeats ?? 0,
      cells: (byTask.get(score.uid) ?? [])
        .flatMap((trial) => this.cells.get(trial) ?? [])
        .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1)),
    }))
    return { summary, tasks }
  }
}

/** The application with results inside: one file that fetches nothing. */
export class OfflineReport {
  readonly index = new TrialIndex()
  private readonly pool = new TextPool()

  readonly add = (trial: Trial, located: LocatedRow): void => {
    const detail = detailOf(trial, located.row)
    const messages = detail.messages.map((one) =>
      'content' in one ? { ...one, content: this.pool.pack(one.content) } : one,
    )
    this.index.add(trial, located, this.pool.add({ ...detail, messages }))
  }

  async html(view: ResultsView, summary: string): Promise<string> {
    const title = `${view.runs.map((run) => run.summary.name).join(' and ')} · ThinkingBox report`
    const data = { index: this.pool.add(view), blocks: this.pool.finish() }
    return (await applicationPage({ mode: 'report', title, data, summary })).page
  }
}
