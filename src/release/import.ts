import { execFile } from 'node:child_process'
import { mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Domain } from '../domain/index.js'
import { homeFolder } from '../home.js'
import { BENCHMARK } from './benchmark.js'
import { ReleaseError, reasonOf } from './errors.js'
import type { Checkout, ReadRelease } from './release.js'
import { writeImported } from './stored.js'

function isGitUrl(location: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\/|^[\w.-]+@[\w.-]+:/i.test(location)
}

function withoutPassword(text: string): string {
  return text.replace(/:\/\/[^/\s]*@/g, '://')
}

async function git(...args: string[]): Promise<string> {
  // The tree hash is of the bytes as committed, so git must leave line ends alone.
  const settings = ['-c', 'core.autocrlf=false', '-c', 'core.eol=lf', '-c', 'core.longpaths=true']
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' }
  const { stdout } = await promisify(execFile)('git', [...settings, ...args], { env })
  return stdout.trim()
}

function cloneFailure(error: unknown, url: string, ref: string): ReleaseError {
  const { code, stderr = '' } = error as { code?: unknown; stderr?: string }
  const byHand = 'download the release yourself and run `thinkingbox import PATH`'
  if (code === 'ENOENT') return new ReleaseError(`Cloning needs git, which is not installed. Install it, or ${byHand}.`)
  const reason = /^fatal: (.*)/m.exec(stderr)?.[1] ?? reasonOf(stderr || error)
  const message = /Remote branch .* not found/.test(stderr)
    ? `${url} has no tag or branch ${ref}. Name another with --ref.`
    : `Cannot clone ${url} (${reason}). Check the address and the network, or ${byHand}.`
  return new ReleaseError(withoutPassword(message))
}

async function clone(url: string, ref: string, folder: string): Promise<Checkout> {
  try {
    await git('clone', '--quiet', '--depth=1', `--branch=${ref}`, '--', url, folder)
    return { folder, clone: { ref, commit: await git('--git-dir', join(folder, '.git'), 'rev-parse', 'HEAD') } }
  } catch (error) {
    throw cloneFailure(error, url, ref)
  }
}

/** Calls `use` with the folder at `location`, or with a temporary clone of `ref` if that is a git URL. */
async function withCheckout<T>(location: string, ref: string, use: (checkout: Checkout) => T): Promise<T> {
  if (!isGitUrl(location)) {
    if ((await stat(location).catch(() => undefined))?.isDirectory()) return use({ folder: location })
    throw new ReleaseError(`${location} is not a folder. Give the folder of an unpacked release, or a git URL.`)
  }
  const folder = await mkdtemp(join(tmpdir(), 'thinkingbox-clone-'))
  try {
    return use(await clone(location, ref, folder))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

export interface ImportOptions {
  /** A folder that holds a release, or a git URL. By default the published benchmark is cloned. */
  readonly source?: string
  /** The tag or branch to clone. */
  readonly ref?: string
  /** Where the import is kept. By default `THINKINGBOX_HOME`. */
  readonly home?: string
  /** Told of each clone before it starts. */
  readonly log?: (line: string) => void
}

/** Replaces the import in `home`, or throws a `ReleaseError` and leaves it as it was. */
export async function importRelease(domains: readonly Domain[], options: ImportOptions): Promise<ReadRelease> {
  const { source = BENCHMARK.url, ref = BENCHMARK.tag, home = homeFolder(), log } = options
  if (options.ref && !isGitUrl(source)) {
    throw new ReleaseError('--ref needs a git URL. For a folder, check that revision out first.')
  }
  // Loaded here, so that a server never loads the parsers.
  const { readRelease } = await import('./release.js')
  if (isGitUrl(source)) log?.(`Cloning ${ref} from ${withoutPassword(source)}`)
  const release = await withCheckout(source, ref, (checkout) => readRelease(checkout, domains))
  await writeImported(home, release)
  return release
}
