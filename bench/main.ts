// The load generator. Each server that it measures runs in a process of its own, on loopback.
import { cpus } from 'node:os'
import { Command } from 'commander'
import { openCatalog } from '../src/catalog/index.js'
import { wholeNumberFrom } from '../src/cli/option-values.js'
import { BENCHMARK_SPLIT, Random, type Task } from '../src/task/index.js'
import { bursts, liveMemory, soak } from './endurance.js'
import { newTasks, scaling } from './scaling.js'
import { type Figures, proxySpeed, referenceSpeed, socketSpeed, startUp, typesenseSpeed } from './speed.js'

const PART_DEADLINE_MS = 10 * 60_000

const program = new Command('npm run bench --')
  .argument('[parts...]', 'some of: ws, proxy, reference, typesense, start, live, bursts, soak, scaling, new')
  .option('--seconds <n>', 'how long each rate is measured', wholeNumberFrom(1), 15)
  .option('--reference <url>', "a Session Proxy to compare with, such as the reference's")
  .option('--typesense-url <url>', 'a Typesense server; its key goes in TYPESENSE_API_KEY')
  .addHelpText('after', '\nExample:\n  npm run bench -- ws reference --reference http://127.0.0.1:7111')
  .parse()
const { seconds, reference, typesenseUrl } = program.opts<{
  seconds: number
  reference?: string
  typesenseUrl?: string
}>()

const catalog = await openCatalog({})
if (!catalog.splits.includes(BENCHMARK_SPLIT)) program.error('The benchmark is not imported: run `thinkingbox import`.')
// Shuffled, so that a server too slow to reach every task still gets an even mix of domains.
const tasks = new Random('bench').shuffle([...catalog.uids(BENCHMARK_SPLIT)].map((uid) => catalog.task(uid)))

const parts = new Map<string, (() => Promise<Figures>) | undefined>([
  ['ws', () => socketSpeed(tasks, seconds)],
  ['proxy', () => proxySpeed(tasks, seconds)],
  ['reference', reference ? () => referenceSpeed(tasks, seconds * 3, reference) : undefined],
  ['typesense', typesenseUrl ? () => typesenseSpeed(tasks, seconds, typesenseUrl) : undefined],
  ['start', startUp],
  ['live', () => liveMemory(tasks)],
  ['bursts', () => bursts(tasks)],
  ['soak', () => soak(tasks, catalog)],
  ['scaling', () => scaling(tasks[0] as Task)],
  ['new', () => newTasks(catalog)],
])
const chosen = program.args.length > 0 ? program.args : [...parts.keys()].filter((name) => parts.get(name))

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, ${tasks.length} tasks`)
for (const name of chosen) {
  const measure = parts.get(name) ?? program.error(`There is no part ${name}, or it needs its URL. See --help.`)
  const deadline = setTimeout(() => program.error(`Part ${name} did not finish in time.`), PART_DEADLINE_MS)
  for (const [figure, values] of Object.entries(await measure())) {
    console.log(
      figure.padEnd(32),
      [values]
        .flat()
        .map((value) => value.toFixed(value < 10 ? 2 : 0))
        .join(' '),
    )
  }
  clearTimeout(deadline)
}
