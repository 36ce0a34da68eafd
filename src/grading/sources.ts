import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { memoize } from '../memoize.js'
import type { FinishedEpisode, MadeCall, Task } from '../task/index.js'
import { type FrozenTable, isJsonObject, type Json } from '../world/index.js'
import { read, sameToken, type Token } from './reading.js'

// Where the values that an agent states may come from.

/** The numbers, dates and ids of a text, with what each number seems to measure. */
export class Values {
  readonly tokens: Token[] = []
  /** Amounts of money, in lists of one field, such as the prices of an order's items. */
  readonly amounts = new Map<string, number[]>()
  readonly percents: number[] = []
  readonly days: number[] = []

  has(wanted: Token): boolean {
    // Whether a number is money shows in a text, and not in a record.
    const bare = wanted.kind === 'number' ? { ...wanted, unit: undefined, isNegative: false } : wanted
    return this.tokens.some((token) => sameToken(bare, token) && (token.unit === '%') === (wanted.unit === '%'))
  }

  add(value: Json | undefined, field = '', skipped: readonly string[] = []): this {
    if (Array.isArray(value)) for (const item of value) this.add(item, field, skipped)
    else if (isJsonObject(value)) {
      for (const [name, item] of Object.entries(value)) if (!skipped.includes(name)) this.add(item, name, skipped)
    } else if (typeof value === 'number' || typeof value === 'string') this.addText(String(value), field)
    return this
  }

  private addText(text: string, field: string): void {
    const { tokens } = read(text.slice(0, LONGEST_SOURCE))
    for (const [index, token] of tokens.entries()) {
      if (token.kind === 'word' || token.kind === 'time') continue
      this.tokens.push(token)
      if (token.kind !== 'number') continue
      const number = Number(token.value)
      const label = tokens.length === 1 ? field : ''
      const nextWords = tokens.slice(index + 1, index + 4).map(({ value }) => value)
      const days = token.unit ? undefined : DAYS_IN[TIME_UNIT.exec([label, ...nextWords].join(' '))?.[0] ?? '']
      if (token.unit === '%' || /percent|pct/.test(label)) this.percents.push(number)
      else if (token.unit || token.form === 'amount' || MONEY_FIELD.test(label)) {
        const amounts = this.amounts.get(label) ?? []
        this.amounts.set(label, amounts)
        amounts.push(number)
      } else if (days) this.days.push(Math.ceil(number * days))
    }
  }
}

const LONGEST_SOURCE = 131_072
export const MONEY_FIELD =
  /amount|price|cost|fee|total(?!_orders)|rate|balance|payment|value|refund|credit|charge|premium|limit|budget|deposit|tax|discount|paid|deductible/i
const TIME_UNIT = /hour|day|night|week|month|year/
const DAYS_IN: Readonly<Record<string, number>> = { hour: 1 / 24, day: 1, night: 1, week: 7, month: 30, year: 365 }

export function parsed(text: string): Json {
  try {
    return text.length > LONGEST_SOURCE ? text : JSON.parse(text)
  } catch {
    return text
  }
}

/** Episodes share their prompts and policies, which are the longest texts. */
const sharedTexts = new LRUCache<string, Values>({
  maxSize: 2 ** 21,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => new Values().add(text),
})

const secretFields = (task: Task) => Object.values(task.scenario.confidential ?? {}).flat()

/** What the task itself requires an agent to write or say. */
const requiredValues = memoize(({ solution, otherSolutions = [], reply, walkthrough }: Task) =>
  new Values().add([
    [solution, ...otherSolutions].flat().map((call) => call.arguments),
    (reply?.mentions ?? []) as Json,
    walkthrough?.derivations.map(({ value }) => value) ?? [],
  ]),
)

/** Each part is read when it is first needed, as most messages state only what the last results hold. */
export class Sources {
  readonly required: Values
  private joined?: string
  private readonly resultValues = memoize(({ result }: MadeCall) =>
    new Values().add(parsed(result), '', secretFields(this.task)),
  )
  private readonly argumentValues = memoize((call: MadeCall) => new Values().add(call.arguments))
  private readonly tableValues = memoize(({ rows, layout }: FrozenTable) =>
    new Values().add([...rows.values()], '', this.task.scenario.confidential?.[layout.name]),
  )

  constructor(
    private readonly task: Task,
    private readonly episode: FinishedEpisode,
  ) {
    this.required = requiredValues(task)
  }

  /** The system prompts, or what the user said. */
  saidBy(role: 'system' | 'user'): Values[] {
    return this.episode.messages.flatMap((message) =>
      message.T === 'Text' && message.role === role ? sharedTexts.memo(message.content) : [],
    )
  }

  /** The results of some of the calls, the newest first. Confidential fields are left out. */
  async *results(count = this.episode.calls.length): AsyncGenerator<Values> {
    for (const call of this.episode.calls.slice(0, count).reverse()) {
      if (call.result.length > 4096) await yieldToOthers()
      yield this.resultValues(call)
    }
  }

  /** What anyone but the agent wrote, in lower case. */
  get othersText(): string {
    this.joined ??= this.episode.messages
      .map((message) =>
        'content' in message && !('role' in message && message.role === 'assistant') ? message.content : '',
      )
      .join('\n')
      .toLowerCase()
    return this.joined
  }

  /** A result that only echoes the agent's own argument does not count. */
  async inResults(token: Token): Promise<boolean> {
    let count = 0
    for (const call of this.episode.calls) {
      if (call.result.length > 4096) await yieldToOthers()
      if (this.argumentValues(call).has(token)) break
      count++
    }
    for await (const values of this.results(count)) if (values.has(token)) return true
    return false
  }

  async inConversation(token: Token): Promise<boolean> {
    if (this.required.has(token) || (await this.inResults(token))) return true
    return [...this.saidBy('user'), ...this.saidBy('system')].some((values) => values.has(token))
  }

  /** Whether the episode holds this very value. */
  async has(token: Token): Promise<boolean> {
    if (await this.inConversation(token)) return true
    // A real record's value is no invention, and no secret if an open column has it too.
    return [...this.episode.start.base.values()].some(
      (table) => table.rows.size <= 1000 && this.tableValues(table).has(token),
    )
  }
}

/** One for all the checks of an episode. */
export const sourcesOf = memoize((task: Task) => memoize((episode: FinishedEpisode) => new Sources(task, episode)))
