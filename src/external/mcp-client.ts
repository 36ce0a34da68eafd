import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolResultSchema, ListToolsResultSchema, McpError } from '@modelcontextprotocol/sdk/types.js'
import type { OfferedTool } from '../backend/index.js'
import type { ToolCall, ToolOutcome } from '../domain/index.js'
import { PACKAGE_NAME, PACKAGE_VERSION } from '../package-info.js'
import type { JsonObject } from '../world/index.js'
import { failureOf, inTime, MOST_OUTPUT_BYTES, type Program } from './program.js'

export interface McpConnection {
  readonly tools: readonly OfferedTool[]
  /** An error that the server answers with is an outcome. It throws if the server has died, or hangs. */
  call(call: ToolCall): Promise<ToolOutcome>
  readonly hasEnded: boolean
}

/** Speaks MCP to a program over its input and output. */
export async function connectTo(program: Program, name: string, seconds: number): Promise<McpConnection> {
  const client = new Client({ name: PACKAGE_NAME, version: PACKAGE_VERSION })
  let ending: string | undefined
  void program.ended.then((status) => {
    ending ??= `ended with status ${status}`
    return client.close()
  })
  client.onclose = () => (ending ??= `sent a message of over ${MOST_OUTPUT_BYTES} bytes`)
  // Our own timer goes first, so that every error from the SDK is the server's answer or the end of the connection.
  const options = { timeout: 2 * seconds * 1000 }
  const answerTo = <T>(request: Promise<T>) =>
    inTime(program, `Server ${name}`, seconds, request).catch((error) => {
      throw ending ? failureOf(program, `Server ${name} ${ending}`) : error
    })

  // Despite its name, this is the SDK's transport over any two streams.
  const transport = new StdioServerTransport(program.output, program.input, { maxBufferSize: MOST_OUTPUT_BYTES })
  await answerTo(client.connect(transport, options))
  const tools: OfferedTool[] = []
  const cursors = new Set<string | undefined>()
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor)
    const page = await answerTo(
      client.request({ method: 'tools/list', params: { cursor } }, ListToolsResultSchema, options),
    )
    for (const { name, description = '', inputSchema, annotations } of page.tools) {
      const readOnly = annotations?.readOnlyHint
      tools.push({
        name,
        description,
        input_schema: inputSchema as JsonObject,
        writes: readOnly === undefined ? undefined : !readOnly,
      })
    }
    cursor = page.nextCursor
  }

  return {
    tools,
    get hasEnded() {
      return ending !== undefined
    },
    async call({ tool, arguments: args }) {
      try {
        const request = { method: 'tools/call', params: { name: tool, arguments: args } }
        const {
          content,
          structuredContent,
          isError = false,
        } = await answerTo(client.request(request, CallToolResultSchema, options))
        const texts = content.map((block) => {
          if (block.type === 'text') return block.text
          return 'data' in block ? `[${block.mimeType}]` : JSON.stringify(block)
        })
        return {
          content: texts.length === 0 && structuredContent ? JSON.stringify(structuredContent) : texts.join('\n'),
          isError,
        }
      } catch (error) {
        if (error instanceof McpError) return { content: error.message, isError: true }
        throw error
      }
    },
  }
}
