import { type Command, Option } from 'commander'
import type { SearchOptions } from '../search/index.js'
import { openStore, type StoreOptions } from '../store/index.js'
import type { Catalog } from '../task/index.js'
import { DEFAULT_CONTAINER_MIB, DEFAULT_IMAGE, DEFAULT_OUTAGE_SECONDS } from '../typesense/options.js'
import { oneOf, unlessBlank, wholeNumberFrom, withoutBlanks } from './option-values.js'

export interface StoreFlags extends StoreOptions, SearchOptions {}

/** Closing the store closes the search too. */
export async function openStoreAndSearch(flags: StoreFlags, catalog: Catalog) {
  const options = withoutBlanks(flags)
  const { openSearch } = await import('../search/index.js')
  const store = await openStore(options)
  const search = await openSearch(options, { catalog, store }).catch((error) =>
    store.close().then(() => Promise.reject(error)),
  )
  return { store: { ...store, close: () => search.close().finally(() => store.close()) }, search }
}

export function addStoreOptions(command: Command): Command {
  const add = (flags: string, variable: string, description: string, parse: (text: string) => unknown = String) =>
    command.addOption(new Option(flags, description).env(`THINKINGBOX_${variable}`).argParser(unlessBlank(parse)))
  const kinds = oneOf(['memory', 'typesense'])
  add('--store <kind>', 'STORE', 'memory (the default) or typesense, which the next four options imply', kinds)
  add('--typesense-url <url>', 'TYPESENSE_URL', 'a Typesense server to use; its key goes in TYPESENSE_API_KEY')
  add('--containers <count>', 'CONTAINERS', 'Typesense containers to start instead (default: 1)', wholeNumberFrom(1))
  add('--typesense-image <image>', 'TYPESENSE_IMAGE', `their image (default: ${DEFAULT_IMAGE})`)
  const memory = `the memory limit of each (default: ${DEFAULT_CONTAINER_MIB})`
  add('--container-memory <MiB>', 'CONTAINER_MEMORY', memory, wholeNumberFrom(256))
  const search =
    'reference or lexical (default: reference for the benchmark on a Typesense that can embed, else lexical)'
  add('--search <kind>', 'SEARCH', search, oneOf(['reference', 'lexical']))
  const outage = `how long a step waits for a Typesense that is away (default: ${DEFAULT_OUTAGE_SECONDS})`
  return add('--outage-seconds <n>', 'OUTAGE_SECONDS', outage, wholeNumberFrom(0))
}
