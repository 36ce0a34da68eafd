import { type Domain, isToolFailure } from '../../domain/index.js'
import { type Action, actionSchema, type Episode, Refusal, type StepResult } from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import { type Scenario, type Toolbox, toolboxOf } from '../../task/index.js'
import { isJsonObject, type JsonObject } from '../../world/index.js'

export interface McpTool {
  readonly name: string
  readonly description: string
  readonly inputSchema: JsonObject
  readonly annotations: { readonly readOnlyHint: boolean; readonly openWorldHint: boolean }
}

const listings = memoize((domain: Domain) =>
  memoize(({ byName }: Toolbox): readonly McpTool[] =>
    [...byName.values()].map(({ name, description, input_schema, writes = domain.tools.get(name)?.writes }) => ({
      name,
      description,
      inputSchema: input_schema,
      annotations: { readOnlyHint: writes === false, openWorldHint: false },
    })),
  ),
)

/** An episode has a toolbox of its own when its backend lists the tools. */
export function mcpToolsOf(scenario: Scenario, toolbox = toolboxOf(scenario)): readonly McpTool[] {
  return listings(scenario.domain)(toolbox)
}

export function callAction(name: string, args: JsonObject): Action {
  return actionSchema.parse({ type: 'call_tool', tool_name: name, arguments: args })
}

const LONGEST_REQUEST_ID = 255

/** Marked, so that an agent's request id can never stand in for one of the harness's. */
export function requestIdOf(given: unknown): string | undefined {
  if (typeof given !== 'string') return undefined
  if (given.length > LONGEST_REQUEST_ID) throw new Refusal(`A request_id may have ${LONGEST_REQUEST_ID} characters.`)
  return `mcp:${given}`
}

export interface ToolAnswer {
  readonly text: string
  readonly isError: boolean
}

/** A step's result as the answer to a tool call. It tells that the episode is over, but never how it went. */
export function answerOf({ observation }: StepResult): ToolAnswer {
  const { tool_result: text, tool_error, error, finish_reason } = observation
  if (text !== undefined) return { text, isError: tool_error !== undefined || isToolFailure(text) }
  return { text: error ?? 'The episode is over.', isError: finish_reason !== 'end_turn_tool' }
}

/** The answer as data, where it is a JSON object. */
export function structuredPart({ text }: ToolAnswer): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isJsonObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** What one MCP endpoint offers. */
export interface ToolSource {
  readonly instructions?: string
  readonly tools: readonly McpTool[]
  call(name: string, args: JsonObject, requestId?: string): Promise<ToolAnswer>
}

/** An episode's tools, and nothing else of it. */
export function episodeTools(episode: Episode): ToolSource {
  return {
    tools: mcpToolsOf(episode.task.scenario, episode.toolbox),
    call: async (name, args, requestId) => answerOf(await episode.step(callAction(name, args), requestId)),
  }
}
