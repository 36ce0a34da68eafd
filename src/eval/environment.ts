import { Agent, fetch as request } from 'undici'
import { ThinkingBoxClient, ThinkingBoxError } from '../client/index.js'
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

export interface ListedTask {
  readonly uid: string
  readonly domain: string
  readonly level?: number | null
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
const PAGE = 500

/** A server's HTTP episodes. They outlive a connection, so a request that is lost can be sent again. */
export function remoteEnvironment(baseUrl: string, apiKey?: string): Environment {
  const dispatcher = new Agent({ headersTimeout: REPLY_TIMEOUT_MS, bodyTimeout: REPLY_TIMEOUT_MS })
  const patientFetch = ((url: string, init: object) => request(url, { ...init, dispatcher })) as typeof fetch
  function explain(error: unknown): never {
    if (!(error instanceof ThinkingBoxError)) throw error
    if (error.status === 401) throw new UsageError('The server wants its key. Set THINKINGBOX_API_KEY to it.')
    throw new UsageError(error.result || error.status ? error.message : `${error.message} Check --server.`)
  }
  let client: ThinkingBoxClient
  try {
    client = new ThinkingBoxClient({ baseUrl, apiKey, fetch: patientFetch })
  } catch (error) {
    explain(error)
  }

  return {
    async *list(split) {
      const size = await client.numTasks(split).catch(explain)
      for (let start = 0; start < size; start += PAGE)
        yield* await client.tasks(split, start, start + PAGE).catch(explain)
    },
    async start(options) {
      const episode = await client.reset(options).catch(explain)
      return {
        opening: episode.opening,
        // The trial reads a refused step or a system error from the reply, as it does in process.
        step: (action) => episode.step(action).catch((error) => error.result ?? explain(error)),
        summary: () => episode.summary().catch(explain),
        release: () => episode.delete().catch(() => {}),
      }
    },
    close: () => dispatcher.destroy(),
  }
}
