import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { memoize } from '../memoize.js'
import { type Message, spokenTurns } from '../task/index.js'

// Reads text as a person does: words without their typography, and numbers, dates and times by value.

export interface Token {
  readonly kind: 'word' | 'id' | 'number' | 'date' | 'time'
  /** The same for every spelling: `1834.5`, `03-09`, `15:00`, `bk1`. A number's has no sign. */
  readonly value: string
  /** Where it starts in the passage's text. */
  readonly at: number
  /** A number's currency or `%`, or a date's year. Two tokens differ in it only if both have one. */
  readonly unit?: string
  /** The other reading of a date such as 3/9/2026. */
  readonly or?: string
  /** How a number is written. `amount` is with cents or with separated thousands. */
  readonly form?: 'words' | 'amount'
  readonly isNegative?: boolean
}

export const DAY_MS = 86_400_000

export const isAmount = ({ kind, unit, form }: Token) =>
  kind === 'number' && unit !== '%' && Boolean(unit || form === 'amount')

export interface Passage {
  /** In lower case, without Markdown or typography. */
  readonly text: string
  readonly tokens: readonly Token[]
}

function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number
  let zero = code
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--
  return String((code - zero) % 10)
}

/** In short runs, because normalising takes quadratic time in a run of marks, and can make a text 18 times as long. */
function foldUnicode(text: string): string {
  return text
    .replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))|\p{Cf}/gu, '')
    .replace(/[\s\S]{1,32}\p{M}{0,8}/gu, (run) => {
      const folded = run.normalize('NFKC')
      return folded.length > 3 * run.length ? run : folded
    })
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Dash}/gu, (dash) => (dash === '—' ? ' - ' : '-'))
    .replace(/[‘’ʼ′]/g, "'")
}

