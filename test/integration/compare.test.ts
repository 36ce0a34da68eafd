import { fileURLToPath } from 'node:url'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBench } from '../support/bench.js'
import { benchHome } from '../support/home.js'
import { run, serveBuilt } from '../support/server.js'
import { startProxy } from '../support/typesense-proxy.js'

const SCRIPT = fileURLToPath(new URL('../../dist/bench/compare.js', import.meta.url))

// CI has no reference, so a second server stands in for it.
describe.runIf(hasBench)('the comparison with the reference', () => {
  it('finds no disagreement with an equal server, and prints each one with a server that differs', async () => {
    const env = { THINKINGBOX_HOME: await benchHome() }
    const server = await serveBuilt([], env)
    onTestFinished(() => server.stop())
    const proxy = await startProxy(server)
    onTestFinished(proxy.close)
    const compare = () => run(process.execPath, [SCRIPT, '--reference', proxy.url, '--count', '10'], { env })
    const callsSent = () =>
      proxy.requests
        .splice(0)
        .filter(({ path }) => path === '/call_tool')
        .map(({ body }) => body.replace(/"session_id":"[^"]*"/, ''))
        .sort()

    expect(await compare()).toMatchObject({ code: 0, stdout: expect.stringContaining('10 of 10 variations agree.') })
    const firstRun = callsSent()

    // This one claims to create tickets, and does not.
    const claim = { success: true, content: { type: 'string', value: '{"item": {}}' } }
    proxy.intercept = ({ path, body }) =>
      path === '/call_tool' && body.includes('zendesk_create_item') ? [200, claim] : undefined
    const { code, stdout } = await compare()
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/call \d+, zendesk_create_item\n.*\n {2}reference: \{"item": \{\}\}/),
    ])
    expect(stdout).toMatch(/and in finalHash.*\b\d of 10 variations agree/s)
    expect(callsSent()).toEqual(firstRun)
  })
})
