import { Collection, type Connection, unlessMissing } from '../typesense/index.js'
import type { Directory } from './directory.js'
import { firstExpiryOf, isTemplateName, type Lease, TEMPLATE_LIFE_MS } from './format.js'

/** Removes what is past the expiry that Typesense holds for it. Any number of servers may sweep at once. */
export class Sweeper {
  /** Expiries only ever move later, so a collection need not be looked at again before the last one seen. */
  private expiries = new Map<string, number>()

  constructor(
    private readonly connection: Connection,
    private readonly directory: Directory,
  ) {}

  async sweep(): Promise<void> {
    const now = Date.now()
    await this.directory.removeFinishedBefore(now)
    const listed = await this.connection.send((client) => client.collections().retrieve({ exclude_fields: 'fields' }))
    const kept = new Map<string, number>()
    for (const { name, created_at } of listed) {
      let expiry =
        this.expiries.get(name) ?? (isTemplateName(name) ? created_at * 1000 + TEMPLATE_LIFE_MS : firstExpiryOf(name))
      if (expiry === undefined) continue
      if (expiry < now) expiry = (await this.expiryOf(name)) ?? 0
      if (expiry >= now) kept.set(name, expiry)
      else await new Collection(this.connection, name).drop()
    }
    this.expiries = kept
    for (const entry of await this.directory.dueBy(now)) {
      if (kept.has(entry.clone) || (await this.expiryOf(entry.clone)) !== undefined) continue
      await this.directory.removeUnlessFinished(entry)
    }
  }

  /** The expiry that a clone's steps or a template's lease have set, or undefined if there is no such collection. */
  private async expiryOf(name: string): Promise<number | undefined> {
    const collection = new Collection<Pick<Lease, 'id'> & Partial<Lease>>(this.connection, name)
    await collection.catchUp()
    const found = await unlessMissing(collection.export({ include_fields: 'expires_at' }))
    return found?.reduce((latest, { expires_at = 0 }) => Math.max(latest, expires_at), 0)
  }
}
