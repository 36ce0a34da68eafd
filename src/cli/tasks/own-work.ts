import type { Domain } from '../../domain/index.js'
import { type Family, familySplits, type TaskSource } from '../../task/index.js'
import { readUserFile } from '../../text-file.js'
import type { CatalogOptions } from '../catalog-options.js'
import { definitionsIn, type LoadedModule, loadModules } from './modules.js'
import { withOwnOrigin } from './own-origin.js'

/** What `--domain-module` and `--tasks` bring. */
export interface OwnWork {
  readonly modules: readonly LoadedModule[]
  readonly domains: readonly Domain[]
  readonly sources: readonly TaskSource[]
  /** By uid, the file and line of each task that comes from a task file. */
  readonly places: ReadonlyMap<string, string>
}

interface Builtin {
  readonly domains: readonly Domain[]
  readonly families: readonly Family[]
  readonly sources: readonly TaskSource[]
}

export async function loadOwnWork(
  { domainModule = [], tasks = [] }: CatalogOptions,
  builtin: Builtin,
): Promise<OwnWork> {
  const given = definitionsIn([...builtin.domains, ...builtin.families])
  const modules = await loadModules(domainModule, given)
  const domains = modules.flatMap((module) => module.domains)
  const generated = familySplits(modules.flatMap(({ families }) => families))
  const texts = domainModule.map((path) => readUserFile(path, '--domain-module').text)
  if (tasks.length === 0) return { modules, domains, sources: withOwnOrigin(generated, texts), places: new Map() }

  const { loadTaskFiles } = await import('../../task/files/index.js')
  const { sources, places } = loadTaskFiles(tasks, {
    domains: [...given.domains, ...domains],
    scenarios: [given, ...modules].flatMap(({ scenarios }) => scenarios),
    hasTask: (uid) => [...builtin.sources, ...generated].some((source) => source.find(uid)),
    readText(path) {
      const { text } = readUserFile(path, '--tasks')
      texts.push(text)
      return text
    },
  })
  return { modules, domains, sources: withOwnOrigin([...generated, ...sources], texts), places }
}
