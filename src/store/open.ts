import { asksForContainers, type TypesenseOptions } from '../typesense/options.js'
import { DEFAULT_LIFETIMES, type Lifetimes, memoryStore, type Store } from './store.js'

export interface StoreOptions extends TypesenseOptions {
  /** Default: `typesense` if a URL or an option for containers is given, and otherwise `memory`. */
  readonly store?: Store['kind']
  /** How long Typesense keeps idle and finished episodes. Give the server the same in its `limits`. */
  readonly lifetimes?: Partial<Lifetimes>
}

/**
 * Opens the place where episodes are kept. The server or evaluation that is given the store closes it.
 *
 * @example
 * const store = await openStore({ typesenseUrl: 'http://127.0.0.1:8108' })
 * const server = await startServer({ catalog: await openCatalog({}), store })
 */
export async function openStore(options: StoreOptions = {}): Promise<Store> {
  const { store = options.typesenseUrl || asksForContainers(options) ? 'typesense' : 'memory' } = options
  if (store === 'memory') return memoryStore()
  // Loaded only now, so that a server on the memory store starts quickly.
  const { typesenseStore } = await import('./typesense.js')
  return typesenseStore(options, { ...DEFAULT_LIFETIMES, ...options.lifetimes })
}
