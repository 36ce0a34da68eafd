import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, statSync, writeFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { errorsFileOf } from '../../src/eval/rows/index.js'
import { hasBench } from '../support/bench.js'
import { benchHome, recordedRelease } from '../support/home.js'
import { calls, fails, faults, modelEndpoint, overflow, says } from '../support/model-endpoint.js'
import { rowsIn, scratchFile } from '../support/model-runs.js'
import { CLI, cleanEnv } from '../support/server.js'

let home: string

function start(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: cleanEnv({ THINKINGBOX_HOME: home, ...env }),
  })
  onTestFinished(() => child.kill('SIGKILL'))
  const parts = [once(child, 'close'), text(child.stdout), text(child.stderr)]
  return { child, ended: Promise.all(parts).then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) }
}

const thinkingbox = (args, env) => start(args, env).ended
const untilGrown = (file, size) =>
  vi.waitUntil(() => existsSync(file) && statSync(file).size > size, { timeout: 120_000, interval: 20 })

describe.runIf(hasBench)('thinkingbox eval on the benchmark', () => {
  beforeAll(async () => {
    home = await benchHome()
  })

  it('passes all 10,140 golden trials exactly once, though it is interrupted and killed on the way', async () => {
    const output = scratchFile()
    const args = ['eval', '--agent', 'golden', '--split', 'test', '--repeat', '20', '--skip-rubrics', '-o', output]
    const interrupted = start(args)
    await untilGrown(output, 1e6)
    interrupted.child.kill('SIGINT')
    expect(await interrupted.ended).toMatchObject({ status: 130, stdout: expect.stringContaining('Incomplete') })
    const killed = start(args)
    await untilGrown(output, statSync(output).size + 1e6)
    killed.child.kill('SIGKILL')
    await killed.ended
    appendFileSync(output, '{"uid": "torn')

    expect(await thinkingbox(args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('10140 passed, 0 failed'),
      stderr: expect.stringMatching(/Resuming: [1-9]\d* of 10140/),
    })
    const rows = rowsIn(output)
    expect(rows).toHaveLength(10_140)
    const passes = rows.filter(({ test_result }) => test_result.result)
    expect(new Set(passes.map(({ uid, metadata }) => `${uid} ${metadata.repetition}`)).size).toBe(10_140)
  })

  it('ends each trial rightly against a faulty endpoint that plays all three roles, and regrades alike', async () => {
    const tasks = recordedRelease().tasks.filter(({ rubrics }) => rubrics.length > 0)
    const plays = [
      ...Object.values(faults).map((fault) => ({ fault, times: 1, outcome: 'pass' })),
      ...Object.values(faults).map((fault) => ({ fault, times: 9, outcome: 'error' })),
      { fault: says(''), times: 1, outcome: 'pass' },
      { fault: says(''), times: 99, outcome: 'fail' },
      // The very first request overflows, which is the setup's fault.
      { fault: overflow, times: 1, outcome: 'error' },
    ].map((play, index) => ({ ...play, ...tasks[index], made: 0 }))
    let isMended = false
    const endpoint = await modelEndpoint(({ body: { model, messages } }) => {
      const play = plays.find(({ query }) => messages.some(({ content }) => content === query))
      if (model !== 'agent' || !play) return says('Yes')
      if (!isMended && play.made++ < play.times) return play.fault
      const call = play.solution[messages.filter(({ role }) => role === 'tool').length]
      return call ? calls(call.tool, call.arguments) : says('All done. <DONE>')
    })
    const [output, list] = [scratchFile(), scratchFile('tasks.txt')]
    writeFileSync(list, plays.map(({ uid }) => uid).join('\n'))
    const models = ['--model', 'agent', '--base-url', endpoint.url, '--user-model', 'user', '--judge-model', 'judge']
    const args = [
      'eval',
      ...models,
      '--model-timeout',
      '2',
      '--model-retries',
      '1',
      '--test-list',
      list,
      '--repeat',
      '1',
      '-o',
      output,
    ]
    const env = { THINKINGBOX_AGENT_API_KEY: 'secret-key' }
    const uidsOf = (items) => items.map(({ uid }) => uid).sort()
    const expected = (outcome) => uidsOf(plays.filter((play) => play.outcome === outcome))
    const graded = (result) => uidsOf(rowsIn(output).filter(({ test_result }) => test_result.result === result))

    const first = await thinkingbox(args, env)
    const errors = rowsIn(errorsFileOf(output))
    expect([first.status, graded(true), graded(false), uidsOf(errors)]).toEqual([
      1,
      ...['pass', 'fail', 'error'].map(expected),
    ])
    expect(JSON.stringify([first, errors, rowsIn(output)])).not.toContain('secret-key')
    expect(endpoint.requests.filter(({ headers }) => headers.authorization !== 'Bearer secret-key')).toEqual([])

    isMended = true
    expect((await thinkingbox(args, env)).status).toBe(0)
    expect([graded(true), graded(false)]).toEqual([
      [...expected('pass'), ...expected('error')].sort(),
      expected('fail'),
    ])
    const regraded = JSON.parse((await thinkingbox(['regrade', output, '--json'])).stdout)
    expect(regraded).toMatchObject({ trials: plays.length, fail: 1, changed: [] })
  })

  it.each([
    ['no user model', [], '--user-model'],
    ['no judge', ['--user-model', 'u'], '--judge-model'],
    ['a wrong key', ['--user-model', 'u', '--skip-rubrics'], 'THINKINGBOX_AGENT_API_KEY'],
  ])('does not start with %s', async (_, more, advice) => {
    const output = scratchFile()
    const { url } = await modelEndpoint([fails(401)])
    const { status, stderr } = await thinkingbox(['eval', '--model', 'm', '--base-url', url, ...more, '-o', output])
    expect([status, stderr.trim().split('\n'), existsSync(output)]).toEqual([
      1,
      [expect.stringContaining(advice)],
      false,
    ])
  })
})
