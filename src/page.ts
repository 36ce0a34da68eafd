import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { html, raw } from 'hono/html'
import { PACKAGE_NAME } from './package-info.js'

export interface PageOptions {
  /** `play` is for a server, `view` for `thinkingbox view`, and a `report` has its data inside. */
  readonly mode: 'play' | 'view' | 'report'
  readonly title: string
  /** A report's gzipped data, and the number of the entry that it starts from. */
  readonly data?: { readonly index: number; readonly blocks: readonly { first: number; base64: string }[] }
  /** For a reader without JavaScript. */
  readonly summary?: string
}

/** What the build makes of src/web. */
function built(name: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`)
  return readFileSync(manifest.replace(/package\.json$/, `dist/src/web/${name}`), 'utf8')
}

const allowed = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

/** The web application as one page. Its policy lets no other script run, and lets it reach only its own server. */
export async function applicationPage({
  mode,
  title,
  data,
  summary,
}: PageOptions): Promise<{ page: string; policy: string }> {
  const [script, style] = [built('main.js'), built('style.css')]
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)}`,
    `style-src ${allowed(style)}`,
    'img-src data:',
    `connect-src ${data ? "'none'" : "'self'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ')
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8" />
  <meta http-equiv="Content-Security-Policy" content="${policy}" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="referrer" content="no-referrer" />
  <title>${title}</title>
  <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(built('icon.svg'))}" />
  <style>${raw(style)}</style>
  <script type="module">${raw(script)}</script>
  ${data?.blocks.map(({ first, base64 }) => html`<script type="application/gzip" data-first="${first}">${base64}</script>`)}
</head>
<body data-mode="${mode}" data-index="${data?.index}"><noscript><pre>${summary}</pre>This page needs JavaScript.</noscript></body>
</html>
`
  return { page: page.toString(), policy }
}
