import type { Figures, Summary } from '../../eval/metrics/index.js'
import type { RunView } from '../../eval/report/view.js'
import {
  type Breakdown,
  breakdowns,
  coverageLine,
  dollars,
  type Headline,
  headlines,
  INCOMPLETE,
  notesOf,
  paperLines,
  percent,
  range,
  settings,
} from '../../eval/report/wording.js'
import { count, counted } from '../../terminal-text.js'
import { go } from '../hooks.js'
import { Bar, Legend, OnceAgainstAlways, PassRates } from './charts.js'

const Mark = ({ complete }: { complete: boolean }) => (complete ? null : <span class="tag">{INCOMPLETE}</span>)

export function Headlines({ figures, complete }: { figures: readonly Headline[]; complete: boolean }) {
  return (
    <section class="headlines">
      {figures.map(({ label, value, detail }) => (
        <div key={label} class="card">
          <h3>{label}</h3>
          <p class="figure">
            {value} <Mark complete={complete} />
          </p>
          <p class="note">{detail}</p>
        </div>
      ))}
    </section>
  )
}

export function Notes({ notes }: { notes: readonly string[] }) {
  return notes.map((note) => (
    <p key={note} class="tinted system_error">
      {note}
    </p>
  ))
}

function DomainRow({ domain, figures, isPriced }: { domain: string; figures: Figures; isPriced: boolean }) {
  const [once, always] = [figures.solved_once / figures.tasks || 0, figures.solved_always / figures.tasks || 0]
  return (
    <tr>
      <th scope="row">
        {domain} <Mark complete={figures.complete} />
      </th>
      <td>{count(figures.tasks)}</td>
      <td>
        <b>{percent(figures.pass_at_1)}</b>
      </td>
      <td class="note">{range(figures.pass_at_1_interval)}</td>
      <td>{percent(figures.tasks ? once : null)}</td>
      <td>{percent(figures.tasks ? always : null)}</td>
      <td class="wide">
        <Bar
          parts={[
            ['pass', always],
            ['sometimes', once - always],
            ['fail', figures.tasks && 1 - once],
          ]}
        />
      </td>
      {isPriced && <td>{dollars(figures.cost_per_success)}</td>}
      {isPriced && <td>{dollars(figures.cost_per_dependable_task)}</td>}
      <td>{count(figures.system_errors)}</td>
    </tr>
  )
}

function showTrials(label: string): void {
  go({ label, text: '', domain: '', solved: '' }, 'push')
  const heading = document.querySelector<HTMLElement>('#trials')
  heading?.focus({ preventScroll: true })
  heading?.scrollIntoView()
}

function BreakdownCard({ title, caption, rows }: Breakdown) {
  return (
    <div class="card">
      <h3>
        {title} <span class="note">{caption}</span>
      </h3>
      {rows.map(([name, { trials, share }, label]) => (
        <button key={label} class="tally" type="button" disabled={trials === 0} onClick={() => showTrials(label)}>
          <span>{name}</span>
          <span class="note">{count(trials)}</span>
          <b>{percent(share, 1)}</b>
          <Bar parts={[['fail', share ?? 0]]} />
        </button>
      ))}
    </div>
  )
}

export function Overview({ run: { summary, tasks } }: { run: RunView }) {
  const scores = tasks.filter(({ trials }) => trials > 0)
  const solved = <Legend pass="always" sometimes="sometimes" fail="never" />
  const [verdict, ...departures] = paperLines(summary)
  const isPriced = summary.prices !== null
  return (
    <>
      <header>
        <h1>{summary.name}</h1>
        <p class="note">{coverageLine(summary)}</p>
      </header>
      <Notes notes={notesOf(summary)} />
      <Headlines figures={headlines(summary)} complete={summary.complete} />
      <details class="note">
        <summary>{verdict}</summary>
        {departures.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
      <section class="halves">
        <div class="card">
          <h2>
            Once against always <Mark complete={summary.complete} />
          </h2>
          <Legend once="pass@k" pass="pass^k" />
          <OnceAgainstAlways scores={scores} />
        </div>
        <div class="card">
          <h2>
            Tasks by pass rate <Mark complete={summary.complete} />
          </h2>
          {solved}
          <PassRates scores={scores} />
        </div>
      </section>
      <section class="card scroll" aria-label="Domains">
        <table class="figures">
          <thead>
            <tr>
              {[
                'Domain',
                'Tasks',
                'pass@1',
                '95% interval',
                'Once',
                'Always',
                solved,
                ...(isPriced ? ['Per success', 'Per dependable'] : []),
                'Errors',
              ].map((name, at) => (
                <th key={at}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(summary.domains).map(([domain, figures]) => (
              <DomainRow key={domain} {...{ domain, figures, isPriced }} />
            ))}
          </tbody>
        </table>
      </section>
      {summary.failures.trials > 0 && <h2>Why {counted(summary.failures.trials, 'trial')} failed</h2>}
      <section class="halves">
        {breakdowns(summary.failures).map((breakdown) => (
          <BreakdownCard key={breakdown.title} {...breakdown} />
        ))}
      </section>
    </>
  )
}

export function Settings({ summary }: { summary: Summary }) {
  return (
    <footer class="note stack">
      <dl class="record">
        {settings(summary).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>
        Rates are means over tasks, and intervals are over tasks. Cost is the agent's alone. Failure signatures are
        rules of thumb that never change a verdict.
      </p>
    </footer>
  )
}
