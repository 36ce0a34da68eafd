import { distance } from 'fastest-levenshtein'
import type { UserScript } from '../../task/index.js'
import { anyOf } from './asks.js'
import { phrasesIn, stems } from './words.js'

// The user's yes or no to an offer, a guess or a read-back. A verdict gives no fact away.

/** The script as it stands, and what the user has said so far. */
export interface Speaker extends UserScript {
  readonly opening: string
  /** The opening message, with what they have added to it unasked. */
  readonly request: string
  readonly replies: readonly string[]
}

export const hasSaid = ({ replies }: Pick<Speaker, 'replies'>, text?: string) =>
  text !== undefined && replies.some((reply) => reply.includes(text))

/** Something exact in a text. Values of one kind, such as all order numbers, exclude each other. */
interface Value {
  readonly text: string
  readonly kind: string
  /** The same for every spelling of the value. */
  readonly key: string
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const MONTH = `(?:${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?`
const DAY = '\\d{1,2}(?:st|nd|rd|th)?'
const DATE = new RegExp(`\\b(?:\\d{4}-\\d\\d-\\d\\d|(?:${MONTH} ${DAY}|${DAY} ${MONTH})(?:,? \\d{4})?)\\b`, 'gi')
const DATE_RANGE = new RegExp(`\\b(${MONTH}) (${DAY}) ?(?:to|through|until|[-–]) ?(${DAY})\\b`, 'gi')
const EMAIL = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g
const IDENTIFIER = /\b(?:[A-Z]+-?\d[\w-]+|(?=\w*\d)(?=\w*[A-Z])[A-Z\d]{10,})\b/g
/** Capitalized words inside a sentence, with a year or a house number before them. */
const NAME = /(?<=")\p{Lu}[^"]{1,60}(?=")|(?<=[\p{L},:] "?)(?:\d+ )?(?:\p{Lu}[\p{L}']+ )*\p{Lu}[\p{L}']+/gu

function dayOf(date: string): string {
  const [, month, day] = /^\d{4}-(\d\d)-(\d\d)$/.exec(date) ?? []
  if (month) return `${Number(month)}/${Number(day)}`
  return `${MONTHS.findIndex((name) => date.toLowerCase().includes(name)) + 1}/${/\d+/.exec(date)}`
}

const READERS: readonly (readonly [RegExp, (text: string) => Omit<Value, 'text'>])[] = [
  [EMAIL, (text) => ({ kind: 'email', key: text.toLowerCase() })],
  [DATE, (text) => ({ kind: 'date', key: dayOf(text) })],
  [IDENTIFIER, (text) => ({ kind: /^[A-Z]+(?=-)/.exec(text)?.[0] ?? 'code', key: text })],
  [NAME, (text) => ({ kind: 'name', key: text.toLowerCase() })],
]

/** A text's values, and what is left of it without them. */
export function readValues(text: string): { values: Value[]; rest: string } {
  const values: Value[] = []
  let rest = text.replace(DATE_RANGE, '$1 $2 to $1 $3')
  for (const [pattern, read] of READERS) {
    rest = rest.replace(pattern, (found) => {
      values.push({ text: found, ...read(found) })
      return 'it'
    })
  }
  return { values, rest }
}

/** Two ids that differ in more characters than this are two things. */
const MOST_TYPOS = 2
const NEW_EMAIL = /\b(?:change|update|new)\b[^.]{0,20}\be-?mail/i

/**
 * Whether the facts put right a value of the request. A date or a name gives way to them. So does an id that is a typo
 * of theirs, or the only one of its kind, but a user may have several orders, or be giving a new email.
 */
function isCorrected({ kind, key }: Value, known: readonly Value[], { opening, facts }: Speaker): boolean {
  if (kind === 'date' || kind === 'name') return known.length > 0
  if (kind === 'email' && NEW_EMAIL.test(opening)) return false
  // A fact that is given up front corrects too. A casual request may have its first letter in lower case.
  const asked = facts.reduce((text, { answer }) => text.replace(answer.slice(1), ''), opening)
  const opened = new Set(readValues(asked).values.flatMap((value) => (value.kind === kind ? value.key : [])))
  const isOnly = opened.size === 1 && opened.has(key)
  return known.some((fact) => !opened.has(fact.key) && (isOnly || distance(fact.key, key) <= MOST_TYPOS))
}

/** Undefined for a value of which the user knows nothing. */
function isRight(value: Value, speaker: Speaker): boolean | undefined {
  const { kind, key } = value
  const isRival = (other: Value) =>
    kind === 'name'
      ? other.key.split(' ').filter((word) => key.split(' ').includes(word)).length > 1
      : other.kind === kind
  const read = (source: string) => {
    const rivals = readValues(source).values.filter(isRival)
    const hasIt = kind === 'name' ? source.toLowerCase().includes(key) : rivals.some((rival) => rival.key === key)
    return { rivals, hasIt }
  }
  const facts = read(speaker.facts.map(({ answer }) => answer).join(' '))
  if (facts.hasIt) return true
  const request = read(speaker.request)
  if (request.hasIt) return !isCorrected(value, facts.rivals, speaker)
  return facts.rivals.length + request.rivals.length > 0 ? false : undefined
}

const NEGATED = anyOf("cannot|\\w+n't|unable|not|no|never|nothing|nobody|instead of|rather than")
const WISHES = anyOf(
  "you(?:'d| would)? (?:want|like|wish)|you(?:'re| are) (?:asking|requesting|looking)|I(?:'ll| will| can)",
)
/** Words that only frame a guess. */
const FRAME = new Set(
  stems(`right correct one mean meant confirm sure understand referring writing speaking talking said say see find found
    show number file record gave still perhaps maybe then check recap summarize clear go ahead proceed shall like want`),
)
/** More guesses than this at once are a search, not a question. */
const MOST_WRONG_GUESSES = 3

const gist = (text: string) => stems(readValues(text).rest).filter((stem) => !FRAME.has(stem))
/** A text without the parts that rule something out, as "I can't refund it" does. */
const affirmed = (text: string) =>
  text
    .split(/[.,;]\s|\bbut\b|(?=\binstead of\b|\brather than\b)/)
    .filter((part) => !NEGATED.test(part))
    .join(', ')

/** Whether most of a text's words are those of one sentence of the user's, and it says the same. */
function retells(text: string, source: string): boolean {
  const claimed = gist(text.replace(WISHES, ''))
  return source.split(/(?<=[.!?]) /).some((sentence) => {
    const own = stems(sentence)
    return (
      NEGATED.test(sentence) === NEGATED.test(text) &&
      claimed.filter((stem) => own.includes(stem)).length * 2 > claimed.length
    )
  })
}

function viewOn(text: string, { accepts, declines }: Speaker) {
  const named = phrasesIn(affirmed(text), [...declines, ...accepts])
  return { wanted: named.find((one) => accepts.includes(one)), unwanted: named.find((one) => declines.includes(one)) }
}

/** The answer to an offer, if the user has a view on it. */
export function verdictOnOffer(offer: string, speaker: Speaker): string | undefined {
  const { wanted, unwanted } = viewOn(offer, speaker)
  if (wanted && unwanted) return `Yes to "${wanted}", no to "${unwanted}".`
  if (unwanted) return "No, I don't want that."
  return wanted ? 'Yes, that is what I want.' : undefined
}

/** Whether a question has a value and no words but the user's own, so that "Is ORD-1 a gift?" is not "Is it ORD-1?". */
export function isGuess(question: string, { facts, request }: Speaker): boolean {
  if (
    !/^\W*(?:is|are|was|am|do you mean|did you mean|could it|(?:please |(?:can|could) you )confirm (?:that|this|it))\b/i.test(
      question,
    )
  )
    return false
  const own = stems([request, ...facts.flatMap(({ about, answer }) => [about[0], answer])].join(' '))
  return readValues(question).values.length > 0 && gist(question).every((stem) => own.includes(stem))
}

/** Whether what the agent puts to the user is so, if they can tell. */
export function verdictOnClaim(claim: string, speaker: Speaker): string | undefined {
  const { values } = readValues(affirmed(claim))
  const judged = (verdict: boolean) =>
    values.flatMap((value) => (isRight(value, speaker) === verdict ? value.text : []))
  const parts = claim.split(/[.,;]\s|\b(?:and|but|because)\b/)
  const views = parts.filter((part) => WISHES.test(part)).map((part) => viewOn(part, speaker))
  const right = [
    ...new Set([
      ...judged(true),
      ...views.flatMap(({ wanted, unwanted }) => (wanted && !unwanted ? `"${wanted}"` : [])),
    ]),
  ]
  const wrong = [...judged(false), ...views.flatMap(({ unwanted }) => (unwanted ? `"${unwanted}"` : []))]
  if (wrong.length > MOST_WRONG_GUESSES) return undefined
  if (wrong.length > 0)
    return right.length > 0 ? `Yes to ${right.join(' and ')}, no to ${wrong.join(' and ')}.` : "No, that's not right."
  if (right.length > 0 && /\bor\b/.test(claim)) return `It is ${right[0]}.`
  const own = [speaker.request, ...speaker.facts.map(({ answer }) => answer)].join(' ')
  return right.length > 0 || parts.some((part) => retells(part.replace(/^[\w ]+: /, ''), own))
    ? "Yes, that's right."
    : undefined
}
