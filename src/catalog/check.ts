import { problemsOf, valuesFoundNowhere } from '../grading/index.js'
import { reasonOf } from '../reason.js'
import { PASSES_UNTOUCHED, referenceHashes } from '../release/index.js'
import {
  BENCHMARK_SPLIT,
  Catalog,
  Draw,
  type Family,
  familyId,
  Random,
  requiredRecords,
  type TaskEntry,
  type TaskFilter,
  TRAIN_SPLIT,
} from '../task/index.js'
import { counted } from '../terminal-text.js'
import { stateHash } from '../world/index.js'
import { type LoadedModule, userFrame } from './modules.js'
import type { OpenedCatalog } from './open.js'

export interface Finding {
  /** A module, family, split or task, with its file and line if it has them. */
  readonly subject?: string
  readonly text: string
  /** False for a count or a remark. */
  readonly isProblem: boolean
}

const SAMPLE_A_FAMILY = 20

const remark = (text: string, subject?: string): Finding => ({ subject, text, isProblem: false })

/** A user's tool or family may throw, which is that task's problem and no reason to stop. */
async function problems(subject: string, find: () => string[] | Promise<string[]>): Promise<Finding[]> {
  try {
    return (await find()).map((text) => ({ subject, text, isProblem: true }))
  } catch (error) {
    const frame = userFrame(error)
    return [{ subject, text: `It breaks${frame ? ` at ${frame}` : ''}: ${reasonOf(error)}`, isProblem: true }]
  }
}

function* sampleOf(entries: Iterable<TaskEntry>): Generator<TaskEntry> {
  const seen = new Map<string, number>()
  for (const entry of entries) {
    const id = `${entry.domain}.${entry.family}`
    const earlier = seen.get(id) ?? 0
    seen.set(id, earlier + 1)
    if (entry.family === null || earlier < SAMPLE_A_FAMILY) yield entry
  }
}

async function* checkSplit(catalog: Catalog, split: string, filter: TaskFilter, places?: ReadonlyMap<string, string>) {
  const hashes = split === BENCHMARK_SPLIT ? referenceHashes() : undefined
  const isSampled = split === TRAIN_SPLIT && !filter.limit
  const chosen = catalog.entries(split, filter)
  const entries = [...(isSampled ? sampleOf(chosen) : chosen)]
  const equalHashes = new Set<string>()
  let unsound = 0
  for (const { uid } of entries) {
    const subject = places?.has(uid) ? `${places.get(uid)}: ${uid}` : uid
    const found = await problems(subject, async () => {
      const [task, expected] = [catalog.task(uid), hashes?.get(uid)]
      const actual = expected && stateHash(requiredRecords(task))
      if (actual !== expected)
        return [...(await problemsOf(task)), `Its end state has the hash ${actual}, not the reference's ${expected}`]
      if (expected) equalHashes.add(uid)
      return uid === PASSES_UNTOUCHED && expected ? [] : problemsOf(task)
    })
    if (found.length > 0) unsound++
    yield* found
    for (const value of found.length === 0 ? await valuesFoundNowhere(catalog.task(uid)) : [])
      yield remark(`It needs ${value}, which is found nowhere in the task. Can an agent work it out?`, subject)
  }
  const hasFamilies = entries.some(({ family }) => family !== null)
  const sample = isSampled && hasFamilies ? ` (a sample: the first ${SAMPLE_A_FAMILY} of each family)` : ''
  yield remark(`${counted(entries.length, 'task')} checked${sample}, ${unsound} unsound.`, split)
  if (!hashes) return

  const compared = entries.filter(({ uid }) => hashes.has(uid)).length
  const [unknown, missing] = [entries.length - compared, hashes.size - compared]
  if (compared > 0) yield remark(`${equalHashes.size} of ${compared} hashes equal to the reference's.`)
  if (unknown > 0) yield remark(`No reference hash for ${counted(unknown, 'task')}, as the benchmark has no such uid.`)
  if (equalHashes.has(PASSES_UNTOUCHED))
    yield remark(`A known oddity of the benchmark: ${PASSES_UNTOUCHED} passes when nothing is done.`)
  // A release with none of the benchmark's tasks is another test set, and lacks nothing.
  if (compared > 0 && missing > 0 && !(filter.domain || filter.family || filter.limit))
    yield* await problems(split, () => [
      `The import lacks ${counted(missing, 'task')}. Run \`thinkingbox import\` again.`,
    ])
}

/** Replicas, resumed runs and regrading all make a task again from its uid. */
function repeatProblems(family: Family): string[] {
  const generate = (seed: string) =>
    family.generate(new Random(seed), { rules: family.rules?.(new Draw(seed)), level: 1 })
  const draw = () => Array.from({ length: SAMPLE_A_FAMILY }, (_, seed) => generate(`${seed}`))
  const first = JSON.stringify(draw())
  if (JSON.stringify(draw()) === first) return []
  return ['One seed gives different tasks. Take every choice from `random`, and the time from the scenario.']
}

async function* checkModule({ file, domains, scenarios, families, checks }: LoadedModule) {
  const parts = [
    ...domains.map(
      ({ name, tools, tables }) => `domain ${name} (${counted(tools.size, 'tool')}, ${counted(tables.size, 'table')})`,
    ),
    ...scenarios.map(({ name }) => `scenario ${name}`),
    ...families.map(({ name }) => `family ${name}`),
  ]
  yield remark(
    `${parts.join(', ') || [...checks.keys()].map((name) => `function ${name}`).join(', ') || 'nothing new'}.`,
    file,
  )
  for (const family of families) yield* await problems(familyId(family), () => repeatProblems(family))
}

/**
 * Looks for unsound tasks. Without a split it takes the user's own work if there is any, and otherwise every split.
 *
 * @example
 * for await (const { subject, text, isProblem } of checkTasks(catalog)) if (isProblem) console.error(subject, text)
 */
export async function* checkTasks(opened: OpenedCatalog, filter: TaskFilter = {}): AsyncGenerator<Finding> {
  const { custom } = opened
  const catalog = custom && filter.split === undefined ? new Catalog([], custom.sources) : opened
  const splits = catalog.splitsWith(filter)
  for (const module of custom?.modules ?? []) yield* checkModule(module)
  for (const split of splits) yield* checkSplit(catalog, split, filter, custom?.places)
  if (splits.length === 0)
    yield remark('There are no tasks to check. Give task files with --tasks, or export a family.')
}
