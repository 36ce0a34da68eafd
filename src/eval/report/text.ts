import { columns, count, counted, printable } from '../../terminal-text.js'
import {
  type Comparison,
  type Figures,
  type Gate,
  type Pair,
  type PairedFigures,
  type Summary,
  share,
} from '../metrics/index.js'
import {
  breakdowns,
  comparisonFindings,
  coverageLine,
  dollars,
  headlines,
  INCOMPLETE,
  notesOf,
  paperLines,
  percent,
  points,
  range,
  settings,
} from './wording.js'

function paragraphs(blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((lines) => lines.length > 0)
  return filled.map((lines) => lines.join('\n')).join('\n\n')
}

const USUAL_KS = ['1', '5', '10', '20', '50', '100']

const mark = ({ complete }: Figures) => (complete ? '' : `(${INCOMPLETE})`)

function byK(summary: Summary): string[] {
  const ks = Object.keys(summary.pass_at_k).filter((k, at, all) => USUAL_KS.includes(k) || at === all.length - 1)
  if (ks.length < 2) return []
  const series = [summary.pass_at_k, summary.pass_power_k, summary.pass_power_k_unbiased]
  const rows = ks.map((k) => [k, ...series.map((rates) => percent(rates[k])), mark(summary)])
  return columns('rrrrl', [['k', 'pass@k', 'pass^k', 'pass^k unbiased'], ...rows])
}

function byDomain({ domains, prices }: Summary): string[] {
  const priced = (...cells: string[]) => (prices ? cells : [])
  const rows = Object.entries(domains).map(([domain, figures]) => [
    domain,
    count(figures.tasks),
    percent(figures.pass_at_1),
    range(figures.pass_at_1_interval),
    percent(share(figures.solved_once, figures.tasks)),
    percent(share(figures.solved_always, figures.tasks)),
    ...priced(dollars(figures.cost_per_success), dollars(figures.cost_per_dependable_task)),
    count(figures.system_errors),
    mark(figures),
  ])
  const costs = priced('Per success', 'Per dependable')
  return columns('lrrrrrrrrr', [
    ['Domain', 'Tasks', 'pass@1', '95% interval', 'Once', 'Always', ...costs, 'Errors'],
    ...rows,
  ])
}

function gateLines(gate: Gate | null): string[] {
  if (!gate) return []
  const rows = gate.conditions.map(({ name, passed, detail }) => [passed ? 'ok' : 'FAILED', `${name} (${detail})`])
  return [`The gate ${gate.passed ? 'passed' : 'failed'}.`, ...columns('ll', rows)]
}

export function reportText(summary: Summary): string {
  const { failures } = summary
  const figures = headlines(summary).map(({ label, value, detail }) => [
    label,
    `${value} ${mark(summary)}`.trim(),
    detail,
  ])
  return paragraphs([
    [printable(summary.name), coverageLine(summary)],
    columns('lrl', figures),
    notesOf(summary).map((note) => `Note: ${printable(note)}`),
    byK(summary),
    byDomain(summary),
    paperLines(summary).map((line, at) => `${at > 0 ? '  ' : ''}${printable(line)}`),
    failures.trials > 0 ? [`Why ${counted(failures.trials, 'trial')} failed`] : [],
    ...breakdowns(failures).map(({ title, caption, rows }) => [
      `  ${title} (${caption})`,
      ...columns(
        'rrl',
        rows.map(([label, tally]) => [count(tally.trials).padStart(8), percent(tally.share, 1).padStart(6), label]),
      ),
    ]),
    columns('ll', settings(summary)),
    gateLines(summary.gate),
  ])
}

const MOST_LISTED = 20

function side(letter: string, { name, complete, coverage, system_errors, unpaired_tasks }: Comparison['a']): string {
  const remarks = [
    !complete && `${INCOMPLETE}: ${percent(coverage)} of planned trials`,
    system_errors > 0 && counted(system_errors, 'system error'),
    unpaired_tasks > 0 && `${counted(unpaired_tasks, 'task')} left out, not graded in both`,
  ].filter(Boolean)
  return `${letter}: ${printable(name)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`
}

function figuresRow(label: string, { tasks, a, b, difference, difference_interval }: PairedFigures): string[] {
  return [
    label,
    count(tasks),
    percent(a.pass_at_1),
    percent(b.pass_at_1),
    points(difference),
    range(difference_interval, points),
    `${count(a.solved_once)} → ${count(b.solved_once)}`,
    `${count(a.solved_always)} → ${count(b.solved_always)}`,
  ]
}

function taskList(title: string, pairs: readonly Pair[]): string[] {
  const rows = pairs.map(({ uid, a, b }) => [`${a.passes}/${a.trials}`, '→', `${b.passes}/${b.trials}`, uid])
  const rest = pairs.length - MOST_LISTED
  return [
    `${title}: ${counted(pairs.length, 'task')}`,
    ...columns('rlrl', rows.slice(0, MOST_LISTED)),
    ...(rest > 0 ? [`  and ${count(rest)} more; --json lists them all`] : []),
  ]
}

export function comparisonText(comparison: Comparison): string {
  const mark = comparison.a.complete && comparison.b.complete ? '' : `(${INCOMPLETE})`
  return paragraphs([
    [side('A', comparison.a), side('B', comparison.b)],
    columns('lrrrrrrrl', [
      ['', 'Tasks', 'pass@1 A', 'pass@1 B', 'B - A', '95% interval', 'Once', 'Always'],
      [...figuresRow('All', comparison), mark],
      ...Object.entries(comparison.domains).map(([domain, figures]) => figuresRow(domain, figures)),
    ]),
    comparisonFindings(comparison),
    taskList('No longer dependable', comparison.no_longer_dependable),
    taskList('Gained', comparison.gained),
    taskList('Lost', comparison.lost),
    comparison.notes.map((note) => `Note: ${printable(note)}`),
    gateLines(comparison.gate),
  ])
}
