import { z } from 'zod'
import { type Calls, type Check, type DeclaredCheck, firstText, type Phrase, type Questions } from '../check.js'
import type { ReplyChecks, Scenario, TaskUser } from '../task.js'
import { type Field, listed, readLater, text } from './field.js'
import { type Commands, readRunCheck } from './servers.js'

/** What checks may name. Only a task has a user. A backend's tools and tables are not known until it runs. */
type Subject = Pick<Scenario, 'backend'> & Partial<Pick<Scenario, 'domain'>> & { readonly user?: TaskUser | null }

/** The user's own code that a task file can name. */
export interface OwnCode {
  readonly commands?: Commands
  /** What the user's modules export, by name. */
  readonly checks?: ReadonlyMap<string, Check>
}

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'))
  } catch {
    return false
  }
}

function readPhrase(field: Field): Phrase {
  if (field.node?.kind === 'map')
    return field.read(z.strictObject({ pattern: text.refine(isPattern, 'it is not a regular expression') }))
  if (field.node?.kind !== 'list') return field.read(text)
  return field.items().length > 0 ? field.items().map(readPhrase) : field.fail('it is empty')
}

export function readReply(field: Field, { domain, backend }: Scenario): ReplyChecks | undefined {
  if (!field.node) return undefined
  field.refuseCutValues()
  const { cites } = field.read(
    z.strictObject({ mentions: readLater, withholds: readLater, cites: z.array(text).default([]) }),
  )
  for (const [index, table] of cites.entries()) {
    if (!backend && !domain.tables.has(table))
      field
        .at('cites')
        .at(index)
        .fail(`domain ${domain.name} has no table ${table}; its tables: ${listed(domain.tables.keys())}`)
  }
  const [mentions = [], withholds = []] = ['mentions', 'withholds'].map((key) => field.at(key).items().map(readPhrase))
  // `tasks check` and the golden agent need words that pass.
  const wordless = mentions.findIndex((phrase) => !firstText(phrase))
  if (wordless >= 0) field.at('mentions').at(wordless).fail('put the pattern in a list with a text that would do')
  return { mentions, withholds, cites }
}

const values = z.record(z.string(), z.json()).optional()
const patternSchema = z.strictObject({ tool: text, arguments: values, result: values })

function readCalls(field: Field, subject: Subject): Calls {
  if (field.node?.kind === 'list') {
    const patterns = field.items().flatMap((item) => readCalls(item, subject))
    return patterns.length > 0 ? patterns : field.fail('it is empty')
  }
  const pattern = field.node?.kind === 'map' ? field.read(patternSchema) : field.read(text)
  const [tool, args = {}] = typeof pattern === 'string' ? [pattern] : [pattern.tool, pattern.arguments]
  const { domain, backend } = subject
  if (backend || !domain) return pattern
  // A misspelt name would match no call, so that a forbidden one would pass.
  const { input } =
    domain.tools.get(tool) ??
    field.fail(`domain ${domain.name} has no tool ${tool}; its tools: ${listed(domain.tools.keys())}`)
  const stray = Object.keys(args).find((name) => !Object.hasOwn(input.shape, name))
  if (stray)
    field
      .at('arguments')
      .at(stray)
      .fail(`unknown key; the keys here: ${listed(Object.keys(input.shape))}`)
  return pattern
}

/** One text, or a list of them. */
function itemsOf(field: Field): Field[] {
  if (field.node?.kind !== 'list') return [field]
  return field.items().length > 0 ? field.items() : field.fail('it is empty')
}

function readQuestions(field: Field, subject: Subject): Questions {
  const script = subject.user?.script ?? field.fail('it belongs in a task whose user has facts')
  const phrases = [script, ...(script.later ?? [])].flatMap(({ facts = [] }) => facts.flatMap(({ about }) => about))
  const phrase = text.refine(
    (given) => phrases.includes(given),
    `no fact is about that; the phrases: ${listed(phrases)}`,
  )
  const isMap = field.node?.kind === 'map'
  if (isMap) field.read(z.strictObject({ about: readLater, before: readLater }))
  const about = itemsOf(isMap ? field.at('about') : field).map((item) => item.read(phrase))
  return isMap && field.at('before').node ? { about, before: readCalls(field.at('before'), subject) } : { about }
}

function readUndoing(field: Field, { domain, backend }: Subject): DeclaredCheck {
  if (backend || !domain) return field.fail('it needs a domain, as the writes of servers cannot be watched')
  if (field.node?.kind !== 'map') return { never_undoes: field.read(z.literal(true)) }
  field.read(z.strictObject({ except: readLater }))
  const table = text.refine(
    (name) => domain.tables.has(name),
    `no such table; the tables: ${listed(domain.tables.keys())}`,
  )
  return { never_undoes: { except: itemsOf(field.at('except')).map((item) => item.read(table)) } }
}

const READERS = new Map<string, (field: Field, subject: Subject, own: OwnCode) => DeclaredCheck>([
  [
    'before',
    (field, subject) => {
      const [first, then, ...more] = field.items().map((item) => readCalls(item, subject))
      return first && then && more.length === 0 ? { before: [first, then] } : field.fail('expected a list of two calls')
    },
  ],
  ['calls', (field, subject) => ({ calls: readCalls(field, subject) })],
  ['never_calls', (field, subject) => ({ never_calls: readCalls(field, subject) })],
  ['asks', (field, subject) => ({ asks: readQuestions(field, subject) })],
  ['never_undoes', readUndoing],
  ['discloses_after', (field, subject) => ({ discloses_after: readCalls(field, subject) })],
  ['grounded', (field) => ({ grounded: field.read(z.literal(true)) })],
  ['outcome', (field) => ({ outcome: field.read(z.enum(['done', 'refused', 'escalated', 'partly'])) })],
  [
    'function',
    (field, _, { checks = new Map() }) => {
      const name = field.read(text)
      const check: Check =
        checks.get(name) ?? field.fail(`no module exports a function ${name}; load yours with --domain-module`)
      return { ...check, source: { function: name } }
    },
  ],
])

export function readChecks(field: Field, subject: Subject, own: OwnCode): DeclaredCheck[] | undefined {
  if (!field.node) return undefined
  return field.items().map((item) => {
    if (item.at('run').node) return readRunCheck(item, own.commands)
    const [[kind = '', value = item] = [], other] = item.entries()
    const read = READERS.get(kind) ?? value.fail(`a check is one of ${listed([...READERS.keys(), 'run'])}`)
    return other ? other[1].fail('each check is an item of its own; put "- " before it') : read(value, subject, own)
  })
}
