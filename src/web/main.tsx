import { render } from 'preact'
import { Play } from './play/play.js'
import { Results } from './results/results.js'
import { embeddedSource, liveSource } from './results/source.js'

// One application. The page that holds it says which part to show: see src/page.ts.
const { mode } = document.body.dataset
render(mode === 'play' ? <Play /> : <Results source={mode === 'view' ? liveSource : embeddedSource()} />, document.body)
