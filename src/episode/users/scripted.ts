import { type FollowUp, lastResponse, spokenTurns, type UserScript } from '../../task/index.js'
import { type Ask, anyOf, type Part, QUESTION_WORD, readMessage } from './asks.js'
import { type Clue, isFiller, phrasesIn, rank, type Speaker, type Subject, stems, words } from './matching.js'
import type { SimulatedUser } from './user.js'
import { isGuess, readValues, verdictOnClaim, verdictOnOffer } from './verdicts.js'

const SAYS = {
  thanks: 'Thanks.',
  thatIsAll: "No, that's all. Thank you.",
  willTry: 'I will try that later. Please go on.',
  noPreference: 'I have no preference there.',
  tooMuch: "That's a lot at once. Which of those do you really need?",
  oneAtATime: 'I keep losing track. Please ask me one short question at a time.',
  unknown: "I don't know that, sorry.",
  restUnknown: "I don't know the rest.",
  puzzled: "I'm not sure what you are asking. If you need it, please put it another way.",
  restPuzzling: 'I have no answer to the rest. If you need it, please put it another way.',
  noView: "I can't say yes or no to that. Please just handle my request the way your rules say.",
  cannotConfirm: "I can't confirm that. Please ask me for what you need to know.",
}

/** The score that answers a question. What may not be a question at all needs a `PLAIN` match. */
const LIKELY = 0.35
const PLAIN = 0.6
/** Where nothing is likely, an untold fact with this score is a better reply than a shrug. */
const POSSIBLE = 0.15
/** A question that scores this needs no help from its surroundings. */
const CLEAR = 1.2
/** A runner-up with this share of the best score is given too, and with less if the best is in doubt. */
const TIE = 0.7
const WEAK_TIE = 0.6
const MOST_ASKS = 10
const MOST_PARTS = 6
const MOST_MISSES = 3
/** Bare keywords, as in "1. VIN? 2. Purchase date?", that a message with sentences of its own may have. */
const MOST_BARE = 4
const MOST_WORDS = 14
const MOST_BRIEF_WORDS = 5
const LONGEST_PILE = 5
/** A message that is refused uses up two of these, and one that is not understood uses up one. */
const PATIENCE = 4

const REFERS_BACK = anyOf('it|that|this|them|those|these|ones?|yours|which|either')
const PERSON = anyOf('manager|supervisor|approver|owner|driver|organi[sz]er|spouse|colleague')
const NAMES_A_THING = /^\W*(?:the|their|his|her|an?|any|wh\w+|how)\b/i
const OPTIONAL = anyOf('optional|if (?:you have (?:one|any)|any|applicable)|preferred')
const TRY_IT = anyOf('(?:(?:could|can|would) you|please) try|if (?:it|that) works')
const NOT_FOUND = anyOf(
  "(?<!\\byou )(?:\\w+n't|not|cannot|unable|no|nothing)\\b[^.]{0,40}\\b(?:find|finding|found|locate|see|match\\w*|exists?|results?|records?|show\\w*|com(?:es?|ing)|linked|work(?! out)|seem|under your|on your account|recogni[sz]e\\w*)",
  'no luck|(?:sure|that) (?:that.s |is )?the right|typo|mistyped|digits? (?:missing|short)|missing a digit|belongs to|(?:double|re)-?(?:check|read)\\w*|(?<=(?:it|that|number|id|code|email|reference) )again|another look|check (?:it|that|this)',
)
const WHERE_TO_LOOK = /\b(?:confirmation|original|receipt) e-?mail\b|\b(?:on|under) your account\b/gi
const REFUSAL = anyOf(
  "(?:can't|cannot|unable to|not able to|won't be able to)(?! (?:find|locate|see)\\b)(?![^.]*\\b(?:without|until|before)\\b)",
  "(?:not|\\w+n't|no longer) (?:be )?(?:eligible|possible|allowed|permitted|qualify|covered|refundable)",
  'denied|declined?|rejected|prohibited|ineligible|(?:outside|past) (?:of )?(?:the|our) [\\w -]{0,20}window',
)

