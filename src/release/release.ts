import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { Domain } from '../domain/index.js'
import { cached } from '../memoize.js'
import type { Origin } from '../task/index.js'
import { compareCodePoints } from '../world/index.js'
import { BENCHMARK } from './benchmark.js'
import { ReleaseError, Unsupported } from './errors.js'
import { ReleaseFiles } from './files.js'
import { type ReleaseScenario, readAgent, readScenario } from './scenario.js'
import { type StoredRelease, type StoredTask, sha256 } from './stored.js'
import { buildTask } from './task.js'
import { readTestFile, type TestFile } from './test-file.js'
import { firstRepeated, parseYaml, shaped } from './values.js'

/** A folder that holds a release. */
export interface Checkout {
  readonly folder: string
  /** Known only for a clone of our own: anyone else's may have been edited since. */
  readonly clone?: { readonly ref: string; readonly commit: string }
}

const LICENCE = 'LICENSE.txt'
const HASHED_FOLDERS = ['dataset', 'servers', 'support', 'releases']
const BYTECODE = /\/__pycache__\/|\.py[co]$/

/** The official OpenEnv adapter's `data_bundle_sha256`. */
function treeHash(files: ReleaseFiles): string {
  const paths = files.walk(HASHED_FOLDERS).filter((path) => !BYTECODE.test(path))
  if (files.isFile(LICENCE)) paths.push(LICENCE)
  const hash = createHash('sha256')
  for (const path of paths.sort(compareCodePoints)) hash.update(`${path}\0`).update(files.bytes(path)).update('\0')
  return hash.digest('hex')
}

function originOf(files: ReleaseFiles, uids: readonly string[], { clone }: Checkout): Origin {
  const hash = treeHash(files)
  const canonical = hash === BENCHMARK.treeHash
  // A fork may put the benchmark's tag on other data, which must not go by that name.
  const otherRelease = clone && clone.ref !== BENCHMARK.tag ? clone.ref : 'local'
  return {
    benchmark: BENCHMARK.name,
    data_release: canonical ? BENCHMARK.tag : otherRelease,
    data_revision: clone?.commit ?? (canonical ? BENCHMARK.commit : 'local'),
    canonical,
    data_bundle_sha256: hash,
    manifest_path: BENCHMARK.manifest,
    manifest_sha256: sha256(files.bytes(BENCHMARK.manifest)),
    manifest_uids_sha256: sha256(JSON.stringify(uids)),
    task_count: uids.length,
  }
}

export interface SkippedTask {
  readonly uid: string
  readonly reason: string
}

export interface ReadRelease extends StoredRelease {
  /** Tasks of the manifest that we could not run as the reference does. */
  readonly skipped: readonly SkippedTask[]
}

const manifestShape = z.array(z.string().regex(/^[^:/\\\p{Cc}]+:[^:\p{Cc}]+$/u, 'expected "file:test"')).min(1)

function readManifest(files: ReleaseFiles): string[] {
  return files.read(BENCHMARK.manifest, (text) => {
    const uids = shaped(manifestShape, parseYaml(text))
    const repeated = firstRepeated(uids)
    if (repeated) throw new ReleaseError(`${repeated} is listed twice`)
    return uids
  })
}

/** A fault in one test costs only that task. One in a file that tasks share stops the import. */
function aboutOneTask<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof ReleaseError ? new Unsupported(error.message) : error
  }
}

/** Reads a release's manifest and all that its tasks need, without running any of its code. */
export function readRelease(checkout: Checkout, domains: readonly Domain[]): ReadRelease {
  const files = new ReleaseFiles(checkout.folder)
  if (!files.isFile(BENCHMARK.manifest)) {
    throw new ReleaseError(`That is not the root of a ThinkingBox data release: it has no ${BENCHMARK.manifest}.`)
  }
  const uids = readManifest(files)
  const agent = readAgent(files, BENCHMARK.agent)
  const testFiles = new Map<string, TestFile>()
  const scenarios = new Map<string, ReleaseScenario>()

  function readTask(uid: string): StoredTask {
    const [fileName = '', testName = ''] = uid.split(':')
    const file = cached(testFiles, fileName, () => readTestFile(files, fileName))
    const test = aboutOneTask(() => file.test(testName))
    const name = test.settings.scenario
    const scenario = cached(scenarios, name, () => readScenario(files, name, agent, domains))
    return aboutOneTask(() => buildTask(files, uid, test, scenario))
  }

  const tasks: StoredTask[] = []
  const skipped: SkippedTask[] = []
  for (const uid of uids) {
    try {
      tasks.push(readTask(uid))
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error
      skipped.push({ uid, reason: error.message })
    }
  }
  if (tasks.length === 0) {
    throw new ReleaseError(
      `No task of this release can be imported. The first, ${skipped[0]?.uid}: ${skipped[0]?.reason}`,
    )
  }
  const stored = [...scenarios.values()].map((scenario) => scenario.stored)
  return { origin: originOf(files, uids, checkout), agent, scenarios: stored, tasks, skipped }
}
