import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { closingLines, statusLine } from '../../../../src/cli/progress.js'
import { goldenAgent, modelAgent, noopAgent, readTestList, SystemError } from '../../../../src/eval/index.js'
import { readResults } from '../../../../src/eval/rows/index.js'
import { chatModel } from '../../../../src/llm/index.js'
import { faults, modelEndpoint, says } from '../../../support/model-endpoint.js'
import { lampCatalog, lampScenario, lampTask, runLamps, scratchFile } from '../../../support/model-runs.js'

const catalog = lampCatalog(...['a', 'b', 'ç'].map((uid) => lampTask(uid)))
const golden = goldenAgent(catalog)
const trialsIn = (rows) => rows.map(({ uid, metadata }) => `${uid}${metadata.repetition}`).sort()
const ALL = ['a0', 'a1', 'b0', 'b1', 'ç0', 'ç1']

describe('a run that is started again', () => {
  it('has every trial once, wherever its file was cut', async () => {
    const { output } = await runLamps(catalog, golden, { repeat: 2 })
    const whole = readFileSync(output)
    const firstEnd = whole.indexOf('\n')
    for (const size of [0, 1, 40, firstEnd - 1, firstEnd, firstEnd + 1, firstEnd + 2, whole.length - 2, whole.length]) {
      writeFileSync(output, whole.subarray(0, size))
      const { rows, tally } = await runLamps(catalog, golden, { repeat: 2, output })
      expect(trialsIn(rows)).toEqual(ALL)
      expect(tally.pass).toBe(6)
    }
    expect(readFileSync(output)).toEqual(whole)
  })

  it('plays only the trials that met a system error, even at another address', async () => {
    const flaky = await modelEndpoint(({ body }) =>
      body.messages[1].content === 'b' ? faults.serverError : says('<DONE>'),
    )
    const first = await runLamps(catalog, modelAgent(chatModel(flaky.settings()), 5), { repeat: 2 })
    expect(trialsIn(first.errors)).toEqual(['b0', 'b1'])
    const sound = await modelEndpoint([says('<DONE>')])
    const { rows, tally, output } = await runLamps(catalog, modelAgent(chatModel(sound.settings()), 5), {
      repeat: 2,
      output: first.output,
    })
    expect(tally).toMatchObject({ total: 6, resumed: 4, pass: 0, fail: 6, system_error: 0 })
    expect([trialsIn(rows), sound.requests.length]).toEqual([ALL, 2])
    expect((await readResults([output])).trials.map(({ outcome }) => outcome)).not.toContain('system_error')
  })

  it('goes on after an interruption, and may ask for more repeats', async () => {
    const stop = new AbortController()
    const onProgress = ({ pass }) => pass === 2 && stop.abort()
    const first = await runLamps(catalog, golden, { concurrency: 1, signal: stop.signal, onProgress })
    expect(first.rows).toHaveLength(2)
    expect(trialsIn((await runLamps(catalog, golden, { repeat: 2, output: first.output })).rows)).toEqual(ALL)
  })

  it.each([
    ['agent.kind is golden, not noop', noopAgent, {}],
    ['agent.version is unset, not v2', golden, { agentVersion: 'v2' }],
    ['without --skip-rubrics', golden, { skipRubrics: true }],
    ['judge.model is unset, not j', golden, { judge: { identity: { model: 'j' } } }],
  ])('is refused, with the file untouched, when %s', async (reason, agent, options) => {
    const { output } = await runLamps(catalog, golden)
    const torn = readFileSync(output).subarray(0, -9)
    writeFileSync(output, torn)
    await expect(runLamps(catalog, agent, { output, ...options })).rejects.toThrow(reason)
    expect(readFileSync(output)).toEqual(torn)
    expect(existsSync(`${output}.lock`)).toBe(false)
  })

  it.each([
    ['{"uid": "a", "messages": []}\n', 'not written by'],
    ['my notes', 'is not JSON'],
    ['{"name": "some other file"', 'holds no results'],
  ])('does not add to or cut a file that holds %j', async (content, reason) => {
    const output = scratchFile()
    writeFileSync(output, content)
    for (const fresh of [false, true])
      await expect(runLamps(catalog, golden, { output, fresh })).rejects.toThrow(reason)
    expect(readFileSync(output, 'utf8')).toBe(content)
  })

  it('gives no score if it played nothing, and plays everything again with --fresh', async () => {
    const { output } = await runLamps(catalog, golden)
    const said = closingLines((await runLamps(catalog, golden, { output })).tally).join('\n')
    expect(said).toContain('No trial was played')
    expect(said).not.toMatch(/%|passed/)
    const { tally, rows } = await runLamps(catalog, noopAgent, { output, fresh: true })
    expect([tally, rows.length]).toMatchObject([{ resumed: 0, played: 3, fail: 3 }, 3])
  })

  it.each([
    ['request', () => ({ query: 'Paint it, please' })],
    ['user', () => ({ user: { context: 'You want it blue.', script: { facts: [], accepts: [], declines: [] } } })],
    ['check', () => ({ checks: [{ name: 'mine', run: () => ({ passed: true }) }] })],
    ['policy', ({ scenario }) => ({ scenario: { ...scenario, policies: [{ source: 'p', text: 'New' }] } })],
    [
      'starting records',
      ({ scenario }) => ({
        scenario: { ...scenario, records: scenario.domain.load({ lamps: [{ id: 'L1', colour: 'grey' }] }) },
      }),
    ],
    ["tool's code", () => lampTask('a', { scenario: lampScenario((colour) => colour.toUpperCase()) })],
  ])("is refused if a task's %s has changed under the same revision", async (_, change) => {
    const { output } = await runLamps(catalog, golden, { limit: 1 })
    const changed = lampCatalog(lampTask('a', change(lampTask('a'))), lampTask('b'))
    await expect(runLamps(changed, golden, { output })).rejects.toThrow('Task a has changed')
  })

  it('stops at a cap on cost that takes in earlier runs and errors, and goes on under a higher one', async () => {
    let trials = 0
    const agent = (episode) => {
      episode.addUsage({ input_tokens: 1e6, output_tokens: 0 })
      if (trials++ === 0) throw new SystemError('Down')
    }
    const options = { prices: { input: 1, output: 1 }, repeat: 2, concurrency: 1, output: scratchFile() }
    const run = async (maxCost) => (await runLamps(catalog, agent, { ...options, maxCost })).tally
    expect(await run(2.5)).toMatchObject({ stopped: 'max_cost', played: 3, cost: 3, cost_of_errors: 1 })
    expect(await run(2.5)).toMatchObject({ stopped: 'max_cost', played: 0 })
    expect(await run(10)).toMatchObject({ stopped: undefined, fail: 6, cost: 7 })
    const unmetered = await runLamps(catalog, golden, { ...options, output: scratchFile(), maxCost: 1 })
    expect(unmetered.tally).toMatchObject({ stopped: 'no_usage', played: 1 })
  })

  it('may change its settings as long as nothing was graded', async () => {
    const broken = modelAgent(chatModel((await modelEndpoint([faults.serverError])).settings()), 5)
    const { output } = await runLamps(catalog, broken)
    expect(await runLamps(catalog, golden, { output })).toMatchObject({ rows: { length: 3 }, errors: [] })
  })

  it('is refused while a run on any host renews the lock, and takes over one that a killed run left', async () => {
    const output = scratchFile()
    const lock = `${output}.lock`
    mkdirSync(lock)
    const renewing = setInterval(() => utimesSync(lock, new Date(), new Date()), 50)
    await expect(runLamps(catalog, golden, { output }).finally(() => clearInterval(renewing))).rejects.toThrow(
      'Another run is writing',
    )
    expect(existsSync(lock)).toBe(true)
    utimesSync(lock, new Date(), new Date(Date.now() - 9500))
    expect((await runLamps(catalog, golden, { output })).rows).toHaveLength(3)
  })
})

