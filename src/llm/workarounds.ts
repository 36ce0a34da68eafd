import { isDeepStrictEqual } from 'node:util'
import type { ModelError } from './errors.js'
import { DEFAULT_MAX_TOKENS, type ModelSettings, type RequestStyle } from './settings.js'

// No request suits every endpoint. One that is refused is written another way that asks for the same thing.

const TOO_LARGE = /too (large|big|high|many)|at most|less than|<=|range|exceed|greater|above|maximum|requested/i
const NAMES_THE_CAP = /max\w*tokens|output tokens|(in|for) the (completion|output)/i

/** What a refusal mentions, and what to try then. */
const STYLES: readonly (readonly [RegExp, RequestStyle])[] = [
  [/\b(seed|store|cache_control)\b/, { asReference: false }],
  [/\bmax_tokens/, { capField: 'max_completion_tokens' }],
  [/max_completion_tokens/, { capField: 'max_tokens' }],
  [/adaptive|effort|thinking/i, { thinkingBudget: true }],
  [/system|developer|\brole/i, { oneSystemMessage: true }],
  [/\$\w|tool|function|schema|propert|parameter name|argument|pattern/i, { safeNames: true }],
]

/** Whether an endpoint may have refused only because the cap is more than its model, or the context left, allows. */
function capMayBeTooLarge({ fault, message }: ModelError, cap: number): boolean {
  if (NAMES_THE_CAP.test(message) && (fault === 'context_overflow' || TOO_LARGE.test(message))) return true
  const reason = message.slice(message.indexOf(': '))
  return /tokens/i.test(reason) && (reason.match(/\d+/g) ?? []).some((count) => Number(count) >= cap)
}

/** The settings to try after `error`, if there are any that give a request which is not among those `tried`. */
export function workaroundFor(
  error: ModelError,
  settings: ModelSettings,
  tried: readonly ModelSettings[],
  encode: (settings: ModelSettings) => object,
): ModelSettings | undefined {
  const { maxTokens, maxTokensIsDefault } = settings
  const { fault, message } = error
  if (fault !== 'refused' && fault !== 'context_overflow') return undefined
  const isAboutSize = fault === 'context_overflow' || (NAMES_THE_CAP.test(message) && TOO_LARGE.test(message))
  const styles = isAboutSize ? [] : STYLES.filter(([mention]) => mention.test(message))
  const options = styles.map(([, style]): ModelSettings => ({ ...settings, ...style }))
  if (maxTokensIsDefault && capMayBeTooLarge(error, maxTokens)) {
    options.push({ ...settings, maxTokens: Math.max(maxTokens / 2, DEFAULT_MAX_TOKENS) })
  }
  const refused = tried.map(encode)
  return options.find((option) => !refused.some((body) => isDeepStrictEqual(body, encode(option))))
}
