import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { settleNumbers } from '../domain/index.js'
import type { CallMessage, Message } from '../task/index.js'
import { ReleaseError, Unsupported, within } from './errors.js'
import type { ReleaseFiles } from './files.js'
import { mergeConfig, mergeTags, type ReleaseScenario, readServerConfig } from './scenario.js'
import type { StoredTask } from './stored.js'
import type { Test } from './test-file.js'
import { checksOf } from './validators.js'
import { jsonObject, type Mapping, mapping, own, parseYaml, shaped } from './values.js'

const kind = <T extends string>(name: T) => ({ T: z.literal(name).default(name), metadata: jsonObject.default({}) })
const id = z.string().optional()
const call = z.object({ ...kind('ToolCall'), name: z.string(), arguments: jsonObject, id })
const message = z.union([
  z.object({ ...kind('Text'), role: z.enum(['system', 'user', 'assistant']), content: z.string() }),
  call,
  z.object({ ...kind('ParallelToolCall'), tool_calls: z.array(call) }),
  z.object({ ...kind('ToolResponse'), name: z.string(), content: z.string(), id }),
])

/** Gives a lone call a batch of its own, and numbers the calls and responses that have no id, so that they pair up. */
function toTranscript(messages: z.output<typeof message>[]): Message[] {
  const unnamed = { calls: 0, responses: 0 }
  const withId = (made: z.output<typeof call>): CallMessage => ({
    ...made,
    id: made.id ?? `history_${unnamed.calls++}`,
  })
  return messages.map((item): Message => {
    if (item.T === 'Text') return item
    if (item.T === 'ToolResponse') return { ...item, id: item.id ?? `history_${unnamed.responses++}` }
    if (item.T === 'ToolCall') return { T: 'ParallelToolCall', metadata: {}, tool_calls: [withId(item)] }
    return { ...item, tool_calls: item.tool_calls.map(withId) }
  })
}

function slice(messages: readonly Mapping[], start: string, end: string): Mapping[] {
  const positionOf = (messageId: string) => {
    const position = messages.findIndex(({ message_id }) => message_id === messageId)
    if (position < 0) throw new ReleaseError(`no message has the message_id "${messageId}"`)
    return position
  }
  const from = /^\d+$/.test(start) ? Number(start) : positionOf(start)
  const to = end ? positionOf(end) : messages.length
  if (end ? from >= to : from > to) throw new ReleaseError(`there are no messages from ${start} to ${end || 'the end'}`)
  return messages.slice(from, to)
}

/** The turns that `key:start:end` names in the `.meta.yaml` beside a test file. `end` is left out. */
function readHistory(files: ReleaseFiles, testPath: string, reference: string): Message[] {
  const [, key, start = '', end = ''] = /^(.+):([^:]*):([^:]*)$/.exec(reference) ?? []
  if (!key) throw new ReleaseError(`its history "${reference}" is not of the form key:start:end`)
  return files.read(testPath.replace(/\.py$/, '.meta.yaml'), (text) => {
    const group = own(shaped(z.object({ $history: mapping }), parseYaml(text)).$history, key)
    if (!group) throw new ReleaseError(`$history has no ${key}`)
    return toTranscript(shaped(z.array(message), slice(shaped(z.array(mapping), group), start, end)))
  })
}

/** Throws a `ReleaseError` that says why the test cannot become a task. */
export function buildTask(files: ReleaseFiles, uid: string, test: Test, scenario: ReleaseScenario): StoredTask {
  const { init, tags, query, user_context, bot_instructions, history, ...limits } = test.settings
  const { server, domain } = scenario
  if (tags.skip || scenario.tags.skip) throw new Unsupported('it is tagged skip')
  const otherServer = Object.keys(init).find((name) => name !== server)
  if (otherServer) throw new Unsupported(`it needs a second tool server, ${otherServer}`)
  const checks = within('its test', () => checksOf(test, server))

  const config = within('its init', () => readServerConfig(mergeConfig(scenario.config, own(init, server))))
  if (!isDeepStrictEqual(config.policies, scenario.stored.policies)) {
    throw new Unsupported("it changes its scenario's policy documents")
  }
  const records = within('its data_patch', () => {
    const settled = settleNumbers(domain, config.patch)
    domain.load(settled, scenario.seed)
    return settled
  })
  return {
    uid,
    scenario: scenario.stored.name,
    query,
    instructions: bot_instructions ?? undefined,
    history: history ? readHistory(files, test.module.path, history) : undefined,
    records,
    solution: config.solution,
    user: user_context ? { context: user_context } : null,
    rubrics: checks.has('rubrics') && scenario.reportsRubrics ? config.rubrics : [],
    maxUserTurns: limits.max_user_sim_turns,
    maxAgentTurns: limits.max_agent_sim_turns,
    tags: mergeTags(scenario.tags, tags),
  }
}
