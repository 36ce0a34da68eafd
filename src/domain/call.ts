import { LRUCache } from 'lru-cache'
import type { z } from 'zod'
import { memoize } from '../memoize.js'
import { dumps, type JsonObject, type Profile, type Snippet, type World } from '../world/index.js'
import { withoutBlanks } from './arguments.js'
import type { Domain } from './domain.js'
import { Table, type TableAccess } from './table.js'
import { DEFAULT_SEARCH_RESULTS, MAX_SEARCH_RESULTS, type RecordTool, type SearchTool, withoutNulls } from './tool.js'
import { describeIssues, isToolError, quickParse } from './validation.js'

export type ToolCall = {
  readonly tool: string
  readonly arguments: JsonObject
}

export interface ToolOutcome {
  /** The JSON text that the agent reads. */
  readonly content: string
  readonly isError: boolean
  /** The same text in parts, of which those at odd places are long and recur in other results. */
  readonly parts?: readonly string[]
}

const FAILURE_PREFIX = 'Tool execution failed: '

/** A tool's failure is an ordinary result, in the reference's shape. */
export function toolFailure(tool: string, reason: string): ToolOutcome {
  return { content: dumps({ error: FAILURE_PREFIX + reason, tool }), isError: true }
}

function invalidInput(tool: string, error: z.ZodError): ToolOutcome {
  return toolFailure(tool, `Invalid arguments: ${describeIssues(error)}`)
}

export interface CallSite {
  readonly domain: Domain
  readonly world: World
  readonly now: string
  readonly profile?: Profile
}

/** A tool is synchronous, so its calls can take turns with one set of tables. */
const tablesUnder = (profile: Profile) =>
  memoize(({ tables, writes }: RecordTool) => {
    const access: TableAccess = { world: undefined, writable: writes, profile, hasErased: false }
    const usable = Object.entries(tables).filter(([, table]) => !(profile && table.isExtra))
    return {
      access,
      db: Object.freeze(Object.fromEntries(usable.map(([alias, table]) => [alias, new Table(table, access)]))),
    }
  })
const [ownTables, referenceTables] = [tablesUnder(undefined), tablesUnder('reference')]

function attempt(tool: RecordTool, args: unknown, { domain, world, now, profile }: CallSite) {
  const input = quickParse((profile && tool.referenceInput) || tool.input, args)
  if (!input.success) return { outcome: invalidInput(tool.name, input.error) }
  const { access, db } = (profile ? referenceTables : ownTables)(tool)
  access.world = world
  access.hasErased = false
  try {
    const result = tool.run(input.data, { db, now, profile })
    if (result instanceof Promise) {
      // Left unhandled, its failure would end the process.
      result.catch(() => {})
      throw new Error(`Tool ${tool.name} is async, but tools must be synchronous`)
    }
    const content = dumps(Array.isArray(result) ? result : withoutNulls(result), domain.floatFields)
    return { outcome: { content, isError: false }, hasErased: access.hasErased }
  } finally {
    access.world = undefined
  }
}

/** Validates the arguments and runs the tool. It throws only when the tool itself is broken. */
export function runTool(tool: RecordTool, args: unknown, site: CallSite): ToolOutcome {
  const run = (given: unknown, keep = (_: { hasErased?: boolean }) => true) =>
    site.world.transaction(() => attempt(tool, given, site), keep)
  try {
    // The reference takes arguments as they come, and rolls nothing back.
    if (site.profile === 'reference') return attempt(tool, args, site).outcome
    const trimmed = withoutBlanks(tool.input, args, false)
    if (!tool.writes || trimmed === args) return run(trimmed).outcome
    // A blank counts as left out, unless it empties a stored value: that is how a list or a note is cleared.
    try {
      const { outcome, hasErased } = run(withoutBlanks(tool.input, args, true), (result) => result.hasErased === true)
      if (hasErased) return outcome
    } catch (error) {
      if (!isToolError(error)) throw error
    }
    return run(trimmed).outcome
  } catch (error) {
    if (isToolError(error)) return toolFailure(tool.name, error.message)
    throw error
  }
}

/** Escaping a whole document costs more than finding it. */
const quotedDocuments = new LRUCache<string, string>({
  maxSize: 2 ** 23,
  sizeCalculation: (quoted) => quoted.length + 64,
  memoMethod: (text) => dumps(text),
})

const FLOAT_FIELDS = new Set(['vector_distance'])

export async function runSearch(
  tool: SearchTool,
  args: unknown,
  search: (query: string, limit: number) => readonly Snippet[] | Promise<readonly Snippet[]>,
): Promise<ToolOutcome> {
  const input = quickParse(tool.input, args)
  if (!input.success) return invalidInput(tool.name, input.error)
  const { query, max_results: asked } = input.data
  const limit = asked !== null && asked > 0 ? Math.min(asked, MAX_SEARCH_RESULTS) : DEFAULT_SEARCH_RESULTS
  const parts = ['{"snippets": [']
  for (const { text, ...ranking } of await search(query, limit)) {
    const opening = `${parts.pop()}${parts.length > 0 ? ', ' : ''}${dumps(ranking, FLOAT_FIELDS).slice(0, -1)}, "text": `
    parts.push(opening, quotedDocuments.get(text) ?? quotedDocuments.memo(text), '}')
  }
  parts.push(`${parts.pop()}]}`)
  return { content: parts.reduce((whole, part) => whole + part), parts, isError: false }
}

/** Runs a call for its effect on the records. A policy search has none, so it is skipped. */
export function replayCall(call: ToolCall, site: CallSite): ToolOutcome {
  const tool = site.domain.tools.get(call.tool)
  if (!tool) return toolFailure(call.tool, `Domain ${site.domain.name} has no tool named ${call.tool}`)
  return tool.kind === 'records' ? runTool(tool, call.arguments, site) : { content: '{}', isError: false }
}

/** Whether a result's text reports the tool's own failure. */
export function isToolFailure(content: string): boolean {
  return content.startsWith(`{"error": "${FAILURE_PREFIX}`)
}
