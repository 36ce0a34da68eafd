import type { Episodes } from '../../episode/index.js'
import type { Scenario } from '../../task/index.js'

export interface ServerLimits {
  /** Bytes in one request body or WebSocket frame. */
  readonly bodyBytes: number
  readonly jsonDepth: number
  /** Values of any kind in one body or frame. */
  readonly jsonValues: number
  /** Bytes that may wait on one socket, as replies that it has not read or as frames that are not yet answered. */
  readonly socketBacklogBytes: number
  /** How long a caller may leave a request half sent, or a reply half read. */
  readonly stallMs: number
}

export const DEFAULT_SERVER_LIMITS: ServerLimits = {
  bodyBytes: 4 * 2 ** 20,
  jsonDepth: 64,
  jsonValues: 50_000,
  socketBacklogBytes: 64 * 2 ** 20,
  stallMs: 30_000,
}

export interface Log {
  info(fields: object, message: string): void
  warn(fields: object, message: string): void
  error(fields: object, message: string): void
}

export const SILENT_LOG: Log = { info() {}, warn() {}, error() {} }

/** The imported benchmark's companies, which Session Proxy callers name as tool servers. */
export interface ToolServers {
  readonly scenarios: ReadonlyMap<string, Scenario>
  readonly proxyOrder: ReadonlyMap<string, readonly string[]>
}

/** What every protocol is built on. */
export interface Services {
  readonly episodes: Episodes
  readonly limits: ServerLimits
  readonly log: Log
  readonly toolServers?: ToolServers
  /** The address that clients use, where a request's Host header does not tell. */
  readonly publicUrl?: string
  /** Callers are strangers: they may play, and learn nothing of a solution. */
  readonly playOnly: boolean
  /** Aborted when the server starts to shut down. */
  readonly stopping: AbortSignal
}
