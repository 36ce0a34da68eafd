import { allDrawnFrom } from '../../eval/metrics/draws.js'
import type { Score } from '../../eval/metrics/index.js'
import { percent } from '../../eval/report/wording.js'
import { count } from '../../terminal-text.js'

const PLOT = { left: 40, right: 450, top: 14, bottom: 214 }
const VIEW_BOX = '0 0 540 250'
const LEVELS = [0, 0.25, 0.5, 0.75, 1]
const MOST_POINTS = 100
const MOST_BARS = 21

const yOf = (fraction: number) => PLOT.bottom - fraction * (PLOT.bottom - PLOT.top)

function Label({ x, y = PLOT.bottom + 16, children }: { x: number; y?: number; children: string | number }) {
  return (
    <text x={x} y={y} text-anchor="middle">
      {children}
    </text>
  )
}

/** A task with fewer than k trials counts with those that it has, so that the lines end at the headline figures. */
export function OnceAgainstAlways({ scores }: { scores: readonly Score[] }) {
  const last = scores.reduce((most, { trials }) => Math.max(most, trials), 0)
  if (last < 2) return <p class="note">This chart needs two or more graded trials of a task.</p>
  const size = Math.min(last, MOST_POINTS)
  const ks = Array.from({ length: size }, (_, at) => Math.round(1 + (at * (last - 1)) / (size - 1)))
  const curve = (chance: (score: Score, k: number) => number) =>
    ks.map((k) => scores.reduce((sum, score) => sum + chance(score, Math.min(k, score.trials)), 0) / scores.length)
  const once = curve(({ passes, trials }, k) => 1 - allDrawnFrom(trials - passes, trials, k))
  const always = curve(({ passes, trials }, k) => allDrawnFrom(passes, trials, k))
  const xOf = (k = 1) => PLOT.left + ((k - 1) / (last - 1)) * (PLOT.right - PLOT.left)
  const points = (rates: readonly number[]) => rates.map((rate, at) => `${xOf(ks[at])},${yOf(rate)}`)
  const [onceEnd = 0, alwaysEnd = 0] = [once.at(-1), always.at(-1)]
  return (
    <svg
      viewBox={VIEW_BOX}
      role="img"
      aria-label={`${percent(onceEnd)} of tasks pass once and ${percent(alwaysEnd)} pass always`}
    >
      {LEVELS.map((level) => (
        <g key={level}>
          <line class="rule" x1={PLOT.left} x2={PLOT.right} y1={yOf(level)} y2={yOf(level)} />
          <Label x={18} y={yOf(level) + 4}>
            {percent(level, 0)}
          </Label>
        </g>
      ))}
      {ks.map(
        (k, at) =>
          (at === 0 || (at + 1) % Math.ceil(size / 4) === 0) && (
            <Label key={k} x={xOf(k)}>
              {k}
            </Label>
          ),
      )}
      <Label x={245} y={246}>
        k, the number of trials
      </Label>
      <polygon class="gap" points={[...points(once), ...points(always).toReversed()].join(' ')} />
      <polyline class="pass" points={points(always).join(' ')} />
      <polyline class="once" points={points(once).join(' ')} />
      <text class="end once" x={PLOT.right + 7} y={yOf(onceEnd) + 4}>
        {percent(onceEnd, 0)} once
      </text>
      <text class="end pass" x={PLOT.right + 7} y={Math.max(yOf(alwaysEnd), yOf(onceEnd) + 15) + 4}>
        {percent(alwaysEnd, 0)} always
      </text>
    </svg>
  )
}

/** Each bar stands at its own rate. Only many different rates are rounded, and never to 0 or to 100%. */
export function PassRates({ scores }: { scores: readonly Score[] }) {
  if (scores.length === 0) return <p class="note">No trial was graded.</p>
  const exact = scores.map(({ passes, trials }) => passes / trials)
  const rounded = (rate: number) => (rate % 1 === 0 ? rate : Math.min(19, Math.max(1, Math.round(rate * 20))) / 20)
  const rates = new Set(exact).size > MOST_BARS ? exact.map(rounded) : exact
  const bars = [...new Set(rates)]
    .sort((a, b) => a - b)
    .map((rate) => ({ rate, tasks: rates.filter((other) => other === rate).length }))
  const tallest = Math.max(...bars.map(({ tasks }) => tasks)) * 1.05
  const xOf = (rate: number) => 45 + rate * 450
  const width = Math.max(
    3,
    0.84 * Math.min(50, ...bars.map(({ rate }, at) => 450 * (rate - (bars[at - 1]?.rate ?? -1)))),
  )
  const described = bars.map(({ rate, tasks }) => `${count(tasks)} at ${percent(rate, 0)}`).join(', ')
  return (
    <svg viewBox={VIEW_BOX} role="img" aria-label={`Tasks by pass rate: ${described}`}>
      {bars.map(({ rate, tasks }) => (
        <g key={rate}>
          <rect
            class={rate === 0 ? 'fail' : rate === 1 ? 'pass' : 'sometimes'}
            x={xOf(rate) - width / 2}
            y={yOf(tasks / tallest)}
            width={width}
            height={PLOT.bottom - yOf(tasks / tallest)}
            rx="2"
          />
          <Label x={xOf(rate)} y={yOf(tasks / tallest) - 5}>
            {count(tasks)}
          </Label>
        </g>
      ))}
      <line class="rule" x1="20" x2="520" y1={PLOT.bottom} y2={PLOT.bottom} />
      {LEVELS.map((level) => (
        <Label key={level} x={xOf(level)}>
          {percent(level, 0)}
        </Label>
      ))}
      <Label x={270} y={246}>
        share of a task's trials that passed
      </Label>
    </svg>
  )
}

/** Parts laid end to end, each a class and a fraction of the whole. */
export function Bar({ parts }: { parts: readonly (readonly [kind: string, fraction: number])[] }) {
  return (
    <span class="bar" aria-hidden="true">
      {parts.map(([kind, fraction]) => (
        <span key={kind} class={kind} style={{ width: percent(fraction || 0) }} />
      ))}
    </span>
  )
}

export function Legend(names: Readonly<Record<string, string>>) {
  return (
    <span class="note">
      {Object.entries(names).map(([kind, name]) => (
        <span key={kind} class={`key ${kind}`}>
          {name}
        </span>
      ))}
    </span>
  )
}
