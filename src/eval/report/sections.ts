import { html } from 'hono/html'
import { count, counted } from '../../terminal-text.js'
import { type Figures, type Summary, share, type TaskScore } from '../metrics/index.js'
import { bar, type Markup, onceAgainstAlways, passRateHistogram } from './charts.js'
import {
  type Breakdown,
  breakdowns,
  dollars,
  headlines,
  INCOMPLETE,
  percent,
  range,
  SIGNATURE_NAMES,
  settings,
} from './wording.js'

const mark = ({ complete }: Figures) => !complete && html` <span class="tag incomplete">${INCOMPLETE}</span>`
const key = (kind: string, label: string) => html`<span class="key ${kind}">${label}</span>`
const SOLVED_KEYS = [key('always', 'always'), key('sometimes', 'sometimes'), key('never', 'never')]

export function headlineCards(summary: Summary): Markup {
  return html`<section class="headlines">${headlines(summary).map(
    ({ label, value, detail }) => html`<div class="card">
      <h3>${label}</h3><p class="figure">${value}${mark(summary)}</p><p class="caption">${detail}</p>
    </div>`,
  )}</section>`
}

export function chartCards(summary: Summary, scores: readonly TaskScore[]): Markup {
  return html`<section class="charts">
    <div class="card">
      <h2>Once against always${mark(summary)}</h2>
      <p class="caption">${key('once', 'pass@k')}${key('always', 'pass^k, unbiased')}${key('plug-in', 'pass^k, plug-in')}</p>
      ${onceAgainstAlways(summary)}
    </div>
    <div class="card">
      <h2>Tasks by pass rate${mark(summary)}</h2>
      <p class="caption">${SOLVED_KEYS.toReversed()}</p>
      ${passRateHistogram(scores)}
    </div>
  </section>`
}

function domainRow(domain: string, figures: Figures, isPriced: boolean): Markup {
  const { tasks, solved_once: once, solved_always: always } = figures
  const solved = bar([
    ['always', share(always, tasks)],
    ['sometimes', share(once - always, tasks)],
    ['never', share(tasks - once, tasks)],
  ])
  return html`<tr>
    <th scope="row">${domain}${mark(figures)}</th><td>${count(tasks)}</td>
    <td><b>${percent(figures.pass_at_1)}</b></td><td class="caption">${range(figures.pass_at_1_interval)}</td>
    <td>${percent(share(once, tasks))}</td><td>${percent(share(always, tasks))}</td><td class="wide">${solved}</td>
    ${isPriced && html`<td>${dollars(figures.cost_per_success)}</td><td>${dollars(figures.cost_per_dependable_task)}</td>`}
    <td>${count(figures.system_errors)}</td>
  </tr>`
}

export function domainTable({ domains, prices }: Summary): Markup {
  return html`<section class="card scrolls"><table id="domains">
    <thead><tr>
      <th>Domain</th><th>Tasks</th><th>pass@1</th><th>95% interval</th><th>Once</th><th>Always</th>
      <th class="wide">${SOLVED_KEYS}</th>${prices && html`<th>Per success</th><th>Per dependable</th>`}<th>Errors</th>
    </tr></thead>
    <tbody>${Object.entries(domains).map(([domain, figures]) => domainRow(domain, figures, prices !== null))}</tbody>
  </table></section>`
}

function breakdownCard({ title, caption, rows }: Breakdown): Markup {
  return html`<div class="card"><h3>${title} <span class="caption">${caption}</span></h3>${rows.map(
    ([label, tally]) => html`<div class="tally">
      <span>${label}</span><span class="caption">${count(tally.trials)}</span><b>${percent(tally.share, 1)}</b>
      ${bar([['never', tally.share]])}
    </div>`,
  )}</div>`
}

export function failureCards({ failures }: Summary): Markup | false {
  if (failures.trials === 0) return false
  return html`<h2 class="part">Why ${counted(failures.trials, 'trial')} failed</h2>
    <section class="failures">${breakdowns(failures).map(breakdownCard)}</section>`
}

/** The page's script fills the grid and the dialog. */
export function trialExplorer({ domains }: Summary): Markup {
  const options = (values: readonly string[]) => values.map((value) => html`<option value="${value}">${value}</option>`)
  return html`<h2 class="part">Every trial</h2>
    <section class="card">
      <form id="filters">
        <input name="text" type="search" placeholder="Find a task" aria-label="Find a task" />
        <select name="domain" aria-label="Domain"><option value="">All domains</option>${options(Object.keys(domains))}</select>
        <select name="solved" aria-label="Solved"><option value="">All tasks</option>
          <option value="always">Solved always</option><option value="sometimes">Solved sometimes</option>
          <option value="never">Never solved</option><option value="errors">With system errors</option></select>
        <select name="signature" aria-label="Failure signature"><option value="">Any outcome</option>
          ${options(Object.values(SIGNATURE_NAMES))}</select>
        <select name="order" aria-label="Order"><option value="">By name</option>
          <option value="hardest">Hardest first</option></select>
        <span class="caption">${key('always', 'pass')}${key('never', 'fail')}${key('system_error', 'system error')}</span>
      </form>
      <p id="shown" class="caption" role="status">The trials show once this page's script has run.</p>
      <div id="grid"></div>
      <button id="more" type="button" hidden>Show more tasks</button>
    </section>
    <dialog id="trial" aria-label="Trial"></dialog>`
}

export function settingsList(summary: Summary): Markup {
  return html`<footer>
    <dl>${settings(summary).map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
    <p>Made by thinkingbox-env. Rates are means over tasks, and intervals are over tasks. Cost is the
      agent's alone. Failure signatures are rules of thumb that never change a verdict.</p>
  </footer>`
}
