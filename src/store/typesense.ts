import { setTimeout as sleep } from 'node:timers/promises'
import { openTypesense, type TypesenseOptions } from '../typesense/index.js'
import { entryId } from './format.js'
import { Shard } from './shard.js'
import type { Lifetimes, Store } from './store.js'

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

  const shardOf = (id: string) => shards[Number.parseInt(entryId(id).slice(0, 8), 16) % shards.length] as Shard
  return {
    kind: 'typesense',
    shared: true,
    create: (episode) => shardOf(episode.id).create(episode),
    find: (id) => shardOf(id).find(id),
    async problem() {
      const problems = await Promise.all(shards.map((shard) => shard.problem()))
      return problems.filter((problem) => problem !== null).join('; ') || null
    },
    close,
  }
}
