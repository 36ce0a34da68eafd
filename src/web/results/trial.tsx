import type { RunView, TrialCell, TrialDetail } from '../../eval/report/view.js'
import { count } from '../../terminal-text.js'
import { isJsonObject } from '../../world/json.js'
import { Dialog, Problem, Select } from '../controls.js'
import { type Address, go, useLoaded } from '../hooks.js'
import { type Turn, TurnView, turnsOf } from '../transcript.js'
import { Diff, OUTCOME_NAMES, Verdict } from '../verdict.js'
import type { Source } from './source.js'

type Shown = TrialCell & TrialDetail & { readonly name: string }

function TrialVerdict({ trial }: { trial: Shown }) {
  const { name, outcome, reasons, diff, finishReason, seconds, tokens, idOrderOnly } = trial
  const remarks = [
    `${name}. It ended as ${finishReason}${seconds ? `, after ${seconds.toFixed(1)} s` : ''}.`,
    tokens > 0 && `The agent used ${count(tokens)} tokens.`,
    idOrderOnly && 'The records are right but for the order in which ids were generated.',
  ]
  return <Verdict {...{ outcome, remarks, reasons, diff }} />
}

const Turns = ({ turns }: { turns: readonly Turn[] }) => (
  <div class="stack">
    {turns.map((turn, at) => (
      <TurnView key={at} turn={turn} />
    ))}
  </div>
)

const sortKeys = (_: string, value: unknown) =>
  isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value

/** Two trials seldom use the same words, so they part where they first act differently. Failing that, words decide. */
function partingOf(sides: readonly (readonly Turn[])[]): number[] | undefined {
  const acts = (turn?: Turn) => turn && ('tool' in turn ? [turn.tool, turn.arguments] : turn.speaker)
  const [a = [], b = []] = sides.map((turns) => turns.filter((turn) => 'tool' in turn || turn.speaker !== 'reasoning'))
  for (const aspect of [acts, (turn?: Turn) => turn]) {
    const differs = (index: number) =>
      JSON.stringify(aspect(a[index]), sortKeys) !== JSON.stringify(aspect(b[index]), sortKeys)
    const at = (a.length > b.length ? a : b).findIndex((_, index) => differs(index))
    if (at >= 0)
      return [a[at], b[at]].map((turn, side) => (turn ? (sides[side]?.indexOf(turn) ?? 0) : Number.POSITIVE_INFINITY))
  }
  return undefined
}

function SideBySide({ trials }: { trials: readonly Shown[] }) {
  const sides = trials.map(({ messages }) => turnsOf(messages))
  const parting = partingOf(sides)
  return (
    <div class="pair">
      {trials.map((trial) => (
        <TrialVerdict key={trial.name} trial={{ ...trial, diff: null }} />
      ))}
      {sides.map((turns, side) => (
        <Turns key={side} turns={turns.slice(0, parting?.[side])} />
      ))}
      <p class="parting">{parting ? 'They part here' : 'The two trials did and said the same'}</p>
      {parting && sides.map((turns, side) => <Turns key={`after ${side}`} turns={turns.slice(parting[side])} />)}
      {trials.map(({ name, diff }) => (
        <div key={`diff ${name}`} class="stack">
          <Diff diff={diff} />
        </div>
      ))}
    </div>
  )
}

/** One trial, or two of one task. An address names a trial by its task and number, which no rebuild changes. */
export function TrialDialog({ source, runs, address }: { source: Source; runs: readonly RunView[]; address: Address }) {
  const { task: uid, trial = '', beside = '', run = 'a' } = address
  const cells = runs.flatMap(({ tasks }, at) =>
    (tasks.find((task) => task.uid === uid)?.cells ?? []).map((cell) => ({
      ...cell,
      address: 'ab'[at] === run ? cell.id : `${'ab'[at]}:${cell.id}`,
      name: `${runs.length > 1 ? `${'AB'[at]}, trial` : 'Trial'} ${cell.id}`,
    })),
  )
  const chosen = [trial, beside].flatMap((wanted) => cells.find((cell) => cell.address === wanted) ?? [])
  const { value: trials, ...loading } = useLoaded(chosen.map(({ entry }) => entry).join(), () =>
    Promise.all(chosen.map(async (cell) => ({ ...cell, ...(await source.trial(cell.entry)) }))),
  )
  // Opening added a step to the history, and closing takes it back.
  const close = () => (history.state === 'pushed' ? history.back() : go({ task: '', trial: '', beside: '' }))
  const move = ({ key, target, altKey, metaKey }: KeyboardEvent) => {
    const step =
      target instanceof HTMLSelectElement || altKey || metaKey ? undefined : { ArrowRight: 1, ArrowLeft: -1 }[key]
    const next = step && cells[cells.findIndex((cell) => cell.address === trial) + step]
    if (next) go({ trial: next.address })
  }
  const options = cells.map((cell) => [cell.address, `${cell.name}: ${OUTCOME_NAMES[cell.outcome]}`] as const)
  const [first] = trials ?? []
  return (
    <Dialog label="Trial" class="trial" onClose={close} onKeyDown={move}>
      <header class="filters">
        <h2 class="field wide">{uid}</h2>
        <Select label="Trial" value={trial} options={options} onChange={(value) => go({ trial: value })} />
        <Select
          label="Beside"
          value={beside}
          options={[['', 'No other'], ...options]}
          onChange={(value) => go({ beside: value })}
        />
        <button type="button" onClick={close}>
          Close
        </button>
      </header>
      <Problem {...loading} />
      {chosen.length === 0 && <p role="alert">These results have no such trial.</p>}
      {trials && trials.length > 1 && <SideBySide key={`${trial} ${beside}`} trials={trials} />}
      {first && trials?.length === 1 && (
        <div class="halves" key={trial}>
          <TrialVerdict trial={first} />
          <Turns turns={turnsOf(first.messages)} />
        </div>
      )}
    </Dialog>
  )
}
