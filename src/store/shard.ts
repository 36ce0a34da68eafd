import { Collection, type Connection, hasStatus, TypesenseFailure } from '../typesense/index.js'
import { type Clone, Cloner } from './cloner.js'
import { Directory } from './directory.js'
import { readSteps, TypesenseStorage } from './episode-storage.js'
import {
  type DirectoryEntry,
  entryId,
  FORMAT_VERSION,
  finishedSteps,
  type RowDocument,
  stepDocument,
  storedStep,
  TEMPLATE_STEP,
} from './format.js'
import { contentOf, episodeRows, hashOf } from './rows.js'
import type { EpisodeStorage, FoundEpisode, Lifetimes, NewEpisode, StoredStep } from './store.js'
import { Sweeper } from './sweep.js'

/** What this process knows to be on a server. It is thrown away when the server turns out to have lost its data. */
interface Known {
  readonly identity: string | undefined
  readonly cloner: Cloner
}

/** The episodes on one Typesense server. */
export class Shard {
  private readonly directory: Directory
  private readonly sweeper: Sweeper
  private known: Promise<Known> | undefined

  constructor(
    private readonly connection: Connection,
    private readonly lifetimes: Lifetimes,
  ) {
    this.directory = new Directory(connection)
    this.sweeper = new Sweeper(connection, this.directory)
  }

  open(): Promise<Known> {
    if (this.known) return this.known
    const cloner = new Cloner(this.connection, this.lifetimes.idleMs)
    const known = this.directory.open().then((identity) => ({ identity, cloner }))
    known.catch(() => this.forget(known))
    this.known = known
    return known
  }

  create(episode: NewEpisode): Promise<EpisodeStorage | undefined> {
    const known = this.open()
    return this.createIn(known, episode).catch((error) => {
      if (!hasStatus(error, 404)) throw error
      this.forget(known)
      return this.createIn(this.open(), episode)
    })
  }

  async find(id: string): Promise<FoundEpisode | undefined> {
    const found = await this.load(id)
    if (!found) return undefined
    const { entry, clone, steps } = found
    const { directory, lifetimes } = this
    return {
      steps,
      attach: async (origins) => {
        if (!entry.finished && (await this.templateHashOf(entry, clone)) !== contentOf(origins.template.records).hash) {
          throw new TypesenseFailure(`The episode was started on another version of ${origins.template.name}`)
        }
        const identity = await directory.identity()
        return new TypesenseStorage({ directory, identity, entry, clone, lifetimes }, origins, steps)
      },
    }
  }

  async sweep(): Promise<void> {
    const known = this.open()
    if ((await known).identity !== (await this.directory.identity())) this.forget(known)
    await this.sweeper.sweep()
  }

  /** Waits for nothing on a server that is away: what is left there expires. */
  async close(): Promise<void> {
    if ((await this.connection.problem()) === null)
      await this.known?.then(({ cloner }) => cloner.close()).catch(() => {})
  }

  private forget(known: Promise<Known>): void {
    if (this.known === known) this.known = undefined
  }

  /** The entry comes last, so that an episode that can be found is whole. */
  private async createIn(known: Promise<Known>, episode: NewEpisode): Promise<EpisodeStorage | undefined> {
    const { directory, lifetimes } = this
    const { identity, cloner } = await known
    const { template, start, steps } = episode
    const expires_at = Date.now() + lifetimes.idleMs
    const documents = [...episodeRows(episode, steps), ...steps.map((step) => stepDocument(step, expires_at))]
    const clone = await cloner.clone(template, documents)
    const entry: DirectoryEntry = {
      id: entryId(episode.id),
      format: FORMAT_VERSION,
      clone: clone.name,
      template: contentOf(template.records).hash,
      finished: false,
      expires_at,
    }
    // Looking for the holder of the id removes it if it has expired.
    if ((await directory.add(entry)) || (!(await this.load(episode.id)) && (await directory.add(entry)))) {
      return new TypesenseStorage({ directory, identity, entry, clone, lifetimes }, { template, start }, steps)
    }
    await clone.drop()
    return undefined
  }

  /** Format 1 hashed the policies too, so the hash of its records is worked out from the clone. */
  private async templateHashOf(entry: DirectoryEntry, clone: Clone): Promise<string> {
    if (entry.format) return entry.template
    return hashOf(await clone.export<RowDocument>({ filter_by: `step:=${TEMPLATE_STEP}` }))
  }

  /** Undefined too for an episode that has expired or has lost its clone. It is removed then. */
  private async load(id: string): Promise<{ entry: DirectoryEntry; clone: Clone; steps: StoredStep[] } | undefined> {
    const entry = await this.directory.get(entryId(id))
    if (!entry) return undefined
    if ((entry.format ?? 1) > FORMAT_VERSION) throw new TypesenseFailure('A newer release stored the episode')
    const clone: Clone = new Collection(this.connection, entry.clone)
    if (!entry.finished) {
      await clone.catchUp()
      const documents = await readSteps(clone, 0)
      if (documents?.some(({ expires_at }) => expires_at >= Date.now())) {
        return { entry, clone, steps: documents.map(storedStep) }
      }
      // It may have finished since its entry was read.
      if ((await this.directory.get(entry.id))?.finished) return this.load(id)
    } else if (entry.expires_at >= Date.now()) return { entry, clone, steps: await finishedSteps(entry) }
    await this.directory.remove(entry)
    await clone.drop()
    return undefined
  }
}
