import { type FailureLabels, labelFailure } from '../../grading/index.js'
import { parserFor } from '../../llm/index.js'
import { BENCHMARK_SPLIT, spokenTurns } from '../../task/index.js'
import { type ReportedDifference, referenceDiff } from './reference-diff.js'
import { cutOffReplies, type Outcome, outcomeOf, type ResultRow } from './row.js'

/** `input` leaves out what was read from a cache or written to one; `output` takes in reasoning. */
export type Tokens = Readonly<Record<'input' | 'cached' | 'cache_write' | 'output', number>>

export interface Failure extends FailureLabels {
  /** Null when the row does not say how the records differed. */
  readonly diff: readonly Pick<ReportedDifference, 'kind' | 'table' | 'field'>[] | null
  /** Null for `tb infer`'s rows. */
  readonly idOrderOnly: boolean | null
}

/** What reports need of a row: small enough to keep for every row of a large run. */
export interface Trial {
  readonly uid: string
  readonly repetition: number | null
  readonly domain: string
  readonly isBenchmark: boolean
  readonly outcome: Outcome
  readonly tokens: { readonly agent: Tokens; readonly user: Tokens; readonly judge: Tokens }
  readonly failure: Failure | null
  readonly taskHash?: string
  readonly cutOffReplies: number
  readonly missedParser?: string
  /** The agent crashed, or went over a limit. */
  readonly wasStopped: boolean
}

/** By scenario. The name of a benchmark test file starts with its scenario's. */
const BENCHMARK_DOMAINS = Object.entries({
  sandbox_external_retail: 'retail',
  external_booking_v1: 'travel',
  sandbox_auto_insurance: 'insurance',
  sandbox_neobank_support_v1: 'neobank',
  sandbox_consulting: 'consulting',
})

function placeOf({ uid, metadata }: ResultRow): Pick<Trial, 'domain' | 'isBenchmark'> {
  const details = metadata.thinkingbox_env
  if (details) return { domain: details.domain, isBenchmark: details.split === BENCHMARK_SPLIT }
  const [, domain] = BENCHMARK_DOMAINS.find(([name]) => metadata.scenario === name || uid.startsWith(name)) ?? []
  const testFile = /^(.+?)(?:\.\w+)?:/.exec(uid)?.[1]
  return { domain: domain ?? (metadata.scenario || testFile || 'other'), isBenchmark: domain !== undefined }
}

export function addTokens(all: readonly Tokens[]): Tokens {
  const total = (kind: keyof Tokens) => all.reduce((sum, tokens) => sum + tokens[kind], 0)
  return { input: total('input'), cached: total('cached'), cache_write: total('cache_write'), output: total('output') }
}

export function tokensOf(calls: ResultRow['usage'] = []): Tokens {
  return addTokens(
    calls.map(({ input_tokens: input, input_tokens_details: details, output_tokens: output }) => {
      const { cached_tokens: cached, cache_write_tokens: cache_write = 0 } = details
      // `tb infer` records Anthropic's input without its cached part, and OpenAI's with it.
      return { input: cached + cache_write > input ? input : input - cached - cache_write, cached, cache_write, output }
    }),
  )
}

/** If the agent made no call and wrote one as text, the server's tool parser that would have read it. */
function missedParser(messages: ResultRow['messages']): string | undefined {
  if (messages.some(({ T }) => T === 'ParallelToolCall')) return undefined
  const said = spokenTurns(messages).filter(({ role }) => role === 'assistant')
  return said.map(({ content }) => parserFor(content)).find(Boolean)
}

/** How a failed row's records differ from the required ones; null if it does not say. */
export function diffOf(row: ResultRow): readonly ReportedDifference[] | null {
  return row.metadata.thinkingbox_env?.diff ?? referenceDiff(row)
}

/** An error without its ids, amounts and quoted values, so that errors of one kind count together. */
function errorPattern(error: string): string {
  return error
    .slice(0, 400)
    .replace(/^(Tool execution failed|Error): /, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<!\w)(['"]).*?\1|[\w.+-]*[\d@](?:[\w.+@-]*\w)?/g, '…')
    .slice(0, 120)
}

function failureOf(row: ResultRow): Failure {
  const details = row.metadata.thinkingbox_env
  const diff = diffOf(row)
  const { signature, looks, toolErrors } = labelFailure({
    messages: row.messages,
    finishReason: row.finish_reason,
    onlyReplyFailed: diff?.length === 0,
    writeTools: details?.write_tools,
  })
  return {
    signature,
    looks,
    toolErrors: toolErrors.map(({ tool, error }) => ({ tool, error: errorPattern(error) })),
    diff: diff?.map(({ kind, table, field }) => ({ kind, table, field })) ?? null,
    idOrderOnly: details?.id_order_only ?? null,
  }
}

export function toTrial(row: ResultRow): Trial {
  const outcome = outcomeOf(row)
  const helpers = row.metadata.thinkingbox_env?.usage
  return {
    uid: row.uid,
    repetition: row.metadata.repetition ?? null,
    ...placeOf(row),
    outcome,
    tokens: { agent: tokensOf(row.usage), user: tokensOf(helpers?.user), judge: tokensOf(helpers?.judge) },
    failure: outcome === 'fail' ? failureOf(row) : null,
    taskHash: row.metadata.thinkingbox_env?.task_sha256,
    cutOffReplies: cutOffReplies(row.messages),
    missedParser: missedParser(row.messages),
    wasStopped: row.finish_reason === 'agent_error' || row.finish_reason === 'agent_limit',
  }
}
