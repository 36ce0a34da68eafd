import type { Solver } from '../../../src/index.js'
import { type Decision, refusal } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { STAND_IN } from '../policies/approvals.js'
import { mailbox } from './catalog.js'
import type { Approver, Firm } from './firm.js'

type Terms = { request_type: string; amount?: number; engagement_code?: string }

/** An approval request that the employee has made before. */
export interface Earlier {
  readonly status: 'pending' | 'rejected' | 'approved'
  readonly approverEmail: string
}

/** What a policy demands: the terms, and the person or mailbox that decides. */
interface Demand {
  readonly terms: Terms
  readonly approver: Approver | string
  readonly earlier?: Earlier
}

export const MAILBOXES = { it: mailbox('it-leads'), learning: mailbox('learning') }

/** Files requests that do not count, and half the time one that does. Employees apply as the standing rules say. */
export function fileApprovals(firm: Firm, approver: Approver, terms: Terms): Earlier | undefined {
  const { random, requester, twin } = firm
  const status = random.pick(['none', 'none', 'none', 'none', 'pending', 'rejected', 'approved', 'approved'])
  const approverEmail = approver.backupEmail ?? approver.email
  const request = { ...terms, requester_email: requester.email, approver_email: approverEmail }
  const granted = () => ({ ...request, id: firm.newId('APR'), status: 'approved' })
  firm.add('approvals', { ...granted(), requester_email: twin.email })
  if (terms.engagement_code && random.chance(0.4))
    firm.add('approvals', { ...granted(), engagement_code: firm.newId('ENG') })
  if (status === 'none') return undefined
  firm.add('approvals', { ...granted(), status })
  return { status, approverEmail }
}

function addressee({ call }: Solver, approver: Demand['approver'], { whenAway }: Rules['approvals']): string {
  if (typeof approver === 'string') return approver
  if (whenAway === 'waits') return approver.email
  call('approver_lookup_get_contact', { email: approver.email })
  return approver.backupEmail ? (whenAway === 'backup' ? approver.backupEmail : STAND_IN) : approver.email
}

/** Puts an approval, where one is demanded, in front of a decision. `grant` is told who approved. */
export function subjectTo(
  demand: Demand | false | 0 | null,
  { requester }: Firm,
  { approvals: rules }: Rules,
  grant: (approverEmail?: string) => Decision,
): Decision {
  if (!demand || requester.level === rules.exemptLevel) return grant()
  const { terms, approver, earlier } = demand
  const lookUp = {
    tool: 'approval_get_status',
    arguments: { request_type: terms.request_type, requester_email: requester.email },
  }
  const awaiting: Decision = {
    branch: 'needs_approval',
    outcome: 'awaiting_approval',
    why: 'This needs an approval, which is still to be decided.',
    carryOut(solver) {
      if (earlier?.status === 'pending') return { approver_id: earlier.approverEmail }
      const approver_email = addressee(solver, approver, rules)
      solver.call('approval_create_request', { ...terms, requester_email: requester.email, approver_email })
      return { approver_id: approver_email }
    },
  }
  const isRejected = earlier?.status === 'rejected' && !rules.asksAgain
  const undecided = isRejected ? refusal('I cannot grant this, because the approver has rejected it.') : awaiting
  const decision = earlier?.status === 'approved' ? grant(earlier.approverEmail) : undecided
  return {
    ...decision,
    checks: [{ calls: lookUp }, { before: [lookUp, ulmsby.writes] }, ...(decision.checks ?? [])],
    carryOut(solver) {
      solver.call(lookUp.tool, lookUp.arguments)
      return decision.carryOut?.(solver)
    },
  }
}
