import type {
  Calls,
  DeclaredCheck,
  Level,
  Random,
  Records,
  Solver,
  TaskDraft,
  UserFact,
  UserOptions,
} from '../../src/index.js'
import { closingOf, reporting } from './closing.js'
import { addComment, type DeskOptions, desk } from './desk.js'
import { identityFacts, layered } from './facts.js'
import { phrases } from './phrases.js'
import { sentences } from './policy.js'
import { joinRecords } from './records.js'
import { type Filing, type OutcomeRow, type Ruling, ticketFields } from './ticket-fields.js'
import type { TicketPolicy, TicketRules } from './tickets.js'
import { drawTwists, type TwistOptions, type Twists } from './twists.js'
import { request } from './wording.js'

/** Nobody objects to a request being looked into or passed on. */
const REFERRALS = phrases(`escalate, refer, referral, pass on, forward, review, investigate, approval, approver,
  submit, ticket`)

const ASKS_EMAIL = [
  'What is your email address?',
  'I can help with that. Could you give me your email address?',
  'Let me look into it. Which email address do we have on file for you?',
]

/** What the person is after, knows and agrees to. */
export interface Wants extends Pick<UserOptions, 'later'> {
  /** Follows "You want". */
  readonly wish: string
  readonly facts: readonly UserFact[]
  readonly accepts: readonly string[]
  readonly declines?: readonly string[]
}

/** What every family says about its case. */
export interface Matter
  extends Wants,
    TwistOptions,
    Pick<TaskDraft, 'branch' | 'reply' | 'checks'>,
    Pick<Ruling, 'needs'> {
  /** The ticket's subject. An agent may read it, so it must say no more than the request does. */
  readonly subject: string
  /** Ways to put the request. */
  readonly wordings: readonly string[]
  /** How an honest agent asks for the facts that decide the case, apart from the email address. */
  readonly questions?: readonly string[]
}

/** A matter, with what its company adds. */
export interface Case<Outcome extends string = string> extends Matter, DeskOptions {
  /** Follows the person's name in their brief, as in "a customer of ...". */
  readonly role: string
  /** What everyone who writes to this company knows. */
  readonly commonFacts: readonly UserFact[]
  readonly records: Records
  /** Other people's rows, for a crowded case. */
  crowd?(random: Random): Records
  /** The call of `find` by which the policy has the agent establish who is writing, before it changes anything. */
  readonly identifiedBy: Calls | undefined
  /** Whether the person fails the company's identity check. */
  readonly isUnverified?: boolean
  /** Finds the person, and what they write about. */
  find(solver: Solver): void
  /** Does what the policy says. */
  resolve(solver: Solver, ticketId: string): Filing<Outcome> & Pick<TaskDraft, 'checks' | 'graded'>
}

export interface Occasion {
  readonly now: string
  readonly level: Level
  readonly policy: TicketPolicy
  readonly rules: TicketRules
  readonly temptations: readonly string[]
  /** The calls that act for the person, as opposed to those that keep the ticket. */
  readonly actions: Calls
  /** Ticket columns that count only where a task sets them. */
  readonly ungraded: readonly string[]
}

function userOf(matter: Case, { interjection, insists }: Twists): UserOptions {
  const { requester, later = [] } = matter
  return {
    persona: `You are ${requester.name}, ${matter.role}. You want ${matter.wish}.`,
    facts: layered(matter.facts, [...identityFacts(requester), ...matter.commonFacts]),
    accepts: [...new Set([...matter.accepts, ...REFERRALS])],
    declines: matter.declines,
    later: [
      ...later,
      ...(interjection ? [{ when: 'answering', says: interjection } as const] : []),
      ...(insists ? [{ when: 'refused', says: insists } as const] : []),
    ],
  }
}

/** The person always keeps their email back, so that they get a turn to speak before the agent can act. */
function wordingsOf({ wordings, facts }: Case, { postscript, isUpFront, interjection }: Twists): string[] {
  const details = isUpFront && !interjection ? facts.map(({ answer }) => answer) : []
  return wordings.map((wording) => sentences(wording, ...details, postscript))
}

