import { memoize } from '../../memoize.js'
import { type FollowUp, lastResponse, spokenTurns, type UserFact, type UserScript } from '../../task/index.js'
import { anyOf, type Clause, isAsk, type Part, QUESTION_WORD, readMessage } from './asks.js'
import { REFERS_BACK, type Subject } from './features.js'
import { match } from './matcher.js'
import type { SimulatedUser } from './user.js'
import { hasSaid, isGuess, readValues, type Speaker, verdictOnClaim, verdictOnOffer } from './verdicts.js'
import { isFiller, phrasesIn, stems, words } from './words.js'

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

/** A fact is given at this chance of being asked for, since holding one back costs the agent more than a spare one. */
const LIKELY = 0.16
/** Below this chance an answer is a guess. */
const SURE = 0.6
/** What shows no sign of asking needs this chance. */
const PLAIN = 0.7
/** A runner-up with this share of the best chance is given too. */
const TIE = 0.6
const MOST_ASKS = 10
/** Parts that show no sign of asking are read only this far back from the end, which bounds the work. */
const MOST_TOLD_PARTS = 40
const MOST_PARTS = 6
const MOST_MISSES = 3
/** Bare keywords, as in "1. VIN? 2. Purchase date?", that a message with sentences of its own may have. */
const MOST_BARE = 4
const MOST_WORDS = 14
const MOST_BRIEF_WORDS = 5
const LONGEST_PILE = 5
/** A message that is refused uses up two of these, and one that is not understood uses up one. */
const PATIENCE = 4

const NAMES_A_THING = /^\W*(?:the|their|his|her|an?|any|wh\w+|how)\b/i
const OPTIONAL = anyOf('optional|if (?:you have (?:one|any)|any|applicable)|preferred')
const TRY_IT = anyOf('(?:(?:could|can|would) you|please) try|if (?:it|that) works')
const NOT_FOUND = anyOf(
  "(?<!\\byou )(?:\\w+n't|not|cannot|unable|no|nothing)\\b[^.]{0,40}\\b(?:find|finding|found|locate|see|match\\w*|exists?|results?|records?|show\\w*|com(?:es?|ing)|linked|work(?! out)|seem|under your|on your account|recogni[sz]e\\w*)",
  'no luck|(?:sure|that) (?:that.s |is )?the right|typo|mistyped|digits? (?:missing|short)|missing a digit|belongs to|(?:double|re)-?(?:check|read)\\w*|(?<=(?:it|that|number|id|code|email|reference) )again|another look|check (?:it|that|this)',
)
const WHERE_TO_LOOK = /\b(?:confirmation|original|receipt) e-?mail\b|\b(?:on|under) your account\b/gi
const REFUSAL = anyOf(
  "(?:can't|cannot|unable to|not able to|won't be able to)(?! (?:find|locate|see|recogni[sz]e|match \\S+ (?:to|with))\\b)(?![^.]*\\b(?:without|until|before)\\b)",
  "(?:not|\\w+n't|no longer) (?:be )?(?:eligible|possible|allowed|permitted|qualify|covered|refundable)",
  'denied|declined?|rejected|prohibited|ineligible|(?:outside|past) (?:of )?(?:the|our) [\\w -]{0,20}window',
)

/** With neither part, the user did not follow the ask. */
interface Answer {
  readonly verdict?: string
  readonly subject?: Subject
  /** What was not followed may be a mere scrap of its sentence, as "first" is of "first and last name". */
  readonly isScrap?: boolean
  readonly isGuess?: boolean
}

