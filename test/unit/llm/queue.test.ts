import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { Episodes, modelUser } from '../../../src/episode/index.js'
import { chatModel, ModelError } from '../../../src/llm/index.js'
import { EndpointQueue } from '../../../src/llm/queue.js'
import { fails, modelEndpoint, says } from '../../support/model-endpoint.js'
import { lampCatalog, lampTask } from '../../support/model-runs.js'

it('answers 300 episodes that speak at once to a user model that serves 16 at a time', async () => {
  let serving = 0
  const endpoint = await modelEndpoint(async () => {
    if (serving === 16) return fails(429, 'Busy', {})
    serving++
    await sleep(30)
    serving--
    return says('Red, please.')
  })
  const user = modelUser(chatModel(endpoint.settings({ maxRetries: 6 })))
  const episodes = new Episodes({ catalog: lampCatalog(lampTask('lamp')), user })
  onTestFinished(() => episodes.close())
  const speak = async () => {
    const episode = await episodes.reset({ test_uid: 'lamp' })
    const { observation } = await episode.step({ type: 'assistant_message', message: { content: 'Which colour?' } })
    return observation.user_message
  }
  expect(await Promise.all(Array.from({ length: 300 }, speak))).toEqual(Array(300).fill('Red, please.'))
})

describe('on a simulated clock', () => {
  afterEach(() => vi.useRealTimers())

  /** Makes calls at once to an endpoint that takes a second for each one that `admits` lets in. */
  async function simulate(count, admits, retryAfterMs?) {
    vi.useFakeTimers()
    const [queue, started] = [new EndpointQueue(), performance.now()]
    const seen = { served: [], refusals: 0, serving: 0, seconds: 0 }
    const seconds = () => (performance.now() - started) / 1000
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
    async function call(number) {
      if (!admits({ ...seen, number, seconds: seconds() })) {
        seen.refusals++
        await wait(5)
        throw new ModelError('overloaded', 'HTTP 429', retryAfterMs)
      }
      seen.served.push(number)
      seen.serving++
      await wait(1000)
      seen.serving--
    }
    const calls = Array.from({ length: count }, (_, number) => queue.run(() => call(number), 6))
    const outcomes = Promise.allSettled(calls).finally(() => Object.assign(seen, { seconds: seconds() }))
    await vi.runAllTimersAsync()
    return { lost: (await outcomes).filter(({ status }) => status === 'rejected').length, ...seen }
  }

  it.each([undefined, 1000, 20_000])('keeps an endpoint busy, in order, with a Retry-After of %s ms', async (after) => {
    const { lost, served, refusals, seconds } = await simulate(1000, ({ serving }) => serving < 16, after)
    expect(lost).toBe(0)
    expect(Math.max(...served.map((number, place) => Math.abs(number - place)))).toBeLessThan(16)
    expect(refusals).toBeLessThan(400)
    expect(seconds).toBeLessThan(1.15 * (1000 / 16) + (after ?? 0) / 1000)
  })

  it('sends more again when the endpoint has room', async () => {
    const { lost, seconds } = await simulate(1000, ({ serving, seconds }) => serving < (seconds < 5 ? 2 : 200))
    expect([lost, seconds < 60]).toEqual([0, true])
  })

  it('waits out a limit on calls a minute', async () => {
    const admits = ({ served, seconds }) => served.length < 100 * Math.floor(1 + seconds / 60)
    expect(await simulate(1000, admits, 15_000)).toMatchObject({ lost: 0 })
  })

  it('gives up on all calls together when the endpoint serves none', async () => {
    const { lost, seconds } = await simulate(1000, () => false)
    expect([lost, seconds < 60]).toEqual([1000, true])
  })

  it('loses no other call to one that is always refused', async () => {
    expect(await simulate(100, ({ number, serving }) => number !== 0 && serving < 4)).toMatchObject({ lost: 1 })
  })
})
