import { z } from 'zod'
import { type Episode, type EpisodeSummary, episodeAsTask, jsonObject, summaryOf } from '../episode/index.js'
import { DIFFERENCE_KINDS, dumps } from '../world/index.js'
import { HttpError } from './core/errors.js'
import { EPISODE_REPLIES, errorReply, jsonText, type Route, requireEpisode, route } from './core/route.js'
import { messageSchema, stateSchema } from './core/schemas.js'
import type { Services } from './core/services.js'
import { chunksOf, isLarge, sendChunks } from './core/stream.js'
import { baseUrlOf, mcpUrlOf } from './core/token.js'

const tag = 'Harness'

const difference = z.object({
  kind: z.enum(DIFFERENCE_KINDS),
  table: z.string(),
  key: z.string(),
  field: z.string().nullable().describe('Null when one side has no such row.'),
  expected: z.unknown(),
  actual: z.unknown(),
})

const summarySchema = stateSchema
  .extend({
    family: z.string().nullable(),
    settings: jsonObject,
    metadata: jsonObject,
    transcript: z.array(messageSchema),
    state_hash: z.string(),
    task_sha256: z.string().describe('Changes with anything that the agent is given or graded on.'),
    write_tools: z.array(z.string()).describe("The domain's tools that can change records."),
    models: jsonObject.describe('Who played the user and the judge.'),
    usage: jsonObject.describe('The tokens of each of their calls.'),
    finish_reason: z.string().optional(),
    reward: z.number().nullable().optional(),
    failure: z.object({ stage: z.string(), cause: z.string(), detail: z.string() }).optional(),
    passed: z.boolean().optional().describe('There once the episode is graded, like the fields after it.'),
    diff: z.array(difference).optional().describe('Left out by a server started with --play-only.'),
    id_order_only: z.boolean().optional(),
    failed_checks: z.array(z.object({ check: z.string(), reason: z.string() })).optional(),
    rubrics_skipped: z.boolean().optional(),
  })
  .meta({ id: 'Episode' })

const forkSchema = z.object({ episode_id: z.string(), mcp_url: z.string() })

const NOT_SHOWN = 'A server started with --play-only does not say.'

/** Only what the episode's observations told. Fields are listed, so that a new one is hidden until it is added here. */
function playersView(summary: EpisodeSummary): EpisodeSummary {
  const { episode_id, step_count, task_uid, status, system_error, family, settings, metadata, transcript } = summary
  const {
    state_hash,
    task_sha256,
    write_tools,
    models,
    usage,
    finish_reason,
    reward,
    passed,
    rubrics_skipped,
    failure,
  } = summary
  return {
    ...{ episode_id, step_count, task_uid, status, system_error, family, settings, metadata, transcript },
    ...{ state_hash, task_sha256, write_tools, models, usage, finish_reason, reward, passed, rubrics_skipped },
    failure: failure && { ...failure, detail: NOT_SHOWN },
    failed_checks: summary.failed_checks?.map(({ check }) => ({ check, reason: NOT_SHOWN })),
  }
}

/** For whoever runs the agent. These routes give the solution away, so an agent must not reach them. */
export function harnessRoutes(services: Services): Route[] {
  return [
    route({
      method: 'get',
      path: '/episodes/{id}',
      tag,
      summary: "An episode's transcript and state hash, and once it has finished its verdict and diff",
      replies: { 200: { description: 'The episode.', body: summarySchema }, ...EPISODE_REPLIES },
      async handle({ c }) {
        const episode = await requireEpisode(services, c.req.param('id'))
        const summary = services.playOnly ? playersView(summaryOf(episode)) : summaryOf(episode)
        return isLarge(summary) ? sendChunks(c, chunksOf(summary, episode, dumps)) : jsonText(dumps(summary))
      },
    }),
    route({
      method: 'delete',
      path: '/episodes/{id}',
      tag,
      summary: 'Forget an episode, finished or not',
      replies: { 204: { description: 'It is gone.' }, ...EPISODE_REPLIES },
      async handle({ c }) {
        await services.episodes.delete(await requireEpisode(services, c.req.param('id')))
        return c.body(null, 204)
      },
    }),
    route({
      method: 'post',
      path: '/episodes/{id}/task',
      tag,
      summary: "A task file whose solution is a finished episode's calls",
      body: z.strictObject({
        uid: z
          .string()
          .max(255)
          .regex(/^[\w.-]+$/, 'Use letters, digits, _, . and - only'),
      }),
      replies: {
        200: { description: 'The file.', body: z.object({ yaml: z.string() }) },
        403: errorReply('The server was started with --play-only.'),
        409: errorReply('The episode has no verdict or is a benchmark task, or the task would be unsound.'),
        ...EPISODE_REPLIES,
      },
      async handle({ c, body: { uid } }) {
        if (services.playOnly)
          throw new HttpError(403, "A task file holds the user's private facts, which this server keeps.")
        const task = await episodeAsTask(await requireEpisode(services, c.req.param('id')), uid)
        return { yaml: (await import('../task/files/index.js')).toYaml(task) }
      },
    }),
    route({
      method: 'post',
      path: '/episodes/{id}/fork',
      tag,
      summary: 'Make independent copies of a live episode',
      body: z.strictObject({ count: z.int().min(1).default(1) }),
      replies: {
        200: {
          description: 'The copies. Step them over HTTP or MCP, or resume them on a socket.',
          body: z.object({ episodes: z.array(forkSchema) }),
        },
        409: errorReply('The episode has finished, or count is over the limit.'),
        ...EPISODE_REPLIES,
        429: errorReply('There is no room for that many more episodes.'),
      },
      async handle({ c, body }) {
        const forks = await services.episodes.fork(await requireEpisode(services, c.req.param('id')), body.count)
        const describe = async (fork: Episode) => ({
          episode_id: fork.id,
          mcp_url: await mcpUrlOf(services.episodes, fork, baseUrlOf(c, services)),
        })
        return { episodes: await Promise.all(forks.map(describe)) }
      },
    }),
  ]
}
