import { Command } from 'commander'
import { homeFolder } from '../home.js'
import { BENCHMARK, FRAMEWORK } from '../release/benchmark.js'
import type { ReadRelease } from '../release/index.js'
import { UsageError } from '../usage-error.js'

const PROMPT_NOTES = {
  reference: "The user and the judge get ThinkingBox's own prompts.",
  edited: `The prompts for the user and the judge differ from those of ThinkingBox ${FRAMEWORK.commit.slice(0, 7)}, and results will say so.`,
  none: "The user and the judge get our prompts, not ThinkingBox's, and results will say so. To use ThinkingBox's, add --prompts with a copy of microsoft/thinkingbox.",
}

function report({ origin, prompts, scenarios, tasks, skipped }: ReadRelease, home: string): void {
  for (const { uid, reason } of skipped) console.error(`Skipped ${uid}: ${reason}`)
  const sizes = scenarios.map(
    ({ name, domain }) => `${domain} ${tasks.filter((task) => task.scenario === name).length}`,
  )
  console.log(`Imported ${tasks.length} of ${origin.task_count} tasks (${sizes.join(', ')}) into ${home}`)
  console.log(
    origin.canonical
      ? `Canonical: these files are ${BENCHMARK.tag}, byte for byte.`
      : `Not canonical: these files (tree hash ${origin.data_bundle_sha256}) differ from ${BENCHMARK.tag}, and results will say so. ` +
          'Edits, added files and converted line ends all count; `thinkingbox import` alone gets the published release.',
  )
  console.log(PROMPT_NOTES[prompts?.name ?? 'none'])
  console.log('The benchmark is for evaluation only: do not train or tune on its tasks, solutions or trajectories.')
  console.log('Check it with `thinkingbox tasks check --split test`. A running server sees it after a restart.')
}

async function run(source: string, flags: { ref?: string; prompts?: string }): Promise<void> {
  const { builtinDomains } = await import('../../envs/index.js')
  const { importRelease, ReleaseError } = await import('../release/index.js')
  try {
    report(await importRelease(builtinDomains, { source, ...flags, log: console.error }), homeFolder())
  } catch (error) {
    throw error instanceof ReleaseError ? new UsageError(`Nothing was imported. ${error.message}`) : error
  }
}

export const importCommand = new Command('import')
  .description('Read ThinkingBox-Bench into THINKINGBOX_HOME, without running any of its code')
  .argument('[path-or-git-url]', 'a folder that holds the release, or a repository to clone', BENCHMARK.url)
  .option('--ref <name>', `the tag or branch to clone (default: ${BENCHMARK.tag})`)
  .option('--prompts <path-or-git-url>', "a copy of microsoft/thinkingbox, for its user's and judge's prompts")
  .addHelpText(
    'after',
    `
Examples:
  thinkingbox import                                              clone the benchmark and its prompts (needs git)
  thinkingbox import ./thinkingbox-data --prompts ./thinkingbox   read copies that you already have`,
  )
  .action(run)
