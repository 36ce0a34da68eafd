import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../../envs/index.js'
import { requiredRecords } from '../../../../src/task/index.js'
import { folderWith, load, loadText, POLICY, SAMPLE } from './marina.js'

function complaintOf(work) {
  try {
    work()
  } catch (error) {
    if (!['TaskFileError', 'UsageError'].includes(error.name)) throw error
    return error.message.replace(/^\S*\/(?=[^/\s]*:)/, '')
  }
  return 'no complaint'
}

describe('a mistake names the file, the line and the field', () => {
  it.each([
    ['version: 1\n', '', '2: version: it is missing'],
    ['version: 1', 'version: 3\nnew_key: 1', '2: version: format 3 needs a newer thinkingbox-env'],
    ['split: harbour', 'split: Test', "3: split: test is the benchmark's split"],
    ['split: validation', 'split: test', "49: tasks[1].split: test is the benchmark's split"],
    ['split: harbour', '__proto__: 1', '3: __proto__: unknown key; the keys here: version, scenario, split, tasks'],
    ['domain: marina', 'domain: port', '7: scenario.domain: there is no domain port; give one of marina'],
    ['now: 2026-05-04T08:30:00Z', 'now: today', '8: scenario.now: expected a date and time'],
    ['policies: policies', 'policies: rules', '12: scenario.policies: '],
    ['2024-02-29', '2023-02-29', '15: scenario.records.berths[0].since: expected a date'],
    [
      'id: 008, holder: Zoë',
      'id: 007, holder: Zoë',
      '16: scenario.records.berths[1]: the row on line 15 has the key 007 too',
    ],
    ['[since]', '[sinse]', '18: scenario.ungraded.berths[0]: no such column'],
    ['uid: réserver', 'uid: taken', '21: tasks[0].uid: taken is the uid of a generated or benchmark task'],
    ['query: "Is', 'qeury: "Is', '22: tasks[0].qeury: unknown key'],
    [
      '"Is berth #007 free? I would like it."',
      'Is berth #007 free?',
      '22: " #" starts a comment, which cuts off "Is berth"',
    ],
    ['"Is berth #007 free? I would like it."', 'One thing: a berth', '22: not valid YAML: check the indentation'],
    ['accepts: [fee]', 'accepts: fee', '29: tasks[0].user.accepts: expected a list'],
    [
      'accepts: [fee]',
      'later: [{ when: doubted, fact: hull, says: Oops }]',
      '29: tasks[0].user.later[0]: no fact is about "hull"',
    ],
    ['accepts: [fee]', 'context: Hello', '25: tasks[0].user.persona: it cannot stand beside context'],
    [
      '      berths:\n        - { id: 009',
      '      constructor:\n        - { id: 009',
      '32: tasks[0].records.constructor: domain marina has no table constructor; its tables: berths',
    ],
    ['holder: ~', 'holdr: Al', '33: tasks[0].records.berths[0].holdr: unknown key; the keys here: id, holder,'],
    ['holder: ~', '__proto__: Al', '33: tasks[0].records.berths[0].__proto__: unknown key'],
    ['rate: 99.5, ', '', '33: tasks[0].records.berths[0].rate: it is missing'],
    ['rate: 99.5', 'rate: 1,099.50', '33: a comma ends a value, which cuts "1,099.50" in two'],
    ['holder: ~', 'extras: { note: Late, fee due }', '33: a comma ends a value, which cuts "Late, fee due" in two'],
    ['holder: ~', 'extras: [€12,50]', '33: a comma ends a value, which cuts "€12,50" in two'],
    ['[Zoë Müller]', '[$12,000]', '39: a comma ends a value, which cuts "$12,000" in two'],
    ['[Zoë Müller]', '[1,250]', '39: tasks[0].reply.withholds[0]: a comma ends a value, which cuts "1,250" in two'],
    [
      '[Zoë Müller]',
      '[[a, March 9, 2026]]',
      '39: tasks[0].reply.withholds[0][1]: a comma ends a value, which cuts "March 9, 2026"',
    ],
    ['[Zoë Müller]', '[{ pattern: "(" }]', '39: tasks[0].reply.withholds[0].pattern: it is not a regular expression'],
    ['matching: exact', 'checks: [{ asks: boat }]', '43: tasks[0].checks[0].asks: no fact is about that'],
    ['matching: exact', 'checks: [{ asks: [] }]', '43: tasks[0].checks[0].asks: it is empty'],
    [
      'matching: exact',
      'checks: [{ never_undoes: { except: [berth] } }]',
      '43: tasks[0].checks[0].never_undoes.except[0]: no such table',
    ],
    [
      'matching: exact',
      'checks: [{ never_calls: asign }]',
      '43: tasks[0].checks[0].never_calls: domain marina has no tool asign',
    ],
    [
      'matching: exact',
      'checks: [{ calls: { tool: assign_berth, arguments: { di: 1 } } }]',
      '43: tasks[0].checks[0].calls.arguments.di: unknown key',
    ],
    [
      'matching: exact',
      'checks: [{ before: [assign_berth] }]',
      '43: tasks[0].checks[0].before: expected a list of two',
    ],
    ['matching: exact', 'checks: [{ after: a }]', '43: tasks[0].checks[0].after: a check is one of before, calls'],
    ['matching: exact', 'solutions: [[]]', '43: tasks[0].solutions: it cannot stand beside solution'],
    [
      'tool: assign_berth',
      'tool: assign',
      '35: tasks[0].solution[0].tool: domain marina has no tool assign; its tools: assign_berth',
    ],
    ['rate: 460.00', 'rate: dear', '36: tasks[0].solution[0].arguments.rate: expected a decimal number'],
    ['cites: [berths]', 'cites: [boats]', '40: tasks[0].reply.cites[0]: domain marina has no table boats'],
    ['matching: exact', 'matching: loose', '43: tasks[0].matching: expected one of "any_order"|"exact"'],
    ['matching: exact', 'query: Again', '43: the key query is given twice'],
    ['matching: exact', 'matching: !!binary exact', '43: not valid YAML: Unresolved tag'],
    ['    query: Put berth 008 in my name.\n', '', '48: tasks[1].query: it is missing'],
    ['uid: by-model', 'uid: re\u0301server', '48: tasks[1].uid: the task at '],
  ])('%j as %j', (right, wrong, complaint) => {
    expect(SAMPLE).toContain(right)
    expect(complaintOf(() => loadText(SAMPLE.replace(right, wrong)))).toContain(`marina.yaml:${complaint}`)
  })

  it('in JSON too', () => {
    const complaint = (text) => complaintOf(() => load(folderWith({ 'a.json': text })))
    expect(complaint('{"version": 1,\n"scenario": "none"}')).toMatch(/^a.json:2: scenario: there is no scenario none/)
    expect(complaint('{"version": 1,\n"tasks": [1 2]}')).toMatch(/^a.json:2: not valid JSON/)
  })

  it('gives both places of a scenario that is defined twice', () => {
    const folder = folderWith({ 'a.yaml': SAMPLE, 'b.yaml': SAMPLE, 'policies/berths.md': POLICY })
    expect(complaintOf(() => load(folder))).toMatch(
      /^b.yaml:6: scenario.name: the one at \S+a.yaml:5 is named cote_bleue too/,
    )
  })

  it('refuses an argument that a lenient tool would drop, but not one that it takes under another name', () => {
    const complaint = (tool, args) => {
      const text = `version: 1\nscenario: { name: shop, domain: retail, now: 2026-01-01 }
tasks: [{ uid: a, query: Hi, solution: [{ tool: ${tool}, arguments: { table: tickets, ${args} } }] }]`
      return complaintOf(() => loadText(text, { domains: builtinDomains }))
    }
    expect(complaint('zendesk_update_item', 'id: 1, item: { staus: open }')).toContain('item.staus: unknown key')
    expect(complaint('zendesk_update_item', 'id: 1, item: { status: opne }')).toContain('item.status: expected one of')
    expect(complaint('zendesk_get_items', 'top: 1')).toBe('no complaint')
  })

  it('says when there is nothing to read', () => {
    const folder = folderWith({ 'notes.txt': '' })
    expect(complaintOf(() => load(folder))).toContain('no file there ends in .yaml')
    expect(complaintOf(() => load(join(folder, 'gone')))).toBe('gone: there is no such file or folder')
    expect(complaintOf(() => loadText('# later\n'))).toBe('marina.yaml:1: the file is empty')
  })
})

