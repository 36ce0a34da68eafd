import { setTimeout as sleep } from 'node:timers/promises'
import { errorsFileOf } from '../../eval/rows/index.js'
import {
  type Agent,
  configurationOf,
  goldenAgent,
  MOST_ERRORS_IN_A_ROW,
  modelAgent,
  noopAgent,
  planOf,
  runTrials,
  sampleEpisodes,
  selectTasks,
  type Tally,
} from '../../eval/run/index.js'
import type { Role } from '../../llm/index.js'
import { chatModel } from '../../llm/index.js'
import { type Models, openModels } from '../../models.js'
import { BENCHMARK_SPLIT } from '../../task/index.js'
import { counted } from '../../terminal-text.js'
import { UsageError } from '../../usage-error.js'
import { checkEndpoints, checkJudge, checkUser } from './checks.js'
import type { EvalOptions } from './options.js'
import { passRate, showProgress } from './progress.js'
import { readTestList } from './test-list.js'
import { type OpenVenue, openVenue } from './venue.js'

const CLOSING_MS = 5000

function agentFor(options: EvalOptions, { settings }: Models, { catalog }: OpenVenue): Agent {
  if (settings.agent) return modelAgent(chatModel(settings.agent), options.maxCalls)
  return options.agent === 'golden' && catalog ? goldenAgent(catalog) : noopAgent
}

function closingLines(tally: Tally, { output }: EvalOptions, wasInterrupted: boolean): string[] {
  const { total, pass, fail, system_error: errors } = tally
  const missing = total - pass - fail
  const gaveUp = !wasInterrupted && missing > errors
  return [
    `${pass} passed, ${fail} failed, ${counted(errors, 'system error')}, of ${total} trials: ${passRate(tally)}.`,
    gaveUp && `Stopped after ${MOST_ERRORS_IN_A_ROW} system errors in a row.`,
    errors > 0 && `System errors are in ${errorsFileOf(output)}, and count in no rate.`,
    missing > 0 && `Incomplete: run the same command again for the ${counted(missing, 'trial')} with no verdict.`,
    pass + fail > 0 && `Next: thinkingbox report ${output}`,
  ].filter((line) => line !== false)
}

async function runIn(opened: OpenVenue, models: Models, options: EvalOptions, stop: AbortController): Promise<void> {
  const { venue, catalog } = opened
  const { output, concurrency, skipRubrics = false } = options
  const from =
    options.testList === undefined ? (options.split ?? BENCHMARK_SPLIT) : await readTestList(options.testList)
  const tasks = await selectTasks(venue, { from, domains: options.domain, limit: options.limit })
  const samples = await sampleEpisodes(venue, tasks)
  checkUser({ tasks, samples, catalog }, options)
  checkJudge({ tasks, samples, catalog }, options)
  await checkEndpoints(models, options)

  const agent = agentFor(options, models, opened)
  const plan = planOf(tasks, options.repeat, options.shard ?? null)
  const configuration = configurationOf(agent.identity, samples)
  const shard = plan.shard ? `, shard ${plan.shard.index} of ${plan.shard.count}` : ''
  console.error(`${counted(tasks.length, 'task')}, ${counted(plan.repeats, 'trial')} each${shard}.`)
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort())
  const progress = showProgress()
  const run = { venue, agent, tasks, plan, configuration, skipRubrics, concurrency, output }
  const tally = await runTrials({ ...run, signal: stop.signal, onProgress: progress.update }).finally(progress.stop)
  console.log(closingLines(tally, options, stop.signal.aborted).join('\n'))
  if (tally.pass + tally.fail < tally.total) process.exitCode = 1
}

export async function evaluate(options: EvalOptions): Promise<void> {
  const roles: Role[] = options.server === undefined ? ['user', 'judge'] : []
  const models = await openModels(options, options.agent === 'model' ? ['agent', ...roles] : roles)
  if (options.agent === 'model' && !models.settings.agent) {
    throw new UsageError('Name the model to evaluate with --model and --base-url, or with --config.')
  }
  const opened = await openVenue(options, models)
  const stop = new AbortController()
  try {
    await runIn(opened, models, options, stop)
  } finally {
    // Closing waits for steps under way, and after an interruption one may be minutes from its model's reply.
    await (stop.signal.aborted ? Promise.race([opened.close(), sleep(CLOSING_MS)]) : opened.close())
  }
  if (stop.signal.aborted) process.exit(130)
}
