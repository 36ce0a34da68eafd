import { html } from 'hono/html'
import { count, counted, printable } from '../../terminal-text.js'
import {
  type Comparison,
  type Gate,
  type Pair,
  type Score,
  type Summary,
  solvedAlways,
  type TaskScore,
} from '../metrics/index.js'
import { comparisonFindings, coverageLine, headlines, notesOf, percent, points, range } from './wording.js'

// JUnit XML and Markdown, for a CI system to show.

/** A run or a comparison, in the terms that both formats share. */
export interface CiReport {
  readonly title: string
  readonly gate: Gate | null
  readonly findings: readonly string[]
  /** What the tasks that are not `ok` have in common. */
  readonly trouble: string
  readonly tasks: readonly { uid: string; domain: string; ok: boolean; result: string }[]
}

const fraction = ({ passes, trials }: Score) => `${passes}/${trials}`

export function runForCi(summary: Summary, scores: readonly TaskScore[]): CiReport {
  const figures = headlines(summary).map(({ label, value, detail }) => `${label}: ${value} (${detail})`)
  return {
    title: summary.name,
    gate: summary.gate,
    findings: [coverageLine(summary), ...figures, ...notesOf(summary)],
    trouble: 'Not passed in every trial',
    tasks: scores.map((task) => ({ ...task, ok: solvedAlways(task), result: `${fraction(task)} passed` })),
  }
}

export function comparisonForCi(comparison: Comparison, pairs: readonly Pair[]): CiReport {
  const { a, b, difference, difference_interval, no_longer_dependable, gate, notes } = comparison
  const broken = new Set(no_longer_dependable.map(({ uid }) => uid))
  return {
    title: `${b.name} (B) against ${a.name} (A)`,
    gate,
    findings: [
      `pass@1: ${percent(a.pass_at_1)} → ${percent(b.pass_at_1)} (${points(difference)} points, 95% CI ${range(difference_interval, points)})`,
      `Solved always: ${count(a.solved_always)} → ${count(b.solved_always)} of ${counted(pairs.length, 'task')}`,
      ...comparisonFindings(comparison),
      ...notes,
    ],
    trouble: 'No longer dependable',
    tasks: pairs.map((pair) => ({
      ...pair,
      ok: !broken.has(pair.uid),
      result: `${fraction(pair.a)} → ${fraction(pair.b)}`,
    })),
  }
}

/** XML has no way to write these. */
const forXml = (text: string) => printable(text).replace(/[\ufffe\uffff]/g, '\ufffd')

/** A test for each condition and each task. While the gate passes no task fails, so the file agrees with the build. */
export function junitOf({ title, gate, tasks, trouble }: CiReport): string {
  const cases = [
    ...(gate?.conditions ?? []).map((condition) => ({ ...condition, group: 'gate' })),
    ...tasks.map(({ uid, domain, ok, result }) => ({
      name: uid,
      group: domain,
      passed: ok || Boolean(gate?.passed),
      detail: ok ? result : `${trouble}: ${result}`,
    })),
  ]
  const lines = cases.map(({ name, group, passed, detail }) => {
    const outcome = passed
      ? html`<system-out>${forXml(detail)}</system-out>`
      : html`<failure message="${forXml(detail)}"/>`
    return html`    <testcase classname="${forXml(group)}" name="${forXml(name)}">${outcome}</testcase>\n`
  })
  const totals = html`tests="${cases.length}" failures="${cases.filter(({ passed }) => !passed).length}"`
  return String(html`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite name="${forXml(title)}" ${totals}>
${lines}  </testsuite>
</testsuites>
`)
}

/** An underscore inside a word is no emphasis, and uids stay readable. */
const forMarkdown = (text: string) => printable(text).replace(/[\\`*<>[\]|~&$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')

const MOST_LISTED = 100

export function markdownOf({ title, gate, findings, tasks, trouble }: CiReport): string {
  const word = (passed: boolean) => (passed ? 'Passed' : 'Failed')
  const troubled = tasks.filter(({ ok }) => !ok)
  const rows = troubled.slice(0, MOST_LISTED).map(({ uid, result }) => `| ${forMarkdown(uid)} | ${result} |`)
  const blocks = [
    [`## ${gate ? `${word(gate.passed)}: ` : ''}${forMarkdown(title)}`],
    (gate?.conditions ?? []).map(
      ({ name, passed, detail }) => `- **${word(passed)}**: ${forMarkdown(`${name} (${detail})`)}`,
    ),
    ...findings.map((finding) => [forMarkdown(finding)]),
    rows.length > 0
      ? [`### ${trouble}: ${counted(troubled.length, 'task')}`, '', '| Task | Trials |', '|---|---|', ...rows]
      : [],
    troubled.length > rows.length ? [`The table shows the first ${MOST_LISTED}.`] : [],
  ]
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`
}
