import { optional, z } from '../../src/index.js'
import { createHelpdesk } from '../helpdesk/index.js'
import { asDay } from '../shared/columns.js'

const text = optional(z.string())

export const helpdesk = createHelpdesk({
  ticketFields: {
    request_category: text.describe('The kind of request, as company policy names it.'),
    claims_action_type: text.describe('For a request about a claim, what was done with it.'),
    effective_date_of_change: text.describe('The day on which the change takes effect, such as 2026-03-14.'),
    internal_review_type: text.describe('Which internal review the request needs, if any.'),
    outcome_summary: text.describe('How the request ended, as company policy names it.'),
    escalation_level: text.describe('How far the request was escalated, as company policy names it.'),
    user_type: text.describe("The requester's relation to the insurance policy."),
  },
  compareAs: { effective_date_of_change: asDay },
  reference: { ticketsMustStartOpen: true },
})
