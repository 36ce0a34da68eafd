import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { summaryOf } from '../../src/eval/metrics/index.js'
import { TrialArchive } from '../../src/eval/report/archive.js'
import { reportHtml } from '../../src/eval/report/html.js'
import { readResults } from '../../src/eval/rows/index.js'
import { hasBrowser, launchBrowser, openPage } from '../support/browser.js'
import { configuration, exchange, ownRow, planOf, say, temporaryFiles } from '../unit/eval/rows/make-rows.js'

const save = temporaryFiles()

async function pageOf(rows, name) {
  const archive = new TrialArchive()
  const results = await readResults([save(rows)], (trial, row) => archive.add(trial, row))
  return save(await reportHtml(summaryOf(results), results.trials, archive), name)
}

/** Text that gzip cannot shrink, so that only sharing keeps the page small. */
const noise = (seed, length) =>
  createHash('shake256', { outputLength: length / 2 })
    .update(seed)
    .digest('hex')

const passages = Array.from({ length: 200 }, (_, at) => noise(`passage ${at}`, 600))
const searchResult = (task, trial) => ({
  snippets: [task, task + trial + 1, trial].map((at) => ({ text: passages[at % 200] })),
})
const instructions = say('system', noise('instructions', 2000))

function benchmarkSizedRun() {
  const plan = planOf({ retail: 254, travel: 253 }, 20)
  return Array.from({ length: 10_140 }, (_, at) => {
    const [task, trial] = [at % 507, Math.floor(at / 507)]
    const passed = trial < task % 21
    const diff = passed
      ? []
      : [{ kind: 'wrong_value', table: 'tickets', key: `T${at}`, field: 'status', expected: 'solved', actual: 'open' }]
    const messages = [
      instructions,
      ...exchange('search_policy', searchResult(task, trial)),
      say('assistant', `Reply ${task}.${trial}`),
    ]
    return ownRow(`task-${task}`, trial, passed, { domain: task % 2 ? 'travel' : 'retail', diff, plan }, { messages })
  })
}

describe.runIf(hasBrowser)('the HTML report', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  let largeFile: string
  const open = async (file, hash = '') => {
    const opened = await openPage(browser, pathToFileURL(file).href + hash)
    await opened.page.locator('#grid .cell').first().waitFor()
    return opened
  }

  beforeAll(async () => {
    ;[browser, largeFile] = await Promise.all([launchBrowser(), pageOf(benchmarkSizedRun(), 'large.html')])
  })
  afterAll(() => browser?.close())

  it('holds 10,140 trials in one small file that fetches nothing', async () => {
    const { page, problems, requests } = await open(largeFile)
    expect(statSync(largeFile).size).toBeLessThan(1_500_000)
    expect(await page.locator('#grid .cell').count()).toBe(10_140)
    expect(await page.locator('.charts polyline').count()).toBe(3)
    expect(await page.locator('#domains tbody th').allTextContents()).toEqual(['retail', 'travel'])
    expect(await page.locator('.incomplete').count()).toBe(0)
    await page.getByLabel('Solved').selectOption('never')
    expect(await page.locator('.task').count()).toBe(25)
    await page.getByLabel('Domain').selectOption('travel')
    expect(await page.locator('.task').count()).toBe(12)
    expect({ problems, requests }).toEqual({ problems: [], requests: [pathToFileURL(largeFile).href] })
  })

  it('shows a conversation beside its diff, steps by key, and opens from a link', async () => {
    const { page, problems } = await open(largeFile)
    await page.getByLabel('Find a task').fill('task-506')
    await page.locator('#grid .cell').nth(2).click()
    await page.getByText('Reply 506.2').waitFor()
    expect(JSON.parse(await page.locator('.result pre').textContent())).toEqual(searchResult(506, 2))
    expect(await page.locator('.system pre').textContent()).toBe(instructions.content)
    expect(await page.locator('.diff').innerText()).toMatch(/tickets T1520.*status\s*wrong\s+"solved"\s+"open"/s)
    const [talk, records] = await Promise.all(
      ['.conversation', '.verdict'].map((pane) => page.locator(pane).boundingBox()),
    )
    expect([records.y, records.x >= talk.x + talk.width - 1]).toEqual([talk.y, true])
    await page.keyboard.press('ArrowLeft')
    await page.getByText('Reply 506.1').waitFor()
    const linked = await open(largeFile, new URL(page.url()).hash)
    await linked.page.getByText('The records are as required.').waitFor()
    await page.keyboard.press('Escape')
    await page.waitForURL((url) => url.hash === '')
    await page.locator('#grid .cell').nth(1).click()
    await page.getByText('Reply 506.1').waitFor()
    expect(problems).toEqual([])
  })

  it('keeps markup as text wherever it stands, and labels an incomplete run', async () => {
    const markup = `</script><!--"'><img src=x onerror=alert(1)><i class="injected">&amp;`
    const details = {
      domain: markup,
      diff: [{ kind: 'wrong_value', table: markup, key: markup, field: markup, expected: markup, actual: null }],
      failed_checks: [{ check: 'reply', detail: markup }],
      configuration: { ...configuration, agent: { model: markup } },
    }
    const messages = [say('user', markup), ...exchange(markup, { error: markup }, { markup }), say('assistant', markup)]
    const broken = ownRow(markup, 1, null, details, { metadata: { error: { message: markup } } })
    const { page, problems } = await open(
      await pageOf([ownRow(markup, 0, false, details, { messages }), broken], 'markup.html'),
    )
    expect(await page.locator('h1').textContent()).toBe(markup)
    expect(await page.locator('.figure .incomplete').count()).toBe(3)
    await page.locator('#grid .fail').click()
    expect(await page.locator('.assistant p').textContent()).toBe(markup)
    expect(await page.locator('img, .injected').count()).toBe(0)
    await page.locator('dialog .cell.system_error').click()
    await page.getByText('This trial was not graded.').waitFor()
    expect(await page.locator('.remark').last().textContent()).toBe(markup)
    expect(problems).toEqual([])
  })
})
