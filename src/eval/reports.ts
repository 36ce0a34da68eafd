import { resolve } from 'node:path'
import { UsageError } from '../usage-error.js'
import {
  type Comparison,
  compareResults,
  type Prices,
  rateOf,
  type Summary,
  scoreTasks,
  solvedAlways,
  solvedOnce,
  summaryOf,
} from './metrics/index.js'
import { TrialArchive } from './report/archive.js'
import { reportHtml } from './report/html.js'
import { readResults, writeOutput } from './rows/index.js'

/** A results file of `evaluate` or `tb infer`, or all the shards of one run. */
export type ResultFiles = string | readonly string[]

export interface SummarizeOptions {
  readonly prices?: Prices
  /** The run's name. Unless given, it is the agent's model. */
  readonly title?: string
  /** A file to write a page to, which holds every trial. */
  readonly html?: string
}

/**
 * The pass rates, cost and failures of a run: what `thinkingbox report --json` prints.
 *
 * @example
 * const { pass_at_1, solved_always, tasks } = await summarize('results.jsonl')
 */
export async function summarize(files: ResultFiles, { prices, title, html }: SummarizeOptions = {}): Promise<Summary> {
  const paths = [files].flat()
  // `--html *.jsonl` would otherwise write the page over the first file of results.
  if (html && (/\.jsonl$/i.test(html) || paths.some((file) => resolve(file) === resolve(html)))) {
    throw new UsageError(`--html would write over ${html}. Give it the page to write, such as report.html.`)
  }
  const archive = new TrialArchive()
  const results = await readResults(paths, html ? (trial, row) => archive.add(trial, row) : undefined)
  const summary = summaryOf({ ...results, name: title ?? results.name }, prices)
  if (html) await writeOutput(html, await reportHtml(summary, results.trials, archive))
  return summary
}

/** Run B against run A, over the tasks that both graded: what `thinkingbox compare --json` prints. */
export async function compare(a: ResultFiles, b: ResultFiles): Promise<Comparison> {
  return compareResults(await readResults([a].flat()), await readResults([b].flat()))
}

/** The tasks that passed sometimes but not always. Only those give a group of rollouts unequal rewards. */
export async function selectForTraining(files: ResultFiles, { minRate = 0, maxRate = 1 } = {}) {
  if (minRate > maxRate) throw new UsageError('--min-rate is above --max-rate, so no task could be listed.')
  const { trials, notes } = await readResults([files].flat())
  if (trials.some(({ isBenchmark }) => isBenchmark)) {
    throw new UsageError(
      'These results hold benchmark tasks, which are for evaluation only. Evaluate on --split train.',
    )
  }
  const scores = scoreTasks(trials)
  const uids = scores
    .filter((task) => solvedOnce(task) && !solvedAlways(task) && rateOf(task) >= minRate && rateOf(task) <= maxRate)
    .map(({ uid }) => uid)
  const advice = scores.every((task) => task.trials < 2) ? ['No task has two graded trials: raise --repeat.'] : []
  return { uids, tasks: scores.length, notes: [...advice, ...notes] }
}
