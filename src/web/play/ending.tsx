import { useEffect, useRef, useState } from 'preact/hooks'
import type { RemoteEpisode, ThinkingBoxClient } from '../../client/index.js'
import { Problem } from '../controls.js'
import { useLoaded } from '../hooks.js'
import { Verdict } from '../verdict.js'

interface EndingProps {
  client: ThinkingBoxClient
  episode: RemoteEpisode
  restart(): void
}

function download(name: string, text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }))
  link.download = name
  link.click()
  URL.revokeObjectURL(link.href)
}

function SaveAsTask({ client, episode }: Omit<EndingProps, 'restart'>) {
  const [state, setState] = useState<{ error?: Error; saved?: string }>({})
  async function save(event: preact.TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const uid = String(new FormData(event.currentTarget).get('uid'))
    try {
      const path = `/episodes/${encodeURIComponent(episode.id)}/task`
      const { yaml } = await client.request<{ yaml: string }>('POST', path, { uid })
      download(`${uid}.yaml`, yaml)
      setState({ saved: `${uid}.yaml` })
    } catch (error) {
      setState({ error: error as Error })
    }
  }
  return (
    <form class="stack" onSubmit={save}>
      <h3>Make it a task</h3>
      <small>Your calls become the solution of a new task, with this request, customer and records.</small>
      <div class="filters">
        <label class="field wide">
          <span>Name of the task</span>
          <input name="uid" defaultValue="my-task" required pattern="[\w.\-]+" title="Letters, digits, _, . and -" />
        </label>
        <button type="submit">Save as a task file</button>
      </div>
      <Problem error={state.error} />
      {state.saved && (
        <p role="status">
          Check it with <code>thinkingbox tasks check --tasks {state.saved}</code>
        </p>
      )}
    </form>
  )
}

export function Ending({ client, episode, restart }: EndingProps) {
  const { value: summary, ...loading } = useLoaded(episode.id, () => episode.summary())
  const pane = useRef<HTMLElement>(null)
  useEffect(() => pane.current?.focus(), [])
  return (
    <section class="pane ending" aria-label="Verdict" tabIndex={-1} ref={pane}>
      <Problem {...loading} />
      {summary && (
        <Verdict
          outcome={summary.failure ? 'system_error' : summary.passed ? 'pass' : 'fail'}
          remarks={[
            summary.failure
              ? `${summary.failure.cause} This counts as neither a pass nor a fail.`
              : `Reward ${summary.reward}.`,
            summary.finish_reason?.endsWith('_limit') && 'The conversation reached its limit of turns.',
            summary.id_order_only && 'The records are right but for the order in which ids were generated.',
            summary.rubrics_skipped && 'The rubrics were left out.',
          ]}
          reasons={summary.failed_checks?.map(({ check, reason }) => `${check}: ${reason}`) ?? []}
          diff={summary.diff}
        />
      )}
      <div class="row">
        <button class="primary" type="button" onClick={restart}>
          Play it again
        </button>
        <a href="#split=">Choose another task</a>
      </div>
      {summary?.diff && summary.metadata.split !== 'test' && <SaveAsTask client={client} episode={episode} />}
    </section>
  )
}
