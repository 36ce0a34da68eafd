import type { Client, CollectionFieldSchema } from 'typesense'
import { type Connection, TypesenseFailure, unlessMissing, unlessStatus } from './connection.js'

const handleOf = <Doc extends object>(client: Client, name: string) => client.collections<Doc>(name)
type Handle<Doc extends object> = ReturnType<typeof handleOf<Doc>>

const parseLines = <T>(text: string): T[] => text.split('\n').flatMap((line) => (line ? [JSON.parse(line) as T] : []))

/** An import parses an unfinished line again with every chunk that arrives, so a longer document travels alone. */
const LONGEST_LINE = 2 ** 18
const LONGEST_IMPORT = 2 ** 22

/** The status with which each kind of write does nothing: the id is taken, or there is no such document. */
const SKIPPED = { create: 409, update: 404 } as const
type Action = keyof typeof SKIPPED

interface Write {
  readonly line: string
  resolve(isWritten: boolean): void
  reject(error: unknown): void
}

const lengthOf = (document: object) =>
  Object.values(document).reduce((sum, value) => sum + (typeof value === 'string' ? value.length : 0), 0)

/** One collection, through requests that are safe to repeat. */
export class Collection<Doc extends { readonly id: string }> {
  /** Writes that wait for the import before them. They all go in the next, whoever made them. */
  private readonly waiting: { [action in Action]?: Write[] } = {}

  constructor(
    readonly connection: Connection,
    readonly name: string,
  ) {}

  /** Does nothing if it exists. */
  async create(fields: readonly CollectionFieldSchema[], timeoutMs?: number): Promise<this> {
    const request = { method: 'POST', path: '/collections', body: JSON.stringify({ name: this.name, fields }) }
    await unlessStatus(409, this.connection.sendRaw(request, timeoutMs))
    return this
  }

  /** Does nothing if it does not exist. */
  async drop(): Promise<void> {
    await unlessMissing(this.connection.sendRaw({ method: 'DELETE', path: this.path, query: { compact_store: false } }))
  }

  /** False, and nothing changes, if the id is taken: perhaps by an earlier try of this very call. */
  insert(document: Doc): Promise<boolean> {
    return lengthOf(document) > LONGEST_LINE ? this.insertAlone(document) : this.write('create', document)
  }

  /** `insert`, in a request of its own. */
  async insertAlone(document: Doc, timeoutMs?: number): Promise<boolean> {
    const request = {
      method: 'POST',
      path: `${this.path}/documents/`,
      query: { action: 'create' },
      body: JSON.stringify(document),
    }
    return (await unlessStatus(409, this.connection.sendRaw(request, timeoutMs))) !== undefined
  }

  insertAll(documents: readonly Doc[]): Promise<boolean[]> {
    return Promise.all(documents.map((document) => this.insert(document)))
  }

  /** Does nothing if there is no such document. */
  async update(id: string, fields: Partial<Doc>): Promise<void> {
    if (lengthOf(fields) <= LONGEST_LINE) await unlessMissing(this.write('update', { id, ...fields }))
    else await unlessMissing(this.send((collection) => collection.documents(id).update(fields)))
  }

  get(id: string): Promise<Doc | undefined> {
    return unlessMissing(this.send((collection) => collection.documents(id).retrieve()))
  }

  async export<Found extends Doc = Doc>(
    query: { filter_by?: string; include_fields?: string; exclude_fields?: string } = {},
  ): Promise<Found[]> {
    return parseLines<Found>(
      await this.connection.sendRaw({ method: 'GET', path: `${this.path}/documents/export`, query }),
    )
  }

  async delete(id: string): Promise<void> {
    await unlessMissing(this.send((collection) => collection.documents(id).delete()))
  }

  async deleteWhere(filter: string): Promise<void> {
    await unlessMissing(this.send((collection) => collection.documents().delete({ filter_by: filter })))
  }

  /**
   * Waits until every earlier write can be read. A restarted Typesense answers reads while it is still replaying the
   * end of its log, but a write, even this one that changes nothing, waits its turn.
   */
  catchUp(): Promise<void> {
    return this.delete('absent')
  }

  private get path(): string {
    return `/collections/${encodeURIComponent(this.name)}`
  }

  private write(action: Action, document: object): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (!this.waiting[action]) queueMicrotask(() => this.drain(action))
      this.waiting[action] ??= []
      this.waiting[action].push({ line: JSON.stringify(document), resolve, reject })
    })
  }

  private async drain(action: Action): Promise<void> {
    for (const waiting = this.waiting[action] ?? []; waiting.length > 0; ) {
      let [count, length] = [0, 0]
      while (count < waiting.length && length < LONGEST_IMPORT) length += waiting[count++]?.line.length ?? 0
      const batch = waiting.splice(0, count)
      await this.import(action, batch).catch((error) => {
        for (const { reject } of batch) reject(error)
      })
    }
    this.waiting[action] = undefined
  }

  private async import(action: Action, batch: readonly Write[]): Promise<void> {
    const body = batch.map(({ line }) => line).join('\n')
    const reply = await this.connection.sendRaw({
      method: 'POST',
      path: `${this.path}/documents/import`,
      query: { action },
      body,
    })
    // An import is answered with 200 whatever became of its documents.
    const results = parseLines<{ success: boolean; code?: number; error?: string }>(reply)
    for (const [index, { resolve, reject }] of batch.entries()) {
      const { success = false, code = 500, error = 'its reply was cut short' } = results[index] ?? {}
      if (success || code === SKIPPED[action]) resolve(success)
      else reject(new TypesenseFailure(`${this.connection.endpoint.label} did not store a document: ${error}`, code))
    }
  }

  private send<T>(request: (collection: Handle<Doc>) => Promise<T>): Promise<T> {
    return this.connection.send((client) => request(handleOf<Doc>(client, this.name)))
  }
}
