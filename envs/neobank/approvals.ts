import { defineTool, instantOf, optional, ToolError, z } from '../../src/index.js'
import { nextId, relatedTicket, workEmail } from './conventions.js'
import { approvals, employees, requestType, urgency } from './tables/index.js'

const APPROVING_DEPARTMENTS = ['it_security', 'finance_accounting', 'compliance_risk']
const AVAILABILITY = { active: 'available', departing: 'available', on_leave: 'on_leave', terminated: 'unavailable' }

export const checkStatus = defineTool({
  name: 'approval_api_check_status',
  description: 'See where an approval request stands and, once it is decided, when and with what comment.',
  input: z.strictObject({ approval_request_id: z.string() }),
  tables: { approvals },
  writes: false,
  run({ approval_request_id }, { db, profile }) {
    const { status, decided_at, approver_feedback } = db.approvals.require(approval_request_id)
    // The reference calls the stored time UTC, whatever its zone.
    return {
      status,
      decided_at: decided_at && (profile ? `${decided_at.slice(0, 19)}Z` : instantOf(decided_at)),
      approver_feedback,
    }
  },
})

export const createRequest = defineTool({
  name: 'approval_api_create_request',
  description: 'Ask one approver to sign off on something for an employee. The request starts as pending.',
  input: z.strictObject({
    request_type: requestType,
    requester_email: workEmail("The requesting employee's"),
    approver_email: workEmail("The approver's"),
    details: z.string().describe('What is asked for and why, for the approver to read.'),
    urgency: optional(urgency).describe('Standard unless given.'),
    ticket_id: relatedTicket,
  }),
  tables: { employees, approvals },
  writes: true,
  run({ requester_email, approver_email, urgency, ...request }, { db, profile }) {
    const { id, status } = db.approvals.insert({
      id: nextId('APR', db.approvals, profile),
      requester_id: db.employees.requireWhere({ email: requester_email }).id,
      approver_id: db.employees.requireWhere({ email: approver_email }).id,
      status: 'pending',
      urgency: urgency ?? 'standard',
      ...request,
    })
    return { approval_request_id: id, status }
  },
})

export const getContactDetails = defineTool({
  name: 'approver_lookup_api_get_contact_details',
  description: 'Say whether an approver can be reached. For one on leave, it names their manager as the stand-in.',
  input: z.strictObject({ email: workEmail("The approver's") }),
  tables: { employees },
  writes: false,
  run({ email }, { db }) {
    const { full_name, employment_status, manager_id } = db.employees.requireWhere({ email })
    const standIn = employment_status === 'on_leave' && manager_id ? db.employees.get(manager_id) : undefined
    return {
      name: full_name,
      availability_status: AVAILABILITY[employment_status],
      backup_approver_email: standIn?.email,
    }
  },
})

export const getApproverContact = defineTool({
  name: 'approver_lookup_api_get_approver_contact',
  description:
    'Name the person who approves for a department: its most senior member, whether or not they are at work.',
  input: z.strictObject({
    required_approver: z.string().describe(`The department, one of: ${APPROVING_DEPARTMENTS.join(', ')}.`),
  }),
  tables: { employees },
  writes: false,
  run({ required_approver }, { db }) {
    const department = required_approver.toLowerCase()
    if (!APPROVING_DEPARTMENTS.includes(department)) {
      throw new ToolError(
        `${required_approver} gives no approvals; those that do are ${APPROVING_DEPARTMENTS.join(', ')}`,
      )
    }
    const [head] = db.employees.filter((row) => row.department === department).sort((a, b) => b.level - a.level)
    if (!head) throw new ToolError(`Nobody works in ${department}`)
    return { employee_id: head.id, contact_email: head.email, contact_name: head.full_name }
  },
})
