import { problemsOf } from '../grading/index.js'
import { BENCHMARK_SPLIT, callsIn, type Task } from '../task/index.js'
import type { Episode } from './episode.js'
import { Refusal } from './errors.js'

/** A new task with an episode's request, user and records, whose solution is the calls that were made in it. */
export async function episodeAsTask({ task, messages, ending, settings }: Episode, uid: string): Promise<Task> {
  if (task.split === BENCHMARK_SPLIT)
    throw new Refusal('The benchmark is for evaluation only, so no task is made from it.')
  if (!ending?.verdict) throw new Refusal('Only an episode that has a verdict can become a task.')
  if (settings.faults)
    throw new Refusal('An episode with faults cannot become a task: its transcript hides which calls ran.')
  const solution = callsIn(messages)
    .filter(({ tool, isError }) => !isError && task.scenario.domain.tools.get(tool)?.kind !== 'search')
    .map(({ tool, arguments: args }) => ({ tool, arguments: args }))
  // What the old task demands of calls and replies may be wrong for another outcome.
  const demands = ending.verdict.passed ? {} : { checks: undefined, reply: undefined, rubrics: [] }
  const generated = { family: undefined, branch: undefined, walkthrough: undefined }
  const made = { ...task, ...demands, ...generated, uid, split: 'custom', solution, otherSolutions: undefined }
  const problems = await problemsOf(made)
  if (problems.length > 0) throw new Refusal(`That would be an unsound task. ${problems.join('. ')}.`)
  return made
}
