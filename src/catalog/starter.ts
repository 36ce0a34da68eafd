import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { UsageError } from '../usage-error.js'

const STARTER = fileURLToPath(new URL('./starter/', import.meta.url))

/** Copies the starter project into a folder, and gives the commands of its README. It overwrites nothing. */
export function writeStarter(folder: string): { files: string[]; commands: string } {
  const files = readdirSync(STARTER).sort()
  const taken = files.find((name) => existsSync(join(folder, name)))
  if (taken)
    throw new UsageError(`${join(folder, taken)} exists already. Name a new folder: thinkingbox init my-project`)
  try {
    cpSync(STARTER, folder, { recursive: true })
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder} (${(error as NodeJS.ErrnoException).code}).`)
  }
  const lines = readFileSync(join(STARTER, 'README.md'), 'utf8').match(/^thinkingbox .*/gm) ?? []
  return { files, commands: lines.map((line) => `  ${line}`).join('\n') }
}
