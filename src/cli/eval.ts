import { Command, InvalidArgumentError, Option } from 'commander'
import type { CatalogOptions } from '../catalog/index.js'
import { DEFAULT_EPISODE_LIMITS } from '../episode/limits.js'
import type { EvaluateOptions } from '../eval/index.js'
import { type ModelOptions, type Role, variableOf } from '../llm/index.js'
import { readUserFile } from '../text-file.js'
import { UsageError } from '../usage-error.js'
import { addCatalogOptions } from './catalog-options.js'
import { addModelOptions, roleOptions, setting } from './model-options.js'
import { commaList, levelList, numberBetween, trueOrFalse, wholeNumberFrom } from './option-values.js'
import { type PriceFlags, priceOptions, pricesIn } from './results.js'
import { addStoreOptions, openStoreAndSearch, type StoreFlags } from './store-options.js'

const AGENTS = ['model', 'golden', 'noop'] as const

type SameInLibrary =
  | 'output'
  | 'split'
  | 'limit'
  | 'repeat'
  | 'shard'
  | 'concurrency'
  | 'server'
  | 'skipRubrics'
  | 'fresh'
  | 'maxCost'
  | 'agentVersion'
  | 'agentTimeout'

interface EvalFlags extends ModelOptions, StoreFlags, CatalogOptions, PriceFlags, Pick<EvaluateOptions, SameInLibrary> {
  readonly agent: (typeof AGENTS)[number]
  readonly agentCommand?: string
  readonly agentPrompt?: string
  readonly json?: boolean
  readonly maxCalls: number
  readonly testList?: string
  readonly level?: readonly number[]
  readonly domain?: readonly string[]
}

/** Shard 0 is shard n, so job arrays that count from 0 and from 1 both cover every task once. */
function shard(text: string): EvalFlags['shard'] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
  if (count > 0 && index <= count) return { index: index || count, count }
  throw new InvalidArgumentError('Give a shard and the number of shards, such as 2/8.')
}

const count = (flags: string, help: string) => new Option(flags, help).argParser(wholeNumberFrom(1))

const OPTIONS = {
  'Run:': [
    new Option('-o, --output <file>', 'the results; if it exists, the run is resumed').makeOptionMandatory(),
    new Option('--fresh', "play every trial anew; the file's results go at the first new verdict"),
    new Option('--split <name>', 'the tasks to play (default: test)').conflicts('testList'),
    new Option('--test-list <file>', 'task uids, as a YAML list or one a line'),
    new Option('--domain <names>', 'only these domains, with commas between them').argParser(commaList),
    new Option('--level <levels>', 'only these levels of difficulty, with commas between them').argParser(levelList),
    count('--limit <count>', 'only the first so many tasks'),
    count('--repeat <count>', 'trials of each task').default(20),
    new Option('--shard <i/n>', 'only the i-th of n parts of the tasks').argParser(shard),
    count('--concurrency <count>', 'trials at a time').default(8),
    new Option('--server <url>', 'play on this server; its key goes in THINKINGBOX_API_KEY'),
    new Option('--skip-rubrics', 'grade without the checks that need a judge'),
    new Option('--json', 'print the counts as JSON in place of text'),
  ],
  'Agent:': [
    new Option('--agent <kind>', "golden makes the solution's calls, noop none").choices(AGENTS).default('model'),
    new Option('--agent-command <command>', 'run this shell command once a trial, in place of a model').conflicts(
      'agent',
    ),
    new Option('--agent-timeout <seconds>', "the agent's own time in a trial (default: 600 for a command)").argParser(
      numberBetween(0.01, 1e6),
    ),
    new Option('--agent-prompt <file>', 'a system prompt in place of ours'),
    new Option('--agent-version <label>', 'such as a commit; a resumed run must have the same'),
    ...roleOptions('agent'),
    setting(
      '--parallel-tool-calls [boolean]',
      variableOf('agent', 'parallel-tool-calls'),
      'lets it make several calls at once',
      trueOrFalse,
    ).preset('true'),
    count('--max-calls <count>', 'model calls in a trial, after which it is graded as it stands').default(200),
  ],
  'Cost:': [
    ...priceOptions(),
    new Option('--max-cost <usd>', "start no trial once the agent's tokens have cost this much").argParser(
      numberBetween(0, 1e9),
    ),
  ],
}

