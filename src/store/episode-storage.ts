import { TypesenseFailure, unlessMissing } from '../typesense/index.js'
import type { World } from '../world/index.js'
import type { Clone } from './cloner.js'
import type { Directory } from './directory.js'
import {
  type DirectoryEntry,
  finishedSteps,
  type RowDocument,
  rowDocuments,
  type StepDocument,
  stepDocument,
  storedStep,
} from './format.js'
import { contentOf, episodeRows, rowsIn, worldFrom } from './rows.js'
import { EpisodeGone, type EpisodeStorage, type Lifetimes, type Origins, type StoredStep } from './store.js'

/** Where an episode is kept. */
export interface Place {
  readonly directory: Directory
  /** The directory's identity when the episode was made or found. */
  readonly identity: string | undefined
  readonly entry: DirectoryEntry
  readonly clone: Clone
  readonly lifetimes: Lifetimes
}

/** In order. Undefined if the clone is gone, or went while it was being read. */
export async function readSteps(clone: Clone, from: number): Promise<StepDocument[] | undefined> {
  const found = await unlessMissing(clone.export({ filter_by: `step:>=${from}` }))
  const documents = found?.filter((document) => document.kind === 'step').sort((a, b) => a.step - b.step)
  return documents?.every((document, index) => document.step === from + index) ? documents : undefined
}

export class TypesenseStorage implements EpisodeStorage {
  /** The steps known to be stored. */
  private readonly steps: StoredStep[]
  /** The highest step number known to be taken, by whichever server. */
  private lastSeen: number

  constructor(
    private readonly place: Place,
    private readonly origins: Origins,
    steps: readonly StoredStep[],
  ) {
    this.steps = [...steps]
    this.lastSeen = steps.length - 1
  }

  async append(step: StoredStep): Promise<boolean> {
    const { clone, lifetimes } = this.place
    const document = stepDocument(step, Date.now() + lifetimes.idleMs)
    // One request holds the step and its rows. Only the step must succeed: missing rows are added before a verdict.
    const commit = unlessMissing(clone.insert(document))
    const rows = clone.insertAll(rowDocuments(step.number, step.changes, document.writer)).catch(() => {})
    const [inserted] = await Promise.all([commit, rows])
    if (inserted === undefined) {
      await this.archivedSteps()
      return false
    }
    this.lastSeen = Math.max(this.lastSeen, step.number)
    if (!inserted && ((await clone.get(document.id)) as StepDocument)?.writer !== document.writer) return false
    this.steps[step.number] = step
    return true
  }

  async stepsFrom(number: number): Promise<StoredStep[]> {
    // A read that lacks a step known to be there met the clone as it was being dropped or replayed.
    const from = Math.min(number, this.lastSeen)
    const documents = await this.read(async () => {
      const found = await readSteps(this.place.clone, from)
      return found && from + found.length > this.lastSeen ? found.slice(number - from) : undefined
    })
    const steps = documents?.map(storedStep) ?? (await this.archivedSteps()).slice(number)
    this.lastSeen = Math.max(this.lastSeen, steps.at(-1)?.number ?? 0)
    for (const step of steps) this.steps[step.number] = step
    return steps
  }

  async readRecords(local: World): Promise<World> {
    const { clone } = this.place
    // No filter, because Typesense 0.24 spends ten times as long on an export that has one.
    const readAll = () => unlessMissing(clone.export({ exclude_fields: 'body,changes,embedding,text' }))
    const expected = contentOf(this.origins.template.records).rows.concat(episodeRows(this.origins, this.steps))
    const placeOf = ({ step, position }: RowDocument) => `${step} ${position}`
    for (let isRepaired = false; ; isRepaired = true) {
      const documents = await this.read(readAll)
      if (!documents) {
        // Another server finished the episode, so this one's next append fails and its verdict is never used.
        await this.archivedSteps()
        return local
      }
      const rows = await rowsIn(documents)
      const stored = new Set(rows.map(placeOf))
      const missing = expected.filter((row) => !stored.has(placeOf(row)))
      if (missing.length === 0) return worldFrom(rows, local.base)
      if (isRepaired) throw new TypesenseFailure(`${this.label} does not give back all of the episode's rows`)
      await unlessMissing(clone.insertAll(missing))
    }
  }

  async archive(steps: readonly StoredStep[]): Promise<void> {
    // A system error may not have been stored. If another server has gone on from there, its steps stand.
    for (const step of steps.slice(this.steps.length)) if (!(await this.append(step))) return
    const { directory, entry, clone, lifetimes } = this.place
    await directory.finish(entry, steps, Date.now() + lifetimes.retentionMs)
    await clone.drop()
  }

  async drop(): Promise<void> {
    await this.place.directory.remove(this.place.entry)
    await this.place.clone.drop()
  }

  private get label(): string {
    return this.place.clone.connection.endpoint.label
  }

  /** A clone that seems to be gone may only not have been replayed yet. */
  private async read<T>(request: () => Promise<T | undefined>): Promise<T | undefined> {
    return (await request()) ?? this.place.clone.catchUp().then(request)
  }

  /** For when the clone is gone: the episode has finished, or was freed, or Typesense has lost it. */
  private async archivedSteps(): Promise<StoredStep[]> {
    const { directory, identity, entry } = this.place
    const current = await directory.get(entry.id)
    const isOurs = current?.clone === entry.clone
    if (isOurs && current.finished) return finishedSteps(current)
    if (isOurs || (await directory.identity()) !== identity) {
      throw new TypesenseFailure(`${this.label} has lost the episode`)
    }
    throw new EpisodeGone()
  }
}
