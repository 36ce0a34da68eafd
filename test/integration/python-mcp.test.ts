import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { available } from '../support/bench.js'
import { lend, sharedServer } from '../support/library.js'
import { ROOT } from '../support/python.js'
import { FINISH, http, run } from '../support/server.js'

/** `mcp` 2.x cannot share an environment with `openenv`, so `.ci/python.sh` gives it another. 1.x is in test/python. */
const PYTHON = join(ROOT, '.venv/mcp2/bin/python')
const START = { tool: 'start_episode', arguments: {} }
const CLOSE = { tool: 'talk_to_customer', arguments: { message: 'Enjoy.', done: true } }

async function play(mode, url, calls) {
  const { code, stdout, stderr } = await run(PYTHON, [
    join(import.meta.dirname, 'mcp_client.py'),
    mode,
    url,
    JSON.stringify(calls),
  ])
  expect(code, stderr).toBe(0)
  return JSON.parse(stdout)
}

describe.runIf(available(existsSync(PYTHON)))("Python's mcp 2.x", () => {
  const server = sharedServer()

  it.each([
    ['2026-07-28', '&episode_id=pinned', [START], '2026-07-28'],
    ['auto', '&episode_id=auto', [START], '2026-07-28'],
    ['auto', '', [], '2025-11-25'],
  ])('in mode %s plays /mcp?task=UID%s to a verdict', async (mode, name, first, revision) => {
    const played = await play(mode, `${server.url}/mcp?task=lib:one${name}`, [...first, lend('B1'), CLOSE])
    expect(played).toMatchObject({ revision, result: { verdict: 'pass' } })
  })

  it("plays through a harness's mcp_url", async () => {
    const { episode_id, mcp_url } = (await http('POST', `${server.url}/reset`, {})).body.metadata
    expect(await play('auto', mcp_url, [lend('B1')])).toMatchObject({ revision: '2026-07-28' })
    expect((await http('POST', `${server.url}/step`, { episode_id, action: FINISH })).body.reward).toBe(1)
  })
})
