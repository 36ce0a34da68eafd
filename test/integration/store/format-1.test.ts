import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { entryId } from '../../../src/store/format.js'
import { http, serveBuilt } from '../../support/server.js'
import { eventually, HOUR, hasTypesense, startTypesense } from '../../support/typesense.js'

// The directory and the clones as release 0.1.0 left them, after it had played the first `played` actions of each.
const dump = JSON.parse(readFileSync(new URL('../../fixtures/typesense/format-1.json', import.meta.url), 'utf8'))
const unexpired = (document) => (document.expires_at ? { ...document, expires_at: Date.now() + HOUR } : document)

describe.runIf(hasTypesense)('episodes that were stored in format 1', () => {
  let typesense: Awaited<ReturnType<typeof startTypesense>>
  let servers: Awaited<ReturnType<typeof serveBuilt>>[]

  beforeAll(async () => {
    typesense = await startTypesense()
    for (const { name, fields, documents } of dump.collections) {
      await typesense.client.collections().create({ name, fields })
      await typesense.client.collections(name).documents().import(documents.map(unexpired))
    }
    const env = { TYPESENSE_API_KEY: typesense.apiKey, THINKINGBOX_HOME: join(tmpdir(), randomUUID()) }
    servers = await Promise.all([1, 2].map(() => serveBuilt(['--typesense-url', typesense.url], env)))
  })
  afterAll(async () => {
    await Promise.all(servers?.map((server) => server.stop()) ?? [])
    await typesense?.stop()
  })

  it.each(dump.episodes)(
    'open whole and play on to the required records: $id',
    async ({ id, played, actions, state_hash }) => {
      const summary = async ({ url }) => (await http('GET', `${url}/episodes/${id}`)).body
      const [first, second] = servers
      expect(await summary(first)).toMatchObject({ step_count: played, state_hash })

      // The steps that were stored are sent again, and must be known by their request ids.
      for (const [index, action] of actions.entries()) {
        await http('POST', `${first.url}/step`, { episode_id: id, action, request_id: `step-${index}` })
      }
      const ended = await summary(first)
      expect(ended).toMatchObject({ status: 'done', step_count: actions.length, diff: [] })
      // These plays never identify the person, which 0.1.0 asked for and did not grade.
      expect(ended.failed_checks.filter(({ check }) => check !== 'calls')).toEqual([])
      const entry = typesense.client.collections('thinkingbox_v1_episodes').documents(entryId(id))
      await eventually(async () => expect(await entry.retrieve()).toMatchObject({ finished: true }))
      expect(await summary(second)).toMatchObject({ status: 'done', step_count: actions.length, reward: ended.reward })
    },
  )
})
