import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { openCatalog } from '../catalog/index.js'
import { Episodes, type EpisodesOptions } from '../episode/index.js'
import type { Agent, AgentFunction } from './agent.js'
import { type Environment, type ListedTask, localEnvironment, remoteEnvironment } from './environment.js'
import { type PreflightOptions, preflight } from './preflight.js'
import { configurationOf, type OwnRow, openResults, outcomeOf, type RunPlan, trialKey } from './rows/index.js'
import { type PlannedTrial, TrialRun } from './trial-run.js'

/** When this many trials in a row break, the cause is not going away, and each further one would only cost. */
export const MOST_ERRORS_IN_A_ROW = 50
const CLOSING_MS = 5000

export interface EvaluateOptions extends PreflightOptions, Omit<EpisodesOptions, 'catalog' | 'events'> {
  readonly agent: Agent | AgentFunction
  /** The results file. If it exists, the run is resumed. Unless given, it is a new temporary file. */
  readonly output?: string
  /** Trials of each task; 20 unless given. */
  readonly repeat?: number
  /** Plays only every `count`-th task, starting with task `index`, counted from 1. */
  readonly shard?: RunPlan['shard']
  /** Trials at a time; 8 unless given. */
  readonly concurrency?: number
  /** The key of `server`. */
  readonly apiKey?: string
  /** Stops the run at once. Trials under way are left for the next run. */
  readonly signal?: AbortSignal
  /** Called before the first trial, and then with each row. */
  readonly onProgress?: (run: Readonly<Evaluation>, row?: OwnRow) => void
}

/** A run's progress. It counts the trials of this shard, those that earlier runs graded included. */
export interface Evaluation {
  output: string
  plan: RunPlan
  total: number
  /** Trials that already had a verdict in `output`. */
  resumed: number
  pass: number
  fail: number
  system_error: number
  /** Why the run ended before it had tried every trial. */
  stopped?: 'interrupted' | 'system_errors'
}

function planOf(tasks: readonly ListedTask[], { repeat = 20, shard = null }: EvaluateOptions): RunPlan {
  const counts = new Map<string, number>()
  for (const { domain } of tasks) counts.set(domain, (counts.get(domain) ?? 0) + 1)
  return { tasks: Object.fromEntries(counts), repeats: repeat, shard }
}

/** Round by round, so that a run stopped early has tried all tasks about as often. */
function* trialsOf(tasks: readonly ListedTask[], { repeats, shard }: RunPlan): Generator<PlannedTrial> {
  const own = shard ? tasks.filter((_, index) => index % shard.count === shard.index - 1) : tasks
  for (let repetition = 0; repetition < repeats; repetition++) {
    for (const { uid, domain } of own) yield { uid, domain, repetition }
  }
}

async function runTrials(environment: Environment, agent: Agent, options: EvaluateOptions): Promise<Evaluation> {
  const { skipRubrics = false, concurrency = 8, signal, onProgress } = options
  const { tasks, samples } = await preflight(environment, agent, options)
  const plan = planOf(tasks, options)
  const settings = { configuration: configurationOf(agent.identity, samples), plan, skipRubrics }
  const output = options.output ?? join(mkdtempSync(join(tmpdir(), 'thinkingbox-')), 'results.jsonl')
  const log = await openResults(output, settings)

  const run: Evaluation = { output, plan, total: 0, resumed: 0, pass: 0, fail: 0, system_error: 0 }
  for (const { uid, repetition } of trialsOf(tasks, plan)) {
    run.total++
    const passed = log.graded.get(trialKey(uid, repetition))
    if (passed !== undefined) run[passed ? 'pass' : 'fail']++
  }
  run.resumed = run.pass + run.fail
  const trials = trialsOf(tasks, plan)
  let isOpen = true
  let errorsInARow = 0

  async function work(): Promise<void> {
    for (const trial of trials) {
      if (log.graded.has(trialKey(trial.uid, trial.repetition))) continue
      if (errorsInARow >= MOST_ERRORS_IN_A_ROW) run.stopped ??= 'system_errors'
      if (run.stopped || signal?.aborted || !isOpen) return
      const row = await new TrialRun(trial, settings).play(environment, agent)
      if (!isOpen) return
      log.append(row)
      run[outcomeOf(row)]++
      errorsInARow = row.is_system_error ? errorsInARow + 1 : 0
      onProgress?.(run, row)
      // With no model in play a trial never waits, and timers and signals would get no turn.
      await setImmediate()
    }
  }

  try {
    onProgress?.(run)
    const workers = Promise.all(Array.from({ length: Math.min(concurrency, run.total) }, work))
    await Promise.race([workers, ...(signal ? [once(signal, 'abort')] : [])])
    return signal?.aborted ? { ...run, stopped: 'interrupted' } : run
  } finally {
    isOpen = false
    await log.close()
  }
}

/**
 * Has an agent play tasks, many times each, and appends a row to `output` for each trial that it does not hold yet.
 * A `store` is closed at the end.
 *
 * @example
 * const { output } = await evaluate({ agent: myAgent, split: 'validation', limit: 20, repeat: 5 })
 * const { pass_at_1 } = await summarize(output)
 */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const { agent: given, server, apiKey, signal } = options
  const agent = typeof given === 'function' ? { identity: { kind: 'function' }, play: given } : given
  let { catalog } = options
  let environment: Environment
  if (server === undefined) {
    catalog ??= await openCatalog({})
    environment = localEnvironment(new Episodes({ ...options, catalog }))
  } else environment = remoteEnvironment(server, apiKey)
  try {
    return await runTrials(environment, agent, { ...options, catalog })
  } finally {
    // Closing waits for steps under way, and after an interruption one may be minutes from its model's reply.
    await Promise.race([environment.close(), ...(signal?.aborted ? [sleep(CLOSING_MS, null, { ref: false })] : [])])
  }
}
