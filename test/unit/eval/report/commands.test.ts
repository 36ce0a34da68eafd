import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
// The commands load the library on demand, which should not count against the first test's time.
import '../../../../src/eval/index.js'
import { ownRow, planOf, referenceRow, rowsPassing, temporaryFiles, usage } from '../rows/make-rows.js'

const save = temporaryFiles()
afterEach(() => {
  vi.restoreAllMocks()
  process.exitCode = undefined
})

const COMMANDS = {
  report: async () => (await import('../../../../src/cli/results.js')).reportCommand,
  compare: async () => (await import('../../../../src/cli/results.js')).compareCommand,
  select: async () => (await import('../../../../src/cli/results.js')).selectCommand,
}

async function run(name, ...args) {
  const printed = { out: '', err: '' }
  const into = (stream) => (text) => {
    printed[stream] += `${text}\n`
  }
  vi.spyOn(console, 'log').mockImplementation(into('out'))
  vi.spyOn(console, 'error').mockImplementation(into('err'))
  const command = await COMMANDS[name]()
  await command
    .exitOverride()
    .configureOutput({ writeErr: into('err') })
    .parseAsync(args, { from: 'user' })
  return printed
}

const PRICES = ['--price-input', '2', '--price-output', '10']

describe('report', () => {
  it('prints only JSON with --json, and prices cached tokens as input unless told', async () => {
    const file = save(rowsPassing([2, 1], 2, { usage: [usage(1e6, 0, 5e5)] }))
    const { out } = await run('report', file, '--json', '--html', `${file}.html`, ...PRICES)
    const figures = { tasks: 2, trials: 4, pass_at_1: 0.75, cost_per_success: 8 / 3, cost_per_dependable_task: 8 }
    expect(JSON.parse(out)).toMatchObject({ ...figures, domains: { a: figures } })
    expect(readFileSync(`${file}.html`, 'utf8')).toContain('75.00%')
    expect(JSON.parse((await run('report', file, '--json', ...PRICES, '--price-cached', '0')).out).cost).toBe(4)
  })

  it('labels every headline figure of an incomplete run, and none of a complete one', async () => {
    const reportOn = async (tasks) =>
      (await run('report', save([ownRow('a', 0, true, { plan: planOf({ retail: tasks }, 1) })]), ...PRICES)).out
    const labelled = (await reportOn(2))
      .split('\n')
      .filter((line) => /^ +(pass@1|Solved|Cost).*\(incomplete\)/.test(line))
    expect(labelled).toHaveLength(5)
    expect(await reportOn(1)).not.toContain('incomplete')
  })

  it.each([
    [['--min-pass-at-1', '0.7', '--min-always', '0.3'], 0],
    [['--min-pass-at-1', '0.71'], 1],
    [['--min-always', '0.34'], 1],
  ])('holds a run to the floors %o', async (floors, status) => {
    const file = save(rowsPassing([10, 7, 4], 10))
    await run('report', file, ...floors, '--junit', `${file}.xml`)
    expect(process.exitCode ?? 0).toBe(status)
    expect(readFileSync(`${file}.xml`, 'utf8')).toContain(`failures="${status * 3}"`)
  })

  it('keeps a uid as text in JUnit XML and Markdown', async () => {
    const file = save([referenceRow('<b>|"&\u0001', 0, false)])
    await run('report', file, '--junit', `${file}.xml`, '--markdown', `${file}.md`)
    expect(readFileSync(`${file}.xml`, 'utf8')).toContain('name="&lt;b&gt;|&quot;&amp;\\u0001"')
    expect(readFileSync(`${file}.md`, 'utf8')).toContain('| \\<b\\>\\|"\\&\\\\u0001 | 0/1 passed |')
  })

  it('sends no control character to the terminal', async () => {
    const { out } = await run('report', save([referenceRow('a', 0, true, { metadata: { scenario: '\u001b[2J\nx' } })]))
    expect(out).toContain('\\u001b[2J\\u000ax')
  })

  it.each([
    [['--price-input', '1'], 'needs both'],
    [['--price-input', '1,5'], 'Give a number'],
    [['--html', 'other.jsonl'], 'would write over other.jsonl'],
    [['absent.jsonl'], 'Cannot read absent.jsonl'],
  ])('refuses %o in one line', async (args, message) => {
    const error = await run('report', save(rowsPassing([1], 1)), ...args).catch((thrown) => thrown)
    expect(error.message).toContain(message)
    expect(error.name).toMatch(/UsageError|CommanderError/)
  })
})

