import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../../envs/index.js'
import { problemsOf } from '../../../../src/grading/index.js'
import { toTaskFile, toYaml } from '../../../../src/task/files/index.js'
import { generateTask, requiredRecords, startingRecords } from '../../../../src/task/index.js'
import { stateHash, World } from '../../../../src/world/index.js'
import { builtinFamilies } from '../../../../tasks/index.js'
import { FORMAT_1, folderWith, load, loadText, POLICY, SAMPLE } from './marina.js'

const berthsOf = (task) => new World(startingRecords(task)).rows('berths')
const contentOf = (tasks) =>
  tasks.map((task) => [toTaskFile(task), berthsOf(task), task.scenario.instructions, task.scenario.policies])

describe('a format 1 task file', () => {
  it('loads whole', async () => {
    const [first, second] = load(FORMAT_1)
    expect(first).toMatchObject({
      uid: 'réserver',
      split: 'harbour',
      query: 'Is berth #007 free? I would like it.',
      instructions: 'The caller has shown their papers.',
      solution: [{ tool: 'assign_berth', arguments: { id: '007', holder: 'José Araújo', rate: '460.00' } }],
      reply: { mentions: ['460.00'], withholds: ['Zoë Müller'], cites: ['berths'] },
      rubrics: ['Does the reply welcome the caller?'],
      matching: 'exact',
      maxUserTurns: 3,
      maxAgentTurns: 12,
    })
    expect(first.user.context).toMatch(/^You are José, and you want berth 007\.\n/)
    expect(first.user.script).toEqual({
      facts: [{ about: ['name', 'who is this'], answer: 'José Araújo.' }],
      accepts: ['fee'],
      declines: ['waiting list'],
    })
    expect(first.scenario).toMatchObject({
      name: 'cote_bleue',
      now: '2026-05-04T08:30:00Z',
      instructions: 'You work in the office of the Côte Bleue marina.\nToday is 4 May 2026.',
      policies: [{ source: 'berths.md', text: POLICY.trim() }],
    })
    expect(first.scenario.records.get('berths').layout.graded).not.toContain('since')
    expect(berthsOf(first)).toEqual([
      { id: '007', holder: 'no', rate: '450.00', since: '2024-02-29', length: 12, powered: true },
      { id: '008', holder: 'Zoë Müller', rate: '450.00', since: '2024-02-29', length: 12, powered: false },
      { id: '009', holder: null, rate: '99.5', since: '2026-01-01', length: 8, powered: true },
    ])
    expect(second).toMatchObject({ uid: 'by-model', split: 'validation', matching: 'any_order', rubrics: [] })
    expect(second.user).toEqual({ context: 'You are Ann. Give your name only when asked.' })
    expect((await Promise.all([first, second].map(problemsOf))).flat()).toEqual([])
  })
})

