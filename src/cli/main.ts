#!/usr/bin/env node
import { Command } from 'commander'
import { PACKAGE_VERSION } from '../package-info.js'
import { evalCommand } from './eval.js'
import { importCommand } from './import.js'
import { initCommand } from './init.js'
import { compareCommand, regradeCommand, reportCommand, viewCommand } from './results.js'
import { serveCommand } from './serve.js'
import { tasksCommand } from './tasks.js'

/** Errors whose message already says what to do. By name, so that naming them loads none of their modules. */
const USER_MISTAKES = new Set(['UsageError', 'ReleaseError', 'NotInCatalog', 'TaskFileError', 'SettingError'])

const program = new Command('thinkingbox')
  .description('Grades AI agents on the records they leave behind')
  .version(PACKAGE_VERSION)
  .addHelpText('after', '\nExample:\n  thinkingbox serve')
for (const command of [
  initCommand,
  serveCommand,
  importCommand,
  tasksCommand,
  evalCommand,
  reportCommand,
  viewCommand,
  compareCommand,
  regradeCommand,
]) {
  program.addCommand(command)
}

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit()
  console.error(`error: Cannot write the output (${error.code}).`)
  process.exit(1)
})

// Past a limit on file size a write should fail, as on a full disk. The results lock would make this signal fatal.
process.on('SIGXFSZ', () => {})

try {
  await program.parseAsync()
} catch (error) {
  console.error(error instanceof Error && USER_MISTAKES.has(error.name) ? `error: ${error.message}` : error)
  process.exit(1)
}
