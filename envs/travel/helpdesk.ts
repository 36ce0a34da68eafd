import { compareCodePoints, float, optional, z } from '../../src/index.js'
import { createHelpdesk } from '../helpdesk/index.js'
import { asMoment } from '../shared/columns.js'

const requestType = z.enum([
  'modify-dates',
  'modify-guests',
  'modify-room-type',
  'modify-board-type',
  'cancel-booking',
  'request-refund',
  'add-special-request',
  'billing-inquiry',
  'post-stay-issue',
  'other',
])
const resolutionAction = z.enum([
  'refund-full',
  'refund-partial',
  'modification-completed',
  'escalated-hotel',
  'policy-applied-no-action',
  'information-provided',
  'voucher-issued',
])
const escalationReason = z.enum([
  'same-day-modification',
  'hotel-confirmation-required',
  'large-group-booking',
  'system-error',
  'high-value-dispute',
  'guest-complaint',
])

export const helpdesk = createHelpdesk({
  ticketFields: {
    booking_reference: optional(z.string()).describe('The booking that the ticket is about.'),
    hotel_id: optional(z.string()),
    check_in_date: optional(z.string()).describe("The booking's check-in date, spelled as the booking spells it."),
    booking_value: optional(float()).describe("The booking's total price."),
    request_type_detail: optional(requestType).describe('What the customer asked for.'),
    corporate_account_id: optional(z.string()),
    group_booking_id: optional(z.string()),
    resolution_action: optional(resolutionAction).describe('How the request was settled.'),
    refund_amount: optional(float()).describe('How much was paid back. 0 for a new ticket unless given.'),
    escalation_reason: optional(escalationReason),
  },
  zeroByDefault: ['refund_amount'],
  compareAs: { check_in_date: asMoment },
  tidyTags: (tags) =>
    tags.toSorted((a, b) => compareCodePoints(a.toLowerCase(), b.toLowerCase()) || compareCodePoints(a, b)),
  reference: { droppedTags: ['vip-customer', 'repeat-issue', 'hotel-partner-escalation'] },
})
