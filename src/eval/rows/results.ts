import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { UsageError } from '../../usage-error.js'
import { differingSettings } from './configuration.js'
import { type LocatedRow, readRows } from './read.js'
import { errorsFileOf, isOwnRow, type ResultRow, type RunConfiguration, type TrialDetails, trialKey } from './row.js'
import { type Trial, toTrial } from './trial.js'

/** One run, read from any number of files. */
export interface Results {
  /** The agent's model, or else the first file's name. */
  readonly name: string
  /** Null for `tb infer`'s rows. */
  readonly configuration: RunConfiguration | null
  readonly trials: readonly Trial[]
  /** By domain, what the rows say was planned. Empty for `tb infer`'s rows. */
  readonly plans: ReadonlyMap<string, { readonly tasks: number; readonly repeats: number }>
  /** What a reader of the figures should know about the files. */
  readonly notes: readonly string[]
}

/** Decides which rows count, so that each trial counts once. */
class TrialCounter {
  /** Where rows stand that repeat a trial. They are left out. */
  readonly duplicates: string[] = []
  /** Where `tb infer` rows stand that reuse a trial's number for another conversation. They count, as in `tb agg`. */
  readonly renumbered: string[] = []
  private readonly counted: Trial[] = []
  private readonly graded = new Set<string>()
  private readonly errors = new Map<string, Trial>()
  private readonly fingerprints = new Set<string>()

  /** The row's trial, or nothing if that trial has been counted. */
  add({ row, text, file, line }: LocatedRow): Trial | undefined {
    const trial = toTrial(row)
    // With no number, rows that look alike may well be separate trials.
    if (trial.repetition === null) return this.count(trial)
    const key = trialKey(trial.uid, trial.repetition)
    if (trial.outcome === 'system_error') {
      this.errors.set(key, trial)
      return trial
    }
    const fingerprint = isOwnRow(row) ? key : createHash('sha256').update(text).digest('base64')
    if (this.fingerprints.has(fingerprint)) {
      this.duplicates.push(`${file}:${line}`)
      return undefined
    }
    if (this.graded.has(key)) this.renumbered.push(`${file}:${line}`)
    this.fingerprints.add(fingerprint)
    this.graded.add(key)
    return this.count(trial)
  }

  /** Graded trials, and the last system error of each trial that was never graded. */
  trials(): Trial[] {
    return [...this.counted, ...[...this.errors].flatMap(([key, trial]) => (this.graded.has(key) ? [] : [trial]))]
  }

  /** Trials that met a system error and were graded on another attempt. */
  get retried(): number {
    return [...this.errors.keys()].filter((key) => this.graded.has(key)).length
  }

  private count(trial: Trial): Trial {
    this.counted.push(trial)
    return trial
  }
}

/** Each file and the errors file beside it. A shell pattern may have named that one already. */
function withErrorsFiles(files: readonly string[]): string[] {
  const all = [...files, ...files.map(errorsFileOf).filter((file) => existsSync(file))]
  return [...new Map(all.map((file) => [resolve(file), file])).values()]
}

function countingNotes({ duplicates, renumbered, retried }: TrialCounter): string[] {
  const some = (places: readonly string[]) => `${places.length}, the first at ${places[0]}.`
  return [
    duplicates.length > 0 && `Rows left out because they repeat a trial: ${some(duplicates)}`,
    renumbered.length > 0 && `Rows that reuse a repetition number, counted as further trials: ${some(renumbered)}`,
    retried > 0 && `Trials graded on a retry, after a system error: ${retried}.`,
  ].filter((note) => note !== false)
}

/** What our rows say about the run that wrote them. */
class RunFacts {
  readonly plans = new Map<string, { tasks: number; repeats: number }>()
  readonly notes = new Set<string>()
  first?: { readonly configuration: RunConfiguration; readonly place: string }

  add({ configuration, plan, skip_rubrics }: TrialDetails, { file, line }: LocatedRow): void {
    const place = `${file}:${line}`
    this.first ??= { configuration, place }
    for (const setting of differingSettings(this.first.configuration, configuration)) {
      if (setting === 'agent') {
        const advice = 'Report on one at a time, or use `thinkingbox compare`.'
        throw new UsageError(`${this.first.place} and ${place} are from different agents. ${advice}`)
      }
      this.notes.add(`These rows mix runs whose ${setting} differs.`)
    }
    if (skip_rubrics) this.notes.add('Rubrics were skipped, so tasks that have them were graded without them.')
    for (const [domain, tasks] of Object.entries(plan.tasks)) {
      const known = this.plans.get(domain) ?? { tasks, repeats: plan.repeats }
      this.plans.set(domain, { tasks: Math.max(known.tasks, tasks), repeats: Math.max(known.repeats, plan.repeats) })
    }
  }
}

/** Reads a run and its errors files, keeping no transcript. `onTrial` sees each row that may count. */
export async function readResults(
  files: readonly string[],
  onTrial?: (trial: Trial, row: ResultRow) => void,
): Promise<Results> {
  const counter = new TrialCounter()
  const facts = new RunFacts()
  for (const file of withErrorsFiles(files)) {
    const onTornLine = (line: number) => facts.notes.add(`${file}:${line} is cut off, and was left out.`)
    for await (const located of readRows(file, { onTornLine })) {
      const details = located.row.metadata.thinkingbox_env
      if (details) facts.add(details, located)
      const trial = counter.add(located)
      if (trial) onTrial?.(trial, located.row)
    }
  }
  const trials = counter.trials()
  if (trials.length === 0) throw new UsageError(`There are no complete result rows in ${files.join(', ')}.`)
  const configuration = facts.first?.configuration ?? null
  const name = configuration?.agent.model ?? configuration?.agent.kind ?? basename(files[0] ?? '')
  return { name, configuration, trials, plans: facts.plans, notes: [...facts.notes, ...countingNotes(counter)] }
}
