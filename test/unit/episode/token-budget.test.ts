import { afterAll, describe, expect, it } from 'vitest'
import { exportTasks, openCatalog } from '../../../src/catalog/index.js'
import { actionSchema, Episodes, resetSchema } from '../../../src/episode/index.js'
import { closingMessage } from '../../../src/grading/index.js'
import { caseOf, documentsWithin, neededTools, policiesOf } from '../../../src/task/index.js'

const catalog = await openCatalog({ home: import.meta.dirname })
const episodes = new Episodes({ catalog })
afterAll(() => episodes.close())

const BUDGET = { extra_tools: 3, passages: true }
const tasks = [...catalog.entries('train', { domain: ['retail'], limit: 2 })].map(({ uid }) => catalog.task(uid))
const [task] = tasks
const namesOf = (episode) => [...episode.toolbox.byName.keys()]
const call = async (episode, tool, args) =>
  (await episode.step(actionSchema.parse({ type: 'call_tool', tool_name: tool, arguments: args }))).observation

describe('extra_tools', () => {
  it.each(tasks)('leaves $uid solvable, with three tools that it does not need', async (each) => {
    const episode = await episodes.reset({ test_uid: each.uid, ...BUDGET })
    expect(namesOf(episode).filter((name) => !neededTools(each).has(name))).toHaveLength(3)
    for (const { tool, arguments: args } of each.walkthrough.calls)
      expect((await call(episode, tool, args)).tool_error).toBeUndefined()
    expect(
      (await episode.step(actionSchema.parse({ type: 'submit_message', content: closingMessage(each) }))).reward,
    ).toBe(1)
  })

  it('does not run a tool that it left out, in a fork either', async () => {
    const [fork] = await episodes.fork(await episodes.reset({ test_uid: task.uid, extra_tools: 0 }), 1)
    const hidden = task.scenario.tools.find(({ name }) => !neededTools(task).has(name))
    expect((await call(fork, hidden.name, {})).tool_error).toBe('tool_not_found')
  })

  it('gives a family a few lists of tools, which its episodes share, and twins the same one', async () => {
    const listOf = async (test_uid) => (await episodes.reset({ test_uid, ...BUDGET })).toolbox.listings
    const cases = Array.from({ length: 30 }, (_, number) => caseOf(task.uid).replace(/\d+$/, number))
    const lists = await Promise.all(cases.map(listOf))
    expect(new Set(lists).size).toBeGreaterThan(3)
    expect(new Set(lists).size).toBeLessThanOrEqual(8)
    expect(await listOf(`${cases[0]}~2`)).toBe(lists[0])
  })
})

describe('passages', () => {
  it('lose no word of any policy, and keep a heading with its text', () => {
    for (const { uid } of catalog.entries('validation', { limit: 12 })) {
      const passages = documentsWithin(catalog.task(uid), { passages: true })
      const words = (documents) => documents.flatMap(({ text }) => text.replace(/^# .*/, '').match(/\S+/g))
      expect(words(passages)).toEqual(words(policiesOf(catalog.task(uid))))
      expect(passages.length).toBeGreaterThan(policiesOf(catalog.task(uid)).length)
      for (const { text } of passages) expect(text).not.toMatch(/\n#.*$/)
    }
  })

  it('are what a search finds, and a title finds all the parts of its policy', async () => {
    const episode = await episodes.reset({ test_uid: task.uid, passages: true })
    const search = async (args) => JSON.parse((await call(episode, 'search_policy', args)).tool_result).snippets
    const [first] = await search({ query: 'exchange a faulty product' })
    const [, query, count] = /^# (.*) \(\d\/(\d)\)\n/.exec(first.text)
    const parts = await search({ query, max_results: Number(count) })
    expect(new Set(parts.map(({ source }) => source))).toEqual(new Set([first.source]))
    expect(episode.toolbox.byName.get('search_policy').description).toContain('passages')
  })
})

it.each([
  [{ split: 'test' }, { passages: true }, 'The benchmark is played with all its tools'],
  [{ split: 'test' }, { extra_tools: 0 }, 'The benchmark is played with all its tools'],
  [{ familyTools: undefined }, { extra_tools: 3 }, 'has no family'],
])('a task with %o refuses %o', async (change, options, message) => {
  await expect(episodes.start({ ...task, ...change }, resetSchema.parse(options))).rejects.toThrow(message)
})

it('an exported chat has the tools and the search results of an episode with the same budget', async () => {
  const chosen = { split: 'train', domain: ['retail'], limit: 1, extraTools: 3, passages: true }
  const { value: chat } = await exportTasks(catalog, { ...chosen, format: 'chat' }).next()
  const episode = await episodes.reset({ test_uid: chat.uid, ...BUDGET })
  expect(chat.tools.map((tool) => tool.function.name)).toEqual(namesOf(episode))
  const [{ function: search }] = chat.messages[2].tool_calls
  expect((await call(episode, search.name, search.arguments)).tool_result).toBe(chat.messages[3].content)
  await expect(exportTasks(catalog, chosen).next()).rejects.toThrow('need --format chat')
})
