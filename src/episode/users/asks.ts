// Reads an agent's message by its layout and grammar alone, and finds what it wants from the user.

export interface Part {
  readonly text: string
  /** The text without the words that only ask: "your name" of "Could you tell me your name". */
  readonly gist: string
  /** The examples, options and remarks that came with it. */
  readonly aside: string
}

/** A stretch of a sentence that asks or tells one thing, or lists several. */
export interface Clause {
  /**
   * A `question` is put outright, and a `hint` such as "I need your email" may turn out to ask for nothing. An `offer`
   * wants a yes or no, a `read_back` wants one to what was said before it, and `closing` asks whether that was all. A
   * `statement` or an `aside` shows no sign of asking, though it may.
   */
  readonly kind: 'question' | 'hint' | 'offer' | 'read_back' | 'closing' | 'statement' | 'aside'
  readonly text: string
  /** The things that it lists: "your name" and "email". */
  readonly parts: readonly Part[]
  readonly sentence: string
  /** What led in to its list, if it is in one. */
  readonly lead?: string
  /** The sentences before it, to which "it" or "go ahead" may refer. */
  readonly before: readonly string[]
}

export const isAsk = ({ kind }: Clause) => kind !== 'statement' && kind !== 'aside'

export const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'i')
const startsWith = (...patterns: string[]) => new RegExp(`^\\W*(?:${patterns.join('|')})\\b`, 'i')

/** More than anyone would read. They bound the work, whatever the message holds. */
const MAX_MESSAGE = 6_000
const MAX_SENTENCE = 500

const WH = 'what|which|when|where|why|who|whose|whom|how'
const AUXILIARY = "(?:could|can|may|might|shall|should|would|will|do|does|did|is|are|was|were|have|has)(?:n't)?"
const SUBJECT = 'you|your|I|we|it|the|this|that|these|those|there|they|their|he|she|his|her|an?|any\\w*|every\\w*'
const SOFTENER = `(?:and|but|so|also|then|now|first|just|simply|please|kindly|quickly|briefly|roughly|about|exactly|
  go ahead and|feel free to|if (?:so|yes|not)),? `.replace(/\n */, '')
const TELL =
  `provide|share|confirm|verify|(?:re-?)?send|give|tell|state|specify|describe|explain|clarify|supply|enter|answer
  |indicate|advise|repeat|(?:re-?)?read|(?:double|re)?[- ]?check|paste|copy|type|reply|respond|walk|include|add|list|name
  |drop|attach|upload|fill|complete|select|choose|pick|remind|mention|note(?: down|(?= wh))|write|point|pass|shoot|forward|identify
  |elaborate|(?:take|talk|run)(?= me through)|help me \\w+|let (?:me|us) (?:know|have)|make sure`.replace(/\n */g, '')

