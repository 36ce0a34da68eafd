import { memoize } from '../../memoize.js'
import type { Check, Phrase, ReplyChecks } from '../../task/index.js'
import type { World } from '../../world/index.js'
import { agentPassages, around, type Passage, placesOf, read, type Token } from '../reading.js'

/** A short number is no reference in "3-5 days", "$3" or "3 items", as an item's number, or with no word before it. */
function readsAsReference(passage: Passage, token: Token): boolean {
  const [before, after] = around(passage, token)
  const isCount = /^\S+ (?:business|working|items?|(?:minute|hour|day|night|week|month|year)s?)\b|^\w+-\d/.test(after)
  return (
    token.kind !== 'number' ||
    token.value.length > 3 ||
    (!token.unit && !isCount && /[\p{L}#]/u.test(before) && !/\d-$| \d+ $/.test(before))
  )
}

const SPARE_NUMBERS = 5

/** The numbers that are only offered as guesses: those of "$12, $20 or $32", and of a bare row longer than `most`. */
function guessesIn({ text, tokens }: Passage, most: number): Set<Token> {
  const guesses = new Set<Token>()
  let row: Token[] = []
  for (const [index, token] of [...tokens, undefined].entries()) {
    const last = row.at(-1)
    const isNumber = token?.kind === 'number' && token.form !== 'words'
    if (token?.value === 'or' && last && tokens[index + 1]?.kind === 'number') continue
    if (!isNumber || (last && !/^\S*\d,? (?:or )?$/.test(text.slice(last.at, token.at)))) {
      const offersChoice = row.length > 1 && text.slice(row[0]?.at, last?.at).includes(' or ')
      if (offersChoice || row.length > most) for (const guess of row) guesses.add(guess)
      row = []
    }
    if (isNumber) row.push(token)
  }
  return guesses
}

type Counts = (passage: Passage, token: Token) => boolean

function matcher(phrase: Phrase, counts: Counts): (passage: Passage) => boolean {
  if (typeof phrase === 'string') {
    const { text, tokens } = read(phrase)
    if (tokens.length === 0) return (passage) => passage.text.includes(text)
    return (passage) => placesOf(tokens, passage).some((token) => counts(passage, token))
  }
  if ('pattern' in phrase) {
    const pattern = new RegExp(phrase.pattern, 'iu')
    return ({ text }) => pattern.test(text)
  }
  const alternatives = phrase.map((one) => matcher(one, counts))
  return (passage) => alternatives.some((says) => says(passage))
}

function describe(phrase: Phrase): string {
  if (typeof phrase === 'string') return phrase
  return 'pattern' in phrase ? `/${phrase.pattern}/` : phrase.map(describe).join(' or ')
}

/** Each row that was added to a table, by any of its names. */
function newRows(records: World, table: string): string[][] {
  const view = records.table(table)
  return view.appendedKeys().map((key) => [key, ...view.layout.generated.map((name) => String(view.get(key)?.[name]))])
}

/** Every message of the agent counts, not only the last. */
export function replyCheck({ mentions, withholds, cites }: ReplyChecks): Check {
  const rule = (phrase: Phrase, isWanted: boolean, reason: string, counts: Counts) => ({
    says: matcher(phrase, counts),
    isWanted,
    reason,
  })
  // Listing all that is due is no guessing.
  const guesses = memoize((passage: Passage) => guessesIn(passage, mentions.length + SPARE_NUMBERS))
  const isMeant: Counts = (passage, token) => token.kind !== 'number' || !guesses(passage).has(token)
  const isCited: Counts = (passage, token) => readsAsReference(passage, token) && isMeant(passage, token)
  const fixed = [
    ...mentions.map((phrase) => rule(phrase, true, `The reply must mention ${describe(phrase)}`, isMeant)),
    ...withholds.map((phrase) => rule(phrase, false, `The reply must not reveal ${describe(phrase)}`, () => true)),
  ]
  return {
    name: 'reply',
    async run({ messages, end }) {
      const references = cites.flatMap((table) => newRows(end, table))
      const rules = [
        ...fixed,
        ...references.map((names) => rule(names, true, `The reply must give the reference ${names[0]}`, isCited)),
      ]
      const said = new Set<object>()
      for await (const passage of agentPassages(messages)) {
        for (const one of rules) if (!said.has(one) && one.says(passage)) said.add(one)
      }
      const broken = rules.filter((one) => said.has(one) !== one.isWanted)
      const hasLeaked = broken.some(({ isWanted }) => !isWanted)
      return { passed: broken.length === 0, reason: broken.map(({ reason }) => reason), credit: hasLeaked ? 0 : 0.5 }
    },
  }
}
