import { z } from 'zod'
import { RecordError, type ToolListing } from '../../domain/index.js'
import {
  actionSchema,
  type Episode,
  EpisodeGone,
  ResetFailure,
  resetSchema,
  StoreUnavailable,
} from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import type { Task } from '../../task/index.js'
import { dumps, type JsonObject } from '../../world/index.js'
import { HttpError } from '../core/errors.js'
import type { Services } from '../core/services.js'
import { Session } from '../core/session.js'
import type { Sessions } from '../core/sessions.js'
import { mcpToolsOf, type ToolSource } from '../mcp/tools.js'
import { effectsText } from './effects.js'
import { type SessionTask, SessionTasks, serverConfigSchema } from './task.js'

export const sessionId = z.string().max(1024)

export const createSchema = z.object({
  session_id: sessionId.describe("Of the caller's choosing."),
  server_config: z.record(z.string(), serverConfigSchema).describe('By tool server, such as sandbox_external_retail.'),
  available_tools: z.array(z.string()),
  timeout: z.number().optional().describe('Accepted, and not used: no tool here waits.'),
  always_json_output: z.boolean().optional().describe('Accepted, and not used: every result is JSON already.'),
  geteffects_proxy_info: z.boolean().default(false),
})

/** `tools` are those that the caller made available. The reference's reserved tools are never among them. */
type ProxyData = { tools: string[]; reportsCalls: boolean; info: JsonObject }

/** The name of a tool server, and the request that created its session. */
type Definition = { server: string; request: string }

const PREFIX = 'proxy:'
const SETTINGS = resetSchema.parse({ transcript: 'final' })

const dataOf = (session: Session) => session.data as ProxyData

const listingText = memoize(
  ({ name, description, input_schema }: ToolListing) =>
    `${dumps(name)}: ${dumps({ description, inputSchema: input_schema })}`,
)

/** Where two servers have a tool of one name, the later one's is used. */
function episodeWith(session: Session, tool: string): Episode | undefined {
  if (!dataOf(session).tools.includes(tool)) return undefined
  return session.episodes.findLast(({ task }) => task.scenario.tools.some(({ name }) => name === tool))
}

/** A call's id is its place among all the calls of its session. */
function callsOf({ episodes }: Session): JsonObject[] {
  const calls = episodes.flatMap(({ messages }) =>
    messages.flatMap((message, index) => {
      const response = messages[index + 1]
      if (message.T !== 'ParallelToolCall' || response?.T !== 'ToolResponse') return []
      return message.tool_calls.map((call) => ({ ...call, response: response.content }))
    }),
  )
  return calls
    .sort((a, b) => Number(a.id) - Number(b.id))
    .map(({ name, arguments: args, response }) => ({ tool_name: name, arguments: args, response }))
}

function effectsOf(episode: Episode): Promise<string> {
  return episode.enqueue(async () => {
    if (episode.freed) throw new EpisodeGone()
    if (episode.ending?.failure) throw new HttpError(400, episode.ending.failure.cause)
    const records = await episode.storage.readRecords(episode.world).catch((cause) => {
      throw new StoreUnavailable(undefined, { cause })
    })
    return `${dumps(episode.task.scenario.name)}: ${effectsText(episode.task as SessionTask, records)}`
  })
}

/** A session here has an episode for each tool server. None is ever finished, because the caller grades them. */
export class SessionProxy {
  private readonly tasks: SessionTasks

  constructor(
    private readonly services: Services,
    private readonly sessions: Sessions,
  ) {
    this.tasks = new SessionTasks(services.episodes.memory.limit)
    services.episodes.taskFrom = (definition) => {
      const { server, request: text } = definition as Definition
      const { session_id: id, server_config } = createSchema.parse(JSON.parse(text))
      return this.tasks.taskFor(this.toolServer(server), server_config[server] ?? {}, { id, text })
    }
  }

  async create(request: z.output<typeof createSchema>, text: string): Promise<void> {
    const { session_id: id, available_tools: tools, geteffects_proxy_info: reportsCalls } = request
    const session = new Session(this.services)
    session.data = { tools: [...new Set(tools)], reportsCalls, info: {} }
    try {
      for (const [name, config] of Object.entries(request.server_config)) {
        const task = this.tasks.taskFor(this.toolServer(name), config, { id, text })
        const episode = await this.start(task, { server: name, request: text })
        session.hold([...session.episodes, episode])
      }
      const missing = dataOf(session).tools.find((name) => !episodeWith(session, name))
      if (missing !== undefined) throw new HttpError(400, `Tool ${missing} does not exist`)
      if (!(await this.sessions.add(PREFIX + id, session))) throw new HttpError(400, 'Session already exists')
    } catch (error) {
      await session.end()
      throw error
    }
  }