describe('a damaged file', () => {
  const [head, tail] = SAMPLE.split('I would like it')
  it.each([
    [
      'Windows-1252',
      Buffer.concat([Buffer.from(head.replace(/[^ -~\n]/g, '')), Buffer.from('It\x92s \x807', 'latin1')]),
    ],
    ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(head), Buffer.from([0xe9]), Buffer.from(tail)])],
    ['UTF-16 without its mark', Buffer.from(SAMPLE.replace(/[^ -~\n]/g, ''), 'utf16le')],
  ])('is refused by name when it is %s', (_, bytes) => {
    for (const name of ['a.yaml', 'policies/berths.md']) {
      const folder = folderWith({ 'a.yaml': SAMPLE, 'policies/berths.md': POLICY, [name]: bytes })
      expect(() => load(folder)).toThrow(`${join(folder, name)}: it is not UTF-8 text. Save it as UTF-8.`)
    }
  })

  it('cannot exhaust memory or the stack', () => {
    const aliases = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)
    expect(complaintOf(() => loadText(['a0: &a0 x', ...aliases].join('\n')))).toContain('aliases stand for over')
    expect(complaintOf(() => loadText('a: &a [*a]'))).toContain('no &a comes before *a')
    const wrapped = Array.from(
      { length: 99 },
      (_, n) => `a${n + 1}: &a${n + 1} ${'['.repeat(90)}*a${n}${']'.repeat(90)}`,
    )
    expect(complaintOf(() => loadText(['a0: &a0 x', ...wrapped].join('\n')))).toContain(
      'with *a1 it is nested more than',
    )
    const repeated = `a: &a ${'x'.repeat(100_000)}\nb: [${'*a, '.repeat(1000)}]`
    expect(complaintOf(() => loadText(repeated))).toContain('aliases stand for over')
    for (const depth of [200, 20_000]) {
      expect(complaintOf(() => loadText(`a: ${'['.repeat(depth)}${']'.repeat(depth)}`))).toContain('nested')
    }
  })

  it('gives playable tasks or a one-line complaint with a line number', () => {
    const pieces = SAMPLE.split(/(?<=[\s,])/)
    const scraps = [
      '__proto__',
      'constructor: ',
      '<<: ',
      '*berth',
      '&berth ',
      '? ',
      '- ',
      '[',
      '{',
      '}',
      '"',
      '~',
      '\n',
      '\t',
      '---\n',
      '!!set ',
      '|\n',
      '\0',
      '\u001b[2J',
      '',
    ]
    const edit = fc.tuple(
      fc.nat(pieces.length - 1),
      fc.oneof(fc.constantFrom(...scraps), fc.constantFrom(...pieces), fc.string()),
    )
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce((edited, [index, scrap]) => edited.with(index, scrap), pieces).join('')
      expect(complaintOf(() => loadText(text).map(requiredRecords))).toMatch(
        /^(?:no complaint|marina\.yaml:[1-9]\d*: \P{Cc}+)$/u,
      )
    })
    fc.assert(property, { seed: 7, numRuns: 400 })
    expect(Object.keys(Object.prototype)).toEqual([])
  })
})
