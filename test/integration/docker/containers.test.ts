import { once } from 'node:events'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { docker, dockerEnv, hasDocker, IMAGES, idsFrom, inspect, ownTask } from '../../support/docker.js'
import { example } from '../../support/manual.js'
import { FINISH, http, runCli, scratchFolder, serveBuilt } from '../../support/server.js'
import { readersPath, serving, shell } from '../../support/shell.js'
import { adminOf, eventually } from '../../support/typesense.js'
import { playing } from '../../support/typesense-fixtures.js'

const ARGS = ['--store', 'typesense', '--typesense-image', IMAGES.TYPESENSE_IMAGE]
const LOOK = { type: 'call_tool', tool_name: 'zendesk_get_tables', arguments: {} }
const managed = () =>
  idsFrom([
    'ps',
    '--all',
    '--quiet',
    '--no-trunc',
    '--filter',
    'label=thinkingbox.fleet',
    '--filter',
    `ancestor=${IMAGES.TYPESENSE_IMAGE}`,
  ])
const envFor = (home) => ({ ...dockerEnv(), THINKINGBOX_HOME: home })
const recordsIn = (home) => readdirSync(join(home, 'containers')).map((name) => join(home, 'containers', name))

describe.runIf(hasDocker)('managed containers', () => {
  const { test_uid, calls, closing } = ownTask()

  async function serve(home, ...args) {
    const server = await serveBuilt([...ARGS, ...args], envFor(home))
    onTestFinished(() => server.stop())
    return server
  }
  async function solved(server) {
    const episode = await playing(server, { test_uid })
    for (const call of calls) await episode.step(server, call)
    return episode
  }

  it('are private and limited, share the episodes, come back with them when they die, and go at shutdown', async () => {
    const home = scratchFolder()
    const server = await serve(home, '--containers', '2', '--container-memory', '1024')
    const containers = await inspect(await managed())
    const binding = { '8108/tcp': [{ HostIp: '127.0.0.1' }] }
    const expected = { HostConfig: { Memory: 2 ** 30 }, NetworkSettings: { Ports: binding } }
    expect(containers).toMatchObject([expected, expected])

    const [path] = recordsIn(home)
    const { format, apiKey, urls } = JSON.parse(readFileSync(path, 'utf8'))
    expect([format, apiKey.length, statSync(path).mode & 0o777]).toEqual([1, 64, 0o600])

    const episodes = await Promise.all(Array.from({ length: 30 }, () => solved(server)))
    const liveAt = async (url) =>
      (await adminOf(url, apiKey).documents('thinkingbox_v1_episodes', 'finished:=false')).length
    const shares = await Promise.all(urls.map(liveAt))
    expect(Math.min(...shares)).toBeGreaterThan(0)

    const victim = containers.find(({ Name }) => Name.endsWith('-1')).Id
    await docker(['kill', victim])
    const waiting = await Promise.all(episodes.map((episode) => episode.step(server, LOOK)))
    expect(waiting.filter(({ done }) => done)).toEqual([])
    expect(await managed()).toContain(victim)
    await docker(['rm', '--force', '--volumes', victim])
    await eventually(async () => {
      expect(await managed()).not.toContain(victim)
      expect((await http('GET', `${server.url}/ready`)).status).toBe(200)
    })
    const rewards = await Promise.all(episodes.map(async (episode) => (await episode.step(server, closing)).reward))
    expect([null, 1].map((reward) => rewards.filter((given) => given === reward).length)).toEqual(shares)
    const later = await Promise.all(Array.from({ length: 10 }, () => solved(server)))
    for (const episode of later) expect(await episode.step(server, closing)).toMatchObject({ reward: 1 })

    const mounts = (await inspect(await managed())).flatMap(({ Mounts }) => Mounts)
    const models = mounts.find(({ Destination }) => Destination === '/data/models').Name
    const volumes = mounts.map(({ Name }) => Name)
    expect(await server.stop()).toBe(0)
    expect([await managed(), recordsIn(home)]).toEqual([[], []])
    expect((await idsFrom(['volume', 'ls', '--quiet'])).filter((name) => volumes.includes(name))).toEqual([models])
    expect(server.output()).not.toContain(apiKey)
  })

  it("are adopted with their episodes when their server was killed, but never a living server's", async () => {
    const home = scratchFolder()
    const killed = await serve(home)
    const own = await managed()
    const [acrossRestart, acrossReboot] = [await solved(killed), await solved(killed)]

    const neighbour = await serve(home)
    expect(await managed()).toHaveLength(2)
    await neighbour.stop()
    expect(await managed()).toEqual(own)

    await killed.stop('SIGKILL')
    const heir = await serve(home)
    expect(await managed()).toEqual(own)
    expect(await acrossRestart.step(heir, closing)).toMatchObject({ reward: 1 })

    await heir.stop('SIGKILL')
    await docker(['kill', ...own])
    const last = await serve(home)
    expect(await acrossReboot.step(last, closing)).toMatchObject({ reward: 1 })
    expect(await (await playing(last, { test_uid })).step(last, FINISH)).toMatchObject({ reward: 0 })
    await last.stop()
    expect(await managed()).toEqual([])
  })

  it("start, and are removed after a kill, with the guide's commands", async () => {
    const image = IMAGES.TYPESENSE_IMAGE
    const env = {
      ...envFor(scratchFolder()),
      PATH: readersPath(),
      THINKINGBOX_PORT: '0',
      THINKINGBOX_TYPESENSE_IMAGE: image,
    }
    const server = await serving(example('managed-typesense'), { env })
    expect(await (await solved(server)).step(server, closing)).toMatchObject({ reward: 1 })
    await server.stop('SIGKILL')
    expect(await managed()).toHaveLength(1)
    // The other files' containers must stay.
    await shell(example('remove-containers').replace('--filter', `--filter ancestor=${image} $&`), { env })
    expect(await managed()).toEqual([])
  })

  it('are not left behind when the port is taken', async () => {
    const taken = createServer().listen(0, '127.0.0.1')
    await once(taken, 'listening')
    onTestFinished(() => void taken.close())
    const args = ['serve', '--port', String(taken.address().port), ...ARGS]
    expect(await runCli(args, { env: envFor(scratchFolder()) })).toMatchObject({ code: 1 })
    expect(await managed()).toEqual([])
  })
})
