import { existsSync, renameSync, rmSync } from 'node:fs'
import { Command } from 'commander'
import type { RegradeSummary } from '../eval/run/index.js'
import { UsageError } from '../usage-error.js'
import { addCatalogOptions, type CatalogOptions, openCatalog } from './catalog-options.js'

interface RegradeOptions extends CatalogOptions {
  readonly output?: string
  readonly skipRubrics?: boolean
  readonly json?: boolean
}

const CHANGES_SHOWN = 20

function summaryLines({ trials, pass, fail, system_error, changed, torn_line }: RegradeSummary): string[] {
  return [
    `${pass} passed, ${fail} failed, ${system_error} with no verdict, of ${trials} trials.`,
    `Verdicts changed: ${changed.length}.`,
    ...changed.slice(0, CHANGES_SHOWN).map(({ line, uid, was, now }) => `  line ${line}, ${uid}: ${was} -> ${now}`),
    ...(changed.length > CHANGES_SHOWN ? ['  --json lists them all.'] : []),
    ...(torn_line ? [`Line ${torn_line} is cut off, and was left out.`] : []),
  ]
}

async function regrade(file: string, options: RegradeOptions): Promise<void> {
  const { output, skipRubrics, json } = options
  if (output && existsSync(output)) throw new UsageError(`${output} exists. Give -o a new file.`)
  const { appendRow, regradeFile } = await import('../eval/run/index.js')
  const catalog = await openCatalog(options)
  // Half a file would read as a run that is half done, so it gets its name only when it is whole.
  const draft = output && `${output}.${process.pid}.part`
  try {
    const onRow = draft ? (row: object) => appendRow(draft, row) : undefined
    const summary = await regradeFile(file, { catalog, skipRubrics, onRow })
    if (draft) renameSync(draft, output)
    console.log(json ? JSON.stringify(summary, null, 2) : summaryLines(summary).join('\n'))
  } finally {
    if (draft) rmSync(draft, { force: true })
  }
}

export const regradeCommand = new Command('regrade')
  .description('Grade results again by replaying their tool calls, with no model')
  .argument('<file>', 'results of `thinkingbox eval` or `tb infer`')
  .option('-o, --output <file>', 'write the rows with their new verdicts and diffs')
  .option('--skip-rubrics', 'set aside what the judge said')
  .option('--json', 'print JSON in place of text')
  .addHelpText('after', '\nExample:\n  thinkingbox regrade results.jsonl -o regraded.jsonl')
  .action(async (file: string, options: RegradeOptions) => {
    const { onRun } = await import('./eval/failures.js')
    await onRun(() => regrade(file, options))
  })

addCatalogOptions(regradeCommand)
