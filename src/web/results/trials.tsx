import { Component } from 'preact'
import { useState } from 'preact/hooks'
import type { RunView, TaskView } from '../../eval/report/view.js'
import { breakdowns } from '../../eval/report/wording.js'
import { count, counted } from '../../terminal-text.js'
import { choices, hasWords, Search, Select } from '../controls.js'
import { type Address, go } from '../hooks.js'
import { OUTCOME_NAMES } from '../verdict.js'
import { Legend } from './charts.js'

/** About as many squares as a browser lays out between two keys. */
const SQUARES_A_PAGE = 1000
const ERRORS_A_PAGE = 10

const rateOf = ({ passes, trials }: TaskView) => passes / trials || 0
const missingOf = ({ cells, planned }: TaskView) =>
  cells.some(({ id }) => !/^\d+$/.test(id))
    ? Array.from({ length: Math.max(0, planned - cells.length) }, (_, at) => cells.length + at + 1)
    : Array.from({ length: planned }, (_, at) => at + 1).filter((number) => !cells.some(({ id }) => id === `${number}`))

const SOLVED: Readonly<Record<string, readonly [string, (task: TaskView) => boolean]>> = {
  always: ['Solved always', (task) => rateOf(task) === 1],
  sometimes: ['Solved sometimes', (task) => rateOf(task) > 0 && rateOf(task) < 1],
  never: ['Never solved', (task) => task.trials > 0 && task.passes === 0],
  errors: ['With system errors', (task) => task.errors > 0],
  missing: ['With missing trials', (task) => missingOf(task).length > 0],
}

interface SquaresProps {
  task: TaskView
  /** Trials without it are faded. */
  label?: string
  /** What a trial's id starts with in the address, where a screen has two runs. */
  prefix?: string
}

/** A task's trials, with a blank for each that is missing. One stop for Tab, and the arrow keys move within it. */
export class Squares extends Component<SquaresProps> {
  override shouldComponentUpdate({ task, label }: SquaresProps): boolean {
    return task !== this.props.task || label !== this.props.label
  }

  render({ task, label, prefix = '' }: SquaresProps) {
    const move = ({ key, currentTarget }: preact.TargetedKeyboardEvent<HTMLButtonElement>) => {
      const buttons = [...(currentTarget.parentElement?.querySelectorAll('button') ?? [])]
      buttons[buttons.indexOf(currentTarget) + ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0)]?.focus()
    }
    const squares = task.cells.map(({ id, outcome, labels }, at) => {
      const name = `Trial ${id}: ${OUTCOME_NAMES[outcome]}`
      const style = `square ${outcome} ${label && !labels.includes(label) ? 'faded' : ''}`
      const open = () => go({ task: task.uid, trial: prefix + id }, 'push')
      return [
        Number(id) || 0,
        <button
          key={id}
          type="button"
          class={style}
          title={name}
          aria-label={name}
          tabIndex={at === 0 ? 0 : -1}
          onClick={open}
          onKeyDown={move}
        />,
      ] as const
    })
    const gaps = missingOf(task).map(
      (number) => [number, <span key={number} class="square missing" title={`Trial ${number} is missing`} />] as const,
    )
    return <span class="squares">{[...squares, ...gaps].sort(([a], [b]) => a - b).map(([, square]) => square)}</span>
  }
}

/** A benchmark uid starts with a long file name that says no more than the domain. */
export const nameOf = (uid: string) => uid.replace(/^\w+\.py:/, '')

export function Trials({ run: { tasks, summary }, address }: { run: RunView; address: Address }) {
  const { text, domain, solved = '', label, order } = address
  const [pages, setPages] = useState(1)
  const matching = tasks.filter(
    (task) =>
      hasWords(task.uid, text) &&
      (!domain || task.domain === domain) &&
      (SOLVED[solved]?.[1](task) ?? true) &&
      (!label || task.cells.some(({ labels }) => labels.includes(label))),
  )
  if (order) matching.sort((a, b) => rateOf(a) - rateOf(b))
  const shown = pages * Math.min(100, Math.ceil(SQUARES_A_PAGE / (tasks[0]?.planned || 1)))
  const labels = breakdowns(summary.failures).flatMap(({ rows }) => rows.map(([name, , key]) => [key, name] as const))
  const labelled = label && matching.flatMap(({ cells }) => cells.filter((cell) => cell.labels.includes(label))).length
  const untried = summary.planned_tasks - tasks.length
  const filter = (name: string) => ({
    value: address[name],
    onChange(value: string) {
      setPages(1)
      go({ [name]: value })
    },
  })
  return (
    <>
      <h2 id="trials" tabIndex={-1}>
        Every trial
      </h2>
      <section class="card stack">
        <div class="filters">
          <Search label="Find a task" {...filter('text')} />
          <Select label="Domain" options={choices('All', Object.keys(summary.domains))} {...filter('domain')} />
          <Select
            label="Tasks"
            options={[['', 'All'], ...Object.entries(SOLVED).map(([name, [caption]]) => [name, caption] as const)]}
            {...filter('solved')}
          />
          <Select label="Failure" options={[['', 'Any outcome'], ...labels]} {...filter('label')} />
          <Select
            label="Order"
            options={[
              ['', 'By name'],
              ['hardest', 'Hardest first'],
            ]}
            {...filter('order')}
          />
        </div>
        <div class="row">
          <p class="note" role="status">
            {labelled ? `${counted(labelled, 'trial')} in ` : ''}
            {count(matching.length)} of {counted(tasks.length, 'task')}.
            {untried > 0 && ` No trial yet of ${counted(untried, 'more planned task')}.`}
          </p>
          <Legend pass="pass" fail="fail" system_error="system error" missing="missing" />
        </div>
        <ul>
          {matching.slice(0, shown).map((task) => (
            <li key={task.uid} class="task-line">
              <code title={task.uid}>{nameOf(task.uid)}</code>
              <span class="note">{task.domain}</span>
              <span class="note">
                {task.passes}/{task.trials}
              </span>
              <Squares task={task} label={label} />
            </li>
          ))}
        </ul>
        {matching.length > shown && (
          <button type="button" onClick={() => setPages(2 * pages)}>
            Show more tasks
          </button>
        )}
      </section>
    </>
  )
}

export function Errors({ run }: { run: RunView }) {
  const [shown, setShown] = useState(ERRORS_A_PAGE)
  const errors = run.tasks.flatMap(({ uid, cells }) =>
    cells.flatMap(({ id, error }) => (error === undefined ? [] : { uid, id, error })),
  )
  if (errors.length === 0) return null
  return (
    <section class="stack" aria-label="System errors">
      <h2>{counted(errors.length, 'trial')} ended in a system error</h2>
      <div class="card">
        {errors.slice(0, shown).map(({ uid, id, error }) => (
          <button
            key={`${id} ${uid}`}
            class="choice"
            type="button"
            onClick={() => go({ task: uid, trial: id }, 'push')}
          >
            <code>
              {nameOf(uid)}, trial {id}
            </code>
            <span class="clamped note">{error}</span>
          </button>
        ))}
      </div>
      {errors.length > shown && (
        <button type="button" onClick={() => setShown(10 * shown)}>
          Show more errors
        </button>
      )}
    </section>
  )
}
