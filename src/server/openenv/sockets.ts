import { setImmediate as nextTurn } from 'node:timers/promises'
import { upgradeWebSocket } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import type { WebSocket } from 'ws'
import type { Connection, Connections } from '../core/connections.js'
import { LARGE_REQUEST, ownTurn, type RequestContext } from '../core/route.js'
import type { Services } from '../core/services.js'
import { Session } from '../core/session.js'
import type { Sessions } from '../core/sessions.js'
import { sessionName } from '../mcp/openenv-rpc.js'
import { Bytes } from './encode.js'

/** The text of a frame: whole, or in chunks if it is large. */
export type Payload = string | Bytes | Generator<string>

/** What is spoken on a socket. */
export interface Protocol {
  /** The one reply to a frame, or nothing if the frame ends the connection. `text` is null for a binary frame. */
  answer(text: string | null): Promise<Payload | undefined>
  /** A last frame, which says why the server is closing the socket. */
  closeFrame(reason: string): string
}

export type ProtocolFactory = (session: Session, c: RequestContext) => Protocol

/** Ends the connection, after a frame that gives the reason. */
export class FatalError extends Error {}

export function errorFrame(code: string, message: string, details?: object): string {
  return JSON.stringify({ type: 'error', data: { message, code, ...details } })
}

const CLOSE = { normal: 1000, goingAway: 1001, policy: 1008 }
/** What a waiting frame costs beyond its own bytes. */
const FRAME_OVERHEAD = 1024
const LONGEST_HEADER = 14

const ROOM_BYTES = 256 * 1024

/** All sockets build their replies here, which spares the collector about 100 kB an episode. */
let room = Buffer.allocUnsafeSlow(ROOM_BYTES)

function sendText(socket: WebSocket, payload: string | Bytes): void {
  const isBehind = socket.bufferedAmount > 0
  socket.send(typeof payload === 'string' ? payload : payload.join(isBehind ? undefined : room), { binary: false })
  // The kernel did not take the whole reply, so the socket keeps the memory that it is in.
  if (!isBehind && socket.bufferedAmount > 0) room = Buffer.allocUnsafeSlow(ROOM_BYTES)
}

let batch: Promise<void> | undefined

/**
 * Frames that arrive together are answered together, which is much faster than alternating between the kernel and the
 * rules. It also gives a socket with many frames waiting only one of them in each turn of the event loop.
 */
function afterAllSocketsAreRead(): Promise<void> {
  batch ??= nextTurn().then(() => {
    batch = undefined
  })
  return batch
}

/** One socket: a reply to each frame, in order, and nothing unasked. */
class Channel {
  /** Settles once the socket is closed and its episode is dealt with. */
  readonly ended: Promise<void>
  /** The first is being answered. */
  private readonly unanswered: { readonly data: Buffer; readonly isBinary: boolean }[] = []
  private answering: Promise<void> = Promise.resolve()
  private waitingBytes = 0
  private draining = false
  streaming = false