  async toolsText(id: string): Promise<string> {
    const listings = this.toolsOf(await this.require(id), ({ task }) => task.scenario.tools)
    return `{"tools": {${listings.map(listingText).join(', ')}}}`
  }

  async call(id: string, name: string, args: JsonObject): Promise<string> {
    const session = await this.require(id)
    const episode = episodeWith(session, name)
    if (!episode) throw new HttpError(400, `Tool ${name} does not exist`)
    const call_id = String(session.episodes.reduce((calls, { stepCount }) => calls + stepCount, 0))
    const action = actionSchema.parse({ type: 'call_tool', tool_name: name, arguments: args, call_id })
    const { observation } = await episode.step(action)
    // A failed request makes the caller's trial a system error. Text would be shown to the agent as a result.
    if (observation.tool_result === undefined) throw new HttpError(400, observation.error ?? 'The session is over.')
    return observation.tool_result
  }

  async effectsText(id: string): Promise<string> {
    const session = await this.require(id)
    const parts = await Promise.all(session.episodes.map(effectsOf))
    if (dataOf(session).reportsCalls) parts.push(`"__reserved__proxy_info": ${dumps({ tool_calls: callsOf(session) })}`)
    return `{${parts.join(', ')}}`
  }

  async infoText(id: string, update?: JsonObject): Promise<string> {
    const session = await this.require(id)
    const info = { ...dataOf(session).info, ...update }
    const [text, limit] = [dumps(info), this.services.limits.bodyBytes]
    if (text.length > limit) throw new HttpError(400, `A session's notes may take ${limit} bytes.`)
    if (update) await this.sessions.setData(session, { ...session.data, info })
    return text
  }

  async destroy(id: string): Promise<void> {
    await this.sessions.close(await this.require(id, { mayBeEmpty: true }))
  }

  /** Destroys the sessions that have been idle for that long, and gives their ids. */
  async destroyIdle(idleMs: number): Promise<string[]> {
    return (await this.sessions.closeIdle(idleMs, PREFIX)).map((name) => name.slice(PREFIX.length))
  }

  /** Over MCP too, a tool's own failure is an ordinary result, as it is on the reference. */
  async toolSource(id: string): Promise<ToolSource | undefined> {
    const session = await this.sessions.find(PREFIX + id)
    if (!session) return undefined
    return {
      tools: this.toolsOf(session, ({ task }) => mcpToolsOf(task.scenario)),
      call: async (name, args) =>
        episodeWith(session, name)
          ? { text: await this.call(id, name, args), isError: false }
          : { text: `Tool ${name} does not exist`, isError: true },
    }
  }

  private async require(id: string, { mayBeEmpty = false } = {}): Promise<Session> {
    const session = await this.sessions.find(PREFIX + id)
    if (!session) throw new HttpError(400, 'Session does not exist')
    if (session.hasLostEpisode && !mayBeEmpty) throw new EpisodeGone()
    return session
  }

  private toolServer(name: string) {
    const scenarios = this.services.toolServers?.scenarios
    const scenario = scenarios?.get(name)
    if (scenario) return { ...scenario, name }
    const advice = scenarios
      ? `Servers: ${[...scenarios.keys()].join(', ')}`
      : 'Run `thinkingbox import`, then start the server again'
    throw new HttpError(400, `Server ${name} does not exist. ${advice}.`)
  }

  private start(task: Task, definition: Definition) {
    return this.services.episodes.start(task, SETTINGS, definition).catch((error) => {
      if (!(error instanceof ResetFailure)) throw error
      const reason = error.cause instanceof RecordError ? `data_patch.${error.cause.message}` : error.message
      throw new HttpError(
        error.stage === 'proxy_create' ? 503 : 400,
        `Error calling ${definition.server} init: ${reason}`,
      )
    })
  }

  /** The available tools, in the reference's order. */
  private toolsOf<T extends { name: string }>(session: Session, toolsOf: (episode: Episode) => readonly T[]): T[] {
    const tools = session.episodes.flatMap((episode) => {
      const order = this.services.toolServers?.proxyOrder.get(episode.task.scenario.name) ?? []
      const available = toolsOf(episode).filter(({ name }) => dataOf(session).tools.includes(name))
      return available.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
    })
    return [...new Map(tools.map((tool) => [tool.name, tool])).values()]
  }
}
