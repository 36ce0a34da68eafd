import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { openTypesense, type TypesenseOptions } from '../typesense/index.js'
import { entryId, sha256 } from './format.js'
import { typesenseSessions } from './sessions.js'
import { Shard } from './shard.js'
import type { Lifetimes, Store } from './store.js'

/** Each holds an encoded copy of its parent's steps while it is being stored. */
const FORKS_AT_ONCE = 2
const LONGEST_SWEEP_PAUSE_MS = 60_000

/** Closing it leaves the episodes for the next server, unless they are in containers of its own. */
export async function typesenseStore(options: TypesenseOptions, lifetimes: Lifetimes): Promise<Store> {
  const typesense = await openTypesense(options)
  const shards = typesense.connections.map((connection) => new Shard(connection, lifetimes))
  const closing = new AbortController()
  const close = async () => {
    closing.abort()
    await Promise.all(shards.map((shard) => shard.close()))
    await typesense.close()
  }
  await Promise.all(shards.map((shard) => shard.open())).catch((error) => close().then(() => Promise.reject(error)))

  async function keepSwept(shard: Shard, signal: AbortSignal): Promise<void> {
    const pauseMs = Math.max(Math.min(lifetimes.idleMs / 2, lifetimes.retentionMs / 2, LONGEST_SWEEP_PAUSE_MS), 250)
    while (await sleep(pauseMs, true, { signal, ref: false }).catch(() => false)) {
      await shard.sweep().catch((error: Error) => {
        if (!signal.aborted) options.log?.warn(`Expired episodes could not be swept: ${error.message}`)
      })
    }
  }
  for (const shard of shards) void keepSwept(shard, closing.signal)

  const [first] = typesense.connections
  const fewForks = pLimit(FORKS_AT_ONCE)
  const shardOf = (id: string) => shards[Number.parseInt(entryId(id).slice(0, 8), 16) % shards.length] as Shard
  return {
    kind: 'typesense',
    shared: true,
    typesense,
    sessions: typesenseSessions(first),
    secret: async () => sha256(`${(await (shards[0] as Shard).open()).identity} ${first.endpoint.apiKey}`),
    create(episode) {
      const create = () => shardOf(episode.id).create(episode)
      return episode.steps.length > 1 ? fewForks(create) : create()
    },
    find: (id) => shardOf(id).find(id),
    async problem() {
      const problems = await Promise.all(typesense.connections.map((connection) => connection.problem()))
      return problems.filter((problem) => problem !== null).join('; ') || null
    },
    close,
  }
}
