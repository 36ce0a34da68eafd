import { once } from 'node:events'
import { IncomingMessage, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { createAdaptorServer } from '@hono/node-server'
import { Registry } from 'prom-client'
import { WebSocketServer } from 'ws'
import { type EpisodeLimits, Episodes, type EpisodesOptions } from '../episode/index.js'
import type { Catalog } from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { type Access, exposureProblem, isPlayOnly } from './access.js'
import { createApp } from './app.js'
import { Connections } from './core/connections.js'
import { DEFAULT_SERVER_LIMITS, type Log, type ServerLimits, SILENT_LOG, type ToolServers } from './core/services.js'
import { monitor } from './operations.js'

export { serveTools } from './mcp/standalone.js'
export type { Log, ServerLimits, ToolServers }

export interface ServerOptions extends Omit<EpisodesOptions, 'limits' | 'events'>, Access {
  /** One from `openCatalog` brings the imported benchmark's tool servers with it. */
  readonly catalog: Catalog & { readonly release?: ToolServers; readonly custom?: object }
  /** 127.0.0.1 unless given. Any other than loopback needs `apiKey`, `noAuth` or `playOnly`. */
  readonly host?: string
  /** 8000 unless given; 0 takes a free one. */
  readonly port?: number
  readonly limits?: Partial<EpisodeLimits & ServerLimits>
  readonly toolServers?: ToolServers
  readonly log?: Log
}

export interface RunningServer {
  readonly url: string
  /** @internal */
  readonly episodes: Episodes
  /** Stops accepting, answers what was already asked (waiting `graceMs` at most), then closes the store. */
  close(graceMs?: number): Promise<void>
}

/** Longer than that of clients and proxies, so that they never reuse a connection just as it is closed. */
const KEEP_ALIVE_MS = 125_000
const DEFAULT_GRACE_MS = 25_000
/** Room for a trainer that opens all its sockets at once. */
const BACKLOG = 4096

/**
 * Counts only a WebSocket as an upgrade. Some clients, Java's among them, offer `Upgrade: h2c` on every request, and
 * Node would hand those to the WebSocket server, which refuses them.
 */
class WebSocketOnlyRequest extends IncomingMessage {
  declare private offersUpgrade: boolean

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    host = '127.0.0.1',
    port = 8000,
    log = SILENT_LOG,
    catalog,
    toolServers = catalog.release,
    publicUrl,
  } = options
  const problem = exposureProblem(host, { ...options, ownTasks: Boolean(catalog.custom) })
  if (problem) throw new UsageError(problem)

  const metrics = new Registry()
  const episodes = new Episodes({ ...options, events: monitor(metrics, log) })
  const limits = { ...DEFAULT_SERVER_LIMITS, ...options.limits }
  const stop = new AbortController()
  const services = {
    episodes,
    limits,
    log,
    toolServers,
    publicUrl,
    playOnly: isPlayOnly(options),
    stopping: stop.signal,
  }
  const connections = new Connections(services)
  const { app, sockets } = createApp(services, options, metrics, connections)
  const server = createAdaptorServer({
    fetch(request, env) {
      const answer = () => app.fetch(request, env)
      // A pipelined request has no socket until the replies before it are sent, and is not started before then.
      return env.outgoing?.socket === null ? once(env.outgoing, 'socket').then(nextTurn).then(answer) : answer()
    },
    websocket: { server: new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes }) },
    // TCP keep-alive finds dead peers. Pings would also drop a client that is only busy generating.
    serverOptions: {
      IncomingMessage: WebSocketOnlyRequest,
      keepAlive: true,
      keepAliveInitialDelay: 30_000,
      keepAliveTimeout: KEEP_ALIVE_MS,
    },
  }) as Server
  connections.watch(server)
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening')
  } catch (error) {
    await episodes.close()
    throw error
  }

  const close = async (graceMs = DEFAULT_GRACE_MS) => {
    stop.abort()
    const idleCloser = setInterval(() => server.closeIdleConnections(), 20)
    const drained = Promise.all([sockets.drain(), new Promise((resolve) => server.close(resolve))])
    await Promise.race([drained.then(() => episodes.settled()), sleep(graceMs, undefined, { ref: false })])
    clearInterval(idleCloser)
    sockets.terminate()
    server.closeAllConnections()
    await episodes.close()
  }
  const address = server.address() as AddressInfo
  let closing: Promise<void> | undefined
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}`,
    episodes,
    close(graceMs) {
      closing ??= close(graceMs)
      return closing
    },
  }
}
