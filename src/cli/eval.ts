import { Command } from 'commander'
import { UsageError } from '../usage-error.js'
import { addCatalogOptions } from './catalog-options.js'
import { addEvalOptions, type EvalOptions } from './eval/options.js'
import { addModelOptions } from './model-options.js'
import { addStoreOptions } from './store-options.js'

const EXAMPLES = `
Examples:
  thinkingbox eval --model qwen --base-url http://localhost:8001/v1 --user-model qwen --judge-model qwen -o results.jsonl
  thinkingbox eval --model qwen --base-url http://localhost:8001/v1 --split train --limit 50 --repeat 4 -o train.jsonl
  thinkingbox eval --agent golden --skip-rubrics -o golden.jsonl`

/** A flag that would have no effect is a misunderstanding. A variable may well be set for another command. */
function refuseIdleFlags({ agent, server }: EvalOptions, command: Command): void {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli')
  const serversOwn = typed.find(({ long = '' }) => /^--(user-|judge-|store|typesense-|container)/.test(long))
  if (server !== undefined && serversOwn) {
    throw new UsageError(`With --server, ${serversOwn.long} is the server's setting: give it to \`thinkingbox serve\`.`)
  }
  const modelsOwn = typed.find(({ long }) => long === '--model' || long === '--base-url')
  if (agent !== 'model' && modelsOwn)
    throw new UsageError(`--agent ${agent} uses no model: leave out ${modelsOwn.long}.`)
}

export const evalCommand = new Command('eval')
  .description('Play tasks with a model, many times each, and write a row for each trial')
  .addHelpText('after', EXAMPLES)
  .action(async (options: EvalOptions, command: Command) => {
    refuseIdleFlags(options, command)
    const { onRun } = await import('./eval/failures.js')
    const { evaluate } = await import('./eval/run.js')
    await onRun(() => evaluate(options))
  })

for (const addOptions of [addEvalOptions, addModelOptions, addCatalogOptions, addStoreOptions]) addOptions(evalCommand)
