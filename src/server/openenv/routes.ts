import { z } from 'zod'
import {
  actionSchema,
  agentActionSchema,
  type Episode,
  IDLE_STATE,
  jsonObject,
  resetSchema,
  type StepResult,
  stateOf,
} from '../../episode/index.js'
import { PACKAGE_VERSION } from '../../package-info.js'
import {
  EPISODE_REPLIES,
  errorReply,
  jsonText,
  type RequestContext,
  type Route,
  requireEpisode,
  route,
} from '../core/route.js'
import { ENV_NAME, observationSchema, resultSchema, stateSchema } from '../core/schemas.js'
import type { Services } from '../core/services.js'
import { raiseIfAsked, resetEpisode } from '../core/session.js'
import { chunksOf, sendChunks } from '../core/stream.js'
import { baseUrlOf } from '../core/token.js'
import { largeEnvelope, ResultEncoder } from './encode.js'

const tag = 'OpenEnv'

const stepSchema = z.object({
  episode_id: z.string({ error: 'Give the episode_id from the metadata of POST /reset' }).max(255),
  action: actionSchema,
  request_id: z.string().max(255).nullish().describe('A repeated one returns the first reply and does not run again.'),
  timeout_s: z.number().positive().nullish().describe('Accepted, and not used.'),
})

const ABOUT = {
  name: ENV_NAME,
  description: 'Business tasks in five domains, graded on the records that an agent leaves behind.',
  readme_content: null,
  version: PACKAGE_VERSION,
  author: null,
  documentation_url: null,
}

function respond(c: RequestContext, { result, episode }: { result: StepResult; episode?: Episode }) {
  const large = largeEnvelope(result, episode)
  return large ? sendChunks(c, chunksOf(large, episode)) : jsonText(new ResultEncoder().encode(result).join())
}

function schemas(): object {
  // OpenEnv counts these two as fields of an observation, though they travel beside it.
  const observation = observationSchema.extend(resultSchema.pick({ reward: true, done: true }).partial().shape)
  const parts = { action: agentActionSchema, observation, state: stateSchema, reset: resetSchema }
  const named = Object.entries({ ...parts, reset_observation: observation })
  return Object.fromEntries(named.map(([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input' })]))
}

/** OpenEnv's HTTP routes. Unlike upstream's, these episodes keep their state between requests. */
export function openEnvRoutes(services: Services): Route[] {
  return [
    route({
      method: 'post',
      path: '/reset',
      tag,
      summary: 'Start an episode',
      body: resetSchema,
      replies: {
        200: {
          description: 'The opening, with episode_id and mcp_url in metadata, or a failed reset.',
          body: resultSchema,
        },
        400: errorReply('With on_system_error: raise, the arguments name no task.'),
        429: errorReply('The server holds as many live episodes as it allows.'),
        503: EPISODE_REPLIES[503],
      },
      handle: async ({ body, c }) => respond(c, await resetEpisode(services, body, baseUrlOf(c, services))),
    }),
    route({
      method: 'post',
      path: '/step',
      tag,
      summary: 'Take one action',
      body: stepSchema,
      replies: { 200: { description: 'What followed.', body: resultSchema }, ...EPISODE_REPLIES },
      async handle({ body: { episode_id, action, request_id }, c }) {
        const episode = await requireEpisode(services, episode_id)
        const result = raiseIfAsked(await episode.step(action, request_id ?? undefined), episode.settings)
        return respond(c, { result, episode })
      },
    }),
    route({
      method: 'get',
      path: '/state',
      tag,
      summary: "An episode's state",
      query: z.object({ episode_id: z.string().optional() }),
      replies: { 200: { description: 'Idle, if no episode is named.', body: stateSchema }, ...EPISODE_REPLIES },
      handle: async ({ query: { episode_id: id } }) =>
        id === undefined ? IDLE_STATE : stateOf(await requireEpisode(services, id)),
    }),
    route({
      method: 'get',
      path: '/metadata',
      tag,
      summary: 'What this environment is',
      replies: {
        200: { description: 'Its name and version.', body: z.object({ name: z.string(), description: z.string() }) },
      },
      handle: () => ABOUT,
    }),
    route({
      method: 'get',
      path: '/schema',
      tag,
      summary: 'JSON Schemas of resets, actions, observations and state',
      replies: { 200: { description: 'One schema under each name.', body: z.record(z.string(), jsonObject) } },
      handle: schemas,
    }),
  ]
}
