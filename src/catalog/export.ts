import { closingMessage } from '../grading/index.js'
import { BENCHMARK_SPLIT, budgetProblem, type Catalog, type TaskFilter, type TokenBudget } from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { chatOf } from './chats.js'

export interface ExportOptions extends TaskFilter, TokenBudget {
  /** `chat` gives `uid`, `tools` and `messages`: a whole conversation that passes. */
  readonly format?: 'tasks' | 'chat'
  /** Adds the solution, a reply that passes, and the walkthrough with its lookups. */
  readonly solutions?: boolean
  /** Called for a task whose conversation does not pass, which is left out. */
  readonly onSkip?: (uid: string, reason: string) => void
}

/** The chosen tasks as rows for a data set. Each is made when it is asked for. */
export async function* exportTasks(catalog: Catalog, options: ExportOptions): AsyncGenerator<object> {
  const isChat = options.format === 'chat'
  if (isChat && options.solutions) throw new UsageError('A chat holds its solution already: leave out --solutions.')
  if (!isChat && (options.passages || options.extraTools !== undefined))
    throw new UsageError('--extra-tools and --passages need --format chat.')
  const refusal = new UsageError('The benchmark is for evaluation only, so its tasks are not exported as chats.')
  if (isChat && options.split === BENCHMARK_SPLIT) throw refusal
  for (const split of catalog.splitsWith(options).filter((name) => !isChat || name !== BENCHMARK_SPLIT)) {
    for (const entry of catalog.entries(split, options)) {
      const task = catalog.task(entry.uid)
      const { query, solution, walkthrough } = task
      if (isChat) {
        const problem = budgetProblem(task, options)
        if (problem) throw new UsageError(problem)
        const { chat, failedChecks } = await chatOf(task, options)
        if (failedChecks[0]) options.onSkip?.(task.uid, failedChecks[0].reason)
        else yield chat
      } else if (!options.solutions) yield { ...entry, query }
      else yield { ...entry, query, solution, reply: closingMessage(task), walkthrough: walkthrough?.calls ?? solution }
    }
  }
}