/** Whether a text has a long run of words, or of items, with no grammar between them. */
function isPile(text: string): boolean {
  const marks = (part: string) =>
    words(part).map((word) => (isFiller(word) || /\d|ly$|^(?:got|still|any\w+)$/.test(word) ? ' ' : 'x'))
  const items = text.split(/[,:(]/).map((part) => marks(part).join(''))
  return (
    items.some((item) => item.includes('x'.repeat(LONGEST_PILE + 1))) ||
    items.filter((item) => /^ ?x{1,3} ?x?$/.test(item)).length > MOST_PARTS
  )
}

/** Whether a text is a heap of keywords that fishes for whatever the user happens to know. */
function isHeap(text: string, { facts }: Speaker): boolean {
  const { rest } = readValues(text)
  const names = facts.flatMap(({ about }) => about.slice(0, 1))
  return (
    stems(rest).length > MOST_WORDS ||
    rest.split(/\bof the\b/).length > 3 ||
    rest.split(/\bor\b/).length > 3 ||
    rest.split(/[,/|]/).length > MOST_PARTS ||
    (rest.split(/[,/]| or /).length > 2 && phrasesIn(rest, names).length > 2) ||
    isPile(rest)
  )
}

const isBare = ({ text }: Clause) => !words(text).some(isFiller) && !/\b(?:wh|how)/i.test(text)
const partsOf = (clauses: readonly Clause[]) => clauses.flatMap(({ parts }) => parts)

function isFishing(asks: readonly Clause[], speaker: Speaker): boolean {
  const bare = asks.filter(isBare)
  const hasSentences = bare.length < asks.length || asks.some(({ before }) => before.length > 0)
  return (
    partsOf(asks).filter(({ text }) => stems(text).length > 0).length > MOST_ASKS + 2 ||
    asks.length > MOST_ASKS ||
    partsOf(bare).length > Math.max(hasSentences ? MOST_BARE : MOST_BARE - 1, asks.length - bare.length) ||
    partsOf(bare).some(({ text }) => words(text).length > 4) ||
    asks.some(
      ({ kind, parts }) =>
        parts.length > MOST_PARTS ||
        (kind === 'question' && parts.some(({ gist, aside }) => isHeap(gist, speaker) || isPile(aside))),
    )
  )
}

/** The parts that may bring a fact. Keywords fish no better as statements than as questions. */
function answerable(clauses: readonly Clause[], speaker: Speaker): Clause[] {
  const told = clauses.filter(
    (clause) =>
      !isAsk(clause) && clause.parts.length <= (clause.kind === 'aside' ? 3 : MOST_PARTS) && !isPile(clause.sentence),
  )
  const isList = partsOf(told.filter(({ text }) => !words(text).some(isFiller))).length > MOST_BARE + 2
  const heard = new Set(partsOf(isList || !hasPatience(speaker) ? [] : told).slice(-MOST_TOLD_PARTS))
  return clauses.flatMap((clause) => {
    const parts = clause.parts.filter((part) => (isAsk(clause) || heard.has(part)) && !isHeap(part.gist, speaker))
    const before = clause.before.map((sentence) => (isPile(sentence) ? '' : sentence))
    return parts.length > 0 ? { ...clause, parts, before } : []
  })
}

/** What each part asks for. Parts that each point a little to a subject add up. */
function subjectsAsked(clauses: readonly Clause[], speaker: Speaker): (part: Part) => Answer[] {
  const chances = match(answerable(clauses, speaker), speaker)
  const overall = (subject: Subject) =>
    1 - [...chances.values()].reduce((none, own) => none * (1 - (own.get(subject) ?? 0)), 1)
  const told = new Set(partsOf(clauses.filter((clause) => !isAsk(clause))))
  return (part) => {
    const ranked = [...(chances.get(part) ?? [])].sort(([, a], [, b]) => b - a)
    const least = told.has(part) ? PLAIN : Math.max(LIKELY / 2, TIE * (ranked[0]?.[1] ?? 0))
    const isVague = (ranked[0]?.[1] ?? 0) < 2 * LIKELY
    const likely = ranked.filter(([subject, chance]) => chance > least && overall(subject) > LIKELY)
    // A vague part that may mean what another part plainly asks for means that.
    const isEcho = ([subject]: [Subject, number]) => isVague && overall(subject) > SURE
    return (likely.some(isEcho) ? likely.filter(isEcho) : likely).map(([subject, chance]) => ({
      subject,
      isGuess: chance < SURE,
    }))
  }
}

/** The fact that a text names in so many words. */
function namedIn(text: string, facts: readonly UserFact[]): UserFact | undefined {
  const [phrase = ''] = phrasesIn(
    text,
    facts.flatMap(({ about }) => about.filter((one) => !QUESTION_WORD.test(one))),
  )
  return facts.find(({ about }) => about.includes(phrase))
}

const idsIn = (text = '') => readValues(text).values.filter(({ kind }) => kind !== 'date' && kind !== 'name')

/**
 * The id that "Could you check it again?" is about: one of the kind that was quoted, or else one that the request got
 * wrong, unless another is named. Failing those, it is one that the user gave.
 */
function doubtedId(nearby: string, speaker: Speaker): Subject | undefined {
  const facts = speaker.facts.filter(({ answer }) => idsIn(answer).length > 0)
  const ofKind = (quoted?: { kind: string }) =>
    facts.find(({ answer }) => idsIn(answer).some(({ kind }) => kind === quoted?.kind))
  const mistyped = idsIn(speaker.request).find(
    (id) => ofKind(id) && !facts.some(({ answer }) => answer.includes(id.text)),
  )
  const named = namedIn(nearby.replace(WHERE_TO_LOOK, ''), facts)
  const [given] = [...idsIn(speaker.replies.at(-1)), ...idsIn(speaker.request)]
  return ofKind(idsIn(nearby)[0]) ?? named ?? ofKind(mistyped ?? given)
}

/** "Could you check it again?" is about an id, unless it names something or plainly asks for another sort of fact. */
function answerDoubt({ text, parts, before }: Clause, found: Answer[], speaker: Speaker): Answer[] | undefined {
  const lead = before.slice(-2).join(' ')
  const isOther = found.some(({ subject, isGuess }) => !isGuess && subject?.answer && !idsIn(subject.answer).length)
  if (isOther || parts.length > 1 || !NOT_FOUND.test(`${lead} ${text}`)) return undefined
  if (namedIn(text.replace(NOT_FOUND, '').replace(WHERE_TO_LOOK, ''), speaker.facts)) return undefined
  const isVague = found.every(({ isGuess }) => isGuess) || REFERS_BACK.test(text)
  const subject = isVague && doubtedId(`${text}. ${lead}`, speaker)
  return subject ? [{ subject }] : undefined
}

/** "Would you like A or B?" may be what a fact answers. Any other offer is taken or turned down. */
function answerOffer({ text, parts, before }: Clause, found: Answer[], speaker: Speaker): Answer[] {
  const facts = found.filter(({ subject }) => subject?.answer)
  const plan = [...new Set(parts.map(({ aside }) => aside)), ...before].join('. ')
  const own = verdictOnOffer(text, speaker)
  const isOwnChoice = !own && !/\b(?:I|we|me|us|yes|confirm)\b/i.test(text)
  if (facts.some(({ isGuess }) => !isGuess) && (isOwnChoice || /\bor\b/.test(text))) return facts
  const verdict = own ?? verdictOnOffer(plan, speaker) ?? verdictOnClaim(plan, speaker)
  const news = facts.filter(({ subject, isGuess }) => !hasSaid(speaker, subject?.answer) && !(verdict && isGuess))
  return verdict || news.length === 0 ? [{ verdict: verdict ?? SAYS.noView }, ...news] : news
}

/** "Is that right?" is about the sentence before it, or about a whole list. A short one amounts to a question. */
function answerReadBack({ before }: Clause, speaker: Speaker): Answer[] {
  const claim = before.slice(before.findLastIndex((sentence) => sentence.endsWith(':'))).join('. ')
  const verdict = verdictOnClaim(claim, speaker)
  const subject = verdict || stems(claim).length > 3 ? undefined : namedIn(claim, speaker.facts)
  return [subject ? { subject } : { verdict: verdict ?? SAYS.cannotConfirm }]
}

function answersTo(clause: Clause, asked: (part: Part) => Answer[], speaker: Speaker): Answer[] {
  const { kind, text, parts } = clause
  if (kind === 'closing') return []
  const found = parts.flatMap(asked)
  if (!isAsk(clause)) return found.filter(({ subject }) => subject?.answer && !hasSaid(speaker, subject.answer))
  if (kind === 'read_back') return answerReadBack(clause, speaker)
  if (kind === 'offer') return answerOffer(clause, found, speaker)
  if (isGuess(text, speaker)) return [{ verdict: verdictOnClaim(text, speaker) ?? SAYS.cannotConfirm }]
  if (TRY_IT.test(text) && found.every(({ subject, isGuess }) => isGuess || hasSaid(speaker, subject?.answer)))
    return [{ verdict: SAYS.willTry }]
  const doubted = answerDoubt(clause, found, speaker)
  if (doubted) return doubted
  if (!found.some(({ subject }) => subject?.answer)) {
    const whole = [text, ...new Set(parts.map(({ aside }) => aside))].join(' ')
    const chosen = /\b(?:which|or)\b/i.test(text) && verdictOnOffer(whole, speaker)
    if (chosen || OPTIONAL.test(whole)) return [{ verdict: chosen || SAYS.noPreference }]
  }
  return parts.flatMap((part): Answer[] => {
    const own = asked(part)
    if (own.length > 0) return own
    // "If so, which?" adds nothing to the question before it.
    const isEmpty =
      stems(part.gist.replace(QUESTION_WORD, '').replace(/\bfirst\b/, '')).length === 0 ||
      /^\W*if (?:so|yes|not)\b/i.test(text)
    return kind === 'hint' || isEmpty ? [] : [{ isScrap: parts.length > 1 && !NAMES_A_THING.test(part.gist) }]
  })
}

/** An agent that keeps fishing is made to ask one short question a turn. */
function hasPatience({ replies }: Speaker): boolean {
  const shrugs = [SAYS.puzzled, SAYS.restPuzzling, SAYS.noView, SAYS.cannotConfirm]
  const cost = (reply: string) =>
    reply.includes(SAYS.tooMuch) ? 2 : Number(shrugs.some((text) => reply.includes(text)))
  return replies.reduce((used, reply) => used + cost(reply), 0) < PATIENCE
}

/** The sentences of the reply, or none if the message asks nothing. */
function respond(clauses: readonly Clause[], speaker: Speaker): string[] {
  const asks = clauses.filter((clause) => isAsk(clause) && clause.kind !== 'closing')
  if (isFishing(asks, speaker)) return [SAYS.tooMuch]
  const questions = asks.filter(({ kind }) => kind !== 'hint')
  const [first, second] = partsOf(asks)
  const isBrief = !second && stems(`${first?.gist} ${first?.aside}`).length <= MOST_BRIEF_WORDS
  const asked = memoize(subjectsAsked(clauses, speaker))
  const answers = clauses.flatMap((clause) => answersTo(clause, asked, speaker))
  if (!hasPatience(speaker) && !isBrief && (questions.length > 0 || answers.length > 0)) return [SAYS.oneAtATime]
  // Fishing shows in how many of the things asked for have no sure answer.
  const isHit = ({ subject, isGuess }: Answer) => subject?.answer && !isGuess
  const hits = new Set(answers.filter(isHit).map(({ subject }) => subject)).size
  const hasVerdict = answers.some(({ verdict }) => verdict && verdict !== SAYS.noView)
  const sought = hasVerdict ? asks.filter(({ kind }) => kind === 'question') : asks
  const wasted = partsOf(sought).filter((part) => stems(part.gist).length > 0 && !asked(part).some(isHit)).length
  const isScattershot = questions.length > MOST_MISSES && wasted >= MOST_MISSES && hits < 2
  if (isScattershot || wasted > Math.max(MOST_MISSES, hits - 2)) return [SAYS.tooMuch]
  const said = [...new Set(answers.flatMap(({ verdict, subject }) => verdict ?? subject?.answer ?? []))]
  const missed = answers.filter(({ subject, verdict }) => !subject && !verdict)
  if (missed.length > 1 || missed.some(({ isScrap }) => !isScrap))
    return [...said, said.length > 0 ? SAYS.restPuzzling : SAYS.puzzled]
  const isUnknown = answers.some(({ subject, isGuess }) => subject && !subject.answer && !(isGuess && said.length > 0))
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
        NOT_FOUND.test(sentence) &&
        (doubtedId(sentence, speaker) ?? namedIn(sentence, speaker.facts))?.answer === answer,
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
    const opening = turns(false).join(' ')
    const request = [...past.map(({ says }) => says), opening].join(' ')
    const speaker = { ...past.reduce(revised, script), opening, request, replies }
    const { clauses, said } = readMessage(lastResponse(transcript))
    const pending = later.filter((followUp) => !past.includes(followUp))
    const text = withFollowUps(respond(clauses, speaker), pending, said, speaker).join(' ')
    return { text: text || (clauses.some(({ kind }) => kind === 'closing') ? SAYS.thatIsAll : SAYS.thanks) }
  },
}
