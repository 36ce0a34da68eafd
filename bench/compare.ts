// Plays seeded variations of the benchmark's solutions here and on a running reference, and prints where they differ.
import { isDeepStrictEqual } from 'node:util'
import { Command } from 'commander'
import pLimit from 'p-limit'
import { openCatalog } from '../src/catalog/index.js'
import { wholeNumberFrom } from '../src/cli/option-values.js'
import { isToolFailure, type ToolCall } from '../src/domain/index.js'
import { BENCHMARK_SPLIT, Random, type Task } from '../src/task/index.js'
import { withServer } from './processes.js'
import { playCalls } from './proxy-player.js'
import { variationOf } from './variations.js'
import { callsOf } from './workload.js'

/** The reference starts a Python process for each episode. */
const AT_ONCE = 2
/** More would only repeat what is wrong with the set-up. */
const MAX_UNPLAYED = 3
/** Sentences that a tool makes up. They are ours to word, and no verdict reads them. */
const PROSE_FIELDS = ['confirmation_notes', 'processing_time_estimate']
/** The reference answers these by the wall clock, and this server by the scenario's. */
const CLOCK_TOOLS = /check_warranty_coverage$|get_promotion_details$/

/** What must be the same in two results: whether the call failed, and if not, its JSON. */
function substanceOf({ tool }: ToolCall, result = ''): unknown {
  if (isToolFailure(result)) return 'failure'
  if (CLOCK_TOOLS.test(tool)) return 'success'
  return JSON.parse(result, function (this: { id?: unknown }, key, value) {
    const isEscalationSubject = key === 'subject' && String(this.id).startsWith('ZDSK-')
    return typeof value === 'string' && (PROSE_FIELDS.includes(key) || isEscalationSubject) ? '' : value
  })
}

async function compare(task: Task, calls: readonly ToolCall[], urls: { here: string; reference: string }) {
  const [here, reference] = await Promise.all([
    playCalls(urls.here, task, calls),
    playCalls(urls.reference, task, calls),
  ])
  const differ = (what: string, ours?: string, theirs?: string) =>
    `${what}\n  here:      ${ours}\n  reference: ${theirs}`
  const disagreements = calls.flatMap((call, index) => {
    const [ours, theirs] = [here.results[index], reference.results[index]]
    const isSame = isDeepStrictEqual(substanceOf(call, ours), substanceOf(call, theirs))
    return isSame ? [] : [differ(`the result of call ${index + 1}, ${call.tool}`, ours, theirs)]
  })
  for (const hash of ['finalHash', 'goldenHash'] as const) {
    if (here[hash] !== reference[hash]) disagreements.push(differ(hash, here[hash], reference[hash]))
  }
  return {
    disagreements,
    passed: reference.finalHash === reference.goldenHash,
    failedCalls: reference.results.filter(isToolFailure).length,
  }
}

const program = new Command('npm run compare --')
  .option('--reference <url>', "the reference's Session Proxy, from `tb mcp-start`", 'http://127.0.0.1:7111')
  .option('--count <n>', 'how many variations to play; 507 covers every task', wholeNumberFrom(1), 507)
  .option('--seed <text>', 'the same seed plays the same variations', '1')
  .parse()
const options = program.opts<{ reference: string; count: number; seed: string }>()
const reference = options.reference.replace(/\/+$/, '')

const catalog = await openCatalog({})
if (!catalog.splits.includes(BENCHMARK_SPLIT)) program.error('The benchmark is not imported: run `thinkingbox import`.')
await fetch(`${reference}/health`).catch(() =>
  program.error(`Nothing answers at ${reference}. Start \`tb mcp-start\`.`),
)
const tasks = new Random(options.seed).shuffle([...catalog.uids(BENCHMARK_SPLIT)]).map((uid) => catalog.task(uid))

const totals = { played: 0, calls: 0, failedCalls: 0, passed: 0, disagreeing: 0, unplayed: 0 }
async function playVariation(index: number, here: string): Promise<void> {
  if (totals.unplayed >= MAX_UNPLAYED) return
  const task = tasks[index % tasks.length] as Task
  const others = tasks.filter(({ scenario }) => scenario.name === task.scenario.name).flatMap((other) => callsOf(other))
  const calls = variationOf(callsOf(task), { random: new Random(`${options.seed} ${index}`), others })
  const title = `Variation ${index + 1}, of ${task.uid}`
  try {
    const { disagreements, passed, failedCalls } = await compare(task, calls, { here, reference })
    totals.played++
    totals.calls += calls.length
    totals.failedCalls += failedCalls
    totals.passed += Number(passed)
    if (disagreements.length === 0) return
    totals.disagreeing++
    console.log(`${title}, differs in ${disagreements.join('\nand in ')}\n  calls: ${JSON.stringify(calls)}\n`)
  } catch (error) {
    totals.unplayed++
    console.log(`${title}, could not be played: ${(error as Error).message}\n  calls: ${JSON.stringify(calls)}\n`)
  }
}

const limit = pLimit(AT_ONCE)
await withServer([], ({ url }) =>
  Promise.all(Array.from({ length: options.count }, (_, index) => limit(playVariation, index, url))),
)
const { played, calls, failedCalls, passed, disagreeing, unplayed } = totals
console.log(`The reference refused ${failedCalls} of ${calls} calls, and passed ${passed} variations.`)
console.log(`${played - disagreeing} of ${options.count} variations agree.`)
if (disagreeing + unplayed > 0) process.exitCode = 1
