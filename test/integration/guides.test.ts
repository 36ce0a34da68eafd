import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { commandsOf, filesOf, PAGES } from '../support/manual.js'
import { modelEndpoint, says } from '../support/model-endpoint.js'
import { CLI, cleanEnv, run, scratchFolder } from '../support/server.js'
import { FIXTURE } from '../unit/release/library.js'

// Each page's `thinkingbox` commands run in order in one folder, with the files that the page shows, a small release, and
// a stand-in for every model.

/** It mixes in other programs, and has a test of its own. */
const ELSEWHERE = 'docs/agents.md'
const NEEDS_MORE = /--store typesense|--typesense-url|serve --search reference|--tb-tests/
/** What a page must print in all, beyond the output that it shows. */
const PRINTS = {
  'docs/authoring.md': /20 passed, 0 failed/,
  'docs/evaluation.md': /Cost so far: \$0\.008.*Verdicts changed: 0/s,
  'docs/own-tools.md': /3 passed, 0 failed/,
  'docs/reports.md': /is ahead/,
  'docs/tasks.md': /retail.address_change:train-0~1/,
}

/** Starts a command that serves, and stops it once it has answered. */
async function visit(line, { cwd, env }) {
  const args = [
    ...line.replace(/ &$/, '').split(/ +/).slice(1),
    '--port',
    '0',
    ...(line.includes(' view ') ? ['--no-open'] : []),
  ]
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: cleanEnv(env) })
  const closed = once(child, 'close')
  let printed = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text))
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\/\/127\S+\s/)
    const url = /http:\/\/127[\d.]+:\d+/.exec(printed)[0]
    expect((await fetch(line.includes(' view ') ? url : `${url}/ready`)).status, line).toBe(200)
  } finally {
    child.kill()
    await closed
  }
}

const pages = PAGES.filter((page) => page !== ELSEWHERE && page !== 'CHANGELOG.md')
const runnable = (page) => commandsOf(page).filter(({ line }) => !NEEDS_MORE.test(line))

it.each(pages.filter((page) => runnable(page).length))('runs the commands of %s', async (page) => {
  const [cwd, endpoint] = [scratchFolder(), await modelEndpoint([says('Yes. <DONE>')])]
  const options = { cwd, env: { THINKINGBOX_HOME: cwd } }
  const local = (text) =>
    text
      .replace(/http:\/\/localhost:8001\/v1|https:\/\/api.openai.com\/v1/g, endpoint.url)
      .replace(/^thinkingbox import *(#.*)?$/, 'thinkingbox import ./thinkingbox-data')
      .replace('--search reference ', '')
      .replace(/--limit \d{3,}/, '--limit 2')
  cpSync(FIXTURE, join(cwd, 'thinkingbox-data'), { recursive: true })
  cpSync(join(FIXTURE, '../framework'), join(cwd, 'thinkingbox'), { recursive: true })
  const { 'tasks.yaml': starter, ...files } = { ...filesOf('docs/authoring.md'), ...filesOf(page) }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), local(text))
  }

  let printed = ''
  for (const { line, shown } of runnable(page)) {
    if (/^thinkingbox (serve|view)/.test(line)) {
      await visit(line, options)
      continue
    }
    const script = local(line).replace('thinkingbox', `"${process.execPath}" "${CLI}"`)
    const { code, stdout, stderr } = await run('sh', ['-c', script], options)
    // The small release's one task writes nothing, which `tasks check` rightly objects to.
    if (line.includes('check --split test')) expect(stdout).toContain('1 task checked')
    else expect(code, `${line}\n${stdout}${stderr}`).toBe(0)
    if (shown) expect(stdout).toBe(shown)
    printed += stdout
  }
  if (PRINTS[page]) expect(printed).toMatch(PRINTS[page])
  if (starter) expect(`# tasks.yaml\n${readFileSync(join(cwd, 'tasks.yaml'), 'utf8')}`).toBe(starter)
})
