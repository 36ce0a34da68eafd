import type { FailureSignature } from '../../grading/index.js'
import { count, counted } from '../../terminal-text.js'
import type { Comparison, FailureFigures, Figures, Interval, Summary, Tally } from '../metrics/index.js'
import type { Failure } from '../rows/index.js'

// What the text report and the web application both say. It runs in a browser too, so it imports little but types.

const UNDEFINED = 'n/a'

export function percent(fraction: number | null | undefined, decimals = 2): string {
  return typeof fraction === 'number' ? `${(fraction * 100).toFixed(decimals)}%` : UNDEFINED
}

/** A difference of two rates, in percentage points. */
export const points = (fraction: number) => `${fraction > 0 ? '+' : ''}${(fraction * 100).toFixed(2)}`

export function range(interval: Interval | null, spell: (fraction: number) => string = percent): string {
  return interval ? `${spell(interval[0])} to ${spell(interval[1])}` : UNDEFINED
}

/** Cents from a dollar up, and three significant digits below that. */
export function dollars(amount: number | null): string {
  if (amount === null) return UNDEFINED
  const digits = amount < 1 && amount > 0 ? { minimumSignificantDigits: 3, maximumSignificantDigits: 3 } : {}
  return amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', ...digits })
}

/** The benchmark names a table by the path of its Python module. */
export const shortTable = (table: string) => table.split('_models_').at(-1) ?? table

export const INCOMPLETE = 'incomplete'

const SIGNATURE_NAMES: Readonly<Record<FailureSignature, string>> = {
  tool_usage: 'Tool usage',
  no_state_changing_action: 'No state-changing action',
  incomplete_user_resolution: 'Incomplete user resolution',
  wrong_state_update: 'Wrong state update',
}

export function coverageLine({ tasks, trials, coverage, planned_trials, system_errors }: Figures): string {
  const covered = `${percent(coverage)} of the ${count(planned_trials)} planned`
  return `${counted(tasks, 'task')}, ${counted(trials, 'graded trial')} (${covered}), ${counted(system_errors, 'system error')}`
}

export type Headline = { readonly label: string; readonly value: string; readonly detail: string }

export function headlines(summary: Summary): Headline[] {
  const { tasks, twins, pass_at_1_interval: interval } = summary
  const ofTasks = (label: string, solved: number) => {
    return {
      label,
      value: percent(tasks > 0 ? solved / tasks : null),
      detail: `${count(solved)} of ${counted(tasks, 'task')}`,
    }
  }
  const rates = [
    { label: 'pass@1', value: percent(summary.pass_at_1), detail: `95% CI ${range(interval)}` },
    ofTasks('Solved once', summary.solved_once),
    ofTasks('Solved always', summary.solved_always),
    ...(twins
      ? [
          {
            label: 'Both twins pass',
            value: percent(twins.share),
            detail: `${count(twins.both_pass)} of ${counted(twins.pairs, 'twin pair')}`,
          },
        ]
      : []),
  ]
  if (!summary.prices) return rates
  const perTask = dollars(summary.cost_per_dependable_task)
  return [
    ...rates,
    { label: 'Cost per success', value: dollars(summary.cost_per_success), detail: `${dollars(summary.cost)} in all` },
    { label: 'Cost per dependable task', value: perTask, detail: 'cost ÷ tasks solved always' },
  ]
}

export function notesOf({ notes, errors_as_failures: withErrors, cost_of_errors }: Summary): string[] {
  const rate = percent(withErrors?.pass_at_1)
  return [
    ...notes,
    ...(withErrors
      ? [`Rates leave system errors out. Counted as failures, as in tb agg, they make pass@1 ${rate}.`]
      : []),
    ...(cost_of_errors
      ? [`A further ${dollars(cost_of_errors)} was spent on trials that ended in system errors.`]
      : []),
  ]
}

/** The statement of comparability: a verdict, each departure, and the published figures. */
export function paperLines({ paper: { comparable, departures, published } }: Summary): string[] {
  const mark = comparable ? 'comparable' : 'not comparable'
  return [
    comparable ? "This run followed the paper's protocol." : "This run departs from the paper's protocol:",
    ...departures,
    ...published.map(
      ({ model, pass_at_1, solved_once, solved_always }) =>
        `Published for ${model} (${mark}): pass@1 ${percent(pass_at_1)}, once ${percent(solved_once)}, always ${percent(solved_always)}.`,
    ),
  ]
}

