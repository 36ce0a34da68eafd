import { readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../support/manual.js'
import { playing, project } from '../support/own-tools.js'
import { hasPython, PYTHON } from '../support/python.js'
import { callTool, connect, run, runCli, scratchFolder, serveBuilt } from '../support/server.js'

it('init overwrites nothing', async () => {
  expect((await runCli(['init'], { cwd: project() })).stderr).toContain('exists already')
})

it('leaves no process after a kill -9, and no folder after the next start', async () => {
  const [tasks, TMPDIR] = [
    join(project({ 'club.mjs': (text) => `setInterval(() => {}, 1000)\n${text}` }), 'tasks.yaml'),
    scratchFolder(),
  ]
  const start = () => serveBuilt(['--tasks', tasks, '--allow-commands'], { TMPDIR })
  const running = async () =>
    (await run('ps', ['-eo', 'args'])).stdout.split('\n').filter((line) => line.includes(TMPDIR))
  const killed = await start()
  const client = await connect(killed.url)
  await client.reset({ test_uid: 'court' })
  await client.step(callTool({ tool: 'check_member', arguments: { member: 'M-7' } }))
  expect(await running()).not.toEqual([])
  await killed.stop('SIGKILL')
  await vi.waitFor(async () => expect(await running()).toEqual([]), 10_000)
  expect(readdirSync(TMPDIR)).not.toEqual([])
  const next = await start()
  onTestFinished(() => next.stop())
  expect(readdirSync(TMPDIR)).toEqual([])
})

describe('a public MCP server, unchanged', () => {
  it('in Node: the memory server', async () => {
    vi.stubEnv('PATH', join(import.meta.dirname, '../../node_modules/.bin') + delimiter + process.env.PATH)
    onTestFinished(() => vi.unstubAllEnvs())
    const { play } = await playing({
      tasks: [join(project({ 'memory.yaml': example('memory-server') }), 'memory.yaml')],
    })
    const create = (...observations) => [
      'create_entities',
      { entities: [{ name: 'Ines', entityType: 'person', observations }] },
    ]
    const add = ['add_observations', { observations: [{ entityName: 'Ines', contents: ['plays tennis'] }] }]
    expect((await play('remember', [add, create('lives in Porto'), add])).reward).toBe(1)
    expect((await play('remember', [create('lives in Porto')])).diff).toMatchObject([
      { key: 'Ines', field: 'observations' },
    ])
  })

  it.runIf(hasPython)('in Python: the SQLite server', async () => {
    const dump = `import json, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.row_factory = sqlite3.Row
print(json.dumps({"guests": [dict(row) for row in db.execute("select * from guests")]}))`
    const insert = (...names) => ({ query: `insert into guests (name) values ${names.map((name) => `('${name}')`)}` })
    const file = {
      version: 2,
      scenario: {
        name: 'guests',
        seed: 'seed',
        servers: {
          sqlite: {
            command: [PYTHON, '-c', 'from mcp_server_sqlite import main; main()', '--db-path', '{dir}/guests.db'],
            state: [PYTHON, '-c', dump, '{dir}/guests.db'],
          },
        },
      },
      tasks: [
        {
          uid: 'invite',
          query: 'Invite Ines and Omar.',
          solution: [{ tool: 'write_query', arguments: insert('Ines', 'Omar') }],
        },
      ],
    }
    const cwd = project({ 'guests.json': JSON.stringify(file) })
    await run(
      PYTHON,
      [
        '-c',
        "import sqlite3; sqlite3.connect('seed/guests.db').execute('create table guests (id integer primary key, name text)')",
      ],
      { cwd },
    )
    const { play } = await playing({ tasks: [join(cwd, 'guests.json')] })
    expect((await play('invite', [['write_query', insert('Omar', 'Ines')]])).reward).toBe(1)
    expect((await play('invite', [['write_query', insert('Omar')]])).diff).toMatchObject([{ kind: 'missing_change' }])
  })
})
