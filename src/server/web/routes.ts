import { readFile } from 'node:fs/promises'
import { HttpError } from '../core/errors.js'
import { errorReply, type Route, route } from '../core/route.js'

const tag = 'Web'

const SCRIPTS = 'main api dom picker task-index play conversation tools fields documents values verdict'.split(' ')
const STYLES = 'page play content'.split(' ')

/** All that may be served, with media types. A caller's path is only ever looked up here. */
const FILES = new Map<string, string>([
  ['index.html', 'text/html'],
  ['icon.svg', 'image/svg+xml'],
  ...SCRIPTS.map((name) => [`${name}.js`, 'text/javascript'] as const),
  ...STYLES.map((name) => [`${name}.css`, 'text/css'] as const),
])

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  // The page's address may hold the API key.
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
}

async function fileReply(name: string): Promise<Response> {
  const type = FILES.get(name)
  if (!type) throw new HttpError(404, 'The page has no such file.')
  const text = await readFile(new URL(`page/${name}`, import.meta.url), 'utf8')
  return new Response(text, { headers: { ...HEADERS, 'content-type': `${type}; charset=utf-8` } })
}

/**
 * The page's links are relative, so that they keep a key or a proxy's prefix. They resolve from `<base>/` and
 * `<base>/web`; `correct` gives the way there from an address whose closing slash would mislead them.
 */
function pageRoute(path: string, correct: (lastSegment: string) => string | undefined): Route {
  return route({
    method: 'get',
    path,
    tag,
    summary: 'A page where a person plays the agent',
    replies: {
      200: { description: 'The page.', body: 'text/html' },
      307: { description: 'The address has a closing slash too many, or one too few.' },
    },
    handle({ c }) {
      const location = correct(new URL(c.req.url).pathname.split('/').at(-1) ?? '')
      return location ? new Response(null, { status: 307, headers: { ...HEADERS, location } }) : fileReply('index.html')
    },
  })
}

/** The page is a client like any other: it plays through the public routes. */
export function webRoutes(): Route[] {
  return [
    pageRoute('/', (last) => (last === '' ? undefined : `./${last}/web`)),
    pageRoute('/web', (last) => (last === '' ? '../web' : undefined)),
    route({
      method: 'get',
      path: '/web/{file}',
      tag,
      summary: "One of the page's scripts, styles or images",
      replies: {
        200: { description: 'The file.', body: '*/*' },
        404: errorReply('The page has no such file.'),
      },
      handle: ({ c }) => fileReply(c.req.param('file') ?? ''),
    }),
  ]
}
