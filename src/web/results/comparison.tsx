import { useState } from 'preact/hooks'
import type { Comparison } from '../../eval/metrics/index.js'
import type { RunView } from '../../eval/report/view.js'
import { comparisonFindings, percent, points, range } from '../../eval/report/wording.js'
import { count, counted } from '../../terminal-text.js'
import { go } from '../hooks.js'
import { Headlines, Notes } from './overview.js'
import { nameOf, Squares } from './trials.js'

const PAGE = 20

interface ChangesProps {
  title: 'Lost' | 'Gained'
  pairs: Comparison['lost']
  runs: readonly RunView[]
}

function Changes({ title, pairs, runs }: ChangesProps) {
  const [shown, setShown] = useState(PAGE)
  /** A trial that passed in the better run, beside one that failed in the other. */
  const contrast = (uid: string) => {
    const [a, b] = runs.map(({ tasks }, side) => {
      const outcome = (side === 0) === (title === 'Lost') ? 'pass' : 'fail'
      return tasks.find((task) => task.uid === uid)?.cells.find((cell) => cell.outcome === outcome)?.id
    })
    go({ task: uid, trial: a, beside: `b:${b}` }, 'push')
  }
  return (
    <section class="card stack" aria-label={title}>
      <h2>
        {title}: {counted(pairs.length, 'task')}
      </h2>
      {pairs.slice(0, shown).map(({ uid, a, b }) => (
        <div key={uid} class="change">
          <button class="link" type="button" title={uid} onClick={() => contrast(uid)}>
            {nameOf(uid)}
          </button>
          {[a, b].map(({ passes, trials }, side) => {
            const task = runs[side]?.tasks.find((other) => other.uid === uid)
            return (
              <div key={side} class="side">
                <span class="note">
                  {'AB'[side]} {passes}/{trials}
                </span>
                {task && <Squares task={task} prefix={side === 0 ? '' : 'b:'} />}
              </div>
            )
          })}
        </div>
      ))}
      {pairs.length > shown && (
        <button type="button" onClick={() => setShown(5 * shown)}>
          Show more tasks
        </button>
      )}
    </section>
  )
}

export function ComparisonView({ comparison, runs }: { comparison: Comparison; runs: readonly RunView[] }) {
  const { a, b, tasks, difference, difference_interval: interval, no_longer_dependable: undependable } = comparison
  const figures = [
    ...[a, b].map((side, at) => ({
      label: `pass@1 of ${'AB'[at]}`,
      value: percent(side.pass_at_1),
      detail: `${count(side.solved_always)} of ${counted(tasks, 'task')} solved always`,
    })),
    { label: 'B less A, in points', value: points(difference), detail: `95% CI ${range(interval, points)}` },
    { label: 'No longer dependable', value: count(undependable.length), detail: 'solved always by A, and not by B' },
  ]
  return (
    <>
      <header>
        <h1>
          {b.name} against {a.name}
        </h1>
        <p class="lead">{comparisonFindings(comparison).join(' ')}</p>
      </header>
      <Notes notes={comparison.notes} />
      <Headlines figures={figures} complete={a.complete && b.complete} />
      <div class="halves">
        <Changes title="Lost" pairs={comparison.lost} runs={runs} />
        <Changes title="Gained" pairs={comparison.gained} runs={runs} />
      </div>
    </>
  )
}
