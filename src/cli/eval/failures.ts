import { RunError } from '../../eval/run/index.js'
import { NotInCatalog } from '../../task/index.js'
import { UsageError } from '../../usage-error.js'
import { onResultFiles } from '../report-input.js'

/** Runs a command's work, and makes whatever stops a run the user's to put right. */
export async function onRun(work: () => Promise<void>): Promise<void> {
  try {
    await onResultFiles(work)
  } catch (error) {
    const isUsers = error instanceof RunError || error instanceof NotInCatalog
    throw isUsers ? new UsageError(error.message, { cause: error }) : error
  }
}
