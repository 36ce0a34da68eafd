import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { PACKAGE_NAME, PACKAGE_VERSION } from '../../package-info.js'
import type { JsonObject } from '../../world/index.js'
import { explain } from '../core/errors.js'
import type { Log } from '../core/services.js'
import { requestIdOf, structuredPart, type ToolSource } from './tools.js'

/** The SDK would build one for each server, which costs more than the rest of a request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator()

/** Answers one Streamable HTTP request. All state is the episode's, so any replica can answer the next one. */
export async function serveMcp(request: Request, message: unknown, source: ToolSource, log: Log): Promise<Response> {
  const server = new Server(
    { name: PACKAGE_NAME, version: PACKAGE_VERSION },
    { capabilities: { tools: {} }, instructions: source.instructions, jsonSchemaValidator },
  )
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: source.tools }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args = {}, _meta } }) => {
    const call = async () => source.call(name, args as JsonObject, requestIdOf(_meta?.request_id))
    const answer = await call().catch((error) => {
      throw new McpError(ErrorCode.InternalError, explain(error, log).message)
    })
    const content = [{ type: 'text', text: answer.text }]
    return { content, structuredContent: structuredPart(answer), isError: answer.isError }
  })
  // A call cannot be taken back, and the SDK would leave a cancelled one's request unanswered.
  server.removeNotificationHandler('notifications/cancelled')
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true })
  await server.connect(transport)
  try {
    return await transport.handleRequest(request, { parsedBody: message })
  } finally {
    await server.close()
  }
}
