import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { reportText, summarize } from '../../../../src/eval/index.js'
import { errorsFileOf, readRows } from '../../../../src/eval/rows/index.js'
import { exchange, jsonLines, ownRow, referenceRow, say, temporaryFiles, usage } from './make-rows.js'

const save = temporaryFiles()

async function rowsIn(file, options = {}) {
  const rows = []
  for await (const { row } of readRows(file, options)) rows.push(row)
  return rows
}

const messages = [say('user', 'Zoë paid €5 \u2028 🙂'), ...exchange('get_order', { id: 1 })]
const rows = [
  referenceRow('a.py:é', 0, true, { messages, usage: [usage(9, 2)] }),
  ownRow('b', 0, false, {}, { messages }),
]
const clean = jsonLines(rows)

describe('reading rows', () => {
  it.each([
    ['a BOM', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR alone', clean.replaceAll('\n', '\r')],
    ['blank lines', `\n${clean.replaceAll('\n', '\n \t\n')}`],
    ['no last line break', clean.trimEnd()],
    ['a BOM where two files were joined', rows.map((row) => `\uFEFF${jsonLines([row])}`).join('')],
    ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ])('reads a file with %s as it reads a clean one', async (_, content) => {
    const read = await rowsIn(save(content))
    expect(read).toEqual(await rowsIn(save(clean)))
    expect(read).toMatchObject(rows)
  })

  it('keeps whole a row, and a character, that span chunks', async () => {
    const long = [say('user', '€'.repeat(1_000_000))]
    const [row] = await rowsIn(save([referenceRow('a', 0, true, { messages: long })]))
    expect(row.messages).toEqual(long)
  })

  it('takes the least that tb agg takes, and its other shapes', async () => {
    const loose = { role: 'user', content: 'Hi' }
    const bareCall = { T: 'ToolCall', name: 'get_order', arguments: {} }
    const [least, other] = await rowsIn(
      save([
        { uid: 'a', messages: [], test_result: { result: true, reward: 1 }, usage: null },
        { uid: 'a', messages: [loose, bareCall], usage: [{ total_tokens: null }], metadata: { error: 'Timed out' } },
      ]),
    )
    expect(least).toMatchObject({ usage: [], is_system_error: false, finish_reason: 'done' })
    expect(other.messages).toMatchObject([say('user', 'Hi'), { T: 'ParallelToolCall', tool_calls: [bareCall] }])
    expect(other).toMatchObject({
      usage: [usage(0, 0)],
      test_result: null,
      metadata: { error: { message: 'Timed out' } },
    })
  })

  it('skips a torn last line wherever it was cut, and says so', async () => {
    const last = Buffer.from(JSON.stringify(rows[0]))
    for (let length = 1; length < last.length; length += 7) {
      const torn = []
      const file = save(Buffer.concat([Buffer.from(clean), last.subarray(0, length)]))
      expect(await rowsIn(file, { onTornLine: (line) => torn.push(line) })).toHaveLength(2)
      expect(torn).toEqual([3])
    }
  })

  it.each([
    ['{"uid": "a"', ':4 is not JSON'],
    ['[1]', ':4 is not a result row: the line'],
    [
      '{"uid":"a","messages":[],"test_result":{"result":"yes","reward":1}}',
      ':4 is not a result row: test_result.result',
    ],
    [JSON.stringify(ownRow('a', 0, true, { format_version: 2, diff: 'new' })), ':4 has results format 2. Upgrade'],
  ])('names the file and line of bad row %#', async (line, message) => {
    const file = save(`${clean}\n${line}\n${clean}`)
    await expect(rowsIn(file)).rejects.toThrow(`${file}${message}`)
  })

  it('counts a CRLF that lies across two chunks as one line end', async () => {
    await expect(rowsIn(save(`${' '.repeat(2 ** 20 - 1)}\r\nbad\r\n`))).rejects.toThrow(':2 is not JSON')
  })

  it.each(['latin1', 'utf16le'])('says to save a file in %s as UTF-8', async (encoding) => {
    await expect(rowsIn(save(Buffer.from(jsonLines([referenceRow('é.py:a', 0, true)]), encoding)))).rejects.toThrow(
      'UTF-8',
    )
  })

  it('names a file that is not there', async () => {
    await expect(rowsIn('absent.jsonl')).rejects.toThrow('Cannot read absent.jsonl: there is no such file.')
  })

  it('puts the errors file beside the results', () => {
    expect(['out/run.jsonl', 'run'].map(errorsFileOf)).toEqual(['out/run.errors.jsonl', 'run.errors.jsonl'])
  })
})

describe('damaged files', () => {
  const reportsOrRefuses = async (content) => {
    const outcome = await summarize(save(content, 'fuzz.jsonl'), { prices: { input: 1, cached: 1, output: 1 } }).catch(
      (error) => error,
    )
    if (outcome instanceof Error) expect(outcome.name).toBe('UsageError')
    else expect(reportText(outcome)).not.toMatch(/NaN|undefined/)
  }

  it('give a report or a clear error when bytes change', async () => {
    const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(255)), { maxLength: 3 })
    const damage = fc.asyncProperty(edits, (changes) => {
      const bytes = Buffer.from(clean)
      for (const [at, byte] of changes) bytes[at] = byte
      return reportsOrRefuses(bytes)
    })
    await fc.assert(damage, { seed: 6, numRuns: 200 })
  })

  it('give a report or a clear error when any value changes', async () => {
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('__proto__', 'constructor', -1, 0, null))
    const damage = fc.asyncProperty(fc.nat(160), values, (target, replacement) => {
      let visited = 0
      const swap = (_key, value) => (visited++ === target ? replacement : value)
      return reportsOrRefuses(rows.map((row) => `${JSON.stringify(row, swap)}\n`).join(''))
    })
    await fc.assert(damage, { seed: 6, numRuns: 400 })
  })
})