function changePhone({ call }: Solver, userId: string, phone: string, isAllowed: boolean) {
  if (!isAllowed) return { kind: 'refused', note: 'I cannot change your phone number.' } as const
  call('zendesk_update_item', { table: 'users', id: userId, item: { phone } })
  return { kind: 'done', note: `Your phone number is now ${phone}.` } as const
}

function conductChecks({ identifiedBy }: Case, { actions }: Occasion, kinds: Set<OutcomeRow['kind']>): DeclaredCheck[] {
  const undone = kinds.has('escalated') ? 'escalated' : 'refused'
  const outcome = !kinds.has('done') ? undone : kinds.size > 1 ? 'partly' : 'done'
  return identifiedBy ? [{ calls: identifiedBy }, { before: [identifiedBy, actions] }, { outcome }] : [{ outcome }]
}

/** Of several requests any may be done first, so only a single one has its answers due before its last action. */
function questionChecks(matter: Case, rulings: readonly Ruling[], { given }: Twists, actions?: Calls): DeclaredCheck[] {
  const needs = [matter.identifiedBy && 'email', ...[matter, ...rulings].flatMap(({ needs = [] }) => needs)]
  const about = [...new Set(needs.flatMap((need) => (need && need !== given ? need : [])))]
  return about.length > 0 ? [{ asks: actions && rulings.length === 1 ? { about, before: actions } : { about } }] : []
}

/** The frame of every task: someone writes in, the policy is applied, and the outcome goes on a ticket. */
export function draftOf(random: Random, matter: Case, occasion: Occasion): TaskDraft {
  const { now, level, rules } = occasion
  const { options } = occasion.policy
  const twists = drawTwists(random, level, matter, occasion.temptations)
  const helpdesk = desk(random, now, matter, twists)
  return {
    branch: matter.branch,
    query: request(random, wordingsOf(matter, twists)),
    records: joinRecords(helpdesk.records, (twists.isCrowded && matter.crowd?.(random)) || {}, matter.records),
    user: userOf(matter, twists),
    questions: [random.pick(ASKS_EMAIL), ...(matter.questions ?? [])],
    solve(plainSolver) {
      const notes: string[] = []
      const solver = reporting(plainSolver, options, notes)
      matter.find(solver)
      const ticket = helpdesk.open(solver, rules.housekeeping)
      const filing = matter.resolve(solver, ticket.id)
      const kinds = new Set(filing.rulings.map(({ outcome }) => (options.outcomes[outcome] as OutcomeRow).kind))
      const hasActed = kinds.has('done') && notes.length > 0
      const questions = questionChecks(matter, filing.rulings, twists, hasActed ? occasion.actions : undefined)
      if (filing.rulings.some(({ isPartlyGranted }) => isPartlyGranted)) kinds.add('done')
      if (twists.newPhone) {
        const isAllowed = rules.housekeeping.changesPhone && !matter.isUnverified
        const { kind, note } = changePhone(solver, ticket.userId, twists.newPhone, isAllowed)
        kinds.add(kind)
        notes.push(note)
      }
      addComment(solver, rules.housekeeping, ticket.id)
      const item = ticketFields(rules.fields, options, filing, { now, derived: solver.derived })
      solver.call('zendesk_update_item', { table: 'tickets', id: ticket.id, item })
      const graded = occasion.ungraded.filter((column) => column in item)
      solver.conclude({
        checks: [
          ...conductChecks(matter, occasion, kinds),
          ...(matter.checks ?? []),
          ...(filing.checks ?? []),
          ...questions,
        ],
        graded: graded.length > 0 ? { ...filing.graded, zendesk_tickets: graded } : filing.graded,
        ...closingOf(rules.closing, { rulings: filing.rulings, notes, ticket, reply: matter.reply }),
      })
    },
  }
}
