import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { parse } from 'yaml'
import { openCatalog } from '../../src/eval/index.js'
import { errorsFileOf } from '../../src/eval/rows/index.js'
import { closingMessage } from '../../src/grading/index.js'
import { example } from '../support/manual.js'
import { fails, modelEndpoint, reply, toolCall } from '../support/model-endpoint.js'
import { rowsIn, scratchFile } from '../support/model-runs.js'
import { hasPython, PYTHON, ROOT } from '../support/python.js'
import { CLI, cleanEnv, run, runCli, scratchFolder } from '../support/server.js'
import { readersPath } from '../support/shell.js'

const UID = 'retail.address_change:train-0'

/** A whole completion, since the frameworks check what our own client does not read. */
function completion(message, finish_reason) {
  const choices = [{ index: 0, finish_reason, message: { role: 'assistant', content: null, ...message } }]
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 }
  return reply({ id: randomUUID(), object: 'chat.completion', created: 0, model: 'scripted', choices, usage })
}
const calls = (name, args) => completion({ tool_calls: [toolCall(name, args, randomUUID())] }, 'tool_calls')

/** A project with the command installed, and a shell in it. */
function project() {
  const cwd = scratchFolder()
  const PATH = readersPath()
  return {
    cwd,
    shell: (script, env) => run('sh', ['-ec', script], { cwd, env: { PATH, ...env } }),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  }
}

describe.runIf(hasPython)('the guide', () => {
  it('takes an agent from three passes in three to a failing job', async () => {
    const { cwd, shell, write, read } = project()
    const [connect, gate] = [example('agent-baseline'), example('agent-gate')]
    write('agent.py', example('agent-program'))
    expect(await shell(connect)).toMatchObject({ code: 0, stdout: expect.stringContaining('3 passed, 0 failed') })
    const failing = { code: 1, stdout: expect.stringMatching(new RegExp(`No longer dependable: 1 task\\n.*${UID}`)) }
    expect(await shell(gate)).toMatchObject(failing)
    expect(read('summary.md')).toContain(`| ${UID} | 5/5 → 0/5 |`)
    const parseXml = `python -c "import xml.etree.ElementTree as x; print(len(x.parse('junit.xml').findall('.//failure')))"`
    expect((await shell(parseXml)).stdout).toBe('2\n')

    write('agent.py', 'print("Sorry.")')
    // The project depends on a package that is only the built command. package.test.ts installs the whole one.
    mkdirSync(join(cwd, 'command'))
    write('command/package.json', JSON.stringify({ name: 'thinkingbox-env', bin: { thinkingbox: 'main.mjs' } }))
    write('command/main.mjs', `#!/usr/bin/env node\nimport ${JSON.stringify(CLI)}`)
    write('package.json', '{}')
    write('requirements.txt', 'fastmcp')
    await shell('npm install --offline --no-audit ./command')
    const steps = parse(example('agent-workflow')).jobs.agent.steps.flatMap((step) => step.run ?? [])
    expect(await shell(steps.join('\n'), { GITHUB_SHA: 'abc123', GITHUB_STEP_SUMMARY: 'step.md' })).toMatchObject(
      failing,
    )
    expect(read('step.md')).toContain('## Failed: command abc123')
  })

  it('evaluates a Python function', async () => {
    const { shell, write } = project()
    write('function.py', example('agent-function'))
    expect(await shell('python function.py')).toMatchObject({ code: 0 })
  })
})

it.runIf(hasPython).each([
  ['the OpenAI Agents SDK', `${PYTHON} examples/agents/openai_agents.py`],
  ['LangGraph', `${PYTHON} examples/agents/langgraph_agent.py`],
  ['the Vercel AI SDK', 'node examples/agents/vercel-ai.mjs'],
])(
  'an agent on %s asks the customer, gets over a tool error, passes, reports its tokens, and is not graded in an outage',
  async (_, command) => {
    const task = (await openCatalog({ home: scratchFolder() })).task(UID)
    const script = [
      calls('talk_to_customer', { message: 'What is your email address?' }),
      calls('get_order', { order_id: 'ORD-0' }),
      ...task.walkthrough.calls.map((call) => calls(call.tool, call.arguments)),
      completion({ content: closingMessage(task).replace('<DONE>', '') }, 'stop'),
    ]
    const endpoint = await modelEndpoint([...script, fails(503, 'Down', { 'retry-after-ms': '1' })])
    const [output, list] = [scratchFile(), scratchFile('suite.txt')]
    writeFileSync(list, UID)
    const env = { MODEL: 'scripted', OPENAI_BASE_URL: endpoint.url, OPENAI_API_KEY: 'none' }
    await runCli(
      ['eval', '--agent-command', command, '--test-list', list, '--repeat', '2', '--concurrency', '1', '-o', output],
      {
        cwd: ROOT,
        env,
      },
    )
    const [row] = rowsIn(output)
    expect(row, row.metadata.thinkingbox_env.agent_log).toMatchObject({
      test_result: { result: true },
      finish_reason: 'done',
    })
    expect(row.usage.reduce((sum, call) => sum + call.output_tokens, 0)).toBe(10 * script.length)
    expect(JSON.stringify(endpoint.requests[1].body.messages.at(-1))).toContain('@')
    expect(rowsIn(errorsFileOf(output))).toHaveLength(1)
  },
)

it("ends an agent's children even when eval is killed", async () => {
  const beats = scratchFile('beats')
  const command = `(for i in $(seq 500); do echo >>${beats}; sleep 0.02; done) & wait`
  const args = ['eval', '--agent-command', command, '--split', 'train', '--limit', '1', '-o', scratchFile()]
  const child = spawn(process.execPath, [CLI, ...args], { env: cleanEnv(), stdio: 'ignore' })
  await vi.waitUntil(() => existsSync(beats), 60_000).finally(() => child.kill('SIGKILL'))
  await sleep(1000)
  const { size } = statSync(beats)
  await sleep(300)
  expect(statSync(beats).size).toBe(size)
})

describe('on a full disk', () => {
  const results = join(ROOT, 'test/fixtures/results/format-1.jsonl')

  it.each([`report ${results}`, `compare ${results} ${results}`, 'tasks export --split train --limit 500'])(
    '%s says so in one line',
    async (args) => {
      const { code, stderr } = await project().shell(`thinkingbox ${args} >/dev/full`)
      expect([code, stderr]).toEqual([1, 'error: Cannot write the output (ENOSPC).\n'])
    },
  )

  it('report --html keeps the earlier page', async () => {
    const { shell, write, read } = project()
    write('page.html', 'earlier')
    // A limit on the size of files stands in for the disk.
    const { code, stderr } = await shell(`trap '' XFSZ; ulimit -f 8; thinkingbox report ${results} --html page.html`)
    expect([code, stderr, read('page.html')]).toEqual([1, 'error: Cannot write page.html (EFBIG).\n', 'earlier'])
    expect((await shell('ls')).stdout).toBe('page.html\n')
  })
})
