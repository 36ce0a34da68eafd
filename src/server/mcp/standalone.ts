import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { parseJson } from '../core/json.js'
import { DEFAULT_SERVER_LIMITS, SILENT_LOG } from '../core/services.js'
import type { ToolSource } from './tools.js'

/** Serves some tools over MCP on loopback, and nothing else. The URL's path is its key. */
export async function serveTools(source: ToolSource, onRequest: () => void): Promise<{ url: string; close(): void }> {
  const { serveMcp } = await import('./standard.js')
  const path = `/mcp/${randomUUID()}`
  const app = new Hono()
    .post(path, bodyLimit({ maxSize: DEFAULT_SERVER_LIMITS.bodyBytes }), async ({ req }) =>
      serveMcp(req.raw, parseJson(await req.text(), DEFAULT_SERVER_LIMITS), source, SILENT_LOG),
    )
    .all(path, (c) => c.body(null, 405, { allow: 'POST' }))
    .notFound((c) => c.json({ detail: 'The key is missing or wrong.' }, 401))
    .onError((error, c) => c.json({ jsonrpc: '2.0', id: null, error: { code: -32600, message: error.message } }, 400))
  // The agent may run in this process, with a `fetch` that needs the real Request and Response.
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server
  server.on('request', onRequest)
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close: () => server.close().closeAllConnections(),
  }
}
