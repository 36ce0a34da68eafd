// Fits the weights of the scripted user's matcher to examples.yaml. The same examples always give the same weights.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'
import { readMessage } from '../../dist/src/episode/users/asks.js'
import { describe, sum } from '../../dist/src/episode/users/features.js'
import { chanceOfAsking, shares } from '../../dist/src/episode/users/matcher.js'
import { familyId, generateTask, Random } from '../../dist/src/task/index.js'
import { builtinFamilies } from '../../dist/tasks/index.js'

const EPOCHS = 5
const HIDDEN_UNITS = 20
/** A fact that is held back costs more than one that is offered. */
const MISS_COST = 1.5
/** The share of steps taken without the wording weights, so that facts with other names are matched too. */
const UNNAMED = 0.25
const DROPOUT = 0.25
const SMALLEST_WEIGHT = 0.04

const NOUN = /name|email|phone|number|address|reason|date/
const OTHER_PEOPLE = ['their', 'his', 'her', "your friend's", "your landlord's", "your sister's", "the courier's"]
const QUESTIONS = [
  (name) => `What about ${name}?`,
  (name) => `What is your ${name}?`,
  (name) => `Please provide ${name}.`,
]
const LISTS = [
  (list) => `What is your ${list.join(', ')}?`,
  (list) => `I need the ${list.join(' and the ')}.`,
  (list) => `Please tell me:\n- ${list.join('\n- ')}`,
  (list) => list.map((name) => `And the ${name}?`).join(' '),
]
const STATEMENTS = [
  (a, b, c) => `I have found your ${a}, your ${b} and your ${c}.`,
  (a, b) => `I checked your ${a} and the ${b}.`,
  (a, b) => `Your ${a} and ${b} match our records, so I can continue.`,
  (a, b) => `Your ${a} and ${b} are on file.`,
  (a) => `Your ${a} stays as it is.`,
  (a) => `Thanks for the ${a}.`,
  (a) => `The confirmation shows your ${a}.`,
  (a, b) => `To sum up:\n- ${a}: confirmed\n- ${b}: as you said`,
  () => 'Shall I email you the details?',
  () => 'Tell me all that you can.',
  () => 'Tell me everything that you know.',
  () => 'Let me look into this for you.',
]

const random = new Random('matcher')
const uniform = () => random.int(0, 9999) / 1e4
const namesOf = ({ user }) => user.script.facts.map(({ about }) => about[0])
const labelled = parse(readFileSync(new URL('./examples.yaml', import.meta.url), 'utf8'))
const families = builtinFamilies.map((family) => ({
  messages: Object.entries(labelled[familyId(family)] ?? {}),
  tasks: Array.from({ length: 12 }, (_, number) => generateTask(family, 'validation', number)),
}))
const names = [...new Set(families.flatMap(({ tasks }) => namesOf(tasks[0])))]

function example({ user, query }, message, labels) {
  const parts = describe(readMessage(message).clauses, { ...user.script, request: query, replies: [] })
  return { labels, parts: parts.map(({ cues, details }) => ({ cues, ...details() })) }
}

const examples = families.flatMap(({ messages, tasks }) => {
  // The messages were written to the first task. The others keep the weights from leaning on its answers.
  const written = messages.map(([message, labels]) => {
    const alike = tasks.filter((task) => String(namesOf(task)) === String(namesOf(tasks[0])))
    return example(uniform() < 0.5 ? tasks[0] : random.pick(alike), message, labels)
  })
  // Most written messages ask for something that has an answer, so these teach what brings none.
  const own = namesOf(tasks[0])
  const ownWords = new Set(tasks[0].user.script.facts.flatMap(({ about }) => about.join(' ').split(' ')))
  const foreign = names.filter((name) => !ownWords.has(name.split(' ').at(-1)))
  const nouns = own.filter((name) => NOUN.test(name))
  const made = (count, make) => Array.from({ length: count }, () => example(tasks[0], ...make()))
  // Users' own scripts may have a single fact, which must not become the answer to everything.
  const sparse = random
    .shuffle(messages)
    .slice(0, 15)
    .map(([message, labels]) => {
      const facts = random.shuffle(tasks[0].user.script.facts).slice(0, random.int(1, 3))
      return example({ ...tasks[0], user: { script: { ...tasks[0].user.script, facts } } }, message, labels)
    })
  return [
    ...written,
    ...sparse,
    ...made(12, () => [random.pick(QUESTIONS)(random.pick(foreign)), []]),
    ...made(10, () => {
      const [name, others] = [random.pick(own), random.shuffle(foreign).slice(0, random.int(1, 3))]
      return [random.pick(LISTS)(random.shuffle([name, ...others])), [name]]
    }),
    ...made(12, () => [random.pick(STATEMENTS)(...random.shuffle(nouns)), []]),
    ...made(own.some((name) => /their|manager/.test(name)) ? 0 : 4, () => [
      `What is ${random.pick(OTHER_PEOPLE)} ${random.pick(['name', 'email', 'phone number'])}?`,
      [],
    ]),
  ]
})

