import { resolve } from 'node:path'
import { type Backend, isUngraded, type OfferedTool } from '../backend/index.js'
import { definePolicySearch, listTool, type Records, runSearch, toolFailure } from '../domain/index.js'
import { isJsonObject, type Row } from '../world/index.js'
import { fingerprintOf } from './fingerprint.js'
import {
  DIR,
  type Instance,
  type InstanceOptions,
  InstancePool,
  type RunningServer,
  type ServerProgram,
} from './instances.js'
import { DEFAULT_TIMEOUT_SECONDS, jsonFrom, parseJson } from './program.js'

export interface ServerOptions extends ServerProgram {
  /** What gives its records as `{table: [rows]}`: a command that prints them, or one of its tools. */
  readonly state?: readonly string[] | { readonly tool: string }
  /** The tools that the agent gets. All of them, unless given. */
  readonly tools?: readonly string[]
}

export interface McpBackendOptions extends InstanceOptions {
  readonly servers: Readonly<Record<string, ServerOptions>>
  /** The scenario's. */
  readonly ungraded?: Readonly<Record<string, readonly string[]>>
  /** Adds the tool that searches the scenario's policies. */
  readonly searchesPolicies?: boolean
}

type Tables = Record<string, Row[]>

const search = definePolicySearch()

/** Each episode's folder has another path, so agents, solutions and records all know it as `{dir}`. */
const replaced = <T>(value: T, from: string, to: string): T =>
  JSON.parse(JSON.stringify(value).replaceAll(JSON.stringify(from).slice(1, -1), () => JSON.stringify(to).slice(1, -1)))

function toolsOf({ servers }: Instance, options: McpBackendOptions): Map<string, [OfferedTool, RunningServer]> {
  const byName = new Map<string, [OfferedTool, RunningServer]>()
  for (const [name, server] of servers) {
    const names = server.tools.map((tool) => tool.name)
    const wanted = options.servers[name]?.tools ?? names
    const absent = wanted.find((tool) => !names.includes(tool))
    if (absent) throw new Error(`Server ${name} has no tool ${absent}; its tools: ${names.join(', ')}`)
    for (const tool of server.tools.filter((tool) => wanted.includes(tool.name))) {
      if (byName.has(tool.name))
        throw new Error(`Two servers have a tool ${tool.name}: list each one's under \`tools\``)
      byName.set(tool.name, [replaced(tool, server.dir, DIR), server])
    }
  }
  return byName
}

async function stateOf(
  name: string,
  server: RunningServer,
  { servers, timeout }: McpBackendOptions,
): Promise<[string, Row[]][]> {
  const { state } = servers[name] as ServerOptions
  if (server.hasEnded) throw new Error(`Server ${name} has ended`)
  if (!state) return []
  const subject = `The state of server ${name}`
  const given =
    'tool' in state
      ? parseJson((await server.call({ tool: state.tool, arguments: {} })).content, subject)
      : await jsonFrom(await server.exec(state), subject, timeout ?? DEFAULT_TIMEOUT_SECONDS)
  if (isJsonObject(given) && Object.values(given).every((rows) => Array.isArray(rows) && rows.every(isJsonObject)))
    return Object.entries(replaced(given, server.dir, DIR) as Tables)
  throw new Error(`${subject} must be an object with a list of rows for each table`)
}

/** A table that several servers have is named `server.table`. */
async function tablesOf({ servers }: Instance, options: McpBackendOptions): Promise<Tables> {
  const states = [...servers].map(async ([name, server]) =>
    (await stateOf(name, server, options)).map(([table, rows]) => ({ name, table, rows })),
  )
  await Promise.allSettled(states)
  const all = (await Promise.all(states)).flat()
  const isShared = (table: string) => all.filter((other) => other.table === table).length > 1
  return Object.fromEntries(all.map(({ name, table, rows }) => [isShared(table) ? `${name}.${table}` : table, rows]))
}

/**
 * Runs MCP servers as they are, with a fresh folder and fresh processes or containers for each episode.
 *
 * @example
 * const backend = mcpBackend({
 *   cwd: import.meta.dirname,
 *   servers: { club: { command: ['python', 'club.py', '{dir}/club.db'], state: { tool: 'dump' } } },
 * })
 * const scenario = defineScenario({ name: 'club', backend })
 */
export function mcpBackend(options: McpBackendOptions): Backend {
  const { ungraded = {}, searchesPolicies } = options
  const pool = new InstancePool(options)
  const gradedPart = (table: string, row: Row) =>
    JSON.stringify([table, Object.entries(row).filter(([column]) => !isUngraded(ungraded, table, column))])
  /** The rows that the first instance started with. Every task's states share them. */
  const firstRows = new Map<string, Row>()

  /**
   * Servers stamp their starting rows with the time of day. So that this is no change, a row that an episode leaves
   * as it found it is given as the first instance had it.
   */
  function untouchedRows(start: Tables): Map<string, Row> {
    const isFirst = firstRows.size === 0
    const untouched = new Map<string, Row>()
    for (const [table, rows] of Object.entries(start)) {
      for (const row of rows) {
        const graded = gradedPart(table, row)
        if (isFirst && !firstRows.has(graded)) firstRows.set(graded, row)
        untouched.set(JSON.stringify([table, row]), firstRows.get(graded) ?? row)
      }
    }
    return untouched
  }

  const words = Object.values(options.servers).flatMap(({ command, image, state, tools }) =>
    [command, image, state && ('tool' in state ? state.tool : state), tools].flatMap((part) => part ?? []),
  )
  let firstStart: Map<string, Row> | undefined
  let lastTools: readonly OfferedTool[] = []
  return {
    replayable: false,
    fingerprint: fingerprintOf(words, resolve(options.cwd), options.seed),
    release: () => pool.stopSpares(),
    async open(context) {
      const instance = await pool.take()
      try {
        const byName = toolsOf(instance, options)
        const hasOwnSearch = searchesPolicies && !byName.has(search.name)
        const tools = [
          ...[...byName.values()].map(([tool]) => tool),
          ...(hasOwnSearch ? [{ ...listTool(search), writes: false }] : []),
        ]
        // Episodes that share one list also share its encodings.
        if (JSON.stringify(tools) !== JSON.stringify(lastTools)) lastTools = tools
        const mayStartOtherwise = Object.keys(ungraded).length > 0
        const untouched = (!mayStartOtherwise && firstStart) || untouchedRows(await tablesOf(instance, options))
        firstStart ??= untouched
        return {
          tools: lastTools,
          async call({ tool, arguments: args }) {
            const [, server] = byName.get(tool) ?? []
            if (server)
              return replaced(await server.call({ tool, arguments: replaced(args, DIR, server.dir) }), server.dir, DIR)
            if (hasOwnSearch && tool === search.name) return runSearch(search, args, context.search)
            return toolFailure(tool, `No server has a tool named ${tool}; the tools: ${[...byName.keys()].join(', ')}`)
          },
          async state(): Promise<Records> {
            const tables = Object.entries(await tablesOf(instance, options))
            const shared = (table: string, row: Row) => untouched.get(JSON.stringify([table, row])) ?? row
            return Object.fromEntries(tables.map(([table, rows]) => [table, rows.map((row) => shared(table, row))]))
          },
          close: instance.close,
        }
      } catch (error) {
        await instance.close()
        throw error
      }
    },
  }
}
