import { tables } from '../../../envs/insurance/index.js'
import { dollars, names, type OutcomeOf, spoken, ticketPolicy } from '../../shared/index.js'
import { CATEGORIES, TEAMS, TIERS } from './terms.js'

const on = (date: unknown) => spoken(`${date}`)

export const tickets = ticketPolicy({
  outcomes: {
    not_verified: {
      kind: 'refused',
      when: 'The person failed verification',
      fields: { outcome_summary: 'not_verified', status: 'solved' },
    },
    referred: {
      kind: 'escalated',
      when: 'A request is referred to another team',
      fields: { outcome_summary: 'referred', status: 'hold' },
    },
    awaiting_customer: {
      kind: 'escalated',
      when: "A request awaits the customer's payment or signature",
      fields: { outcome_summary: 'awaiting_customer', status: 'pending' },
    },
    completed: {
      kind: 'done',
      when: 'A request is completed',
      fields: { outcome_summary: 'completed', status: 'solved' },
    },
    declined: {
      kind: 'refused',
      when: 'A request is declined',
      fields: { outcome_summary: 'declined', status: 'solved' },
    },
  },
  traits: {
    tier: {
      name: "the tier in the requester's profile (verified or not)",
      values: TIERS,
      sets: { priority: { Premium: 'high', else: 'normal' } },
    },
    category: {
      name: "the ticket's [request_category]",
      values: CATEGORIES,
      sets: { type: { claim: 'incident', else: 'task' } },
    },
  },
  conventions: { escalation_level: ['front_line', 'senior_agent', 'team_lead', 'management'] },
  details: {
    request_category: `${names(CATEGORIES)}, by what the customer first asked for`,
    user_type: '[named_insured] or [co_insured], or [unverified] when verification failed',
    internal_review_type: `the team that a request is referred to, which is ${names(TEAMS)}. If several are referred, go by
      the one that was asked for first. With no referral it stays empty`,
    effective_date_of_change: `the day, as YYYY-MM-DD, on which your change takes effect, whatever the outcome. Only these
      changes count: adding a vehicle (the day its coverage starts); adding, putting back, excluding or removing a
      driver; reinstating a policy (today); scheduling a cancellation (the day coverage ends). If you made several, take
      the earliest day. If you made none, it stays empty`,
    claims_action_type: `[new_claim] when you opened a claim, and [existing_claim] when the loss had been reported
      already. Otherwise it stays empty`,
  },
  notes: [
    `The rules for each kind of request name its outcome. Documents have no outcome, and change none of the fields. Other
      teams watch the tickets that are not yet solved, so setting the ticket is all that a referral takes.`,
  ],
  amounts: 'the amount of each installment, if you set up a plan',
  references: {
    [tables.vehicles.name]: 'each vehicle that you added',
    [tables.drivers.name]: 'each new driver that you added',
    [tables.documents.name]: 'each document that you issued',
  },
  reports: {
    policy_add_vehicle: (it) =>
      `The ${it.year} ${it.make} ${it.model} is listed from ${on(it.effective_date)}, as ${it.vehicle_id}.`,
    policy_update_vehicle_status: (it) => `Vehicle ${it.vehicle_id} is off the policy as of ${on(it.effective_date)}.`,
    policy_add_driver: (it) =>
      `${it.name} is listed as ${it.status} from ${on(it.effective_date)}, under ${it.driver_id}.`,
    policy_update_driver_status: (it) => `Driver ${it.driver_id} is ${it.new_status} as of ${on(it.effective_date)}.`,
    policy_schedule_cancellation: (it) => `Your policy ends on ${on(it.cancellation_date)}.`,
    policy_reinstate_policy: (it) =>
      `Your policy is active again, ${it.lapse_flag ? 'with a lapse' : 'with no lapse'} on its record.`,
    policy_generate_document_link: (it) =>
      `Your ${`${it.document_type}`.replaceAll('_', ' ')} (${it.document_id}) is at this link: ${it.url}`,
    billing_grant_extension: (it) => `Your payment is now due on ${on(it.new_due_date)}.`,
    billing_create_installment_plan: (it) =>
      `You can pay in ${it.installment_count} installments of ${dollars(it.installment_amount)}.`,
    billing_reset_account_status: () => 'Your payment has arrived, and your account is current.',
    claims_create_fnol: (it) => `I have opened claim ${it.claim_id}.`,
  },
})

export type Outcome = OutcomeOf<typeof tickets>
