import { z } from 'zod'
import { BENCHMARK_SPLIT, type Catalog, TRAIN_SPLIT } from '../task/index.js'
import { HttpError } from './core/errors.js'
import { errorReply, type RequestContext, type Route, route } from './core/route.js'
import { domainSchema, ENV_NAME, taskEntrySchema, toolSchema } from './core/schemas.js'
import type { Services } from './core/services.js'
import { sendChunks } from './core/stream.js'

const tag = 'Listings'
const PAGE = 1_000

/** An entry names a task without making it, so that a split of any size can be listed. */
const entrySchema = taskEntrySchema.meta({ id: 'TaskEntry' })
const entries = z.object({ tasks: z.array(entrySchema) })
const split = z.string().max(255)
const level = z.int().min(1).nullish().describe('Only the tasks of this level, indexed from 0.')
const NOT_FOUND = { 404: errorReply('There is no such environment or split.') }

function entryAt(catalog: Catalog, name: string, index: number) {
  return { ...catalog.entryAt(name, index), split: name, index }
}

/** `{"tasks": [...]}` and some more fields, a page at a time, so that a whole split holds up no episode. */
function* listingText(catalog: Catalog, name: string, first: number, end: number, more: object) {
  yield JSON.stringify({ ...more, tasks: [] }).slice(0, -2)
  for (let index = first; index < end; index += PAGE) {
    const page = Array.from({ length: Math.min(PAGE, end - index) }, (_, offset) =>
      entryAt(catalog, name, index + offset),
    )
    yield (index > first ? ',' : '') + JSON.stringify(page).slice(1, -1)
  }
  yield ']}'
}

/** Bounds count from the end when negative, as in a Python slice. */
function listing(catalog: Catalog, range: { split: string; start?: number | null; stop?: number | null }, more = {}) {
  const size = catalog.size(range.split)
  const clamp = (bound: number) => Math.min(size, Math.max(0, bound < 0 ? size + bound : bound))
  return listingText(catalog, range.split, clamp(range.start ?? 0), clamp(range.stop ?? size), more)
}

/** The domains with their tools, and OpenEnv's task listing. Nothing here is private. */
export function listingRoutes({ episodes, toolServers }: Services): Route[] {
  const catalogFor = ({ req }: RequestContext): Catalog => {
    if (req.param('env')?.toLowerCase() === ENV_NAME) return episodes.catalog
    throw new HttpError(404, `The one environment here is ${ENV_NAME}.`)
  }
  const ok = (description: string, body: z.ZodType) => ({ 200: { description, body }, ...NOT_FOUND })
  return [
    route({
      method: 'get',
      path: '/domains',
      tag,
      summary: 'The domains',
      replies: {
        200: {
          description: 'Each with its number of tools.',
          body: z.object({ domains: z.array(domainSchema) }),
        },
      },
      handle: () => ({
        domains: [...episodes.catalog.domains.values()].map(({ name, description, tools }) => ({
          name,
          description,
          tools: tools.size,
        })),
      }),
    }),
    route({
      method: 'get',
      path: '/domains/{name}/tools',
      tag,
      summary: "A domain's tools",
      query: z.object({
        split: z.string().max(255).optional().describe("With test, the tools in the benchmark's wording."),
      }),
      replies: {
        200: { description: 'The tools.', body: z.object({ tools: z.array(toolSchema) }) },
        404: errorReply('There is no such domain.'),
      },
      handle({ c, query }) {
        const domain = episodes.catalog.domain(c.req.param('name') ?? '')
        if (query.split !== BENCHMARK_SPLIT) return { tools: domain.listTools() }
        const scenario = [...(toolServers?.scenarios.values() ?? [])].find((other) => other.domain === domain)
        if (!scenario) throw new HttpError(404, `No imported benchmark has the domain ${domain.name}.`)
        return {
          tools: scenario.tools.map(({ name, description, input_schema }) => ({ name, description, input_schema })),
        }
      },
    }),
    route({
      method: 'get',
      path: '/list_environments',
      tag,
      summary: 'The names of the environments',
      replies: { 200: { description: 'There is one.', body: z.array(z.string()) } },
      handle: () => [ENV_NAME],
    }),
    route({
      method: 'get',
      path: '/{env}/splits',
      tag,
      summary: `The splits. env is ${ENV_NAME}`,
      replies: ok('Their names and types.', z.array(z.object({ name: z.string(), type: z.string() }))),
      handle: ({ c }) =>
        catalogFor(c).splits.map((name) => ({
          name,
          type: name === TRAIN_SPLIT || name === BENCHMARK_SPLIT ? name : 'validation',
        })),
    }),
    route({
      method: 'post',
      path: '/{env}/num_tasks',
      tag,
      summary: 'The size of a split',
      body: z.strictObject({ split, level }),
      replies: ok('Its number of tasks.', z.object({ num_tasks: z.int() })),
      handle: ({ c, body }) => ({ num_tasks: catalogFor(c).atLevel(body.split, body.level).size(body.split) }),
    }),
    route({
      method: 'post',
      path: '/{env}/tasks',
      tag,
      summary: 'Every task of a split. For train, prefer task_range',
      body: z.strictObject({ split, level }),
      replies: ok('The tasks.', entries.extend({ env_name: z.string() })),
      handle: ({ c, body }) =>
        sendChunks(c, listing(catalogFor(c).atLevel(body.split, body.level), body, { env_name: ENV_NAME })),
    }),
    route({
      method: 'post',
      path: '/{env}/task_range',
      tag,
      summary: 'The tasks of a split from start up to, but not including, stop',
      body: z.strictObject({ split, level, start: z.int().nullish(), stop: z.int().nullish() }),
      replies: ok('The tasks.', entries),
      handle: ({ c, body }) => sendChunks(c, listing(catalogFor(c).atLevel(body.split, body.level), body)),
    }),
    route({
      method: 'post',
      path: '/{env}/task',
      tag,
      summary: 'One task, with its request',
      body: z.strictObject({ split, level, index: z.int() }),
      replies: {
        ...ok('The task.', z.object({ task: entrySchema.extend({ query: z.string() }) })),
        400: errorReply('The index is out of range.'),
      },
      handle({ c, body }) {
        const catalog = catalogFor(c).atLevel(body.split, body.level)
        const size = catalog.size(body.split)
        if (body.index < 0 || body.index >= size) throw new HttpError(400, `The index must be from 0 to ${size - 1}.`)
        const entry = entryAt(catalog, body.split, body.index)
        return { task: { ...entry, query: catalog.task(entry.uid).query } }
      },
    }),
  ]
}
