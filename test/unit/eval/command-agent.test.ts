import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { chatModel, commandAgent, modelAgent, summarize } from '../../../src/eval/index.js'
import { modelEndpoint, says } from '../../support/model-endpoint.js'
import { lampCatalog, lampTask, runLamps, scratchFile } from '../../support/model-runs.js'

const catalog = lampCatalog(lampTask('Paint it'))
const play = async (command, options) => runLamps(catalog, commandAgent(command), options)
const CONNECT = `node -e "fetch(process.env.THINKINGBOX_MCP_URL).then(() => process.exit())"`
const detailsOf = ({ rows: [row] }) => row.metadata.thinkingbox_env

/** A command whose child goes on writing a file for as long as it lives. */
function withChild(rest) {
  const file = scratchFile('beats')
  const hasEnded = async () => {
    await sleep(50)
    const before = readFileSync(file, 'utf8')
    await sleep(150)
    return readFileSync(file, 'utf8') === before
  }
  return {
    file,
    hasEnded,
    command: `echo >>${file}; (for i in $(seq 500); do echo >>${file}; sleep 0.02; done) & ${rest}`,
  }
}

describe('a command', () => {
  it('reads its brief, and what it prints is its closing message', async () => {
    const { rows } = await play('cat')
    const brief = JSON.parse(rows[0].messages.at(-1).content.replace(/ <DONE>$/, ''))
    expect(brief).toEqual({
      instructions: expect.stringMatching(/^Help the user.*talk_to_customer/s),
      history: [],
      request: 'Paint it',
    })
  })

  it("gets none of the harness's keys", async ({ onTestFinished }) => {
    onTestFinished(() => vi.unstubAllEnvs())
    for (const name of ['THINKINGBOX_API_KEY', 'THINKINGBOX_JUDGE_API_KEY', 'TYPESENSE_API_KEY'])
      vi.stubEnv(name, 'harness-key')
    vi.stubEnv('MY_KEY', 'own-key')
    const { rows } = await play('echo $THINKINGBOX_API_KEY $THINKINGBOX_JUDGE_API_KEY $TYPESENSE_API_KEY $MY_KEY')
    expect(rows[0].messages.at(-1).content).toBe('own-key <DONE>')
  })

  it('is graded as the records stand after a crash, with its standard error, and its children end', async () => {
    const { command, hasEnded } = withChild(`${CONNECT}; echo half a message; echo Traceback >&2; exit 3`)
    const run = await play(command)
    expect(run.rows).toMatchObject([
      { finish_reason: 'agent_error', test_result: { result: false }, messages: { length: 2 } },
    ])
    expect(detailsOf(run)).toMatchObject({ agent_log: 'Traceback\n' })
    expect(run.rows[0].test_result.tb).toContain('status 3')
    expect(await hasEnded()).toBe(true)
  })

  it('is killed and graded at its time limit', async () => {
    const { command, hasEnded } = withChild('echo Thinking >&2; sleep 30')
    const run = await play(command, { agentTimeout: 0.5 })
    expect([run.rows[0].finish_reason, detailsOf(run).agent_log, await hasEnded()]).toEqual([
      'agent_limit',
      'Thinking\n',
      true,
    ])
  })

  it('is killed, and not graded, when the run is stopped', async () => {
    const { command, file, hasEnded } = withChild('sleep 30')
    const stop = new AbortController()
    void vi.waitUntil(() => existsSync(file), 10_000).then(() => stop.abort())
    expect(await play(command, { signal: stop.signal })).toMatchObject({ rows: [], tally: { stopped: 'interrupted' } })
    expect(await hasEnded()).toBe(true)
  })

  it.each([
    'no-such-agent --flag',
    'node no-such-agent.mjs',
    'sh -u no-such-agent.sh',
    'cd . && no-such-agent',
    'echo "unclosed',
    ' ',
    'node --import no-such-package -e 0',
    'kill -9 $$',
  ])('stops the run with no row if it is %j', async (command) => {
    const output = scratchFile()
    await expect(play(command, { output })).rejects.toThrow('cannot start')
    expect(existsSync(output) ? readFileSync(output, 'utf8') : '').toBe('')
  })

  it('is given up on after 50 trials in which it died at its start, and the cause is named', async () => {
    const starts = scratchFile('starts')
    const command = `echo >>${starts}; echo No module named missing >&2; exit 1`
    await expect(play(command, { repeat: 500, concurrency: 1 })).rejects.toThrow(
      /cannot start.*No module named missing/,
    )
    expect(readFileSync(starts, 'utf8')).toHaveLength(50)
  })

  describe('that dies at its start on one task of two', () => {
    const tasks = lampCatalog(lampTask('hard'), lampTask('easy'))
    const finishes = ({ rows }) => rows.map(({ uid, finish_reason }) => `${uid} ${finish_reason}`).sort()

    it('is graded on both', async () => {
      const run = await runLamps(tasks, commandAgent('grep -q easy'), { concurrency: 1 })
      expect(finishes(run)).toEqual(['easy done', 'hard agent_error'])
    })

    it('is graded in a resumed run that has only that task left, unless it can no longer start', async () => {
      const [installed, output] = [scratchFile('installed'), scratchFile()]
      const run = (uids) => runLamps(tasks, commandAgent(`test -e ${installed} && grep -q easy`), { uids, output })
      writeFileSync(installed, '')
      await run(['easy'])
      rmSync(installed)
      await expect(run(['easy', 'hard'])).rejects.toThrow('cannot start')
      writeFileSync(installed, '')
      expect(finishes(await run(['easy', 'hard']))).toEqual(['easy done', 'hard agent_error'])
    })
  })

  describe('with --fresh', () => {
    it.each([
      ['exit 127', 'cannot start'],
      ['exit 1', 'cannot start'],
      ['echo Provider down >&2; exit 75', /still holds the earlier run.*Provider down/],
    ])('keeps the earlier run if %j gets no verdict', async (command, complaint) => {
      const { output } = await play('true')
      const earlier = readFileSync(output, 'utf8')
      await expect(play(command, { output, fresh: true })).rejects.toThrow(complaint)
      expect(readFileSync(output, 'utf8')).toBe(earlier)
    })

    it('keeps it, and says so, if the run is stopped before a verdict', async () => {
      const { output, rows } = await play('true')
      const run = await play('sleep 30', { output, fresh: true, signal: AbortSignal.timeout(200) })
      expect([run.rows, run.tally.warnings]).toEqual([rows, [expect.stringContaining('still holds')]])
    })

    it('replaces it at the first verdict, and keeps the errors that came before that', async () => {
      const { output } = await play('echo Old', { repeat: 3 })
      const command = `mkdir ${scratchFile('once')} && exit 75; echo New`
      const { rows, errors } = await play(command, { output, fresh: true, repeat: 2, concurrency: 1 })
      expect([rows.map(({ messages }) => messages.at(-1).content), errors.length]).toEqual([['New <DONE>'], 1])
    })
  })

  it('gets no verdict if it exits with 75, and what it spent is still counted', async () => {
    const usage = {
      input_tokens: 3e6,
      output_tokens: 0,
      input_tokens_details: { cached_tokens: 1e6, cache_write_tokens: 1e6 },
    }
    const { errors, output } = await play(
      `printf '%s\n' '${JSON.stringify(usage)}' '{"tokens": 5}' >>$THINKINGBOX_USAGE_FILE; exit 75`,
    )
    expect(errors[0].metadata.thinkingbox_env.agent_log).toContain('{"tokens": 5}')
    const prices = { input: 4, cached: 1, output: 9 }
    expect(await summarize(output, { prices })).toMatchObject({ trials: 0, cost: null, cost_of_errors: 4 + 1 + 5 })
  })
})

