import { setTimeout as sleep } from 'node:timers/promises'
import { memoize } from '../../memoize.js'
import type { Template } from '../store.js'
import { Collection } from './collection.js'
import { type Connection, hasStatus, type Patience, TypesenseFailure } from './connection.js'
import {
  type CloneDocument,
  HYBRID_FIELDS,
  KEYWORD_FIELDS,
  type PolicyPassage,
  policyPassages,
  RECORD_FIELDS,
  type RowDocument,
  rowDocuments,
  sha256,
  TEMPLATE_STEP,
  templateName,
} from './format.js'
import { exportRows, snapshotChanges } from './records.js'

/** The first hybrid template waits for the server to download its model. */
const EMBEDDING_PATIENCE: Patience = { requestMs: 300_000, retryMs: 10_000 }
const SNAPSHOT_TRIES = 20

export interface Abilities {
  readonly embeds: boolean
  readonly copiesDocuments: boolean
}

/** Versions run 0.24.1, 0.25.2, 26.0, … 30.1. A build without a number is taken to be recent. */
export function abilitiesOf(version: string): Abilities {
  const [first, second = 0] = version.match(/\d+/g)?.map(Number) ?? []
  const release = first === undefined ? Number.POSITIVE_INFINITY : first || second
  return { embeds: release >= 25, copiesDocuments: release >= 30 }
}

export interface TemplateContent {
  readonly name: string
  readonly hash: string
  readonly rows: readonly RowDocument[]
  readonly passages: readonly PolicyPassage[]
}

export const contentOf: (template: Template) => TemplateContent = memoize((template) => {
  const rows = rowDocuments(TEMPLATE_STEP, snapshotChanges(undefined, template.records))
  const passages = policyPassages(template.policies)
  return { name: template.name, hash: sha256(JSON.stringify([rows, passages])).slice(0, 16), rows, passages }
})

async function checkCount(collection: Collection<CloneDocument>, expected: number): Promise<void> {
  const count = await collection.count()
  if (count === expected) return
  throw new TypesenseFailure(`The Typesense collection ${collection.name} has ${count} of ${expected} documents`)
}

/** A template as one server holds it. */
export class StoredTemplate {
  private constructor(
    readonly collection: Collection<CloneDocument>,
    readonly content: TemplateContent,
    readonly searchKind: 'hybrid' | 'keyword',
    private readonly abilities: Abilities,
  ) {}

  /** Any number of servers may do this at once, or after one that died half-way. */
  static async ensure(
    connection: Connection,
    content: TemplateContent,
    abilities: Abilities,
    warn: (message: string) => void,
  ): Promise<StoredTemplate> {
    const named = (search: string, patience?: Patience) =>
      new Collection<CloneDocument>(connection, templateName(content.name, content.hash, search), patience)
    let searchKind: 'hybrid' | 'keyword' = abilities.embeds && content.passages.length > 0 ? 'hybrid' : 'keyword'
    if (searchKind === 'hybrid') {
      try {
        await named('hybrid', EMBEDDING_PATIENCE).create(HYBRID_FIELDS)
      } catch (error) {
        // A model that cannot be fetched or loaded is reported as 400, 404 or 500.
        if (!(error instanceof TypesenseFailure) || error.mayPass) throw error
        warn(`Policies of ${content.name} are searched by keyword, for want of a model. ${error.message}`)
        searchKind = 'keyword'
      }
    }
    const collection = named(searchKind)
    if (searchKind === 'keyword') await collection.create(KEYWORD_FIELDS)
    const documents = [...content.rows, ...content.passages]
    if ((await collection.count()) !== documents.length) {
      await (searchKind === 'hybrid' ? named('hybrid', EMBEDDING_PATIENCE) : collection).insertMissing(documents)
      await checkCount(collection, documents.length)
      if (abilities.copiesDocuments) await saveSnapshot(connection, warn)
    }
    return new StoredTemplate(collection, content, searchKind, abilities)
  }

  async cloneAs(name: string): Promise<Collection<CloneDocument>> {
    const clone = new Collection<CloneDocument>(this.collection.connection, name)
    const { rows, passages } = this.content
    if (this.abilities.copiesDocuments) {
      await this.copyTo(name)
      // The reply is 201 even when documents were dropped.
      if ((await clone.count()) === rows.length + passages.length) return clone
    } else await clone.create(RECORD_FIELDS)
    // Passages stay behind: no episode changes them, so they are searched in the template.
    await clone.insertMissing(await exportRows(this.collection))
    const count = await clone.count()
    if (count < rows.length) await checkCount(clone, rows.length)
    return clone
  }

  private async copyTo(name: string): Promise<void> {
    const options = { src_name: this.collection.name, copy_documents: true }
    try {
      await this.collection.connection.send((client) => client.collections().create({ name }, options))
    } catch (error) {
      // Here a name that is taken, as it is when the request was repeated, gets 400 and not 409.
      if (!hasStatus(error, 400) || !(error as Error).message.includes('already exists')) throw error
    }
  }
}

/**
 * A restarted Typesense replays its log one queue a collection, so it could copy a template before it has rebuilt it.
 * A snapshot takes the template out of the log.
 */
async function saveSnapshot(connection: Connection, warn: (message: string) => void): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await connection.send((client) => client.operations.perform('snapshot'))
      return
    } catch (error) {
      // Another snapshot is under way, and may have begun too early.
      if (hasStatus(error, 409) && tries < SNAPSHOT_TRIES) await sleep(500)
      else
        return warn(`Without a snapshot, episodes may not survive a restart of Typesense. ${(error as Error).message}`)
    }
  }
}