  constructor(
    private readonly socket: WebSocket,
    private readonly connection: Connection,
    private readonly protocol: Protocol,
    private readonly services: Services,
    leave: () => Promise<void>,
  ) {
    connection.frames = this
    connection.consumed = connection.socket.bytesRead
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, isBinary))
    this.ended = new Promise((resolve) => socket.once('close', () => resolve(this.answering.then(leave))))
  }

  get waiting(): boolean {
    return this.unanswered.length > 0
  }

  /** Answers the frames already received, then closes. */
  drain(): Promise<void> {
    this.draining = true
    void this.answering.then(() => {
      this.socket.close(CLOSE.goingAway, 'The server is shutting down')
      // Once all is sent, the peer's answer is not worth waiting for. AutoEnv leaves a socket that never gives one.
      const giveUp = setInterval(() => this.socket.bufferedAmount === 0 && this.terminate(), 1000)
      void this.ended.finally(() => clearInterval(giveUp))
    })
    return this.ended
  }

  terminate(): void {
    this.socket.terminate()
  }

  private receive(data: Buffer, isBinary: boolean): void {
    const cost = data.length + FRAME_OVERHEAD
    if (this.draining || this.isClosing(cost)) return
    this.waitingBytes += cost
    if (this.unanswered.push({ data, isBinary }) === 1) this.answering = this.answerAll()
  }

  private async answerAll(): Promise<void> {
    for (let frame = this.unanswered[0]; frame; frame = this.unanswered[0]) {
      const { data, isBinary } = frame
      await (data.length > LARGE_REQUEST ? ownTurn() : afterAllSocketsAreRead())
      this.waitingBytes -= data.length + FRAME_OVERHEAD
      try {
        const reply = this.isClosing(0) ? null : await this.protocol.answer(isBinary ? null : data.toString())
        if (reply === undefined) this.socket.close(CLOSE.normal)
        else if (typeof reply === 'string' || reply instanceof Bytes) sendText(this.socket, reply)
        else if (reply) await this.stream(reply)
      } catch (error) {
        if (!(error instanceof FatalError)) this.services.log.error({ err: error }, 'A socket failed')
        this.closeWith(CLOSE.normal, error instanceof FatalError ? error.message : 'The server failed.')
      }
      this.unanswered.shift()
      this.connection.consumed += data.length + LONGEST_HEADER
    }
  }

  /** One frame in fragments, each sent when the kernel has taken the last. */
  private async stream(chunks: Iterable<string>): Promise<void> {
    this.streaming = true
    for (const chunk of chunks) {
      if (await new Promise((resolve) => this.socket.send(chunk, { fin: false }, resolve))) break
      await nextTurn()
    }
    this.socket.send('', { fin: true })
    this.streaming = false
  }

  /** Also starts the closing, if the peer sends faster than it reads. */
  private isClosing(incomingBytes: number): boolean {
    const { socket } = this
    const limit = this.services.limits.socketBacklogBytes
    if (socket.readyState === socket.OPEN && socket.bufferedAmount + this.waitingBytes + incomingBytes > limit) {
      this.closeWith(
        CLOSE.policy,
        `More than ${limit} bytes are waiting on this socket. Read each reply before sending more.`,
      )
    }
    return socket.readyState !== socket.OPEN
  }

  private closeWith(code: number, reason: string): void {
    if (!this.streaming) this.socket.send(this.protocol.closeFrame(reason))
    this.socket.close(code)
  }
}

/** Accepts WebSockets, gives each a session, and knows which are open. */
export class Sockets {
  private readonly open = new Set<Channel>()

  constructor(
    private readonly services: Services,
    private readonly sessions: Sessions,
    private readonly connections: Connections,
  ) {}

  get count(): number {
    return this.open.size
  }

  /** `?session_id=` attaches to a session. Any other socket gets one of its own, which ends with it. */
  accept(speak: ProtocolFactory): MiddlewareHandler {
    return upgradeWebSocket(async (c) => {
      const id = c.req.query('session_id')
      const session = id ? await this.sessions.find(sessionName(id)) : new Session(this.services)
      if (session && !id) session.closing = true
      // Frames are read from the socket itself, since wrapping each in a MessageEvent costs more than a step does.
      return { onOpen: (_, { raw }) => this.connect(raw as WebSocket, c, session, speak) }
    })
  }

  drain(): Promise<unknown> {
    return Promise.all([...this.open].map((channel) => channel.drain()))
  }

  terminate(): void {
    for (const channel of this.open) channel.terminate()
  }

  private connect(socket: WebSocket, c: RequestContext, session: Session | undefined, speak: ProtocolFactory): void {
    // A broken or oversized frame is the peer's fault, and ws closes the socket with the fitting code.
    socket.on('error', () => {})
    if (!session || session.attached) {
      const reason = session ? 'Another socket is attached to that session.' : 'There is no such session.'
      socket.send(errorFrame('SESSION_ERROR', reason))
      socket.close(CLOSE.normal)
      return
    }
    session.attached = true
    const connection = this.connections.of(c.env.incoming)
    const { answer, closeFrame } = speak(session, c)
    // Another server may have changed a session that has a name.
    const current = (text: string | null) =>
      session.name === undefined
        ? answer(text)
        : this.sessions
            .refresh(session)
            .catch(() => {})
            .then(() => answer(text))
    const leave = () => {
      if (connection.wasCut) session.disown()
      return this.sessions.detach(session)
    }
    const channel = new Channel(socket, connection, { answer: current, closeFrame }, this.services, leave)
    this.open.add(channel)
    void channel.ended.finally(() => this.open.delete(channel))
    if (this.services.stopping.aborted) void channel.drain()
  }
}
