import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, it } from 'vitest'
import { loadImported, writeImported } from '../../../src/release/index.js'
import { importFile } from '../../../src/release/stored.js'
import { requiredRecords } from '../../../src/task/index.js'
import { LATE_FEE, library, RENEWAL, read, temporaryFolder } from './library.js'

const release = read()
const load = (home) => loadImported(home, [library])
const withQuery = (query) => ({ ...release, tasks: release.tasks.map((task) => ({ ...task, query })) })

async function importedHome(stored = release) {
  const home = join(temporaryFolder(), 'not yet there')
  await writeImported(home, stored)
  return home
}

describe('an import on disk', () => {
  it('is absent from a new home', () => {
    expect(load(join(temporaryFolder(), 'new'))).toBeUndefined()
  })

  it("gives back playable tasks, in the manifest's order", async () => {
    const { source, scenarios, proxyOrder, origin } = load(await importedHome())
    const task = source.find(RENEWAL)
    expect([source.split, source.size, source.uidAt(0), source.uidAt(1)]).toEqual(['test', 2, RENEWAL, LATE_FEE])
    expect(task).toEqual({ ...release.tasks[0], scenario: scenarios.get('library'), split: 'test', matching: 'exact' })
    expect(task.scenario).toMatchObject({ now: '2025-10-01T13:00:00Z', origin, agent: release.agent })
    expect(
      requiredRecords(task)
        .table('desk_loans')
        .rows()
        .map(({ renewals }) => renewals),
    ).toEqual([0, 0, 2])
    expect(proxyOrder.get('library')).toEqual(release.scenarios[0].proxyOrder)
    expect(source.find(RENEWAL)).toBe(task)
    expect(source.find('__proto__')).toBeUndefined()
  })

  it('opens as format 1 wrote it, in every later version', () => {
    const { source } = load(fileURLToPath(new URL('format-1', import.meta.url)))
    expect(source.find(LATE_FEE).history).toHaveLength(4)
    expect(source.find(LATE_FEE).scenario).toMatchObject({ profile: 'reference', prompts: undefined })
    expect(requiredRecords(source.find(RENEWAL)).table('desk_loans').get('L-3')).toMatchObject({
      fee: '3.0',
      renewals: 2,
    })
  })

  it('validates seed rows once, on first use', async () => {
    let loads = 0
    const counting = { ...library, load: (records) => ++loads && library.load(records) }
    const { scenario } = loadImported(await importedHome(), [counting]).source.find(RENEWAL)
    expect(loads).toBe(0)
    expect(scenario.records).toBe(scenario.records)
    expect(loads).toBe(1)
  })

  it('leaves out the tasks of a domain that it is not given', async () => {
    expect(loadImported(await importedHome(), []).source.size).toBe(0)
  })

  it('is whole at every moment while several imports replace it', async () => {
    const home = await importedHome(withQuery('first'))
    let writing = true
    const writes = Promise.all([...'abcd'].map((letter) => writeImported(home, withQuery(letter.repeat(1e6))))).finally(
      () => {
        writing = false
      },
    )
    do {
      await new Promise(setImmediate)
      const { source } = load(home)
      expect(source.find(RENEWAL).query === source.find(LATE_FEE).query).toBe(true)
    } while (writing)
    await writes
    expect(load(home).source.find(RENEWAL).query).toHaveLength(1e6)
  })

  it.each([
    ['emptied', () => '', 'is damaged: run `thinkingbox import` again'],
    ['cut short', (text) => text.slice(0, -20), 'is damaged'],
    ['edited', (text) => text.replace('Salt Roads', 'Silk Roads'), 'is damaged'],
    ['newer', (text) => text.replace('"version": 1', '"version": 2'), 'by a newer thinkingbox-env (format 2): upgrade'],
  ])('says what to do when it is %s', async (_, change, message) => {
    const home = await importedHome()
    writeFileSync(importFile(home), change(readFileSync(importFile(home), 'utf8')))
    expect(() => load(home)).toThrow(message)
  })

  it('says so when the home cannot be written', async () => {
    await expect(writeImported(importFile(await importedHome()), release)).rejects.toThrow('Set THINKINGBOX_HOME')
  })
})
