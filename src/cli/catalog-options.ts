import { type Command, InvalidArgumentError } from 'commander'
import { homeFolder } from '../home.js'
import type { ImportedRelease } from '../release/index.js'
import type { Catalog } from '../task/index.js'
import type { OwnWork } from './tasks/own-work.js'

export interface CatalogOptions {
  readonly tasks?: readonly string[]
  readonly domainModule?: readonly string[]
}

interface Sources {
  readonly catalog: Catalog
  readonly release?: ImportedRelease
  readonly own?: OwnWork
}

function collect(path: string, earlier: readonly string[] = []): string[] {
  if (path === '') throw new InvalidArgumentError('Give a path.')
  return [...earlier, path]
}

export function addCatalogOptions(command: Command): Command {
  return command
    .option('--tasks <dir>', 'add the YAML and JSON task files in this folder; may be repeated', collect)
    .option(
      '--domain-module <file>',
      'run this module, and add its domains, scenarios and families; may be repeated',
      collect,
    )
}

/** The built-in tasks, the imported benchmark if there is one, and the user's own work. */
export async function openSources(options: CatalogOptions): Promise<Sources> {
  const [{ builtinDomains: domains }, { builtinFamilies: families }, { loadImported }, { Catalog, familySplits }] =
    await Promise.all([
      import('../../envs/index.js'),
      import('../../tasks/index.js'),
      import('../release/index.js'),
      import('../task/index.js'),
    ])
  const release = loadImported(homeFolder(), domains)
  const sources = [...familySplits(families), ...(release ? [release.source] : [])]
  if (!options.tasks && !options.domainModule) return { catalog: new Catalog(domains, sources), release }

  const { loadOwnWork } = await import('./tasks/own-work.js')
  const own = await loadOwnWork(options, { domains, families, sources })
  // The user's own come last, so that built-in tasks keep their indexes.
  return { catalog: new Catalog([...domains, ...own.domains], [...sources, ...own.sources]), release, own }
}

export async function openCatalog(options: CatalogOptions): Promise<Catalog> {
  return (await openSources(options)).catalog
}
