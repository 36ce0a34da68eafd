import { compareCodePoints, optional, z } from '../../src/index.js'
import { createHelpdesk } from '../helpdesk/index.js'
import { asCommaList, each } from '../shared/columns.js'

const resolutionCategory = z.enum([
  'provisioned',
  'approved',
  'denied',
  'information_provided',
  'escalated_it_ops',
  'escalated_it_inf',
  'escalated_it_sec',
  'escalated_ops',
  'escalated_compl',
  'escalated_engin',
  'backlogged',
  'duplicate',
  'cancelled',
  'resolved_by_requester',
])
const team = z.enum(['it_support', 'it_ops_team', 'it_inf_team', 'it_sec_team', 'ops_team', 'comp_team', 'engin_team'])
const approvalStatus = z.enum(['not_required', 'pending', 'approved', 'rejected', 'escalated'])
const customerImpact = z.enum(['yes_active', 'yes_potential', 'no_impact'])

export const helpdesk = createHelpdesk({
  ticketFields: {
    resolution_category: optional(resolutionCategory).describe('How the request was settled.'),
    owner: optional(team).describe('The team that answers for the ticket.'),
    access_expiry_date: optional(z.string()).describe('When temporary access ends, such as 2026-03-14T09:30:00Z.'),
    approval_required: optional(z.enum(['yes', 'no'])),
    approval_status: optional(approvalStatus),
    approver_id: optional(z.string()).describe("The approvers' employee ids, separated by commas."),
    approval_request_ids: optional(z.string()).describe('The ids of the approval requests, separated by commas.'),
    business_justification: optional(z.string()).describe('Why the requester needs this for their work.'),
    incident_severity: optional(z.enum(['sev1_critical', 'sev2_high', 'sev3_medium', 'sev4_low'])),
    customer_impact: optional(customerImpact).describe("Whether the bank's customers are affected, or may be."),
    asset_id: optional(z.string()).describe('The device that the ticket is about.'),
  },
  unstableFields: ['access_expiry_date', 'business_justification'],
  references: { approval_request_ids: 'sandbox_neobank_support_main_models_approval_requests' },
  compareAs: each(asCommaList, 'approver_id', 'approval_request_ids'),
  reference: { ticketsMustStartOpen: true },
  commaSeparatedLists: true,
  tidyTags: (tags) => tags.map((tag) => tag.toLowerCase()).sort(compareCodePoints),
})
