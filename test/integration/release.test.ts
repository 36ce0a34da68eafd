import { beforeAll, describe, expect, it } from 'vitest'
import { builtinDomains } from '../../envs/index.js'
import { argumentSchema } from '../../src/domain/index.js'
import { BENCHMARK, loadImported } from '../../src/release/index.js'
import { readRelease } from '../../src/release/release.js'
import { misfitOf } from '../../src/release/schema-fit.js'
import { requiredRecords } from '../../src/task/index.js'
import { dumps, stateHash } from '../../src/world/index.js'
import { benchCatalog, benchVectors, hasBench } from '../support/bench.js'
import { benchHome, recordedRelease } from '../support/home.js'

const checkout = process.env.THINKINGBOX_RELEASE
const asStored = (value) => JSON.parse(dumps(value))

describe.runIf(hasBench)('the recorded benchmark', () => {
  it('offers no schema that our tools do not fit', () => {
    const misfits = builtinDomains.flatMap((domain) =>
      benchCatalog(domain.name).tools.flatMap(({ name, input_schema }) => {
        const ours = argumentSchema(domain.tools.get(name), 'reference')
        const misfit = misfitOf(input_schema, ours)
        return misfit ? [`${domain.name} ${name}: ${misfit}`] : []
      }),
    )
    expect(misfits).toEqual([])
  })

  it("comes back from a home with each task's required state as the reference hashed it", async () => {
    const { source } = loadImported(await benchHome(), builtinDomains)
    const vectors = builtinDomains.flatMap(({ name }) => benchVectors(name))
    const hashes = new Map(vectors.map(({ task, golden_hash }) => [task, golden_hash]))
    const uids = Array.from({ length: source.size }, (_, index) => source.uidAt(index))
    expect(uids).toHaveLength(507)
    expect(uids.filter((uid) => stateHash(requiredRecords(source.find(uid))) !== hashes.get(uid))).toEqual([])
  })
})

// CI cannot have the release itself, so these are the only tests that may skip there.
describe.runIf(checkout)('a real checkout of the release', () => {
  let release: ReturnType<typeof readRelease>
  let recorded: ReturnType<typeof recordedRelease>
  beforeAll(() => {
    release = readRelease({ folder: checkout }, builtinDomains)
    recorded = recordedRelease()
  })

  it('is canonical, with the hashes that the official adapter states', () => {
    expect(release.origin).toEqual({
      ...recorded.origin,
      canonical: true,
      data_release: BENCHMARK.tag,
      data_revision: BENCHMARK.commit,
      data_bundle_sha256: '16803d95d161ca06309d95f0dbbcbbb7b3fdf8a61e2b4eacfe920781b12f18ff',
    })
  })

  it('gives the same 507 tasks as the recording, in the same order', () => {
    expect(release.skipped).toEqual([])
    expect(release.tasks).toHaveLength(507)
    for (const [index, task] of release.tasks.entries()) expect(asStored(task)).toEqual(asStored(recorded.tasks[index]))
  })

  it('gives the recorded agent', () => {
    expect(release.agent).toEqual(recorded.agent)
  })

  it.each(builtinDomains.map(({ name }) => name))(
    'gives the recorded catalog, policies and seed rows of %s',
    (name) => {
      const [ours, theirs] = [release, recorded].map(({ scenarios }) => scenarios.find(({ domain }) => domain === name))
      expect(ours).toEqual(theirs)
      expect(JSON.stringify(ours.tools, null, 1), 'keys in the same order').toBe(JSON.stringify(theirs.tools, null, 1))
    },
  )
})
