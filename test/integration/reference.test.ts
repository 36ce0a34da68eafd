import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { hasBench } from '../support/bench.js'
import { benchHome, recordedRelease } from '../support/home.js'
import { example } from '../support/manual.js'
import { modelEndpoint, says } from '../support/model-endpoint.js'
import { playing } from '../support/own-tools.js'
import { ROOT } from '../support/python.js'
import { scratchFolder, serveBuilt } from '../support/server.js'
import { readersPath, serving, shell, withOptions } from '../support/shell.js'
import { freePort } from '../support/typesense.js'

/** A Python that has ThinkingBox and the release's servers installed. CI has none, and skips this file. */
const tbPython = process.env.THINKINGBOX_REFERENCE_PYTHON
const checkout = process.env.THINKINGBOX_RELEASE
const LAMPS = join(ROOT, 'test/fixtures/thinkingbox-tests')

describe.runIf(tbPython && existsSync(tbPython))('with ThinkingBox installed', () => {
  it('runs tests that were written for ThinkingBox', async () => {
    const judge = { identity: {}, ask: async (message) => ({ yes: message.includes('lit') }) }
    const { play } = await playing({ tbTests: [LAMPS], tbPython }, { judge })
    const light = [['switch_on', { lamp: 'porch' }]]
    const ends = await Promise.all([
      play('lamps.py:test_porch', light, 'It is lit.'),
      play('lamps.py:test_porch', light, 'Goodbye.'),
      play('lamps.py:test_porch', [], 'It is lit.'),
      play('lamps.py:test_hand_over', [['call_electrician']]),
      play('lamps.py:test_broken', []),
    ])
    expect(ends.map(({ reward }) => reward)).toEqual([1, 0, 0, 1, null])
    expect(ends[2].failed_checks).toEqual([{ check: 'test', reason: 'The porch is dark' }])
  })

  it("evaluates them with the guide's command", async () => {
    const [cwd, endpoint] = [scratchFolder(), await modelEndpoint([says('Yes. <DONE>')])]
    symlinkSync(LAMPS, join(cwd, 'thinkingbox-data'))
    mkdirSync(join(cwd, 'tb'))
    symlinkSync(dirname(dirname(tbPython)), join(cwd, 'tb/.venv'))
    const command = example('tb-tests').replace('http://localhost:8001/v1', endpoint.url)
    const printed = await shell(withOptions(command, '--limit 1 --repeat 1'), {
      cwd,
      env: { PATH: readersPath(), HOME: cwd },
    })
    expect(printed).toContain('0 passed, 1 failed, 0 system errors')
  })

  describe.runIf(checkout && hasBench)('and the release', () => {
    async function reader() {
      const cwd = scratchFolder()
      symlinkSync(checkout, join(cwd, 'thinkingbox-data'))
      return { cwd, env: { PATH: readersPath(tbPython), THINKINGBOX_HOME: await benchHome() } }
    }

    it('agrees with the reference', async () => {
      const [options, port] = [await reader(), await freePort()]
      const { url } = await serving(withOptions(example('reference'), `--port ${port}`), options)
      const inClone = { ...options, cwd: ROOT }
      expect(await shell(withOptions(example('compare'), `--count 10 --reference ${url}`), inClone)).toContain(
        '10 of 10',
      )
    })

    it('plays the tools for `tb infer`', async () => {
      const [options, endpoint] = [await reader(), await modelEndpoint([says('Yes. <DONE>')])]
      const server = await serveBuilt([], options.env)
      onTestFinished(() => server.stop())
      const model = JSON.stringify({
        type: 'aoai',
        deployment: 'any',
        endpoint_url: `${endpoint.url}/chat/completions`,
      })
      const models = `orchestrator: { agent_model: ${model} }\nuser_model: ${model}\njudge_model: ${model}\n`
      writeFileSync(
        join(options.cwd, 'config.yaml'),
        example('tb-infer').replace('http://127.0.0.1:8000', server.url) + models,
      )
      writeFileSync(join(options.cwd, 'list.yaml'), `- ${recordedRelease().tasks[0].uid}`)
      await shell(
        'tb infer -c config.yaml -d thinkingbox-data/dataset -a think --test-list list.yaml -o out.jsonl',
        options,
      )
      expect(JSON.parse(readFileSync(join(options.cwd, 'out.jsonl'), 'utf8'))).toMatchObject({
        is_system_error: false,
        test_result: { result: false },
      })
      expect(endpoint.requests[0].body.tools.length).toBeGreaterThan(10)
    })
  })
})
