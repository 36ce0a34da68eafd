import { applicationPage } from '../page.js'
import { type Route, route } from './core/route.js'

let application: ReturnType<typeof applicationPage> | undefined

/** The page is a client like any other. It holds nothing private, so it needs no key, and asks for one if it must. */
export function webRoutes(): Route[] {
  return ['/', '/web'].map((path) =>
    route({
      method: 'get',
      path,
      tag: 'Web',
      summary: 'A page where a person plays the agent',
      replies: { 200: { description: 'The page.', body: 'text/html' } },
      async handle({ c }) {
        application ??= applicationPage({ mode: 'play', title: 'ThinkingBox' })
        const { page, policy } = await application
        // The Hub shows a Space in a frame.
        const isSpace = (c.req.header('x-forwarded-host') ?? c.req.header('host'))?.endsWith('.hf.space')
        return c.html(page, 200, {
          'content-security-policy': `${policy}; frame-ancestors ${isSpace ? 'https://huggingface.co' : "'none'"}`,
          'cache-control': 'no-store',
          'x-content-type-options': 'nosniff',
        })
      },
    }),
  )
}
