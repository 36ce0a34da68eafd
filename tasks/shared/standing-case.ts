import type { JsonObject, Random, Records, Solver, TaskDraft, UserFact } from '../../src/index.js'
import { identityFacts, layered } from './facts.js'
import { phrases } from './phrases.js'
import { type DeskOptions, desk } from './standing-desk.js'
import { request } from './wording.js'

/** Nobody objects to a request being looked into or passed on. */
const REFERRALS = phrases(`escalate, refer, referral, pass on, forward, review, investigate, approval, approver,
  submit, ticket`)

/** What the person is after, knows and agrees to. */
export interface Wants {
  /** Follows "You want". */
  readonly wish: string
  readonly facts: readonly UserFact[]
  readonly accepts: readonly string[]
  readonly declines?: readonly string[]
}

/** What every family says about its task. */
export interface Matter extends Wants, Pick<TaskDraft, 'branch' | 'reply'> {
  /** The ticket's subject. An agent may read it, so it must say no more than the request does. */
  readonly subject: string
  /** Ways to put the request. */
  readonly wordings: readonly string[]
}

/** What a company adds to each matter. */
interface Setting extends Omit<DeskOptions, 'subject'> {
  /** Follows the person's name in their brief, as in "a customer of ...". */
  readonly role: string
  /** What everyone who writes to this company knows. */
  readonly commonFacts: readonly UserFact[]
  readonly records: Records
  /** Finds the person, and what they write about. */
  find(solver: Solver): void
  /** Does what the policy says, and returns the fields that the ticket must end with. */
  resolve(solver: Solver, ticketId: string): JsonObject
}

/** The frame of every task: someone writes in, the policy is applied, and the outcome goes on a ticket. */
export function deskCase(random: Random, matter: Matter, setting: Setting): TaskDraft {
  const { requester } = setting
  const helpdesk = desk(random, { ...setting, subject: matter.subject })
  return {
    branch: matter.branch,
    reply: matter.reply,
    query: request(random, matter.wordings),
    records: { ...helpdesk.records, ...setting.records },
    user: {
      persona: `You are ${requester.name}, ${setting.role}. You want ${matter.wish}.`,
      facts: layered(matter.facts, [...identityFacts(requester), ...setting.commonFacts]),
      accepts: [...matter.accepts, ...REFERRALS],
      declines: matter.declines,
    },
    solve(solver) {
      setting.find(solver)
      const id = helpdesk.open(solver)
      solver.call('zendesk_update_item', { table: 'tickets', id, item: setting.resolve(solver, id) })
    },
  }
}
