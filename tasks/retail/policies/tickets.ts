import { tables } from '../../../envs/retail/index.js'
import { dollars, type OutcomeOf, spoken, ticketPolicy } from '../../shared/index.js'
import { TIERS } from './tiers.js'

export const tickets = ticketPolicy({
  outcomes: {
    hazard: {
      kind: 'escalated',
      when: 'The customer reported a safety hazard',
      fields: { status: 'hold', type: 'incident', priority: 'urgent' },
    },
    referred: {
      kind: 'escalated',
      when: 'A policy had you refer something to another team, or you filed a warranty claim',
      fields: { status: 'hold', type: 'problem' },
    },
    awaiting_return: {
      kind: 'done',
      when: 'You created an RMA, so we are waiting for the customer to send something back',
      fields: { status: 'pending', type: 'task' },
    },
    done: {
      kind: 'done',
      when: 'You did at least one thing for the customer: a change to an order, a job or a membership, a shipment, a refund or a credit of points',
      fields: { status: 'solved', type: 'task' },
    },
    refused: { kind: 'refused', when: 'You turned everything down', fields: { status: 'solved', type: 'question' } },
  },
  traits: {
    tier: { name: "the customer's tier", values: TIERS, sets: { priority: { vip: 'high', else: 'normal' } } },
  },
  notes: [
    `Other teams watch the tickets that are not yet solved. To refer or escalate a request, or to get it approved, set
      the ticket as above and tell the customer. Do not carry out any of the referred request yourself.`,
  ],
  amounts: "each amount that you refunded or charged, and each RMA's refund_amount unless it is 0",
  references: {
    [tables.refunds.name]: 'each refund',
    [tables.orders.name]: 'each replacement order',
    [tables.warrantyClaims.name]: 'each warranty claim',
  },
  reports: {
    update_order_address: (it) => `Order ${it.order_id} now goes to ${it.new_address_line1}, ${it.new_address_city}.`,
    reship_order: (it) =>
      `I have sent the parcel again, to ${it.corrected_address_line1}, ${it.corrected_address_city}.`,
    update_shipping_speed: (it) =>
      `Order ${it.order_id} now has ${`${it.new_shipping_speed}`.replace('_', '-')} shipping.`,
    cancel_order: (it) => `I have cancelled order ${it.order_id}.`,
    create_replacement_order: (it) => `A free replacement is on its way as order ${it.replacement_order_id}.`,
    charge_customer: (it) => `I have charged ${dollars(it.amount)} to your card for order ${it.order_id}.`,
    create_refund: (it) => `I have refunded ${dollars(it.amount)}, under the reference ${it.refund_id}.`,
    create_rma: ({ rma_id, refund_amount }) =>
      `Please send the item back with ${rma_id} on the box${refund_amount ? `; you get ${dollars(refund_amount)} when it arrives` : ''}.`,
    file_warranty_claim: (it) => `I have filed warranty claim ${it.claim_id}.`,
    cancel_installation: () => 'I have cancelled the installation.',
    reschedule_installation: (it) => `The technician now comes on ${spoken(`${it.new_scheduled_date}`)}.`,
    add_points_to_balance: (it) => `I have added ${it.points_to_add} points to your balance.`,
    update_membership_status: (it) =>
      it.action === 'upgrade' ? 'You are now a Plus member.' : 'Your Plus membership has ended.',
  },
})

export type Outcome = OutcomeOf<typeof tickets>
