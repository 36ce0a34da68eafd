import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { scratchFolder } from './server.js'

/** A stand-in for the Hugging Face Hub on loopback. It keeps one Space: its files in `folder`, and its secrets. */
export async function startHub() {
  const [folder, secrets] = [scratchFolder(), {}]
  const routes = {
    'whoami-v2': () => ({ name: 'owner', auth: { accessToken: { role: 'write' } } }),
    'repos/create': (body) => ({ url: `${url}/spaces/owner/${JSON.parse(body).name}` }),
    'tree/main': () => [],
    'validate-yaml': () => ({}),
    'preupload/main': (body) => ({
      files: JSON.parse(body).files.map(({ path }) => ({ path, uploadMode: 'regular', shouldIgnore: false })),
    }),
    'commit/main'(body) {
      const lines = body.trim().split('\n').map(JSON.parse)
      for (const { value } of lines.filter(({ key }) => key === 'file')) {
        mkdirSync(dirname(join(folder, value.path)), { recursive: true })
        writeFileSync(join(folder, value.path), value.content, 'base64')
      }
      const commitOid = '0'.repeat(40)
      return { commitOid, commitUrl: `${url}/spaces/owner/thinkingbox_env/commit/${commitOid}` }
    },
    secrets(body) {
      const { key, value } = JSON.parse(body)
      secrets[key] = value
      return {}
    },
  }
  const server = createServer(async (request, reply) => {
    const [, route] = Object.entries(routes).find(([end]) => request.url.split('?')[0].endsWith(end)) ?? []
    const answer = route?.(await text(request))
    reply.writeHead(answer ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(answer ?? {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const env = {
    HF_ENDPOINT: url,
    HF_TOKEN: 'none',
    HF_HOME: scratchFolder(),
    HF_HUB_DISABLE_XET: '1',
    HF_HUB_DISABLE_TELEMETRY: '1',
  }
  return { folder, secrets, env }
}
