import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { statusLine } from '../../../../src/cli/progress.js'
import { goldenAgent, modelAgent, noopAgent, readTestList } from '../../../../src/eval/index.js'
import { readResults } from '../../../../src/eval/rows/index.js'
import { chatModel } from '../../../../src/llm/index.js'
import { faults, modelEndpoint, says } from '../../../support/model-endpoint.js'
import { lampCatalog, lampTask, runLamps, scratchFile } from '../../../support/model-runs.js'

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
    await expect(runLamps(catalog, golden, { output })).rejects.toThrow(reason)
    expect(readFileSync(output, 'utf8')).toBe(content)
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
