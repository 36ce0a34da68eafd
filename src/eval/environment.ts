import { randomUUID } from 'node:crypto'
import pRetry from 'p-retry'
import { Agent, request } from 'undici'
import {
  type ActionInput,
  actionSchema,
  type EpisodeSummary,
  type Episodes,
  messageOf,
  observeOpening,
  type ResetInput,
  type StepResult,
  summaryOf,
} from '../episode/index.js'
import { UsageError } from '../usage-error.js'
import { dumps } from '../world/index.js'

export interface ListedTask {
  readonly uid: string
  readonly domain: string
}

/** One episode, as the harness holds it. */
export interface Session {
  readonly opening: StepResult
  step(action: ActionInput): Promise<StepResult>
  summary(): Promise<EpisodeSummary>
  /** It never throws: an episode that stays behind expires. */
  release(): Promise<void>
}

/** Where episodes are played: in this process, or on a server. */
export interface Environment {
  list(split: string): AsyncIterable<ListedTask>
  /** Throws `UsageError` if the episode cannot start. */
  start(options: ResetInput): Promise<Session>
  close(): Promise<void>
}

export function localEnvironment(episodes: Episodes): Environment {
  const { catalog } = episodes
  return {
    async *list(split) {
      for (let index = 0, size = catalog.size(split); index < size; index++) yield catalog.entryAt(split, index)
    },
    async start(options) {
      const episode = await episodes.reset(options).catch((error) => {
        throw new UsageError(messageOf(error), { cause: error })
      })
      return {
        opening: observeOpening(episode),
        step: (action) => episode.step(actionSchema.parse(action)),
        summary: async () => summaryOf(episode),
        release: () => episodes.delete(episode).catch(() => {}),
      }
    },
    close: () => episodes.close(),
  }
}

/** A step may wait for the simulated user or the judge, and for their retries. The official client waits as long. */
const REPLY_TIMEOUT_MS = 30 * 60_000
const BUSY_STATUSES = [429, 502, 503, 504]
const PAGE = 500

/** A server's HTTP episodes. They outlive a connection, so a request that is lost can be sent again. */
export function remoteEnvironment(baseUrl: string, apiKey?: string): Environment {
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new UsageError('--server must be a URL that starts with http:// or https://.')
  }
  // Errors name only the host, since a base URL may hold the key.
  const server = `The server at ${new URL(baseUrl).host}`
  const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) }
  const dispatcher = new Agent({ headersTimeout: REPLY_TIMEOUT_MS, bodyTimeout: REPLY_TIMEOUT_MS })

  async function send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const url = new URL(baseUrl)
    url.pathname = url.pathname.replace(/\/+$/, '') + path
    const attempt = async () => {
      const response = await request(url, { method, headers, body: body && dumps(body), dispatcher })
      const [status, text] = [response.statusCode, await response.body.text()]
      if (BUSY_STATUSES.includes(status)) throw new Error(`HTTP ${status}: ${text.slice(0, 200)}`)
      return { status, text, isJson: String(response.headers['content-type']).includes('json') }
    }
    const { status, text, isJson } = await pRetry(attempt, { retries: 3, minTimeout: 250, factor: 4 }).catch(
      (error) => {
        throw new UsageError(`${server} cannot be reached (${error.code ?? error.message}). Check --server.`)
      },
    )
    if (status === 401) throw new UsageError(`${server} wants its key. Set THINKINGBOX_API_KEY to it.`)
    if (text && !isJson) throw new UsageError(`${server} answered ${status} with no JSON. Check --server.`)
    if (status >= 300) throw new UsageError(`${server} answered ${status}: ${text}`)
    return JSON.parse(text || '{}')
  }

  return {
    async *list(split) {
      const { num_tasks } = await send<{ num_tasks: number }>('POST', '/thinkingbox_env/num_tasks', { split })
      for (let start = 0; start < num_tasks; start += PAGE) {
        const range = { split, start, stop: Math.min(start + PAGE, num_tasks) }
        yield* (await send<{ tasks: ListedTask[] }>('POST', '/thinkingbox_env/task_range', range)).tasks
      }
    },
    async start(options) {
      // A reset that is sent twice then replaces its own episode, and leaves none behind.
      const episode_id = randomUUID()
      const opening = await send<StepResult>('POST', '/reset', { ...options, episode_id })
      if (opening.done) throw new UsageError(opening.observation.error ?? 'The server could not start the episode.')
      return {
        opening,
        step: (action) => send('POST', '/step', { episode_id, action, request_id: randomUUID() }),
        summary: () => send<EpisodeSummary>('GET', `/episodes/${episode_id}`),
        release: () => send<void>('DELETE', `/episodes/${episode_id}`).catch(() => {}),
      }
    },
    close: () => dispatcher.destroy(),
  }
}
