import { createHash } from 'node:crypto'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'yaml'
import { builtinDomains } from '../../envs/index.js'
import { BENCHMARK, writeImported } from '../../src/release/index.js'
import { importFile } from '../../src/release/stored.js'
import { benchCatalog, benchSeed, benchTasks, readBench } from './bench.js'

const HOME_PREFIX = 'thinkingbox-bench-home-'

const sha256 = (text) => createHash('sha256').update(text).digest('hex')
const readYaml = (path) => parse(readBench(`release/${path}`), { version: '1.1' })

function recordedScenario(domain) {
  const { scenario: name, tools, proxy_order } = benchCatalog(domain.name)
  const { world_state, bot_instructions } = readYaml(`dataset/scenario/${name}.yaml`)
  return {
    name,
    domain: domain.name,
    instructions: bot_instructions,
    tools,
    proxyOrder: proxy_order,
    policies: world_state[name].sources.flatMap((file) => file.snippets.map((text) => ({ source: file.name, text }))),
    records: benchSeed(domain),
    now: BENCHMARK.now,
  }
}

/** The benchmark as the conformance data records it, in the shape that the importer writes. */
export function recordedRelease() {
  const uids = readYaml(BENCHMARK.manifest)
  const tasks = new Map(builtinDomains.flatMap(benchTasks).map((task) => [task.uid, task]))
  const agent = readYaml(`dataset/agent/${BENCHMARK.agent}.yaml`)
  return {
    // Without the release's Python sources there is no tree hash, and so no claim to be canonical.
    origin: {
      benchmark: BENCHMARK.name,
      data_release: 'local',
      data_revision: 'local',
      canonical: false,
      data_bundle_sha256: null,
      manifest_path: BENCHMARK.manifest,
      manifest_sha256: sha256(readBench(`release/${BENCHMARK.manifest}`)),
      manifest_uids_sha256: sha256(JSON.stringify(uids)),
      task_count: uids.length,
    },
    agent: {
      name: BENCHMARK.agent,
      instructions: agent.system_instructions,
      builtinTools: agent.builtin_tools.map(({ is_end_turn, ...tool }) => ({ ...tool, isEndTurn: is_end_turn })),
    },
    scenarios: builtinDomains.map(recordedScenario),
    tasks: uids.map((uid) => {
      const { scenario, query, user_context, records, solution, rubrics } = tasks.get(uid)
      return { uid, scenario, query, records, solution, user: { context: user_context }, rubrics }
    }),
  }
}

function removeHomesOfEndedRuns() {
  for (const name of readdirSync(tmpdir()).filter((entry) => entry.startsWith(HOME_PREFIX))) {
    try {
      process.kill(Number(name.slice(HOME_PREFIX.length)), 0) // signal 0 only asks whether the process exists
    } catch (error) {
      if (error.code === 'ESRCH') rmSync(join(tmpdir(), name), { recursive: true, force: true })
    }
  }
}

/** A `THINKINGBOX_HOME` with the benchmark imported. The test files of a run share it, as they share a parent process. */
export async function benchHome(): Promise<string> {
  const home = join(tmpdir(), `${HOME_PREFIX}${process.ppid}`)
  if (!existsSync(importFile(home))) {
    removeHomesOfEndedRuns()
    await writeImported(home, recordedRelease())
  }
  return home
}
