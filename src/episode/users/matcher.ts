import { readFileSync } from 'node:fs'
import { lazy } from '../../memoize.js'
import type { Clause, Part } from './asks.js'
import {
  type Candidate,
  type Description,
  type Details,
  describe,
  type Features,
  type Subject,
  sum,
} from './features.js'
import { hasSaid, type Speaker } from './verdicts.js'

// Scores what each part of a message asks for. A logistic model says whether the part asks at all, and a softmax shares
// that chance among the subjects and "none of them". `scripts/matcher/train.mjs` fits the weights.

type Linear = ReadonlyMap<string, number>

export interface Weights {
  readonly cues: Linear
  readonly pairs: Linear
  /** One hidden layer over a candidate's fit. */
  readonly hidden: readonly (readonly number[])[]
  readonly output: readonly number[]
  /** The wording that asks for a subject with this phrase in its `about`. */
  readonly wording: ReadonlyMap<string, Linear>
}

/** Added to a score, so that a fact's own phrase always brings it, and what is still to be told wins a close call. */
const NAMED = 12
const TOLD = -1.5
const NEGLIGIBLE = 0.08

const trained = lazy(
  (): Weights =>
    JSON.parse(readFileSync(new URL('./matcher-weights.txt', import.meta.url), 'utf8'), (key, value) =>
      key && value.constructor === Object ? new Map(Object.entries(value)) : value,
    ),
)

const dot = (a: readonly number[], b: readonly number[]) => a.reduce((total, x, at) => total + x * (b[at] ?? 0), 0)

function linear(weights: Linear | undefined, features: Features): number {
  let total = 0
  for (const feature of features) total += (weights?.get(feature[0]) ?? 0) * feature[1]
  return total
}

export const chanceOfAsking = ({ cues }: Pick<Description, 'cues'>, weights: Weights) =>
  1 / (1 + Math.exp(-linear(weights.cues, cues)))

/** Each candidate's share of that chance, and the steps between, which training needs. */
export function shares({ wording, candidates }: Details, weights: Weights, prior = (_: Candidate) => 0) {
  const scored = candidates.map((candidate) => {
    const hidden = weights.hidden.map((row) => Math.max(0, dot(row, candidate.fit)))
    const known = candidate.subject.about.filter((phrase) => weights.wording.has(phrase))
    const worded = sum(known.map((phrase) => linear(weights.wording.get(phrase), wording) / known.length))
    const score = dot(weights.output, hidden) + linear(weights.pairs, candidate.pairs) + worded + prior(candidate)
    return { candidate, hidden, known, odds: Math.exp(Math.min(50, score - 3)) }
  })
  const total = 1 + sum(scored.map(({ odds }) => odds))
  return scored.map(({ odds, ...steps }) => ({ ...steps, share: odds / total }))
}

/** For each part of some clauses, the chance that it asks for each subject. */
export function match(clauses: readonly Clause[], speaker: Speaker): Map<Part, Map<Subject, number>> {
  const prior = ({ subject, isNamed }: Candidate) => (isNamed ? NAMED : hasSaid(speaker, subject.answer) ? TOLD : 0)
  return new Map(
    describe(clauses, speaker).map((description) => {
      const asks = chanceOfAsking(description, trained())
      const candidates = asks < NEGLIGIBLE ? [] : shares(description.details(), trained(), prior)
      return [description.part, new Map(candidates.map(({ candidate, share }) => [candidate.subject, asks * share]))]
    }),
  )
}