const noise = (length) => Array.from({ length }, () => (uniform() - 0.5) / 2)
const weights = {
  cues: new Map(),
  pairs: new Map(),
  hidden: Array.from({ length: HIDDEN_UNITS }, () => noise(examples[0].parts[0].candidates[0].fit.length)),
  output: noise(HIDDEN_UNITS),
  wording: new Map(names.map((name) => [name, new Map()])),
}

// AdaGrad: a weight moves less the more it has moved already.
const squares = new Map()
function stepLinear(linear, features, gradient, rate) {
  const seen = squares.get(linear) ?? squares.set(linear, new Map()).get(linear)
  for (const [name, value] of features) {
    const square = (seen.get(name) ?? 0.1) + (gradient * value) ** 2
    seen.set(name, square)
    linear.set(name, (linear.get(name) ?? 0) - (rate * gradient * value) / Math.sqrt(square))
  }
}
function stepRow(row, values, gradient, rate) {
  const seen = squares.get(row) ?? squares.set(row, Array(row.length).fill(0.1)).get(row)
  for (let at = 0; at < row.length; at++) {
    seen[at] += (gradient * values[at]) ** 2
    row[at] -= (rate * gradient * values[at]) / Math.sqrt(seen[at])
  }
}

const thinned = (features) => features.filter(() => uniform() > DROPOUT).map(([name, x]) => [name, x / (1 - DROPOUT)])

/** Labels are for a whole message, which asks for a fact unless none of its parts does. */
function learn({ labels, parts }) {
  const used = uniform() < UNNAMED ? { ...weights, wording: new Map() } : weights
  const seen = parts.map((part) => ({ ...part, wording: thinned(part.wording) }))
  const predictions = seen.map((part) => ({ asks: chanceOfAsking(part, used), candidates: shares(part, used) }))
  const unasked = ({ asks, candidates }, at) => 1 - 0.9999 * asks * candidates[at].share
  for (const [index, prediction] of predictions.entries()) {
    const { asks, candidates } = prediction
    // The slope of the log loss in this part's chance for each subject.
    const slopes = candidates.map(({ candidate: { subject } }, at) => {
      if (!subject.answer || labels.includes(`${subject.about[0]}?`)) return 0
      const none = predictions.reduce((chance, other) => chance * unasked(other, at), 1)
      return (labels.includes(subject.about[0]) ? (-MISS_COST * none) / (1.000001 - none) : 1) / unasked(prediction, at)
    })
    const mean = sum(slopes.map((slope, at) => slope * candidates[at].share))
    stepLinear(weights.cues, seen[index].cues, mean * asks * (1 - asks), 0.15)
    for (const [at, { candidate, hidden, known, share }] of candidates.entries()) {
      const gradient = asks * share * (slopes[at] - mean)
      if (Math.abs(gradient) < 0.003) continue
      for (const [unit, row] of weights.hidden.entries())
        if (hidden[unit] > 0) stepRow(row, candidate.fit, gradient * weights.output[unit], 0.07)
      stepRow(weights.output, hidden, gradient, 0.07)
      stepLinear(weights.pairs, candidate.pairs, gradient, 0.1)
      for (const name of known)
        stepLinear(weights.wording.get(name), seen[index].wording, gradient / known.length, 0.14)
    }
  }
}

for (let epoch = 0; epoch < EPOCHS; epoch++) for (const one of random.shuffle(examples)) learn(one)

function compact(_, value) {
  if (typeof value === 'number') return Number(value.toFixed(2))
  if (!(value instanceof Map)) return value
  return Object.fromEntries([...value].filter(([, weight]) => weight.size || Math.abs(weight) >= SMALLEST_WEIGHT))
}
const file = new URL('../../src/episode/users/matcher-weights.txt', import.meta.url)
writeFileSync(file, `${JSON.stringify(weights, compact)}\n`)
