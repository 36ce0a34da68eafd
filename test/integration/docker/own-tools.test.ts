import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { dockerEnv, hasDocker, IMAGES, idsFrom, inspect } from '../../support/docker.js'
import { example } from '../../support/manual.js'
import { project } from '../../support/own-tools.js'
import { callTool, connect, say, serveBuilt } from '../../support/server.js'

describe.runIf(hasDocker)('an MCP server in a container', () => {
  const containers = () => idsFrom(['ps', '--all', '--quiet', '--filter', 'label=thinkingbox.episode-owner'])
  async function serve(edit = (text) => text) {
    const folder = project({
      'boxed.yaml': example('boxed-server').replace(/image: .*/, `image: ${IMAGES.NODE_IMAGE}`),
      'club.mjs': edit,
    })
    const server = await serveBuilt(
      ['--tasks', join(folder, 'boxed.yaml'), '--allow-commands', '--max-instances', '2'],
      dockerEnv(),
    )
    onTestFinished(() => server.stop())
    return server
  }

  it('gives each episode its own, with no network, and removes them all', async () => {
    const server = await serve()
    const clients = await Promise.all([connect(server.url), connect(server.url)])
    for (const client of clients) await client.reset({ test_uid: 'boxed-court' })
    expect((await inspect(await containers())).map(({ HostConfig }) => HostConfig.NetworkMode)).toEqual([
      'none',
      'none',
    ])
    for (const [index, client] of clients.entries())
      await client.step(callTool({ tool: 'book_court', arguments: { member: 'M-7', court: index + 1 } }))
    const ends = await Promise.all(clients.map((client) => client.step(say('Booked. <DONE>'))))
    expect(
      ends.map(({ reward }) => reward),
      server.output(),
    ).toEqual([1, 0])
    await server.stop()
    expect(await containers()).toEqual([])
  })

  it('removes at the next start those that a kill -9 left', async () => {
    const killed = await serve((text) => `${text}\nif (mode === 'serve') setInterval(() => {}, 1000)`)
    await (await connect(killed.url)).reset({ test_uid: 'boxed-court' })
    await killed.stop('SIGKILL')
    expect(await containers()).not.toEqual([])
    await serve()
    await vi.waitFor(async () => expect(await containers()).toEqual([]), 30_000)
  })
})
