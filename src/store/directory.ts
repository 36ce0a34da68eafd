import { Collection, type Connection, unlessMissing } from '../typesense/index.js'
import {
  DIRECTORY_FIELDS,
  DIRECTORY_NAME,
  type DirectoryEntry,
  FORMAT_VERSION,
  type Identity,
  pack,
  randomToken,
} from './format.js'
import type { StoredStep } from './store.js'

/** The collection that leads from an episode's id to its clone, and keeps finished episodes. */
export class Directory {
  private readonly entries: Collection<DirectoryEntry>

  constructor(private readonly connection: Connection) {
    this.entries = new Collection(connection, DIRECTORY_NAME)
  }

  /** Makes the directory if need be, and gives its identity. */
  async open(): Promise<string | undefined> {
    await this.entries.create(DIRECTORY_FIELDS)
    await new Collection<Identity>(this.connection, DIRECTORY_NAME).insert({
      id: 'identity',
      token: randomToken() + randomToken(),
    })
    return this.identity()
  }

  async identity(): Promise<string | undefined> {
    return (await new Collection<Identity>(this.connection, DIRECTORY_NAME).get('identity'))?.token
  }

  /** False if another episode has the id. */
  async add(entry: DirectoryEntry): Promise<boolean> {
    return (await this.entries.insert(entry)) || (await this.entries.get(entry.id))?.clone === entry.clone
  }

  async get(id: string): Promise<DirectoryEntry | undefined> {
    await this.entries.catchUp()
    return this.entries.get(id)
  }

  /** Does nothing if the episode was freed. */
  async finish({ id }: DirectoryEntry, steps: readonly StoredStep[], expires_at: number): Promise<void> {
    await this.entries.update(id, { format: FORMAT_VERSION, finished: true, expires_at, steps: await pack(steps, 2) })
  }

  /** Goes by clone, not by id, which a newer episode may have taken. */
  remove({ clone }: DirectoryEntry): Promise<void> {
    return this.entries.deleteWhere(`clone:=${clone}`)
  }

  removeUnlessFinished({ clone }: DirectoryEntry): Promise<void> {
    return this.entries.deleteWhere(`clone:=${clone} && finished:=false`)
  }

  removeFinishedBefore(time: number): Promise<void> {
    return this.entries.deleteWhere(`finished:=true && expires_at:<${time}`)
  }

  /** Live episodes that have expired by then, unless a step has kept them alive. */
  async dueBy(time: number): Promise<DirectoryEntry[]> {
    return (await unlessMissing(this.entries.export({ filter_by: `finished:=false && expires_at:<${time}` }))) ?? []
  }
}