/** A flag that would have no effect is a misunderstanding. A variable may well be set for another command. */
function refuseIdleFlags({ agent, agentCommand, server }: EvalFlags, command: Command): void {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli')
  const serversOwn = typed.find(({ long = '' }) =>
    /^--(user-|judge-|store|typesense-|container|search|outage)/.test(long),
  )
  if (server !== undefined && serversOwn) {
    throw new UsageError(`With --server, ${serversOwn.long} is the server's setting: give it to \`thinkingbox serve\`.`)
  }
  const modelsOwn = typed.find(({ long }) => long === '--model' || long === '--base-url')
  const other = agentCommand === undefined ? agent !== 'model' && `--agent ${agent}` : '--agent-command'
  if (other && modelsOwn) throw new UsageError(`${other} uses no model of ours: leave out ${modelsOwn.long}.`)
}

async function optionsOf(flags: EvalFlags): Promise<EvaluateOptions> {
  const library = await import('../eval/index.js')
  const isLocal = flags.server === undefined
  const isModel = flags.agent === 'model' && flags.agentCommand === undefined
  const command = flags.agentCommand === undefined ? undefined : library.commandAgent(flags.agentCommand)
  const agentPrompt =
    flags.agentPrompt === undefined ? undefined : readUserFile(flags.agentPrompt, '--agent-prompt').text.trim()
  if (agentPrompt === '') throw new UsageError(`${flags.agentPrompt} is empty. Write the system prompt in it.`)
  const roles: Role[] = isLocal ? ['user', 'judge'] : []
  const models = await library.openModels(flags, isModel ? ['agent', ...roles] : roles)
  if (isModel && !models.settings.agent) {
    throw new UsageError(
      'Name the model to evaluate with --model and --base-url, or with --config. For an agent of your own, give --agent-command.',
    )
  }
  const uids = flags.testList === undefined ? undefined : await library.readTestList(flags.testList)
  // A server never gives a solution away, so the golden agent needs the tasks here too.
  const catalog = isLocal || flags.agent === 'golden' ? await library.openCatalog(flags) : undefined
  const baseline = flags.agent === 'golden' && catalog ? library.goldenAgent(catalog) : library.noopAgent
  const limits = { ...DEFAULT_EPISODE_LIMITS, steps: Math.max(DEFAULT_EPISODE_LIMITS.steps, flags.maxCalls) }
  const log = { info: console.error, warn: console.error }
  return {
    ...flags,
    ...models,
    agent: models.settings.agent
      ? library.modelAgent(library.chatModel(models.settings.agent), flags.maxCalls)
      : (command ?? baseline),
    agentPrompt,
    prices: pricesIn(flags),
    uids,
    domains: flags.domain,
    levels: flags.level,
    catalog,
    limits,
    apiKey: process.env.THINKINGBOX_API_KEY?.trim(),
    ...(isLocal && catalog
      ? await openStoreAndSearch({ ...flags, lifetimes: limits, log }, catalog)
      : { store: undefined, search: undefined }),
  }
}

async function run(flags: EvalFlags, command: Command): Promise<void> {
  refuseIdleFlags(flags, command)
  const [{ evaluate }, { closingLines, showProgress }] = await Promise.all([
    import('../eval/index.js'),
    import('./progress.js'),
  ])
  const stop = new AbortController()
  const progress = showProgress(() => {
    for (const name of ['SIGINT', 'SIGTERM'])
      process.on(name, () => (stop.signal.aborted ? process.exit(130) : stop.abort()))
  })
  const listeners = { signal: stop.signal, onProgress: progress.update, onWarning: console.error }
  const result = await evaluate({ ...(await optionsOf(flags)), ...listeners }).finally(progress.stop)
  const lines = closingLines(result).join('\n')
  if (flags.json) console.error(lines)
  console.log(flags.json ? JSON.stringify(result, null, 2) : lines)
  if (result.stopped === 'interrupted') process.exit(130)
  if (result.pass + result.fail < result.total) process.exitCode = 1
}

export const evalCommand = new Command('eval')
  .description('Play tasks with a model or your own agent, many times each, and write a row for each trial')
  .addHelpText(
    'after',
    `
Examples:
  thinkingbox eval --model qwen --base-url http://localhost:8001/v1 --user-model qwen --judge-model qwen -o results.jsonl
  thinkingbox eval --model qwen --base-url http://localhost:8001/v1 --split train --limit 50 --repeat 4 -o train.jsonl
  thinkingbox eval --agent-command 'python agent.py' --split validation --limit 20 --repeat 5 --fresh -o ci.jsonl
  thinkingbox eval --agent golden --skip-rubrics -o golden.jsonl`,
  )
  .action(run)

for (const [heading, options] of Object.entries(OPTIONS)) {
  for (const option of options) evalCommand.addOption(option.helpGroup(heading))
}
for (const addOptions of [addModelOptions, addCatalogOptions, addStoreOptions]) addOptions(evalCommand)
