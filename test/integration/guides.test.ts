import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { FRAMEWORK } from '../../src/release/benchmark.js'
import { BENCHMARK } from '../../src/release/index.js'
import { example, examples, filesOf, linesOf } from '../support/manual.js'
import { modelEndpoint, says } from '../support/model-endpoint.js'
import { releaseRepository } from '../support/release.js'
import { run, scratchFolder } from '../support/server.js'
import { readersPath, serving, shell, withOptions } from '../support/shell.js'
import { hasTypesense, startTypesense } from '../support/typesense.js'
import { startProxy, withoutVectors } from '../support/typesense-proxy.js'
import { FIXTURE } from '../unit/release/library.js'

// The blocks named `guide` run in order in a folder for each page, with a small release and a stand-in for every model.

const BLOCKS = examples('guide')
const NEEDS_TYPESENSE = /--typesense-url|--search reference/
/** What a page must print in all, beyond the output that it shows. */
const PRINTS = {
  'docs/authoring.md': /20 passed, 0 failed/,
  'docs/benchmark.md': /Imported 1 of 3.*of 1 trials.*of 20 trials/s,
  'docs/evaluation.md': /Cost so far: \$0\.008.*Verdicts changed: 0/s,
  'docs/own-tools.md': /3 passed, 0 failed/,
  'docs/reports.md': /is ahead/,
  'docs/tasks.md': /retail.address_change:train-0~1/,
}

function reader() {
  const cwd = scratchFolder()
  return { cwd, env: { PATH: readersPath(), THINKINGBOX_HOME: cwd } }
}

/** It cannot embed, so the vectors are taken out on the way. */
async function typesenseSettings() {
  const typesense = await startTypesense()
  onTestFinished(() => typesense.stop())
  const proxy = await startProxy(typesense, withoutVectors)
  onTestFinished(proxy.close)
  return { THINKINGBOX_TYPESENSE_URL: proxy.url, TYPESENSE_API_KEY: typesense.apiKey }
}

/** A transcript has output under its commands. */
const commandsOf = ({ language, text }) =>
  language === 'console'
    ? [...text.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)].map(([, line, shown]) => ({ line, shown }))
    : linesOf(text).map((line) => ({ line, shown: '' }))

it.for([...new Set(BLOCKS.map(({ page }) => page))])('follows %s', async (page, { skip }) => {
  const blocks = BLOCKS.filter((block) => block.page === page)
  const commands = blocks.filter(({ file }) => !file).flatMap(commandsOf)
  const needsTypesense = commands.some(({ line }) => NEEDS_TYPESENSE.test(line))
  skip(needsTypesense && !hasTypesense)
  const [options, endpoint] = [reader(), await modelEndpoint([says('Yes. <DONE>')])]
  Object.assign(options.env, needsTypesense && (await typesenseSettings()))
  if (commands.some(({ line }) => line.startsWith('thinkingbox import'))) {
    const repository = releaseRepository()
    const settings = `[url "file://${repository}"]\ninsteadOf = ${BENCHMARK.url}\ninsteadOf = ${FRAMEWORK.url}\n`
    writeFileSync(join(repository, 'settings'), settings)
    options.env.GIT_CONFIG_GLOBAL = join(repository, 'settings')
  }
  const local = (text) =>
    text
      .replace(/http:\/\/localhost:8001\/v1|https:\/\/api.openai.com\/v1/g, endpoint.url)
      .replace('http://host:8108', options.env.THINKINGBOX_TYPESENSE_URL)
      .replace('=KEY ', `=${options.env.TYPESENSE_API_KEY} `)
      .replace(/--limit \d{3,}/, '--limit 2')

  // Other pages build on the library.
  const { 'tasks.yaml': starter, ...files } = { ...filesOf('docs/authoring.md'), ...filesOf(page) }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(options.cwd, name)), { recursive: true })
    writeFileSync(join(options.cwd, name), local(text))
  }
  for (const { file } of blocks.filter(({ file }) => file)) {
    const others = blocks.filter((block) => block.file !== file).map(({ text }) => text)
    expect(others.join(), 'Nothing uses a file that the page shows').toContain(file.split('/')[0])
  }

  let printed = ''
  for (const { line, shown } of commands) {
    const [, serves] = /thinkingbox (serve|view)\b/.exec(line) ?? []
    if (serves) {
      const server = await serving(withOptions(local(line), '--port 0'), options)
      expect((await fetch(`${server.url}/${serves === 'view' ? '' : 'ready'}`)).status, line).toBe(200)
      await server.stop()
      continue
    }
    const stdout = await shell(local(line), options)
    if (shown) expect(stdout).toBe(shown)
    printed += stdout
  }
  if (PRINTS[page]) expect(printed).toMatch(PRINTS[page])
  if (starter) expect(`# tasks.yaml\n${readFileSync(join(options.cwd, 'tasks.yaml'), 'utf8')}`).toBe(starter)
})

it("follows the starter project's README", async () => {
  expect(await shell(`thinkingbox init\n${example('starter')}`, reader())).toContain('3 passed, 0 failed')
})

describe('an import from copies', () => {
  async function importCopy(release) {
    const options = reader()
    cpSync(release, join(options.cwd, 'thinkingbox-data'), { recursive: true })
    cpSync(join(FIXTURE, '../framework'), join(options.cwd, 'thinkingbox'), { recursive: true })
    return run('sh', ['-ec', example('import-copies')], options)
  }

  // Its one task writes nothing, which `tasks check` rightly objects to.
  it('checks a small release', async () => {
    expect((await importCopy(FIXTURE)).stdout).toContain('1 task checked')
  })

  const checkout = process.env.THINKINGBOX_RELEASE
  it.runIf(checkout && existsSync(checkout))('checks the real one', async () => {
    expect(await importCopy(checkout)).toMatchObject({ code: 0, stdout: expect.stringContaining('507 tasks checked') })
  })
})
