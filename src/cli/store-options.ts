import { type Command, Option } from 'commander'
import type { Lifetimes, Store } from '../store/index.js'
import { UsageError } from '../usage-error.js'
import { oneOf, unlessBlank, wholeNumberFrom, withoutBlanks } from './option-values.js'

const KINDS = ['memory', 'typesense'] as const
const DEFAULT_IMAGE = 'typesense/typesense:30.1'
const DEFAULT_MEMORY_MIB = 4096

export interface StoreOptions {
  readonly store?: (typeof KINDS)[number]
  readonly typesenseUrl?: string
  readonly containers?: number
  readonly typesenseImage?: string
  readonly containerMemory?: number
}

export interface StoreContext {
  readonly home: string
  readonly lifetimes: Lifetimes
  readonly log: { info(message: string): void; warn(message: string): void }
}

export function addStoreOptions(command: Command): Command {
  const add = (flags: string, variable: string, description: string, parse: (text: string) => unknown = String) =>
    command.addOption(new Option(flags, description).env(`THINKINGBOX_${variable}`).argParser(unlessBlank(parse)))
  add('--store <kind>', 'STORE', 'memory (the default) or typesense, which each option below implies', oneOf(KINDS))
  add('--typesense-url <url>', 'TYPESENSE_URL', 'a Typesense server to use; its key goes in TYPESENSE_API_KEY')
  add('--containers <count>', 'CONTAINERS', 'Typesense containers to start instead (default: 1)', wholeNumberFrom(1))
  add('--typesense-image <image>', 'TYPESENSE_IMAGE', `their image (default: ${DEFAULT_IMAGE})`)
  const memory = `the memory limit of each (default: ${DEFAULT_MEMORY_MIB})`
  return add('--container-memory <MiB>', 'CONTAINER_MEMORY', memory, wholeNumberFrom(256))
}

function addressOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    // The text is not repeated, since it may hold a key.
    throw new UsageError('Give --typesense-url as http://host:8108 or https://host, and the key in TYPESENSE_API_KEY.')
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`
}

async function openServer(url: string, { lifetimes, log }: StoreContext): Promise<Store> {
  const apiKey = process.env.TYPESENSE_API_KEY?.trim()
  if (!apiKey) throw new UsageError('Set TYPESENSE_API_KEY to the admin key of the server at --typesense-url.')
  const { TypesenseFailure, typesenseStore } = await import('../store/typesense/index.js')
  try {
    return await typesenseStore({ endpoints: [{ label: 'Typesense', url, apiKey }], lifetimes, log })
  } catch (error) {
    if (!(error instanceof TypesenseFailure)) throw error
    const advice = error.status === 401 ? 'Set TYPESENSE_API_KEY to its admin key' : 'Check --typesense-url'
    throw new UsageError(`${error.message} at ${url}. ${advice}.`)
  }
}

async function openContainers(options: StoreOptions, context: StoreContext): Promise<Store> {
  const { containers: count = 1, typesenseImage: image = DEFAULT_IMAGE, containerMemory = DEFAULT_MEMORY_MIB } = options
  const { ContainerFailure, containerStore } = await import('../store/containers/index.js')
  try {
    return await containerStore({ ...context, count, image, memoryMib: containerMemory })
  } catch (error) {
    throw error instanceof ContainerFailure ? new UsageError(error.message) : error
  }
}

export async function openStore(given: StoreOptions, context: StoreContext): Promise<Store> {
  const options = withoutBlanks(given)
  const { typesenseUrl, containers, typesenseImage, containerMemory } = options
  const asksForContainers = Boolean(containers || typesenseImage || containerMemory)
  const kind = options.store ?? (typesenseUrl || asksForContainers ? 'typesense' : 'memory')
  if (kind === 'memory') return (await import('../store/index.js')).memoryStore()
  if (!typesenseUrl) return openContainers(options, context)
  if (asksForContainers) throw new UsageError('Give either --typesense-url or options for containers, not both.')
  return openServer(addressOf(typesenseUrl), context)
}
