import type { Domain } from '../domain/index.js'
import type { Level, Task } from './task.js'

/** What anyone may know of a task. */
export interface TaskEntry {
  readonly uid: string
  readonly domain: string
  readonly family: string | null
  readonly level: Level | null
}

/** Tasks of one split, in a fixed order. They may be read or made only when asked for. */
export interface TaskSource {
  readonly split: string
  readonly size: number
  uidAt(index: number): string
  /** Given where it is cheaper than making the task. */
  entryAt?(index: number): TaskEntry
  find(uid: string): Task | undefined
  /** Its tasks of one level. Left out where none has a level. */
  ofLevel?(level: number): TaskSource
}

export interface TaskFilter {
  readonly split?: string
  readonly domain?: readonly string[]
  readonly family?: readonly string[]
  readonly level?: readonly number[]
  /** For each split. */
  readonly limit?: number
}

/** The caller named a task, split or domain that is not there. The message says what to do. */
export class NotInCatalog extends Error {
  override readonly name = 'NotInCatalog'
}

export const BENCHMARK_SPLIT = 'test'
const NOT_IMPORTED = 'The benchmark is not imported: run `thinkingbox import`, then start the server again.'

export function listedTasks(split: string, tasks: readonly Task[]): TaskSource {
  const byUid = new Map(tasks.map((task) => [task.uid, task]))
  return {
    split,
    size: tasks.length,
    uidAt: (index) => tasks[index]?.uid ?? '',
    find: (uid) => byUid.get(uid),
    ofLevel: (level) =>
      listedTasks(
        split,
        tasks.filter((task) => task.level === level),
      ),
  }
}

/** Every domain and task that a server or a command can use. */
export class Catalog {
  readonly domains: ReadonlyMap<string, Domain>
  private readonly levels = new Map<string, Catalog>()

  constructor(
    domains: readonly Domain[],
    private readonly sources: readonly TaskSource[],
  ) {
    this.domains = new Map(domains.map((domain) => [domain.name, domain]))
  }

  get splits(): string[] {
    return [...new Set(this.sources.map(({ split }) => split))]
  }

  domain(name: string): Domain {
    const domain = this.domains.get(name)
    if (!domain) throw new NotInCatalog(`There is no domain ${name}. Domains: ${[...this.domains.keys()].join(', ')}.`)
    return domain
  }

  /** A split with only its tasks of one level, indexed from 0. Without a level it is this catalog. */
  atLevel(split: string, level?: number | null): Catalog {
    if (level == null) return this
    const sources = () => this.sourcesOf(split).flatMap((source) => source.ofLevel?.(level) ?? [])
    const narrowed = this.levels.get(`${level} ${split}`) ?? new Catalog([...this.domains.values()], sources())
    if (!narrowed.sources.some(({ size }) => size > 0))
      throw new NotInCatalog(`Split ${split} has no task of level ${level}.`)
    this.levels.set(`${level} ${split}`, narrowed)
    return narrowed
  }

  size(split: string): number {
    return this.sourcesOf(split).reduce((sum, { size }) => sum + size, 0)
  }

  uidAt(split: string, index: number): string {
    const [source, position] = this.locate(split, index)
    return source.uidAt(position)
  }

  entryAt(split: string, index: number): TaskEntry {
    const [source, position] = this.locate(split, index)
    if (source.entryAt) return source.entryAt(position)
    const { uid, scenario, family = null, level = null } = this.task(source.uidAt(position))
    return { uid, domain: scenario.domain.name, family, level }
  }

  *uids(split: string): Generator<string> {
    for (const source of this.sourcesOf(split)) {
      for (let index = 0; index < source.size; index++) yield source.uidAt(index)
    }
  }

  /** The tasks of a split that pass a filter, in the split's order. Generated tasks are not made for this. */
  *entries(split: string, filter: TaskFilter = {}): Generator<TaskEntry> {
    const size = this.size(split)
    for (let index = 0, found = 0; index < size && found !== filter.limit; index++) {
      const entry = this.entryAt(split, index)
      if (filter.domain && !filter.domain.includes(entry.domain)) continue
      if (filter.family && !filter.family.includes(entry.family ?? '')) continue
      if (filter.level && !filter.level.includes(entry.level ?? 0)) continue
      found++
      yield entry
    }
  }

  /** The splits that hold a chosen task. Each name in a filter must choose some, or a misspelt one would go unnoticed. */
  splitsWith({ split, domain, family, level }: TaskFilter): string[] {
    const splits = split === undefined ? this.splits : [split]
    const holding = (filter: TaskFilter) => splits.filter((name) => !this.entries(name, filter).next().done)
    const mustChoose = (field: 'domain' | 'family' | 'level', name: string | number, within: TaskFilter) => {
      if (holding({ ...within, [field]: [name] }).length > 0) return
      const known = new Set(splits.flatMap((each) => Array.from(this.entries(each, within), (entry) => entry[field])))
      const choices = [...known].filter(Boolean).join(', ')
      const advice = choices ? `Give one of ${choices}.` : `Leave out --${field}.`
      throw new NotInCatalog(`No task${split ? ` of split ${split}` : ''} has the ${field} ${name}. ${advice}`)
    }
    for (const name of domain ?? []) mustChoose('domain', name, {})
    for (const name of family ?? []) mustChoose('family', name, { domain })
    for (const name of level ?? []) mustChoose('level', name, { domain, family })
    return holding({ domain, family, level })
  }

  find(uid: string): Task | undefined {
    for (const source of this.sources) {
      const task = source.find(uid)
      if (task) return task
    }
    return undefined
  }

  task(uid: string): Task {
    const task = this.find(uid)
    if (task) return task
    const needsImport = uid.includes('.py:') && !this.splits.includes(BENCHMARK_SPLIT)
    throw new NotInCatalog(`There is no task ${uid}. ${needsImport ? NOT_IMPORTED : 'See `thinkingbox tasks list`.'}`)
  }

  private locate(split: string, index: number): [TaskSource, number] {
    let position = index
    for (const source of this.sourcesOf(split)) {
      if (position >= 0 && position < source.size) return [source, position]
      position -= source.size
    }
    throw new NotInCatalog(`Split ${split} has no task ${index}: its indexes are 0 to ${this.size(split) - 1}.`)
  }

  private sourcesOf(split: string): TaskSource[] {
    const sources = this.sources.filter((source) => source.split === split)
    if (sources.length > 0) return sources
    if (split === BENCHMARK_SPLIT) throw new NotInCatalog(NOT_IMPORTED)
    throw new NotInCatalog(`There is no split ${split}. Splits: ${this.splits.join(', ')}.`)
  }
}
