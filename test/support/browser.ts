import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { available } from './bench.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path))

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true }

/** For `describe.runIf`. */
export const hasBrowser = available(executablePath)

export function launchBrowser() {
  if (!executablePath) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM_PATH.')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}

/** Opens a page, and gathers its requests and its problems: uncaught errors, console errors and alerts. */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, ...options })
  const problems = []
  const requests = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('dialog', (dialog) => {
    problems.push(`alert: ${dialog.message()}`)
    return dialog.dismiss()
  })
  page.on('request', (request) => requests.push(request.url()))
  await page.goto(url)
  return { page, problems, requests }
}
