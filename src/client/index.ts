// The entry of `thinkingbox-env/client`. It runs in a browser too, so it takes only types from the server.
import type { z } from 'zod'
import type { ActionInput, EpisodeState, EpisodeSummary, ResetInput, StepResult } from '../episode/index.js'
import type { domainSchema, taskEntrySchema, toolSchema } from '../server/core/schemas.js'
import type { JsonObject } from '../world/json.js'
import { type ClientOptions, Http, RequestError, type RequestOptions, ThinkingBoxSystemError } from './http.js'

export type {
  ActionInput,
  EpisodeState,
  EpisodeSummary,
  Observation,
  ResetInput,
  StepResult,
} from '../episode/index.js'
export {
  type ClientOptions,
  RequestError,
  type RequestOptions,
  ThinkingBoxError,
  ThinkingBoxSystemError,
} from './http.js'

export type DomainEntry = z.output<typeof domainSchema>
export type TaskEntry = z.output<typeof taskEntrySchema>
export type Tool = z.output<typeof toolSchema>

const LISTING = '/thinkingbox_env'

/** `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

/** The server sends failures as observations. Only its stage tells a reset of a mistyped task from an outage. */
function unlessFailed(result: StepResult): StepResult {
  const { kind, system_error, error = 'System error' } = result.observation
  if (kind !== 'error' && !system_error) return result
  const isOutage = system_error && !/^Reset failed during (input|configuration)\b/.test(error)
  throw new (isOutage ? ThinkingBoxSystemError : RequestError)(error, { result })
}

/** An episode on a server. It lives until it is deleted or expires, whatever becomes of the connection. */
class RemoteEpisode {
  readonly id: string
  /** This episode's tools and nothing else, for an agent's own MCP client. */
  readonly mcpUrl: string
  private readonly path: string

  constructor(
    private readonly http: Http,
    /** The reply to the reset: the request, the prompts, the tools and the transcript so far. */
    readonly opening: StepResult,
  ) {
    const { episode_id, mcp_url } = opening.observation.metadata
    this.id = String(episode_id)
    this.mcpUrl = String(mcp_url)
    this.path = `/episodes/${encodeURIComponent(this.id)}`
  }

  /** An action that is sent again with the same `requestId` is not run again, so retries are safe. */
  async step(action: ActionInput, requestId = newId()): Promise<StepResult> {
    return unlessFailed(await this.http.send('POST', '/step', { episode_id: this.id, action, request_id: requestId }))
  }

  /** The tool's result, or its error, is `observation.tool_result`. */
  callTool(name: string, args: JsonObject = {}): Promise<StepResult> {
    return this.step({ type: 'call_tool', tool_name: name, arguments: args })
  }

  /** The customer's reply is `observation.user_message`. A message that closes with `<DONE>` ends the episode. */
  say(content: string): Promise<StepResult> {
    return this.step({ type: 'submit_message', content })
  }

  /** Grades the episode as it stands. */
  finish(reason?: string): Promise<StepResult> {
    return this.step({ type: '_finish', reason })
  }

  state(): Promise<EpisodeState> {
    return this.http.send('GET', `/state?${new URLSearchParams({ episode_id: this.id })}`)
  }

  /** The transcript, and after grading the verdict and the diff. It gives the solution away. */
  summary(): Promise<EpisodeSummary> {
    return this.http.send('GET', this.path)
  }

  /** Makes independent copies, and gives their ids to `resume`. */
  async fork(count = 1): Promise<string[]> {
    type Forks = { episodes: { episode_id: string }[] }
    // A repeated request would make more copies.
    const { episodes } = await this.http.send<Forks>('POST', `${this.path}/fork`, { count }, { retries: 0 })
    return episodes.map(({ episode_id }) => episode_id)
  }

  /** Has the server forget the episode. One that is already gone is no error. */
  async delete(): Promise<void> {
    await this.http.send('DELETE', this.path, undefined, { keepalive: true }).catch((error) => {
      if (error.status !== 404) throw error
    })
  }
}

export type { RemoteEpisode }

/**
 * Plays episodes on a server. Failures throw `RequestError` or `ThinkingBoxSystemError`.
 *
 * @example
 * const episode = await new ThinkingBoxClient({ baseUrl: 'http://127.0.0.1:8000' }).reset({ split: 'train', index: 0 })
 * const { observation } = await episode.say('What is your email address?')
 * const { reward } = await episode.finish()
 */
export class ThinkingBoxClient {
  private readonly http: Http

  constructor(options: ClientOptions = {}) {
    this.http = new Http(options)
  }

  async reset(options: Omit<ResetInput, 'on_system_error'> = {}): Promise<RemoteEpisode> {
    // With a name, a reset that is sent twice replaces its own episode and leaves none behind.
    const body = { ...options, episode_id: options.episode_id ?? newId() }
    return new RemoteEpisode(this.http, unlessFailed(await this.http.send('POST', '/reset', body)))
  }

  /** Goes on with an episode that another client started, or with a fork. */
  resume(episodeId: string): Promise<RemoteEpisode> {
    return this.reset({ episode_id: episodeId, resume: true })
  }

  async splits(): Promise<string[]> {
    return (await this.request<{ name: string }[]>('GET', `${LISTING}/splits`)).map(({ name }) => name)
  }

  async numTasks(split: string, level?: number): Promise<number> {
    return (await this.request<{ num_tasks: number }>('POST', `${LISTING}/num_tasks`, { split, level })).num_tasks
  }

  /** A slice of a split. Listing makes no task, so it is quick at any size. */
  async tasks(split: string, start?: number, stop?: number, level?: number): Promise<TaskEntry[]> {
    return (await this.request<{ tasks: TaskEntry[] }>('POST', `${LISTING}/task_range`, { split, start, stop, level }))
      .tasks
  }

  /** One task, with the customer's request. */
  async task(split: string, index: number): Promise<TaskEntry & { query: string }> {
    return (await this.request<{ task: TaskEntry & { query: string } }>('POST', `${LISTING}/task`, { split, index }))
      .task
  }

  async domains(): Promise<DomainEntry[]> {
    return (await this.request<{ domains: DomainEntry[] }>('GET', '/domains')).domains
  }

  async domainTools(domain: string): Promise<Tool[]> {
    return (await this.request<{ tools: Tool[] }>('GET', `/domains/${encodeURIComponent(domain)}/tools`)).tools
  }

  /** Calls any route of `/openapi.json`. */
  request<Reply>(method: string, path: string, body?: object, options?: RequestOptions): Promise<Reply> {
    return this.http.send(method, path, body, options)
  }
}
