import type { Calls, DeclaredCheck, JsonObject, Solver } from '../../../src/index.js'
import type { Ruling } from '../../shared/index.js'
import { inHours, NOW, type Rules } from '../company.js'
import type { Occasion } from '../policies/notifications.js'
import { type Approver, nameOf, TEAMS } from '../policies/terms.js'
import type { Outcome } from '../policies/tickets.js'
import type { Employee } from './office.js'

const ESCALATIONS = { security: 'Security', repair: 'Operations' }

/** Plays the steps that several policies share, and keeps track of what they mean for the ticket. */
export class Technician {
  readonly rulings: Ruling<Outcome>[] = []
  readonly checks: DeclaredCheck[] = []
  /** Ticket fields that only a family knows. */
  readonly particulars: Record<string, string> = {}
  /** What has happened that a notification may be due for. */
  readonly occasions = new Set<Occasion>()
  private readonly awaited: string[] = []
  private readonly approverIds = new Set<string>()

  constructor(
    readonly solver: Solver,
    readonly employee: Employee,
    readonly ticketId: string,
    readonly rules: Rules,
  ) {}

  note(outcome: Outcome, why?: string, team?: string): void {
    this.rulings.push({ outcome, why, team })
  }

  refuse(why: string): void {
    this.note('denied', why)
  }

  escalate(outcome: keyof typeof ESCALATIONS, because: string): void {
    const team = ESCALATIONS[outcome]
    this.note(outcome, `${because} I have escalated this to IT ${team}.`, team)
    this.occasions.add('escalation_notice')
  }

  /** Notes a step that the policy demands before another. */
  demand(first: Calls, then: Calls): void {
    this.checks.push({ before: [first, then] })
  }

  /** Reads something about the employee. */
  lookUp<Result = JsonObject>(tool: string, args: JsonObject = {}): Result {
    return this.solver.call<Result>(tool, { email: this.employee.email, ...args })
  }

  /** Does something for the employee. */
  provide(tool: string, args: JsonObject, occasion?: Occasion): void {
    this.solver.call(tool, { email: this.employee.email, ...args })
    this.note('done')
    if (occasion) this.occasions.add(occasion)
  }

  hoursFromNow(hours: number): string {
    return this.solver.derived(inHours(hours), [NOW, hours])
  }

  /** Replaces whatever access the employee has to the application. */
  grant(app_name: string, access_level: string, expiry?: string, occasion?: Occasion): void {
    if (this.lookUp('okta_api_check_access', { app_name }).has_access)
      this.provide('okta_api_revoke_access', { app_name })
    const term: JsonObject = expiry ? { is_temporary: true, access_expiry_date: expiry } : {}
    this.provide('okta_api_provision_access', { app_name, access_level, ...term }, occasion)
  }

  /** Where mail for an approver goes. */
  reach(approver: Approver): { email: string; isOnLeave: boolean } {
    const { call } = this.solver
    const { managerRank, usesStandIn } = this.rules.approvals
    const chain = () => this.lookUp<{ manager_chain: JsonObject[] }>('workday_api_get_manager_chain').manager_chain
    const email = String(
      approver === 'manager'
        ? chain()[managerRank]?.email
        : call('approver_lookup_api_get_approver_contact', { required_approver: approver }).contact_email,
    )
    const standIn = call('approver_lookup_api_get_contact_details', { email }).backup_approver_email
    return { email: usesStandIn && standIn ? String(standIn) : email, isOnLeave: Boolean(standIn) }
  }

  askApproval(approvers: readonly Approver[], type: string, details: string, urgency?: string): void {
    const { employee, solver } = this
    const { urgentFor, contractorsAreExceptions } = this.rules.approvals
    const haste = urgency ?? (urgentFor.includes(employee.department) ? 'urgent' : undefined)
    for (const approver of approvers) {
      const { email } = this.reach(approver)
      if ('approver_id' in this.rules.tickets.fields.details)
        this.approverIds.add(String(solver.call('workday_api_get_employee', { email }).employee_id))
      const { approval_request_id } = solver.call('approval_api_create_request', {
        request_type: employee.isContractor && contractorsAreExceptions ? 'exception_request' : type,
        details,
        ...(haste && { urgency: haste }),
        requester_email: employee.email,
        approver_email: email,
        ticket_id: this.ticketId,
      })
      const team = approver === 'manager' ? undefined : TEAMS[approver]
      this.waitFor(String(approval_request_id), `I have to wait for approval from ${nameOf(approver)}.`, team)
    }
  }

  waitFor(approvalId: string, why: string, team?: string): void {
    this.awaited.push(approvalId)
    this.note('awaiting_approval', why, team)
  }

  notify(to: Approver | 'employee', notification_type: string, message: JsonObject): void {
    this.solver.call('email_notification_api_send_notification', {
      recipient_email: to === 'employee' ? this.employee.email : this.reach(to).email,
      notification_type,
      ticket_id: this.ticketId,
      ...message,
    })
  }

  sendDueNotifications(): void {
    const { due, copiesEmployee } = this.rules.notifications
    const { name, email } = this.employee
    for (const { occasion, to, priority } of due.filter(({ occasion }) => this.occasions.has(occasion)))
      this.notify(to, occasion, {
        subject: `IT request of ${name}`,
        body: `The desk has worked on ticket ${this.ticketId}.`,
        priority,
        ...(copiesEmployee && to === 'manager' && { cc_emails: email }),
      })
  }

  /** What the ticket may record after the steps so far. */
  details(): JsonObject {
    const list = (ids: readonly string[]) => this.solver.derived(ids.join(','), ids)
    const isWaiting = this.awaited.length > 0
    return {
      approval_required: isWaiting ? 'yes' : 'no',
      approval_status: isWaiting ? 'pending' : 'not_required',
      ...(isWaiting && { approval_request_ids: list(this.awaited) }),
      ...(this.approverIds.size > 0 && { approver_id: list([...this.approverIds]) }),
      ...this.particulars,
    }
  }
}
