import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import { type CallToolRequest, CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { createMcpHandler, isLegacyRequest, Server as StatelessServer, type Tool } from '@modelcontextprotocol/server'
import { PACKAGE_NAME, PACKAGE_VERSION } from '../../package-info.js'
import type { JsonObject } from '../../world/index.js'
import { explain } from '../core/errors.js'
import type { Log } from '../core/services.js'
import { requestIdOf, structuredPart, type ToolSource } from './tools.js'

const IDENTITY = { name: PACKAGE_NAME, version: PACKAGE_VERSION }
/** The SDKs would build one for each server, which costs more than the rest of a request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator()

const optionsOf = ({ instructions }: ToolSource) => ({ capabilities: { tools: {} }, instructions, jsonSchemaValidator })

async function callTool(
  source: ToolSource,
  { name, arguments: args = {}, _meta }: CallToolRequest['params'],
  log: Log,
) {
  try {
    const answer = await source.call(name, args as JsonObject, requestIdOf(_meta?.request_id))
    const content = [{ type: 'text' as const, text: answer.text }]
    return { content, structuredContent: structuredPart(answer), isError: answer.isError }
  } catch (error) {
    throw new Error(explain(error, log).message)
  }
}

/** The revisions up to 2025-11-25, which begin with a handshake. */
async function serveWithHandshake(request: Request, message: unknown, source: ToolSource, log: Log): Promise<Response> {
  const server = new Server(IDENTITY, optionsOf(source))
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: source.tools }))
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => callTool(source, params, log))
  // A call cannot be taken back, and the SDK would leave a cancelled one's request unanswered.
  server.removeNotificationHandler('notifications/cancelled')
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true })
  await server.connect(transport)
  // The SDK demands that a client accept an event stream too, but every reply here is JSON.
  const headers = new Headers(request.headers)
  if (/application\/json|\/\*/i.test(headers.get('accept') ?? '*/*'))
    headers.set('accept', 'application/json, text/event-stream')
  try {
    return await transport.handleRequest(new Request(request.url, { method: 'POST', headers }), { parsedBody: message })
  } finally {
    await server.close()
  }
}

/** Revision 2026-07-28, which only the SDK's successor speaks. */
function serveStateless(request: Request, message: unknown, source: ToolSource, log: Log): Promise<Response> {
  const server = new StatelessServer(IDENTITY, optionsOf(source))
  server.setRequestHandler('tools/list', () => ({ tools: source.tools as readonly unknown[] as Tool[] }))
  server.setRequestHandler('tools/call', ({ params }) => callTool(source, params, log))
  // The tools never change, so a subscription would only hold a connection open.
  return createMcpHandler(() => server, { legacy: 'reject', maxSubscriptions: 0 }).fetch(request, {
    parsedBody: message,
  })
}

/** Answers one Streamable HTTP request. All state is the episode's, so any replica can answer the next one. */
export async function serveMcp(request: Request, message: unknown, source: ToolSource, log: Log): Promise<Response> {
  const serve = (await isLegacyRequest(request, message)) ? serveWithHandshake : serveStateless
  return serve(request, message, source, log)
}