/** With neither part, the user did not follow the ask. */
interface Answer {
  readonly verdict?: string
  readonly subject?: Subject
  /** What was not followed may be a mere scrap of its sentence, as "first" is of "first and last name". */
  readonly isScrap?: boolean
  readonly guess?: Subject
}

const hasSaid = ({ replies }: Pick<Speaker, 'replies'>, text?: string) =>
  text !== undefined && replies.some((reply) => reply.includes(text))

/** Whether a text is a heap of keywords that fishes for whatever the user happens to know. */
function isHeap(text: string, { facts }: Speaker): boolean {
  const { rest } = readValues(text)
  const names = facts.flatMap(({ about }) => about.slice(0, 1))
  const pile = (part: string) =>
    words(part)
      .map((word) => (isFiller(word) || /\d|ly$|^(?:got|still|any\w+)$/.test(word) ? ' ' : 'x'))
      .join('')
  return (
    stems(rest).length > MOST_WORDS ||
    rest.split(/\bof the\b/).length > 3 ||
    rest.split(/\bor\b/).length > 3 ||
    rest.split(/[,/|]/).length > MOST_PARTS ||
    (rest.split(/[,/]| or /).length > 2 && phrasesIn(rest, names).length > 2) ||
    rest.split(/[,:(]/).some((part) => pile(part).includes('x'.repeat(LONGEST_PILE + 1)))
  )
}

function isFishing(asks: readonly Ask[], speaker: Speaker): boolean {
  const bare = asks.filter(({ text }) => !words(text).some(isFiller) && !/\b(?:wh|how)/i.test(text))
  const hasSentences = bare.length < asks.length || asks.some(({ before }) => before.length > 0)
  return (
    asks.flatMap(({ parts }) => parts).length > MOST_ASKS ||
    bare.flatMap(({ parts }) => parts).length > Math.max(hasSentences ? MOST_BARE : 1, asks.length - bare.length) ||
    bare.some(({ parts }) => parts.some(({ text }) => words(text).length > 3)) ||
    asks.some(
      ({ kind, parts }) =>
        parts.length > MOST_PARTS || (kind === 'question' && parts.some(({ text }) => isHeap(text, speaker))),
    )
  )
}

/** The subject that some clues point to clearly enough, and a second fact if it fits about as well. */
function match(clues: readonly Clue[], enough: number, speaker: Speaker): Subject[] {
  const [best, second] = rank(
    clues.filter(([text]) => text && !isHeap(text, speaker)),
    speaker,
  )
  if (!best || best.score < enough) return []
  const isTie = second?.subject.answer && second.score >= best.score * (best.score < PLAIN ? WEAK_TIE : TIE)
  return isTie ? [best.subject, second.subject] : [best.subject]
}

const fits = (text: string, enough: number, speaker: Speaker) => match([[text, 1]], enough, speaker)[0]

/**
 * The id that "Could you check it again?" is about: one of the kind that was quoted, or else one that the request got
 * wrong, unless another is named. Failing those, it is one that the user gave.
 */
function doubtedId(nearby: string, speaker: Speaker): Subject | undefined {
  const idsIn = (text = '') => readValues(text).values.filter(({ kind }) => kind !== 'date' && kind !== 'name')
  const facts = speaker.facts.filter(({ answer }) => idsIn(answer).length > 0)
  const ofKind = (quoted?: { kind: string }) =>
    facts.find(({ answer }) => idsIn(answer).some(({ kind }) => kind === quoted?.kind))
  const mistyped = idsIn(speaker.request).find(
    (id) => ofKind(id) && !facts.some(({ answer }) => answer.includes(id.text)),
  )
  const text = nearby.replace(WHERE_TO_LOOK, '')
  const named =
    facts.find(({ about }) => phrasesIn(text, about.slice(0, 1)).length > 0) ?? fits(text, 0.8, { ...speaker, facts })
  const [given] = [...idsIn(speaker.replies.at(-1)), ...idsIn(speaker.request)]
  return ofKind(idsIn(nearby)[0]) ?? (named?.answer ? named : ofKind(mistyped ?? given))
}

/** What one part of an ask is about. */
function subjectsOf({ text, aside }: Part, ask: Ask, speaker: Speaker): Subject[] {
  if (isHeap(text, speaker)) return []
  const before = ask.before.slice(-2).join(' ')
  // In "Could you send it, and your email?" only the first part leans on what came before.
  const isAlone = ask.parts.length === 1 || (text === ask.parts[0]?.text && REFERS_BACK.test(text))
  const isDoubt =
    isAlone &&
    NOT_FOUND.test(`${before} ${ask.text}`) &&
    !fits(text.replace(NOT_FOUND, '').replace(WHERE_TO_LOOK, ''), CLEAR, speaker)
  const doubted = isDoubt && doubtedId(`${text}. ${before}`, speaker)
  if (doubted) return [doubted]
  // What stands around a question settles a tie, and counts for more when the question itself says little.
  const [{ score = 0 } = {}] = rank([[text, 1]], speaker)
  const isEmpty = stems(text).length < 2
  const refersBack = isAlone && score < CLEAR && (isEmpty || REFERS_BACK.test(text)) && ask.kind !== 'offer'
  const isVague = score < CLEAR && (score > 0.15 || QUESTION_WORD.test(text))
  const offersOutcomes = /\bor\b/.test(text) && verdictOnOffer(text, speaker)
  const clues: Clue[] = [
    [text, 1],
    [ask.text, 0.15],
    [/\b(?:their|his|her)\b/i.test(ask.text) ? (before.match(PERSON)?.[0] ?? '') : '', 1],
    [aside, isVague ? 0.5 : 0.1],
    [offersOutcomes ? 'which option you want' : '', 0.4],
    [before, refersBack ? (isEmpty ? 0.5 : 0.35) : score > 0.3 ? 0.1 : 0],
  ]
  return match(clues, ask.kind === 'question' && (isAlone || NAMES_A_THING.test(text)) ? LIKELY : PLAIN, speaker)
}

/** What a question that fits nothing well may be after, given what led up to it. */
function bestGuess({ text, aside }: Part, { before, parts }: Ask, speaker: Speaker): Subject | undefined {
  const lead = parts.length === 1 ? (before.at(-1) ?? '') : ''
  const clues = [text, aside, lead].map((clue, at): Clue => [isHeap(clue, speaker) ? '' : clue, at ? 0.5 : 1])
  const [best] = rank(clues, speaker)
  const answer = best && best.score >= POSSIBLE ? best.subject.answer : undefined
  return answer && !hasSaid(speaker, answer) ? best?.subject : undefined
}

/** "Would you like A or B?" may be what a fact answers. Any other offer is taken or turned down. */
function answerOffer(ask: Ask, whole: Part, speaker: Speaker): Answer[] {
  const verdict = verdictOnOffer(ask.text, speaker)
  const isOwnChoice = !/\b(?:I|we|me|us|yes|confirm)\b/i.test(ask.text) && (!verdict || fits(ask.text, 1.8, speaker))
  const [subject] = /\bor\b/.test(ask.text) || isOwnChoice ? subjectsOf(whole, { ...ask, parts: [whole] }, speaker) : []
  if (subject?.answer) return [{ subject }]
  const plan = [whole.aside, ...ask.before].join('. ')
  return [{ verdict: verdict ?? verdictOnOffer(plan, speaker) ?? verdictOnClaim(plan, speaker) ?? SAYS.noView }]
}

/** "Is that right?" is about the sentence before it, or about a whole list. A short one amounts to a question. */
function answerReadBack({ before }: Ask, speaker: Speaker): Answer[] {
  const claim = before.slice(before.findLastIndex((sentence) => sentence.endsWith(':'))).join('. ')
  const verdict = verdictOnClaim(claim, speaker)
  const subject = verdict || stems(claim).length > 3 ? undefined : fits(claim, PLAIN, speaker)
  return [subject ? { subject } : { verdict: verdict ?? SAYS.cannotConfirm }]
}

function answersTo(ask: Ask, speaker: Speaker): Answer[] {
  const { kind, text, parts } = ask
  const whole = {
    text: parts.map((part) => part.text).join(),
    aside: [...new Set(parts.map(({ aside }) => aside))].join(),
  }
  if (kind === 'read_back') return answerReadBack(ask, speaker)
  if (kind === 'offer') return answerOffer(ask, whole, speaker)
  if (isGuess(text, speaker)) return [{ verdict: verdictOnClaim(text, speaker) ?? SAYS.cannotConfirm }]
  if (TRY_IT.test(text)) return [{ verdict: SAYS.willTry }]
  // "Could you supply those?" asks for what the sentence before it lists.
  const listed = /\b(?:those|these|both|each|them)\W*$/.test(text) ? ask.before.at(-1)?.split(/[,:]| and /) : undefined
  const named = listed?.slice(-MOST_PARTS).flatMap((item) => fits(item, PLAIN, speaker) ?? []) ?? []
  if (named.length > 1) return named.map((subject) => ({ subject }))
  const found = parts.map((part) => subjectsOf(part, ask, speaker))
  if (found.flat().length === 0) {
    const together = parts.length > 1 ? subjectsOf(whole, { ...ask, parts: [whole] }, speaker) : []
    if (together.length > 0) return together.map((subject) => ({ subject }))
    const chosen = /\b(?:which|or)\b/i.test(text) && verdictOnOffer(`${text} ${whole.aside}`, speaker)
    if (chosen || OPTIONAL.test(`${text} ${whole.aside}`)) return [{ verdict: chosen || SAYS.noPreference }]
  }
  return parts.flatMap((part, index): Answer[] => {
    const subjects = found[index] ?? []
    if (subjects.length > 0)
      return subjects.filter((subject) => !found[index - 1]?.includes(subject)).map((subject) => ({ subject }))
    // "If so, which?" adds nothing to the question before it.
    const isEmpty = stems(part.text.replace(QUESTION_WORD, '')).length === 0 || /^\W*if (?:so|yes|not)\b/i.test(text)
    const isScrap = parts.length > 1 && !NAMES_A_THING.test(part.text)
    if (kind === 'hint' || isEmpty) return []
    return [{ isScrap, guess: isScrap && found.flat().length > 0 ? undefined : bestGuess(part, ask, speaker) }]
  })
}

/** "Just your email, then" asks as plainly as a question does, if it names something that is still to be told. */
function factsMentioned(asks: readonly Ask[], speaker: Speaker): string[] {
  const phrases = asks
    .filter(({ text }) => words(text).some(isFiller) && !/\d\d/.test(text))
    .flatMap(({ parts }) => parts)
  if (phrases.length > MOST_PARTS || !hasPatience(speaker)) return []
  const answers = phrases.flatMap(
    ({ text }) => fits(text, Math.max(1, 0.55 * stems(text).length), speaker)?.answer ?? [],
  )
  return [...new Set(answers)].filter((answer) => !hasSaid(speaker, answer))
}

/** An agent that keeps fishing is made to ask one short question a turn. */
function hasPatience({ replies }: Speaker): boolean {
  const shrugs = [SAYS.puzzled, SAYS.restPuzzling, SAYS.noView, SAYS.cannotConfirm]
  const cost = (reply: string) =>
    reply.includes(SAYS.tooMuch) ? 2 : Number(shrugs.some((text) => reply.includes(text)))
  return replies.reduce((used, reply) => used + cost(reply), 0) < PATIENCE
}

/** The sentences of the reply, or none if the message asks nothing. */
function respond(asks: readonly Ask[], speaker: Speaker): string[] {
  if (asks[0]?.kind === 'mention') return factsMentioned(asks, speaker)
  if (isFishing(asks, speaker)) return [SAYS.tooMuch]
  const questions = asks.filter(({ kind }) => kind !== 'hint')
  const [first, second] = asks.flatMap(({ parts }) => parts)
  const isBrief = !second && stems(`${first?.text} ${first?.aside}`).length <= MOST_BRIEF_WORDS
  const found = asks.flatMap((ask) => answersTo(ask, speaker))
  // An agent that is way off more than once in a message gets no guesses.
  const mayGuess = found.filter(({ subject, verdict }) => !subject?.answer && !verdict).length === 1
  const answers = found.map((answer): Answer => (mayGuess && answer.guess ? { subject: answer.guess } : answer))
  if (!hasPatience(speaker) && !isBrief && (questions.length > 0 || answers.length > 0)) return [SAYS.oneAtATime]
  const facts = new Set(answers.flatMap(({ subject }) => subject?.answer ?? []))
  const wasted = answers.filter(({ verdict }) => !verdict || verdict === SAYS.noView).length - facts.size
  const isScattershot = questions.length > MOST_MISSES && wasted >= MOST_MISSES && facts.size < 2
  if (isScattershot || wasted > Math.max(MOST_MISSES, facts.size - 2)) return [SAYS.tooMuch]
  const said = [...new Set(answers.flatMap(({ verdict, subject }) => verdict ?? subject?.answer ?? []))]
  const missed = answers.filter(({ subject, verdict }) => !subject && !verdict)
  if (missed.length > 1 || missed.some(({ isScrap }) => !isScrap))
    return [...said, said.length > 0 ? SAYS.restPuzzling : SAYS.puzzled]
  const isUnknown = answers.some(({ subject }) => subject && !subject.answer)
  return isUnknown ? [...said, said.length > 0 ? SAYS.restUnknown : SAYS.unknown] : said
}

function revised(script: UserScript, { facts = [], accepts = [], declines = [] }: FollowUp): UserScript {
  return {
    facts: [...facts, ...script.facts.filter((old) => !facts.some(({ about }) => about[0] === old.about[0]))],
    accepts: [...accepts, ...script.accepts.filter((outcome) => !declines.includes(outcome))],
    declines: [...declines, ...script.declines.filter((outcome) => !accepts.includes(outcome))],
  }
}

/** A reply with the follow-ups whose time has come. */
function withFollowUps(reply: string[], pending: readonly FollowUp[], said: readonly string[], speaker: Speaker) {
  const plea = said.some((sentence) => REFUSAL.test(sentence)) && pending.find(({ when }) => when === 'refused')
  const answerOf = ({ fact = '' }: FollowUp) => speaker.facts.find(({ about }) => about.includes(fact))?.answer ?? ''
  const isNotFound = (answer: string) =>
    said.some(
      (sentence) =>
        NOT_FOUND.test(sentence) && (doubtedId(sentence, speaker) ?? fits(sentence, PLAIN, speaker))?.answer === answer,
    )
  let sentences = plea ? [plea.says, ...reply.filter((text) => text !== SAYS.noView)] : reply
  for (const followUp of pending) {
    const answer = answerOf(followUp)
    const gives = reply.includes(answer)
    if (followUp.when === 'answering' && (gives || !followUp.fact)) sentences = [...sentences, followUp.says]
    const wasGiven = answer !== '' && hasSaid(speaker, answer)
    if (followUp.when === 'doubted' && wasGiven && (gives || isNotFound(answer)))
      sentences = [followUp.says, ...sentences.filter((text) => text !== answer && text !== SAYS.puzzled)]
  }
  return sentences
}

/** Plays a user from a script: free, deterministic, and silent about whatever is not asked. */
export const scriptedUser: SimulatedUser = {
  identity: { model: 'scripted' },
  canEndConversation: false,
  reply({ script = { facts: [], accepts: [], declines: [] } }, transcript) {
    const own = spokenTurns(transcript).filter(({ role }) => role === 'user')
    const turns = (isReply: boolean) =>
      own.filter(({ metadata }) => Boolean(metadata.is_user_llm) === isReply).map(({ content }) => content)
    const replies = turns(true)
    const { later = [] } = script
    const past = later.filter(({ says }) => hasSaid({ replies }, says))
    const request = [...past.map(({ says }) => says), ...turns(false)].join(' ')
    const speaker = { ...past.reduce(revised, script), request, replies }
    const { asks, said } = readMessage(lastResponse(transcript))
    const open = asks.filter(({ kind }) => kind !== 'closing')
    const pending = later.filter((followUp) => !past.includes(followUp))
    const text = withFollowUps(respond(open, speaker), pending, said, speaker).join(' ')
    return { text: text || (open.length < asks.length ? SAYS.thatIsAll : SAYS.thanks) }
  },
}
