import { LRUCache } from 'lru-cache'
import type { TaskSource } from './catalog.js'
import {
  CASES_A_LEVEL,
  type Family,
  familyId,
  generateTask,
  levelsOf,
  TRAIN_SPLIT,
  VALIDATION_SPLIT,
} from './family.js'
import type { Level, Task } from './task.js'

const VALIDATION_CASES = { firstLevel: 20, otherLevels: 5 }
/** The rollouts of a group share one task. Few are kept, since they are outside the memory budget. */
const CACHED_TASKS = 256
const UID = /^([^:]+):([a-z]+)-(0|[1-9]\d*)(?:~(0|[1-9]\d*))?$/

/** A family's cases at one level, under one rule set. */
interface Series {
  readonly family: Family
  readonly level: Level
  readonly firstCase: number
  readonly suffix: string
}

/** The lower levels come first. Within one, the families keep their order and twins stand side by side. */
function seriesOf(families: readonly Family[], suffixes: readonly string[]): Series[] {
  const series = families.flatMap((family) =>
    levelsOf(family).flatMap((level, rank) =>
      (family.rules ? suffixes : ['']).map((suffix) => ({ family, level, firstCase: rank * CASES_A_LEVEL, suffix })),
    ),
  )
  return series.sort((a, b) => a.level - b.level)
}

/** Takes the series in turn, so that any run of indexes is an even mix. */
function generatedTasks(split: string, series: readonly Series[], cases: number): TaskSource {
  const byStart = new Map(series.map(({ family, firstCase }) => [`${familyId(family)}:${firstCase}`, family]))
  const cache = new LRUCache<string, Task>({ max: CACHED_TASKS })
  const entryAt = (index: number) => {
    const { family, level, firstCase, suffix } = series[index % series.length] as Series
    // A reset without arguments gets the first task of `train`, which the docs solve under the standing rules.
    const ruleSet = index === 0 && level === 1 && split === TRAIN_SPLIT ? '' : suffix
    const uid = `${familyId(family)}:${split}-${firstCase + Math.floor(index / series.length)}${ruleSet}`
    return { uid, domain: family.scenario.domain.name, family: family.name, level }
  }
  return {
    split,
    size: series.length * cases,
    entryAt,
    uidAt: (index) => entryAt(index).uid,
    ofLevel: (level) =>
      generatedTasks(
        split,
        series.filter((one) => one.level === level),
        cases,
      ),
    find(uid) {
      const [, id, uidSplit, digits, ruleSet] = UID.exec(uid) ?? []
      const number = Number(digits)
      const place = number % CASES_A_LEVEL
      const family = uidSplit === split && place < cases ? byStart.get(`${id}:${number - place}`) : undefined
      if (!family || (ruleSet && !family.rules)) return undefined
      if (!cache.has(uid)) cache.set(uid, generateTask(family, split, number, ruleSet))
      return cache.get(uid)
    },
  }
}

/** The `train` and `validation` splits of some families. A task is made when it is first asked for. */
export function familySplits(families: readonly Family[]): TaskSource[] {
  const trainable = families.filter(({ heldOut }) => !heldOut)
  const twins = seriesOf(families, ['~1', '~2'])
  const firstLevels = twins.filter(({ firstCase }) => firstCase === 0)
  const otherLevels = twins.filter(({ firstCase }) => firstCase > 0)
  return [
    generatedTasks(TRAIN_SPLIT, seriesOf(trainable, ['~1']), CASES_A_LEVEL),
    generatedTasks(VALIDATION_SPLIT, firstLevels, VALIDATION_CASES.firstLevel),
    generatedTasks(VALIDATION_SPLIT, otherLevels, VALIDATION_CASES.otherLevels),
  ].filter(({ size }) => size > 0)
}
