import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readlinkSync } from 'node:fs'
import type { Socket } from 'node:net'
import { hostname } from 'node:os'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { isInteger, parse } from 'lossless-json'

/** A running process of the user's, on this machine or in a container. It does not keep this process alive. */
export interface Program {
  readonly input: Writable
  readonly output: Readable
  /** Its exit status, or the signal that ended it. */
  readonly ended: Promise<number | string>
  /** The end of what it wrote to standard error. */
  errors(): string
  /** Ends it, and whatever it started. */
  stop(): Promise<void>
}

export type Environment = Readonly<Record<string, string | undefined>>

export const DEFAULT_TIMEOUT_SECONDS = 30
export const MOST_OUTPUT_BYTES = 64 * 2 ** 20
const KEPT_ERROR_CHARACTERS = 2000
/** How long a program has to end by itself once its input is closed. */
const GRACE_MS = 1000

/** What programs need to find each other. Nothing else is handed down, because any other variable may hold a key. */
const INHERITED =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_[A-Z]+|TZ|TMPDIR|VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|PYENV_(?:ROOT|VERSION)|NODE_PATH|JAVA_HOME)$/

/** The program gets a process group, which is killed when descriptor 3 closes, as it does even if we are killed. */
const SUPERVISED = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-'

export function tailOf(stream: Readable): () => string {
  let tail = ''
  stream.setEncoding('utf8').on('data', (text) => (tail = (tail + text).slice(-KEPT_ERROR_CHARACTERS)))
  return () => tail.trim()
}

/** Runs a command as it is given: no shell reads its words. */
export function startProgram(command: readonly string[], cwd: string, env: Environment = {}): Program {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name))
  const child = spawn('sh', ['-c', SUPERVISED, 'sh', ...command], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
  })
  const pipes = child.stdio as unknown as Socket[]
  for (const pipe of pipes) pipe.on('error', () => {}).unref()
  child.unref()
  const exited = once(child, 'exit').then(([status, signal]) => status ?? signal, String)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const killGroup = async () => {
    pipes[3]?.end()
    // A daemon that left the group may hold the pipes open for ever.
    await within(GRACE_MS, closed)
  }
  return {
    input: child.stdin,
    output: child.stdout,
    ended: exited.then((status) => killGroup().then(() => status)),
    errors: tailOf(child.stderr),
    async stop() {
      child.stdin.end()
      await within(GRACE_MS, exited)
      await killGroup()
      for (const pipe of pipes) pipe.destroy()
    },
  }
}

const TIMED_OUT = Symbol()

async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | typeof TIMED_OUT> {
  const done = new AbortController()
  const timer = sleep(milliseconds, TIMED_OUT, { signal: done.signal }).catch(() => TIMED_OUT)
  return (Promise.race([work, timer]) as Promise<T | typeof TIMED_OUT>).finally(() => done.abort())
}

/** An error whose message ends with the program's own last words. */
export function failureOf(program: Program, what: string): Error {
  const lastLines = program.errors().split('\n').slice(-3).join(' ').replace(/\s+/g, ' ')
  return new Error(lastLines ? `${what}: ${lastLines}` : what)
}

/** Waits for something that a program does, and throws if that takes too long. */
export async function inTime<T>(program: Program, name: string, seconds: number, work: Promise<T>): Promise<T> {
  const result = await within(seconds * 1000, work)
  if (result === TIMED_OUT) throw failureOf(program, `${name} gave no answer in ${seconds} seconds`)
  return result
}

/** All that a program prints, as JSON. Throws if it fails, takes too long or prints anything else. */
export async function jsonFrom(program: Program, name: string, seconds: number): Promise<unknown> {
  const read = async () => {
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of program.output) {
      size += chunk.length
      if (size > MOST_OUTPUT_BYTES) throw new Error(`${name} printed over ${MOST_OUTPUT_BYTES} bytes`)
      chunks.push(chunk)
    }
    const status = await program.ended
    if (status !== 0) throw failureOf(program, `${name} ended with status ${status}`)
    return parseJson(Buffer.concat(chunks).toString(), name)
  }
  program.input.end()
  return inTime(program, name, seconds, read()).finally(() => program.stop())
}

/** A 64-bit id would be rounded to its neighbour's, so a whole number that is too large to hold becomes text. */
const exactly = (digits: string) => (isInteger(digits) && !Number.isSafeInteger(+digits) ? digits : +digits)

export function parseJson(text: string, name: string): unknown {
  try {
    return /\d{16}/.test(text)
      ? parse(text, null, { parseNumber: exactly, onDuplicateKey: ({ newValue }) => newValue })
      : JSON.parse(text)
  } catch {
    throw new Error(`${name} must give JSON, and gave ${JSON.stringify(text.slice(0, 200))}`)
  }
}

/** Process ids mean something only on one machine, and on Linux only in one namespace. */
const PID_SPACE = createHash('sha256')
  .update(hostname() + (existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : ''))
  .digest('hex')
  .slice(0, 8)

/** Marks the folders and containers of this process. */
export const OWNER = `${PID_SPACE}-${process.pid}-${Math.round(performance.timeOrigin)}`

/** Whether a mark is that of a process that is gone. */
export function isAbandoned(owner: string): boolean {
  const [space, pid, started] = owner.split('-')
  if (space !== PID_SPACE) return false
  if (Number(pid) === process.pid) return Number(started) < Date.now() - process.uptime() * 1000 - GRACE_MS
  try {
    return !process.kill(Number(pid), 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}
