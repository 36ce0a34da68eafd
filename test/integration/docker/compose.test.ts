import { chmodSync, cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { docker, hasDocker, idsFrom, inspect, ownTask } from '../../support/docker.js'
import { PYTHON } from '../../support/python.js'
import { http, run, scratchFolder } from '../../support/server.js'
import { eventually } from '../../support/typesense.js'
import { playing } from '../../support/typesense-fixtures.js'

const IMAGE = 'thinkingbox-server'
/** The namespace of the tests is their own, so the real port is free. */
const published = { url: 'http://localhost:8000' }
const REPLICAS = ['-f', 'compose.yaml', '-f', 'compose.replicas.yaml']

const compose = (args, env?) => docker(['compose', ...args], env)
const containersOf = (service) => idsFrom(['compose', ...REPLICAS, 'ps', '--quiet', service])

describe.runIf(hasDocker)('the Dockerfile and the compose files', () => {
  const { test_uid, calls, closing } = ownTask()

  async function scoreFromPython(url, actions = [...calls, closing]) {
    const script = join(import.meta.dirname, 'score.py')
    const { code, stdout, stderr } = await run(PYTHON, [script, url, test_uid, JSON.stringify(actions)])
    expect(code, stderr).toBe(0)
    return JSON.parse(stdout)
  }

  beforeAll(() => compose(['build']), 900_000)
  afterAll(() => compose([...REPLICAS, 'down', '--volumes']))

  it('start a server and Typesense on loopback, which score episodes from Python', async () => {
    await compose(['up', '--wait'])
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

    const folder = scratchFolder()
    chmodSync(folder, 0o755)
    cpSync('test/fixtures/release', folder, { recursive: true })
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    for (const args of [
      ['init', '--initial-branch=release'],
      ['add', '.'],
      ['commit', '--message=Release'],
    ]) {
      await run('git', [...identity, ...args], { cwd: folder })
    }
    // Git refuses a repository that another user owns.
    writeFileSync(join(folder, 'config'), '[safe]\ndirectory = *\n')
    const mount = ['-v', `${folder}:/release:ro`, '-e', 'GIT_CONFIG_GLOBAL=/release/config']
    await compose(['run', '--rm', '-T', ...mount, 'server', 'import', 'file:///release', '--ref', 'release'])

    await compose(['down'])
    await compose(['up', '--wait'])
    expect(await hasBenchmark()).toBe(true)
    expect(await episode.step(published, closing)).toMatchObject({ reward: 1 })
  })

  it('run two replicas behind nginx, open to other machines once a key is set', async () => {
    await compose([...REPLICAS, 'up', '--wait', '--scale', 'server=2'], { THINKINGBOX_API_KEY: 'secret' })
    const [proxy] = await inspect(await containersOf('proxy'))
    expect(proxy.NetworkSettings.Ports['8000/tcp'][0].HostIp).toBe('0.0.0.0')
    await eventually(async () => expect((await http('GET', `${published.url}/ready`)).status).toBe(401))
    const withKey = { url: `${published.url}/key/secret` }
    expect(await scoreFromPython(withKey.url)).toEqual({ store: 'typesense', done: true, reward: 1 })

    const episodes = await Promise.all(Array.from({ length: 24 }, () => playing(withKey, { test_uid })))
    const replicas = await inspect(await containersOf('server'))
    expect(replicas).toHaveLength(2)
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

  it("make an image that runs alone, as OpenEnv's Docker provider starts it", async () => {
    const id = await docker(['run', '--detach', '--publish', '127.0.0.1:8001:8000', IMAGE])
    onTestFinished(() => docker(['rm', '--force', id]))
    await eventually(async () => expect((await inspect([id]))[0].State.Health.Status).toBe('healthy'))
    expect(await scoreFromPython('http://localhost:8001')).toEqual({ store: 'memory', done: true, reward: 1 })
    expect((await http('GET', 'http://localhost:8001/metrics')).status).toBe(403)
    await docker(['stop', '--time', '60', id])
    expect((await inspect([id]))[0].State.ExitCode).toBe(0)
  })
})
