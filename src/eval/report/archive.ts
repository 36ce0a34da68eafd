import { toolErrorOf } from '../../grading/index.js'
import type { Message } from '../../task/index.js'
import { sortedGroups } from '../metrics/index.js'
import { diffOf, type ResultRow, type Trial } from '../rows/index.js'
import { type Packed, TextPool } from './text-pool.js'
import { SIGNATURE_NAMES, shortTable } from './wording.js'

type Turn = readonly [kind: string, text: Packed, tool?: string]

/** Why the trial did not pass, beyond its diff. */
function reasonsOf({ outcome }: Trial, { metadata, test_result }: ResultRow): string[] {
  const { error, thinkingbox_env: details } = metadata
  if (outcome === 'pass') return []
  if (outcome === 'system_error' && error) return [[error.stage, error.message].filter(Boolean).join(': ')]
  if (details) return details.failed_checks.map(({ check, detail }) => (detail ? `${check}: ${detail}` : check))
  // The frames of a traceback hold the paths of the machine that ran it.
  const raised = /^[\w.]*(?:Error|Exception)\b.*/m.exec(test_result?.tb ?? '')
  return raised ? [raised[0]] : []
}

/** The conversations and diffs that the HTML report carries. Rows are packed as they are read, and not kept. */
export class TrialArchive {
  private readonly pool = new TextPool()
  private readonly entries = new Map<Trial, number>()

  add(trial: Trial, row: ResultRow): void {
    const diff = trial.failure && diffOf(row)
    const entry = this.pool.add({
      turns: row.messages.flatMap((message) => this.turnsOf(message)),
      diff: diff?.map((difference) => ({ ...difference, table: shortTable(difference.table) })) ?? null,
      reasons: reasonsOf(trial, row),
      idOrderOnly: trial.failure?.idOrderOnly,
      finishReason: row.finish_reason,
      seconds: row.metadata.execution_time,
      tokens: trial.tokens.agent,
    })
    this.entries.set(trial, entry)
  }

  /** The blocks of the pool, and the number of the entry that lists `trials` by task. */
  finish(trials: readonly Trial[]) {
    const tasks = sortedGroups(trials, ({ uid }) => uid).map(([uid, group]) => ({
      uid,
      domain: group[0]?.domain,
      trials: group
        .toSorted((a, b) => (a.repetition ?? 0) - (b.repetition ?? 0))
        .map((trial, position) => ({
          number: (trial.repetition ?? position) + 1,
          outcome: trial.outcome,
          signature: trial.failure && SIGNATURE_NAMES[trial.failure.signature],
          entry: this.entries.get(trial),
        })),
    }))
    const index = this.pool.add(tasks)
    return { index, blocks: this.pool.finish() }
  }

  private turnsOf(message: Message): Turn[] {
    if (message.T === 'ParallelToolCall') {
      return message.tool_calls.map((call) => ['call', this.pool.pack(JSON.stringify(call.arguments)), call.name])
    }
    const text = this.pool.pack(message.content)
    if (message.T === 'Text') return [[message.metadata.tag === 'think' ? 'reasoning' : message.role, text]]
    return [[toolErrorOf(message.content) === null ? 'result' : 'error', text, message.name]]
  }
}
