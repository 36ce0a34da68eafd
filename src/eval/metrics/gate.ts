import { counted } from '../../terminal-text.js'
import { UsageError } from '../../usage-error.js'
import type { compareResults } from './comparison.js'
import { share } from './scores.js'
import type { Figures, summaryOf } from './summary.js'

// What a build is failed for.

export type Condition = { readonly name: string; readonly passed: boolean; readonly detail: string }
export type Gate = { readonly passed: boolean; readonly conditions: readonly Condition[] }
export type Summary = ReturnType<typeof summaryOf> & { readonly gate: Gate | null }
export type Comparison = ReturnType<typeof compareResults> & { readonly gate: Gate | null }

export interface Floors {
  /** The least pass@1 that passes, as a fraction. */
  readonly minPassAt1?: number
  /** The least share of tasks passed in every trial. */
  readonly minAlways?: number
}

const percent = (fraction: number | null) => `${Number(((fraction ?? 0) * 100).toFixed(2))}%`
const gateOf = (conditions: Condition[]): Gate => ({ passed: conditions.every(({ passed }) => passed), conditions })

function completeness(run: string, { complete, coverage }: Pick<Figures, 'complete' | 'coverage'>): Condition {
  return {
    name: `${run} is complete`,
    passed: complete,
    detail: `${percent(coverage)} of its planned trials have a verdict`,
  }
}

/** Null if there are no floors. */
export function floorGate(figures: Figures, { minPassAt1, minAlways }: Floors): Gate | null {
  const floor = (name: string, value: number | null, least?: number): Condition[] => {
    if (least === undefined) return []
    if (!(least >= 0 && least <= 1)) throw new UsageError(`The floor for ${name} must be a fraction from 0 to 1.`)
    // A mean of fractions may fall short of an equal floor by a rounding error.
    const passed = value !== null && value >= least - 1e-9
    return [{ name: `${name} is at least ${percent(least)}`, passed, detail: `it is ${percent(value)}` }]
  }
  const floors = [
    ...floor('pass@1', figures.pass_at_1, minPassAt1),
    ...floor('The share of tasks always passed', share(figures.solved_always, figures.tasks), minAlways),
  ]
  return floors.length > 0 ? gateOf([completeness('The run', figures), ...floors]) : null
}

export function dropGate({ a, b, drop }: Omit<Comparison, 'gate'>): Gate {
  const chance = (p: number) => (p < 0.0001 ? 'p < 0.0001' : `p = ${Number(p.toPrecision(2))}`)
  return gateOf([
    completeness('A', a),
    completeness('B', b),
    {
      name: 'B has every task of A',
      passed: a.unpaired_tasks === 0,
      detail: `it lacks ${counted(a.unpaired_tasks, 'task')}`,
    },
    {
      name: 'B is no worse than chance explains',
      passed: !drop.significant,
      detail: `${chance(drop.p_overall)} over all tasks, ${chance(drop.p_tasks)} for single tasks`,
    },
  ])
}
