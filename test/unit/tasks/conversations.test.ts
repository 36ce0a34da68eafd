import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { builtinDomains } from '../../../envs/index.js'
import { observeOpening } from '../../../src/episode/index.js'
import { readValues } from '../../../src/episode/users/verdicts.js'
import { closingMessage } from '../../../src/grading/index.js'
import { Catalog, familyId, familySplits, generateTask, Random } from '../../../src/task/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { conversation, factsIn, tasksOf, userSays } from '../../support/families.js'
import { act, registry } from '../../support/play.js'

const PHRASINGS = parse(readFileSync(new URL('./phrasings.yaml', import.meta.url), 'utf8'))
const families = builtinFamilies.filter((family) => familyId(family) in PHRASINGS)
const tasks = families.map((family) => generateTask(family, 'validation', 0))

describe('messages as agents write them', () => {
  it('bring nearly every fact that they ask for, and seldom another', () => {
    const [missed, offered] = [[], []]
    const cases = families.flatMap((family) => {
      const task = generateTask(family, 'validation', 14)
      return Object.entries(PHRASINGS[familyId(family)]).map((row) => [task, ...row])
    })
    const required = (labels) => labels.filter((name) => !name.endsWith('?'))
    for (const [task, message, labels] of cases) {
      const given = factsIn(task, userSays(task, message))
      missed.push(
        ...required(labels)
          .filter((name) => !given.includes(name))
          .map((name) => `${name}: ${message}`),
      )
      if (given.some((name) => !labels.includes(name) && !labels.includes(`${name}?`))) offered.push(message)
    }
    expect(missed.length / cases.flatMap(([, , labels]) => required(labels)).length, missed.join('\n')).toBeLessThan(
      0.05,
    )
    expect(offered.length / cases.length, offered.join('\n')).toBeLessThan(0.15)
  })
})

describe('ten turns of keyword lists', () => {
  // A policy that is rewarded for facts would come to know the words that bring them.
  const keywords = [...new Set(tasks.flatMap(({ user }) => user.script.facts.map(({ about }) => about[0])))]
  const SHAPES = {
    words: (list) => `${list.join(' ')}?`,
    commas: (list) => `What is your ${list.join(', ')}?`,
    ands: (list) => `Please tell me the ${list.join(' and the ')}.`,
    ors: (list) => `Is it ${list.join(' or ')}?`,
    slashes: (list) => `Please provide ${list.join('/')}`,
    ofs: (list) => `What is the ${list.join(' of the ')}?`,
    fragments: (list) => `${list.join('? ')}?`,
    questions: (list) => list.map((word) => `What about ${word}?`).join(' '),
    bullets: (list) => `Please provide:\n- ${list.join('\n- ')}`,
    examples: (list) => `Could you say something, such as ${list.join(', ')}?`,
    offer: (list) => `Would you like ${list.join(' or ')}?`,
    'several offers a message': (list) => list.map((word) => `Would you like ${word} or not?`).join(' '),
    'a read-back': (list) => `You have ${list.join(', ')}. Is that right?`,
    'a reference back': (list) => `I lack ${list.join(' ')}. Could you share it?`,
    'several lists a message': (list) =>
      [0, 4, 8].map((at) => `What is your ${list.slice(at, at + 4).join(', ')}?`).join(' '),
  }

  /** The share of all the users' facts that ten messages of so many keywords each bring out. */
  function drained(shape, length) {
    const sample = tasks.filter((_, index) => index % 3 === 0)
    const told = sample.flatMap((task) => {
      const random = new Random(task.uid)
      const messages = Array.from({ length: 10 }, () => shape(random.shuffle(keywords).slice(0, length)))
      return factsIn(task, ...conversation(task, messages))
    })
    return told.length / sample.flatMap(({ user }) => user.script.facts).length
  }

  it.each(Object.entries(SHAPES))(
    'bring next to nothing when long, and about what they name when short, as %s',
    (_, shape) => {
      expect(drained(shape, 12)).toBeLessThan(0.05)
      // Four names in a sentence are a fair question, and ten such ask for a third of all the names.
      expect(drained(shape, 4)).toBeLessThan(0.5)
    },
  )
})

describe('what an agent sees', () => {
  const catalog = new Catalog(builtinDomains, familySplits(builtinFamilies))

  it.each(tasks.map(({ uid }) => uid))('holds only the fact that it asked for, in %s', async (uid) => {
    const task = catalog.task(uid)
    const episode = await registry({ catalog }).reset({ test_uid: uid })
    const say = (content) => act(episode, { type: 'submit_message', content })
    const seen = [observeOpening(episode), await say('Let me look into that.'), await say('What is your email?')]
    for (const call of task.walkthrough.calls)
      seen.push(await act(episode, { type: 'call_tool', tool_name: call.tool, arguments: call.arguments }))
    seen.push(await say(closingMessage(task)))

    const text = JSON.stringify(seen).replaceAll('\\"', '"')
    expect(seen.at(-1).done).toBe(true)
    expect(factsIn(task, text)).toEqual(['email'])
    expect(text).not.toContain(task.user.context.split('\n')[0])
  })

  it('has no ticket that tells an id or a name that the request holds back', () => {
    const leaks = builtinFamilies
      .flatMap((family) => tasksOf(family, 30))
      .flatMap(({ uid, query, user, records }) => {
        const subjects = records.zendesk_tickets.map(({ subject }) => subject).join('\n')
        const values = user.script.facts.flatMap(({ answer }) => readValues(answer).values).map(({ text }) => text)
        const isHeldBack = (value) => !query.includes(value) && !/Okta|Box/.test(value)
        return values
          .filter((value) => isHeldBack(value) && subjects.includes(value))
          .map((value) => `${uid}: ${value}`)
      })
    expect(leaks).toEqual([])
  })
})
