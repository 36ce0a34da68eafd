import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Backend, OfferedTool } from '../backend/index.js'
import { toolFailure } from '../domain/index.js'
import { defineScenario, type Message, type Scenario, type Task } from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { isJsonObject, type JsonObject } from '../world/index.js'
import { commandCheck } from './command-check.js'
import { type InstanceLimit, InstancePool, type RunningServer } from './instances.js'
import { jsonFrom, parseJson, startProgram } from './program.js'

// Tests that were written for ThinkingBox itself: its scenarios, its MCP servers and its Python assertions.

const BRIDGE = fileURLToPath(new URL('./thinkingbox_tests.py', import.meta.url))
const SPLIT = 'thinkingbox'
/** ThinkingBox's own limit for a request to a server. */
const TIMEOUT_SECONDS = 120

interface ToolSettings {
  readonly name: string
  readonly is_end_turn: boolean
  readonly direct_response: string | null
  readonly override_description?: string | null
  readonly override_arg_description?: Readonly<Record<string, string>> | null
}

interface ListedTest {
  readonly uid: string
  readonly agent: {
    readonly system_instructions: string
    readonly builtin_tools: readonly (ToolSettings & OfferedTool)[]
  }
  readonly scenario: { readonly tools: readonly ToolSettings[]; readonly bot_instructions: string | null }
  readonly metadata: { readonly scenario: string; readonly test_case_file: string }
  readonly tags: { readonly skip: boolean }
  readonly query: string
  readonly bot_instructions: string | null
  readonly user_context: string | null
  readonly history: readonly Message[] | null
  readonly max_user_sim_turns: number
  readonly max_agent_sim_turns: number
  /** By server, what it is initialised with. */
  readonly init: Readonly<Record<string, JsonObject>>
  readonly judge: boolean
}

interface Listing {
  readonly servers: Readonly<Record<string, { command?: string[]; env?: Record<string, string>; cwd?: string | null }>>
  readonly tests: readonly ListedTest[]
}

export interface ThinkingboxOptions {
  /** The interpreter that has ThinkingBox and the tests' servers installed. */
  readonly python: string
  /** Test files to leave out, by name. */
  readonly skippedFiles: readonly string[]
  readonly limit?: InstanceLimit
}

function offered({ name, description, input_schema }: OfferedTool, settings: ToolSettings): OfferedTool {
  const reworded = new Map(Object.entries(settings.override_arg_description ?? {}))
  const properties = Object.entries((input_schema.properties ?? {}) as Record<string, JsonObject>).map(
    ([argument, schema]) => [
      argument,
      reworded.has(argument) ? { ...schema, description: reworded.get(argument) } : schema,
    ],
  )
  return {
    name,
    description: settings.override_description ?? description,
    input_schema: { ...input_schema, properties: Object.fromEntries(properties) },
    isEndTurn: settings.is_end_turn,
    directResponse: settings.direct_response ?? undefined,
  }
}

/** The text that one of the tools that ThinkingBox reserves gives, if the server has it. */
async function reserved(server: RunningServer, name: string, args: JsonObject = {}): Promise<string> {
  const tool = `__reserved__${name}`
  if (!server.tools.some((listed) => listed.name === tool)) return '{}'
  const { content, isError } = await server.call({ tool, arguments: args })
  if (isError) throw new Error(`${tool} failed: ${content}`)
  return content
}

async function initialize(name: string, server: RunningServer, config: JsonObject): Promise<JsonObject> {
  const reply = parseJson(await reserved(server, 'init', { config }), `The init of server ${name}`)
  const { status, ...result } = isJsonObject(reply) ? reply : { status: 'no object' }
  if (status === 'ok' || JSON.stringify(reply) === '{}') return result
  throw new Error(`The init of server ${name} failed: ${JSON.stringify(reply).slice(0, 200)}`)
}

