import pRetry from 'p-retry'
import { homeFolder } from '../home.js'
import { UsageError } from '../usage-error.js'
import { Connection, type Endpoint, hasStatus, TypesenseFailure } from './connection.js'
import {
  asksForContainers,
  DEFAULT_CONTAINER_MIB,
  DEFAULT_IMAGE,
  DEFAULT_OUTAGE_SECONDS,
  type Log,
  type TypesenseOptions,
} from './options.js'

const SERVER_START_MS = 15_000
const CONTAINER_START_MS = 60_000
/** A server that answers 503 is there, and is loading its data. */
const LOADING_MS = 600_000

export interface Typesense {
  /** Independent servers, in the same order for every process that shares them. */
  readonly connections: readonly [Connection, ...Connection[]]
  /** Removes the containers that were started for it, and their data. */
  close(): Promise<void>
}

async function waitFor(connection: Connection, startMs: number, log?: Log): Promise<void> {
  const started = Date.now()
  const ask = () =>
    connection.probe(async (client) => {
      // Only /debug checks the key, and only /health fails until the server is ready.
      const { version } = await client.debug.retrieve()
      return client.health.retrieve().then(() => version)
    })
  const version = await pRetry(ask, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 250,
    factor: 1,
    shouldRetry({ error, attemptNumber }) {
      if (attemptNumber === 8) log?.info(`Waiting: ${error.message}`)
      const limitMs = hasStatus(error, 503) ? LOADING_MS : startMs
      return (error as TypesenseFailure).retryable && Date.now() - started < limitMs
    },
  })
  log?.info(`${connection.endpoint.label} is ready: version ${version}`)
}

async function connect(endpoints: readonly Endpoint[], startMs: number, options: TypesenseOptions): Promise<Typesense> {
  const { outageSeconds = DEFAULT_OUTAGE_SECONDS, log } = options
  const connections = endpoints.map((endpoint) => new Connection(endpoint, outageSeconds * 1000)) as [Connection]
  const close = async () => void (await Promise.all(connections.map((connection) => connection.close())))
  try {
    await Promise.all(connections.map((connection) => waitFor(connection, startMs, log)))
  } catch (error) {
    await close()
    throw error
  }
  return { connections, close }
}

async function openServer(address: string, options: TypesenseOptions): Promise<Typesense> {
  const parsed = URL.canParse(address) ? new URL(address) : undefined
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password || parsed.search) {
    // The address is not repeated, since it may hold a key.
    throw new UsageError('Give --typesense-url as http://host:8108 or https://host, and the key in TYPESENSE_API_KEY.')
  }
  const url = `${parsed.origin}${parsed.pathname.replace(/\/+$/, '')}`
  const apiKey = (options.typesenseApiKey ?? process.env.TYPESENSE_API_KEY)?.trim()
  if (!apiKey) throw new UsageError('Set TYPESENSE_API_KEY to the admin key of the server at --typesense-url.')
  return connect([{ label: 'Typesense', url, apiKey }], SERVER_START_MS, options).catch((error) => {
    const advice = hasStatus(error, 401) ? 'Set TYPESENSE_API_KEY to its admin key' : 'Check --typesense-url'
    throw error instanceof TypesenseFailure ? new UsageError(`${error.message} at ${url}. ${advice}.`) : error
  })
}

async function openContainers(options: TypesenseOptions): Promise<Typesense> {
  const { containers: count = 1, typesenseImage: image = DEFAULT_IMAGE, home = homeFolder(), log } = options
  const memoryMib = options.containerMemory ?? DEFAULT_CONTAINER_MIB
  const { Fleet } = await import('./fleet.js')
  const fleet = await Fleet.start({ count, image, memoryMib, home, log })
  try {
    const { connections, close } = await connect(fleet.containers, CONTAINER_START_MS, options)
    fleet.watch()
    return { connections, close: () => close().finally(() => fleet.remove()) }
  } catch (error) {
    await fleet.abandon()
    throw new UsageError(`${(error as Error).message}. Check that ${image} is Typesense, or raise --container-memory.`)
  }
}

/** Resolves once every server is ready. Throws `UsageError` if one cannot be used. */
export async function openTypesense(options: TypesenseOptions): Promise<Typesense> {
  if (!options.typesenseUrl) return openContainers(options)
  if (asksForContainers(options))
    throw new UsageError('Give either --typesense-url or options for containers, not both.')
  return openServer(options.typesenseUrl, options)
}
