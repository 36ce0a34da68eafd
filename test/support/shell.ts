import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { PYTHON } from './python.js'
import { CLI, cleanEnv, run, scratchFolder } from './server.js'

/** A `PATH` with `thinkingbox` on it, and the tests' Python or another. */
export function readersPath(python = PYTHON) {
  const bin = scratchFolder()
  symlinkSync(CLI, join(bin, 'thinkingbox'))
  return [bin, dirname(python), process.env.PATH].join(delimiter)
}

/** Runs a script, and gives what it printed. If a command fails, so does the test, with all its output. */
export async function shell(script, options = {}) {
  const { code, stdout, stderr } = await run('sh', ['-ec', script], options)
  expect(code, `${script}\n${stdout}${stderr}`).toBe(0)
  return stdout
}

/** Runs a script until it prints a URL. Its process group gets `signal` at `stop`, or when the test ends. */
export async function serving(script, { cwd, env, signal = 'SIGTERM' } = {}) {
  const child = spawn('sh', ['-ec', script], { cwd, env: cleanEnv(env), detached: true })
  let [printed, isOver] = ['', false]
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text))
  const closed = once(child, 'close').then(() => (isOver = true))
  const stop = async (how = signal) => {
    if (!isOver) process.kill(-child.pid, how)
    await closed
  }
  onTestFinished(() => stop())
  const address = () => /(?:Listening on|running on|results at) (http:\/\/[\w.]+:\d+)\D/.exec(printed)?.[1]
  await expect.poll(() => address() || isOver, { timeout: 280_000, interval: 100 }).toBeTruthy()
  expect(address(), `${script}\n${printed}`).toBeDefined()
  return { url: address(), stop, output: () => printed }
}

/** Adds options to a script's last command. */
export const withOptions = (script, options) => `${script.trimEnd()} ${options}`