it('gives each trial to exactly one shard', async () => {
  const shards = await Promise.all(
    [1, 2].map((index) => runLamps(catalog, golden, { repeat: 2, shard: { index, count: 2 } })),
  )
  expect(shards.map(({ rows }) => rows.length)).toEqual([4, 2])
  expect(trialsIn(shards.flatMap(({ rows }) => rows))).toEqual(ALL)
  expect(shards[1].rows[0].metadata.thinkingbox_env.plan.tasks).toEqual({ lamps: 3 })
})

it("shows the pass rate without system errors, and the time left at this run's pace", () => {
  const tally = { total: 100, resumed: 30, pass: 27, fail: 9, system_error: 4 }
  expect(statusLine(tally, 20)).toBe('40/100 trials | pass rate 75.0% | 4 system errors | 2m0s left')
})

it.each([
  '- f.py:a\n- f.py:b\n',
  '# mine\n---\n- "f.py:a"  # hard\n- f.py:b',
  '["f.py:a", "f.py:b"]',
  '\ufefff.py:a \r\n\r\n# easy\r\nf.py:b\r\n',
  Buffer.from('\ufefff.py:a\r\nf.py:b\r\n', 'utf16le'),
])('reads the test list %j', async (content) => {
  const file = scratchFile('tasks')
  writeFileSync(file, content)
  expect(await readTestList(file)).toEqual(['f.py:a', 'f.py:b'])
})
