import { createHash } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest'
import { addModelOptions } from '../../../src/cli/model-options.js'
import { openModels } from '../../../src/models.js'

const folder = mkdtempSync(join(tmpdir(), 'thinkingbox-options-'))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => vi.unstubAllEnvs())

function file(content) {
  writeFileSync(join(folder, 'file'), content)
  return join(folder, 'file')
}

const parse = (...args) => addModelOptions(new Command()).exitOverride().parse(args, { from: 'user' }).opts()
const settingsOf = async (options, env = {}) => (await openModels(options, ['agent', 'user', 'judge'], env)).settings

const CONFIG = `mcp_proxy: http://127.0.0.1:7111
orchestrator:
  type: thinkingbox
  agent_model:
    type: aoai_responses
    account_name: acme
    deployment: big
    api_version: 2024-10-21
    credential: {type: api-key, api_key: secret-agent}
    is_reasoning: yes
    reasoning_effort: medium
judge_model:
  type: anthropic
  deployment: careful
  endpoint_url: https://gateway.example/v1/messages
  top_k: 5
judge_type: motivation
user_can_end_conversation: true
user_model:
  deployment: small
  endpoint_url: http://localhost:8001/v1/chat/completions
  credential: {type: api-key, api_key: secret-user}
  temperature: 0.3
  seed: 42
  disabled_params: [max_completion_tokens]
`

describe('flags and variables', () => {
  it('give no models when there are none, blank variables included', async () => {
    for (const name of ['USER_MODEL', 'USER_TEMPERATURE', 'USER_CAN_END', 'CONFIG'])
      vi.stubEnv(`THINKINGBOX_${name}`, '')
    expect(await openModels(parse())).toMatchObject({ user: undefined, judge: undefined, configSha256: null })
  })

  it('choose the user and the judge, a flag before a variable', async () => {
    vi.stubEnv('THINKINGBOX_USER_MODEL', 'from-variable')
    vi.stubEnv('THINKINGBOX_USER_BASE_URL', 'http://localhost:8001/v1')
    vi.stubEnv('THINKINGBOX_USER_CAN_END', 'false')
    vi.stubEnv('THINKINGBOX_JUDGE_MODEL', 'from-variable')
    const { user, judge } = await openModels(parse('--judge-model', 'from-flag', '--judge-temperature', '0'))
    expect(user).toMatchObject({ canEndConversation: false, identity: { model: 'from-variable', temperature: '0.3' } })
    expect(judge.identity).toMatchObject({ model: 'from-flag', temperature: '0' })
    expect(parse('--user-can-end').userCanEnd).toBe(true)
  })

  it("share the agent's endpoint and key, but take the key to no other host", async () => {
    const options = { model: 'a', baseUrl: 'http://localhost:8001', userModel: 'u', judgeModel: 'j' }
    const env = { THINKINGBOX_AGENT_API_KEY: 'secret-agent\n', OPENAI_API_KEY: 'secret-openai' }
    const { user, judge } = await settingsOf({ ...options, judgeBaseUrl: 'http://localhost:8002' }, env)
    expect(user).toMatchObject({ url: 'http://localhost:8001/v1/chat/completions', apiKey: 'secret-agent' })
    expect(judge).toMatchObject({ url: 'http://localhost:8002/v1/chat/completions', apiKey: undefined })
  })

  it.each([
    [{ userModel: 'u' }, '--user-base-url'],
    [{ userBaseUrl: 'http://localhost:8001' }, '--user-model'],
    [{ userModel: 'u', userBaseUrl: 'localhost:8001' }, 'starts with http://'],
    [{ userModel: 'u', userBaseUrl: 'http://me:secret@localhost' }, 'THINKINGBOX_USER_API_KEY'],
    [{ userPrompt: join(folder, 'absent') }, 'no such file'],
  ])('say what is wrong with %j', async (options, advice) => {
    await expect(settingsOf(options)).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringContaining(advice),
    })
  })
})

describe('a ThinkingBox config', () => {
  it('sets all three roles', async () => {
    const { settings, user, judge, configSha256 } = await openModels(
      { config: file(CONFIG) },
      ['agent', 'user', 'judge'],
      {},
    )
    expect(settings).toMatchObject({
      agent: {
        api: 'responses',
        url: 'https://acme.openai.azure.com/openai/responses?api-version=2024-10-21',
        apiKey: 'secret-agent',
        reasoningEffort: 'medium',
        temperature: 1,
        timeoutMs: 60_000,
      },
      user: {
        api: 'chat',
        apiKey: 'secret-user',
        temperature: 0.3,
        extraBody: { seed: 42, max_completion_tokens: null },
      },
      judge: { api: 'anthropic', apiKey: undefined, temperature: undefined, extraBody: { top_k: 5 } },
    })
    expect([user.canEndConversation, judge.identity.type]).toEqual([true, 'motivation'])
    expect(configSha256).toBe(createHash('sha256').update(CONFIG).digest('hex'))
  })

  it('reads the same as Windows saves it', async () => {
    const saved = Buffer.from(`\ufeff${CONFIG.replaceAll('\n', '\r\n')}`, 'utf16le')
    expect(await settingsOf({ config: file(saved) })).toEqual(await settingsOf({ config: file(CONFIG) }))
  })

  it('keeps its key from a host that a flag puts in its place', async () => {
    const { user } = await settingsOf({ config: file(CONFIG), userBaseUrl: 'http://localhost:9000/v1' })
    expect(user).toMatchObject({ model: 'small', url: 'http://localhost:9000/v1/chat/completions', apiKey: undefined })
  })

  it('may have an agent that only ThinkingBox can run, when no agent is needed', async () => {
    const config = file(CONFIG.replace('aoai_responses', 'custom'))
    expect((await openModels({ config })).user.identity.model).toBe('small')
    await expect(settingsOf({ config })).rejects.toThrow('agent_model.type')
  })

  it.each([
    ['{type: api-key, api_key: secret-agent}', 'az-cli', 'set THINKINGBOX_AGENT_API_KEY'],
    ['secret-user}', 'secret-user', 'is not valid YAML'],
    ['temperature: 0.3', 'temperature: warm', 'user_model.temperature'],
    ['judge_type:', 'agent_model: {}\njudge_type:', 'remove agent_model'],
    ['seed: 42', 'trust_ca_path: ca.pem', 'NODE_EXTRA_CA_CERTS'],
  ])('with %j changed to %j is refused in one line that holds no key', async (from, to, advice) => {
    const error = await settingsOf({ config: file(CONFIG.replace(from, to)) }).catch((thrown) => thrown)
    expect(error).toMatchObject({ name: 'UsageError', message: expect.stringContaining(advice) })
    expect(error.message).not.toMatch(/secret|\n/)
  })
})