it('gives an MCP client the tools and the customer, and nothing of the harness', async () => {
  const seen = []
  const { rows } = await runLamps(catalog, async (episode) => {
    const { url } = await episode.mcp()
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
    const post = (address, body) => fetch(address, { method: 'POST', headers, body: JSON.stringify(body) })
    const call = async (name, args) =>
      (
        await (
          await post(url, { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } })
        ).json()
      ).result
    for (const path of ['/reset', '/mcp', '/mcp/other']) seen.push((await post(new URL(path, url), {})).status)
    seen.push(await call('paint', {}), await call('talk_to_customer', { message: 'Bye. <DONE>' }))
  })
  expect(seen).toMatchObject([401, 401, 401, { isError: true }, { content: [{ text: 'The conversation is over.' }] }])
  expect(rows).toMatchObject([{ finish_reason: 'done' }])
})

it('does not hold a slow user against the time limit', async () => {
  const user = { identity: { model: 'slow' }, reply: () => sleep(700, { text: 'Red.' }) }
  const { rows } = await runLamps(catalog, (episode) => episode.say('Which colour?'), { user, agentTimeout: 0.5 })
  expect(rows).toMatchObject([{ finish_reason: 'done' }])
})

it("puts a team's prompt in place of ours, as a change of agent and not of data", async () => {
  const endpoint = await modelEndpoint([says('<DONE>')])
  const agent = modelAgent(chatModel(endpoint.settings()))
  const own = await runLamps(catalog, agent, { agentPrompt: 'You are Lampy.' })
  const prompt = expect.stringMatching(/^You are Lampy\.\n.*<DONE>/s)
  expect([endpoint.requests[0].body.messages[0].content, own.rows[0].messages[0].content]).toEqual([prompt, prompt])
  expect(JSON.stringify(endpoint.requests)).not.toContain('Help the user')
  await expect(runLamps(catalog, agent, { output: own.output })).rejects.toThrow('agent.prompt_sha256')
})