function plainText(text: string): string {
  return (/\P{ASCII}/u.test(text) ? foldUnicode(text) : text)
    .toLowerCase()
    .replace(/(?<=\d)\*(?=\d)|&nbsp;|<br ?\/?>/g, ' ')
    .replace(/[*`\\]|~~|<\/?(?:b|i|u|em|strong|code|done)>/g, '')
    .replace(/\b(e\.g|i\.e|approx|no(?=\. ?#?\d))\./g, (_, short) => short.replace('.', ''))
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const NUMBER_WORDS = new Map([
  ...ONES.split(' ').map((word, index) => [word, index] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ').map((word, i) => [word, 20 + 10 * i] as const),
])
const SCALES: Readonly<Record<string, number>> = { hundred: 100, k: 1e3, thousand: 1e3, grand: 1e3, million: 1e6 }
const UNITS: Readonly<Record<string, string>> = {
  $: 'usd',
  dol: 'usd',
  buc: 'usd',
  '€': 'eur',
  '£': 'gbp',
  '¥': 'jpy',
  per: '%',
}

const r = String.raw
const MONTH = r`(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\b`
const DAY = r`(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?\b`
const YEAR = r`(?:,? (?:19|20)\d\d\b)?`
const SMALL = r`(?:(?:${[...NUMBER_WORDS.keys()].slice(20).join('|')})(?:[ -](?:${ONES.split(' ').slice(1, 10).join('|')})\b)?|${ONES.replaceAll(' ', '|')})\b`
const HUNDREDS = r`${SMALL}(?: hundred\b(?: (?:and )?${SMALL})?)?`
const NUMERAL = r`\d{1,3}(?:[. ]\d{3}){1,4},\d\d?(?!\d)|\d{1,3}(?:[,']\d{3}){1,4}(?:\.\d{1,9})?|\d{1,9},\d\d(?!,\d)|(?:0|[1-9]\d{0,14})(?:\.\d{1,18})?|(?<![\w.])\.\d\d?`
/** Scripts that put no spaces between words, or join endings to them, are read a character at a time. */
const UNSPACED = r`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`

// The first form that fits wins. Every repetition is bounded, so the whole takes linear time.
const TOKEN = new RegExp(
  [
    r`(?<yearFirst>\d{4}[\-\/.年]\d\d?[\-\/.月]\d\d?日?|\d\d?月\d\d?日)(?!\d|-\d)(?:t(?=\d))?`,
    r`(?<yearLast>\d\d?(?:\/\d\d?\/(?:\d\d){1,2}|[.\-]\d\d?[.\-]\d{4}))\b`,
    r`(?<named>(?:the )?${DAY}(?: of |[ \-])${MONTH}(?! \d\d?\b(?!:| ?[ap]\.?m))${YEAR}|${MONTH}\.? (?:the )?${DAY}(?!:|[.,]\d)${YEAR})`,
    r`(?<time>\d\d?(?:[:.][0-5]\d){0,2} ?[ap]\.?m\b|\d\d?:[0-5]\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[+]\d\d:\d\d)?(?!\d)|(?:12 )?(?:noon|midnight)\b)`,
    r`(?<minus>(?<![^\s\(])-)?(?:(?<before>[$€£¥]|usd|eur|gbp|us\$) ?)?(?:(?<numeral>${NUMERAL})(?: ?(?<scale>k|thousand|grand|million)\b)?|(?<words>${HUNDREDS}(?: (?:thousand|million|grand)\b(?:,? (?:and )?${HUNDREDS})?){0,2}))` +
      r`(?: ?(?<after>[%€]|(?:percent|dollars?|bucks|euros?|usd|eur|gbp)\b)(?: and (?<cents>\d\d?|${SMALL}) cents\b)?|(?:st|nd|rd|th)?(?![a-z\d]|\.\d))`,
    r`(?<id>(?:[a-z]{1,12}-){0,3}[a-z]{0,64}\d[a-z\d]{0,64}(?:-[a-z]{0,12}\d[a-z\d]{0,32}){0,8})`,
    r`[[\p{L}\p{M}]--[${UNSPACED}]]{1,64}(?:(?<=n)'t|\+{1,2})?|[[\p{L}\p{M}]&&[${UNSPACED}]]|\p{So}`,
  ]
    .join('|')
    .replaceAll('[ -]', r`[ \-]`),
  'gv',
)

const twoDigits = (value: number | string = 0) => String(Number(value)).padStart(2, '0')
const monthDay = (month?: number | string, day?: number | string) => `${twoDigits(month)}-${twoDigits(day)}`

function fromWords(words: string): number {
  let [total, group] = [0, 0]
  for (const word of words.split(/[ ,-]+/)) {
    const scale = SCALES[word]
    if (scale === 100) group *= scale
    else if (scale) [total, group] = [total + group * scale, 0]
    else group += NUMBER_WORDS.get(word) ?? (Number(word) || 0)
  }
  return total + group
}

function toNumber(parts: Record<string, string | undefined>, at: number): Token {
  const { minus, before, numeral = '', scale = '', words, after, cents = '' } = parts
  const digits = /,\d\d?$/.test(numeral) ? numeral.replace(/[. ]/g, '').replace(',', '.') : numeral.replace(/[,']/g, '')
  const size = (words ? fromWords(words) : Number(digits) * (SCALES[scale] ?? 1)) + fromWords(cents) / 100
  const unit = (before?.replace('us$', '$') ?? after)?.slice(0, 3)
  const form = words ? 'words' : /[,']|\.\d\d$/.test(numeral) ? 'amount' : undefined
  const value = String(Number(size.toPrecision(15)))
  return { kind: 'number', value, at, unit: unit && (UNITS[unit] ?? unit), form, isNegative: Boolean(minus) }
}

function toToken({ 0: text, index: at, groups = {} }: RegExpExecArray): Token {
  const { yearFirst, yearLast, named, time, numeral, words, id } = groups
  if (numeral ?? words) return toNumber(groups, at)
  if (id) return { kind: 'id', value: id.replace(/(?<=[a-z])-|-(?=[a-z])/g, ''), at }
  if (!(yearFirst ?? yearLast ?? named ?? time)) return { kind: 'word', value: text, at }
  const [first, second, third] = text.match(/\d+/g) ?? []
  if (yearFirst)
    return {
      kind: 'date',
      at,
      ...(third ? { value: monthDay(second, third), unit: first } : { value: monthDay(first, second) }),
    }
  if (yearLast)
    return {
      kind: 'date',
      at,
      value: monthDay(first, second),
      or: monthDay(second, first),
      unit: third?.padStart(4, '20'),
    }
  if (named)
    return {
      kind: 'date',
      at,
      value: monthDay(MONTHS.findIndex((name) => named.includes(name.slice(0, 3))) + 1, first),
      unit: second,
    }
  const half = /p|noon/.test(text) ? 12 : /a|midnight/.test(text) ? 0 : undefined
  return {
    kind: 'time',
    at,
    value: `${twoDigits(half === undefined ? first : (Number(first ?? 0) % 12) + half)}:${twoDigits(second)}`,
  }
}

export function read(source: string): Passage {
  const text = plainText(source)
    .replace(/[^\S\n]+/g, ' ')
    .replaceAll('_', ' ')
  const tokens: Token[] = []
  for (const match of text.matchAll(TOKEN)) {
    const token = toToken(match)
    const [earlier, last] = [tokens.at(-2), tokens.at(-1)]
    // "March 9 at 3 pm" and "3 pm on March 9" are both a date, then a time.
    const isMoment =
      token.kind === 'date' ? earlier?.kind === 'time' : token.kind === 'time' && earlier?.kind === 'date'
    if (isMoment && (last?.value === 'at' || last?.value === 'on')) tokens.pop()
    if (token.kind === 'date' && tokens.at(-1)?.kind === 'time' && tokens.at(-2)?.kind !== 'date')
      tokens.splice(-1, 0, token)
    else tokens.push(token)
  }
  return { text, tokens }
}

export const agentTexts = (messages: readonly Message[]) =>
  spokenTurns(messages).flatMap(({ role, content }) => (role === 'assistant' ? content : []))

const PIECE = 32_768

/** Several checks read the same messages. They are let go with the list, which lasts only while an episode is graded. */
const readings = memoize((_: readonly Message[]) => new Map<string, Passage>())

/** A message of megabytes is read in pieces, with other requests served in between. */
export async function* agentPassages(
  messages: readonly Message[],
  written: readonly string[] = [],
): AsyncGenerator<Passage> {
  const known = readings(messages)
  let [size, lastYield] = [0, 0]
  for (const content of [...agentTexts(messages), ...written]) {
    for (const piece of content.length > PIECE ? (content.match(/[\s\S]{1,32768}\S{0,256}/g) ?? []) : [content]) {
      const passage = known.get(piece) ?? read(piece)
      size += piece.length
      if (size < PIECE) known.set(piece, passage)
      yield passage
      if (size - lastYield < PIECE) continue
      lastYield = size
      await yieldToOthers()
    }
  }
}

export function sameToken(wanted: Token, said: Token): boolean {
  if (wanted.kind !== said.kind) {
    // A long number is still itself as a part of an id.
    return said.kind === 'id' && wanted.value.length >= 4 && said.value.split(/\D+/).includes(wanted.value)
  }
  if ((wanted.unit && said.unit && wanted.unit !== said.unit) || (wanted.isNegative && !said.isNegative)) return false
  return wanted.value === said.value || wanted.value === said.or || wanted.or === said.value
}

/** The tokens of a passage at which a phrase starts. */
export function placesOf(phrase: readonly Token[], { tokens }: Passage): Token[] {
  // "-$8" is how a breakdown shows a fee of 8, but a bare -8 is another number.
  const hasOtherSign = (wanted: Token, said: Token) => said.isNegative && !said.unit && !wanted.isNegative
  // Alone, "one" is mostly a pronoun.
  const isPronoun = ({ value, form, unit }: Token) => value === '1' && form === 'words' && !unit
  const fits = (wanted: Token, said?: Token) =>
    said !== undefined &&
    sameToken(wanted, said) &&
    !hasOtherSign(wanted, said) &&
    (phrase.length > 1 || isPronoun(wanted) || !isPronoun(said))
  return phrase.length === 0
    ? []
    : tokens.filter((_, start) => phrase.every((wanted, i) => fits(wanted, tokens[start + i])))
}

const SENTENCE_END = /[.!?](?:\s|$)|\n/

/** What stands before and after a token in its sentence. The token is the start of the second. */
export function around({ text }: Passage, { at }: Token): [string, string] {
  const before = text
    .slice(Math.max(0, at - 200), at)
    .split(/[.!?]\s|\n/)
    .at(-1)
  return [before ?? '', text.slice(at, at + 200).split(SENTENCE_END, 1)[0] ?? '']
}
