import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { html, raw } from 'hono/html'
import { isGraded, type Summary, scoreTasks } from '../metrics/index.js'
import type { Trial } from '../rows/index.js'
import type { TrialArchive } from './archive.js'
import { chartCards, domainTable, failureCards, headlineCards, settingsList, trialExplorer } from './sections.js'
import { coverageLine, notesOf, paperLines } from './wording.js'

/** Each after those that it imports. */
const SCRIPTS = ['dom.js', 'pool.js', 'conversation.js', 'verdict.js', 'grid.js', 'viewer.js', 'main.js']
const STYLES = ['page.css', 'trials.css']

/** With line feeds alone, since that is what a browser hashes, whatever a checkout made of the files. */
function joined(files: readonly string[]): string {
  const sources = files.map((file) => readFileSync(new URL(`./page/${file}`, import.meta.url), 'utf8'))
  return sources.join('\n').replaceAll('\r', '')
}

const allowed = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

/** One file that fetches nothing, and whose policy lets no script run but its own. */
export async function reportHtml(summary: Summary, trials: readonly Trial[], archive: TrialArchive): Promise<string> {
  // The modules become one, which has no need of their imports.
  const script = joined(SCRIPTS).replace(/^import .*\n/gm, '')
  const style = joined(STYLES)
  const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; form-action 'none'`
  const { index, blocks } = archive.finish(trials)
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8" />
  <meta http-equiv="Content-Security-Policy" content="${policy}" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${summary.name} · ThinkingBox report</title>
  <style>${raw(style)}</style>
</head>
<body data-index="${index}">
  <header>
    <p class="eyebrow">ThinkingBox report</p>
    <h1>${summary.name}</h1>
    <p class="caption">${coverageLine(summary)}</p>
    ${notesOf(summary).map((note) => html`<p class="note">${note}</p>`)}
    <p class="caption">${paperLines(summary).join(' ')}</p>
  </header>
  <main>
    ${headlineCards(summary)}
    ${chartCards(summary, scoreTasks(trials).filter(isGraded))}
    ${domainTable(summary)}
    ${failureCards(summary)}
    ${trialExplorer(summary)}
  </main>
  ${settingsList(summary)}
  ${blocks.map(({ first, base64 }) => html`<script type="application/gzip" data-first="${first}">${base64}</script>`)}
  <script type="module">${raw(script)}</script>
</body>
</html>
`
  return page.toString()
}