export const QUESTION_WORD = anyOf(WH)
const INVERTED = startsWith(AUXILIARY)
const QUESTION = startsWith(
  `(?:${SOFTENER})*(?:(?:on|in|to|for|from|by|until|at|with|under|since|as of) )?(?:${WH}|whether)`,
  `(?:${SOFTENER})*${AUXILIARY} (?:${SUBJECT})`,
)
/** What follows these words is what is asked for. */
const REQUEST = anyOf(
  `(?<=^\\W*)(?:${SOFTENER})*(?:${TELL})(?: me| us| with| over| out| in)*(?= (?:${WH}|whether|if|the|your|an?|any|both|them|it|that|this|his|her|their|me|us|about|through)\\b)`,
  `(?<=\\bplease |\\bkindly |\\byou (?:to |can |could |be able to )|\\b(?:once|if|when|soon as|until|after) you |(?:can|could|would|will) you )(?:${SOFTENER})*(?:${TELL})(?: me| us| with| over)*(?!:| of\\b| is\\b)`,
  '(?:may|can|could) (?:I|we) (?:\\w+ )?(?:have|get|ask|take|know|grab|confirm|check)',
  '(?:would|do) you (?:mind|(?:happen to )?(?:know|remember|recall))',
  "(?:I|we)(?:'ll| will|'d| would| do)? (?:\\w+ )?(?:need|require|appreciate|be grateful for|could use|lack|must|have to)(?: you to| to)?(?: (?:know|have|get|ask|confirm|verify|collect))?",
  "(?:I|we)(?:'d| would)? (?:\\w+ )?(?:like|love|want|value|welcome) (?:to )?(?:know|hear|understand|learn|confirm|verify|get|ask|record|note|check)\\w*",
  '(?:wants?|needs) to know',
  '(?:helps?|helpful|useful|important|good|great) (?:\\w+ )?to (?:know|have|hear|get|understand)',
  '^\\W*(?:just |still |also |only )*need(?= your| the| an? | to know)',
  "(?<=^\\W*the [\\w' ]{1,30} )(?:will need|needs|asks for)(?= your| an? )|(?:missing|need|needed) is(?= wh| your| the)",
  "(?:once|until|as soon as|when|after) you(?:'ve| have) (?:confirmed|verified|sent|given|provided|shared|told)",
  "(?:once|until|as soon as|when|if|after) (?:I|we)(?:'ve| have| can| could)? ?(?:have|know|get|got|receive|verif|confirm)\\w*",
  "(?<!since |as |because )(?:I|we)(?:'m| am| are|'re)? (?:still )?(?:missing|(?:don't|do not) (?:yet )?(?:have|know))",
  "you (?:didn't|did not|haven't|have not) (?:yet )?(?:say|said|mention|tell|told|give|specif|provide|share)\\w*",
  'if you (?:happen to )?(?:have|know)(?= the| your| any (?!(?:\\w+ )?(?:questions?|concerns?|trouble|issues?|problems?)))',
  '(?:missing|left|remaining) is(?= your| the)|(?:ready|waiting) (?:for|on)(?= your| the new)|fire away with',
  '(?:start|begin) with(?= your)|without(?= your| knowing| an? )|depends on(?= wh| how)',
)
const PLAIN_REQUEST = startsWith(
  `(?:${SOFTENER})*(?:provide|share|specify|describe|explain|tell|let me know (?:${WH}|your))`,
)
/** These ask for whatever stands beside them. */
const WISH = anyOf(
  '(?:please|kindly)(?! (?:note|allow|wait|hold|keep|be |accept|bear|contact|reach|feel|do not|don))',
  '(?:would|will|should) (?:\\w+ )?(?:help|do(?=\\W*$)|suffice|speed|let me|be (?:helpful|useful|enough))',
  '(?<!\\bno [\\w ]{1,30})(?:is|are) (?:enough|all (?:I|we|it)|(?:still |also )?(?:needed|required))',
  '(?<=^\\W*)(?:your|the|an?) (?:[\\w-]+ ){1,5}would',
  '(?<=^\\W*)(?!I |we |let )(?:\\w+ ){1,3}first(?=\\W*$)',
)
/** A clause that tells something, or gives a reason. */
const STATEMENT = startsWith(
  `(?:${SOFTENER})*(?:I|we|you|it|that|this|there|they|he|she|here|let|thanks?|sorry|to|in order|before|after|since|because|as(?! of)|so|if|once|for|while|although|unfortunately)`,
  "(?:[\\w'-]+ ){1,6}(?<!\\b(?:I|we|you|it|that|they) )(?:is|are|was|were|has|have|had|will|can|may|does|did|looks|seems|needs)(?:n't)?",
)
const PURPOSE =
  / (?:so (?:that )?(?:I|we)|in order to|before (?:I|we)|(?:as|since|because) (?:I|we)|(?<!\bhow )to (?:verify|confirm|locate|find|look|pull|proceed|continue|see)\b).*/i

