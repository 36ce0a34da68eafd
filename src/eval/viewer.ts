import { once } from 'node:events'
import { statSync } from 'node:fs'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { createAdaptorServer } from '@hono/node-server'
import { Hono } from 'hono'
import { applicationPage } from '../page.js'
import { UsageError } from '../usage-error.js'
import { compareResults, type Prices, pairTasks, summaryOf } from './metrics/index.js'
import { detailOf, type ResultsView, TrialIndex } from './report/view.js'
import { errorsFileOf, type Position, ResultsReader, readRows, type Trial, toTrial } from './rows/index.js'

export interface ViewOptions {
  /** The files of a baseline to compare the run with. */
  readonly against?: readonly string[]
  readonly prices?: Prices
  /** A free one unless given. */
  readonly port?: number
}

export interface Viewer {
  readonly url: string
  close(): Promise<void>
}

const POLL_MS = 300

const statOf = (file: string) => statSync(file, { throwIfNoEntry: false })

async function rowAt(file: string, from?: Position) {
  for await (const { row } of readRows(file, { from })) return row
  return undefined
}

/** Two files are two runs if they hold different agents, or the same share of the same plan. Otherwise they are shards. */
async function runsOf(files: readonly string[], against: readonly string[] = []): Promise<(readonly string[])[]> {
  const rows = await Promise.all([...files, ...against].map((file) => rowAt(file)))
  if (against.length > 0) return [against, files]
  const [a, b] = rows.map((row) => row?.metadata.thinkingbox_env)
  if (files.length !== 2 || !a || !b || files.some((file) => files.includes(errorsFileOf(file)))) return [files]
  const areTwo =
    !isDeepStrictEqual(a.configuration.agent, b.configuration.agent) ||
    isDeepStrictEqual([a.plan.tasks, a.plan.shard], [b.plan.tasks, b.plan.shard])
  return areTwo ? files.map((file) => [file]) : [files]
}

/** Reads each row of growing files once, and keeps only where it stands. */
class Follower {
  version = 0
  private problem?: string
  private readonly index = new TrialIndex()
  private readonly places: { file: string; from: Position; trial: Trial }[] = []
  private progress = new Map<string, { inode: number; next?: Position; size: number }>()
  private readers: ResultsReader[]
  private cached?: ResultsView

  constructor(
    private readonly runs: readonly (readonly string[])[],
    private readonly prices?: Prices,
  ) {
    this.readers = runs.map((files) => new ResultsReader(files))
  }

  async follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.readMore(signal).catch((error) => {
        this.problem = error.message
        this.version++
      })
      await sleep(POLL_MS, undefined, { signal }).catch(() => {})
    }
  }

  view(): ResultsView {
    if (this.cached?.version === this.version) return this.cached
    const results = this.readers.flatMap((reader) => (reader.isEmpty ? [] : reader.results()))
    const [a, b] = results
    const isPaired = a && b && a.trials.some(isGradedIn(b.trials))
    const files = this.readers.flatMap((reader) => reader.files)
    const bytes = (sizeOf: (file: string) => number | undefined) =>
      files.reduce((sum, file) => sum + (sizeOf(file) ?? 0), 0)
    const [total, read] = [bytes((file) => statOf(file)?.size), bytes((file) => this.progress.get(file)?.size)]
    const notPaired = this.runs.length > 1 && !isPaired ? 'The two runs have no graded task in common yet.' : undefined
    this.cached = {
      version: this.version,
      runs: results.map((run) => this.index.viewOf(run, { ...summaryOf(run, this.prices), gate: null })),
      comparison: isPaired ? { ...compareResults(a, b, pairTasks(a, b)), gate: null } : undefined,
      // A row that has just been written is no backlog.
      unread: !this.problem && total - read > 2 ** 22 ? 1 - read / total : 0,
      problem: this.problem ?? notPaired,
    }
    return this.cached
  }

  async detail(entry: number) {
    const place = this.places[entry]
    const row = place && (await rowAt(place.file, place.from).catch(() => undefined))
    const isSame = place && row?.uid === place.trial.uid && (row.metadata.repetition ?? null) === place.trial.repetition
    return row && isSame ? detailOf(toTrial(row), row) : undefined
  }

  private async readMore(signal: AbortSignal): Promise<void> {
    const wasReplaced = [...this.progress].some(([file, { inode, next }]) => {
      const stats = statOf(file)
      return stats?.ino !== inode || stats.size < (next?.byte ?? 0)
    })
    if (wasReplaced) {
      this.readers = this.runs.map((files) => new ResultsReader(files))
      this.progress = new Map()
      this.problem = undefined
      this.version++
    }
    if (this.problem) return
    await Promise.all(
      this.readers.map(async (reader) => {
        for (const file of reader.files) await this.readFile(reader, file, signal)
      }),
    )
  }

  private async readFile(reader: ResultsReader, file: string, signal: AbortSignal): Promise<void> {
    const stats = statOf(file)
    const state = this.progress.get(file) ?? { inode: stats?.ino ?? 0, size: 0 }
    if (!stats || stats.size === state.size) return
    this.progress.set(file, state)
    for await (const located of readRows(file, { from: state.next })) {
      if (signal.aborted) return
      const trial = reader.add(located)
      if (trial) this.index.add(trial, located, this.places.push({ file, from: located.start, trial }) - 1)
      state.next = located.end
      state.size = located.end.byte
      this.version++
    }
    state.size = stats.size
    this.version++
  }
}

function isGradedIn(trials: readonly Trial[]): (trial: Trial) => boolean {
  const isGraded = ({ outcome }: Trial) => outcome !== 'system_error'
  const uids = new Set(trials.filter(isGraded).map(({ uid }) => uid))
  return (trial) => isGraded(trial) && uids.has(trial.uid)
}

/**
 * Serves results to a browser on this machine. It answers at once, whatever their size, and follows files that grow.
 *
 * @example
 * const { url } = await view(['after.jsonl'], { against: ['before.jsonl'] })
 */
export async function view(files: readonly string[], { against, prices, port = 0 }: ViewOptions = {}): Promise<Viewer> {
  const follower = new Follower(await runsOf(files, against), prices)
  const { page, policy } = await applicationPage({ mode: 'view', title: 'ThinkingBox results' })
  const app = new Hono()
    .use(async (c, next) => {
      // A web page could otherwise point a name of its own at this machine, and read the results.
      const isLocal = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(c.req.header('host') ?? '')
      return isLocal ? next() : c.text('This host name is not allowed.', 403)
    })
    .get('/', (c) => c.html(page, 200, { 'content-security-policy': `${policy}; frame-ancestors 'none'` }))
    .get('/results', (c) =>
      c.req.query('since') === `${follower.version}` ? c.body(null, 204) : c.json<object>(follower.view()),
    )
    .get('/trials/:entry', async (c) => {
      const detail = await follower.detail(Number(c.req.param('entry')))
      return detail ? c.json<object>(detail) : c.text('The file no longer holds this trial.', 404)
    })
  const server = createAdaptorServer(app) as Server
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new UsageError(`Cannot listen on port ${port} (${error.code}). Choose another with --port.`)
  })
  const stop = new AbortController()
  const following = follower.follow(stop.signal)
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      stop.abort()
      server.close().closeAllConnections()
      await following
    },
  }
}
