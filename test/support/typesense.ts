import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Client } from 'typesense'
import { vi } from 'vitest'
import { openStore } from '../../src/store/index.js'
import { available } from './bench.js'

/** A Typesense server binary of any version. `.ci/typesense.sh` prints the path of one. */
const typesenseBinary = process.env.THINKINGBOX_TEST_TYPESENSE
export const hasTypesense = available(typesenseBinary)

export const HOUR = 3_600_000

/** Waits until `check` stops throwing. The limit is long so that a busy machine does not fail a test. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 200 })

/** From below the range that the system hands out, so that no socket takes a port while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 20_000)
    const probe = createServer().listen(port, '127.0.0.1')
    if (await once(probe, 'listening').catch(() => false)) return new Promise((done) => probe.close(() => done(port)))
  }
}

async function endProcess(child, signal = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return
  const exited = once(child, 'exit')
  child.kill(signal)
  await exited
}

export function adminOf(url, apiKey) {
  const client = new Client({ nodes: [{ url }], apiKey, connectionTimeoutSeconds: 60, logLevel: 'silent' })
  const names = async (part = '') =>
    (await client.collections().retrieve()).map(({ name }) => name).filter((name) => name.includes(part))
  const documents = async (name, filter_by) =>
    (await client.collections(name).documents().export({ filter_by })).split('\n').filter(Boolean).map(JSON.parse)
  return { client, names, documents }
}

/** A real server on loopback, with a folder of its own. */
export async function startTypesense() {
  if (!typesenseBinary) throw new Error('Set THINKINGBOX_TEST_TYPESENSE to the path of a Typesense server')
  const [port, peeringPort, apiKey] = [await freePort(), await freePort(), 'key-for-the-tests']
  const url = `http://127.0.0.1:${port}`
  const newFolder = () => mkdtempSync(join(tmpdir(), 'thinkingbox-typesense-'))
  let folder = newFolder()
  let child: ReturnType<typeof spawn>
  const server = {
    url,
    apiKey,
    ...adminOf(url, apiKey),
    async start() {
      const addresses = ['--api-address=127.0.0.1', '--peering-address=127.0.0.1']
      const ports = [`--api-port=${port}`, `--peering-port=${peeringPort}`]
      child = spawn(typesenseBinary, [`--data-dir=${folder}`, `--api-key=${apiKey}`, ...addresses, ...ports], {
        stdio: 'ignore',
      })
      await eventually(async () => {
        if (!(await fetch(`${url}/health`)).ok) throw new Error('Typesense is not ready')
      })
    },
    signal: (signal) => child.kill(signal),
    kill: () => endProcess(child),
    /** Kills it and throws its data away. */
    async wipe() {
      await server.stop()
      folder = newFolder()
    },
    async stop() {
      await server.kill()
      rmSync(folder, { recursive: true, force: true })
    },
    /** Each call gives what one more replica would have. */
    openStore: (options = {}) =>
      openStore({ typesenseUrl: url, typesenseApiKey: apiKey, lifetimes: { retentionMs: HOUR }, ...options }),
  }
  await server.start()
  return server
}