describe('compare', () => {
  it('pairs by task, and lists the gained and the lost, largest change first', async () => {
    const files = [save(rowsPassing([3, 0, 4, 2, 4], 4)), save(rowsPassing([4, 4, 2, 2], 4))]
    expect(JSON.parse((await run('compare', ...files, '--json')).out)).toMatchObject({
      tasks: 4,
      a: { pass_at_1: 9 / 16, solved_always: 1, unpaired_tasks: 1 },
      b: { pass_at_1: 12 / 16, solved_always: 2, unpaired_tasks: 0 },
      difference: 3 / 16,
      gained: [{ uid: 'a.py:t1' }, { uid: 'a.py:t0' }],
      lost: [{ uid: 'a.py:t2', a: { passes: 4, trials: 4 }, b: { passes: 2, trials: 4 } }],
    })
    expect((await run('compare', ...files)).out).toMatch(
      /\+18\.75.*No clear difference.*Lost: 1 task\n +4\/4 +→ +2\/4 +a.py:t2/s,
    )
  })

  it('finds a steady gain among tasks of very different difficulty, and none in two trials a side', async () => {
    const verdict = async (a, b, trials) =>
      (await run('compare', save(rowsPassing(a, trials)), save(rowsPassing(b, trials)))).out
    expect(await verdict([0, 7, 1, 6], [3, 10, 4, 9], 10)).toContain('B is ahead')
    expect(await verdict([0, 0], [1, 1], 1)).toMatch(/No clear difference.*\n.*too small/)
  })

  it.each([
    ['the same run', [3, 3, 3, 3, 2], 0, 'gate passed'],
    ['two broken tasks', [0, 0, 3, 3, 2], 1, /No longer dependable: 2 tasks\n.*t0\n.*t1\n/],
    ['a missing task', [3, 3, 3, 3], 1, /FAILED +B has every task/],
  ])('gates %s', async (_, passes, status, text) => {
    const files = [save(rowsPassing([3, 3, 3, 3, 2], 3)), save(rowsPassing(passes, 3))]
    expect((await run('compare', ...files, '--fail-on-drop')).out).toMatch(text)
    expect(process.exitCode ?? 0).toBe(status)
  })

  it('never passes an incomplete run', async () => {
    const rows = rowsPassing([3, 3], 3)
    expect((await run('compare', save(rows), save(rows.slice(1)), '--fail-on-drop')).out).toMatch(
      /FAILED +B is complete/,
    )
    expect((await run('report', save(rows.slice(1)), '--min-pass-at-1', '0')).out).toMatch(
      /FAILED +The run is complete/,
    )
  })

  it('refuses runs that share no graded task', async () => {
    const files = [save([referenceRow('a', 0, true)]), save([referenceRow('a', 0, null), referenceRow('b', 0, true)])]
    await expect(run('compare', ...files)).rejects.toThrow('no graded task in common')
  })
})

describe('tasks select', () => {
  const file = save([...rowsPassing([0, 1, 3, 4], 4), referenceRow('a.py:t3', 4, null)])

  it('prints only the uids passed sometimes, and takes no system error for a failure', async () => {
    expect(await run('select', file)).toEqual({ out: 'a.py:t1\na.py:t2\n', err: 'Selected 2 of 4 tasks.\n' })
  })

  it('narrows by pass rate', async () => {
    expect((await run('select', file, '--max-rate', '0.25')).out).toBe('a.py:t1\n')
    expect((await run('select', file, '--min-rate', '0.5')).out).toBe('a.py:t2\n')
  })

  it('warns of single trials', async () => {
    expect((await run('select', save([ownRow('a', 0, true)]))).err).toContain('--repeat')
  })

  it.each([ownRow('a', 0, true, { split: 'test' }), referenceRow('sandbox_consulting.py:a', 0, true)])(
    'refuses benchmark results',
    async (row) => {
      await expect(run('select', save([row]))).rejects.toThrow('evaluation only')
    },
  )
})
