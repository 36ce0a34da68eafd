import type { ToolCall } from '../domain/index.js'
import { memoize } from '../memoize.js'
import {
  botInstructions,
  type FinishedEpisode,
  policiesOf,
  type Scenario,
  type Task,
  type Walkthrough,
} from '../task/index.js'
import { type Json, type JsonObject, LayeredRows, type Row } from '../world/index.js'
import { read, sameToken } from './reading.js'
import { replay } from './replay.js'

export interface Argument {
  /** Such as `item.tags.0`. */
  readonly path: string
  readonly value: string | number | boolean
  /** The same call with only this value changed. */
  readonly altered: ToolCall
}

function another(value: string | number | boolean): Json {
  if (typeof value !== 'string') return typeof value === 'number' ? value + 1 : !value
  // Changing a digit keeps a date or an amount well formed, so that the call still runs.
  return /\d/.test(value) ? value.replace(/\d(?=\D*$)/, (digit) => (digit === '1' ? '2' : '1')) : `${value}x`
}

function* leaves(value: Json | undefined, path: string[], rebuild: (value: Json) => ToolCall): Generator<Argument> {
  if (value === null || value === undefined) return
  if (typeof value !== 'object') return yield { path: path.join('.'), value, altered: rebuild(another(value)) }
  for (const [key, item] of Object.entries(value)) {
    const replace = (next: Json) => (Array.isArray(value) ? value.with(Number(key), next) : { ...value, [key]: next })
    yield* leaves(item, [...path, key], (next) => rebuild(replace(next)))
  }
}

/** Every single value in a call's arguments. */
export function argumentsOf({ tool, arguments: args }: ToolCall): Argument[] {
  return [...leaves(args, [], (next) => ({ tool, arguments: next as JsonObject }))]
}

type Value = string | number | boolean

const NUMERAL = /\d[\d,]*(?:\.\d+)?/g
const TOKEN = /[\w@-]+(?:\.[\w@-]+)*/g

/** What can be read off some text: its numbers by value, its words and ids, and any longer phrase. */
class Reading {
  private readonly text: string
  private numbers?: ReadonlySet<number>
  private tokens?: ReadonlySet<string>

  constructor(text: string) {
    this.text = text.toLowerCase()
  }

  has(value: string | number): boolean {
    if (/^\d+(?:\.\d+)?$/.test(String(value))) return Number(value) === 0 || this.hasNumber(Number(value))
    const wanted = String(value).toLowerCase()
    return /^[a-z_]+$/.test(wanted) ? this.hasWord(wanted) : this.text.includes(wanted)
  }

  private hasNumber(value: number): boolean {
    this.numbers ??= new Set(this.text.match(NUMERAL)?.map((numeral) => Number(numeral.replaceAll(',', ''))))
    return this.numbers.has(value)
  }

  private hasWord(word: string): boolean {
    this.tokens ??= new Set(this.text.match(TOKEN))
    return this.tokens.has(word)
  }
}

const publicKnowledge = memoize(({ instructions, tools, now }: Scenario) => {
  return new Reading([instructions, now, JSON.stringify(tools)].join('\n'))
})

const handbook = memoize((policies: Scenario['policies']) => new Reading(policies.map(({ text }) => text).join('\n')))

/** A filter is made up by the agent; only the values quoted in it have to come from somewhere. */
function valuesIn(path: string, value: Value): Value[] {
  if (!path.endsWith('filter')) return [value]
  return [...String(value).matchAll(/'([^']*)'/g)].map(([, quoted = '']) => quoted)
}

/**
 * The values of a walkthrough that an agent could not come by: they are in no policy, request, answer of the user or
 * earlier tool result, and are not worked out from values that are.
 */
export function valuesWithoutSource(
  task: Task,
  { calls, derivations }: Walkthrough,
  matters: (call: ToolCall, path: string) => boolean,
): string[] {
  const script = task.user?.script
  const later = script?.later ?? []
  const facts = [script, ...later].flatMap((part) => part?.facts ?? [])
  const answers = script
    ? [...facts.map(({ answer }) => answer), ...later.map(({ says }) => says)]
    : [task.user?.context]
  const told = new Reading([task.query, task.instructions, ...answers].join('\n'))
  const known = [told, publicKnowledge(task.scenario), handbook(policiesOf(task))]
  const canBeHad = (value: Value, rules = derivations): boolean =>
    typeof value === 'boolean' ||
    known.some((reading) => reading.has(value)) ||
    rules.some(
      (rule) =>
        rule.value === value && rule.from.every((input) => canBeHad(input, rules.toSpliced(rules.indexOf(rule), 1))),
    )

  const { outcomes } = replay(task, calls)
  return calls.flatMap((call, index) => {
    const lacking = argumentsOf(call)
      .filter(({ path }) => task.scenario.domain.tools.get(call.tool)?.kind === 'records' && matters(call, path))
      .flatMap(({ path, value }) => valuesIn(path, value).map((part) => ({ path, part })))
      .filter(({ part }) => !canBeHad(part))
    // The newest comes first: it is the shortest, and the likeliest to hold the next value.
    known.unshift(new Reading(JSON.stringify(JSON.parse(outcomes[index]?.content ?? '{}'))))
    return lacking.map(({ path, part }) => `${call.tool} ${path} = ${JSON.stringify(part)}`)
  })
}

const recorded = memoize((rows: ReadonlyMap<string, Row>) => new Reading(JSON.stringify([...rows.values()])))

/** Tells whether a value stands in a task's texts, in its records, or in the result of one of the first so many calls. */
export function foundAnywhere(task: Task, { start, calls }: FinishedEpisode, tools: readonly object[]) {
  const { script, context } = task.user ?? {}
  const said = script
    ? [script, ...(script.later ?? [])].flatMap((part) => [
        ...(part.facts ?? []).map(({ answer }) => answer),
        'says' in part ? part.says : '',
      ])
    : [context]
  const prose = [
    task.query,
    botInstructions(task),
    task.scenario.now,
    ...said,
    ...policiesOf(task).map(({ text }) => text),
  ].join('\n')
  const layers = [...start.base.values()].flatMap(({ rows }) =>
    rows instanceof LayeredRows ? [rows.own, rows.below] : [rows],
  )
  const known = [new Reading(prose + JSON.stringify(tools)), ...layers.map(recorded)]
  // People write dates and times in many ways.
  const isSaid = (value: string) => {
    const [wanted, { tokens }] = [read(value.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d).*/, '$1 $2')).tokens, read(prose)]
    return wanted.every((token) => token.value === '00:00' || tokens.some((other) => sameToken(token, other)))
  }
  return (value: Value, callCount: number): boolean =>
    typeof value === 'boolean' ||
    [...known, ...calls.slice(0, callCount).map(({ result }) => new Reading(result))].some((reading) =>
      reading.has(value),
    ) ||
    isSaid(String(value))
}
