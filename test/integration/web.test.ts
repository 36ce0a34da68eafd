import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { checkTasks, openCatalog } from '../../src/catalog/index.js'
import { startServer } from '../../src/server.js'
import { Catalog, listedTasks } from '../../src/task/index.js'
import { hasBrowser, launchBrowser, openPage, PHONE } from '../support/browser.js'
import { library, libraryCatalog, libraryTask, serveLibrary } from '../support/library.js'

const SHOP_TASK = 'retail.address_change:train-0'
const MARKUP = '<img src=x onerror=alert(1)> <script>alert(2)</script>'

describe.runIf(hasBrowser)('playing in a browser', () => {
  const home = mkdtempSync(join(tmpdir(), 'thinkingbox-web-'))
  let browser: object
  let shop: object
  beforeAll(async () => {
    browser = await launchBrowser()
    shop = await startServer({ port: 0, catalog: await openCatalog({ home }) })
  })
  afterAll(async () => {
    await Promise.all([browser.close(), shop.close(0)])
    rmSync(home, { recursive: true })
  })

  async function open(url, options = {}) {
    const { page, ...seen } = await openPage(browser, url, options)
    onTestFinished(() => page.close())
    const button = (name) => page.getByRole('button', { name, exact: true })
    const choose = async (tool) => {
      await page.getByLabel('Find a tool').fill(tool)
      await page.keyboard.press('Enter')
    }
    const call = async (tool, args) => {
      await choose(tool)
      await button('Edit as JSON').click()
      await page.getByLabel('Arguments').fill(JSON.stringify(args))
      await button('Call').click()
      await page.getByLabel('Find a tool').waitFor()
    }
    const message = page.getByLabel('Your message')
    const verdict = () => page.getByRole('region', { name: 'Verdict' }).getByRole('heading', { level: 2 }).innerText()
    return { page, ...seen, button, choose, call, message, verdict, log: page.getByRole('log') }
  }

  it.each([
    ['a desktop', {}],
    ['a phone', PHONE],
  ])('a task is played to a pass by keyboard on %s, with nothing fetched from elsewhere', async (_, options) => {
    const { url } = await serveLibrary()
    const { page, problems, requests, message, log, verdict } = await open(`${url}/web`, options)
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }
    await page.getByRole('link', { name: /lib:one/ }).press('Enter')
    await message.pressSequentially('What is your account number?')
    await press('Tab', 'Enter')
    await log.getByText('It is M-7731.').waitFor()
    await page.getByLabel('Find a tool').pressSequentially('lend')
    await press('Enter')
    await page.locator('form input:focus').and(page.getByLabel('book_id')).pressSequentially('B1')
    await press('Tab')
    await page.keyboard.type('M-7731')
    await press('Enter')
    await log.getByText('L1', { exact: true }).waitFor()
    await message.fill(MARKUP)
    await press('Tab', 'Tab', 'Enter')
    expect(await verdict()).toBe('Pass')
    expect(await log.innerText()).toContain(MARKUP)
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true)
    expect([problems, requests.filter((request) => !request.startsWith(url))]).toEqual([[], []])
  })

  it('an episode and its drafts outlast a reload, and going back and forward; starting over asks first', async () => {
    const server = await serveLibrary()
    const { page, button, call, choose, message, log } = await open(`${server.url}/web`)
    await page.getByRole('link', { name: /lib:one/ }).click()
    await call('get_book', { id: 'B2' })
    await message.fill('A draft')
    await choose('lend')
    await page.getByLabel('member').fill('M-1')
    for (const leave of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
      await leave()
      await log.getByText('get_book').waitFor()
      expect([await message.inputValue(), await page.getByLabel('member').inputValue()]).toEqual(['A draft', 'M-1'])
    }
    expect(server.episodes.counts.live).toBe(1)
    await button('Start over').click()
    await button('Keep playing').click()
    expect(await message.inputValue()).toBe('A draft')
    await button('Start over').click()
    await button('Delete it and start over').click()
    await expect.poll(() => message.inputValue()).toBe('')
    await expect.poll(() => server.episodes.counts.live).toBe(1)
  })

  it("a form shows the chosen table's fields, and a double click makes one call", async () => {
    const { page, button, choose, log } = await open(`${shop.url}/web#task=${SHOP_TASK}`)
    const field = (name) => page.getByLabel(name, { exact: true })
    await choose('zendesk_update_item')
    await field('table').selectOption('users')
    await field('subject').waitFor({ state: 'detached' })
    expect(await field('email').count()).toBe(1)
    await button('All tools').click()
    await choose('zendesk_create_item')
    await field('email').fill('left over')
    await field('table').selectOption('tickets')
    await field('subject').fill('Moved')
    await button('Call').dblclick({ delay: 60 })
    await page.getByLabel('Find a tool').waitFor()
    await page.reload()
    await log.getByText('zendesk_create_item').first().waitFor()
    expect(await log.locator('.call').allInnerTexts()).toEqual([expect.not.stringMatching(/left over|error/)])
  })

  it('a played episode is saved as a task that `tasks check` accepts', async () => {
    const { page, button, call, verdict } = await open(`${shop.url}/web#task=${SHOP_TASK}~3`)
    await button('Finish and grade').click()
    await button('Save as a task file').click()
    expect(await page.getByRole('alert').innerText()).toContain('Doing nothing passes')
    await button('Play it again').click()
    await call('zendesk_create_item', { table: 'tickets', item: { subject: 'Moved', status: 'hold' } })
    await button('Finish and grade').click()
    expect(await verdict()).toBe('Fail')
    await page.getByText('missing change').first().waitFor()
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save as a task file').click()])
    const file = join(home, download.suggestedFilename())
    await download.saveAs(file)
    expect(readFileSync(file, 'utf8')).toContain('status: hold')
    const findings = []
    for await (const { text } of checkTasks(await openCatalog({ home, tasks: [file] }))) findings.push(text)
    expect(findings).toEqual(['1 task checked, 0 unsound.'])
  })

  it('a task is found by text, and a random one is of the split on show, even after an outage', async () => {
    const many = Array.from({ length: 507 }, (_, n) =>
      libraryTask(`a.py:test_bmd_${`${n}`.padStart(3, '0')}`, { split: 'test' }),
    )
    const catalog = new Catalog([library], [listedTasks('train', [libraryTask('lib:one')]), listedTasks('test', many)])
    const { page, button } = await open(`${(await serveLibrary({ catalog })).url}/web`)
    await page.getByRole('link', { name: /lib:one/ }).waitFor()
    await page.context().setOffline(true)
    await page.getByLabel('Split').selectOption('test')
    await page.getByRole('alert').waitFor()
    await page.context().setOffline(false)
    await button('Play a random task').click()
    await page.waitForURL(/test_bmd/)
    await page.goBack()
    await page.getByLabel('Find a task').fill('test_bmd_015')
    await expect
      .poll(() => page.locator('.task code').allInnerTexts(), { timeout: 20_000 })
      .toEqual(['a.py:test_bmd_015'])
  })

  it('a task that needs models says at the start what will work, and still ends in a verdict', async () => {
    const needy = libraryTask('needy', { user: { context: 'A brief.' }, rubrics: ['Is it polite?'] })
    const { url } = await serveLibrary({ catalog: libraryCatalog(needy) })
    const { page, button, call, verdict } = await open(`${url}/web#task=needy`)
    expect(await page.getByRole('status').innerText()).toMatch(/cannot ask them anything.*no judge/)
    await call('lend', { book_id: 'B1', member: 'M-7731' })
    await button('Finish and grade').click()
    expect(await verdict()).toBe('Pass')
  })

  it('a server with a key asks for it, and keeps it out of the address', async () => {
    const { url } = await serveLibrary({ apiKey: 'open-sesame' })
    const typed = await open(`${url}/web#task=lib:one`)
    for (const key of ['wrong', 'open-sesame']) {
      await typed.page.getByLabel('API key').fill(key)
      await typed.page.keyboard.press('Enter')
      await (key === 'wrong' ? typed.page.getByText('did not accept') : typed.message).waitFor()
    }
    const linked = await open(`${url}/key/open-sesame/web#task=lib:one`)
    await linked.message.waitFor()
    expect([typed.page.url(), linked.page.url()]).toEqual(Array(2).fill(`${url}/web#task=lib:one`))
  })
})
