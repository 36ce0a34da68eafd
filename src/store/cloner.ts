import { LRUCache } from 'lru-cache'
import { Collection, type Connection, TypesenseFailure } from '../typesense/index.js'
import {
  CLONE_FIELDS,
  type CloneDocument,
  cloneName,
  firstExpiryOf,
  type PackedTemplate,
  pack,
  type RowDocument,
  TEMPLATE_LIFE_MS,
  templateName,
} from './format.js'
import { contentOf } from './rows.js'
import type { Template } from './store.js'

export type Clone = Collection<CloneDocument>

export const SPARE_CLONES = 8
const SHORTEST_WAIT_MS = 5000
const LONGEST_WAIT_MS = 600_000
const RENEW_TEMPLATE_MS = 3_600_000

/** Stores templates on one server, and copies them into collections that it has made ahead of time. */
export class Cloner {
  /** Only this process knows their names, so taking one needs no claim in Typesense. */
  private readonly spares: Promise<Clone | undefined>[] = []
  private readonly templates = new LRUCache<string, Promise<PackedTemplate>>({ max: 64, ttl: RENEW_TEMPLATE_MS })
  /** How long a spare may wait for an episode before it expires. */
  private readonly waitMs: number

  constructor(
    private readonly connection: Connection,
    idleMs: number,
  ) {
    this.waitMs = Math.min(Math.max(idleMs, SHORTEST_WAIT_MS), LONGEST_WAIT_MS)
  }

  /** A new collection that holds the template's rows and these documents, for the price of one write. */
  async clone(template: Template, documents: readonly CloneDocument[]): Promise<Clone> {
    const packed = await this.packed(template)
    const clone = await this.takeSpare()
    await clone.insertAll([packed, ...documents])
    return clone
  }

  async close(): Promise<void> {
    await Promise.all(this.spares.splice(0).map(async (spare) => (await spare)?.drop()))
  }

  /** One that is close to its expiry is left to the sweep, which could otherwise drop it under a new episode. */
  private async takeSpare(): Promise<Clone> {
    const make = (): Promise<Clone> =>
      new Collection<CloneDocument>(this.connection, cloneName(Date.now() + this.waitMs)).create(CLONE_FIELDS)
    while (this.spares.length <= SPARE_CLONES) this.spares.push(make().catch(() => undefined))
    const spare = await this.spares.shift()
    return spare && (firstExpiryOf(spare.name) ?? 0) - Date.now() > this.waitMs / 2 ? spare : make()
  }

  private packed(template: Template): Promise<PackedTemplate> {
    const { hash, rows } = contentOf(template.records)
    const name = templateName(template.name, hash)
    const known = this.templates.get(name)
    if (known) return known
    const packed = this.readTemplate(name, rows)
    packed.catch(() => this.templates.delete(name))
    this.templates.set(name, packed)
    return packed
  }

  /** Stores it first if need be. Any number of servers may do that at once, or after one that died half-way. */
  private async readTemplate(name: string, rows: readonly RowDocument[]): Promise<PackedTemplate> {
    const template = await new Collection<CloneDocument>(this.connection, name).create(CLONE_FIELDS)
    const lease = { id: 'lease', kind: 'lease', expires_at: Date.now() + TEMPLATE_LIFE_MS } as const
    if (!(await template.insert(lease))) await template.update(lease.id, lease)
    const read = async () => (await template.export()).filter(({ kind }) => kind === 'row')
    let stored = await read()
    if (stored.length < rows.length) stored = await template.insertAll(rows).then(read)
    if (stored.length !== rows.length) {
      throw new TypesenseFailure(`The Typesense collection ${name} has ${stored.length} of ${rows.length} rows`)
    }
    return { id: 'template', kind: 'template', rows: await pack(stored, 9) }
  }
}
