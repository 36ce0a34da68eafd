import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { openCatalog } from '../catalog/index.js'
import { Episodes, type EpisodesOptions } from '../episode/index.js'
import { promptHash } from '../llm/index.js'
import { BENCHMARK_SPLIT, DONE_MARKER } from '../task/index.js'
import { printable } from '../terminal-text.js'
import { UsageError } from '../usage-error.js'
import { type Agent, type AgentFunction, DEFAULT_TIMEOUT_SECONDS } from './agent.js'
import { type Environment, type ListedTask, localEnvironment, remoteEnvironment } from './environment.js'
import { costOf, isMetered, type Prices, setupWarnings } from './metrics/index.js'
import { type PreflightOptions, preflight, probe } from './preflight.js'
import {
  changedTask,
  configurationOf,
  type Identity,
  isOwnRow,
  type OwnRow,
  openResults,
  type RunPlan,
  readRows,
  type Trial,
  toTrial,
  trialKey,
} from './rows/index.js'
import { cannotStart, type PlannedTrial, TrialRun } from './trial-run.js'

/** When this many trials in a row break, the cause is not going away, and each further one would only cost. */
export const MOST_ERRORS_IN_A_ROW = 50
const CLOSING_MS = 5000

export interface EvaluateOptions extends PreflightOptions, Omit<EpisodesOptions, 'catalog' | 'events'> {
  readonly agent: Agent | AgentFunction
  /** A label for this version of the agent, such as a commit. A run is resumed only under the same one. */
  readonly agentVersion?: string
  /** A system prompt in place of ours. The company's instructions still follow it. */
  readonly agentPrompt?: string
  /** Seconds that the agent may take over a trial; 600 for a function or a command unless given. */
  readonly agentTimeout?: number
  /** Plays every trial anew. The rows that `output` holds are discarded at the first new verdict. */
  readonly fresh?: boolean
  /** Of the agent's tokens. */
  readonly prices?: Prices
  /** No trial starts once `output` holds trials that cost this many US dollars. */
  readonly maxCost?: number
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
  /** Trials that this run played. With none, the other counts say nothing of the agent as it is now. */
  played: number
  pass: number
  fail: number
  system_error: number
  /** In US dollars, for every row, system errors included. Null without `prices`. */
  cost: number | null
  cost_of_errors: number | null
  /** Faults of the setup that may have lowered the score. */
  warnings: string[]
  /** Why the run ended before it had tried every trial. */
  stopped?: 'interrupted' | 'system_errors' | 'max_cost' | 'no_usage'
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

/** The agent as this run plays it, with all that a resumed run must match in its identity. */
function labelled(agent: Agent, { agentVersion, agentPrompt, agentTimeout }: EvaluateOptions): Agent {
  const timeoutSeconds = agentTimeout ?? agent.timeoutSeconds
  const identity = {
    ...agent.identity,
    ...(agentVersion && { version: agentVersion }),
    ...(agentPrompt !== undefined && { prompt_sha256: promptHash(agentPrompt) }),
    ...(timeoutSeconds !== undefined && { timeout_seconds: String(timeoutSeconds) }),
  }
  return { identity, timeoutSeconds, play: (episode) => agent.play(episode) }
}

/** A chat model ends its episode with a marker, of which a team's own prompt need not know. */
function promptFor({ identity }: Agent, prompt?: string): string | undefined {
  if (prompt === undefined || identity.kind !== 'model' || prompt.includes(DONE_MARKER)) return prompt
  return `${prompt}\n\nWhen the work is finished and you have nothing left to ask, close your last message with ${DONE_MARKER}.`
}

async function agentIn(results: string | undefined): Promise<Identity | undefined> {
  if (!results || !existsSync(results)) return undefined
  for await (const { row } of readRows(results, { onTornLine() {} })) {
    if (isOwnRow(row)) return row.metadata.thinkingbox_env.configuration.agent
  }
}

async function runTrials(environment: Environment, given: Agent, options: EvaluateOptions): Promise<Evaluation> {
  const { skipRubrics = false, concurrency = 8, prices, maxCost, signal, onProgress } = options
  for (const name of ['repeat', 'concurrency', 'limit'] as const) {
    const value = options[name] ?? 1
    if (!Number.isInteger(value) || value < 1) throw new UsageError(`${name} must be a whole number, 1 or more.`)
  }
  if (maxCost !== undefined && !prices) throw new UsageError('--max-cost needs --price-input and --price-output.')
  const { tasks, samples } = await preflight(environment, given, options)
  const hasBenchmarkTasks = samples.some(({ metadata }) => metadata.split === BENCHMARK_SPLIT)
  const resumes = options.fresh ? undefined : await agentIn(options.output)
  const agent = labelled(given.forRun?.({ hasBenchmarkTasks, resumes }) ?? given, options)
  const plan = planOf(tasks, options)
  const settings = { configuration: configurationOf(agent.identity, samples), plan, skipRubrics }
  const output = options.output ?? join(mkdtempSync(join(tmpdir(), 'thinkingbox-')), 'results.jsonl')
  const log = await openResults(output, settings, options.fresh)

  const counts = { total: 0, resumed: 0, played: 0, pass: 0, fail: 0, system_error: 0 }
  const run: Evaluation = { output, plan, ...counts, cost: null, cost_of_errors: null, warnings: [] }
  const graded = new Map<string, Trial>()
  const hashes = new Map<string, string>()
  const running = new Set<TrialRun>()
  const due = trialsOf(tasks, plan)
  let isOpen = true
  let errorsInARow = 0
  let lastError = ''
  /** Trials whose agent died at its start. They are its own failures only if it turns out that it can start. */
  const doubtful: { row: OwnRow; cause: string }[] = []
  let canStart = false

  function record(trial: Trial): void {
    const { uid, repetition, outcome, taskHash } = trial
    if (outcome !== 'system_error') {
      if (taskHash && (hashes.get(uid) ?? taskHash) !== taskHash) throw changedTask(uid, output)
      if (taskHash) hashes.set(uid, taskHash)
      graded.set(trialKey(uid, repetition ?? 0), trial)
    }
    if (!prices) return
    run.cost = (run.cost ?? 0) + costOf([trial], prices)
    run.cost_of_errors = (run.cost_of_errors ?? 0) + costOf(outcome === 'system_error' ? [trial] : [], prices)
  }

  function reasonToStop(): Evaluation['stopped'] {
    if (errorsInARow >= MOST_ERRORS_IN_A_ROW) return 'system_errors'
    if (maxCost === undefined) return undefined
    if ((run.cost ?? 0) >= maxCost) return 'max_cost'
    // A cap that can never be reached would only look like one.
    const trials = run.played > 0 && !run.cost ? [...graded.values()] : []
    return trials.some(({ wasStopped }) => !wasStopped) && !trials.some(isMetered) ? 'no_usage' : undefined
  }

  async function play(planned: PlannedTrial) {
    const trialRun = new TrialRun(planned, settings, promptFor(agent, options.agentPrompt))
    running.add(trialRun)
    const row = await trialRun.play(environment, agent)
    running.delete(trialRun)
    const cause = row.is_system_error ? undefined : trialRun.diedAtStart
    canStart ||= trialRun.hasBegun || (!row.is_system_error && cause === undefined)
    return { row, cause }
  }

  function keep(row: OwnRow): void {
    if (!isOpen) return
    const trial = toTrial(row)
    record(trial)
    log.append(row)
    run.played++
    run[trial.outcome]++
    errorsInARow = row.is_system_error ? errorsInARow + 1 : 0
    lastError = row.metadata.error?.message ?? lastError
    onProgress?.(run, row)
  }

  async function settleDoubts(): Promise<void> {
    const [first] = doubtful
    if (!first || !isOpen) return
    canStart ||= [...running].some(({ hasBegun }) => hasBegun)
    // A resumed run may have only such trials left, so it tries one that the agent got through before.
    const known = canStart ? undefined : [...graded.values()].find(({ wasStopped }) => !wasStopped)
    if (known) await play({ ...known, repetition: 0 })
    if (!canStart) throw cannotStart(`It died before it reached its episode, in every trial. ${first.cause}`)
    for (const { row } of doubtful.splice(0)) keep(row)
  }

  async function work(): Promise<void> {
    for (const planned of due) {
      if (graded.has(trialKey(planned.uid, planned.repetition))) continue
      run.stopped ??= reasonToStop()
      if (run.stopped || signal?.aborted || !isOpen) return
      const { row, cause } = await play(planned)
      if (cause === undefined) keep(row)
      else doubtful.push({ row, cause })
      if (canStart || doubtful.length >= MOST_ERRORS_IN_A_ROW) await settleDoubts()
      // With no model in play a trial never waits, and timers and signals would get no turn.
      await setImmediate()
    }
  }

  try {
    for (const trial of log.earlier) record(trial)
    for (const [uid, hash] of hashes) {
      if ((await probe(environment, uid)).task_sha256 !== hash) throw changedTask(uid, output)
    }
    for (const { uid, repetition } of trialsOf(tasks, plan)) {
      run.total++
      const earlier = graded.get(trialKey(uid, repetition))
      if (earlier) run[earlier.outcome]++
    }
    run.resumed = run.pass + run.fail
    onProgress?.(run)
    const workers = Promise.all(Array.from({ length: Math.min(concurrency, run.total) }, work)).then(settleDoubts)
    await Promise.race([workers, ...(signal ? [once(signal, 'abort')] : [])])
    const stopped = signal?.aborted ? 'interrupted' : run.stopped
    const warnings = setupWarnings([...graded.values()], prices)
    if (log.awaitsVerdict()) {
      const unchanged = `No trial got a verdict, so ${output} still holds the earlier run.`
      // Returning would let a caller take the earlier rows for this run's.
      if (stopped !== 'interrupted') throw new UsageError(`${unchanged} ${printable(lastError)}`.trim())
      warnings.push(unchanged)
    }
    return { ...run, stopped, warnings }
  } finally {
    isOpen = false
    for (const trialRun of running) trialRun.cancel()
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
  const agent =
    typeof given === 'function'
      ? { identity: { kind: 'function' }, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS, play: given }
      : given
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
