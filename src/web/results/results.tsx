import { useEffect, useMemo, useState } from 'preact/hooks'
import type { ResultsView } from '../../eval/report/view.js'
import { percent } from '../../eval/report/wording.js'
import { Problem } from '../controls.js'
import { linkTo, useAddress } from '../hooks.js'
import { ComparisonView } from './comparison.js'
import { Overview, Settings } from './overview.js'
import type { Source } from './source.js'
import { TrialDialog } from './trial.js'
import { Errors, Trials } from './trials.js'

const POLL_MS = 1000

function useResults(source: Source) {
  const [state, setState] = useState<{ view?: ResultsView; error?: Error }>({})
  useEffect(() => {
    let [view, timer]: [ResultsView?, number?] = []
    async function poll() {
      try {
        view = (await source.results(view?.version)) ?? view
        setState((last) => (last.view === view && !last.error ? last : { view }))
      } catch (error) {
        setState({ view, error: error as Error })
      }
      if (source.isLive) timer = window.setTimeout(poll, POLL_MS)
    }
    poll()
    return () => clearTimeout(timer)
  }, [source])
  return state
}

/** One run, or two with their comparison. */
export function Results({ source }: { source: Source }) {
  const { view, error } = useResults(source)
  const address = useAddress()
  const { runs = [], comparison, unread = 0, problem } = view ?? {}
  const side = address.run === 'b' ? 1 : 0
  const run = comparison && !address.run ? undefined : runs[side]
  const overview = useMemo(() => run && <Overview run={run} />, [run])
  const tabs = [['', 'Comparison'], ...runs.map(({ summary }, at) => ['ab'[at], `${'AB'[at]}: ${summary.name}`])]
  return (
    <main class="page">
      <p class="eyebrow">ThinkingBox {source.isLive ? 'results, kept up to date' : 'report'}</p>
      <Problem error={error ?? (problem ? new Error(problem) : undefined)} />
      {unread > 0 && (
        <p class="tinted system_error" role="status">
          Still reading: {percent(1 - unread, 0)} done. The figures are of the rows read so far.
        </p>
      )}
      {view && runs.length === 0 && !problem && unread === 0 && <p role="status">Waiting for the first trial.</p>}
      {comparison && (
        <nav class="tabs" aria-label="Runs">
          {tabs.map(([name, caption]) => (
            <a key={name} href={linkTo({ run: name })} aria-current={(address.run ?? '') === name && 'page'}>
              {caption}
            </a>
          ))}
        </nav>
      )}
      {comparison && !run && <ComparisonView comparison={comparison} runs={runs} />}
      {run && (
        <>
          {overview}
          <Errors run={run} />
          <Trials run={run} address={address} />
          <Settings summary={run.summary} />
        </>
      )}
      {address.task && runs.length > 0 && <TrialDialog source={source} runs={runs} address={address} />}
    </main>
  )
}
