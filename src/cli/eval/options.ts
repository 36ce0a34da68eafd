import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Shard } from '../../eval/run/index.js'
import { type ModelOptions, variableOf } from '../../llm/options.js'
import type { CatalogOptions } from '../catalog-options.js'
import { roleOptions, setting } from '../model-options.js'
import { commaList, trueOrFalse, wholeNumberFrom } from '../option-values.js'
import type { StoreOptions } from '../store-options.js'

const AGENTS = ['model', 'golden', 'noop'] as const

export interface EvalOptions extends ModelOptions, StoreOptions, CatalogOptions {
  readonly output: string
  readonly agent: (typeof AGENTS)[number]
  readonly maxCalls: number
  readonly split?: string
  readonly testList?: string
  readonly domain?: readonly string[]
  readonly limit?: number
  readonly repeat: number
  readonly shard?: Shard
  readonly concurrency: number
  readonly server?: string
  readonly skipRubrics?: boolean
}

/** Shard 0 is shard n, so job arrays that count from 0 and from 1 both cover every task once. */
function shard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
  if (count > 0 && index <= count) return { index: index || count, count }
  throw new InvalidArgumentError('Give a shard and the number of shards, such as 2/8.')
}

const count = (flags: string, help: string) => new Option(flags, help).argParser(wholeNumberFrom(1))

export function addEvalOptions(command: Command): Command {
  const groups = {
    'Run:': [
      new Option('-o, --output <file>', 'the results; if it exists, the run is resumed').makeOptionMandatory(),
      new Option('--split <name>', 'the tasks to play (default: test)').conflicts('testList'),
      new Option('--test-list <file>', 'task uids, as a YAML list or one a line'),
      new Option('--domain <names>', 'only these domains, with commas between them').argParser(commaList),
      count('--limit <count>', 'only the first so many tasks'),
      count('--repeat <count>', 'trials of each task').default(20),
      new Option('--shard <i/n>', 'only the i-th of n parts of the tasks').argParser(shard),
      count('--concurrency <count>', 'trials at a time').default(8),
      new Option('--server <url>', 'play on this server; its key goes in THINKINGBOX_API_KEY'),
      new Option('--skip-rubrics', 'grade without the checks that need a judge'),
    ],
    'Agent:': [
      new Option('--agent <kind>', "golden makes the solution's calls, noop none").choices(AGENTS).default('model'),
      ...roleOptions('agent'),
      setting(
        '--parallel-tool-calls [boolean]',
        variableOf('agent', 'parallel-tool-calls'),
        'lets it make several calls at once',
        trueOrFalse,
      ).preset('true'),
      count('--max-calls <count>', 'model calls in a trial, after which it is graded as it stands').default(200),
    ],
  }
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) command.addOption(option.helpGroup(heading))
  }
  return command
}
