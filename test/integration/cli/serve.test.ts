import { describe, expect, it, onTestFinished } from 'vitest'
import { generateTask } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { mcpCall, mcpClient } from '../../support/mcp.js'
import { connect, FINISH, http, runCli, serveBuilt } from '../../support/server.js'

async function serve(...args) {
  const server = await serveBuilt(...args)
  onTestFinished(() => server.stop('SIGKILL'))
  return server
}

describe('thinkingbox serve', () => {
  it('plays its default task with nothing imported, logs no credential, and stops cleanly', async () => {
    const key = 'the-api-key'
    const server = await serve([], { THINKINGBOX_API_KEY: key })
    const harness = await connect(`${server.url}/key/${key}`)
    const { mcp_url } = (await harness.reset()).metadata
    const agent = await mcpClient(mcp_url)
    for (const call of generateTask(builtinFamilies[0], 'train', 0).solution) await mcpCall(agent, call)
    expect((await harness.step(FINISH)).reward).toBe(1)
    expect((await harness.reset({ split: 'test' })).observation.error).toContain('thinkingbox import')
    await http('POST', mcp_url, '{')
    await http('GET', `${server.url}/key/${key}/nope`)
    expect(await server.stop()).toBe(0)
    expect(await harness.closed).toBe(1001)
    expect(server.output()).toContain('"msg":"Shutting down"')
    for (const credential of [key, mcp_url.slice(-32)]) expect(server.output()).not.toContain(credential)
  })

  it('takes limits from flags and from the environment, where a blank one counts as not set', async () => {
    const { url } = await serve(['--max-episodes', '1'], { THINKINGBOX_MAX_BODY: '50', THINKINGBOX_MAX_STEPS: '' })
    const statuses = []
    for (const body of [{ pad: 'x'.repeat(60) }, {}, {}])
      statuses.push((await http('POST', `${url}/reset`, body)).status)
    expect(statuses).toEqual([413, 200, 429])
  })

  it("answers a user's mistake with one line that says what to do", async () => {
    const taken = new URL((await serve()).url).port
    const mistakes = [
      [['serve', '--port', taken], {}, '--port'],
      [['serve', '--port', 'eighty'], {}, '0 to 65535'],
      [['serve', '--host', '0.0.0.0'], {}, 'THINKINGBOX_API_KEY'],
      [['serve', '--play-only', '--tasks', 'mine'], {}, 'your own tasks'],
      [['serve', '--play-only', '--user-model', 'm', '--user-base-url', 'http://127.0.0.1:9/v1'], {}, 'your models'],
      [['serve'], { THINKINGBOX_MAX_FILTER_DEPTH: 'deep' }, 'THINKINGBOX_MAX_FILTER_DEPTH'],
      [['tasks', 'check', '--split', 'test'], {}, 'thinkingbox import'],
      [['tasks', 'show', 'nope'], {}, 'tasks list'],
    ]
    for (const [args, env, advice] of mistakes) {
      const { code, stderr } = await runCli(args, { env })
      expect(code).toBe(1)
      expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(advice)])
    }
  })
})

it('gives an example in the help of every command', async () => {
  const visited = []
  async function visit(path) {
    const { stdout } = await runCli([...path, '--help'])
    expect(stdout, path.join(' ')).toMatch(new RegExp(`^Examples?:\\n(?:.*\\n)*.*thinkingbox ${path.join(' ')}`, 'm'))
    visited.push(path.join(' '))
    const commands = /^Commands:\n((?:.+\n)+)/m.exec(stdout)?.[1] ?? ''
    for (const [, name] of commands.matchAll(/^ {2}(?!help)(\w+)/gm)) await visit([...path, name])
  }
  await visit([])
  expect(visited).toEqual(expect.arrayContaining(['serve', 'tasks export']))
})