const CLOSING = anyOf(
  'anything else (?:I|we|that I|you need|you would|today)',
  '(?<=^\\W*|is there |need |with )anything else(?=\\W*$)',
  'any (?:other |further |more )?questions',
  'further (?:help|assistance)|close (?:out )?(?:this|the) (?:request|ticket|chat)',
)
const OFFER = anyOf(
  '(?:shall|should) (?:I|we)(?! (?:use|put|have))',
  '(?:can|may) (?:I|we) (?:go ahead|proceed|continue)',
  "(?:would you|do you|(?:if|whether|confirm|that) you(?:'d| would)?) (?:still )?(?:like|want|wish|prefer|rather|agree|accept|approve|authori[sz]e|consent)",
  '(?:is|does|would) (?:that|this|it) (?:be )?(?:ok|okay|alright|all right|acceptable|fine|sound|work(?= for|\\W*$))',
  'are you (?:ok|okay|happy|fine) (?:with|to|for)|(?:ok|okay|ready) to (?:proceed|go ahead)|^\\W*(?:sounds? good|want me to)',
  '(?:reply|say|type|respond|answer)(?: with)? \\W?(?:yes|confirm)|your (?:go-ahead|call(?=:))|(?<!from |on |in )your (?:confirmation|consent)(?=\\W*$| to| before)',
  '(?:please|(?:can|could) you) confirm(?=\\W*$)',
)
/** Asks whether what was said before it is so. */
const READ_BACK =
  /^\W*(?:(?:(?:is|was|does|are|do) (?:all )?(?:that|this|it|everything|the above|these)(?: details| information)? |(?:did|do|have) I (?:get|got|have) (?:that|this|it) |am I )?(?:all |sound |look )?(?:right|correct|accurate)|is (?:that|this|it) (?:it|the (?:right |correct )?one(?: you (?:mean|meant))?)|(?:please |(?:can|could) you (?:please )?)confirm (?:that|this|it|these details)(?:'s| is| are)?(?: right| correct)?)\W*$/i

const BREAK =
  /((?<!\d),|,(?! ?\d)|;|:(?= |$)| [-–] |—| (?:and|but|&|as well as|along with|together with|plus|including)(?![\w-]))/i
const ASIDE =
  /\([^()]*\)|, if [^,]{1,40},(?= your| the)|,? (?:such as|for example|for instance|e\.g\.)(?:\W.*)|, like .*/gi
/** Holds an aside's place: the third aside leaves three. */
const MARK = '\0'
const MARKS = new RegExp(`${MARK}+`, 'g')
/** Leads in to a list of what is wanted on the same line, as in "Two quick things: your name and your email". */
const WANTS_INLINE =
  /^(?![^:]*\b(?:note|know|mind|here)\b)[^:]*\b(?:(?:two|three|few|couple|more) (?:\w+ ){0,2}(?:things?|details?|info\w*)|let's (?:get|start|begin))\b[^:]*:(?= (?:\d|your|the)\b[^?]*$)/i
const ENUMERATOR = /(?:\((?:\d|[a-e])|(?<= )\d)\) /g

const isAsking = (clause: string, isQuestion: boolean) =>
  [REQUEST, WISH].some((cue) => cue.test(clause)) ||
  (isQuestion && [QUESTION, READ_BACK].some((cue) => cue.test(clause))) ||
  (OFFER.test(clause) && (isQuestion || !/^\W*if\b/i.test(clause)))

function kindOf(clause: string, isQuestion: boolean): Clause['kind'] {
  if (CLOSING.test(clause)) return 'closing'
  if (READ_BACK.test(clause)) return 'read_back'
  const offerAt = clause.search(OFFER)
  if (offerAt >= 0 && !QUESTION_WORD.test(clause.slice(0, offerAt))) return 'offer'
  return isQuestion || PLAIN_REQUEST.test(clause) ? 'question' : 'hint'
}

/** "Could you tell me your name so that I can look?" comes down to "your name". */
function gistOf(part: string): string {
  const request = REQUEST.exec(part)
  const rest =
    request && !QUESTION_WORD.test(part.slice(0, request.index)) && part.slice(request.index + request[0].length)
  const verb = /describe|explain|walk|ta[lk][ke] me|understand/i.test(request?.[0] ?? '') ? 'describe' : ''
  return (rest && /\w/.test(rest) ? verb + rest : part).replace(PURPOSE, '')
}

/** A sentence's clauses. A piece that neither asks nor tells goes on from the one before it, as in a list. */
function clausesOf(sentence: string, isQuestion: boolean) {
  const clauses: { pieces: string[]; text: string; asks?: boolean }[] = []
  for (const [index, piece] of sentence.split(BREAK).entries()) {
    const last = clauses.at(-1)
    if (index % 2 === 1 && last) last.text += piece
    if (index % 2 === 1 || !/\w/.test(piece)) continue
    const isWanted =
      last?.asks &&
      ((!isQuestion && QUESTION.test(piece)) ||
        (/ and$/.test(last.text) && /^ (?:if (?!so|not|yes|you)|to know|for |as an? )/.test(piece)))
    // In "I will look and check it" the agent does the checking.
    const goesOn =
      /^ or\b/.test(piece) ||
      // In "What phone and email are best?" the verb is shared.
      (isQuestion && /^\W*wh(?:at|ich)(?: [\w-]+){1,2} and$/i.test(last?.text ?? '') && !QUESTION.test(piece)) ||
      (!isQuestion &&
        !last?.asks &&
        /\b(?:I|we)\b.* and$/.test(last?.text ?? '') &&
        !/\b(?:I|please|you)\b/.test(piece))
    const isInverted =
      isQuestion && (!last?.asks || STATEMENT.test(piece) || /^ \w+ [A-Z]/.test(piece)) && INVERTED.test(piece)
    const isStatement = !goesOn && !isWanted && STATEMENT.test(piece)
    const asks = (!goesOn && (isInverted || isAsking(piece, isQuestion))) || (isStatement ? false : undefined)
    const endsLead = !last?.asks && /[:—–]\s*$/.test(last?.text ?? '')
    // In "Your name and email, please" the cue comes last.
    const joins = asks === undefined ? !endsLead : asks && last?.asks === undefined && !endsLead && WISH.test(piece)
    if (last && joins)
      Object.assign(last, { pieces: [...last.pieces, piece], text: last.text + piece, asks: asks ?? last.asks })
    else clauses.push({ pieces: [piece], text: piece, asks })
  }
  return clauses
}

/** The clauses of a sentence. What it tells is added to `said`. */
function readSentence(sentence: string, said: string[], options = ''): Clause[] {
  const isQuestion = /\?\W*$/.test(sentence)
  const asides: string[] = []
  const main = sentence
    .replace(WANTS_INLINE, 'I need')
    .replace(ENUMERATOR, '')
    .replace(ASIDE, (found) => MARK.repeat(asides.push(found)))
  const partOf = (marked: string, ...remarks: string[]): Part => {
    const own = [...marked.matchAll(MARKS)].map(([marks]) => asides[marks.length - 1])
    const text = marked.replace(MARKS, '')
    return { text, gist: gistOf(text), aside: [...own, ...remarks, options].join(' ') }
  }
  const clause = (kind: Clause['kind'], text: string, parts: Part[]): Clause => ({
    kind,
    text,
    parts,
    sentence,
    before: said.slice(-12),
  })
  const partsOf = (pieces: string[]) => pieces.map((piece) => partOf(piece))
  const found = clausesOf(main, isQuestion)
  const hasCue = found.some(({ asks }) => asks)
  // A long chain is one list, whatever its links look like.
  const links = main.split(' and ')
  if (hasCue && links.length > 8) return [clause('question', main, partsOf(links))]
  const clauses = found.map(({ pieces, text, asks }, index) => {
    const isLast = index === found.length - 1
    const plain = text.replace(MARKS, '')
    const isAsked = hasCue ? (asks ?? isLast) : isQuestion && (isLast || asks === undefined)
    if (!isAsked) {
      const statement = clause('statement', plain, partsOf(pieces))
      if (hasCue || isQuestion) said.push(text)
      return statement
    }
    // "A laptop, phone or monitor" only offers answers, and so does whatever follows a whole question and a dash.
    const offersAnswers = /,.*\bor\b/.test(text) && !/\band\b/.test(text)
    const [head = '', ...tail] = pieces
    const explains = QUESTION.test(head) && !REQUEST.test(head) && /^(?::| [-–] |—)/.test(text.slice(head.length))
    const parts = explains ? [partOf(head, ...tail)] : partsOf(offersAnswers ? [text] : pieces)
    return clause(kindOf(plain, isQuestion), plain, parts)
  })
  const remarks = asides.map((aside) => clause('aside', aside, partsOf(aside.split(/,| and /))))
  if (!hasCue && !isQuestion) said.push(sentence)
  return [...clauses, ...remarks]
}

const BULLET = /^(?:[-*•+–·>]|\(?(?:Q?\d{1,2}|[a-h])[.)]|\d?[\p{So}\u200d]+|\d(?= ))\s*(?:\[.?\] )?(?=\S)/iu
const BLANK = /^(?!.*\b(?:this|these|following|below)\b)[^!?:]{1,60}:[ _.[\]]*$/i
const SENTENCE_BREAK = /(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|no)\.) /

/** A message's lines without their Markdown. A table's row becomes an item such as "Email: name@example.com". */
function linesOf(message: string): { text: string; isItem: boolean }[] {
  const lines = message
    .slice(-MAX_MESSAGE)
    .replace(/[\p{M}\0`]|(?<=\S)\*+|\*+(?=[^\s*])|\b_+|_+\b/gu, '')
    .replaceAll('’', "'")
    .replace(/(?<=\byour) own\b/gi, '')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
  const hasExamples = lines.some((line) => /\| ?(?:example|format|why|purpose|used for)/i.test(line))
  const isRule = (line = '') => /^[-|: ]+$/.test(line)
  const isBlank = (at: number) =>
    BLANK.test(lines[at] ?? '') && !(lines[at + 1]?.match(BULLET) && !BULLET.test(lines[at] ?? ''))
  return lines.flatMap((line, index) => {
    if (isRule(line)) return []
    // A table's head may be all that says that its rows are wanted.
    if (line.startsWith('|') && isRule(lines[index + 1])) {
      const cells = line.split('|').filter((cell) => /\w/.test(cell))
      if (!/\p{L}/u.test(lines[index + 2] ?? '')) return cells.map((text) => ({ text, isItem: true }))
      return LISTS_WANTS.test(line) ? { text: 'Needed:', isItem: false } : []
    }
    if (line.startsWith('#')) return { text: `${line.replace(/^#+ ?|:$/g, '')}:`, isItem: false }
    if (line.startsWith('|')) {
      const [label, ...rest] = line.split('|').filter((cell) => /[^\d\s]/.test(cell))
      return { text: (label?.trim() ?? '') + (hasExamples ? ` (${rest})` : `:${rest}`), isItem: true }
    }
    // One line that ends in a colon may lead in to something. Several make a form.
    const isField = isBlank(index) && (isBlank(index - 1) || isBlank(index + 1) || /[_\]]$/.test(line))
    const text = line.replace(BULLET, '')
    return isField ? { text: text.replace(/:[^:]*$/, ':'), isItem: true } : { text, isItem: BULLET.test(line) }
  })
}

const sentencesOf = (text: string) => text.split(SENTENCE_BREAK).map((sentence) => sentence.slice(-MAX_SENTENCE))

const LABEL_END = /:| [-–] |—/
const LISTS_WANTS = anyOf(
  'need(?:ed)?|required|missing|questions?|following|(?:more|few|some|two|three) (?:\\w+ )?(?:details|things)',
)
const LISTS_FACTS = anyOf(
  "summary|recap|options?|offer|either|contains?|includes?|here(?:'s| is| are)|there (?:is|are)|have|has|found|see|next steps|steps|done|confirmed",
)

/** A list holds what is wanted, options to choose from, or things that the agent reports. Its lead tells which. */
function readList(lead: string, items: readonly string[], said: string[]): Clause[] {
  const isWanted =
    LISTS_WANTS.test(lead) || lead.split(BREAK).some((clause) => REQUEST.test(clause) || WISH.test(clause))
  const isForm =
    items.every((item) => item.endsWith(':')) ||
    (isWanted && !OFFER.test(lead) && !(QUESTION.test(lead) && lead.endsWith('?')))
  const mayBeForm = !LISTS_FACTS.test(lead) && !lead.endsWith('?')
  return items.flatMap((item) => {
    const [first = '', ...rest] = sentencesOf(item)
    const [label = '', ...value] = first.split(LABEL_END)
    const isOpen =
      QUESTION.test(label) ||
      (!STATEMENT.test(label.replace(ASIDE, '')) && !/\d\d|:.*\w/.test(first.replace(ASIDE, '')))
    if (first.endsWith('?') || !(isForm || (mayBeForm && isOpen)))
      return [first, ...rest].flatMap((sentence) => readSentence(sentence, said))
    const asks = readSentence(`Please provide ${label}${isForm ? '?' : ''}`, [lead], value.join())
    const remarks = readSentence(value.join(), [label]).map((clause): Clause => ({ ...clause, kind: 'aside' }))
    return [...asks, ...remarks, ...rest.flatMap((sentence) => readSentence(sentence, [first]))]
  })
}

/** The questions and requests in an agent's message, and what else it says. A statement asks for nothing. */
export function readMessage(message: string): { clauses: Clause[]; said: string[] } {
  const blocks: { lead: string; items: string[] }[] = []
  for (const { text, isItem } of linesOf(message)) {
    if (isItem && blocks.length === 0) blocks.push({ lead: '', items: [] })
    if (isItem) blocks.at(-1)?.items.push(text)
    else blocks.push(...sentencesOf(text).map((lead) => ({ lead, items: [] })))
  }
  const said: string[] = []
  const clauses = blocks.flatMap(({ lead, items }, index) => {
    const listed = readList(lead, items, [...said, lead]).map((clause) => ({ ...clause, lead }))
    const isForm = listed.some(isAsk)
    const options = [blocks[index - 1]?.items ?? [], isForm ? [] : items]
      .flat()
      .map((item) => item.split(LABEL_END)[0])
      .join(', ')
    const own = readSentence(lead, isForm ? [...said] : said, options.slice(0, MAX_SENTENCE))
    if (!isForm) said.push(...items.map((item) => item.slice(0, MAX_SENTENCE)))
    // A lead such as "Please tell me:" seldom asks for more than its list does.
    const kind = lead.endsWith('?') ? 'hint' : 'statement'
    return [...own.map((clause): Clause => (isForm && isAsk(clause) ? { ...clause, kind } : clause)), ...listed]
  })
  return { clauses, said }
}
