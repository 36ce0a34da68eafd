import { checkEndpoint, type ListedTask, type Sample } from '../../eval/run/index.js'
import { type Role, variableOf } from '../../llm/index.js'
import type { Models } from '../../models.js'
import type { Catalog } from '../../task/index.js'
import { counted } from '../../terminal-text.js'
import { UsageError } from '../../usage-error.js'
import type { EvalOptions } from './options.js'

// What would spoil a run is found here, before any trial has been paid for.

export interface Prospect {
  readonly tasks: readonly ListedTask[]
  readonly samples: readonly Sample[]
  /** Absent when only the server knows the tasks. */
  readonly catalog?: Catalog
}

const howToSet = (option: string, { server }: EvalOptions) => `${server ? 'Start the server with' : 'Give'} ${option}`

export function checkUser({ samples }: Prospect, options: EvalOptions): void {
  if (options.agent !== 'model' || !samples.some((sample) => sample.lacksUser)) return
  throw new UsageError(`These tasks need a model to play the user. ${howToSet('--user-model', options)}.`)
}

export function checkJudge({ tasks, samples, catalog }: Prospect, options: EvalOptions): void {
  // Rubrics are judged only once the records pass, which takes an agent that does something.
  if (options.skipRubrics || options.agent === 'noop' || samples.some(({ models }) => models.judge)) return
  const advice = `${howToSet('--judge-model', options)}, or pass --skip-rubrics.`
  const judged = tasks.filter(({ uid }) => catalog?.find(uid)?.rubrics.length).length
  if (judged > 0) throw new UsageError(`A judge is needed for ${counted(judged, 'task')} with rubrics. ${advice}`)
  if (!catalog && samples.some(({ metadata }) => metadata.split === 'test')) {
    console.error(`The server has no judge, so a task with rubrics cannot pass. ${advice}`)
  }
}

export async function checkEndpoints({ settings }: Models, { agent, skipRubrics }: EvalOptions): Promise<void> {
  const isCalled: Record<Role, boolean> = { agent: true, user: agent === 'model', judge: !skipRubrics }
  for (const role of ['agent', 'user', 'judge'] as const) {
    const model = isCalled[role] && settings[role]
    const warning = model && (await checkEndpoint(role, model, variableOf(role, 'api-key')))
    if (warning) console.error(warning)
  }
}
