import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { hasBench } from '../support/bench.js'
import { benchHome } from '../support/home.js'
import { hasPython, python, ROOT } from '../support/python.js'
import { http, scratchFolder, serveBuilt } from '../support/server.js'

const CHECKS = [
  'not_a_server_error',
  'status_code_conformance',
  'content_type_conformance',
  'response_headers_conformance',
  'response_schema_conformance',
]

/** Made-up names would only ever earn a 404, so most requests get real ones. */
function configOf(parameters) {
  const entries = Object.entries(parameters)
  const name = (key) => key.replace('.', '_')
  return [
    ...entries.map(([key, values]) => `[dictionaries.${name(key)}]\nvalues = ${JSON.stringify(values)}`),
    // 503 is the documented answer to a system error, after a reset with on_system_error: raise.
    '[checks.not_a_server_error]\nexpected-statuses = ["2xx", "3xx", "4xx", "503"]',
    '[parameters]',
    ...entries.map(([key]) => `"${key}" = { dictionary = "${name(key)}", probability = 0.8 }`),
  ].join('\n')
}

/** Each use gets episodes of its own, since a request may finish, replace or delete the one that it names. */
async function realNames(url) {
  const twenty = (make) => Promise.all(Array.from({ length: 20 }, (_, index) => make(`name-${index}`)))
  const reset = async () => (await http('POST', `${url}/reset`, {})).body.metadata
  const episodeIds = () => twenty(async () => (await reset()).episode_id)
  const proxySession = async (session_id) => {
    const session = { session_id, server_config: { sandbox_external_retail: {} }, available_tools: ['get_order'] }
    expect((await http('POST', `${url}/session_create`, session)).status).toBe(200)
    return session_id
  }
  return {
    'path.env': ['thinkingbox_env'],
    'path.name': ['retail', 'travel'],
    'path.id': await episodeIds(),
    'path.token': await twenty(async () => (await reset()).mcp_url.split('/').at(-1)),
    'query.episode_id': await episodeIds(),
    'body.episode_id': await episodeIds(),
    'body.session_id': await twenty(proxySession),
    'body.tool_name': ['get_order'],
    'body.split': ['validation', 'test'],
  }
}

it.runIf(hasPython && hasBench)('schemathesis finds no 500 and no reply outside openapi.yaml', async () => {
  const server = await serveBuilt([], { THINKINGBOX_HOME: await benchHome() })
  onTestFinished(() => server.stop())
  const cwd = scratchFolder()
  writeFileSync(join(cwd, 'schemathesis.toml'), configOf(await realNames(server.url)))

  const target = [join(ROOT, 'openapi.yaml'), '--url', server.url, '--max-redirects', '0']
  const bounds = ['--seed', '1', '--max-examples', '20', '--phases', 'coverage,fuzzing', '--request-timeout', '20']
  const checks = ['--checks', CHECKS.join(','), '--suppress-health-check', 'all']
  const casesRun = async (...filter) => {
    const report = await python(['-m', 'schemathesis.cli', 'run', ...target, ...bounds, ...checks, ...filter], { cwd })
    return Number(/(\d+) generated/.exec(report)?.[1])
  }
  // These end the proxy sessions that the other routes need, so they go last.
  const sweeping = '/session_destroy_all|/garbage_collect'
  expect(await casesRun('--exclude-path-regex', sweeping)).toBeGreaterThan(500)
  expect(await casesRun('--include-path-regex', sweeping)).toBeGreaterThan(0)
  expect(server.output()).not.toContain('A request failed')
})
