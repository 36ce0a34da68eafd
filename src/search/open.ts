import type { Store } from '../store/index.js'
import { BENCHMARK_SPLIT, type Catalog, type Task } from '../task/index.js'
import type { TypesenseOptions } from '../typesense/options.js'
import { UsageError } from '../usage-error.js'
import type { PolicyDocument, PolicySearch } from '../world/index.js'
import { lexicalSearch } from './lexical.js'

export interface SearchOptions extends TypesenseOptions {
  /** For every task. Default: `reference` for the benchmark if a Typesense is at hand and can embed, else `lexical`. */
  readonly search?: 'reference' | 'lexical'
}

/** Chooses the search for each task. */
export interface SearchChoice {
  (task: Task): PolicySearch
  /** Drops its collections, and removes a container that was started for it. */
  close(): Promise<void>
}

const lexicalForAll: SearchChoice = Object.assign(() => lexicalSearch, { close: async () => {} })

function benchmarkPolicies(catalog: Catalog): readonly PolicyDocument[] | undefined {
  const [uid] = catalog.splits.includes(BENCHMARK_SPLIT) ? catalog.uids(BENCHMARK_SPLIT) : []
  return uid === undefined ? undefined : catalog.task(uid).scenario.policies
}

/** On the store's Typesense, or else on one that is opened for it. */
async function openReference(options: SearchOptions, sample: readonly PolicyDocument[], store?: Store) {
  const [{ openTypesense }, { ReferenceSearch }] = await Promise.all([
    import('../typesense/index.js'),
    import('./reference.js'),
  ])
  const typesense = store?.typesense ?? (await openTypesense(options))
  const own = store?.typesense ? undefined : typesense
  const search = new ReferenceSearch(typesense.connections[0])
  const notice = setTimeout(() => options.log?.info('Waiting for Typesense to download its embedding model'), 3000)
  try {
    await search.prepare(sample).finally(() => clearTimeout(notice))
  } catch (error) {
    await own?.close()
    const need = 'The reference search needs Typesense 0.25 or later, able to download its embedding model.'
    throw new UsageError(`${need} ${(error as Error).message}`)
  }
  return { search, close: () => search.close().finally(() => own?.close()) }
}

/**
 * Gives what `startServer` and `evaluate` take as `search`, as `--search` chooses it.
 *
 * @example
 * const search = await openSearch({ search: 'reference' }, { catalog, store })
 */
export async function openSearch(
  options: SearchOptions,
  { catalog, store }: { readonly catalog: Catalog; readonly store?: Store },
): Promise<SearchChoice> {
  if (options.search === 'reference') {
    const sample = benchmarkPolicies(catalog) ?? [{ source: 'sample', text: 'Can Typesense embed this?' }]
    const { search, close } = await openReference(options, sample, store)
    return Object.assign(() => search, { close })
  }
  const hasTypesense = Boolean(store?.typesense || options.typesenseUrl)
  const sample = options.search === undefined && hasTypesense ? benchmarkPolicies(catalog) : undefined
  if (!sample) return lexicalForAll
  try {
    const { search, close } = await openReference(options, sample, store)
    return Object.assign(({ scenario }: Task) => (scenario.profile === 'reference' ? search : lexicalSearch), { close })
  } catch (error) {
    options.log?.warn(`The benchmark's policies get the lexical search. ${(error as Error).message}`)
    return lexicalForAll
  }
}
