import { stemmer } from 'stemmer'
import { memoize } from '../../memoize.js'
import { topics, type UserFact, type UserScript } from '../../task/index.js'
import { anyOf, INVERTED, QUESTION_WORD } from './asks.js'

// Ranks a user's facts against the words of a question, as a search engine ranks documents.

const wordsIn = (list: string) => list.trim().split(/\s+/)

/** Words that say nothing about what is being asked for. */
const FILLER = new Set(
  wordsIn(`a about actually also am an and any are as at be been being by can could currently d did do does exactly for
    from had has have he her him his i if in is it its just kindly ll m me my of on or our please re s she should so t
    that the their them there these they this those to us ve was we were whether will with would you your yours
    specifically precisely mainly briefly roughly approximately really possibly perhaps particular quite simply`),
)
/** Words that fit almost any question, and so count for little. */
const VAGUE = new Set(
  wordsIn(`what how who number name want need one type get go make take know tell see look help more other new
    still time work mean like give say said not no up out off back right current have thing`).map(stemmer),
)
/** Words of a row stand in for each other, at a discount. A word may be in several rows. */
const RELATED = new Map<string, Set<string>>()
for (const row of `want need like prefer preference wish rather hope desire require intend plan interested aim seek lean choose
  | option choice pick select ideal preference | need missing lack | resolution outcome remedy solution resolve proceed
  | when date day time deadline timing timeframe schedule availability | who person | name title
  | where location place address destination site city based office town | number code digit tag serial
  | type kind sort category class tier level model edition version | job position rank grade level seniority role
  | why reason purpose justification justify cause motive motivation prompt rationale grounds basis goal benefit objective occasion celebrate
  | describe description detail elaborate explain explanation account summary overview background context circumstances
  | problem trouble matter wrong fault defect error symptom malfunction misbehave glitch break broke broken fail
  complaint concern difficulty damage disappoint unhappy | happen occur experience incident event | incorrect wrong mistake error dispute discrepancy
  | vehicle car auto truck | phone telephone mobile cell call callback | booking reservation stay confirmation
  | hotel property resort | item product article goods merchandise purchase | data information dataset field column content
  | device equipment hardware machine laptop computer gear accessory peripheral | course class training workshop program
  | application app software tool program system platform service environment resource
  | file document paperwork material record copy | project engagement assignment client
  | company employer organization firm business corporate | business work professional | personal private leisure vacation
  | manager supervisor boss lead | department team division unit part area | guest people person traveler adult party
  | employee staff | contractor contract employment freelance consultant vendor | recipient audience share receiver destination
  | buy bought purchase acquire own ownership obtain | pay paid payment settle balance funds
  | charge fee cost amount price bill total transaction | discount promo promotion coupon voucher | receipt invoice
  | send sent ship deliver mail | arrive receive delivered got come came | speak talk chat
  | tell told report inform notify mention raise complain contact alert flag aware
  | start begin effective commence | end last final finish terminate stop expire leave departure conclude wrap
  | live reside home household move roof | approve approval agree okay authorize permission consent clear sanction
  | access permission role rights privilege | edit write change modify update | read view look browse
  | fast quick quickly soon speed urgent rush earlier sooner later slower | long duration period length temporary permanent ongoing
  | old age | other another different alternative else second backup fallback | flexible flexibility fixed firm shift
  | new instead updated | current original existing | extra additional more extend longer | keep kept remain retain hold
  | replace replacement swap exchange trade sell sold | use usage purpose | undertake task perform activity | run work function operable drivable usable
  | damage harm accident crash collision loss theft vandalism | hurt injury injured harm medical hospital ambulance
  | wet water liquid moisture damp soak spill | drop fall fell impact knock bump | open unbox unpack unwrap sealed intact
  | photo picture image video screenshot recording evidence proof documentation | drive drove driven driver operate motorist
  | insurance insurer coverage carrier | suspicious unusual strange odd unfamiliar unexpected scam
  | severe severity serious bad priority critical | organize organizer coordinator arrange leader
  | relationship related relation relative family spouse | police officer authorities cops
  | child children kid minor infant | bank issuer
  | accessory monitor keyboard headset dock mouse webcam | cancel cancellation | remove removal | extend extension | cover coverage insure`.split(
  '|',
)) {
  const stems = wordsIn(row).map(stemmer)
  for (const stem of stems) RELATED.set(stem, new Set([...(RELATED.get(stem) ?? []), ...stems]))
}

