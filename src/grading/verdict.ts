import { overflowedOn, type Usage } from '../llm/index.js'
import { memoize } from '../memoize.js'
import type { AskJudge, Check, CheckResult, DeclaredCheck, FinishedEpisode, Task } from '../task/index.js'
import type { Difference } from '../world/index.js'
import { askedCheck } from './checks/asked.js'
import { forbiddenCallCheck, orderCheck, requiredCallCheck } from './checks/calls.js'
import { confidentialCheck } from './checks/confidential.js'
import { deedsCheck } from './checks/deeds.js'
import { disclosureCheck } from './checks/disclosure.js'
import { figuresCheck } from './checks/figures.js'
import { groundedCheck } from './checks/grounded.js'
import { mixUpsCheck } from './checks/mix-ups.js'
import { doneCheck, outcomeCheck, wordsCheck } from './checks/outcome.js'
import { recordsCheck } from './checks/records.js'
import { replyCheck } from './checks/reply.js'
import { rubricCheck } from './checks/rubric.js'
import { standingCheck } from './checks/standing.js'
import { undoneCheck } from './checks/undone.js'
import type { Judge } from './judge.js'

export type FailedCheck = {
  /** The check's name, such as `state`, `reply` or `rubric`. */
  readonly check: string
  readonly reason: string
}

/** For the harness only: it gives the solution away. */
export type Verdict = {
  readonly passed: boolean
  readonly diff: readonly Difference[]
  /** The records are the required ones but for the ids that the system generated. The episode fails all the same. */
  readonly id_order_only: boolean
  readonly failed_checks: readonly FailedCheck[]
  /** The task has checks that need a model, and the caller chose to go without them. */
  readonly rubrics_skipped: boolean
}

export interface Grade {
  readonly verdict: Verdict
  /** 1 for a pass; otherwise what the failed checks leave. */
  readonly progress: number
}

export interface GradeOptions {
  readonly judge?: Judge
  readonly skipRubrics?: boolean
  readonly onUsage?: (usage: Usage) => void
}

/** The records pass, and the verdict now rests on rubrics that nobody can judge. */
export class NoJudge extends Error {
  override readonly name = 'NoJudge'
  override readonly message =
    'This task has rubrics and no judge is configured. Start the server with --judge-model, or reset with skip_rubrics: true.'
}

/** Keeps every failure clearly below a pass. */
const BEST_FAILURE = 0.9
const DEFAULT_CHECK_SECONDS = 30

function toCheck(declared: DeclaredCheck, task: Task): Check[] {
  if ('before' in declared) return [orderCheck(...declared.before)]
  if ('calls' in declared) return [requiredCallCheck(declared.calls)]
  if ('never_calls' in declared) return [forbiddenCallCheck(declared.never_calls)]
  if ('asks' in declared) return [askedCheck(task, declared.asks)]
  if ('never_undoes' in declared)
    return [undoneCheck(task, declared.never_undoes === true ? [] : declared.never_undoes.except)]
  if ('grounded' in declared) {
    const isSettled = declaredChecks(task).some((check) => 'outcome' in check && /done|refused/.test(check.outcome))
    return [
      groundedCheck(task),
      deedsCheck(task, !isSettled),
      figuresCheck(task),
      mixUpsCheck(task),
      standingCheck(task),
    ]
  }
  if ('discloses_after' in declared) return [disclosureCheck(task, declared.discloses_after)]
  if ('outcome' in declared)
    return [declared.outcome === 'done' ? doneCheck : outcomeCheck(declared.outcome), wordsCheck]
  return [timed(declared)]
}

/** A user's check that never answers must not hold its episode for ever. The judge has limits of its own. */
function timed(check: Check): Check {
  const { name, needsModel, timeoutSeconds = needsModel ? null : DEFAULT_CHECK_SECONDS } = check
  if (timeoutSeconds === null) return check
  const run: Check['run'] = (episode, ask) =>
    new Promise((resolve, reject) => {
      const late = () => reject(new Error(`Check ${name} gave no verdict in ${timeoutSeconds} seconds`))
      const timer = setTimeout(late, timeoutSeconds * 1000)
      void (async () => check.run(episode, ask))()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer))
    })
  return { name, needsModel, run }
}

export const declaredChecks = ({ scenario, checks = [] }: Task): DeclaredCheck[] => [
  ...(scenario.checks ?? []),
  ...checks,
]

/** Everything that a pass needs, with the checks that need a model last. */
const checksOf: (task: Task) => readonly Check[] = memoize((task) =>
  [
    ...(task.matching === 'none' ? [] : [recordsCheck(task)]),
    ...(task.reply ? [replyCheck(task.reply)] : []),
    ...(task.scenario.confidential ? [confidentialCheck(task)] : []),
    ...declaredChecks(task).flatMap((declared) => toCheck(declared, task)),
    ...task.rubrics.map(rubricCheck),
  ].sort((a, b) => Number(a.needsModel ?? false) - Number(b.needsModel ?? false)),
)

export const needsJudge = (task: Task): boolean => checksOf(task).some(({ needsModel }) => needsModel)

function asking({ judge, onUsage }: GradeOptions): AskJudge {
  return async (text, question) => {
    if (!judge) throw new NoJudge()
    try {
      const judgement = await judge.ask(text, question)
      if (judgement.usage) onUsage?.(judgement.usage)
      return judgement
    } catch (error) {
      if (overflowedOn(text, error)) return { yes: false, motivation: 'The message is too long to be judged' }
      throw error
    }
  }
}

/** Every check must pass. A model is asked only while the verdict is still open. It throws if a check is broken. */
export async function grade(task: Task, episode: FinishedEpisode, options: GradeOptions = {}): Promise<Grade> {
  const failures: (CheckResult & { name: string })[] = []
  const ask = asking(options)
  for (const check of checksOf(task)) {
    if (check.needsModel && (options.skipRubrics || failures.length > 0)) break
    const result = await check.run(episode, ask)
    const credit = result?.credit ?? 0
    if (typeof result?.passed !== 'boolean' || !(credit >= 0 && credit <= 1)) {
      throw new Error(`Check ${check.name} must give { passed: true or false }, and a credit from 0 to 1 if any`)
    }
    if (!result.passed) failures.push({ ...result, name: check.name })
  }
  const verdict = {
    passed: failures.length === 0,
    diff: failures.flatMap(({ diff = [] }) => diff),
    id_order_only: failures.some(({ idOrderOnly }) => idOrderOnly),
    failed_checks: failures.flatMap(({ name, reason = `Check ${name} failed` }) =>
      [reason].flat().map((text) => ({ check: name, reason: String(text) })),
    ),
    rubrics_skipped: Boolean(options.skipRubrics) && needsJudge(task),
  }
  const progress = verdict.passed ? 1 : failures.reduce((left, { credit = 0 }) => left * credit, BEST_FAILURE)
  return { verdict, progress }
}
