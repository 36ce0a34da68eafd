import { z } from 'zod'
import { type Catalog, NotInCatalog, type Task, type TokenBudget, TRAIN_SPLIT } from '../task/index.js'
import { ResetFailure } from './errors.js'

/** Not `z.int()`, which stops at 2^53: PyTorch's seeds have 64 bits. */
const seed = z.number().min(0).refine(Number.isInteger, 'Invalid input: expected int').meta({ type: 'integer' })
const rate = z.number().min(0).max(1)

/** Python clients send null for what they leave out. */
function orDefault<T extends z.ZodType>(schema: T, fallback: z.output<T>) {
  return schema.nullish().transform((value) => (value ?? fallback) as z.output<T>)
}

/** The arguments of a reset. Unknown keys do nothing, as in OpenEnv, where other keys choose the task. */
export const resetSchema = z.looseObject({
  test_uid: z.string().max(1024).nullish().describe('The task to play.'),
  split: z.string().max(255).nullish().describe('With index or seed, picks a task from this split (default: train).'),
  level: z.int().min(1).nullish().describe('Picks among the tasks of this level only: 1, 2 or 3, the hardest.'),
  index: z.int().min(0).nullish(),
  seed: seed
    .nullish()
    .meta({ type: ['integer', 'null'], description: 'Picks a task of the split, and seeds the faults.' }),
  episode_id: z.string().min(1).max(255).nullish().describe('A name of your own. It replaces an episode of that name.'),
  resume: orDefault(z.boolean(), false).describe('Go on with the episode named by episode_id.'),
  keep: orDefault(z.boolean(), false).describe('The episode outlives its WebSocket.'),
  transcript: orDefault(z.enum(['full', 'final']), 'full').describe(
    'final: messages only in the first and last reply.',
  ),
  skip_rubrics: orDefault(z.boolean(), false).describe('Grade without the rubrics that need a judge.'),
  reward: orDefault(z.enum(['binary', 'progress']), 'binary').describe('progress: partial credit, 1 only for a pass.'),
  step_reward: z.literal(0).nullish().describe('The reward of a step that does not end the episode, in place of null.'),
  on_system_error: orDefault(z.enum(['null', 'raise']), 'null').describe('raise: an error in place of a null reward.'),
  faults: z
    .union([rate, z.strictObject({ rate, seed: seed.optional() })])
    .nullish()
    .describe('The share of tool calls that fail for a moment or lose their reply.'),
  extra_tools: z
    .int()
    .min(0)
    .nullish()
    .describe("Offers only the tools that the task's family needs, and this many more. Not for the benchmark."),
  passages: z.boolean().nullish().describe('Policy search gives passages, not whole documents. Not for the benchmark.'),
  agent: z.string().max(255).nullish().describe("The agent prompt. Only the task's own, or think, exists."),
  config: z.string().nullish().describe('Ignored: the server never opens a path that a caller chose.'),
  dataset: z.string().nullish().describe('Ignored, like config.'),
})

export type ResetOptions = z.output<typeof resetSchema>
/** Reset arguments as a caller writes them. */
export type ResetInput = z.input<typeof resetSchema>

/** The reset arguments that stay in force for a whole episode. */
export type Settings = Pick<ResetOptions, 'keep' | 'transcript' | 'skip_rubrics' | 'reward' | 'on_system_error'> & {
  readonly step_reward?: 0
  readonly budget?: TokenBudget
  readonly faults: { readonly rate: number; readonly seed: number } | null
}

export function settingsOf(options: ResetOptions): Settings {
  const { keep, transcript, skip_rubrics, reward, on_system_error, extra_tools, passages } = options
  const asked = typeof options.faults === 'number' ? { rate: options.faults, seed: undefined } : options.faults
  const faults = asked?.rate ? { rate: asked.rate, seed: asked.seed ?? options.seed ?? 0 } : null
  return {
    keep,
    transcript,
    skip_rubrics,
    reward,
    on_system_error,
    faults,
    ...(options.step_reward === 0 && { step_reward: 0 }),
    ...((extra_tools != null || passages) && {
      budget: { extraTools: extra_tools ?? undefined, passages: Boolean(passages) },
    }),
  }
}

/** The official client names this agent prompt unless told otherwise, whatever the task. */
const DEFAULT_AGENT = 'think'

/** A misspelt `test_uid` must not play another task. Trainers add a seed to any reset, so a seed is no excuse for one. */
function refuseUnknownKeys(options: ResetOptions): void {
  const unknown = Object.keys(options).filter((key) => !Object.hasOwn(resetSchema.shape, key) && options[key] != null)
  const key = unknown.find((name) => options.seed == null || /task|test|uid|^(?:id|idx|index)$/i.test(name))
  if (key === undefined) return
  const advice = 'Choose a task with test_uid, or with split and index.'
  throw new ResetFailure('input', `There is no argument ${key.slice(0, 100)}. ${advice}`)
}

function uidOf(catalog: Catalog, options: ResetOptions): string {
  const { test_uid, split, level, index, seed } = options
  if (test_uid != null) {
    if (level != null) throw new ResetFailure('input', 'Give test_uid or level, not both.')
    if (index != null) throw new ResetFailure('input', 'Give test_uid or index, not both.')
    return test_uid
  }
  if (index == null) refuseUnknownKeys(options)
  const name = split ?? TRAIN_SPLIT
  const tasks = catalog.atLevel(name, level)
  return tasks.uidAt(name, index ?? (seed ?? 0) % tasks.size(name))
}

export function chooseTask(catalog: Catalog, options: ResetOptions): Task {
  let task: Task
  try {
    task = catalog.task(uidOf(catalog, options))
  } catch (error) {
    if (error instanceof ResetFailure) throw error
    if (error instanceof NotInCatalog) throw new ResetFailure('input', error.message)
    throw new ResetFailure('hydration', 'The task could not be read. The server log has the cause.', { cause: error })
  }
  const { split, agent } = options
  if (split != null && split !== task.split) {
    throw new ResetFailure('input', `Task ${task.uid} belongs to split ${task.split}, not ${split}.`)
  }
  if (agent != null && agent !== DEFAULT_AGENT && agent !== task.scenario.agent.name) {
    throw new ResetFailure('configuration', `There is no agent ${agent}; this task has ${task.scenario.agent.name}.`)
  }
  return task
}
