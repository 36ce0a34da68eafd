import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { checkTasks } from '../../../src/catalog/index.js'
import { taskHash } from '../../../src/episode/task-hash.js'
import { playing, project, watchFolders } from '../../support/own-tools.js'

const check = ['check_member', { member: 'M-7' }]
const book = (court) => ['book_court', { member: 'M-7', court }]
const club = (files, options = {}) => playing({ tasks: [join(project(files), 'tasks.yaml')], ...options })
const withTool = (name, run) => (server) =>
  server.replace('const tools = {', `const tools = { ${name}: { properties: {}, run: ${run} },`)
const findings = async (catalog) => {
  const texts = []
  for await (const { text } of checkTasks(catalog)) texts.push(text)
  return texts.join('\n')
}

describe('an MCP server of the user', () => {
  it('is graded on its records and its calls, eight episodes at once, and leaves nothing behind', async () => {
    const folders = watchFolders()
    const { episodes, finish } = await club()
    const plays = [
      [check, book(1)],
      [check, book(2)],
      [check, book(3), book(1)],
      [check, book(1)],
      [book(1), check],
      [check, book(1), book(2)],
      [],
      [check, book(3), book(3), book(3), book(1)],
    ]
    const started = await Promise.all(plays.map(() => episodes.reset({ test_uid: 'court' })))
    await expect(episodes.fork(started[0], 1)).rejects.toThrow('club cannot fork')
    const ends = await Promise.all(plays.map((calls, index) => finish(started[index], calls)))
    expect(ends.map(({ reward }) => reward)).toEqual([1, 1, 1, 1, 0, 0, 0, 0])
    expect(ends[2].results[1]).toBe('Court 3 is taken')
    expect(ends[5].diff).toMatchObject([{ kind: 'unintended_change', table: 'bookings', actual: { court: 2 } }])
    expect(ends[7].failed_checks).toEqual([{ check: 'run', reason: 'It tried to book 4 times' }])
    await episodes.close()
    expect(folders()).toEqual([])
  })

  it('makes episodes wait for their turn beyond the limit', async () => {
    const folders = watchFolders()
    const { episodes, finish } = await club({}, { maxInstances: 1 })
    const first = await episodes.reset({ test_uid: 'court' })
    const second = episodes.reset({ test_uid: 'court' })
    const held = folders()
    expect((await finish(first, [check, book(1)])).reward).toBe(1)
    await second
    expect([held.length, folders().length, folders()[0] === held[0]]).toEqual([1, 1, false])
  })

  it.each([
    ['dies', '() => { console.error("Out of luck"); process.exit(3) }', /Server club ended with status 3: Out of luck/],
    ['hangs', '() => { for (;;); }', /Server club gave no answer in 4 seconds/],
    ['spoils its state', '() => writeFileSync(file, "[1]") ?? {}', /must be an object with a list of rows/],
  ])('is a system error when it %s', async (_, run, cause) => {
    const { play } = await club({
      'club.mjs': withTool('trip', run),
      'tasks.yaml': (text) =>
        text.replace('  seed:', '  timeout: 4\n  seed:').replace(/ {6}- - .*\n.*court: 2.*\n/, ''),
    })
    const { reward, failure } = await play('court', [['trip']])
    expect([reward, failure.detail]).toEqual([null, expect.stringMatching(cause)])
  })

  it('gets no key, knows its folder as {dir}, and takes its children with it', async () => {
    vi.stubEnv('THINKINGBOX_API_KEY', 'secret')
    vi.stubEnv('CLUB_TOKEN', 'meant')
    const { play } = await club({
      'club.mjs': (text) =>
        `import { spawn } from 'node:child_process'\n${withTool('look', "({ path }) => ({ env: process.env, file, size: readFileSync(path).length, child: spawn('sleep', ['60']).pid })")(text)}`,
      'tasks.yaml': (text) => text.replace('      state:', '      env: { CLUB_TOKEN: , CLUB_PORT: 80 }\n      state:'),
    })
    const { results } = await play('court', [['look', { path: '{dir}/club.json' }]])
    const { env, file, child } = JSON.parse(results[0])
    expect([env.THINKINGBOX_API_KEY, env.CLUB_TOKEN, env.CLUB_PORT, file]).toEqual([
      undefined,
      'meant',
      '80',
      '{dir}/club.json',
    ])
    await vi.waitFor(() => expect(isRunning(child)).toBe(false), 5000)
    vi.unstubAllEnvs()
  })

  it('may have several servers, which stamp their rows with the time', async () => {
    const stamping = (text) =>
      text.replace(
        'function findMember',
        `if (mode === 'serve') {
      for (const row of db.members) row.loaded = process.hrtime()[1]
      writeFileSync(file, JSON.stringify(db))
    }\nfunction findMember`,
      )
    const server = (file, tool) => ({
      command: ['node', 'club.mjs', 'serve', `{dir}/${file}`],
      state: ['node', 'club.mjs', 'state', `{dir}/${file}`],
      tools: [tool],
    })
    const servers = { desk: server('desk.json', 'check_member'), courts: server('club.json', 'book_court') }
    const scenario = {
      name: 'two',
      seed: 'seed',
      servers,
      ungraded: { members: ['loaded'] },
      policies: { rules: 'Courts close at nine.' },
    }
    const tasks = [{ uid: 'a', query: 'Court 1', solution: [{ tool: 'book_court', arguments: book(1)[1] }] }]
    const seed = readFileSync(join(project(), 'seed/club.json'))
    const folder = project({
      'club.mjs': stamping,
      'seed/desk.json': seed,
      'tasks.yaml': JSON.stringify({ version: 2, scenario, tasks }),
    })
    const { play } = await playing({ tasks: [folder] })
    const right = await play('a', [check, ['search_policy', { query: 'courts' }], book(1)])
    expect([right.reward, right.results[1]]).toEqual([1, expect.stringContaining('close at nine')])
    expect((await play('a', [book(2)])).diff).toMatchObject([{ table: 'courts.bookings', field: 'court' }])
  })

  it('has another task hash after an edit to its program, its seed or a check', async () => {
    const edits = [
      {},
      {},
      ...['club.mjs', 'seed/club.json', 'my_check.mjs'].map((name) => ({ [name]: (text) => `${text}\n` })),
    ]
    const hashes = await Promise.all(edits.map(async (files) => taskHash((await club(files)).catalog.task('court'))))
    expect([hashes[0] === hashes[1], new Set(hashes).size]).toEqual([true, 4])
  })

  it('runs nothing unless commands are allowed', async () => {
    await expect(club({}, { allowCommands: false })).rejects.toThrow(
      /tasks.yaml:\d+: scenario.servers: .* add --allow-commands/,
    )
    const builtin =
      'version: 2\nscenario: larkspindle\ntasks: [{ uid: a, query: Hi, solution: [], checks: [{ run: [ls] }] }]'
    await expect(club({ 'tasks.yaml': builtin }, { allowCommands: false })).rejects.toThrow(
      /checks\[0\].run: .* add --allow-commands/,
    )
  })

  it('has its misspelt names and a program that is not there found by tasks check', async () => {
    const misspelt = await club({
      'club.mjs': (text) => text.replace('{ id: db.', '{ at: Math.random(), id: db.'),
      'tasks.yaml': (text) =>
        text.replace(/- run: .*/, '- never_calls: cancel').replace('  seed:', '  ungraded: { booking: [id] }\n  seed:'),
    })
    const found = await findings(misspelt.catalog)
    expect(found).toMatch(/A check names cancel, which is no tool\nThe state has no table booking/)
    expect(found).toContain('Two plays of it differ in bookings.at.')
    const missing = await club({ 'tasks.yaml': (text) => text.replace('command: [node', 'command: [nodde') })
    expect(await findings(missing.catalog)).toMatch(/Server club ended with status 127: .*nodde.*not found/)
  })
})

/** A process that nobody has reaped yet does not count. */
function isRunning(pid) {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim())
}
