import { Command, Option } from 'commander'
import type { Prices, RegradeSummary } from '../eval/index.js'
import { printable } from '../terminal-text.js'
import { UsageError } from '../usage-error.js'
import { addCatalogOptions } from './catalog-options.js'
import { numberBetween, unlessBlank, withoutBlanks } from './option-values.js'

// The commands that read results.

const library = () => import('../eval/index.js')
const asJson = (value: object) => JSON.stringify(value, null, 2)
const RESULTS = 'results of `thinkingbox eval` or `tb infer`'
const JSON_FLAG = ['--json', 'print JSON in place of text'] as const
const price = unlessBlank(numberBetween(0, 1e9))
const rate = (text: string) => numberBetween(0, 1)(text.trim() || 'none')

export const priceOptions = () =>
  [
    new Option('--price-input <usd>', "the price of a million of the agent's input tokens"),
    new Option('--price-output <usd>', 'of a million output tokens, reasoning included'),
    new Option('--price-cached <usd>', 'of a million input tokens read from a cache (default: the input price)'),
    new Option('--price-cache-write <usd>', 'of a million written to a cache (default: 1.25 times the input price)'),
  ].map((option) => option.argParser(price))

export type PriceFlags = Partial<Record<'priceInput' | 'priceOutput' | 'priceCached' | 'priceCacheWrite', number>>

export function pricesIn(flags: PriceFlags): Prices | undefined {
  const { priceInput: input, priceOutput: output, priceCached: cached, priceCacheWrite } = withoutBlanks(flags)
  if (input !== undefined && output !== undefined) return { input, output, cached, cache_write: priceCacheWrite }
  if ((input ?? output ?? cached ?? priceCacheWrite) === undefined) return undefined
  throw new UsageError('A cost needs both --price-input and --price-output.')
}

const JUNIT_FLAG = ['--junit <file>', 'also write JUnit XML'] as const
const MARKDOWN_FLAG = ['--markdown <file>', 'also write a summary in Markdown'] as const

export const reportCommand = new Command('report')
  .description('Show the pass rates, cost and failures of a run')
  .argument('<files...>', `${RESULTS}; give every shard of a run`)
  .option(...JSON_FLAG)
  .option('--html <file>', 'also write a page that holds every trial')
  .option('--title <text>', "the run's name (default: the agent's model)")
  .option('--min-pass-at-1 <fraction>', 'exit with 1 if pass@1 is lower, or the run is incomplete', rate)
  .option('--min-always <fraction>', 'the same for the share of tasks passed in every trial', rate)
  .option(...JUNIT_FLAG)
  .option(...MARKDOWN_FLAG)
  .addHelpText(
    'after',
    '\nExample:\n  thinkingbox report results.jsonl --html report.html --price-input 2.5 --price-output 15',
  )
  .action(async (files: string[], options) => {
    const { summarize, reportText } = await library()
    const summary = await summarize(files, { ...withoutBlanks(options), prices: pricesIn(options) })
    console.log(options.json ? asJson(summary) : reportText(summary))
    if (options.html) console.error(`Wrote ${options.html}`)
    if (summary.gate?.passed === false) process.exitCode = 1
  })

for (const option of priceOptions()) reportCommand.addOption(option)

export const compareCommand = new Command('compare')
  .description('Compare two runs task by task, and list the tasks gained and lost')
  .argument('<a>', 'results of the baseline')
  .argument('<b>', 'results of the candidate')
  .option(...JSON_FLAG)
  .option('--html <file>', 'also write a page that holds every trial of both')
  .option('--fail-on-drop', 'exit with 1 if B is worse by more than chance, or a run is incomplete')
  .option(...JUNIT_FLAG)
  .option(...MARKDOWN_FLAG)
  .addHelpText('after', '\nExample:\n  thinkingbox compare before.jsonl after.jsonl --fail-on-drop')
  .action(async (a: string, b: string, options) => {
    const { compare, comparisonText } = await library()
    const comparison = await compare(a, b, options)
    console.log(options.json ? asJson(comparison) : comparisonText(comparison))
    if (comparison.gate?.passed === false) process.exitCode = 1
  })

export const viewCommand = new Command('view')
  .description('Open results in the browser, and follow a run that is still being written')
  .argument('<files...>', `${RESULTS}: the shards of one run, or two runs to compare`)
  .option('--against <files...>', 'results of a baseline to compare with')
  .option('--port <number>', 'on 127.0.0.1 (default: a free one)', numberBetween(0, 65_535))
  .option('--no-open', 'only print the address')
  .addHelpText('after', '\nExample:\n  thinkingbox view results.jsonl\n  thinkingbox view before.jsonl after.jsonl')
  .action(async (files: string[], options) => {
    const { url } = await (await library()).view(files, { ...options, prices: pricesIn(options) })
    console.log(`Showing the results at ${url} until you press Ctrl-C.`)
    if (options.open && process.stdout.isTTY) await (await import('open')).default(url).catch(() => {})
  })

for (const option of priceOptions()) viewCommand.addOption(option)

export const selectCommand = new Command('select')
  .description('List the tasks that a model passes sometimes but not always, one uid a line')
  .argument('<files...>', RESULTS)
  .option('--min-rate <fraction>', 'leave out tasks passed less often', rate, 0)
  .option('--max-rate <fraction>', 'leave out tasks passed more often', rate, 1)
  .addHelpText(
    'after',
    '\nExample:\n  thinkingbox tasks select results.jsonl > tasks.txt\n\n`thinkingbox eval --test-list tasks.txt` reads that list.',
  )
  .action(async (files: string[], options) => {
    const { uids, tasks, notes } = await (await library()).selectForTraining(files, options)
    for (const uid of uids) console.log(printable(uid))
    for (const note of [`Selected ${uids.length} of ${tasks} tasks.`, ...notes]) console.error(note)
  })

const CHANGES_SHOWN = 20

function regradeText({ trials, pass, fail, system_error, changed, torn_line }: RegradeSummary): string {
  return [
    `${pass} passed, ${fail} failed, ${system_error} with no verdict, of ${trials} trials.`,
    `Verdicts changed: ${changed.length}.`,
    ...changed.slice(0, CHANGES_SHOWN).map(({ line, uid, was, now }) => `  line ${line}, ${uid}: ${was} -> ${now}`),
    ...(changed.length > CHANGES_SHOWN ? ['  --json lists them all.'] : []),
    ...(torn_line ? [`Line ${torn_line} is cut off, and was left out.`] : []),
  ].join('\n')
}

export const regradeCommand = new Command('regrade')
  .description('Grade results again by replaying their tool calls, with no model')
  .argument('<file>', RESULTS)
  .option('-o, --output <file>', 'write the rows with their new verdicts and diffs')
  .option('--skip-rubrics', 'set aside what the judge said')
  .option(...JSON_FLAG)
  .addHelpText('after', '\nExample:\n  thinkingbox regrade results.jsonl -o regraded.jsonl')
  .action(async (file: string, options) => {
    const { regrade, openCatalog } = await library()
    const summary = await regrade(file, { ...options, catalog: await openCatalog(options) })
    console.log(options.json ? asJson(summary) : regradeText(summary))
  })

addCatalogOptions(regradeCommand)
