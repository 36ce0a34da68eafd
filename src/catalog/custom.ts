import { createHash } from 'node:crypto'
import { builtinDomains } from '../../envs/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import type { Domain } from '../domain/index.js'
import { memoize } from '../memoize.js'
import { referenceHashes } from '../release/index.js'
import { loadTaskFiles } from '../task/files/index.js'
import { familySplits, listedTasks, type Scenario, type Task, type TaskSource } from '../task/index.js'
import { readUserFile } from '../text-file.js'
import { UsageError } from '../usage-error.js'
import { definitionsIn, type LoadedModule, loadModules } from './modules.js'

export interface CustomOptions {
  /** Task files, or folders of them. */
  readonly tasks?: readonly string[]
  /** JavaScript modules that export domains, scenarios and families. They run in this process. */
  readonly domainModule?: readonly string[]
  /** Lets task files run the servers and checks that they name. */
  readonly allowCommands?: boolean
  /** How many episodes' servers may run at once; 32 unless given. */
  readonly maxInstances?: number
  /** Checkouts with tests that were written for ThinkingBox itself. */
  readonly tbTests?: readonly string[]
  /** The Python that has ThinkingBox and those tests' servers installed; `python` unless given. */
  readonly tbPython?: string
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
  { domainModule = [], tasks = [], tbTests = [], tbPython = 'python', allowCommands, maxInstances }: CustomOptions,
  builtinSources: readonly TaskSource[],
): Promise<CustomSources> {
  const texts = domainModule.map((path) => readUserFile(path, '--domain-module').text)
  const builtin = definitionsIn([...builtinDomains, ...builtinFamilies])
  const modules = await loadModules(domainModule, builtin)
  const domains = modules.flatMap((module) => module.domains)
  const generated = familySplits(modules.flatMap(({ families }) => families))
  if (tbTests.length > 0 && !allowCommands)
    throw new UsageError(
      "--tb-tests runs a checkout's servers and tests on this machine. If you trust it, add --allow-commands.",
    )
  const external = allowCommands ? await import('../external/index.js') : undefined
  const limit = external && new external.InstanceLimit(maxInstances)
  // The benchmark's own tests come from `thinkingbox import`.
  const skippedFiles = [...new Set([...referenceHashes().keys()].map((uid) => uid.replace(/:.*/, '')))]
  const listings = tbTests.map(
    (folder) => external?.thinkingboxTests(folder, { python: tbPython, skippedFiles, limit }) ?? [],
  )
  const tests = (await Promise.all(listings)).flat()
  const twice = tests.find(({ uid }, index) => tests.findIndex((other) => other.uid === uid) < index)
  if (twice) throw new UsageError(`Two tests are named ${twice.uid}. Check --tb-tests.`)
  for (const name of new Set(tests.map(({ split }) => split)))
    generated.push(
      listedTasks(
        name,
        tests.filter(({ split }) => split === name),
      ),
    )
  const { sources, places } = loadTaskFiles(tasks, {
    commands: external && {
      backend: (options) => external.mcpBackend({ ...options, limit }),
      check: external.commandCheck,
    },
    checks: new Map(modules.flatMap(({ checks }) => [...checks])),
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