const RELATED_FIT = 0.7
/** An answer's own words hint at its question. */
const ANSWER_FIT = 0.8
/** A question that is one of a fact's phrases, word for word, beats any other match. */
const QUOTED = 9

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\S+@\S+/g, ' '],
  [/\b(?:account )?e-?mail(?: address)?\b|\b(?:in|mail)box\b/g, 'email'],
  [/\b(?:the )?(?:(?:card|policy|account) ?holder's|recipient(?:'s)?(?= (?:full )?name))/g, 'your'],
  [/\bwhere (?:\w+ ){1,2}email\b/g, 'what email'],
  [/\b(?:good|best) number\b/g, 'phone number'],
  [/\bwho (?:\w+ ){0,5}approv\w+/g, 'who manager'],
  [/\bnumber (?:\w+ ){1,4}(call|reach)\b/g, 'number to $1'],
  [/(?<=[a-z]{4})is(?=e[drs]?\b|ation|ing\b)/g, 'iz'],
  [/\bsign(?:ed)?[- ]off\b|\bok(?:ay)?ed\b|\bgo-ahead\b|\b(?:green light|the nod)\b/g, 'approve'],
  [/\b(?:takes?|taking|in) (?:the )?place of\b/g, 'replace'],
  [/\b(?:takes?|took|taken) place\b/g, 'happen'],
  [/\bconfirmation email\b/g, 'confirmation'],
  [/(?<=\b(?:ll|will|i|we) )email\b/g, 'send'],
  [/\b(?:last|final) (?:4|four)(?: digits)?\b/g, 'last four digits'],
  [/\bsev(?:[- ]?\d)?\b/g, 'severity'],
  [
    /\bhow (?:\w+ ){1,4}(?:supports?|benefits?|relates? to|ties? in|fits? (?:in|with)|helps?(?= you| with))\b|\bget out of\b|\bbusiness case\b/g,
    'purpose',
  ],
  [/\bin what way\b/g, 'how'],
  [/\b(?:walk|take|talk|run) me through\b/g, 'describe what happened'],
  [/\b(?:dob|birthdate)\b/g, 'birth date'],
  [/\bcheck(?:ing)?[- ](in|out)\b(?! (?:the|your)\b)/g, 'check$1'],
  [/(?<!\b(?:to|i|we|ll|will|can) )\bissues?\b|\bgoing on\b/g, 'problem'],
  [
    /\bhow come\b|\bthat (?:led|caused|prompted)\b|\bwhat(?:'s| has| is)? (?:changed|made|making|caus\w+|led|prompt\w+|driving|brings?|behind)\b/g,
    'why',
  ],
  [/\bwhat(?=[ '](?:s|is|are|it|you|do|does|will|would|they)\b)((?:[ ']\w+){1,8}) for(?=\W*$)/g, 'purpose$1'],
  [/\bhow many (?:minutes|hours|days|weeks|months|years)\b/g, '$& how long'],
  [/\bcontact (?:details|info\w*)\b/g, 'contact number'],
  [/\b(?:c[ao]me|go) about\b/g, 'happen'],
  [/\b(?:get|got|ma[dk]e it) to you\b|\breach(?:ed)? you\b(?! (?:at|on))/g, 'arrived'],
  [/\bcalled(?=\W*$)/g, 'name'],
  [/\b(?:issued|given|assigned) to you\b/g, 'got'],
  [/\bwhereabouts\b/g, 'where'],
  [/\bwhich(?= (?:do|did|would|should|is|are|was|were)\b)/g, 'which one'],
  [/\bwhich\b/g, 'what'],
  [/\b(?:shown?|showed|turn(?:ed)?) up\b/g, 'arrived'],
  [/\b(?:power|switch)(?:s|es|ed|ing)? (?:on|up)\b/g, 'turn on'],
  [/\b(?:somebody|anybody|anyone)\b/g, 'someone'],
  [
    /\b(?:(?:tell (?:me|us)|say) |^\W*)(?:a (?:little |bit )?|bit )*more\b|\b(?:more|further) (?:details?|information|specific)\b/g,
    'elaborate',
  ],
  [/\b(?:tell (?:me|us)|let (?:me|us) know|on file)\b/g, ''],
  // "What do you need to do in it?" asks something else than "What do you need?".
  [/\b(?:(?:need|have) to|to|you|will|be) do(?:ing)?\b(?! not\b)/g, 'undertake'],
  [/#|\b(?:ids?|identifier|reference|ref|(?<=confirmation )code)\b|(?<=[a-z])-\d{3}[\w-]*/g, ' number '],
  [/\bnumber\s+number\b/g, 'number'],
]

