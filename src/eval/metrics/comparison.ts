import { sum } from 'simple-statistics'
import { UsageError } from '../../usage-error.js'
import { differingSettings, type Results } from '../rows/index.js'
import {
  coverageFigures,
  isGraded,
  plansOf,
  rateOf,
  type Score,
  scoreTasks,
  solvedAlways,
  solvedOnce,
  sortedGroups,
} from './scores.js'
import { detectableDrop, meanInterval, testForDrop } from './statistics.js'
import { SUMMARY_FORMAT_VERSION, setupWarnings } from './summary.js'

export type Pair = { readonly uid: string; readonly domain: string; readonly a: Score; readonly b: Score }

const changeIn = ({ a, b }: Pair) => rateOf(b) - rateOf(a)
const meanOf = (values: readonly number[]) => sum([...values]) / values.length

function sideFigures(scores: readonly Score[]) {
  return {
    pass_at_1: meanOf(scores.map(rateOf)),
    solved_once: scores.filter(solvedOnce).length,
    solved_always: scores.filter(solvedAlways).length,
  }
}

/** Resampling pairs, not each side apart, keeps the difficulty of the tasks out of the interval. */
function pairedFigures(pairs: readonly Pair[]) {
  return {
    tasks: pairs.length,
    a: sideFigures(pairs.map(({ a }) => a)),
    b: sideFigures(pairs.map(({ b }) => b)),
    difference: meanOf(pairs.map(changeIn)),
    difference_interval: meanInterval(pairs.map(changeIn), -1),
  }
}

export type PairedFigures = ReturnType<typeof pairedFigures>

function aboutSide(results: Results, pairs: readonly Pair[]) {
  const scores = scoreTasks(results.trials)
  const { complete, coverage, system_errors } = coverageFigures(scores, plansOf(results))
  return { name: results.name, complete, coverage, system_errors, unpaired_tasks: scores.length - pairs.length }
}

function notesOn(a: Results, b: Results): string[] {
  const differing = a.configuration && b.configuration ? differingSettings(a.configuration, b.configuration) : []
  const confounding = differing.filter((setting) => setting !== 'agent')
  const hashes = new Map(a.trials.flatMap(({ uid, taskHash }) => (taskHash ? [[uid, taskHash]] : [])))
  const edited = new Set(
    b.trials.flatMap(({ uid, taskHash }) => (taskHash && (hashes.get(uid) ?? taskHash) !== taskHash ? uid : [])),
  )
  const about = (results: Results) => [...setupWarnings(results.trials), ...results.notes]
  return [
    ...(edited.size > 0
      ? [`Tasks whose content differs between the runs: ${edited.size}, such as ${[...edited][0]}.`]
      : []),
    ...about(a).map((note) => `A: ${note}`),
    ...about(b).map((note) => `B: ${note}`),
    ...(confounding.length > 0 ? [`The runs differ in: ${confounding.join(', ')}.`] : []),
  ]
}

/** The tasks that both runs graded. */
export function pairTasks(a: Results, b: Results): Pair[] {
  const scoresOfB = new Map(scoreTasks(b.trials).map((task) => [task.uid, task]))
  const pairs = scoreTasks(a.trials).flatMap(({ uid, domain, passes, trials }): Pair[] => {
    const other = scoresOfB.get(uid)
    if (!other || !isGraded(other) || trials === 0) return []
    return [{ uid, domain, a: { passes, trials }, b: { passes: other.passes, trials: other.trials } }]
  })
  if (pairs.length === 0) throw new UsageError('The two runs have no graded task in common, so nothing can be paired.')
  return pairs
}

export function compareResults(a: Results, b: Results, pairs: readonly Pair[]) {
  const overall = pairedFigures(pairs)
  const largestFirst = pairs.toSorted((x, y) => Math.abs(changeIn(y)) - Math.abs(changeIn(x)))
  const domains = sortedGroups(pairs, ({ domain }) => domain)
  return {
    format_version: SUMMARY_FORMAT_VERSION,
    ...overall,
    a: { ...aboutSide(a, pairs), ...overall.a },
    b: { ...aboutSide(b, pairs), ...overall.b },
    domains: Object.fromEntries(domains.map(([domain, group]) => [domain, pairedFigures(group)])),
    gained: largestFirst.filter((pair) => changeIn(pair) > 0),
    lost: largestFirst.filter((pair) => changeIn(pair) < 0),
    no_longer_dependable: largestFirst.filter((pair) => solvedAlways(pair.a) && !solvedAlways(pair.b)),
    drop: testForDrop(pairs),
    gain: testForDrop(pairs.map((pair) => ({ a: pair.b, b: pair.a }))),
    detectable_drop: detectableDrop(pairs),
    notes: notesOn(a, b),
  }
}
