import { describe, expect, it } from 'vitest'
import { reportText, summarize } from '../../../../src/eval/index.js'
import {
  configuration,
  exchange,
  ownRow,
  planOf,
  referenceRow,
  rowsPassing,
  say,
  temporaryFiles,
  usage,
} from '../rows/make-rows.js'

const save = temporaryFiles()
const summaryOf = async (rows, prices?) => summarize(save(rows), { prices })
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([k, value]) => [k, expect.closeTo(value, 12)]))
const PRICES = { input: 2, cached: 0.5, output: 10 }

describe("the paper's GPT-5.4 line", () => {
  it('gives its rates and costs', async () => {
    // 6,627 passes in all: 128 tasks always, 334 sometimes, 45 never.
    const passes = [
      [128, 20],
      [59, 13],
      [275, 12],
      [45, 0],
    ].flatMap(([tasks, passed]) => Array(tasks).fill(passed))
    const rows = rowsPassing(passes, 20, { usage: [usage(30_000, 4000, 10_000)] })
    rows[0].usage = [...rows[0].usage, usage(0, 790_000)]
    const summary = await summaryOf(rows, PRICES)
    expect(summary).toMatchObject({ tasks: 507, trials: 10_140, solved_once: 462, solved_always: 128, complete: true })
    expect(summary.pass_at_k[20]).toBeCloseTo(462 / 507, 12)
    expect(summary.pass_power_k_unbiased[20]).toBeCloseTo(128 / 507, 12)
    const text = reportText(summary)
    for (const figure of [
      /pass@1 +65\.36%/,
      /once +91\.12%/,
      /always +25\.25%/,
      /\$0\.131 +\$869\.80/,
      /task +\$6\.80/,
    ]) {
      expect(text).toMatch(figure)
    }
  })
})

describe('against figures recorded from `tb agg -f json` on the same rows', () => {
  const rows = rowsPassing([0, 1, 7, 10, 15, 19, 20], 20)
  const pass_at_k = near({ 5: 0.7358101135190919, 10: 0.7854923714056842, 20: 0.8571428571428571 })

  it('gives the same rates', async () => {
    expect(await summaryOf(rows)).toMatchObject({
      ...near({ tasks: 7, trials: 140, mean_pass: 0.5142857142857142, pass_at_1: 0.5142857142857143 }),
      pass_at_k,
      pass_power_k: near({ 5: 0.2925125892857143, 10: 0.2365792288459263, 20: 0.1945225841118215 }),
      errors_as_failures: null,
    })
  })

  it('leaves system errors out of the rates, and gives its rates beside them', async () => {
    const broken = rows.map((row, at) => (at === 100 || at === 120 ? referenceRow(row.uid, 0, null) : row))
    const summary = await summaryOf(broken)
    expect(summary).toMatchObject({ trials: 138, passes: 70, system_errors: 2, complete: false, solved_always: 1 })
    expect(summary.pass_at_1).toBeCloseTo((33 / 20 + 18 / 19 + 1) / 7, 12)
    expect(summary.pass_at_k).not.toHaveProperty('20')
    expect(summary.errors_as_failures).toMatchObject({
      trials: 140,
      mean_pass: 0.5,
      pass_at_k,
      pass_power_k: near({ 5: 0.23401116071428568, 10: 0.14353329171735488, 20: 0.06903353476761713 }),
    })
  })
})

