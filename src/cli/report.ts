import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { Command } from 'commander'
import type { Prices } from '../eval/metrics/index.js'
import { UsageError } from '../usage-error.js'
import { numberBetween, unlessBlank, withoutBlanks } from './option-values.js'
import { onResultFiles } from './report-input.js'

interface ReportOptions {
  readonly json?: boolean
  readonly html?: string
  readonly title?: string
  readonly priceInput?: number
  readonly priceOutput?: number
  readonly priceCached?: number
}

const price = unlessBlank(numberBetween(0, 1e9))

function pricesIn({ priceInput: input, priceOutput: output, priceCached: cached }: ReportOptions): Prices | undefined {
  if (input !== undefined && output !== undefined) return { input, cached: cached ?? input, output }
  if ((input ?? output ?? cached) === undefined) return undefined
  throw new UsageError('A cost needs both --price-input and --price-output.')
}

/** `--html *.jsonl` would otherwise write the page over the first file of results. */
function refuseResultsAsTarget(target: string, files: readonly string[]): void {
  if (/\.jsonl$/i.test(target) || files.some((file) => resolve(file) === resolve(target))) {
    throw new UsageError(`--html would write over ${target}. Give it the page to write, such as report.html.`)
  }
}

async function writePage(target: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(target), { recursive: true })
    await writeFile(target, page)
  } catch (error) {
    throw new UsageError(`Cannot write ${target} (${(error as NodeJS.ErrnoException).code}). Give --html another path.`)
  }
  console.error(`Wrote ${target}`)
}

async function report(files: string[], options: ReportOptions): Promise<void> {
  const prices = pricesIn(options)
  if (options.html) refuseResultsAsTarget(options.html, files)
  const { readResults } = await import('../eval/rows/index.js')
  const { summarize } = await import('../eval/metrics/index.js')
  const { reportHtml, reportText, TrialArchive } = await import('../eval/report/index.js')
  const archive = new TrialArchive()
  const results = await readResults(files, options.html ? (trial, row) => archive.add(trial, row) : undefined)
  const summary = summarize({ ...results, name: options.title ?? results.name }, prices)
  console.log(options.json ? JSON.stringify(summary, null, 2) : reportText(summary))
  if (options.html) await writePage(options.html, await reportHtml(summary, results.trials, archive))
}

export const reportCommand = new Command('report')
  .description('Show the pass rates, cost and failures of a run')
  .argument('<files...>', 'results of `thinkingbox eval` or `tb infer`; give every shard of a run')
  .option('--json', 'print JSON in place of text')
  .option('--html <file>', 'also write a page that holds every trial')
  .option('--title <text>', "the run's name (default: the agent's model)")
  .option('--price-input <usd>', "the price of a million of the agent's input tokens", price)
  .option('--price-output <usd>', 'the price of a million output tokens, reasoning included', price)
  .option('--price-cached <usd>', 'the price of a million cached input tokens (default: the input price)', price)
  .addHelpText(
    'after',
    '\nExample:\n  thinkingbox report results.jsonl --html report.html --price-input 2.5 --price-output 15',
  )
  .action((files: string[], options: ReportOptions) => onResultFiles(() => report(files, withoutBlanks(options))))
