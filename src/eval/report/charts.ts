import { html } from 'hono/html'
import { count } from '../../terminal-text.js'
import { type ByK, type Figures, rateOf, type TaskScore } from '../metrics/index.js'
import { percent } from './wording.js'

export type Markup = ReturnType<typeof html>

const PLOT = { left: 40, right: 450, top: 14, bottom: 214 }
const VIEW_BOX = '0 0 540 250'
const LABEL_HEIGHT = 15
const MOST_BARS = 21

const yOf = (fraction: number) => Math.round((PLOT.bottom - fraction * (PLOT.bottom - PLOT.top)) * 10) / 10

function axisLabel(x: number, text: string | number): Markup {
  return html`<text x="${x}" y="${PLOT.bottom + 16}" text-anchor="middle">${text}</text>`
}

/** pass@k rises with k and pass^k falls: the gap between them is what one lucky trial hides. */
export function onceAgainstAlways({ pass_at_k, pass_power_k, pass_power_k_unbiased }: Figures): Markup {
  const ks = Object.keys(pass_at_k).map(Number)
  const last = ks.at(-1) ?? 0
  if (last < 2) return html`<p class="empty">This chart needs two or more graded trials of every task.</p>`
  const xOf = (k: number) => Math.round(PLOT.left + ((k - 1) / (last - 1)) * (PLOT.right - PLOT.left))
  const path = (rates: ByK, order = ks) => order.map((k) => `${xOf(k)},${yOf(rates[k] ?? 0)}`).join(' ')
  const [once, always] = [pass_at_k[last] ?? 0, pass_power_k_unbiased[last] ?? 0]
  const alwaysLabelY = Math.max(yOf(always), yOf(once) + LABEL_HEIGHT)
  const step = Math.ceil(last / 4)
  return html`<svg viewBox="${VIEW_BOX}" role="img"
    aria-label="In ${last} trials, ${percent(once)} of tasks pass once and ${percent(always)} pass always">
    ${[0, 0.25, 0.5, 0.75, 1].map(
      (level) => html`<line class="rule" x1="${PLOT.left}" x2="${PLOT.right}" y1="${yOf(level)}" y2="${yOf(level)}" />
        <text x="${PLOT.left - 6}" y="${yOf(level) + 4}" text-anchor="end">${percent(level, 0)}</text>`,
    )}
    ${ks.filter((k) => k === 1 || k % step === 0).map((k) => axisLabel(xOf(k), k))}
    <text x="${(PLOT.left + PLOT.right) / 2}" y="246" text-anchor="middle">k, the number of trials</text>
    <polygon class="gap" points="${path(pass_at_k)} ${path(pass_power_k_unbiased, ks.toReversed())}" />
    <polyline class="line always plug-in" points="${path(pass_power_k)}" />
    <polyline class="line always" points="${path(pass_power_k_unbiased)}" />
    <polyline class="line once" points="${path(pass_at_k)}" />
    <text class="end once" x="${PLOT.right + 7}" y="${yOf(once) + 4}">${percent(once, 0)} once</text>
    <text class="end always" x="${PLOT.right + 7}" y="${alwaysLabelY + 4}">${percent(always, 0)} always</text>
  </svg>`
}

/** Tasks by pass rate. The outer bars hold only the tasks that never pass and those that always do. */
export function passRateHistogram(scores: readonly TaskScore[]): Markup {
  if (scores.length === 0) return html`<p class="empty">No trial was graded.</p>`
  const mostTrials = scores.reduce((most, { trials }) => Math.max(most, trials), 1)
  const last = Math.min(mostTrials, MOST_BARS - 1)
  const barOf = (rate: number) =>
    rate % 1 === 0 ? rate * last : Math.min(Math.max(Math.round(rate * last), 1), last - 1)
  const bars = scores.map((score) => barOf(rateOf(score)))
  const heights = Array.from({ length: last + 1 }, (_, at) => bars.filter((bar) => bar === at).length)
  const tallest = Math.max(...heights) * 1.05
  const slot = 500 / heights.length
  const kindAt = (at: number) => (at === 0 ? 'never' : at === last ? 'always' : 'sometimes')
  return html`<svg viewBox="${VIEW_BOX}" role="img" aria-label="Tasks by pass rate, lowest first: ${heights.join(', ')}">
    ${heights.map((tasks, at) => {
      const [middle, top] = [20 + (at + 0.5) * slot, yOf(tasks / tallest)]
      return html`<rect class="${kindAt(at)}" x="${middle - slot * 0.42}" y="${top}" width="${slot * 0.84}"
          height="${PLOT.bottom - top}" rx="2" />
        <text x="${middle}" y="${top - 5}" text-anchor="middle">${tasks > 0 && count(tasks)}</text>
        ${(last <= 10 || at % 5 === 0 || at === last) && axisLabel(middle, percent(at / last, 0))}`
    })}
    <line class="rule" x1="20" x2="520" y1="${PLOT.bottom}" y2="${PLOT.bottom}" />
    <text x="270" y="246" text-anchor="middle">share of a task's trials that passed</text>
  </svg>`
}

/** One bar of parts laid end to end, each a class and a fraction of the whole. */
export function bar(parts: readonly (readonly [kind: string, fraction: number | null])[]): Markup {
  const startOf = (at: number) => parts.slice(0, at).reduce((sum, [, fraction]) => sum + (fraction ?? 0), 0)
  return html`<svg class="bar" aria-hidden="true">${parts.map(
    ([kind, fraction], at) =>
      html`<rect class="${kind}" x="${percent(startOf(at))}" width="${percent(fraction ?? 0)}" height="100%" />`,
  )}</svg>`
}
