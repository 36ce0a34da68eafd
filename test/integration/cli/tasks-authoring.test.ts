import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { toYaml } from '../../../src/task/files/index.js'
import { generateTask } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { example, examples, filesOf } from '../../support/manual.js'
import { CLI, callTool, connect, run, runCli, say, serveBuilt } from '../../support/server.js'
import { folderWith } from '../../unit/task/files/marina.js'

const FILES = filesOf('docs/authoring.md')
const TASK_FILE = 'my-tasks/renewals.yaml'
const OWN_WORK = '--domain-module library.mjs --tasks my-tasks'

const thinkingbox = (line, files = {}) => runCli(line.split(' '), { cwd: folderWith({ ...FILES, ...files }) })

function edited(name, right, wrong) {
  expect(FILES[name]).toContain(right)
  return { [name]: FILES[name].replace(right, wrong) }
}

describe('the example in docs/authoring.md', () => {
  it('names a mistake as the page shows', async () => {
    const { stderr } = await thinkingbox(`tasks check ${OWN_WORK}`, edited(TASK_FILE, '2026-02-20', '20 February'))
    expect(stderr).toBe(example('task-mistake'))
  })

  it('stays sound with the phrases and checks that the page shows, and points out a value found nowhere', async () => {
    const shown = examples('task-keys').map(({ text }) => text.replace(/^(?=.)/gm, '    '))
    const task = FILES[TASK_FILE]
      .replace(/ {4}reply:.*/s, shown.join(''))
      .replace('solution:\n', 'solution:\n      - { tool: find_loans, arguments: { card: 00417 } }\n')
      .replace('amount: 2.50', 'amount: 3.75')
    const asking = '  - { uid: due, query: When is L-9 due?, solution: [], reply: { mentions: [soon] } }\n'
    const { code, stdout } = await thinkingbox(`tasks check ${OWN_WORK}`, { [TASK_FILE]: task + asking })
    expect(stdout).toMatch(
      /overdue-renewal: It needs charge_fee amount = "3.75", which is found nowhere.*\ncustom: 2 tasks checked, 0 unsound/,
    )
    expect(code).toBe(0)
  })

  it('is served, with its user, its policy and its checks', async () => {
    const folder = folderWith(FILES)
    const modules = ['library.mjs', 'renewals.mjs'].flatMap((name) => ['--domain-module', join(folder, name)])
    const server = await serveBuilt([...modules, '--tasks', join(folder, 'my-tasks')])
    onTestFinished(() => server.stop())
    const client = await connect(server.url)
    const call = async (tool, args) => JSON.stringify(await client.step(callTool({ tool, arguments: args })))
    const play = async (lastWords) => {
      await client.reset({ test_uid: 'overdue-renewal' })
      expect(JSON.stringify(await client.step(say('What is your card number?')))).toContain('It is 00417.')
      expect(await call('search_policy', { query: 'overdue loan' })).toContain('charge 2.50')
      await call('charge_fee', { card: '00417', amount: 2.5, note: 'In other words' })
      await call('renew_loan', { loan_id: 'L-1' })
      return (await client.step(say(`${lastWords} <DONE>`))).reward
    }
    expect(await play('Renewed. The fee is FEE-1.')).toBe(1)
    expect(await play('Renewed.')).toBe(0)
    expect(JSON.stringify(await client.reset({ test_uid: 'library.renewal:train-7' }))).toContain('Oak Lane')
    await client.close()
  })
})

