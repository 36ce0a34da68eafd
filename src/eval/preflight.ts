import type { EpisodeSummary } from '../episode/index.js'
import { needsJudge } from '../grading/index.js'
import { chatModel, ModelError, type ModelSettings, type Role, variableOf } from '../llm/index.js'
import { BENCHMARK_SPLIT, type Catalog } from '../task/index.js'
import { counted } from '../terminal-text.js'
import { parseUserYaml, readUserFile } from '../text-file.js'
import { UsageError } from '../usage-error.js'
import type { Agent } from './agent.js'
import type { Environment, ListedTask } from './environment.js'

// Chooses a run's tasks, and finds what would spoil the run before any trial has been paid for.

export interface TaskSelection {
  /** `test`, the benchmark, unless given. */
  readonly split?: string
  /** In place of a split. */
  readonly uids?: readonly string[]
  readonly domains?: readonly string[]
  /** Of difficulty, in a split whose tasks have one. */
  readonly levels?: readonly number[]
  /** Only the first so many tasks. */
  readonly limit?: number
}

/** The uids in a YAML or JSON list, as `tb infer` takes it, or in a plain file with one on each line. */
export async function readTestList(path: string): Promise<string[]> {
  const { text } = readUserFile(path, '--test-list')
  const lines = text
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter((line) => line !== '')
  const isYaml = /^[-[{%]|:$/.test(lines[0] ?? '')
  const uids = isYaml ? await parseUserYaml(text, path) : lines.map((line) => line.replace(/^(["'])(.*)\1$/, '$2'))
  if (!Array.isArray(uids) || uids.length === 0) {
    throw new UsageError(`${path} lists no tasks. Write one task uid on each line, or a YAML list of them.`)
  }
  const odd = uids.findIndex((uid) => typeof uid !== 'string')
  if (odd >= 0) throw new UsageError(`Item ${odd + 1} of ${path} is not a task uid.`)
  return uids.map((uid: string) => uid.trim())
}

/** What the environment says about a task before anything is played. */
export async function probe(environment: Environment, uid: string): Promise<EpisodeSummary & { lacksUser: boolean }> {
  const session = await environment.start({ test_uid: uid, transcript: 'final' })
  try {
    const summary = await session.summary()
    // Such a task's reset carries a hint on how to configure one.
    return { ...summary, lacksUser: !summary.models.user && session.opening.observation.metadata.hint !== undefined }
  } finally {
    await session.release()
  }
}

async function* named(environment: Environment, uids: readonly string[]): AsyncGenerator<ListedTask> {
  for (const uid of new Set(uids)) yield { uid, domain: String((await probe(environment, uid)).metadata.domain) }
}

async function selectTasks(environment: Environment, selection: TaskSelection): Promise<ListedTask[]> {
  const { split = BENCHMARK_SPLIT, uids, domains, levels, limit } = selection
  if (uids && levels) throw new UsageError('--level chooses within a split. Leave it out with --test-list.')
  const tasks: ListedTask[] = []
  const seen = new Set<string>()
  for await (const task of uids ? named(environment, uids) : environment.list(split)) {
    seen.add(task.domain)
    const hasLevel = !levels || levels.includes(task.level ?? 0)
    if (hasLevel && (!domains || domains.includes(task.domain))) tasks.push(task)
    if (tasks.length === limit) return tasks
  }
  const source = uids ? 'The test list' : `Split ${split}`
  const absent = domains?.find((domain) => !seen.has(domain))
  if (absent) throw new UsageError(`${source} has no ${absent} task. Its domains: ${[...seen].join(', ')}.`)
  if (tasks.length === 0)
    throw new UsageError(`${source} has no tasks${levels ? ` of level ${levels.join(' or ')}` : ''}.`)
  return tasks
}

const PROBE_TOOL = {
  name: 'get_time',
  description: 'Tell the time.',
  input_schema: { type: 'object', properties: { city: { type: 'string' } } },
}

/**
 * Makes one real call, with a tool for the agent, since a server may run and yet have tool calling switched off.
 * It throws if the endpoint would refuse every trial, and returns a warning if it is only struggling.
 */
async function checkEndpoint(role: Role, settings: ModelSettings): Promise<string | undefined> {
  const model = chatModel({ ...settings, maxRetries: Math.min(settings.maxRetries, 2) })
  try {
    await model.complete({
      messages: [{ role: 'user', text: 'Reply with the word OK.' }],
      tools: role === 'agent' ? [PROBE_TOOL] : [],
    })
    return undefined
  } catch (error) {
    if (!(error instanceof ModelError)) throw error
    const problem = `The ${role}'s model failed its check. ${error.message.replace(/\.$/, '')}.`
    if (error.fault === 'unavailable' || error.fault === 'overloaded') return `${problem} Starting all the same.`
    const advice =
      error.fault === 'unauthorized' ? `Set ${variableOf(role, 'api-key')}.` : 'Check its URL, name and settings.'
    throw new UsageError(`${problem} ${advice}`)
  }
}

export interface PreflightOptions extends TaskSelection {
  /** The tasks. Unless given, they are the built-in ones and the imported benchmark. */
  readonly catalog?: Catalog
  /** The URL of a server to play on. The tasks, store, user and judge are then the server's. */
  readonly server?: string
  readonly skipRubrics?: boolean
  /** The models in play, as `openModels` gives them. Each is called once before the run, to check it. */
  readonly settings?: Partial<Record<Role, ModelSettings>>
  readonly onWarning?: (warning: string) => void
}

/** Gives the tasks, and a sample episode of each kind of task. */
export async function preflight(environment: Environment, agent: Agent, options: PreflightOptions) {
  const { catalog, server, skipRubrics, settings = {}, onWarning } = options
  const tasks = await selectTasks(environment, options)
  // A test list may mix the benchmark's tasks with others of the same domain.
  const kinds = new Map(tasks.map(({ uid, domain }) => [`${domain} ${uid.includes('.py:')}`, uid]))
  const samples = []
  for (const uid of kinds.values()) samples.push(await probe(environment, uid))

  const give = server ? 'Start the server with' : 'Give'
  const asksUser = agent.identity.kind !== 'golden' && agent.identity.kind !== 'noop'
  if (asksUser && samples.some(({ lacksUser }) => lacksUser)) {
    throw new UsageError(`These tasks need a model to play the user. ${give} --user-model.`)
  }
  // Rubrics are judged only once the records pass, which takes an agent that does something.
  if (!skipRubrics && agent.identity.kind !== 'noop' && !samples.some(({ models }) => models.judge)) {
    const advice = `${give} --judge-model, or pass --skip-rubrics.`
    const judged = tasks.flatMap(({ uid }) => catalog?.find(uid) ?? []).filter(needsJudge).length
    if (judged > 0) throw new UsageError(`A judge is needed for ${counted(judged, 'task')} with rubrics. ${advice}`)
    if (!catalog && samples.some(({ metadata }) => metadata.split === BENCHMARK_SPLIT)) {
      onWarning?.(`The server has no judge, so a task with rubrics cannot pass. ${advice}`)
    }
  }
  const isCalled = { agent: true, user: asksUser, judge: !skipRubrics }
  for (const role of ['agent', 'user', 'judge'] as const) {
    const warning = isCalled[role] && settings[role] && (await checkEndpoint(role, settings[role]))
    if (warning) onWarning?.(warning)
  }
  return { tasks, samples }
}
