import { closingMessage } from '../grading/index.js'
import type { Catalog, TaskFilter } from '../task/index.js'

export interface ExportOptions extends TaskFilter {
  /** Adds the solution, a reply that passes, and the walkthrough with its lookups. */
  readonly solutions?: boolean
}

/** The chosen tasks as rows for a data set. Each is made when it is asked for. */
export function* exportTasks(catalog: Catalog, options: ExportOptions): Generator<object> {
  for (const split of catalog.splitsWith(options)) {
    for (const entry of catalog.entries(split, options)) {
      const task = catalog.task(entry.uid)
      const { query, solution, walkthrough } = task
      if (!options.solutions) yield { ...entry, query }
      else yield { ...entry, query, solution, reply: closingMessage(task), walkthrough: walkthrough?.calls ?? solution }
    }
  }
}
