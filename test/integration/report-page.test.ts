import { appendFileSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { compare, summarize, view } from '../../src/eval/index.js'
import { hasBrowser, launchBrowser, openPage, PHONE } from '../support/browser.js'
import { configuration, exchange, jsonLines, ownRow, planOf, say, temporaryFiles } from '../unit/eval/rows/make-rows.js'

const save = temporaryFiles()
const MARKUP = '</script><img src=x onerror=alert(1)>'
const WRONG = { kind: 'wrong_value', table: 'tickets', key: '3', field: 'priority', expected: 'normal', actual: MARKUP }
const uidOf = (task) => `retail.family_${task}:train-0`

function row(task, trial, passed, { model = 'example', tasks = 3, repeats = 3, filler = 0 } = {}) {
  const messages = [
    say('user', `Request ${task}`),
    ...exchange('get_order', { id: 'ORD-1' }),
    ...exchange('set_priority', passed ? {} : { error: 'No such priority' }, { priority: passed ? 'normal' : 'high' }),
    ...Array.from({ length: filler }, (_, line) => say('assistant', `Line ${line}`)),
    say('assistant', `Closing ${task}/${trial} ${MARKUP}`),
  ]
  const details = {
    plan: planOf({ retail: tasks }, repeats),
    configuration: { ...configuration, agent: { model } },
    diff: passed === false ? [WRONG] : [],
  }
  const error =
    passed === null ? { type: 'SystemError', stage: 'user_simulator', message: 'The user model is down' } : undefined
  return ownRow(uidOf(task), trial, passed, details, { messages, metadata: { error } })
}

/** Task 0 always passes. Task 1 has only two trials, of which one passes. Task 2 has a system error. */
const RUN = [
  [true, true, true],
  [true, false],
  [true, null, true],
].flatMap((outcomes, task) => outcomes.map((passed, trial) => row(task, trial, passed, { filler: 40 })))

describe.runIf(hasBrowser)('results in a browser', () => {
  let browser: object
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser.close())

  async function open(url, options = {}) {
    const { page, ...seen } = await openPage(browser, url, options)
    onTestFinished(() => page.close())
    const line = (task) => page.getByRole('listitem').filter({ hasText: uidOf(task) })
    const square = (task, number) => line(task).getByRole('button', { name: `Trial ${number}:` })
    return { page, ...seen, line, square, dialog: page.getByRole('dialog') }
  }

  async function report(rows, hash = '', options = {}) {
    const html = save('', `report-${Math.random()}.html`)
    await summarize(save(rows), { html })
    return open(pathToFileURL(html) + hash, options)
  }

  it('a report shows errors, gaps and one figure for "always", and fetches nothing', async () => {
    const { page, line, requests, problems } = await report(RUN)
    expect(await page.getByText('Solved always').first().locator('..').innerText()).toContain('66.67%')
    expect(await page.getByRole('img').evaluateAll((charts) => charts.map((chart) => chart.ariaLabel))).toEqual([
      '100.00% of tasks pass once and 66.67% pass always',
      'Tasks by pass rate: 1 at 50%, 2 at 100%',
    ])
    expect(await line(1).getByTitle('Trial 3 is missing').count()).toBe(1)
    await page
      .getByRole('region', { name: 'System errors' })
      .getByRole('button', { name: /The user model is down/ })
      .click()
    await page.getByText('Closing 2/1').waitFor()
    expect([requests.length, problems]).toEqual([1, []])
  })

  it("a trial's link outlasts a resume and another order of rows, and its text stays text", async () => {
    const first = await report(RUN)
    await first.square(2, 3).click()
    const rebuilt = await report(
      [row(2, 1, false), row(1, 2, true), ...RUN.toReversed()],
      new URL(first.page.url()).hash,
    )
    for (const { dialog, problems } of [first, rebuilt]) {
      expect(await dialog.getByText('Closing').innerText()).toBe(`Closing 2/2 ${MARKUP}`)
      expect(problems).toEqual([])
    }
  })

  it.each(['tickets.priority', 'set_priority: No such priority', 'A wrong change'])(
    '%s leads to its trials',
    async (name) => {
      const { page } = await report(RUN)
      await page.getByRole('button', { name }).click()
      await page.getByText('1 trial in 1 of 3 tasks').waitFor()
      expect(await page.locator('.task-line button:not(.faded)').getAttribute('title')).toBe('Trial 2: Fail')
    },
  )

  it('trials open and scroll by keyboard, and leave no dead steps for Back', async () => {
    const { page, square, dialog } = await report(RUN)
    await page.getByRole('button', { name: 'Tool usage' }).click()
    for (const number of [1, 2, 1]) {
      await square(1, 1).focus()
      if (number === 2) await page.keyboard.press('ArrowRight')
      await page.keyboard.press('Enter')
      await dialog.getByText(`Closing 1/${number - 1}`).waitFor()
      const pageTop = await page.evaluate('scrollY')
      await page.keyboard.press('PageDown')
      await page.waitForFunction(() => document.querySelector('dialog').scrollTop > 100)
      expect(await page.evaluate('scrollY')).toBe(pageTop)
      await page.keyboard.press('Escape')
      await dialog.waitFor({ state: 'detached' })
    }
    await page.goBack()
    await page.getByText('3 of 3 tasks.').waitFor()
  })

  it('a trial scrolls with a swipe on a phone', async () => {
    const { page, square, dialog } = await report(RUN, '', PHONE)
    await square(0, 1).tap()
    await dialog.getByText('Closing').waitFor()
    const touch = await page.context().newCDPSession(page)
    for (const [type, y] of [
      ['touchStart', 700],
      ['touchMove', 600],
      ['touchMove', 400],
      ['touchMove', 200],
      ['touchEnd'],
    ])
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 200, y }] : [] })
    await page.waitForFunction(() => document.querySelector('dialog').scrollTop > 100)
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true)
  })

  it('the search box keeps up at 10,140 trials', async () => {
    const size = { tasks: 507, repeats: 20 }
    const { page, line } = await report(
      Array.from({ length: 10_140 }, (_, n) => row(n % 507, Math.floor(n / 507), n % 3 > 0, size)),
    )
    await line(0).waitFor()
    const profiler = await page.context().newCDPSession(page)
    await profiler.send('Performance.enable', { timeDomain: 'threadTicks' })
    const busy = async () =>
      (await profiler.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value
    const before = await busy()
    await page.getByLabel('Find a task').pressSequentially('y_415:')
    await page.getByText('1 of 507 tasks.').waitFor()
    expect(((await busy()) - before) / 6).toBeLessThan(0.15)
  })

  const BEFORE = [0, 1, 2].flatMap((trial) => [row(0, trial, true), row(1, trial, false), row(2, trial, true)])
  const AFTER = [0, 1, 2].flatMap((trial) =>
    [trial === 0, true, true].map((passed, task) => row(task, trial, passed, { model: 'next' })),
  )

  it.each([
    ['`view`', {}],
    ['`compare --html`, on a phone,', PHONE],
  ])('%s shows the tasks gained and lost, and where two trials part', async (name, options) => {
    const [a, b, html] = [save(BEFORE), save(AFTER), save('', 'comparison.html')]
    const viewer = name === '`view`' && (await view([a, b]))
    if (viewer) onTestFinished(viewer.close)
    else await compare(a, b, { html })
    const { page, dialog, problems } = await open(viewer ? viewer.url : `${pathToFileURL(html)}`, options)
    expect(await page.getByRole('region', { name: 'Gained' }).innerText()).toContain(uidOf(1))
    await page
      .getByRole('region', { name: 'Lost' })
      .getByRole('button', { name: uidOf(0) })
      .press('Enter')
    await dialog.getByText('They part here').waitFor()
    const [shared, parted] = (await dialog.innerText()).split('They part here')
    expect(shared).toMatch(/A, trial 1\..*B, trial 2\..*get_order.*get_order/s)
    expect(parted).toMatch(/^\s*set_priority \{ "priority": "normal" \}.*set_priority \{ "priority": "high" \}/s)
    await page.keyboard.press('Escape')
    await page.getByRole('link', { name: 'B: next' }).click()
    await page.getByRole('heading', { name: 'next', exact: true }).waitFor()
    expect(problems).toEqual([])
  })

  it('`view` follows a run from its first row, past a half-written one, and when it starts afresh', async () => {
    const file = save('')
    const viewer = await view([file])
    onTestFinished(viewer.close)
    const { page, square } = await open(viewer.url)
    await page.getByText('Waiting for the first trial').waitFor()
    const text = jsonLines(BEFORE).replaceAll('Closing', 'Clôture').replaceAll('\n', '\r\n')
    appendFileSync(file, text.slice(0, -50))
    await page.getByText('8 graded trials').waitFor()
    appendFileSync(file, text.slice(-50))
    await square(2, 3).click()
    await page.getByText('Clôture 2/2').waitFor()
    rmSync(file)
    writeFileSync(file, jsonLines(AFTER.slice(0, 2)))
    await page.getByText('2 graded trials').waitFor()
  })
})

it('`view` answers only to the names of this machine, and names a file that is not there', async () => {
  const viewer = await view([save(RUN)])
  onTestFinished(viewer.close)
  const reply = await new Promise((resolve) =>
    get(`${viewer.url}results`, { headers: { host: 'evil.example' } }, resolve),
  )
  expect(reply.statusCode).toBe(403)
  await expect(view(['nowhere.jsonl'])).rejects.toThrow('Cannot read nowhere.jsonl: there is no such file')
})
