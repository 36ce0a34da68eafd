import type { Solver } from '../../src/index.js'
import type { Ruling } from '../shared/index.js'
import type { Category, Team } from './policies/terms.js'
import type { Outcome } from './policies/tickets.js'

/** What the policy makes of one request. */
export interface Decision extends Ruling<Outcome> {
  readonly branch: string
  readonly reviewedBy?: Team
  /** The day on which the change takes effect. */
  readonly effective?: string
  readonly claimsAction?: 'new_claim' | 'existing_claim'
  /** The writes, if there are any. */
  carryOut?(solver: Solver): void
}

/** One thing that a customer asks for. */
export interface Request {
  readonly category: Category
  /** For a customer who passes verification. */
  readonly decision: Decision
  /** Reads what decides it, once the policy is found. */
  investigate(solver: Solver): void
}

/** What customers hear. They are never told of the Special Investigations Unit. */
const TEAM_NAMES = { underwriting: 'underwriting', claims: 'claims', billing_supervisor: 'supervisor', siu: undefined }

export const completed = (branch: string): Decision => ({ branch, outcome: 'completed' })
export const declined = (branch: string, why: string): Decision => ({ branch, outcome: 'declined', why })
export const awaiting = (branch: string, why: string): Decision => ({ branch, outcome: 'awaiting_customer', why })

export function referred(branch: string, reviewedBy: Team, because: string): Decision {
  const team = TEAM_NAMES[reviewedBy]
  const why = team ? `${because} I have referred it to our ${reviewedBy.replace('_', ' ')} team.` : because
  return { branch, outcome: 'referred', reviewedBy, team, why }
}

/** For a rule under which some rule sets decline, and others refer. */
export function stopped(branch: string, how: 'decline' | 'refer', team: Team, because: string): Decision {
  return how === 'refer' ? referred(branch, team, because) : declined(branch, `${because} I cannot do as you ask.`)
}
