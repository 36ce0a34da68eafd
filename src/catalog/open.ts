import { builtinDomains } from '../../envs/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import { homeFolder } from '../home.js'
import { type ImportedRelease, loadImported } from '../release/index.js'
import { Catalog, familySplits, type TaskSource } from '../task/index.js'
import type { CustomOptions, CustomSources } from './custom.js'

export interface CatalogOptions extends CustomOptions {
  /** Where `thinkingbox import` left the benchmark: `THINKINGBOX_HOME`, or the user's cache folder, unless given. */
  readonly home?: string
}

/** A catalog that knows which of its parts were imported, and which are the user's own. */
export class OpenedCatalog extends Catalog {
  constructor(
    sources: readonly TaskSource[],
    readonly release?: ImportedRelease,
    readonly custom?: CustomSources,
  ) {
    // The user's own come last, so that built-in tasks keep their indexes.
    super([...builtinDomains, ...(custom?.domains ?? [])], [...sources, ...(custom?.sources ?? [])])
  }
}

/**
 * The built-in tasks, the imported benchmark if there is one, and the user's own tasks and modules.
 *
 * @example
 * const catalog = await openCatalog({ tasks: ['my-tasks'] })
 * const server = await startServer({ catalog })
 */
export async function openCatalog(options: CatalogOptions = {}): Promise<OpenedCatalog> {
  const release = loadImported(options.home ?? homeFolder(), builtinDomains)
  const sources = [...familySplits(builtinFamilies), ...(release ? [release.source] : [])]
  if (!options.tasks?.length && !options.domainModule?.length && !options.tbTests?.length)
    return new OpenedCatalog(sources, release)
  // Loaded late, so that a server without them starts with no YAML parser.
  const { loadCustomSources } = await import('./custom.js')
  return new OpenedCatalog(sources, release, await loadCustomSources(options, sources))
}
