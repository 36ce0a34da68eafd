import { Counter, collectDefaultMetrics, Gauge, Histogram, type Registry } from 'prom-client'
import { z } from 'zod'
import type { EpisodeEvents } from '../episode/index.js'
import { BENCHMARK_SPLIT } from '../task/index.js'
import { type Route, route } from './core/route.js'
import type { Log, Services } from './core/services.js'

const tag = 'Operations'

const readinessSchema = z
  .object({
    ready: z.boolean(),
    data: z.boolean().describe('There are tasks to play.'),
    benchmark: z.boolean().describe('The benchmark is imported.'),
    runtime_config: z.boolean(),
    user_model: z.boolean().describe('One is configured. Readiness does not need it.'),
    judge_model: z.boolean().describe('One is configured. Readiness does not need it.'),
    session_proxy: z.boolean(),
    store: z.string(),
    typesense: z.object({ observable: z.boolean(), ready: z.boolean().nullable(), limitation: z.string().nullable() }),
    problems: z.array(z.string()).describe('Why it is not ready.'),
  })
  .meta({ id: 'Readiness' })

async function readiness({ episodes, stopping }: Services): Promise<z.output<typeof readinessSchema>> {
  const { store, catalog, participants } = episodes
  const storeProblem = await store.problem()
  const usesTypesense = store.kind === 'typesense'
  const data = catalog.splits.length > 0
  const problems = [
    ...(storeProblem ? [`${store.kind}: ${storeProblem}`] : []),
    ...(data ? [] : ['data: there are no tasks']),
    ...(stopping.aborted ? ['server: shutting down'] : []),
  ]
  return {
    ready: problems.length === 0,
    data,
    benchmark: catalog.splits.includes(BENCHMARK_SPLIT),
    runtime_config: true,
    user_model: participants.user !== undefined,
    judge_model: participants.judge !== undefined,
    session_proxy: true,
    store: store.kind,
    typesense: {
      observable: usesTypesense,
      ready: usesTypesense ? !storeProblem : null,
      limitation: usesTypesense ? storeProblem : 'The memory store is in use.',
    },
    problems,
  }
}

/** Counts episodes and logs their failures. Labels hold domains and outcomes only, never an id or a caller's text. */
export function monitor(metrics: Registry, log: Log): EpisodeEvents {
  const registers = [metrics]
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name: `thinkingbox_episodes_${name}_total`, help, labelNames, registers })
  const starts = counter('started', 'Episodes started, forks included.', 'domain')
  const endings = counter('finished', 'Episodes finished, by outcome: pass, fail or system_error.', 'domain', 'outcome')
  const [help, buckets] = ['Steps in a finished episode.', [1, 2, 5, 10, 20, 50, 100]]
  const steps = new Histogram({ name: 'thinkingbox_episode_steps', help, buckets, registers })
  collectDefaultMetrics({ register: metrics })
  return {
    started: ({ task }) => starts.inc({ domain: task.scenario.domain.name }),
    finished({ id, task, ending, stepCount }) {
      const outcome = ending?.verdict ? (ending.verdict.passed ? 'pass' : 'fail') : 'system_error'
      endings.inc({ domain: task.scenario.domain.name, outcome })
      steps.observe(stepCount)
      if (ending?.failure) log.warn({ episode: id, task: task.uid, ...ending.failure }, 'System error')
    },
    problem: (what, err) => log.warn({ err }, what),
  }
}

export function operationRoutes(services: Services, metrics: Registry, openSockets: () => number): Route[] {
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name: `thinkingbox_${name}`,
      help,
      registers: [metrics],
      collect() {
        this.set(read())
      },
    })
  gauge('episodes_live', 'Episodes being played.', () => services.episodes.counts.live)
  gauge('episodes_retained', 'Finished episodes that can still be read.', () => services.episodes.counts.retained)
  gauge('memory_used_bytes', 'What counts against the memory budget.', () => services.episodes.memory.used)
  gauge('memory_budget_bytes', 'The memory budget.', () => services.episodes.memory.limit)
  gauge('sockets_open', 'Open WebSockets.', openSockets)
  return [
    route({
      method: 'get',
      path: '/health',
      tag,
      summary: 'Whether the process is up',
      open: true,
      replies: { 200: { description: 'It is.', body: z.object({ status: z.literal('healthy') }) } },
      handle: () => ({ status: 'healthy' }),
    }),
    route({
      method: 'get',
      path: '/ready',
      tag,
      summary: 'Whether episodes can be played',
      replies: {
        200: { description: 'They can.', body: readinessSchema },
        503: { description: 'They cannot, and problems names the part.', body: readinessSchema },
      },
      async handle({ c }) {
        const report = await readiness(services)
        return c.json(report, report.ready ? 200 : 503)
      },
    }),
    route({
      method: 'get',
      path: '/metrics',
      tag,
      summary: 'Prometheus metrics',
      trusted: true,
      replies: { 200: { description: 'In the text format.', body: 'text/plain' } },
      handle: async ({ c }) => c.body(await metrics.metrics(), 200, { 'content-type': metrics.contentType }),
    }),
  ]
}