describe('a summary', () => {
  it('estimates pass^k without bias as C(c, k) / C(n, k)', async () => {
    expect((await summaryOf(rowsPassing([3], 5))).pass_power_k_unbiased).toEqual(
      near({ 1: 0.6, 2: 0.3, 3: 0.1, 4: 0, 5: 0 }),
    )
  })

  it('resamples tasks, to the same interval in any order of rows', async () => {
    const rows = rowsPassing(
      Array.from({ length: 400 }, (_, task) => (task % 2) * 5),
      5,
    )
    const { pass_at_1_interval: interval } = await summaryOf(rows)
    // 0.5 ± 1.96 × 0.5 / √400. Resampling trials in place of tasks would give ± 0.022.
    expect(interval).toEqual([expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)])
    expect((await summaryOf(rows.toReversed())).pass_at_1_interval).toEqual(interval)
  })

  it('gives null, not 0, for what is undefined', async () => {
    const nothing = { cost_per_success: null, cost_per_dependable_task: null, pass_at_1_interval: null }
    const failing = await summaryOf(rowsPassing([0], 2, { usage: [usage(1e6, 0)] }), PRICES)
    expect(failing).toMatchObject({ ...nothing, pass_at_1: 0, cost: 4, failures: { id_order_only: { share: null } } })
    expect(await summaryOf([referenceRow('a', 0, null)], PRICES)).toMatchObject({
      ...nothing,
      pass_at_1: null,
      tasks: 0,
    })
    expect(await summaryOf(rowsPassing([2], 2), PRICES)).toMatchObject({ ...nothing, cost: null })
  })

  it('prices the agent alone', async () => {
    const row = ownRow('a', 0, true, { usage: { user: [usage(7, 1)], judge: [] } }, { usage: [usage(0, 1e5)] })
    expect(await summaryOf([row], PRICES)).toMatchObject({ cost: 1, tokens: { user: { input: 7 } } })
  })

  it('tells the coverage of one shard, and of all, by domain', async () => {
    const plan = planOf({ retail: 1, travel: 1 }, 2)
    const shard = (domain) => save([0, 1].map((trial) => ownRow(domain, trial, true, { domain, plan })))
    const part = await summarize(shard('retail'))
    expect(part).toMatchObject({ complete: false, coverage: 0.5, planned_trials: 4, planned_tasks: 2 })
    expect(part.domains).toMatchObject({ retail: { complete: true }, travel: { coverage: 0, pass_at_1: null } })
    expect(await summarize([shard('retail'), shard('travel')])).toMatchObject({
      complete: true,
      coverage: 1,
    })
  })

  it('says when a run of tb infer is short of trials, or of benchmark tasks', async () => {
    const rows = [
      ['a', 0],
      ['a', 1],
      ['b', 0],
    ].map(([name, trial]) => referenceRow(`sandbox_consulting.py:${name}`, trial, true))
    expect(await summaryOf(rows)).toMatchObject({
      coverage: 0.75,
      paper: {
        comparable: false,
        departures: [
          expect.stringContaining('covers 2 tasks'),
          expect.any(String),
          expect.stringContaining('do not record'),
        ],
      },
    })
  })

  it('gives the share of twin pairs in which both pass', async () => {
    const outcomes = {
      'a~1': [true, true],
      'a~2': [true, false],
      'b~1': [false, true],
      'b~2': [true, null],
      c: [true, true],
    }
    const rows = Object.entries(outcomes).flatMap(([uid, all]) =>
      all.map((passed, trial) => ownRow(uid, trial, passed)),
    )
    const summary = await summaryOf(rows)
    expect(summary.twins).toEqual({ pairs: 3, both_pass: 1, share: 1 / 3 })
    expect(reportText(summary)).toMatch(/Both twins pass +33.33% +1 of 3 twin pairs/)
  })

  it('counts cut-off replies, and names the parser for calls that stayed in the text', async () => {
    const cutOff = say('assistant', '', { cut_off: true })
    const inText = say('assistant', '<tool_call>{"name": "get_order", "arguments": {}}</tool_call>')
    const transcripts = [[cutOff, cutOff], [inText], [inText, ...exchange('get_order', {})]]
    const summary = await summaryOf(transcripts.map((messages, trial) => ownRow('a', trial, false, {}, { messages })))
    expect(summary.cut_off_replies).toBe(2)
    expect(reportText(summary)).toMatch(
      /cut off.*: 2, in 1 of 3 trials.*--max-tokens.*\n.*In 1 of 3 trials.*--tool-call-parser hermes/,
    )
  })

  it('takes __proto__ and constructor as names like any other', async () => {
    const rows = ['__proto__', 'constructor'].map((name) =>
      referenceRow(name, 0, true, { metadata: { scenario: name } }),
    )
    expect(Object.keys((await summaryOf(rows)).domains)).toEqual(['__proto__', 'constructor'])
  })
})

describe('the statement of comparability', () => {
  const helper = { model: 'openai/gpt-5.4-mini', api: 'chat', temperature: '0.3', prompts: 'reference' }
  const agent = { kind: 'model', model: 'm', api: 'chat', temperature: '1', max_tokens: '4096' }
  const paper = { ...configuration, agent, user: helper, judge: helper, search: 'reference' }
  const row = (uid, trial, settings = {}, details = {}) =>
    ownRow(uid, trial, true, { split: 'test', canonical: true, configuration: { ...paper, ...settings }, ...details })

  it("marks the published figures as comparable for a run that followed the paper's protocol", async () => {
    const summary = await summaryOf(
      Array.from({ length: 10_140 }, (_, at) => row(`t${at % 507}`, Math.floor(at / 507))),
    )
    expect(summary.paper).toMatchObject({ comparable: true, departures: [] })
    expect(reportText(summary)).toContain('GPT-5.4 (comparable): pass@1 65.36%')
  })

  it.each([
    ['The data', {}, { canonical: false }],
    ['search is lexical', { search: 'lexical' }],
    ["user's prompt", { user: { ...helper, prompts: undefined } }],
    ["agent's prompt", { agent: { ...agent, prompt_sha256: 'abc' } }],
    ['The agent is command', { agent: { kind: 'command' } }],
    ["agent's temperature is 0,", { agent: { ...agent, temperature: '0' } }],
    ["judge's temperature is unset", { judge: { ...helper, extra_body: '{"temperature":null}' } }],
    ['The judge is qwen', { judge: { ...helper, model: 'qwen' } }],
    ['Rubrics were skipped', { judge: null }, { skip_rubrics: true }],
  ])('lists the departure: %s', async (departure, settings, details) => {
    const summary = await summaryOf([row('t', 0, settings, details)])
    expect(summary.paper.departures).toEqual(
      ['covers 1 task', 'is not 20', departure].map((text) => expect.stringContaining(text)),
    )
    expect(reportText(summary)).toContain('GPT-5.4 (not comparable)')
  })
})
