import { spawnSync } from 'node:child_process'
import { register } from 'node:module'
import { relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { type Domain, toDatetime } from '../domain/index.js'
import { reasonOf } from '../reason.js'
import { type Check, type Family, familyId, type Scenario } from '../task/index.js'
import { UsageError } from '../usage-error.js'

export interface Definitions {
  readonly domains: readonly Domain[]
  readonly scenarios: readonly Scenario[]
  readonly families: readonly Family[]
}

export interface LoadedModule extends Definitions {
  readonly file: string
  /** Its functions and checks, by the names that it exports them under. */
  readonly checks: ReadonlyMap<string, Check>
}

const has = (value: unknown, ...keys: string[]) =>
  typeof value === 'object' && value !== null && keys.every((key) => key in value)
const isDomain = (value: unknown): value is Domain => has(value, 'tables', 'listTools')
const isScenario = (value: unknown): value is Scenario => has(value, 'domain', 'agent')
const isFamily = (value: unknown): value is Family => has(value, 'scenario', 'generate')

/** The domains, scenarios and families among some values, and those that they are built on. */
export function definitionsIn(values: readonly unknown[]): Definitions {
  const families = [...new Set(values.filter(isFamily))]
  const orphan = families.find(({ scenario }) => !isScenario(scenario))
  if (orphan) throw new Error(`The scenario of family ${orphan.name} must come from defineScenario.`)
  const scenarios = [...new Set([...values.filter(isScenario), ...families.map(({ scenario }) => scenario)])]
  const stray = scenarios.find(({ domain }) => !isDomain(domain))
  if (stray) throw new Error(`The domain of scenario ${stray.name} must come from defineDomain.`)
  const domains = [...new Set([...values.filter(isDomain), ...scenarios.map(({ domain }) => domain)])]
  return { domains, scenarios, families }
}

/** Those that are not known yet. Two different things may not share a name. */
function newAmong<T extends { name: string }>(
  kind: string,
  [found = [], ...earlier]: (readonly T[])[],
  nameOf = ({ name }: T) => name,
): T[] {
  const known = earlier.flat()
  const fresh = found.filter((item) => !known.includes(item))
  const names = new Set(known.map(nameOf))
  for (const name of fresh.map(nameOf)) {
    if (typeof name !== 'string' || name === '') throw new Error(`A ${kind} has no name.`)
    if (names.has(name)) throw new Error(`Another ${kind} is named ${name}. Rename yours.`)
    names.add(name)
  }
  return fresh
}

/** Does now what is otherwise put off until first use, so that a mistake shows at the start and not in an episode. */
function tryOut({ domains, scenarios }: Definitions): void {
  const attempt = (subject: string, use: () => unknown) => {
    try {
      use()
    } catch (error) {
      throw new Error(`${subject}: ${reasonOf(error)}`)
    }
  }
  for (const domain of domains) {
    // A colon would make the uids of its generated tasks unreadable.
    if (!/^[\w-]+$/.test(domain.name))
      throw new Error(`A domain's name has letters, digits, _ and - only: ${domain.name}`)
    attempt(`The tools of domain ${domain.name}`, () => domain.listTools())
  }
  for (const scenario of scenarios) {
    if (!scenario.backend && (typeof scenario.now !== 'string' || !toDatetime(scenario.now))) {
      throw new Error(`Scenario ${scenario.name} needs a \`now\` such as '2026-03-02T09:00:00Z'.`)
    }
    for (const part of ['records', 'instructions', 'policies'] as const) {
      attempt(`The ${part} of scenario ${scenario.name}`, () => scenario[part])
    }
  }
}

async function loadModule(file: string, known: readonly Definitions[]): Promise<LoadedModule> {
  const exported: Record<string, unknown> = await import(pathToFileURL(file).href)
  const found = definitionsIn(Object.values(exported).flat())
  const checks = new Map<string, Check>()
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value === 'function') checks.set(name, { name, run: value as Check['run'] })
    else if (has(value, 'name', 'run') && !has(value, 'input')) checks.set(name, value as Check)
  }
  if (found.domains.length + checks.size === 0) {
    throw new Error('It exports nothing from defineDomain, defineScenario or defineFamily, and no function.')
  }
  const among = <Kind extends keyof Definitions>(kind: Kind) => [found, ...known].map((each) => each[kind])
  const fresh = {
    domains: newAmong('domain', among('domains')),
    scenarios: newAmong('scenario', among('scenarios')),
    families: newAmong('family', among('families'), familyId),
  }
  tryOut(fresh)
  return { file, checks, ...fresh }
}

const OUR_CODE = ['../', '../../envs/', '../../tasks/'].map((folder) => new URL(folder, import.meta.url).href)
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

/** Runs a user's modules, and gives what each one adds. */
export async function loadModules(files: readonly string[], builtin: Definitions): Promise<LoadedModule[]> {
  if (files.length > 0) register('./resolve-hook.js', import.meta.url)
  const modules: LoadedModule[] = []
  for (const file of files) {
    try {
      modules.push(await loadModule(file, [builtin, ...modules]))
    } catch (cause) {
      const place = userFrame(cause) ?? (cause instanceof SyntaxError ? syntaxFrame(file) : file)
      throw new UsageError(`Cannot load ${place}: ${adviceFor(cause)}`, { cause })
    }
  }
  return modules
}
