import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { CapacityReached, jsonObject } from '../../episode/index.js'
import { TRAIN_SPLIT } from '../../task/index.js'
import { isJsonObject, type JsonObject } from '../../world/index.js'
import { explain } from '../core/errors.js'
import type { Services } from '../core/services.js'
import { Session } from '../core/session.js'
import type { Sessions } from '../core/sessions.js'
import { answerOf, callAction, mcpToolsOf, requestIdOf, structuredPart } from './tools.js'

// OpenEnv's own JSON-RPC, which shares MCP's method names but has no handshake and names its session in `params`.

const requestSchema = z.strictObject({
  jsonrpc: z.literal('2.0'),
  method: z.string(),
  params: jsonObject.nullish(),
  id: z.union([z.string(), z.number()]).nullish(),
})

export const RPC = {
  unparsable: -32700,
  badRequest: -32600,
  noMethod: -32601,
  badParams: -32602,
  failed: -32603,
  capacity: -32000,
} as const

class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message)
  }
}

export function rpcFailure(code: number, message: string, id: unknown = null, data: unknown = null): object {
  return { jsonrpc: '2.0', id, error: { code, message, data } }
}

const PREFIX = 'openenv:'
export const sessionName = (id: string): string => PREFIX + id

export class OpenEnvRpc {
  constructor(
    private readonly services: Services,
    private readonly sessions: Sessions,
  ) {}

  /** `own` is the session of the socket that the request came over. */
  async answer(message: unknown, own?: Session): Promise<object> {
    if (!isJsonObject(message)) return rpcFailure(RPC.unparsable, 'A request must be a JSON object')
    const request = requestSchema.safeParse(message)
    if (!request.success)
      return rpcFailure(RPC.badRequest, 'A request has jsonrpc "2.0", method, params and id, and no more')
    const { method, params, id = null } = request.data
    try {
      return { jsonrpc: '2.0', id, result: await this.run(method, params ?? {}, own) }
    } catch (error) {
      if (error instanceof RpcError) return rpcFailure(error.code, error.message, id)
      if (!(error instanceof CapacityReached))
        return rpcFailure(RPC.failed, explain(error, this.services.log).message, id)
      return rpcFailure(RPC.capacity, error.message, id, { active_sessions: error.active, max_sessions: error.limit })
    }
  }

  private async run(method: string, params: JsonObject, own?: Session): Promise<object> {
    const chosen = async () => (params.session_id == null ? own : this.named(params))
    switch (method) {
      case 'openenv/session/create': {
        const session = own ?? new Session(this.services)
        if (!session.name) await this.sessions.add(sessionName(randomUUID()), session)
        return { session_id: session.name?.slice(PREFIX.length) }
      }
      case 'openenv/session/close': {
        const session = await this.named(params)
        if (session === own) throw new RpcError(RPC.badRequest, 'To end its own session, close the socket')
        const closed = await this.sessions.close(session)
        return { session_id: params.session_id, closed, ...(!closed && { closing: true }) }
      }
      case 'tools/list':
        return this.listTools(await chosen())
      case 'tools/call':
        return this.callTool(params, await chosen())
      default:
        throw new RpcError(RPC.noMethod, `There is no method ${method.slice(0, 100)}`)
    }
  }

  private async named({ session_id: id }: JsonObject): Promise<Session> {
    const session = typeof id === 'string' ? await this.sessions.find(sessionName(id)) : undefined
    if (!session) throw new RpcError(RPC.badParams, id == null ? 'session_id is missing' : 'There is no such session')
    return session
  }

  /** Before any reset, a session stands for the default task. */
  private listTools(session?: Session): object {
    const { catalog } = this.services.episodes
    const task = session?.episode?.task ?? catalog.task(catalog.uidAt(TRAIN_SPLIT, 0))
    return { tools: mcpToolsOf(task.scenario) }
  }

  private async callTool({ name, arguments: args, request_id }: JsonObject, chosen?: Session): Promise<object> {
    if (typeof name !== 'string') throw new RpcError(RPC.badParams, 'name is missing')
    if (args != null && !isJsonObject(args)) throw new RpcError(RPC.badParams, 'arguments must be an object')
    const session = chosen ?? new Session(this.services)
    try {
      await session.resetIfUnused()
      const result = await session.step(callAction(name, args ?? {}), requestIdOf(request_id))
      const answer = answerOf(result)
      if (result.observation.error || result.observation.tool_error) throw new RpcError(RPC.failed, answer.text)
      const data = structuredPart(answer) ?? null
      const content = [{ type: 'text', text: answer.text }]
      return { content, structured_content: data, meta: null, data: data ?? answer.text, is_error: answer.isError }
    } finally {
      if (!chosen) await session.end()
    }
  }
}
