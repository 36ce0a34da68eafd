import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { FRAMEWORK } from '../../../src/release/benchmark.js'
import { BENCHMARK } from '../../../src/release/index.js'
import { docker, dockerEnv, hasDocker, IMAGES, idsFrom, inspect, ownTask } from '../../support/docker.js'
import { example } from '../../support/manual.js'
import { PYTHON } from '../../support/python.js'
import { releaseRepository } from '../../support/release.js'
import { http, run } from '../../support/server.js'
import { serving, shell, withOptions } from '../../support/shell.js'
import { eventually } from '../../support/typesense.js'
import { playing } from '../../support/typesense-fixtures.js'

const IMAGE = 'thinkingbox-test/alone'
/** The namespace of the tests is their own, so the real port is free. */
const published = { url: 'http://localhost:8000' }
const REPLICAS = ['-f', 'compose.yaml', '-f', 'compose.replicas.yaml']

const compose = (args, env?) => docker(['compose', ...args], env)
const withEngine = (env = {}) => ({ env: { ...dockerEnv(), ...IMAGES, ...env } })
const containersOf = (service) => idsFrom(['compose', ...REPLICAS, 'ps', '--quiet', service])

describe.runIf(hasDocker)('the Dockerfile and the compose files', () => {
  const { test_uid, calls, closing } = ownTask()

  async function scoreFromPython(url, actions = [...calls, closing]) {
    const script = join(import.meta.dirname, 'score.py')
    const { code, stdout, stderr } = await run(PYTHON, [script, url, test_uid, JSON.stringify(actions)])
    expect(code, stderr).toBe(0)
    return JSON.parse(stdout)
  }

  afterAll(() => compose([...REPLICAS, 'down', '--volumes']))

  it('start a server and Typesense on loopback, which score episodes from Python', { timeout: 900_000 }, async () => {
    await shell(withOptions(example('compose-up'), '--wait'), withEngine())
    expect(await scoreFromPython(published.url)).toEqual({ store: 'typesense', done: true, reward: 1 })
    expect(await scoreFromPython(published.url, [closing])).toMatchObject({ done: true, reward: 0 })

    const { episode_id } = (await http('POST', `${published.url}/reset`, {})).body.metadata
    await http('POST', `${published.url}/step`, { episode_id, action: closing })
    expect((await http('GET', `${published.url}/episodes/${episode_id}`)).body.diff).not.toHaveLength(0)

    const [server, typesense] = await inspect([...(await containersOf('server')), ...(await containersOf('typesense'))])
    expect(server.NetworkSettings.Ports).toEqual({ '8000/tcp': [{ HostIp: '127.0.0.1', HostPort: '8000' }] })
    expect(server.Mounts).toMatchObject([{ Type: 'volume', Destination: '/data' }])
    expect(typesense.HostConfig.PortBindings).toEqual({})
    expect(await compose(['exec', '-T', 'server', 'id', '-u'])).toBe('1000')
  })

  it('import a release from git into a volume, which outlives the containers as episodes do', async () => {
    const episode = await playing(published, { test_uid })
    for (const call of calls) await episode.step(published, call)
    const hasBenchmark = async () => (await http('GET', `${published.url}/ready`)).body.benchmark
    expect(await hasBenchmark()).toBe(false)

    // In the container, git finds the small release at the benchmark's address. It would refuse another user's files.
    const folder = releaseRepository()
    const addresses = `[url "file:///release"]\ninsteadOf = ${BENCHMARK.url}\ninsteadOf = ${FRAMEWORK.url}\n`
    writeFileSync(join(folder, 'settings'), `[safe]\ndirectory = *\n${addresses}`)
    const server = { volumes: [`${folder}:/release:ro`], environment: { GIT_CONFIG_GLOBAL: '/release/settings' } }
    writeFileSync(join(folder, 'more.yaml'), JSON.stringify({ services: { server } }))
    await shell(example('compose-import'), withEngine({ COMPOSE_FILE: `compose.yaml:${folder}/more.yaml` }))
    await eventually(async () => expect(await hasBenchmark()).toBe(true))

    await compose(['down'])
    await compose(['up', '--wait'])
    expect(await hasBenchmark()).toBe(true)
    expect(await episode.step(published, closing)).toMatchObject({ reward: 1 })
  })

  it('run four replicas behind nginx, open to other machines once a key is set', async () => {
    await shell(withOptions(example('compose-replicas'), '--wait'), withEngine({ THINKINGBOX_API_KEY: 'secret' }))
    const [proxy] = await inspect(await containersOf('proxy'))
    expect(proxy.NetworkSettings.Ports['8000/tcp'][0].HostIp).toBe('0.0.0.0')
    await eventually(async () => expect((await http('GET', `${published.url}/ready`)).status).toBe(401))
    const withKey = { url: `${published.url}/key/secret` }
    expect(await scoreFromPython(withKey.url)).toEqual({ store: 'typesense', done: true, reward: 1 })

    const episodes = await Promise.all(Array.from({ length: 48 }, () => playing(withKey, { test_uid })))
    const replicas = await inspect(await containersOf('server'))
    expect(replicas).toHaveLength(4)
    for (const { NetworkSettings } of replicas) {
      const { IPAddress } = NetworkSettings.Networks.thinkingbox_default
      const { text } = await http('GET', `http://${IPAddress}:8000/key/secret/metrics`)
      expect(text).toMatch(/^thinkingbox_episodes_started_total\S* [1-9]/m)
    }
    const [episode] = episodes
    for (const call of calls) await episode.step(withKey, call)
    await docker(['stop', '--time', '0', replicas[0].Id])
    expect(await episode.step(withKey, closing)).toMatchObject({ reward: 1 })
  })

  it('make an image that runs alone', async () => {
    await compose([...REPLICAS, 'down'])
    // The tests of OpenEnv's commands use that name meanwhile.
    await serving(example('image').replaceAll('thinkingbox-env', IMAGE), withEngine())
    const [id] = await idsFrom(['ps', '--quiet', '--filter', `ancestor=${IMAGE}`, '--filter', 'volume=thinkingbox'])
    await eventually(async () => expect((await inspect([id]))[0].State.Health.Status).toBe('healthy'))
    expect(await scoreFromPython(published.url)).toEqual({ store: 'memory', done: true, reward: 1 })
    expect((await http('GET', `${published.url}/metrics`)).status).toBe(403)
    await docker(['stop', '--time', '60', id])
    expect((await inspect([id]))[0].State.ExitCode).toBe(0)
  })
})