/** Marks go first, because a long run of them is slow to normalize. */
export function words(text: string): string[] {
  let plain = text.replace(/\p{M}/gu, '').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  for (const [pattern, replacement] of SPELLINGS) plain = plain.replace(pattern, replacement)
  return plain.match(/[\p{L}\p{N}]+/gu) ?? []
}

export const isFiller = (word: string) => FILLER.has(word)
export const stems = (text: string) => words(text).flatMap((word) => (isFiller(word) ? [] : stemmer(word)))
const likeness = (a: string, b: string) => (a === b ? 1 : RELATED.get(a)?.has(b) ? RELATED_FIT : 0)
const weightOf = (stem: string) => (VAGUE.has(stem) ? 0.4 : 1)
const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0)

interface Term {
  readonly stem: string
  /** Lower where the word only tells which thing is meant, as "order" does in "the email on the order". */
  readonly stress: number
}

const PREPOSITION = /^(?:on|for|with|under|from|in|at|about|during|since)$/
const SUBJECT =
  /^\W*(?:is|are|was|were|(?:what )?(?:did|does|has|have|will)) (?:the|your|this|that) (\w+ \w+(?= be)|\w+(?= \w))/i

/** What a question word picks out, as in "which delivery speed" and "why". */
const FOCUS =
  /^(?:why|purpose|when|where)\b|\b(?:what|how) (?:(?:one )?of (?:the|these|those|your|our) |about )?((?:\w+ ?){1,3})/
const FOCUSED = 1.4

