import { readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { request } from 'undici'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { docker, dockerEnv, hasDocker, idsFrom, ownTask } from '../../support/docker.js'
import { startHub } from '../../support/hub.js'
import { example, linesOf } from '../../support/manual.js'
import { PYTHON, python } from '../../support/python.js'
import { run, scratchFolder } from '../../support/server.js'
import { shell, withOptions } from '../../support/shell.js'

const HOST = 'owner-thinkingbox-env.hf.space'

const [BUILD, VALIDATE] = linesOf(example('openenv-build'))

const openenv = (command, env = {}) =>
  shell(command, { env: { ...dockerEnv(), PATH: `${dirname(PYTHON)}:${process.env.PATH}`, ...env } })

/** Starts an image as the Hub does, and gives a function that calls it as the Hub's proxy would. */
async function startSpace(image, variables = {}) {
  const settings = Object.entries({ SPACE_HOST: HOST, ...variables }).flatMap((pair) => ['--env', pair.join('=')])
  const id = await docker(['run', '--detach', '--user', '1000', '--publish', '127.0.0.1::8000', ...settings, image])
  onTestFinished(() => docker(['rm', '--force', id]))
  const address = await docker(['port', id, '8000'])
  async function call(path, body?, more = {}) {
    const headers = {
      host: HOST,
      origin: `https://${HOST}`,
      'x-forwarded-proto': 'https',
      'content-type': 'application/json',
      ...more,
    }
    const reply = await request(`http://${address}${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    })
    return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() }
  }
  await expect.poll(() => call('/health'), { timeout: 60_000, interval: 500 }).toMatchObject({ status: 200 })
  return call
}

describe.runIf(hasDocker)("OpenEnv's commands, as docs/hosting.md gives them", () => {
  beforeAll(() => openenv(BUILD), 900_000)

  it('validate the environment at the static and runtime levels', async () => {
    const { results } = JSON.parse(await openenv(withOptions(VALIDATE, '--json')))
    const ran = results.filter(({ status }) => status !== 'skip').map(({ check_id, status }) => `${check_id} ${status}`)
    expect(ran.sort()).toEqual([
      'runtime.observation_schema pass',
      'runtime.reward_well_formed pass',
      'runtime.startup pass',
      'runtime.state_contract pass',
      'static.manifest pass',
    ])
  })

  it('start a container through AutoEnv and from_docker_image, which only that client may use', async () => {
    const cwd = scratchFolder()
    // Without the Hub, the example of the Space's card gets the environment by its local name.
    const program = `${example('space').replace('OWNER/thinkingbox_env', 'thinkingbox')}
${example('auto-env')}
import httpx, json, sys
from thinkingbox_env import ThinkingBoxEnv

task = json.loads(sys.argv[1])
with ThinkingBoxEnv.from_docker_image("thinkingbox-env").sync() as env:
    env.reset(task["test_uid"])
    rewards = [env.step(Action(**action)).reward for action in [*task["calls"], task["closing"]]]
    stranger = httpx.post(f"{env.base_url}/reset", json={}, trust_env=False)
    print(rewards[-1], stranger.status_code, len(env.api_key))
`
    writeFileSync(join(cwd, 'program.py'), program)
    const env = { ...dockerEnv(), XDG_CACHE_HOME: cwd }
    const printed = await python(['program.py', JSON.stringify(ownTask())], { cwd, env })
    expect(printed).toMatch(/@.*\n0\.0\n.*@.*\n0\.0 missing_change\n1\.0 401 64\n$/s)
    expect(await idsFrom(['ps', '--all', '--quiet', '--filter', 'name=^thinkingbox-env-'])).toEqual([])
  })

  it('push a whole Space and nothing else, which builds and serves with or without its secret', async () => {
    const hub = await startHub()
    await openenv(example('openenv-push'), { ...hub.env, THINKINGBOX_API_KEY: 'secret' })
    const files = readdirSync(hub.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name).slice(hub.folder.length + 1))
    const listed = await run('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
      cwd: 'thinkingbox_env',
    })
    const server = ['LICENSE', 'entrypoint.sh', 'package.json', 'package-lock.json'].map((name) => `server/${name}`)
    expect(new Set(files.filter((file) => !/^server\/dist\/(src|envs|tasks)\//.test(file)))).toEqual(
      new Set([...listed.stdout.trim().split('\n'), ...server]),
    )
    await docker(['build', '--tag', 'thinkingbox-test/space', hub.folder])

    const { test_uid, calls, closing } = ownTask()
    for (const secrets of [{}, hub.secrets]) {
      const call = await startSpace('thinkingbox-test/space', secrets)
      const page = await call('/web')
      expect(page.status).toBe(200)
      expect(page.headers['content-security-policy']).toContain('frame-ancestors https://huggingface.co')
      const hasKey = secrets === hub.secrets
      expect((await call('/reset', {})).status).toBe(hasKey ? 401 : 200)

      const key = hasKey ? { authorization: 'Bearer secret' } : {}
      const post = async (path, body) => JSON.parse((await call(path, body, key)).text)
      const { episode_id, mcp_url } = (await post('/reset', { test_uid })).metadata
      expect(new URL(mcp_url).origin).toBe(`https://${HOST}`)
      const tools = { jsonrpc: '2.0', id: 1, method: 'tools/list' }
      const accept = 'application/json, text/event-stream'
      expect((await call(new URL(mcp_url).pathname, tools, { accept })).text).toContain('inputSchema')
      for (const action of calls) await post('/step', { episode_id, action })
      expect(await post('/step', { episode_id, action: closing })).toMatchObject({ reward: 1 })
      expect((await call(`/episodes/${episode_id}`, undefined, key)).text.includes('"diff"')).toBe(hasKey)
    }
  })
})
