import { execFile } from 'node:child_process'
import { mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Domain } from '../domain/index.js'
import { homeFolder } from '../home.js'
import { reasonOf } from '../reason.js'
import type { ImportedPrompts } from '../task/index.js'
import { BENCHMARK, FRAMEWORK } from './benchmark.js'
import { ReleaseError } from './errors.js'
import type { Checkout, ReadRelease } from './release.js'
import { loadImported, writeImported } from './stored.js'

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

/** A repository to clone or a copy of it, and how a user names another. */
interface Source {
  readonly location: string
  readonly ref: string
  readonly byHand: string
  readonly onMissingRef: string
}

function cloneFailure(error: unknown, { location: url, ref, byHand, onMissingRef }: Source): ReleaseError {
  const { code, stderr = '' } = error as { code?: unknown; stderr?: string }
  if (code === 'ENOENT') return new ReleaseError(`Cloning needs git, which is not installed. Install it, or ${byHand}.`)
  const reason = /^fatal: (.*)/m.exec(stderr)?.[1] ?? reasonOf(stderr || error)
  const message = /couldn't find remote ref|not our ref/.test(stderr)
    ? `${url} has no tag or branch ${ref}. ${onMissingRef}`
    : `Cannot clone ${url} (${reason}). Check the address and the network, or ${byHand}.`
  return new ReleaseError(withoutPassword(message))
}

/** `git clone` takes no commit, so this fetches one. */
async function clone(source: Source, folder: string): Promise<Checkout> {
  const inFolder = (...args: string[]) => git('--git-dir', join(folder, '.git'), '--work-tree', folder, ...args)
  try {
    await inFolder('init', '--quiet')
    await inFolder('fetch', '--quiet', '--depth=1', '--', source.location, source.ref)
    await inFolder('checkout', '--quiet', 'FETCH_HEAD')
    return { folder, clone: { ref: source.ref, commit: await inFolder('rev-parse', 'HEAD') } }
  } catch (error) {
    throw cloneFailure(error, source)
  }
}

/** Calls `use` with the source's folder, or with a temporary clone if it is a git URL. */
async function withCheckout<T>(source: Source, use: (checkout: Checkout) => T, log: ImportOptions['log']): Promise<T> {
  const { location, ref } = source
  if (!isGitUrl(location)) {
    if ((await stat(location).catch(() => undefined))?.isDirectory()) return use({ folder: location })
    throw new ReleaseError(`${location} is not a folder. Give the folder of an unpacked copy, or a git URL.`)
  }
  log?.(`Cloning ${ref} from ${withoutPassword(location)}`)
  const folder = await mkdtemp(join(tmpdir(), 'thinkingbox-clone-'))
  try {
    return use(await clone(source, folder))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

export interface ImportOptions {
  /** A folder that holds a release, or a git URL. By default the published benchmark is cloned. */
  readonly source?: string
  /** The tag, branch or commit to clone. */
  readonly ref?: string
  /**
   * A folder that holds microsoft/thinkingbox, or its git URL, for the prompts of the user and the judge. By default it
   * is cloned along with the published benchmark. Any other import keeps the prompts of the one before it.
   */
  readonly prompts?: string
  /** Where the import is kept. By default `THINKINGBOX_HOME`. */
  readonly home?: string
  /** Told of each clone, and of prompts that could not be cloned. */
  readonly log?: (line: string) => void
}

async function promptsFrom(location: string, log: ImportOptions['log']): Promise<ImportedPrompts> {
  const { readPrompts } = await import('./prompts.js')
  const byHand = 'download microsoft/thinkingbox yourself and give its folder to --prompts'
  const source = { location, ref: FRAMEWORK.commit, byHand, onMissingRef: 'Give --prompts a folder instead.' }
  return withCheckout(source, ({ folder }) => readPrompts(folder), log)
}

async function defaultPrompts(
  source: string,
  home: string,
  log: ImportOptions['log'],
): Promise<ImportedPrompts | undefined> {
  try {
    if (source === BENCHMARK.url) return await promptsFrom(FRAMEWORK.url, log)
  } catch (error) {
    // The tasks are of use without them.
    log?.(reasonOf(error))
  }
  try {
    return loadImported(home, [])?.prompts
  } catch {
    // Importing again is how a damaged import is mended.
    return undefined
  }
}

/**
 * Replaces the import in `home`, or throws a `ReleaseError` and leaves it as it was.
 *
 * @example
 * await importRelease(builtinDomains, { source: './thinkingbox-data', prompts: './thinkingbox' })
 */
export async function importRelease(domains: readonly Domain[], options: ImportOptions = {}): Promise<ReadRelease> {
  const { source: location = BENCHMARK.url, ref = BENCHMARK.tag, home = homeFolder(), log } = options
  if (options.ref && !isGitUrl(location)) {
    throw new ReleaseError('--ref needs a git URL. For a folder, check that revision out first.')
  }
  // Loaded here, so that a server never loads the parsers.
  const { readRelease } = await import('./release.js')
  const byHand = 'download the release yourself and run `thinkingbox import PATH`'
  const source = { location, ref, byHand, onMissingRef: 'Name another with --ref.' }
  const data = await withCheckout(source, (checkout) => readRelease(checkout, domains), log)
  const prompts =
    options.prompts === undefined ? await defaultPrompts(location, home, log) : await promptsFrom(options.prompts, log)
  const release = { ...data, prompts }
  await writeImported(home, release)
  return release
}
