import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { UsageError } from '../../usage-error.js'
import { differingSettings } from './configuration.js'
import { type LocatedRow, readRows } from './read.js'
import { errorsFileOf, isOwnRow, type RunConfiguration, TB_INFER, type TrialDetails, trialKey } from './row.js'
import { type Trial, toTrial } from './trial.js'

/** How some rows of a run were made. */
export type RunDescription = Pick<TrialDetails, 'configuration' | 'canonical' | 'skip_rubrics'>

/** One run, read from any number of files. */
export interface Results {
  /** The agent's model or kind, or else the first file's name. */
  readonly name: string
  /** Null for `tb infer`'s rows. */
  readonly configuration: RunConfiguration | null
  /** Each that occurs. There is one, unless the rows mix runs. */
  readonly descriptions: readonly RunDescription[]
  readonly trials: readonly Trial[]
  /** Every attempt that ended in a system error, even one whose trial was graded later. */
  readonly errors: readonly Trial[]
  /** By domain, what the rows say was planned. Empty for `tb infer`'s rows. */
  readonly plans: ReadonlyMap<string, { readonly tasks: number; readonly repeats: number }>
  /** What a reader of the figures should know about the files. */
  readonly notes: readonly string[]
}

function twoRuns(first: string, second: string, what: string): UsageError {
  return new UsageError(`${first} and ${second} ${what}. Report on one at a time, or use \`thinkingbox compare\`.`)
}

/** Decides which rows count, so that each trial counts once. */
class TrialCounter {
  readonly errors: Trial[] = []
  /** Where rows stand that repeat a trial. They are left out. */
  private readonly duplicates: string[] = []
  private readonly counted: Trial[] = []
  private readonly graded = new Map<string, { place: string; fingerprint: string }>()
  private readonly lastErrors = new Map<string, Trial>()

  /** The row's trial, or nothing if that trial has been counted. */
  add({ row, text, file, line }: LocatedRow): Trial | undefined {
    const trial = toTrial(row)
    if (trial.outcome === 'system_error') this.errors.push(trial)
    // With no number, rows that look alike may well be separate trials.
    if (trial.repetition === null) return this.count(trial)
    const key = trialKey(trial.uid, trial.repetition)
    if (trial.outcome === 'system_error') {
      this.lastErrors.set(key, trial)
      return trial
    }
    // `tb infer` names no model, but one run of it never numbers two trials alike.
    const namesAgent = isOwnRow(row) && row.metadata.thinkingbox_env.configuration.agent.kind !== TB_INFER
    const fingerprint = namesAgent ? '' : createHash('sha256').update(text).digest('base64')
    const [place, earlier] = [`${file}:${line}`, this.graded.get(key)]
    if (earlier && earlier.fingerprint !== fingerprint) {
      throw twoRuns(earlier.place, place, 'are two trials with one uid and repetition, so they are from different runs')
    }
    if (earlier) return void this.duplicates.push(place)
    this.graded.set(key, { place, fingerprint })
    return this.count(trial)
  }

  /** Graded trials, and the last system error of each trial that was never graded. */
  trials(): Trial[] {
    return [...this.counted, ...[...this.lastErrors].flatMap(([key, trial]) => (this.graded.has(key) ? [] : [trial]))]
  }

  notes(): string[] {
    const { length, 0: first } = this.duplicates
    const retried = [...this.lastErrors.keys()].filter((key) => this.graded.has(key)).length
    return [
      length > 0 && `Rows left out because they repeat a trial: ${length}, the first at ${first}.`,
      retried > 0 && `Trials graded on a retry, after a system error: ${retried}.`,
    ].filter((note) => note !== false)
  }

  private count(trial: Trial): Trial {
    this.counted.push(trial)
    return trial
  }
}

/** What rows say about the run that wrote them. It refuses rows that cannot be from one run. */
class RunFacts {
  readonly plans = new Map<string, { tasks: number; repeats: number }>()
  readonly notes = new Set<string>()
  readonly descriptions = new Map<string, RunDescription>()
  first?: { readonly configuration?: RunConfiguration; readonly place: string }
  /** Whether rows have their task's hash. */
  private readonly hashed = new Set<boolean>()
  private readonly tasks = new Map<string, { hash: string; place: string }>()

