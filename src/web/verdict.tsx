import { shortTable } from '../eval/report/wording.js'
import type { ReportedDifference } from '../eval/rows/index.js'
import { isJsonObject, type Json } from '../world/json.js'
import { Value } from './transcript.js'

export const OUTCOME_NAMES = { pass: 'Pass', fail: 'Fail', system_error: 'System error' }

export interface VerdictProps {
  outcome: keyof typeof OUTCOME_NAMES
  remarks: readonly (string | false | null | undefined)[]
  reasons: readonly string[]
  diff?: readonly ReportedDifference[] | null
}

/** A field shows as JSON, where "1" and 1 look different. A whole row shows as a record, without its nulls. */
function Side({ label, value, isRow }: { label: 'Required' | 'Left'; value: Json; isRow: boolean }) {
  const filled = isJsonObject(value) && Object.fromEntries(Object.entries(value).filter(([, cell]) => cell !== null))
  return (
    <div class={`tinted ${label === 'Required' ? 'pass' : 'fail'}`}>
      <small>{label}</small>
      <div>{isRow ? <Value value={filled || (value ?? 'No such row')} /> : <code>{JSON.stringify(value)}</code>}</div>
    </div>
  )
}

export function Diff({ diff }: Pick<VerdictProps, 'diff'>) {
  return (
    <>
      {diff && diff.length > 0 && <h3>How the records differ</h3>}
      {diff?.map(({ kind, table, key, field, expected, actual }) => (
        <div key={`${table} ${key} ${field}`} class="difference">
          <div class="row">
            <code>
              {shortTable(table)} {key} <b>{field}</b>
            </code>
            {kind && <span class="tag">{kind.replace('_', ' ')}</span>}
          </div>
          <div class={field === null ? 'stack' : 'pair'}>
            <Side label="Required" value={expected} isRow={field === null} />
            <Side label="Left" value={actual} isRow={field === null} />
          </div>
        </div>
      ))}
    </>
  )
}

export function Verdict({ outcome, remarks, reasons, diff }: VerdictProps) {
  return (
    <div class="verdict stack">
      <div class={`tinted ${outcome}`}>
        <h2>{OUTCOME_NAMES[outcome]}</h2>
        <p>{remarks.filter(Boolean).join(' ')}</p>
      </div>
      {reasons.map((reason) => (
        <p key={reason} class="text">
          {reason}
        </p>
      ))}
      <Diff diff={diff} />
    </div>
  )
}
