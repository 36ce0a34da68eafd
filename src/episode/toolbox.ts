import type { ToolListing } from '../domain/index.js'
import { memoize } from '../memoize.js'
import type { OfferedTool, Scenario } from '../task/index.js'

export interface Toolbox {
  readonly byName: ReadonlyMap<string, OfferedTool>
  /** As observations list them: built-in tools first, then the scenario's. */
  readonly listings: readonly ToolListing[]
}

export const toolboxOf: (scenario: Scenario) => Toolbox = memoize(({ agent, tools }) => {
  const offered = [...agent.builtinTools, ...tools]
  return {
    byName: new Map(offered.map((tool) => [tool.name, tool])),
    listings: offered.map(({ name, description, input_schema }) => ({ name, description, input_schema })),
  }
})
