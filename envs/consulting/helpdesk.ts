import { optional, z } from '../../src/index.js'
import { createHelpdesk } from '../helpdesk/index.js'
import { asCommaList, each } from '../shared/columns.js'

const text = optional(z.string())

export const helpdesk = createHelpdesk({
  ticketFields: {
    engagement_code: text.describe('The client engagement that the request is for.'),
    approval_required: optional(z.enum(['yes', 'no'])),
    approver_id: text.describe("The approvers' email addresses, separated by commas."),
    asset_id: text.describe('The device that the ticket is about.'),
    catalog_id: text.describe('The software catalog entries asked for, separated by commas.'),
    client_id: text,
    expense_report_id: text,
    course_id: text.describe('The training courses concerned, separated by commas.'),
    folder_id: text.describe('The shared folder that the request is for.'),
    device_type: optional(z.enum(['laptop', 'phone', 'monitor', 'docking_station', 'headset', 'peripheral'])),
    hardware_order_id: text,
    access_type: optional(z.enum(['full_access', 'read_only', 'contributor', 'admin'])),
    license_pool: optional(z.enum(['standard', 'enterprise'])).describe('The pool that the license comes from.'),
  },
  references: { hardware_order_id: 'hardware_procurement_orders' },
  compareAs: each(asCommaList, 'approver_id', 'catalog_id', 'course_id'),
  reference: { ticketsMustStartOpen: true },
})
