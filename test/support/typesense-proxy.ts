import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/**
 * Stands in front of a real Typesense, for what that cannot be made to do on cue. `intercept` may return a reply as
 * `[status, body]`, `'lose reply'` to cut the connection once Typesense has acted, or nothing to pass a request on.
 */
export async function startProxy({ url: target }, rewrite = ({ body }) => body) {
  const proxy = { intercept: (_request) => undefined, requests: [] }
  const server = createServer(async (incoming, outgoing) => {
    const { pathname: path, searchParams } = new URL(incoming.url, target)
    const request = {
      method: incoming.method,
      path,
      query: Object.fromEntries(searchParams),
      body: await text(incoming),
    }
    proxy.requests.push(request)
    const action = await proxy.intercept(request)
    if (Array.isArray(action)) {
      if (typeof action[1] === 'string') return outgoing.writeHead(action[0]).end(action[1])
      return outgoing.writeHead(action[0], { 'content-type': 'application/json' }).end(JSON.stringify(action[1]))
    }
    const headers = { 'x-typesense-api-key': incoming.headers['x-typesense-api-key'] }
    const reply = await fetch(target + incoming.url, {
      method: request.method,
      headers,
      body: rewrite(request) || undefined,
    })
    const body = await reply.text()
    if (action === 'lose reply') return outgoing.destroy()
    outgoing.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? 'text/plain' }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(proxy, { url, close: () => server.close().closeAllConnections() })
}

/** For `rewrite`. The tested Typesense cannot embed, so this takes the vectors out, and the rest runs for real. */
export function withoutVectors({ path, body }) {
  if (path === '/multi_search') return body.replace('embedding,text', 'text').replace(',_vector_distance:asc', '')
  if (path !== '/collections' || !body) return body
  const schema = JSON.parse(body)
  return JSON.stringify({ ...schema, fields: schema.fields.filter(({ embed }) => !embed) })
}
