import { resolve } from 'node:path'
import { UsageError } from '../usage-error.js'
import {
  type Comparison,
  compareResults,
  dropGate,
  type Floors,
  floorGate,
  type Prices,
  pairTasks,
  rateOf,
  type Summary,
  scoreTasks,
  solvedAlways,
  solvedOnce,
  summaryOf,
} from './metrics/index.js'
import { type CiReport, comparisonForCi, junitOf, markdownOf, runForCi } from './report/ci.js'
import { comparisonText, reportText } from './report/text.js'
import { OfflineReport } from './report/view.js'
import { readResults, writeOutput } from './rows/index.js'

/** A results file of `evaluate` or `tb infer`, or all the shards of one run. */
export type ResultFiles = string | readonly string[]

/** Files to write. */
interface OutputFiles {
  /** A page that holds every trial. */
  readonly html?: string
  readonly junit?: string
  readonly markdown?: string
}

export interface SummarizeOptions extends Floors, OutputFiles {
  readonly prices?: Prices
  /** The run's name. Unless given, it is the agent's model. */
  readonly title?: string
}

export interface CompareOptions extends OutputFiles {
  /** Adds a `gate`, which fails if B is worse by more than chance, or if a run is incomplete. */
  readonly failOnDrop?: boolean
}

/** `--html *.jsonl` would otherwise write the page over the first file of results. */
function protectResults(results: readonly string[], options: SummarizeOptions): void {
  for (const option of ['html', 'junit', 'markdown'] as const) {
    const target = options[option]
    if (target && (/\.jsonl$/i.test(target) || results.some((file) => resolve(file) === resolve(target)))) {
      throw new UsageError(`--${option} would write over ${target}. Give it a file of its own.`)
    }
  }
}

async function writeForCi(report: CiReport, { junit, markdown }: OutputFiles): Promise<void> {
  if (junit) await writeOutput(junit, junitOf(report))
  if (markdown) await writeOutput(markdown, markdownOf(report))
}

/**
 * The pass rates, cost and failures of a run: what `thinkingbox report --json` prints.
 *
 * @example
 * const { pass_at_1, solved_always, tasks } = await summarize('results.jsonl')
 */
export async function summarize(files: ResultFiles, options: SummarizeOptions = {}): Promise<Summary> {
  const { prices, title, html } = options
  protectResults([files].flat(), options)
  const page = new OfflineReport()
  const results = await readResults([files].flat(), html ? page.add : undefined)
  const figures = summaryOf({ ...results, name: title ?? results.name }, prices)
  const summary = { ...figures, gate: floorGate(figures, options) }
  if (html)
    await writeOutput(html, await page.html({ runs: [page.index.viewOf(results, summary)] }, reportText(summary)))
  await writeForCi(runForCi(summary, scoreTasks(results.trials)), options)
  return summary
}

/**
 * Run B against run A, over the tasks that both graded: what `thinkingbox compare --json` prints.
 *
 * @example
 * const { gate } = await compare('baseline.jsonl', 'candidate.jsonl', { failOnDrop: true })
 */
export async function compare(a: ResultFiles, b: ResultFiles, options: CompareOptions = {}): Promise<Comparison> {
  protectResults([a, b].flat(), options)
  const page = new OfflineReport()
  const read = (files: ResultFiles) => readResults([files].flat(), options.html ? page.add : undefined)
  const [baseline, candidate] = [await read(a), await read(b)]
  const pairs = pairTasks(baseline, candidate)
  const figures = compareResults(baseline, candidate, pairs)
  const comparison = { ...figures, gate: options.failOnDrop ? dropGate(figures) : null }
  if (options.html) {
    const runs = [baseline, candidate].map((run) => page.index.viewOf(run, { ...summaryOf(run), gate: null }))
    await writeOutput(options.html, await page.html({ runs, comparison }, comparisonText(comparison)))
  }
  await writeForCi(comparisonForCi(comparison, pairs), options)
  return comparison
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
