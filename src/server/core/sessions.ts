import pLimit from 'p-limit'
import {
  CapacityReached,
  EpisodeGone,
  oldestOf,
  type SessionStore,
  SHARE_FOR_NEW_WORK,
  weigh,
} from '../../episode/index.js'
import type { JsonObject } from '../../world/index.js'
import type { Services } from './services.js'
import { inStore, Session } from './session.js'

const SESSION_BYTES = 2048
/** A session's last use is stored no more often than this. */
const TOUCH_MS = 1000

/** Sessions by name: how many there may be, and when they expire. With a shared store, those here are only copies. */
export class Sessions {
  private readonly byName = new Map<string, Session>()
  private readonly weights = new Map<Session, number>()
  private readonly stored?: SessionStore

  constructor(private readonly services: Services) {
    const { limits, store } = services.episodes
    this.stored = store.sessions
    const sweep = () => this.sweep().catch((err) => services.log.warn({ err }, 'Idle sessions could not be swept'))
    const sweeper = setInterval(sweep, Math.min(limits.idleMs / 4, 60_000)).unref()
    services.stopping.addEventListener('abort', () => clearInterval(sweeper))
  }

  /** False if the name is taken. */
  async add(name: string, session: Session): Promise<boolean> {
    const { limits, memory } = this.services.episodes
    const isFull = () => this.byName.size >= limits.liveEpisodes
    if (isFull()) await Promise.all(oldestOf(this.byName).map((other) => this.refresh(other)))
    if (isFull()) throw new CapacityReached(this.byName.size, limits.liveEpisodes)
    memory.require(SESSION_BYTES, SHARE_FOR_NEW_WORK)
    const adding = this.stored?.add({ id: name, usedAt: Date.now(), value: session.record })
    if (!(adding ? await inStore(adding) : !this.byName.has(name))) return false
    this.remember(name, session)
    return true
  }

  async find(name: string): Promise<Session | undefined> {
    const session = await this.load(name)
    if (session) this.touch(session)
    return session
  }

  /** Brings a session up to date, and says whether it still exists. */
  async refresh(session: Session): Promise<boolean> {
    const { name = '' } = session
    if (!this.stored) return true
    const update = async () => {
      const found = await inStore(this.stored?.get(name))
      if (found) await session.load(found.value)
      session.storedAt = found?.usedAt ?? 0
      return found !== undefined
    }
    const exists = await session.enqueue(update).catch((error) => {
      if (error instanceof EpisodeGone) return false
      throw error
    })
    if (exists) this.weigh(session)
    else await this.forget(session)
    return exists
  }

  /** Changes what a session's protocol remembers. */
  async setData(session: Session, data: JsonObject): Promise<void> {
    await session.enqueue(() => {
      this.services.episodes.memory.require(weigh(data))
      session.data = data
      this.weigh(session)
      return session.save()
    })
  }

  /** Whether it has ended now, rather than when its socket leaves. */
  async close(session: Session): Promise<boolean> {
    session.closing = true
    if (session.attached) return false
    if (session.name !== undefined) await inStore(this.stored?.delete(session.name))
    this.remove(session)
    await session.end()
    return true
  }

  async detach(session: Session): Promise<void> {
    session.attached = false
    this.touch(session)
    if (session.closing) await this.close(session).catch(() => session.end())
  }

  /** Closes the sessions whose names start with the prefix and that were idle for that long, and gives those names. */
  async closeIdle(idleMs: number, prefix: string): Promise<string[]> {
    const since = Date.now() - idleMs
    const here = () => [...this.byName].flatMap(([name, { usedAt }]) => (usedAt <= since ? name : []))
    const names = ((await inStore(this.stored?.usedBefore(since + 1))) ?? here()).filter((name) =>
      name.startsWith(prefix),
    )
    const limit = pLimit(16)
    await Promise.all(
      names.map((name) => limit(() => this.load(name).then((session) => session && this.close(session)))),
    )
    return names
  }

  private async load(name: string): Promise<Session | undefined> {
    if (!this.stored) return this.byName.get(name)
    const session = this.byName.get(name) ?? this.remember(name, new Session(this.services))
    return (await this.refresh(session)) ? session : undefined
  }

  private remember(name: string, session: Session): Session {
    const earlier = this.byName.get(name)
    if (earlier) void this.forget(earlier)
    session.name = name
    this.byName.set(name, session)
    this.weigh(session)
    return session
  }

  private weigh(session: Session): void {
    if (this.byName.get(session.name ?? '') !== session) return
    const bytes = SESSION_BYTES + weigh(session.data)
    this.services.episodes.memory.add(bytes - (this.weights.get(session) ?? 0))
    this.weights.set(session, bytes)
  }

  private remove(session: Session): void {
    if (this.byName.get(session.name ?? '') === session) this.byName.delete(session.name ?? '')
    this.services.episodes.memory.add(-(this.weights.get(session) ?? 0))
    this.weights.delete(session)
  }

  /** Lets go of the copy here. Its episodes may be in use on another server, so they expire by themselves. */
  private async forget(session: Session): Promise<void> {
    this.remove(session)
    session.closing = true
    if (session.attached) return
    session.disown()
    await session.end()
  }

  private touch(session: Session, time = Date.now()): void {
    session.usedAt = time
    if (!this.stored || session.name === undefined || time - session.storedAt < TOUCH_MS) return
    session.storedAt = time
    void this.stored.update(session.name, { usedAt: time }).catch(() => {})
  }

  /** A session is in use for as long as its socket is open, or its episode is played by any route. */
  private async sweep(): Promise<void> {
    const since = Date.now() - this.services.episodes.limits.idleMs
    for (const session of this.byName.values()) {
      const played = session.episodes.map(({ lastActive }) => lastActive)
      const lastUse = session.attached ? Date.now() : Math.max(session.usedAt, ...played)
      if (lastUse < since) await this.forget(session)
      else if (lastUse > session.usedAt) this.touch(session, lastUse)
    }
    for (const name of (await this.stored?.usedBefore(since - TOUCH_MS)) ?? []) await this.stored?.delete(name)
  }
}
