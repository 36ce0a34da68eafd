import { expect, it, onTestFinished } from 'vitest'
import { example } from '../support/manual.js'
import { run, serveBuilt } from '../support/server.js'

it('solves a task with the curl script in the docs, and starts one at their MCP address', async () => {
  const server = await serveBuilt()
  onTestFinished(() => server.stop())
  const { code, stdout, stderr } = await run('sh', ['-ec', example('curl')], { env: { THINKINGBOX_URL: server.url } })
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(replies[0].observation.user_message).toContain('156 Bellwether Way')
  expect(replies.at(-1)).toMatchObject({ passed: true, reward: 1 })

  const { url } = JSON.parse(example('mcp-host')).mcpServers.shop
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'host', version: '1' } }
  const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })
  const opened = await run('curl', ['-sSf', url.replace('http://127.0.0.1:8000', server.url), '--json', request])
  expect(JSON.parse(opened.stdout).result.instructions).toContain('ORD-7312793')
})