describe('values', () => {
  const withCell = (column, typed) =>
    berthsOf(loadText(SAMPLE.replace('holder: ~', `${column}: ${typed}`))[0])[2][column]

  it.each(['007', 'no', 'true', '2026-03-02', '1.10', '1e3', '0x1F', '0o17', '+15550100', '12:30', '.inf', '1_000'])(
    'keeps %s as typed in a text column',
    (typed) => expect(withCell('holder', typed)).toBe(typed),
  )

  it('converts, in a column of any type, only what loses nothing', () => {
    const extras = withCell('extras', '[3, -1.5, true, ~, "3", !!str 4, 007, no, 0x1F, 12345678901234567890, 1e999]')
    expect(extras).toEqual([3, -1.5, true, null, '3', '4', '007', 'no', '0x1F', '12345678901234567890', '1e999'])
  })

  it('reads lists that are written without spaces', () => {
    expect(withCell('extras', '[[1,2], [101,102], [007,008], [L-1,L-2]]')).toEqual([
      [1, 2],
      [101, 102],
      ['007', '008'],
      ['L-1', 'L-2'],
    ])
  })

  it('keeps the written form of phrases, and reads checks and several solutions as it writes them', () => {
    const checks = [
      { before: ['assign_berth', [{ tool: 'assign_berth', arguments: { id: '007' } }]] },
      { outcome: 'done' },
    ]
    const text = SAMPLE.replace('[Zoë Müller]', '[40.00, "$12,000", [1e3, true], { pattern: B-\\d+ }]').replace(
      'matching: exact',
      `checks: ${JSON.stringify(checks)}`,
    )
    const [task] = loadText(text)
    expect(task.reply.withholds).toEqual(['40.00', '$12,000', ['1e3', 'true'], { pattern: 'B-\\d+' }])
    const [copy] = loadText(toYaml({ ...task, otherSolutions: [[]] }), { scenarios: [task.scenario] })
    expect(copy).toMatchObject({ checks, reply: task.reply, solution: task.solution, otherSolutions: [[]] })
  })

  it('takes __proto__ and constructor as data', () => {
    const extras = withCell('extras', '{ __proto__: { polluted: 1 }, constructor: 2 }')
    expect(JSON.stringify(extras)).toBe('{"__proto__":{"polluted":1},"constructor":2}')
    expect(extras.polluted).toBeUndefined()
    const { policies } = loadText(SAMPLE.replace('policies: policies', 'policies: { __proto__: Be kind. }'))[0].scenario
    expect(policies).toEqual([{ source: '__proto__', text: 'Be kind.' }])
  })
})

describe('files as people save them', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

  it.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => utf16(text.replaceAll('\n', '\r\n'))],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['no last line end', (text) => text.trimEnd()],
  ])('reads %s like a clean file', (_, save) => {
    const folder = folderWith({ 'MARINA.YML': save(SAMPLE), 'policies/berths.md': save(POLICY) })
    expect(contentOf(load(folder))).toEqual(contentOf(load(FORMAT_1)))
  })

  it('skips hidden files, backups and a node project, and reads no file twice', () => {
    const clutter = [
      '.a.yaml.swp',
      '._a.yaml',
      'a.yaml~',
      'a.yaml.bak',
      '#a.yaml#',
      '~$a.yaml',
      '.git/a.json',
      'package.json',
      '__MACOSX/a.yaml',
      'node_modules/a/a.json',
      'policies/._berths.md',
    ]
    const files = {
      'a.yaml': SAMPLE,
      'policies/berths.md': POLICY,
      ...Object.fromEntries(clutter.map((name) => [name, '{'])),
    }
    const folder = folderWith(files)
    symlinkSync('nowhere', join(folder, '.#a.yaml'))
    symlinkSync('.', join(folder, 'loop'))
    expect(contentOf(load([folder, folder, join(folder, 'a.yaml')]))).toEqual(contentOf(load(FORMAT_1)))
  })

  it('reads JSON, whose scenario may be defined in a later file', () => {
    const json = `{\n\t"version": 1, "scenario": "cote_bleue", "tasks": [{"uid": "j", "query": "Zoe\\u0308 \\ud83d\\ude00",
\t"solution": [{"tool": "assign_berth", "arguments": {"id": "007", "holder": "Al", "rate": 450.00}}]}]}`
    const [task, other] = load(folderWith({ 'a/b.json': json, 'z.yaml': SAMPLE, 'policies/berths.md': POLICY }))
    expect(task).toMatchObject({
      split: 'custom',
      query: 'Zoë 😀',
      user: null,
      solution: [{ arguments: { rate: '450.00' } }],
    })
    expect(task.scenario).toBe(other.scenario)
  })
})

it('reads back a task of every built-in family as it is shown', () => {
  const context = { domains: builtinDomains, scenarios: builtinFamilies.map(({ scenario }) => scenario) }
  const outline = (task) => [task.query, task.user, task.reply, task.checks ?? [], stateHash(requiredRecords(task))]
  for (const family of builtinFamilies) {
    const task = generateTask(family, 'validation', 0)
    expect(outline(loadText(toYaml(task), context)[0]), task.uid).toEqual(outline(task))
  }
})
