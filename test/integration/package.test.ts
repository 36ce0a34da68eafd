import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { generateTask } from '../../src/task/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import { example, examples, linesOf } from '../support/manual.js'
import { callTool, connect, FINISH, run, serveBuilt } from '../support/server.js'
import { serving, shell } from '../support/shell.js'

const root = join(import.meta.dirname, '../..')
const work = mkdtempSync(join(tmpdir(), 'thinkingbox-package-'))
const clone = join(work, 'clone')

async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd, env: { npm_config_prefer_offline: 'true' } })
  expect(code, stdout + stderr).toBe(0)
  return stdout
}

// A copy of the working tree, since packing rebuilds dist/, which other tests are running.
beforeAll(async () => {
  const files = await succeed(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(clone, file))
  await succeed(clone, 'git', 'init', '--quiet')
  await succeed(clone, 'git', 'add', '.')
  await succeed(
    clone,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '-m',
    'Test',
  )
})
afterAll(() => rmSync(work, { recursive: true, force: true }))

const PROGRAM = `import { defineTable, type RowOf, z } from 'thinkingbox-env'

const notes = defineTable({ name: 'notes', row: z.object({ id: z.string() }) })
// @ts-expect-error: the id is a string, which shows that the types are real
export const wrong: RowOf<typeof notes> = { id: 1 }
`

/** The manual's programs. Each throws if it goes wrong. */
const EXAMPLES = examples('program').map(({ page, line, text }) => ({
  name: `${basename(page, '.md')}-${line}`,
  code: text,
}))

it.each(['Backend', 'Check', 'PolicySearch', 'Agent'])('the manual has a short example of a %s', (type) => {
  const lengths = EXAMPLES.filter(({ code }) => code.includes(`: ${type}`)).map(({ code }) => code.split('\n').length)
  expect(Math.min(...lengths)).toBeLessThan(30)
})

it('starts and tests a fresh clone, and links its command, as the manual says', { timeout: 600_000 }, async () => {
  const prefix = join(work, 'global')
  const npm = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_prefix: prefix }
  const options = { cwd: clone, env: { ...npm, THINKINGBOX_PORT: '0', PATH: `${prefix}/bin:${process.env.PATH}` } }
  const [start, test] = linesOf(example('start'))
  for (const script of [start, example('link')]) {
    const { url, stop } = await serving(script, options)
    expect((await fetch(`${url}/ready`)).status).toBe(200)
    await stop()
  }
  // One file stands for the suite, which has run already.
  for (const file of globSync('test/unit/**/*.test.ts', { cwd: clone, ignore: '**/manual.test.ts' }))
    rmSync(join(clone, file))
  expect(await shell(test, options)).toMatch(/Test Files.*1 passed/)
})

async function tarball() {
  await succeed(clone, 'node', 'scripts/ensure-built.mjs')
  await succeed(clone, 'npm', 'pack', '--pack-destination', work)
  return join(
    work,
    readdirSync(work).find((name) => name.endsWith('.tgz')),
  )
}

it.each([
  ['a git URL', () => `git+file://${clone}`],
  ['a tarball', tarball],
])('installed from %s, it serves an episode and has types', { timeout: 600_000 }, async (name, source) => {
  const app = join(work, name)
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), '{"type": "module"}')
  await succeed(app, 'npm', 'install', await source())

  const server = await serveBuilt([], {}, join(app, 'node_modules/.bin/thinkingbox'))
  onTestFinished(() => server.stop())
  const client = await connect(server.url)
  await client.reset()
  for (const call of generateTask(builtinFamilies[0], 'train', 0).solution) await client.step(callTool(call))
  expect((await client.step(FINISH)).reward).toBe(1)
  expect((await fetch(`${server.url}/web`)).status).toBe(200)

  const programs = [{ name: 'main', code: PROGRAM }, ...(name === 'a tarball' ? EXAMPLES : [])]
  for (const program of programs) writeFileSync(join(app, `${program.name}.ts`), program.code)
  const flags = `--strict --module nodenext --target es2023 --types node --typeRoots ${join(root, 'node_modules/@types')}`
  await succeed(
    app,
    join(root, 'node_modules/.bin/tsc'),
    ...flags.split(' '),
    ...programs.map((program) => `${program.name}.ts`),
  )
  for (const program of programs) await succeed(app, 'node', `${program.name}.js`)
})