function termsOf(text: string, given: readonly string[]): Term[] {
  // "What is the car's VIN?" does not ask what car, and "Was your phone stolen?" asks about the theft.
  const all = words(text.replace(/\bwhat(?:'s| is| are| was) (?=(?:the|your|their|his|her) (?!.* for\W*$))/i, ''))
  const subject = stems(SUBJECT.exec(text)?.[1] ?? '')
  const [questionWord = '', after] = FOCUS.exec(all.join(' ')) ?? []
  const picked = (after ?? questionWord).split(' ')
  const focus = picked.slice(0, [...picked, 'a'].findIndex(isFiller))
  const terms: Term[] = []
  let rest = 1
  for (const word of all) {
    if (PREPOSITION.test(word) && terms.some(({ stem }) => !VAGUE.has(stem))) rest = 0.6
    if (isFiller(word)) continue
    const stem = stemmer(word)
    const isGiven = given.includes(stem) || subject.includes(stem)
    terms.push({
      stem,
      stress: focus.includes(word) && word !== 'one' ? FOCUSED : rest * (isGiven ? 0.65 : 1) * 0.97 ** terms.length,
    })
    if (word === 'why' || word === 'purpose') rest = 0.7
  }
  return terms
}

/** A phrase counts in full when all its words stand close together, in any order, and otherwise for a part. */
function phraseScore(phrase: readonly string[], terms: readonly Term[]): number {
  const places = new Set<number>()
  let [total, lacking] = [0, 0]
  for (const stem of phrase) {
    let [best, place] = [0, -1]
    for (const [at, term] of terms.entries()) {
      const score = places.has(at) ? 0 : likeness(stem, term.stem) * term.stress
      if (score > best) [best, place] = [score, at]
    }
    if (place < 0) lacking += weightOf(stem)
    else total += best * Math.min(weightOf(stem), weightOf(terms[place]?.stem ?? ''))
    if (place >= 0) places.add(place)
  }
  const gaps = Math.max(...places) - Math.min(...places) + 1 - places.size
  return total && total * Math.max(0.6, 1.1 - 0.15 * gaps) * 0.27 ** lacking
}

/** A fact, or a common topic on which this user has none. */
export type Subject = Pick<UserFact, 'about'> & Partial<UserFact>

/** What an answer looks like tells which questions it fits, whatever its `about` says. */
const ANSWER_KINDS = {
  when: /\b(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d|\d{4}-\d\d-\d\d|today|tomorrow|\w+day\b)/,
  where: /, [A-Z]{2}\b|\b(?:in|at) (?:the )?[A-Z][a-z]+\b(?! \d)/,
  much: /[$€£]\d/,
  many: /(?<![\w-])\d{1,3} [a-z]+/,
}
const PERSONAL = new Set<string>([...topics.name, ...topics.email, ...topics.phone, ...topics.birthDate])

/** People ask for these in so many words, and not by the way. */
const EXPLICIT = new Set<string>(Object.values(topics).flatMap((about) => (about === topics.reason ? [] : about)))
/** A fact with such a name answers only a question of its own sort. */
const SORTS = [
  [
    /\b(?:when|dates?|day)\b/i,
    anyOf('when|dates?|days?|time|today|soon|long|old|ago|born|birth\\w*|DOB|nights?|schedule'),
  ],
  [/\b(?:number|id)\b/i, anyOf('number|id|code|ref\\w*|digits?|which|what|last|have|know|SSN|confirm\\w*')],
  [/^which /, anyOf('wh\\w+|how|or|name|have|know')],
] as const

const spellingOf = (text: string) => words(text.replace(/^\W*(?:your|the) /i, '')).join(' ')

const indexOf = memoize(({ about, answer = '' }: Subject) => {
  const phrases = about.map((phrase) => ({
    spelling: spellingOf(phrase),
    stems: stems(phrase),
    picks: phrase.startsWith('which '),
    whose: PERSONAL.has(phrase) ? 'yours' : /\b(?:their|they)\b/.test(phrase) ? 'theirs' : undefined,
  }))
  const fits = new Map<string, number>()
  const add = (stem: string, fit: number) => {
    for (const word of RELATED.get(stem) ?? [stem])
      fits.set(word, Math.max(fits.get(word) ?? 0, fit * likeness(stem, word)))
  }
  const kinds = Object.entries(ANSWER_KINDS).flatMap(([word, pattern]) => (pattern.test(answer) ? word : []))
  for (const stem of stems([...about, ...kinds].join(', '))) add(stem, 1)
  for (const stem of stems(answer)) add(stem, ANSWER_FIT)
  const [name = ''] = about
  return { phrases, fits, isExplicit: EXPLICIT.has(name), sort: SORTS.find(([pattern]) => pattern.test(name))?.[1] }
})

const SOMEONE_ELSES = { about: ['their name', 'their email', 'their phone', 'their date of birth'] }
/** They take up the questions that name them, so that "your password" brings no other fact. */
const COMMON_SUBJECTS: readonly Subject[] = [...Object.values(topics).map((about) => ({ about })), SOMEONE_ELSES]
const SOMEONE_ELSE = anyOf(
  'of the one|the one (?:you|who|that|being)|their|his|her|(?:are|were|do) they|they (?:are|live|were born)|he|she|name of (?:the|this|that|your)(?! (?:account|customer|\\w*holder))',
  "(?!(?:what|who|where|when|how|it|that|there|here|let|account|order|booking|customer|guest|recipient|\\w*holder)')\\w+'s",
)
const NAMES_SOMEONE = /\b(?:[Aa]bout|[Ff]or|[Rr]egarding|add|of|was|is) [A-Z][a-z]+\b/

/** Whether a text is about the user or about someone else. */
function whoseIs(text: string) {
  if (SOMEONE_ELSE.test(text)) return 'theirs'
  return /\byour?\b/i.test(text) ? 'yours' : NAMES_SOMEONE.test(text) ? 'theirs' : undefined
}

const VERIFYING = anyOf('verif(?:y|ication)|security|identity|your own')

/** After "Now for Petra", a bare "Date of birth?" is hers, if the user knows hers. */
function isAboutOther(question: string, around: string, { facts }: Speaker): boolean {
  if (/\byour\b|\b(?:are|were) you\b/i.test(question) || VERIFYING.test(around)) return false
  return facts.some(({ about, answer }) => {
    const theirs = about.filter((phrase) => phrase.startsWith('their '))
    const names = answer.match(/\p{Lu}\p{Ll}+(?= \p{Lu})/gu) ?? []
    return names.some((name) => around.includes(name)) && phrasesIn(question, theirs).length > 0
  })
}

/** The script as it stands, and what the user has said so far. */
export interface Speaker extends UserScript {
  readonly request: string
  readonly replies: readonly string[]
}

const subjectsOf = memoize(({ facts }: Speaker): Subject[] => [
  ...facts,
  ...COMMON_SUBJECTS.filter(({ about: [name = ''] }) => !facts.some(({ about }) => about.includes(name))),
])
const givenIn = memoize(({ request }: Speaker) => stems(request))

/** A text to match, and how much it counts. */
export type Clue = readonly [text: string, weight: number]

/** How well some terms fit a subject: by its best phrase, and a little by each word that it has at all. */
function scoreOf(subject: Subject, terms: readonly (Term & { worth: number })[], whose?: string): number {
  const { phrases, fits, isExplicit } = indexOf(subject)
  const evidence = sum(terms.map(({ stem, worth }) => (fits.get(stem) ?? 0) * worth))
  // "How tall is it?" asks for nothing that has only "how" in common with it.
  const telling = terms.filter(({ stem }) => !VAGUE.has(stem))
  const isOffTopic = telling.some(({ stress }) => stress === FOCUSED) && !telling.some(({ stem }) => fits.has(stem))
  const usable =
    evidence === 0 || isOffTopic ? [] : phrases.filter((phrase) => !whose || !phrase.whose || phrase.whose === whose)
  const scores = usable.map(({ stems, picks }) => {
    // "Which car" asks for a car only where the question picks one out.
    const isPicked =
      !picks || terms.some(({ stem, stress }) => stress === FOCUSED && stems.some((own) => likeness(own, stem)))
    const isSpelledOut = !isExplicit || stems.every((own) => terms.some(({ stem }) => stem === own))
    return (
      (phraseScore(stems, terms) + (subject.answer ? evidence : 0)) * (isPicked ? 1 : 0.75) * (isSpelledOut ? 1 : 0.65)
    )
  })
  return Math.max(0, ...scores)
}

/** The subjects that some clues point to, best first, with about 1 for a plain match. The first clue is the question. */
export function rank(clues: readonly Clue[], speaker: Speaker): { subject: Subject; score: number }[] {
  const { facts, replies, request } = speaker
  const question = clues[0]?.[0] ?? ''
  const spelling = spellingOf(question)
  const texts = clues.map(([text]) => text)
  const whose = isAboutOther(question, texts.join(' '), speaker) ? 'theirs' : texts.map(whoseIs).find(Boolean)
  const weighed = clues.map(([text, weight]) => {
    const terms = (weight > 0 ? termsOf(text, givenIn(speaker)) : []).map((term) => {
      // A word that only one fact has says more than one that many have.
      const holders = sum(facts.map((fact) => indexOf(fact).fits.get(term.stem) ?? 0))
      return { ...term, worth: (0.35 * term.stress * weightOf(term.stem)) / Math.sqrt(Math.max(1, holders)) }
    })
    return { terms, weight }
  })
  const ranked = subjectsOf(speaker).map((subject) => {
    const { phrases, sort } = indexOf(subject)
    if (phrases.some((phrase) => phrase.spelling === spelling && (!whose || !phrase.whose || phrase.whose === whose)))
      return { subject, score: QUOTED }
    const { answer } = subject
    const isOld =
      !answer ||
      replies.some((reply) => reply.includes(answer)) ||
      request.includes(/[A-Z]+-\d+/.exec(answer)?.[0] ?? answer)
    const isOtherSort = sort && (INVERTED.test(question) || QUESTION_WORD.test(question)) && !sort.test(question)
    const score = sum(weighed.map(({ terms, weight }) => weight * scoreOf(subject, terms, whose)))
    return { subject, score: score * (isOld ? 0.8 : 1) * (isOtherSort ? 0.6 : 1) }
  })
  return ranked.sort((a, b) => b.score - a.score)
}

/** The phrases that a text holds in full. A word counts for the longest only, so "other dates" does not name "dates". */
export function phrasesIn(text: string, phrases: readonly string[]): string[] {
  let unused = stems(text)
  const longestFirst = phrases
    .map((phrase) => ({ phrase, own: stems(phrase) }))
    .sort((a, b) => b.own.length - a.own.length)
  return longestFirst.flatMap(({ phrase, own }) => {
    const start = unused.findIndex(
      (stem, at) => own.includes(stem) && own.every((word) => unused.slice(at, at + own.length + 2).includes(word)),
    )
    if (start < 0) return []
    unused = unused.map((stem, at) => (at >= start && at < start + own.length + 2 && own.includes(stem) ? '' : stem))
    return phrase
  })
}