function backendFor(pool: InstancePool, tests: readonly ListedTest[]): Backend {
  return {
    replayable: false,
    fingerprint: JSON.stringify(tests.map(({ init, scenario }) => [init, scenario.tools])),
    release: () => pool.stopSpares(),
    async open({ uid }) {
      const { init, scenario } = tests.find((test) => test.uid === uid) as ListedTest
      const { servers, close } = await pool.take()
      const started: { id: string; server: RunningServer; init: JsonObject }[] = []
      // Of two servers that have one tool, the later gets the calls.
      const byName = new Map<string, [OfferedTool, RunningServer]>()
      try {
        for (const [id, server] of servers) {
          started.push({ id, server, init: await initialize(id, server, init[id] ?? {}) })
          for (const tool of server.tools) {
            const settings = scenario.tools.find(({ name }) => name === tool.name)
            if (settings) byName.set(tool.name, [offered(tool, settings), server])
          }
        }
      } catch (error) {
        await close()
        throw error
      }
      return {
        tools: [...byName.values()].map(([tool]) => tool),
        call: (call) => byName.get(call.tool)?.[1].call(call) ?? toolFailure(call.tool, 'No server has this tool'),
        // As text, so that Python reads each number as the server wrote it.
        state: async () => ({
          servers: await Promise.all(
            started.map(async ({ id, server, init }) => ({ id, init, effects: await reserved(server, 'geteffects') })),
          ),
        }),
        close: () => Promise.allSettled(started.map(({ server }) => reserved(server, 'teardown'))).then(close),
      }
    },
  }
}

/** The tests of a checkout that has a `dataset` folder, as tasks. Their verdicts come from their own assertions. */
export async function thinkingboxTests(
  folder: string,
  { python, skippedFiles, limit }: ThinkingboxOptions,
): Promise<Task[]> {
  const cwd = resolve(folder)
  if (!existsSync(join(cwd, 'dataset', 'test_case')))
    throw new UsageError(`${folder} has no dataset/test_case. Check --tb-tests.`)
  const env = { THINKINGBOX_DATA: process.env.THINKINGBOX_DATA || cwd, FASTMCP_LOG_LEVEL: 'WARNING' }
  const bridge = (...args: string[]) => [python.includes('/') ? resolve(python) : python, BRIDGE, ...args]
  const program = startProgram(bridge('list', cwd, ...skippedFiles), cwd, env)
  const { servers, tests } = (await jsonFrom(program, python, TIMEOUT_SECONDS).catch(({ message }) => {
    throw new UsageError(
      `Cannot list the tests in ${folder}. ${message}. With --tb-python, name a Python that has ThinkingBox installed.`,
    )
  })) as Listing

  const scenarios = new Map<string, Scenario>()
  const scenarioOf = ({ uid, metadata: { scenario: name }, scenario, agent, init }: ListedTest): Scenario => {
    const key = [name, ...Object.keys(init)].join(' ')
    const programs = Object.keys(init).map((id) => {
      const { command, ...server } = (Object.hasOwn(servers, id) && servers[id]) || {}
      if (!command)
        throw new UsageError(`${uid} needs the server ${id}, which servers/servers.yaml does not give a command for.`)
      return [id, { command, env: { ...env, ...server.env }, cwd: resolve(cwd, server.cwd ?? '') }]
    })
    if (!scenarios.has(key)) {
      const pool = new InstancePool({ servers: Object.fromEntries(programs), cwd, limit, timeout: TIMEOUT_SECONDS })
      const builtinTools = agent.builtin_tools.map((tool) => offered(tool, tool))
      scenarios.set(key, {
        ...defineScenario({
          name,
          instructions: scenario.bot_instructions ?? undefined,
          backend: backendFor(
            pool,
            tests.filter(({ metadata }) => metadata.scenario === name),
          ),
        }),
        agent: { name: 'think', instructions: agent.system_instructions, builtinTools },
      })
    }
    return scenarios.get(key) as Scenario
  }

  return tests.map((test) => {
    const check = (name: string, judge: boolean) =>
      commandCheck({
        name,
        judge,
        cwd,
        env,
        timeout: TIMEOUT_SECONDS,
        command: bridge('grade', cwd, test.metadata.test_case_file, test.uid, ...(judge ? ['--judge'] : [])),
      })
    return {
      uid: test.uid,
      scenario: scenarioOf(test),
      split: test.tags.skip ? `${SPLIT}_skipped` : SPLIT,
      query: test.query,
      instructions: test.bot_instructions ?? undefined,
      history: test.history ?? undefined,
      user: test.user_context ? { context: test.user_context } : null,
      maxUserTurns: test.max_user_sim_turns,
      maxAgentTurns: Number.isSafeInteger(test.max_agent_sim_turns) ? test.max_agent_sim_turns : undefined,
      records: {},
      solution: [],
      matching: 'none',
      rubrics: [],
      // The first goes as far as it can without a judge, so that a run that has none still checks something.
      checks: [check('test', false), ...(test.judge ? [check('rubric', true)] : [])],
    }
  })
}
