import { spawnSync } from 'node:child_process'
import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { UsageError } from '../../usage-error.js'

const OUR_CODE = ['../../', '../../../envs/', '../../../tasks/'].map((folder) => new URL(folder, import.meta.url).href)
const FRAME = /(file:\/\/\S+?):(\d+)(?::\d+)?\)?$/gm

function shortPath(path: string): string {
  const near = relative(process.cwd(), path)
  return near.startsWith('..') ? path : near
}

/** The innermost line of the user's own code that an error came through. */
export function userFrame(error: unknown): string | undefined {
  for (const [, url = '', line] of String((error as Error | undefined)?.stack).matchAll(FRAME)) {
    const isUsers = !url.includes('/node_modules/') && !OUR_CODE.some((folder) => url.startsWith(folder))
    if (isUsers) return `${shortPath(fileURLToPath(url))}:${line}`
  }
  return undefined
}

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s*\n[\s\S]*/, '')
}

/** The error from `import()` has no line for bad syntax. Node gives one only when it prints the error itself. */
function syntaxFrame(file: string): string {
  const { status, stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' })
  const line = /^.*:(\d+)\r?\n/.exec(stderr)?.[1]
  return line ? `${file}:${line}` : status === 0 ? `a file that ${file} reads` : file
}

function adviceFor(error: unknown): string {
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_UNKNOWN_FILE_EXTENSION') {
    return 'Node.js cannot run this kind of file. Give a .mjs file, and compile TypeScript first.'
  }
  const reason = reasonOf(error)
  return /outside a module|require is not defined/.test(reason)
    ? `${reason}. Write an ES module, in a .mjs file.`
    : reason
}

export function moduleFailure(file: string, error: unknown): UsageError {
  const place = userFrame(error) ?? (error instanceof SyntaxError ? syntaxFrame(file) : file)
  return new UsageError(`Cannot load ${place}: ${adviceFor(error)}`, { cause: error })
}
