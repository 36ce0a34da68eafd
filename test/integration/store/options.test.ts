import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { runCli, scratchFolder } from '../../support/server.js'
import { hasTypesense, startTypesense } from '../../support/typesense.js'

/** The one line that a failed start prints. */
async function complaint(args, env = {}) {
  const DOCKER_HOST = `unix://${join(scratchFolder(), 'absent.sock')}`
  const { code, stderr } = await runCli(['serve', '--port', '0', ...args], { env: { DOCKER_HOST, ...env } })
  expect([code, stderr.trim().split('\n').length], stderr).toEqual([1, 1])
  return stderr
}

describe('a mistake in the store options', () => {
  it('names the alternatives when there is no Docker', async () => {
    expect(await complaint(['--store', 'typesense'])).toMatch(
      /Docker is not available.*--typesense-url.*--store memory/,
    )
  })

  it.each([
    [['--typesense-url', 'http://127.0.0.1:1'], /Set TYPESENSE_API_KEY/],
    [['--typesense-url', 'localhost:8108'], /http:\/\/host:8108/],
    [['--typesense-url', 'http://127.0.0.1:1', '--containers', '2'], /not both/],
    [['--containers', '0'], /whole number/],
  ])('%j is explained', async (args, advice) => {
    expect(await complaint(args)).toMatch(advice)
  })

  it("finds the engine through the current Docker context, and gives a failed pull's detail", async () => {
    const DOCKER_CONFIG = scratchFolder()
    const socket = join(DOCKER_CONFIG, 'engine.sock')
    // Newer engines report a pull that fails half-way in `errorDetail` alone, which the tested one cannot be made to.
    const engine = createServer(({ url }, reply) => {
      if (url.includes('/images/create')) return reply.end('{"errorDetail": {"message": "no space left"}}\n')
      reply.writeHead(url.includes('_ping') ? 200 : 404).end('{}')
    })
    await once(engine.listen(socket), 'listening')
    onTestFinished(() => void engine.close())
    const context = join(DOCKER_CONFIG, 'contexts', 'meta', createHash('sha256').update('colima').digest('hex'))
    mkdirSync(context, { recursive: true })
    writeFileSync(join(context, 'meta.json'), JSON.stringify({ Endpoints: { docker: { Host: `unix://${socket}` } } }))
    writeFileSync(join(DOCKER_CONFIG, 'config.json'), JSON.stringify({ currentContext: 'colima' }))

    const [args, env] = [['--store', 'typesense', '--log-level', 'warn'], { DOCKER_CONFIG, DOCKER_HOST: '' }]
    expect(await complaint(args, env)).toMatch(/Could not pull .*no space left/)
    expect(await complaint(args, { ...env, DOCKER_CONTEXT: 'gone' })).toMatch(/no Docker context named gone/)
  })

  it('does not repeat a key that was put in the URL', async () => {
    expect(await complaint([], { THINKINGBOX_TYPESENSE_URL: 'http://me:hunter2@127.0.0.1:1' })).not.toContain('hunter2')
  })

  describe.runIf(hasTypesense)('with a server there', () => {
    let typesense: Awaited<ReturnType<typeof startTypesense>>
    beforeAll(async () => {
      typesense = await startTypesense()
    })
    afterAll(() => typesense?.stop())

    it('says that the key is wrong, without showing it', async () => {
      const line = await complaint(['--typesense-url', `${typesense.url}/`], { TYPESENSE_API_KEY: 'hunter2' })
      expect(line).toMatch(/refused the key.*TYPESENSE_API_KEY/)
      expect(line).not.toContain('hunter2')
    })
  })
})
