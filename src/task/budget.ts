import { LRUCache } from 'lru-cache'
import type { OfferedTool } from '../backend/index.js'
import { memoize } from '../memoize.js'
import type { PolicyDocument } from '../world/index.js'
import { BENCHMARK_SPLIT } from './catalog.js'
import { caseOf, neededTools } from './family.js'
import { policiesOf } from './opening.js'
import { Random } from './random.js'
import type { Task } from './task.js'

/** Ways to play a task in fewer tokens. Neither changes how it is graded. */
export type TokenBudget = {
  /** Offers only the tools that the task's family needs, and this many that it does not. */
  readonly extraTools?: number
  /** Policy search gives passages in place of whole documents. */
  readonly passages?: boolean
}

/** Why the task cannot be played within this budget, if it cannot. */
export function budgetProblem(task: Task, { extraTools, passages }: TokenBudget): string | undefined {
  if (task.split === BENCHMARK_SPLIT && (passages || extraTools !== undefined))
    return 'The benchmark is played with all its tools and with whole documents.'
  if (extraTools !== undefined && !task.familyTools)
    return `Task ${task.uid} has no family, so it is not known which tools it can do without.`
}

/** A family's tasks choose among this many sets of extra tools, so that episodes still share their tool lists. */
const SETS_A_FAMILY = 8
const PASSAGE_LENGTH = 700
const PASSAGE_SEARCH =
  "Search the company's written policies. Returns the best-matching passages, max_results of them. " +
  'To read all the parts of a policy, search for its title.'

const toolLists = memoize((_: readonly OfferedTool[]) => new LRUCache<string, readonly OfferedTool[]>({ max: 256 }))

/** Those of a backend's tools that are offered. Twins get the same ones. */
export function toolsWithin(task: Task, tools: readonly OfferedTool[], { extraTools, passages }: TokenBudget) {
  if (extraTools === undefined && !passages) return tools
  const needed = extraTools === undefined ? undefined : neededTools(task)
  const set = new Random(caseOf(task.uid)).int(1, SETS_A_FAMILY)
  const unneeded = tools.filter(({ name }) => needed && !needed.has(name))
  const hidden = new Random(`${task.family}/${set}`).shuffle(unneeded).slice(extraTools)
  const offered = tools.filter((tool) => !hidden.includes(tool))
  const key = [Boolean(passages), ...offered.map(({ name }) => name)].join(' ')
  const isSearch = ({ name }: OfferedTool) => task.scenario.domain.tools.get(name)?.kind === 'search'
  const list =
    toolLists(tools).get(key) ??
    offered.map((tool) => (passages && isSearch(tool) ? { ...tool, description: PASSAGE_SEARCH } : tool))
  toolLists(tools).set(key, list)
  return list
}

/** One line that is a heading, or that leads in to a list. */
const LEADS_IN = /^(?:#.*|\*\*.*\*\*|.*:)$/

/** Paragraphs, lists and tables stay whole, and with the line that leads in to them. */
function split({ source, text }: PolicyDocument): PolicyDocument[] {
  const blocks = text.trim().split(/\s*\n\s*\n/)
  const title = /^# .*$/.test(blocks[0] ?? '') ? blocks.shift() : `# ${source}`
  const parts: string[][] = []
  for (const block of blocks) {
    const part = parts.at(-1)
    if (part && (part.join('').length + block.length <= PASSAGE_LENGTH || part.every((line) => LEADS_IN.test(line))))
      part.push(block)
    else parts.push([...(part?.splice(part.findLastIndex((line) => !LEADS_IN.test(line)) + 1) ?? []), block])
  }
  if (parts.length < 2) return [{ source, text }]
  // The numbers tell an agent that there is more to read.
  return parts.map((part, at) => ({ source, text: [`${title} (${at + 1}/${parts.length})`, ...part].join('\n\n') }))
}

const passagesOf = memoize((documents: readonly PolicyDocument[]) => documents.flatMap(split))

/** What a search ranks. */
export function documentsWithin(task: Task, { passages }: TokenBudget): readonly PolicyDocument[] {
  return passages ? passagesOf(policiesOf(task)) : policiesOf(task)
}