  add({ row, file, line }: LocatedRow): void {
    const place = `${file}:${line}`
    const details = row.metadata.thinkingbox_env
    this.first ??= { configuration: details?.configuration, place }
    const [first, unnamed] = [this.first.configuration, { kind: TB_INFER }]
    if (!isDeepStrictEqual(first?.agent ?? unnamed, details?.configuration.agent ?? unnamed)) {
      throw twoRuns(this.first.place, place, 'are from different agents')
    }
    if (!details) return
    const { configuration, plan, skip_rubrics, canonical, task_sha256: hash } = details
    for (const setting of differingSettings(first ?? configuration, configuration)) {
      this.notes.add(`These rows mix runs whose ${setting} differs.`)
    }
    if (skip_rubrics) this.notes.add('Rubrics were skipped, so tasks that have them were graded without them.')
    for (const [domain, tasks] of Object.entries(plan.tasks)) {
      const known = this.plans.get(domain) ?? { tasks, repeats: plan.repeats }
      this.plans.set(domain, { tasks: Math.max(known.tasks, tasks), repeats: Math.max(known.repeats, plan.repeats) })
    }
    if (row.is_system_error) return
    const description = { configuration, skip_rubrics, canonical }
    this.descriptions.set(JSON.stringify(description), description)
    this.hashed.add(hash !== undefined)
    if (this.hashed.size > 1)
      this.notes.add(
        'Some rows are from version 0.1.0, which had other checks. Unless you have, run `thinkingbox regrade`.',
      )
    const earlier = this.tasks.get(row.uid)
    if (hash && earlier && earlier.hash !== hash)
      throw twoRuns(earlier.place, place, 'are from different versions of a task')
    if (hash && !earlier) this.tasks.set(row.uid, { hash, place })
  }
}

/** Gathers one run from its rows, keeping no transcript. */
export class ResultsReader {
  private readonly counter = new TrialCounter()
  private readonly facts = new RunFacts()

  constructor(private readonly given: readonly string[]) {}

  /** Each file and the errors file beside it. A shell pattern may have named that one already. */
  get files(): string[] {
    const all = [...this.given, ...this.given.map(errorsFileOf).filter((file) => existsSync(file))]
    return [...new Map(all.map((file) => [resolve(file), file])).values()]
  }

  get isEmpty(): boolean {
    return this.counter.trials().length === 0
  }

  /** The row's trial, unless that has been counted. */
  add(located: LocatedRow): Trial | undefined {
    this.facts.add(located)
    return this.counter.add(located)
  }

  note(text: string): void {
    this.facts.notes.add(text)
  }

  results(): Results {
    const { counter, facts, given: files } = this
    const trials = counter.trials()
    if (trials.length === 0) throw new UsageError(`There are no complete result rows in ${files.join(', ')}.`)
    const configuration = facts.first?.configuration ?? null
    const { model, kind, version } = configuration?.agent ?? {}
    return {
      name: [model ?? kind ?? basename(files[0] ?? ''), version].filter(Boolean).join(' '),
      configuration,
      descriptions: [...facts.descriptions.values()],
      trials,
      errors: counter.errors,
      plans: facts.plans,
      notes: [...facts.notes, ...counter.notes()],
    }
  }
}

/** Reads a run and its errors files. `onTrial` sees each row that may count. */
export async function readResults(
  files: readonly string[],
  onTrial?: (trial: Trial, row: LocatedRow) => void,
): Promise<Results> {
  const reader = new ResultsReader(files)
  for (const file of reader.files) {
    const onTornLine = (line: number) => reader.note(`${file}:${line} is cut off, and was left out.`)
    for await (const located of readRows(file, { onTornLine })) {
      const trial = reader.add(located)
      if (trial) onTrial?.(trial, located)
    }
  }
  return reader.results()
}
