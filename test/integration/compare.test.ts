import { describe, expect, it, onTestFinished } from 'vitest'
import { writeImported } from '../../src/release/index.js'
import { hasBench } from '../support/bench.js'
import { benchHome, recordedRelease } from '../support/home.js'
import { example } from '../support/manual.js'
import { run, scratchFolder, serveBuilt } from '../support/server.js'
import { shell, withOptions } from '../support/shell.js'
import { hasTypesense, startTypesense } from '../support/typesense.js'
import { startProxy } from '../support/typesense-proxy.js'

// CI has no reference, so a second server stands in for it.
describe.runIf(hasBench)('the comparison with the reference', () => {
  it('finds no disagreement with an equal server, and prints each one with a server that differs', async () => {
    const env = { THINKINGBOX_HOME: await benchHome() }
    const server = await serveBuilt([], env)
    onTestFinished(() => server.stop())
    const proxy = await startProxy(server)
    onTestFinished(proxy.close)
    const command = withOptions(example('compare'), `--reference ${proxy.url} --count 10`)
    const compare = () => run('sh', ['-c', command], { env })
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

  it.runIf(hasTypesense)('measures speed with the commands of the manual', async () => {
    // A few tasks, since each is played once before anything is measured.
    const [env, release] = [{ THINKINGBOX_HOME: scratchFolder() }, recordedRelease()]
    const origin = { ...release.origin, task_count: 5 }
    await writeImported(env.THINKINGBOX_HOME, { ...release, origin, tasks: release.tasks.slice(0, 5) })
    const [server, typesense] = await Promise.all([serveBuilt([], env), startTypesense()])
    onTestFinished(() => Promise.all([server.stop(), typesense.stop()]))
    const script = example('bench')
      .replaceAll('npm run bench --', '$& --seconds 1')
      .replace('http://127.0.0.1:7111', server.url)
      .replace('http://127.0.0.1:8108', typesense.url)
      .replace('=KEY ', `=${typesense.apiKey} `)
    const printed = await shell(script, { env })
    for (const part of ['ws', 'proxy', 'reference', 'typesense'])
      expect(Number(new RegExp(`^${part}_per_s +(.*)`, 'm').exec(printed)?.[1]), part).toBeGreaterThan(0)
  })
})
