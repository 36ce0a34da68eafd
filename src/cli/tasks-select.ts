import { Command } from 'commander'
import { printable } from '../terminal-text.js'
import { UsageError } from '../usage-error.js'
import { numberBetween } from './option-values.js'
import { onResultFiles } from './report-input.js'

interface SelectOptions {
  readonly minRate: number
  readonly maxRate: number
}

const rate = numberBetween(0, 1)

async function select(files: string[], { minRate: min, maxRate: max }: SelectOptions): Promise<void> {
  if (min > max) throw new UsageError('--min-rate is above --max-rate, so no task could be listed.')
  const { readResults } = await import('../eval/rows/index.js')
  const { scoreTasks, sometimesSolved } = await import('../eval/metrics/index.js')
  const { trials, notes } = await readResults(files)
  const scores = scoreTasks(trials)
  const selected = sometimesSolved(scores, { min, max })
  for (const { uid } of selected) console.log(printable(uid))
  const remarks = [
    `Selected ${selected.length} of ${scores.length} tasks.`,
    scores.every((task) => task.trials < 2) && 'No task has two graded trials: run `thinkingbox eval` with --repeat.',
    trials.some(({ isBenchmark }) => isBenchmark) && 'The benchmark is for evaluation only: do not train on its tasks.',
    ...notes,
  ]
  for (const remark of remarks) if (remark) console.error(remark)
}

export const selectCommand = new Command('select')
  .description('List the tasks that a model passes sometimes but not always, one uid a line')
  .argument('<files...>', 'results of `thinkingbox eval` or `tb infer`')
  .option('--min-rate <fraction>', 'leave out tasks passed less often', rate, 0)
  .option('--max-rate <fraction>', 'leave out tasks passed more often', rate, 1)
  .addHelpText(
    'after',
    '\nExample:\n  thinkingbox tasks select results.jsonl > tasks.txt\n\n`thinkingbox eval --test-list tasks.txt` reads that list.',
  )
  .action((files: string[], options: SelectOptions) => onResultFiles(() => select(files, options)))
