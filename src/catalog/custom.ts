import { createHash } from 'node:crypto'
import { builtinDomains } from '../../envs/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import type { Domain } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { loadTaskFiles } from '../task/files/index.js'
import { familySplits, type Scenario, type Task, type TaskSource } from '../task/index.js'
import { readUserFile } from '../text-file.js'
import { definitionsIn, type LoadedModule, loadModules } from './modules.js'

export interface CustomOptions {
  /** Task files, or folders of them. */
  readonly tasks?: readonly string[]
  /** JavaScript modules that export domains, scenarios and families. They run in this process. */
  readonly domainModule?: readonly string[]
}

/** What a user's modules and task files bring. */
export interface CustomSources {
  readonly modules: readonly LoadedModule[]
  readonly domains: readonly Domain[]
  readonly sources: readonly TaskSource[]
  /** By uid, the file and line of each task that comes from a task file. */
  readonly places: ReadonlyMap<string, string>
}

/**
 * Marks tasks as the user's own, with a hash of the files that they came from. Results then tell two versions of them
 * apart, and an evaluation is not resumed across an edit.
 */
function withCustomOrigin(sources: readonly TaskSource[], fileTexts: readonly string[]): TaskSource[] {
  const data_bundle_sha256 = createHash('sha256').update(JSON.stringify(fileTexts)).digest('hex')
  const own = { benchmark: 'custom', data_release: 'local', data_revision: 'local', data_bundle_sha256 }
  const ownScenario = memoize((scenario: Scenario) => ({ ...scenario, origin: { ...scenario.origin, ...own } }))
  const ownTask = memoize((task: Task) => ({ ...task, scenario: ownScenario(task.scenario) }))
  return sources.map((source) => ({
    ...source,
    find(uid) {
      const task = source.find(uid)
      return task && ownTask(task)
    },
  }))
}

export async function loadCustomSources(
  { domainModule = [], tasks = [] }: CustomOptions,
  builtinSources: readonly TaskSource[],
): Promise<CustomSources> {
  const texts = domainModule.map((path) => readUserFile(path, '--domain-module').text)
  const builtin = definitionsIn([...builtinDomains, ...builtinFamilies])
  const modules = await loadModules(domainModule, builtin)
  const domains = modules.flatMap((module) => module.domains)
  const generated = familySplits(modules.flatMap(({ families }) => families))
  const { sources, places } = loadTaskFiles(tasks, {
    domains: [...builtin.domains, ...domains],
    scenarios: [builtin, ...modules].flatMap(({ scenarios }) => scenarios),
    hasTask: (uid) => [...builtinSources, ...generated].some((source) => source.find(uid)),
    readText(path) {
      const { text } = readUserFile(path, '--tasks')
      texts.push(text)
      return text
    },
  })
  return { modules, domains, sources: withCustomOrigin([...generated, ...sources], texts), places }
}
