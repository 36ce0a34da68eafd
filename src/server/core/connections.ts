import type { IncomingMessage, Server } from 'node:http'
import type { Socket } from 'node:net'
import type { Services } from './services.js'

const CHECK_MS = 100
/** The share of the memory budget for bytes on their way in or out. */
const SHARE = 0.25
const PIPELINED_REQUESTS = 1000
const REQUEST_BYTES = 8192
/** A WebSocket that holds less than this has no time limit, since its client may only be busy generating. */
const SMALL_BYTES = 2 ** 20

/** The bytes that one TCP connection makes the server hold. */
export class Connection {
  /** Of the bytes read, those that have been dealt with. */
  consumed = 0
  /** HTTP requests without a whole reply yet, oldest first. */
  readonly requests: IncomingMessage[] = []
  /** Set once it is a WebSocket. */
  frames?: { readonly waiting: boolean; readonly streaming: boolean }
  /** The server closed it, so that its client did not mean to leave. */
  wasCut = false
  held = 0
  /** When it last moved a byte, or was last not the one to wait for. */
  movedAt = Date.now()
  private moved = 0

  constructor(readonly socket: Socket) {}

  get hasTimeLimit(): boolean {
    return !this.frames || this.frames.streaming || this.held >= SMALL_BYTES
  }

  measure(now: number): void {
    const { bytesRead, bytesWritten, writableLength: unsent } = this.socket
    const isServersTurn = this.frames?.waiting ?? this.requests[0]?.complete
    if (this.consumed > bytesRead || (isServersTurn && this.requests.length === 1)) this.consumed = bytesRead
    const unread = bytesRead - this.consumed
    const moved = bytesRead + bytesWritten - unsent
    if (moved !== this.moved || (unsent === 0 && (unread === 0 || isServersTurn))) this.movedAt = now
    this.moved = moved
    this.held = unsent + unread + this.requests.length * REQUEST_BYTES
  }

  cut(): void {
    this.wasCut = true
    this.socket.destroy()
  }
}

/** Counts what all connections hold against the memory budget, and closes those that have stalled. */
export class Connections {
  private readonly open = new Map<Socket, Connection>()
  private counted = 0

  constructor(private readonly services: Services) {}

  watch(server: Server): void {
    server.on('connection', (socket) => {
      this.open.set(socket, new Connection(socket))
      socket.once('close', () => this.open.delete(socket))
    })
    server.on('request', (request, response) => {
      const connection = this.of(request)
      if (connection.requests.push(request) > PIPELINED_REQUESTS) connection.cut()
      response.once('close', () => {
        connection.requests.shift()
        connection.consumed = connection.socket.bytesRead
      })
    })
    const timer = setInterval(() => this.check(), CHECK_MS).unref()
    server.once('close', () => clearInterval(timer))
  }

  of({ socket }: IncomingMessage): Connection {
    return this.open.get(socket) ?? new Connection(socket)
  }

  private check(): void {
    const { episodes, limits } = this.services
    const now = Date.now()
    const holding: Connection[] = []
    let held = 0
    for (const connection of this.open.values()) {
      connection.measure(now)
      if (connection.hasTimeLimit && now - connection.movedAt > limits.stallMs) connection.cut()
      else if (connection.held > 0) holding.push(connection)
      held += connection.held
    }
    const room = episodes.memory.limit * SHARE
    // Past their share, a second without progress is too long. Far past it, even moving is no excuse.
    for (const connection of held > room ? holding.sort((a, b) => b.held - a.held) : []) {
      if (held <= room) break
      if (now - connection.movedAt < 1000 && held <= 2 * room) continue
      connection.cut()
      held -= connection.held
    }
    episodes.memory.add(held - this.counted)
    this.counted = held
  }
}
