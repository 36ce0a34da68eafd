import { UsageError } from '../usage-error.js'

/** Runs a command's work on result files, and makes a fault in one of them the user's to put right. */
export async function onResultFiles(work: () => Promise<void>): Promise<void> {
  const { ResultsError } = await import('../eval/rows/index.js')
  try {
    await work()
  } catch (error) {
    throw error instanceof ResultsError ? new UsageError(error.message, { cause: error }) : error
  }
}
