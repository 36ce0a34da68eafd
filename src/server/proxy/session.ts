import type { ToolListing } from '../../domain/index.js'
import { type Episode, EpisodeGone, StoreUnavailable } from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import { dumps, type JsonObject } from '../../world/index.js'
import { HttpError } from '../http/errors.js'
import { callAction, mcpToolsOf, type ToolSource } from '../mcp/tools.js'
import { effectsText } from './effects.js'

/** One tool server of a session. */
export interface Served {
  readonly name: string
  readonly episode: Episode
  readonly rubrics: object
}

export interface SessionTool {
  readonly listing: ToolListing
  readonly episode: Episode
}

const listingText = memoize(
  ({ name, description, input_schema }: ToolListing) =>
    `${dumps(name)}: ${dumps({ description, inputSchema: input_schema })}`,
)

/** A Session Proxy session: an episode for each tool server, never finished here, because the caller grades it. */
export class ProxySession {
  info: JsonObject = {}
  lastActive = Date.now()
  private readonly calls: JsonObject[] = []

  /** `tools` holds only what the caller made available. The reference's reserved tools are never among them. */
  constructor(
    readonly servers: readonly Served[],
    private readonly tools: ReadonlyMap<string, SessionTool>,
    private readonly reportsCalls: boolean,
  ) {}

  toolsText(): string {
    return `{"tools": {${[...this.tools.values()].map(({ listing }) => listingText(listing)).join(', ')}}}`
  }

  async call(name: string, args: JsonObject): Promise<string> {
    const tool = this.tools.get(name)
    if (!tool) throw new HttpError(400, `Tool ${name} does not exist`)
    const { observation } = await tool.episode.step(callAction(name, args))
    // A failed request makes the caller's trial a system error. Text would be shown to the agent as a result.
    if (observation.tool_result === undefined) throw new HttpError(400, observation.error ?? 'The session is over.')
    if (this.reportsCalls) this.calls.push({ tool_name: name, arguments: args, response: observation.tool_result })
    return observation.tool_result
  }

  async effectsText(): Promise<string> {
    const parts = await Promise.all(
      this.servers.map(async (served) => `${dumps(served.name)}: ${await this.effectsOf(served)}`),
    )
    if (this.reportsCalls) parts.push(`"__reserved__proxy_info": ${dumps({ tool_calls: this.calls })}`)
    return `{${parts.join(', ')}}`
  }

  /** Over MCP too, a tool's own failure is an ordinary result, as it is on the reference. */
  asToolSource(): ToolSource {
    return {
      tools: [...this.tools].flatMap(([name, { episode }]) =>
        mcpToolsOf(episode.task.scenario).filter((tool) => tool.name === name),
      ),
      call: async (name, args) =>
        this.tools.has(name)
          ? { text: await this.call(name, args), isError: false }
          : { text: `Tool ${name} does not exist`, isError: true },
    }
  }

  private effectsOf({ episode, rubrics }: Served): Promise<string> {
    return episode.enqueue(async () => {
      if (episode.freed) throw new EpisodeGone()
      if (episode.ending?.failure) throw new HttpError(400, episode.ending.failure.cause)
      const records = await episode.storage.readRecords(episode.world).catch((cause) => {
        throw new StoreUnavailable(undefined, { cause })
      })
      return effectsText(episode.task, records, rubrics)
    })
  }
}
