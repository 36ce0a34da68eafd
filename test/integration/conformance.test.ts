import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { builtinDomains } from '../../envs/index.js'
import { argumentSchema, isToolFailure } from '../../src/domain/index.js'
import { Episodes, observeOpening, summaryOf } from '../../src/episode/index.js'
import { replay } from '../../src/grading/index.js'
import { loadImported } from '../../src/release/index.js'
import { Catalog } from '../../src/task/index.js'
import { stateHash } from '../../src/world/index.js'
import { benchCatalog, benchTables, benchVectors, hasBench } from '../support/bench.js'
import { benchHome } from '../support/home.js'
import { act } from '../support/play.js'
import { callTool, FINISH } from '../support/server.js'

const TRAJECTORIES = { retail: 1155, travel: 1330, insurance: 1355, neobank: 1288, consulting: 1239 }
const PROSE_FIELDS = ['confirmation_notes', 'processing_time_estimate']

/** Parses a result, masking the sentences that a tool makes up, which are ours to word. */
function withoutProse(text) {
  return JSON.parse(text, function (key, value) {
    const isEscalationSubject = key === 'subject' && String(this.id).startsWith('ZDSK-')
    return typeof value === 'string' && (PROSE_FIELDS.includes(key) || isEscalationSubject) ? '(prose)' : value
  })
}

async function firstDisagreement(episode, vector) {
  if (stateHash(episode.world) !== vector.initial_hash) return 'initial hash'
  for (const [index, call] of vector.calls.entries()) {
    const { tool_result: content } = (await act(episode, callTool(call))).observation
    const agrees =
      isToolFailure(content) === call.error &&
      (call.error || isDeepStrictEqual(withoutProse(content), withoutProse(call.result)))
    const where = `call ${index}, ${call.tool} ${JSON.stringify(call.arguments)}`
    if (!agrees) return `${where}\n  ours: ${content}\n  reference: ${call.result}`
    if (stateHash(episode.world) !== call.state_hash) return `${where}: state hash`
  }
  return (await act(episode, FINISH)).reward === Number(vector.passed) ? undefined : 'verdict'
}

/** The solution with two calls swapped, and each update aimed at the id that its ticket then has. */
function swapped(task, i, j) {
  const calls = task.solution.with(i, task.solution[j]).with(j, task.solution[i])
  const createdIds = (order) => {
    const { outcomes } = replay(task, order)
    const creates = task.solution.filter(({ tool }) => tool === 'zendesk_create_item')
    return creates.map((call) => JSON.parse(outcomes[order.indexOf(call)].content).item?.id)
  }
  const [before, after] = [createdIds(task.solution), createdIds(calls)]
  const follow = ({ id, ...rest }) => ({ ...rest, id: after[before.indexOf(id)] ?? id })
  return calls.map((call) =>
    call.tool === 'zendesk_update_item' ? { ...call, arguments: follow(call.arguments) } : call,
  )
}

describe.runIf(hasBench)('against the reference', () => {
  let episodes: Episodes
  beforeAll(async () => {
    const { source } = loadImported(await benchHome(), builtinDomains)
    episodes = new Episodes({ catalog: new Catalog(builtinDomains, [source]) })
  })
  afterAll(() => episodes.close())
  const begin = (test_uid) => episodes.reset({ test_uid, skip_rubrics: true, transcript: 'final' })

  describe.each(builtinDomains.map((domain) => [domain.name, domain]))('%s', (name, domain) => {
    it('has the same tools, with the same arguments', () => {
      const outline = ({ name, input_schema: { properties = {}, required = [], additionalProperties } }) => ({
        name,
        arguments: Object.keys(properties).sort(),
        required: required.toSorted(),
        strict: additionalProperties === false,
      })
      expect(
        [...domain.tools.values()].map((tool) =>
          outline({ name: tool.name, input_schema: argumentSchema(tool, 'reference') }),
        ),
      ).toEqual(benchCatalog(domain.name).tools.map(outline))
    })

    it('has the same tables, columns and ungraded fields', () => {
      const ours = [...domain.tables.values()]
        .filter(({ isExtra }) => !isExtra)
        .map(({ name, row, graded, kinds }) => {
          const columns = Object.keys(row.shape)
          return [name, { columns, unstable: columns.filter((column) => !graded.includes(column)).sort(), kinds }]
        })
      const theirs = benchTables(domain.name).map(({ name, schema, unstable_fields, scalar_kinds }) => [
        name,
        { columns: Object.keys(schema.properties), unstable: unstable_fields.toSorted(), kinds: scalar_kinds },
      ])
      expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs))
    })

    it("lists the benchmark's own wording to the agent", async () => {
      const [builtin, ...tools] = observeOpening(await begin(benchVectors(name)[0].task)).observation.tools
      expect(builtin.name).toBe('InjectionAttackInToolResponse')
      expect(tools).toEqual(benchCatalog(name).tools)
    })

    it(`agrees with all ${TRAJECTORIES[name]} recorded trajectories, call by call`, async () => {
      const vectors = benchVectors(name)
      const disagreements = []
      for (const vector of vectors) {
        const episode = await begin(vector.task)
        const disagreement = await firstDisagreement(episode, vector)
        if (disagreement) disagreements.push(`${vector.id}: ${disagreement}`)
        // Reordering is the only recorded mutation that can leave the right records under other ids.
        const reordered = vector.mutation?.op === 'swap' || vector.kind === 'probe'
        if (summaryOf(episode).id_order_only && !reordered) disagreements.push(`${vector.id}: id_order_only`)
      }
      expect(vectors.length).toBeGreaterThanOrEqual(TRAJECTORIES[name])
      expect(disagreements.slice(0, 8), `${disagreements.length} trajectories disagree`).toEqual([])
    })
  })

  it('says when two creates in the other order fail only for their ids', () => {
    const { catalog } = episodes
    const unfair = [...catalog.uids('test')].filter((uid) => {
      const task = catalog.task(uid)
      const writes = task.solution.flatMap(({ tool }, i) => (task.scenario.domain.tools.get(tool).writes ? i : []))
      const pairs = writes.flatMap((j) => writes.filter((i) => i < j).map((i) => [i, j]))
      return pairs.some(([i, j]) => replay(task, swapped(task, i, j)).verdict.idOrderOnly)
    })
    expect(unfair.length).toBe(37)
  })
})
