import { OpenAPIHono } from '@hono/zod-openapi'
import type { Registry } from 'prom-client'
import { jsonObject } from '../episode/index.js'
import { PACKAGE_NAME } from '../package-info.js'
import { type Access, accessGuard, routedPath } from './access.js'
import type { Connections } from './core/connections.js'
import { errorResponse } from './core/errors.js'
import { type App, mountRoutes, route } from './core/route.js'
import type { Services } from './core/services.js'
import { Sessions } from './core/sessions.js'
import { harnessRoutes } from './harness.js'
import { listingRoutes } from './listings.js'
import { OpenEnvRpc } from './mcp/openenv-rpc.js'
import { mcpRoutes } from './mcp/routes.js'
import { frameProtocol, rpcProtocol } from './openenv/frames.js'
import { openEnvRoutes } from './openenv/routes.js'
import { Sockets } from './openenv/sockets.js'
import { operationRoutes } from './operations.js'
import { proxyRoutes } from './proxy/routes.js'
import { SessionProxy } from './proxy/sessions.js'
import { webRoutes } from './web.js'

const DOCUMENT = {
  openapi: '3.1.0',
  info: {
    title: PACKAGE_NAME,
    // The version of the wire contract, not of the package: OpenEnv's validator wants 1.x.
    version: '1.0.0',
    description: 'The HTTP routes. The same resets, actions and observations also travel over the WebSocket at /ws.',
    license: { name: 'MIT', identifier: 'MIT' },
  },
  security: [{ apiKey: [] }, {}] as Record<string, string[]>[],
}

/** Puts every protocol on one port. */
export function createApp(
  services: Services,
  access: Access,
  metrics: Registry,
  connections: Connections,
): { app: App; sockets: Sockets } {
  const sessions = new Sessions(services)
  const rpc = new OpenEnvRpc(services, sessions)
  const sockets = new Sockets(services, sessions, connections)
  const proxy = new SessionProxy(services, sessions)
  const app: App = new OpenAPIHono({ getPath: routedPath })
  let document: object | undefined
  const routes = [
    ...openEnvRoutes(services),
    ...harnessRoutes(services),
    ...mcpRoutes(services, rpc, (id) => proxy.toolSource(id)),
    ...proxyRoutes(services, proxy),
    ...listingRoutes(services),
    ...webRoutes(),
    ...operationRoutes(services, metrics, () => sockets.count),
    route({
      method: 'get',
      path: '/openapi.json',
      tag: 'Operations',
      summary: 'This document',
      replies: { 200: { description: 'OpenAPI 3.1.', body: jsonObject } },
      handle: () => (document ??= app.getOpenAPI31Document(DOCUMENT)),
    }),
  ]

  app.openAPIRegistry.registerComponent('securitySchemes', 'apiKey', { type: 'http', scheme: 'bearer' })
  app.use(accessGuard(access))
  app.get('/ws', sockets.accept(frameProtocol(services, rpc)), (c) =>
    c.json({ detail: 'Connect to /ws with a WebSocket client.' }, 426),
  )
  app.get('/mcp', sockets.accept(rpcProtocol(services, rpc)))
  mountRoutes(app, routes, services)
  app.notFound((c) => c.json({ detail: 'There is no such route. /openapi.json lists them.' }, 404))
  app.onError((error) => errorResponse(error, services.log))
  return { app, sockets }
}
