import { z } from 'zod'
import { BENCHMARK_SPLIT } from '../task/index.js'
import { type Route, route } from './http/route.js'
import type { Services } from './services.js'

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

export function healthRoutes(services: Services): Route[] {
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
  ]
}
