import { LRUCache } from 'lru-cache'
import { stemmer } from 'stemmer'
import { cached, memoize } from '../../memoize.js'
import { topics, type UserFact } from '../../task/index.js'
import { anyOf, type Clause, isAsk, type Part } from './asks.js'
import { readValues, type Speaker } from './verdicts.js'
import { dot, isFiller, meaningOf, nearest, stems, weightOf, wordOf, words } from './words.js'

// What the matcher sees of a message. Its weights are trained on exactly this, so a change here needs `npm run matcher`.

/** A fact, or a common topic on which this user has none. */
export type Subject = Pick<UserFact, 'about'> & Partial<UserFact>

export type Features = readonly (readonly [name: string, value: number])[]

export interface Candidate {
  readonly subject: Subject
  /** How well the words fit. These mean the same for every subject, so they serve for facts that training never saw. */
  readonly fit: readonly number[]
  /** The sort of question paired with the look of the answer, such as "when" with a date. */
  readonly pairs: Features
  /** Whether the part is one of the subject's phrases, word for word. */
  readonly isNamed: boolean
}

export interface Description {
  readonly part: Part
  /** Signs that the part asks for something. */
  readonly cues: Features
  /** Most of the work, which a part that asks nothing can do without. */
  details(): Details
}

export interface Details {
  readonly wording: Features
  readonly candidates: readonly Candidate[]
}

export const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0)
const max = (numbers: readonly number[]) => numbers.reduce((a, b) => Math.max(a, b), 0)
const present = (names: readonly string[], value = 1): Features => [...new Set(names)].map((name) => [name, value])
const tagged = (tag: string, names: readonly string[]) => names.map((name) => `${tag}:${name}`)
/** The first dimensions say the most. */
function dimensions(tag: string) {
  const names = Array.from({ length: 64 }, (_, at) => tag + at)
  return (meaning: Float32Array, scale: number): Features => names.map((name, at) => [name, scale * (meaning[at] ?? 0)])
}
const [ownDimensions, nearDimensions] = [dimensions('@'), dimensions('~')]

/** A text's words, and each pair of neighbours. */
function ngrams(text: string): string[] {
  const all = words(text).map(stemmer)
  return [...all, ...[...all, '$'].map((word, at) => `${all[at - 1] ?? '^'} ${word}`)]
}

/** They take up the questions that name them, so that "your password" brings no other fact. */
const COMMON_SUBJECTS: readonly Subject[] = [
  ...Object.values(topics).map((about) => ({ about })),
  { about: ['their name', 'their email', 'their phone', 'their date of birth'] },
]
const ROUTINE = new Set<string>(Object.values(topics).flatMap((about) => (about === topics.reason ? [] : about)))
const PERSONAL = new Set<string>([...topics.name, ...topics.email, ...topics.phone, ...topics.birthDate])

const ANSWER_LOOKS = Object.entries({
  date: /\b(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d|\d{4}-\d\d-\d\d|today|tomorrow|\w+day\b)/,
  place: /, [A-Z]{2}\b|\b(?:in|at) (?:the )?[A-Z][a-z]+\b(?! \d)/,
  money: /[$€£]\d/,
  count: /(?<![\w-])\d{1,3} [a-z]+/,
  id: /[A-Z]-?\d{3}|\d{3}-\d/,
  name: / [A-Z][a-z]+ [A-Z]/,
  denial: /\b(?:no|not|never|nothing|nobody)\b/i,
  wish: /\b(?:want|need|like)\b/,
})

