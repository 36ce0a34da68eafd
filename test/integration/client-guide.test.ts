import { build } from 'esbuild'
import { expect, it, onTestFinished } from 'vitest'
import { hasBrowser, launchBrowser } from '../support/browser.js'
import { example } from '../support/manual.js'
import { serveBuilt } from '../support/server.js'

it.runIf(hasBrowser)("docs/typescript.md's example runs in a browser", async () => {
  const server = await serveBuilt()
  onTestFinished(() => server.stop())
  const stdin = { contents: example('browser').replace('http://127.0.0.1:8000', server.url), resolveDir: '.' }
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', platform: 'browser', write: false })
  expect(outputFiles[0].text.length).toBeLessThan(30_000)

  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(`${server.url}/health`)
  const printed = []
  page.on('console', (message) => message.type() === 'log' && printed.push(message.text()))
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text })
  await expect.poll(() => printed.join('\n'), { timeout: 30_000 }).toMatch(/@.*ORD-7312793.*\n0 missing_change$/s)
})