export function comparisonFindings({ drop, gain, detectable_drop: least }: Comparison): string[] {
  const verdict = drop.significant
    ? gain.significant
      ? 'B is worse on some of these tasks and better on others, by more than chance.'
      : 'B is worse on these tasks, by more than chance.'
    : gain.significant
      ? 'B is ahead on these tasks, by more than chance.'
      : 'No clear difference: chance could explain it.'
  const power =
    least === null
      ? 'These runs are too small to be likely to show any drop in pass@1.'
      : `The smallest drop in pass@1 that these runs would show four times in five is about ${(least * 100).toFixed(1)} points.`
  return [verdict, power]
}

export interface Breakdown {
  readonly title: string
  readonly caption: string
  /** `label` is what `labelsOf` gives each trial that the row counts. */
  readonly rows: readonly (readonly [name: string, tally: Tally, label: string])[]
}

const fieldName = ({ table, field }: { table: string; field: string | null }) =>
  `${table}${field === null ? ' (whole row)' : `.${field}`}`

export function labelsOf({ diff, idOrderOnly, signature, looks, toolErrors }: Failure): string[] {
  const labels = [
    ...(diff ?? []).flatMap((difference) => [difference.kind ?? 'unclassified', fieldName(difference)]),
    ...(diff?.length === 0 ? ['reply_only'] : []),
    ...(idOrderOnly ? ['id_order_only'] : []),
    ...toolErrors.map(({ tool, error }) => `${tool}: ${error}`),
  ]
  return [...new Set([signature, ...looks, ...labels])]
}

function recordsBreakdown({ changes, reply_only, id_order_only, trials, trials_with_diff }: FailureFigures): Breakdown {
  const rows: Breakdown['rows'] = [
    ['A wrong change', changes.wrong_value, 'wrong_value'],
    ['A missing change', changes.missing_change, 'missing_change'],
    ['An unintended change', changes.unintended_change, 'unintended_change'],
    ...(changes.unclassified.trials > 0
      ? [['Kind unknown without --dump', changes.unclassified, 'unclassified'] as const]
      : []),
    ['Right records, failed another check', reply_only, 'reply_only'],
    ['Only the order of generated ids', id_order_only, 'id_order_only'],
  ]
  const base = trials_with_diff < trials ? `of the ${count(trials_with_diff)} that have a diff; ` : ''
  return { title: 'In the records', caption: `${base}a trial can have several`, rows: rows.filter(isKnown) }
}

const isKnown = ([, tally]: Breakdown['rows'][number]) => tally.share !== null

/** The breakdowns of failed trials that have something to show. */
export function breakdowns(failures: FailureFigures): Breakdown[] {
  if (failures.trials === 0) return []
  const { signatures, looked_finished: looked } = failures
  const all: Breakdown[] = [
    recordsBreakdown(failures),
    {
      title: 'Failure signatures',
      caption: 'the first that applies',
      rows: Object.entries(SIGNATURE_NAMES).map(([label, name]) => [
        name,
        signatures[label as FailureSignature],
        label,
      ]),
    },
    {
      title: 'Looked finished',
      caption: 'and failed all the same',
      rows: [
        ['Said <DONE> and asked nothing', looked.terminated_cleanly, 'terminated_cleanly'],
        ['… after at least one write', looked.with_write, 'with_write'],
        ['… and its last call gave no error', looked.with_write_and_no_error, 'with_write_and_no_error'],
      ],
    },
    {
      title: 'Fields',
      caption: 'behind the most failures',
      rows: failures.fields.map(({ table, field, ...tally }) => [
        fieldName({ table: shortTable(table), field }),
        tally,
        fieldName({ table, field }),
      ]),
    },
    {
      title: 'Tool errors',
      caption: 'met in the most failures',
      rows: failures.tool_errors.map(({ tool, error, ...tally }) => [`${tool}: ${error}`, tally, `${tool}: ${error}`]),
    },
  ]
  return all.filter(({ rows }) => rows.length > 0)
}

/** Each setting of the run, as a name and a value. */
export function settings({ configuration, tokens, prices }: Summary): [string, string][] {
  const spell = (value: unknown) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value)
          .map(([name, part]) => `${name} ${typeof part === 'number' ? count(part) : part}`)
          .join(', ')
      : String(value ?? 'none')
  const used = Object.entries(tokens).filter(([, { input, output }]) => input + output > 0)
  return [
    ...Object.entries(configuration ?? {}),
    ...used.map(([role, amounts]) => [`${role} tokens`, amounts] as const),
    ...(prices ? [['USD a million tokens', prices] as const] : []),
  ].map(([name, value]) => [name.replaceAll('_', ' '), spell(value)])
}