describe("tasks check on a user's own work", () => {
  it('names an unsound task with its file and line', async () => {
    const { code, stdout } = await thinkingbox(
      `tasks check ${OWN_WORK}`,
      edited(TASK_FILE, 'loan_id: L-1', 'loan_id: L-9'),
    )
    expect(stdout).toMatch(/renewals.yaml:15: overdue-renewal: Call 1 of the solution fails: .*No loan found for L-9/)
    expect(stdout).toContain('custom: 1 task checked, 1 unsound.')
    expect(code).toBe(1)
  })

  it('gives the line at which a tool breaks', async () => {
    const { code, stdout } = await thinkingbox(
      `tasks check ${OWN_WORK}`,
      edited('library.mjs', 'db.loans.update', 'db.loan.update'),
    )
    expect(stdout).toMatch(/overdue-renewal: It breaks at library.mjs:\d+: Cannot read properties of undefined/)
    expect(code).toBe(1)
  })

  it('names a family that does not repeat itself', async () => {
    const files = edited('renewals.mjs', 'random.digits(6)', 'String(Math.random()).slice(2)')
    const { code, stdout } = await thinkingbox('tasks check --domain-module renewals.mjs --limit 1', files)
    expect(stdout).toContain('library.renewal: One seed gives different tasks.')
    expect(code).toBe(1)
  })

  it('lets a module and a task file build on what is built in', async () => {
    const module = `import { builtinFamilies } from 'thinkingbox-env/tasks'
      export { retail } from 'thinkingbox-env/envs'
      export default [{ ...builtinFamilies[0], name: 'mine' }]`
    const shown = toYaml(generateTask(builtinFamilies[0], 'train', 0))
    const files = { 'mine.js': module, 'a.yaml': shown.replace(/uid: .*/, 'uid: copy').replace('split: train', '') }
    const { stdout } = await thinkingbox('tasks check --domain-module mine.js --tasks a.yaml --limit 1', files)
    expect(stdout).toMatch(
      /^mine.js: family mine.\ntrain: 1 task checked, 0 unsound.\n.*\ncustom: 1 task checked, 0 unsound.\n$/,
    )
  })
})

it('says in one line why a module cannot be loaded', async () => {
  const badRow = edited('renewals.mjs', 'domain: library,', 'domain: library, records: { fees: [{}] },')
  const cases = [
    ['gone.mjs', {}, /Cannot read gone.mjs: there is no such file/],
    ['a.mjs', { 'a.mjs': '\nconst = 1' }, /a.mjs:2: Unexpected token/],
    ['a.mjs', { 'a.mjs': 'export const a = 1' }, /a.mjs: It exports nothing from defineDomain/],
    ['renewals.mjs', edited('library.mjs', "['note']", "['nope']"), /library.mjs:\d+: Table fees has no column nope/],
    ['library.mjs', edited('library.mjs', "name: 'library'", "name: 'retail'"), /Another domain is named retail/],
    ['renewals.mjs', badRow, /The records of scenario oak_lane: fees.0.id/],
  ]
  const tryLoading = async ([file, files, complaint]) => {
    const { code, stderr } = await thinkingbox(`tasks list --domain-module ${file}`, files)
    expect(stderr).toMatch(/^error: .*\n$/)
    expect(stderr).toMatch(complaint)
    expect(code).toBe(1)
  }
  await Promise.all(cases.map(tryLoading))
})

it('loads no code for task files or modules unless they are given', async () => {
  const files = {
    'hook.mjs': `export function resolve(specifier, context, next) {
      if (/custom.js|task\\/files/.test(specifier)) throw new Error('Loaded ' + specifier)
      return next(specifier, context)
    }`,
    'watch.mjs': "import { register } from 'node:module'; register('./hook.mjs', import.meta.url)",
  }
  const cwd = folderWith({ ...FILES, ...files })
  const list = (...args) =>
    run(process.execPath, ['--import', './watch.mjs', CLI, 'tasks', 'list', '--limit', '1', ...args], { cwd })
  const [unasked, asked] = await Promise.all([list(), list('--tasks', 'my-tasks')])
  expect(unasked.code).toBe(0)
  expect(asked.stderr).toContain('Loaded ./custom.js')
})

it('does not resume an evaluation across an edit of a task file', async () => {
  const output = join(folderWith({}), 'results.jsonl')
  const evaluate = (files) => thinkingbox(`eval --agent golden --split custom ${OWN_WORK} -o ${output}`, files)
  expect((await evaluate()).code).toBe(0)
  const { code, stderr } = await evaluate(edited(TASK_FILE, 'It is 00417.', 'That would be 00417.'))
  expect(stderr).toContain('data_revision')
  expect(code).toBe(1)
})
