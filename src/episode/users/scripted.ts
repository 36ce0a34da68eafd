import { type FollowUp, lastResponse, spokenTurns, type UserScript } from '../../task/index.js'
import { answerTo, SHRUGS } from './answers.js'
import { type Ask, asksIn } from './asks.js'
import { QUESTION_WORD } from './cues.js'
import { isBrief, isFishing } from './fishing.js'
import type { Knowledge } from './knowledge.js'
import type { SimulatedUser } from './user.js'
import { stems } from './words.js'

const MOST_ANSWERS = 3
const MOST_SUBJECTS = 5
const MOST_MISSES = 3
/** A message that is refused uses up two of these, and one that is not understood uses up one. */
const PATIENCE = 4

const SAYS = {
  thanks: 'Thanks.',
  thatIsAll: "No, that's all. Thank you.",
  tooMuch: "That's a lot at once. Which of those do you really need?",
  oneAtATime: 'I keep losing track. Please ask me one short question at a time.',
  unknown: "I don't know that, sorry.",
  restUnknown: "I don't know the rest.",
  puzzled: "I'm not sure what you are asking. If you need it, please put it another way.",
  restPuzzling: "I didn't follow the rest. If you need it, please put it another way.",
  askAgain: 'Ask me again if you need more.',
}

/** "If so, which?" adds nothing to the question before it, and "Please tell me:" nothing to the list below it. */
const isFollowUp = ({ text }: Ask) =>
  text.endsWith(':') || stems(text.replace(QUESTION_WORD, '').replace(/^if yes/i, '')).length === 0

/** An agent that keeps fishing is made to ask one short question a turn. */
function hasPatience({ replies }: Knowledge): boolean {
  const misunderstandings = [SAYS.puzzled, SAYS.restPuzzling, ...SHRUGS]
  const cost = (reply: string) =>
    reply === SAYS.tooMuch ? 2 : Number(misunderstandings.some((text) => reply.includes(text)))
  return replies.reduce((used, reply) => used + cost(reply), 0) < PATIENCE
}

function respond(message: string, knowledge: Knowledge): string {
  const all = asksIn(message)
  const asks = all.filter(({ kind }) => kind !== 'closing')
  if (isFishing(asks)) return SAYS.tooMuch
  if (!hasPatience(knowledge) && !isBrief(asks)) return SAYS.oneAtATime
  const answers = asks.map((ask) => ({ ask, ...answerTo(ask, knowledge) }))
  const subjects = [...new Set(answers.flatMap((answer) => answer.subjects ?? []))]
  const missed = answers.flatMap(({ ask, subjects, verdict }) => (subjects || verdict || isFollowUp(ask) ? [] : ask))
  const shrugs = answers.filter(({ verdict = '' }) => SHRUGS.includes(verdict))
  if (subjects.length > MOST_SUBJECTS || missed.length + shrugs.length > MOST_MISSES) return SAYS.tooMuch

  const facts = subjects.flatMap(({ answer }) => answer ?? [])
  const heldBack = facts.slice(MOST_ANSWERS)
  const parts = answers.flatMap(({ verdict, subjects = [] }) => [verdict, ...subjects.map(({ answer }) => answer)])
  const said = [...new Set(parts)].filter((part) => part && !heldBack.includes(part))
  if (heldBack.length > 0) said.push(SAYS.askAgain)
  else if (said.length === 0 && asks.length > 0) said.push(subjects.length > 0 ? SAYS.unknown : SAYS.puzzled)
  else if (missed.length > 1 || missed.some(({ isScrap }) => !isScrap)) said.push(SAYS.restPuzzling)
  else if (facts.length < subjects.length) said.push(SAYS.restUnknown)
  return said.join(' ') || (all.length > 0 ? SAYS.thatIsAll : SAYS.thanks)
}

/** Plays a user from a script: free, deterministic, and silent about whatever is not asked. */
export const scriptedUser: SimulatedUser = {
  identity: { model: 'scripted' },
  canEndConversation: false,
  reply({ script = { facts: [], accepts: [], declines: [] } }, transcript) {
    const own = spokenTurns(transcript).filter(({ role }) => role === 'user')
    const said = (isReply: boolean) =>
      own.filter(({ metadata }) => Boolean(metadata.is_user_llm) === isReply).map(({ content }) => content)
    const [message, replies, { later = [] }] = [lastResponse(transcript), said(true), script]
    const wasSaid = (text: string) => replies.some((reply) => reply.includes(text))
    const now = later.filter(({ says }) => wasSaid(says)).reduce(revised, script)
    let text = respond(message, { ...now, request: said(false).join(' '), replies })
    for (const { when, fact, says } of later.filter(({ says }) => !wasSaid(says))) {
      const answer = now.facts.find(({ about }) => about.includes(fact ?? ''))?.answer
      const gives = answer !== undefined && text.includes(answer)
      if (when === 'answering' && (gives || !fact)) text += ` ${says}`
      if (when === 'doubted' && gives && wasSaid(answer)) text = text.replace(answer, () => says)
      if (when === 'refused' && /\b(?:cannot|can't|unable|unfortunately)\b/i.test(message)) text = says
    }
    return { text }
  },
}

function revised(script: UserScript, { facts = [], accepts = [], declines = [] }: FollowUp): UserScript {
  return {
    facts: [...facts, ...script.facts.filter((old) => !facts.some(({ about }) => about[0] === old.about[0]))],
    accepts: [...accepts, ...script.accepts.filter((outcome) => !declines.includes(outcome))],
    declines: [...declines, ...script.declines.filter((outcome) => !accepts.includes(outcome))],
  }
}
