import { register } from 'node:module'
import { pathToFileURL } from 'node:url'
import { type Domain, toDatetime } from '../../domain/index.js'
import { type Family, familyId, type Scenario } from '../../task/index.js'
import { readUserFile } from '../../text-file.js'
import { moduleFailure, reasonOf } from './module-failure.js'

export interface Definitions {
  readonly domains: readonly Domain[]
  readonly scenarios: readonly Scenario[]
  readonly families: readonly Family[]
}

export interface LoadedModule extends Definitions {
  readonly file: string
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
function newAmong<T>(kind: string, found: readonly T[], known: readonly T[], nameOf: (item: T) => string): T[] {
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
    if (typeof scenario.now !== 'string' || !toDatetime(scenario.now)) {
      throw new Error(`Scenario ${scenario.name} needs a \`now\` such as '2026-03-02T09:00:00Z'.`)
    }
    for (const part of ['records', 'instructions', 'policies'] as const) {
      attempt(`The ${part} of scenario ${scenario.name}`, () => scenario[part])
    }
  }
}

async function loadModule(file: string, known: readonly Definitions[]): Promise<LoadedModule> {
  const found = definitionsIn(Object.values(await import(pathToFileURL(file).href)).flat())
  if (found.domains.length === 0) {
    throw new Error('It exports nothing from defineDomain, defineScenario or defineFamily.')
  }
  const nameOf = ({ name }: Domain | Scenario) => name
  const fresh = {
    domains: newAmong(
      'domain',
      found.domains,
      known.flatMap(({ domains }) => domains),
      nameOf,
    ),
    scenarios: newAmong(
      'scenario',
      found.scenarios,
      known.flatMap(({ scenarios }) => scenarios),
      nameOf,
    ),
    families: newAmong(
      'family',
      found.families,
      known.flatMap(({ families }) => families),
      familyId,
    ),
  }
  tryOut(fresh)
  return { file, ...fresh }
}

/** Runs a user's modules, and gives what each one adds. */
export async function loadModules(files: readonly string[], builtin: Definitions): Promise<LoadedModule[]> {
  if (files.length > 0) register('./resolve-hook.js', import.meta.url)
  const modules: LoadedModule[] = []
  for (const file of files) {
    readUserFile(file, '--domain-module') // says plainly if it is missing or a folder
    modules.push(
      await loadModule(file, [builtin, ...modules]).catch((error) => Promise.reject(moduleFailure(file, error))),
    )
  }
  return modules
}
