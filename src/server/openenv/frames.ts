import { z } from 'zod'
import { actionSchema, CapacityReached, resetSchema, type StepResult } from '../../episode/index.js'
import { isJsonObject, type JsonObject } from '../../world/index.js'
import { explain } from '../core/errors.js'
import { InvalidInput, parseJson, UnreadableJson, validate } from '../core/json.js'
import { whileHolding } from '../core/route.js'
import type { Log, Services } from '../core/services.js'
import { chunksOf } from '../core/stream.js'
import { baseUrlOf } from '../core/token.js'
import { type OpenEnvRpc, RPC, rpcFailure } from '../mcp/openenv-rpc.js'
import { Bytes, largeEnvelope, ResultEncoder } from './encode.js'
import { errorFrame, FatalError, type Payload, type ProtocolFactory } from './sockets.js'

const frames = {
  reset: z.strictObject({ type: z.string(), data: resetSchema.prefault({}) }),
  step: z.strictObject({ type: z.string(), data: actionSchema, request_id: z.string().max(255).nullish() }),
  mcp: z.strictObject({ type: z.string(), data: z.unknown() }),
  bare: z.strictObject({ type: z.string() }),
}

/** `MCPToolClient`, which always uses a session, keeps only the metadata of a reset, and reads a call's `result`. */
function forToolClient({ observation, ...outcome }: StepResult): StepResult {
  const { task, system_instructions, bot_instructions, tool_result: result } = observation
  const metadata = { ...observation.metadata, task, system_instructions, bot_instructions }
  return { ...outcome, observation: Object.assign({ result }, observation, { metadata }) }
}

function failureFrame(error: unknown, log: Log): string {
  if (error instanceof FatalError) throw error
  if (error instanceof UnreadableJson) return errorFrame('INVALID_JSON', error.message)
  if (error instanceof InvalidInput) return errorFrame('VALIDATION_ERROR', error.message, { errors: error.problems })
  if (!(error instanceof CapacityReached)) return errorFrame('EXECUTION_ERROR', explain(error, log).message)
  return errorFrame('CAPACITY_REACHED', error.message, { active_sessions: error.active, max_sessions: error.limit })
}

/** OpenEnv's frames, on `/ws`. `?episode_id=` resumes a kept episode. */
export function frameProtocol(services: Services, rpc: OpenEnvRpc): ProtocolFactory {
  return (session, c) => {
    const [baseUrl, encoder] = [baseUrlOf(c, services), new ResultEncoder()]
    let toResume = c.req.query('episode_id')?.slice(0, 255)
    function observe(given: StepResult, episode = session.episode): Payload {
      const result = session.name ? forToolClient(given) : given
      const data = largeEnvelope(result, episode)
      if (data) return chunksOf({ type: 'observation', data }, episode)
      return encoder
        .encode(
          result,
          result.observation.kind === 'reset' ? episode?.metadata : undefined,
          new Bytes().add('{"type":"observation","data":'),
        )
        .add('}')
    }

    async function resume(episode_id: string): Promise<void> {
      const { observation } = await session.reset(resetSchema.parse({ episode_id, resume: true }), baseUrl)
      if (observation.kind === 'error') throw new FatalError(observation.error)
      toResume = undefined
    }

    function dispatch(frame: JsonObject): Payload | undefined | Promise<Payload | undefined> {
      if (toResume) return resume(toResume).then(() => dispatch(frame))
      switch (frame.type) {
        case 'reset':
          return session.reset(validate(frames.reset, frame, 'frame').data, baseUrl).then(observe)
        case 'step': {
          const { data, request_id } = validate(frames.step, frame, 'frame')
          const { episode } = session
          return session.step(data, request_id ?? undefined).then((result) => observe(result, episode))
        }
        case 'state':
          validate(frames.bare, frame, 'frame')
          return session.state().then((data) => JSON.stringify({ type: 'state', data }))
        case 'mcp': {
          const { data } = validate(frames.mcp, frame, 'frame')
          return rpc.answer(data, session).then((answer) => JSON.stringify({ type: 'mcp', data: answer }))
        }
        case 'close':
          validate(frames.bare, frame, 'frame')
          return undefined
        default: {
          const type = typeof frame.type === 'string' ? frame.type : (JSON.stringify(frame.type) ?? '')
          return errorFrame('UNKNOWN_TYPE', `Unknown message type: ${type.slice(0, 100)}`)
        }
      }
    }

    return {
      closeFrame: (reason) => errorFrame('SESSION_ERROR', reason),
      async answer(text) {
        if (text === null) throw new FatalError('Frames must be text, not binary.')
        try {
          const frame = parseJson(text, services.limits)
          if (!isJsonObject(frame)) throw new FatalError('A frame must be a JSON object.')
          return await whileHolding(services, text, frame, () => dispatch(frame))
        } catch (error) {
          return failureFrame(error, services.log)
        }
      },
    }
  }
}

/** Bare JSON-RPC frames, on `/mcp`. */
export function rpcProtocol({ limits }: Services, rpc: OpenEnvRpc): ProtocolFactory {
  return (session) => ({
    closeFrame: (reason) => JSON.stringify(rpcFailure(RPC.failed, reason)),
    async answer(text) {
      try {
        return JSON.stringify(await rpc.answer(parseJson(text ?? '', limits), session))
      } catch (error) {
        return JSON.stringify(rpcFailure(RPC.unparsable, (error as Error).message))
      }
    },
  })
}
