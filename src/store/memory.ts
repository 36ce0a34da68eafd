import { memoize } from '../memoize.js'
import { lexicalSearch } from '../search/index.js'
import type { EpisodeStorage, Store, Template } from './store.js'

/** An episode's own world and steps are the only copy, so there is nothing more to keep. */
function storageFor({ policies }: Template): EpisodeStorage {
  return {
    searchKind: 'embedded',
    append: async () => true,
    stepsFrom: async () => [],
    readRecords: async (local) => local,
    search: (query, limit) => lexicalSearch.search(policies, query, limit),
    archive: async () => {},
    drop: async () => {},
  }
}

export function memoryStore(): Store {
  const sharedStorage = memoize(storageFor)
  return {
    kind: 'memory',
    shared: false,
    create: async ({ template }) => sharedStorage(template),
    find: async () => undefined,
    problem: async () => null,
    close: async () => {},
  }
}