const spellingOf = (text: string) => words(text.replace(/^\W*(?:what(?:'s| is) )?(?:your|the) /i, '')).join(' ')

function indexPhrases(about: readonly string[]) {
  const phrases = about.map(stems)
  const all = [...new Set(phrases.flat())]
  return {
    phrases: phrases
      .filter(({ length }) => length > 0)
      .map((phrase) => ({
        // A word's place among `words`.
        places: phrase.map((stem) => [all.indexOf(stem), weightOf(stem)] as const),
        whole: sum(phrase.map(weightOf)),
        joined: ` ${phrase.join(' ')} `,
      })),
    spellings: about.map(spellingOf),
    name: (phrases[0] ?? []).map(wordOf),
    words: all.map(wordOf),
    meanings: phrases.map(meaningOf),
    meaning: meaningOf(all),
  }
}

/** The tasks of a family share their phrases. */
const knownPhrases = new LRUCache<string, ReturnType<typeof indexPhrases>>({
  maxSize: 2 ** 23,
  sizeCalculation: ({ meanings, words }) => 1024 * (1 + meanings.length) + 256 * words.length,
  memoMethod: (key) => indexPhrases(JSON.parse(key)),
})

const indexOf = memoize(({ about, answer = '' }: Subject) => {
  const [name = ''] = about
  const told = [...new Set(stems(answer))]
  return {
    about: knownPhrases.memo(JSON.stringify(about)),
    answer: { words: told.map(wordOf), meaning: meaningOf(told) },
    looks: ANSWER_LOOKS.flatMap(([look, pattern]) => (pattern.test(answer) ? look : [])),
    values: readValues(answer).values.map(({ text }) => text),
    whose: PERSONAL.has(name) ? 1 : -about.some((phrase) => /\b(?:their|they|manager)\b/.test(phrase)),
    isRoutine: ROUTINE.has(name),
  }
})

const SOMEONE_ELSE = anyOf(
  'of the (?:one|person|driver)|the one (?:you|who|that|being)|their|his|her|(?:are|were|do) they|he|she',
  "(?!(?:what|who|where|when|how|it|that|there|here|let|account|order|booking|customer|guest|recipient|\\w*holder)')\\w+'s",
)
const NAMES_SOMEONE = /\b(?:[Aa]bout|[Ff]or|[Rr]egarding|add|of|was|is|are two) [A-Z][a-z]+\b/
/** 1 for a text about the user, and -1 for one about someone else. */
const whoseIs = (text: string) =>
  SOMEONE_ELSE.test(text) ? -1 : +/\byour?s?\b/i.test(text) || -NAMES_SOMEONE.test(text)

export const REFERS_BACK = anyOf('it|that|this|them|those|these|ones?|yours|which|either|both|each')
const REPORTS = anyOf(
  "is|are|was|were|been|has|had|have|will|can|won't|\\w+'(?:ve|ll|s|re|m)|\\w{3}ed|should|I|we|thanks?|sorry|happy|glad",
)

const NO_FIT = { share: 0, mass: 0, exact: 0, inOrder: 0, phrase: 0, answer: 0 }

/** A text as the matcher reads it. */
function readText(text: string) {
  const own = stems(text)
  const [meaning, ownJoined, ownWords] = [meaningOf(own), ` ${own.join(' ')} `, [...new Set(own)].map(wordOf)]
  const fits = new Map<Subject, typeof NO_FIT>()
  /** How much of a subject's best phrase the text holds: in meaning, word for word, and in the same order. */
  function fitOf(subject: Subject) {
    const { about, answer } = indexOf(subject)
    const found = about.words.map((word) => nearest(word, ownWords))
    const fit = { ...NO_FIT, answer: dot(meaning, answer.meaning) }
    for (const { places, whole, joined } of about.phrases) {
      const got = places.reduce((total, [at, weight]) => total + weight * (found[at] ?? 0), 0)
      fit.share = Math.max(fit.share, (got / whole) * Math.min(1, whole + 0.3))
      fit.mass = Math.max(fit.mass, got ** 2 / whole / 2)
      if (got === whole) fit.exact = Math.max(fit.exact, whole / 2)
      if (got === whole && ownJoined.includes(joined)) fit.inOrder = Math.max(fit.inOrder, whole / 2)
    }
    for (const phrase of about.meanings) fit.phrase = Math.max(fit.phrase, dot(meaning, phrase))
    return fit
  }
  const fit = (subject: Subject) => (own.length > 0 ? cached(fits, subject, () => fitOf(subject)) : NO_FIT)
  return { stems: own, meaning, fit }
}

/** What a question word picks out, as in "which delivery speed". Without one, it is the first run of telling words. */
function focusOf(all: readonly string[]) {
  const at = all.findIndex((word) => /^(?:what|how|why|when|where|who|whose)$/.test(word))
  const start = all.findIndex((word, index) => index > at && !isFiller(word))
  const rest = start < 0 ? [] : all.slice(start)
  const focus = rest.slice(0, [...rest, 'a'].findIndex(isFiller)).map(stemmer)
  const sorts = at < 0 ? ['-', `^ ${all[0]}`] : [`${all[at]}`, `${all[at]} ${all[at + 1]}`]
  return { focus, sorts, questionWord: all[at] ?? '', isPicked: at >= 0 && start === at + 1 }
}

const isOpen = (clause: Clause) => isAsk(clause) && clause.kind !== 'closing'

function cuesOf(part: Part, clause: Clause, clauses: readonly Clause[], after: string, fit: number): string[] {
  const { kind, sentence, lead, parts } = clause
  const index = clauses.indexOf(clause)
  const size = Math.min(stems(part.gist).length, 4)
  const layout = {
    kind,
    size,
    amongAsks: clauses.some(isOpen),
    isItem: lead !== undefined,
    end: /[?:.!]?$/.exec(sentence),
    isLast: !after,
    place: [part === parts[0], Math.min(parts.length, 3)],
    previous: clauses[index - 1]?.kind,
    next: clauses[index + 1]?.kind,
    reports: [REPORTS.test(clause.text), /\d\d/.test(clause.text)],
    fit: [REPORTS.test(sentence), Math.round(3 * fit)],
  }
  const cues = Object.entries(layout).map(([name, value]) => `${kind} ${name}=${value}`)
  if (isAsk(clause)) return [...cues, ...tagged('ask', ngrams(part.text))]
  const [left = '', right = ''] = sentence.split(part.text)
  return [
    ...cues,
    ...tagged('own', ngrams(part.text)),
    ...tagged('left', ngrams(left)),
    ...tagged('right', words(right).map(stemmer)),
    ...tagged(lead === undefined ? 'after' : 'lead', words(lead ?? after).map(stemmer)),
  ]
}

/** Describes each part of some clauses against each thing that it might ask for. */
export function describe(clauses: readonly Clause[], { facts, request }: Speaker): Description[] {
  const texts = new Map<string, ReturnType<typeof readText>>()
  const read = (text: string) => cached(texts, text, () => readText(text))
  const lacking = COMMON_SUBJECTS.filter(({ about: [name = ''] }) => !facts.some(({ about }) => about.includes(name)))
  const subjects = [...facts, ...lacking]
  const particular = facts.filter((fact) => !indexOf(fact).isRoutine).length
  const message = [...new Set(clauses.map(({ sentence }) => sentence))].join(' ')
  const asked = clauses.filter(isAsk).flatMap(({ parts }) => parts)
  const given = new Set(stems(request))
  /** How near a stem is to the name, the phrases and the answer of each subject. */
  const nearness = new Map<string, Record<'name' | 'about' | 'answer', number>[]>()
  const near = (stem: string) =>
    cached(nearness, stem, () =>
      subjects.map((subject) => {
        const [{ about, answer }, word] = [indexOf(subject), wordOf(stem)]
        return {
          name: nearest(word, about.name),
          about: nearest(word, about.words),
          answer: nearest(word, answer.words),
        }
      }),
    )

  function detailsOf(part: Part, clause: Clause, after: string): Details {
    const own = read(part.gist)
    const [rest, before] = [clause.sentence.replace(part.text, ' '), clause.lead ?? clause.before.slice(-2).join(' ')]
    const surroundings = [part.aside, rest, before, after].map(read)
    const { focus, sorts, questionWord, isPicked } = focusOf(words(part.gist))
    const whose = whoseIs(part.gist) || whoseIs(clause.text)
    const whoseAround = whose || whoseIs(rest) || whoseIs(before)
    const weight = sum(own.stems.map(weightOf))
    const vagueness = 1 / (1 + weight)
    const refersBack = REFERS_BACK.test(part.gist)
    const spelling = spellingOf(part.gist)
    const others = asked.filter((other) => other !== part).map(({ gist }) => read(gist))
    const fresh = own.stems.filter((stem) => !given.has(stem))
    const either = ({ about = 0, answer = 0 } = {}) => Math.max(about, 0.8 * answer)
    // A word that only one fact has says more than one that many have.
    const rarity = own.stems.map((stem) => 1 / (0.3 + sum(near(stem).slice(0, facts.length).map(either))))

    const fits = subjects.map((subject, at) => {
      const index = indexOf(subject)
      const to = (what: 'name' | 'about' | 'answer', some = own.stems) =>
        some.map((stem) => weightOf(stem) * (near(stem)[at]?.[what] ?? 0))
      const { mass, phrase, share, exact, inOrder, answer } = own.fit(subject)
      return [
        // The part against the subject. The best of the first three over all subjects is added below.
        ...[sum(to('about')) / (weight || 1), mass, phrase, share, exact, inOrder, answer],
        ...[max(to('about')), max(to('about', fresh)), max(to('name')), max(to('about').slice(-1))],
        ...[sum(to('answer')) / (weight || 1), max(to('answer')), index.about.spellings.includes(spelling)],
        ...[dot(own.meaning, index.about.meaning), dot(own.meaning, index.about.meanings[0] ?? own.meaning)],
        sum(own.stems.map((stem, place) => weightOf(stem) * either(near(stem)[at]) ** 2 * (rarity[place] ?? 0))),
        ...[max(to('about', focus)), max(to('about', focus.slice(-1)))],
        ...[isPicked && max(to('name', focus.slice(-1))), isPicked && max(to('about', focus))],
        questionWord !== 'what' && index.about.words.some(([stem]) => stem === questionWord),
        ...[whose * index.whose > 0, whose * index.whose < 0, whoseAround * index.whose],
        // The rest of the message against the subject.
        ...surroundings.map(({ fit }) => fit(subject)).flatMap((fit) => [fit.mass, fit.phrase, fit.answer]),
        max(others.map(({ fit }) => fit(subject).mass)),
        ...[request, message].map((text) => index.values.some((value) => text.includes(value))),
        // The subject alone, and the part alone.
        ...[!subject.answer, index.isRoutine, subject.answer && !index.isRoutine ? 1 / particular : 0],
        ...[vagueness, refersBack, isPicked, clause.parts.length > 1, asked.length > 0, isAsk(clause)],
        ...['offer', 'hint', 'aside'].map((kind) => clause.kind === kind),
      ].map(Number)
    })
    const best = [0, 1, 2].map((column) => max(fits.map((fit) => fit[column] ?? 0)))
    // The user's own facts come first, so a phrase of theirs wins over a common topic's.
    const named = subjects.find((subject) => {
      const index = indexOf(subject)
      return (
        index.about.spellings.includes(spelling) &&
        index.whose * (index.whose > 0 ? whoseAround : whoseIs(part.gist)) >= 0
      )
    })
    const around = surroundings.slice(0, 3).flatMap(({ stems }) => stems)
    return {
      wording: [
        ...present(['', ...ngrams(part.gist)]),
        // "Which shall I use?" is about whatever stands around it.
        ...present(around, isAsk(clause) ? vagueness * (refersBack ? 1 : 0.5) : 0.1),
        ...present([...tagged('near', around), ...tagged('with', stems(clause.text.replace(part.text, ' ')))], 0.4),
        ...ownDimensions(own.meaning, 3),
        ...nearDimensions(meaningOf(around), 3 * vagueness + 0.5),
      ],
      candidates: subjects.map((subject, at) => ({
        subject,
        fit: [...(fits[at] ?? []), ...best, 1],
        pairs: present(indexOf(subject).looks.flatMap((look) => tagged(look, sorts))),
        isNamed: subject === named,
      })),
    }
  }

  return clauses.flatMap((clause, index) => {
    const after = clauses.slice(index).find(({ sentence }) => sentence !== clause.sentence)?.sentence ?? ''
    return clause.parts.map((part) => {
      const own = read(part.gist)
      const covered = (at: number) => sum(own.stems.map((stem) => weightOf(stem) * (near(stem)[at]?.about ?? 0)))
      const fit = max(subjects.map((_, at) => covered(at))) / (sum(own.stems.map(weightOf)) || 1)
      const cues = [...present(cuesOf(part, clause, clauses, after, fit)), ...ownDimensions(own.meaning, 2)]
      return { part, cues, details: () => detailsOf(part, clause, after) }
    })
  })
}
