import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Domain, Records } from '../domain/index.js'
import { reasonOf } from '../reason.js'
import { replaceFile } from '../replace-file.js'
import {
  type AgentProfile,
  BENCHMARK_SPLIT,
  type ImportedPrompts,
  type OfferedTool,
  type Origin,
  type Scenario,
  type Task,
  type TaskSource,
} from '../task/index.js'
import { dumps, type PolicyDocument, type Snapshot } from '../world/index.js'
import { ReleaseError } from './errors.js'

// An import is one file of JSON lines, so that one rename replaces all of it: a `Header`, an `Index`, and then a
// `StoredTask` for each entry of the index, in that order. A task's line is parsed only when it is asked for.

const FORMAT_NAME = 'thinkingbox-import'
const FORMAT_VERSION = 1

export function importFile(home: string): string {
  return join(home, 'benchmark.jsonl')
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

interface Header {
  readonly format: typeof FORMAT_NAME
  readonly version: number
  /** Of everything after the header's line. */
  readonly sha256: string
}

export interface StoredScenario {
  readonly name: string
  /** The name of the domain that implements its tools. */
  readonly domain: string
  readonly instructions: string | null
  /** In the scenario's order. */
  readonly tools: readonly OfferedTool[]
  /** The same tools' names, in the order of the release's tool server. */
  readonly proxyOrder: readonly string[]
  readonly policies: readonly PolicyDocument[]
  /** The seed rows, as plain JSON. */
  readonly records: Records
  readonly now: string
}

export interface StoredTask extends Omit<Task, 'scenario' | 'split' | 'matching'> {
  readonly scenario: string
}

export interface StoredRelease {
  readonly origin: Origin
  readonly agent: AgentProfile
  readonly prompts?: ImportedPrompts
  readonly scenarios: readonly StoredScenario[]
  /** In the manifest's order. */
  readonly tasks: readonly StoredTask[]
}

interface Index extends Omit<StoredRelease, 'tasks'> {
  readonly tasks: readonly Pick<StoredTask, 'uid' | 'scenario'>[]
}

function serialise({ origin, agent, prompts, scenarios, tasks }: StoredRelease): string {
  const index: Index = {
    origin,
    agent,
    prompts,
    scenarios,
    tasks: tasks.map(({ uid, scenario }) => ({ uid, scenario })),
  }
  const body = [index, ...tasks].map((line) => `${dumps(line)}\n`).join('')
  const header: Header = { format: FORMAT_NAME, version: FORMAT_VERSION, sha256: sha256(body) }
  return `${dumps(header)}\n${body}`
}

/** Replaces the import in `home` in one step: a reader sees the earlier one or this one, always whole. */
export async function writeImported(home: string, release: StoredRelease): Promise<void> {
  const text = serialise(release)
  try {
    await mkdir(home, { recursive: true })
    await replaceFile(importFile(home), (draft) => writeFile(draft, text, { flush: true }))
  } catch (error) {
    throw new ReleaseError(`Cannot write to ${home} (${reasonOf(error)}). Set THINKINGBOX_HOME to a writable folder.`)
  }
}

export interface ImportedRelease {
  /** The tasks, in the manifest's order. */
  readonly source: TaskSource
  /** By name, which is also the name of the scenario's tool server. */
  readonly scenarios: ReadonlyMap<string, Scenario>
  /** For each scenario, its tools' names in the order that the reference's Session Proxy lists them. */
  readonly proxyOrder: ReadonlyMap<string, readonly string[]>
  readonly origin: Origin
  readonly prompts?: ImportedPrompts
}

function readIfPresent(file: string): Buffer | undefined {
  try {
    return readFileSync(file)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw new ReleaseError(`Cannot read the imported benchmark in ${file}: ${reasonOf(error)}`)
  }
}

function splitLines(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = []
  for (let start = 0, end = bytes.indexOf('\n'); end >= 0; start = end + 1, end = bytes.indexOf('\n', start)) {
    lines.push(bytes.subarray(start, end))
  }
  return lines
}

function parseHeader(line: Buffer): Partial<Header> {
  try {
    return JSON.parse(String(line)) ?? {}
  } catch {
    return {}
  }
}

/** The lines after the header. The checksum vouches for them, so they need no validation of their own. */
function verifiedLines(file: string, bytes: Buffer): Buffer[] {
  const bodyStart = bytes.indexOf('\n') + 1
  const { format, version = 0, sha256: checksum } = parseHeader(bytes.subarray(0, bodyStart))
  if (format === FORMAT_NAME && version > FORMAT_VERSION) {
    throw new ReleaseError(
      `The benchmark in ${file} was imported by a newer thinkingbox-env (format ${version}): upgrade, or run \`thinkingbox import\` again.`,
    )
  }
  const body = bytes.subarray(bodyStart)
  if (format !== FORMAT_NAME || version !== FORMAT_VERSION || checksum !== sha256(body)) {
    throw new ReleaseError(`The imported benchmark in ${file} is damaged: run \`thinkingbox import\` again.`)
  }
  return splitLines(body)
}

function toScenario(stored: StoredScenario, domain: Domain, { agent, origin, prompts }: Index): Scenario {
  const { name, instructions, tools, policies, now } = stored
  let seed: Snapshot | undefined
  return {
    name,
    domain,
    agent,
    instructions,
    tools,
    policies,
    now,
    profile: 'reference',
    origin,
    prompts,
    get records() {
      seed ??= domain.load(stored.records, domain.empty('reference'))
      return seed
    },
  }
}

function lazyTasks(index: Index, lines: readonly Buffer[], scenarios: ReadonlyMap<string, Scenario>): TaskSource {
  const entries = new Map<string, { readonly line: Buffer; readonly scenario: Scenario; task?: Task }>()
  for (const [position, { uid, scenario: name }] of index.tasks.entries()) {
    const [line, scenario] = [lines[position], scenarios.get(name)]
    if (line && scenario) entries.set(uid, { line, scenario })
  }
  const uids = [...entries.keys()]
  return {
    split: BENCHMARK_SPLIT,
    size: uids.length,
    uidAt: (position) => uids[position] ?? '',
    find(uid) {
      const entry = entries.get(uid)
      if (entry && !entry.task) {
        const stored: StoredTask = JSON.parse(String(entry.line))
        entry.task = { ...stored, scenario: entry.scenario, split: BENCHMARK_SPLIT, matching: 'exact' }
      }
      return entry?.task
    },
  }
}

/**
 * What `thinkingbox import` left in `home`, if anything. A scenario whose domain is not among `domains` is left out,
 * with its tasks. Throws a `ReleaseError` for an import that is damaged or too new.
 */
export function loadImported(home: string, domains: readonly Domain[]): ImportedRelease | undefined {
  const file = importFile(home)
  const bytes = readIfPresent(file)
  if (!bytes) return undefined
  const [indexLine, ...taskLines] = verifiedLines(file, bytes)
  const index: Index = JSON.parse(String(indexLine))
  const scenarios = new Map<string, Scenario>()
  const proxyOrder = new Map<string, readonly string[]>()
  for (const stored of index.scenarios) {
    const domain = domains.find(({ name }) => name === stored.domain)
    if (!domain) continue
    scenarios.set(stored.name, toScenario(stored, domain, index))
    proxyOrder.set(stored.name, stored.proxyOrder)
  }
  return {
    source: lazyTasks(index, taskLines, scenarios),
    scenarios,
    proxyOrder,
    origin: index.origin,
    prompts: index.prompts,
  }
}
