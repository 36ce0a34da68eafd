import { gradeTranscript, needsJudge, type Verdict } from '../../grading/index.js'
import type { Task } from '../../task/index.js'
import { stateHash } from '../../world/index.js'
import { outcomeOf, type ResultRow } from '../rows/index.js'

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

export interface Regraded {
  /** Undefined when it would take a judge. */
  readonly verdict?: Verdict
  readonly stateHash: string
}

export async function regradeRow(task: Task, row: ResultRow, skipRubrics: boolean): Promise<Regraded> {
  const { verdict, episode } = await gradeTranscript(task, row.messages)
  const restsOnJudge = verdict.passed && needsJudge(task) && !skipRubrics
  return { verdict: restsOnJudge ? withRecordedRubrics(verdict, row) : verdict, stateHash: stateHash(episode.end) }
}
