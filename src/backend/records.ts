import { type Domain, runSearch, runTool, toolFailure } from '../domain/index.js'
import type { Profile } from '../world/index.js'
import type { Backend, OfferedTool } from './backend.js'

export interface RecordsBackendOptions {
  readonly domain: Domain
  readonly now: string
  readonly profile?: Profile
  /** The domain's tools as a scenario words and orders them. */
  readonly tools: readonly OfferedTool[]
}

/** A domain's tools over the episode's copy-on-write records. Opening it copies nothing. */
export function recordsBackend({ domain, now, profile, tools }: RecordsBackendOptions): Backend {
  return {
    replayable: true,
    open: (context) => ({
      tools,
      call({ tool: name, arguments: args }) {
        const tool = domain.tools.get(name)
        if (!tool) return toolFailure(name, `Domain ${domain.name} has no tool named ${name}`)
        if (tool.kind === 'search') return runSearch(tool, args, context.search)
        return runTool(tool, args, { domain, world: context.records, now, profile })
      },
      state: () => context.records,
    }),
  }
}
