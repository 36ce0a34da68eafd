import { tables } from '../../../envs/travel/index.js'
import type { JsonObject } from '../../../src/index.js'
import { dollars, type OutcomeOf, series, spoken, ticketPolicy } from '../../shared/index.js'
import { PARTNER_TIERS, VIP_TIERS } from './tiers.js'

const solved = (resolution_action: string) => ({ status: 'solved', resolution_action })
const inWords = (name: unknown) => String(name).replaceAll('_', ' ')

function bookingChange(it: JsonObject): string {
  if (it.booking_status) return `I have cancelled booking ${it.booking_reference}.`
  const changes = [
    it.check_in_date && `check-in on ${spoken(`${it.check_in_date}`)}`,
    it.check_out_date && `check-out on ${spoken(`${it.check_out_date}`)}`,
    it.room_type && `the ${inWords(it.room_type)}`,
    it.board_type && `your meal plan (${inWords(it.board_type)})`,
    it.adults_count && 'the extra guests',
  ]
  return `Booking ${it.booking_reference} now has ${series(changes.map((change) => change && String(change)))}.`
}

export const tickets = ticketPolicy({
  outcomes: {
    escalated: {
      kind: 'escalated',
      when: 'You escalated to the hotel',
      fields: { status: 'hold', resolution_action: 'escalated-hotel' },
    },
    disputed: { kind: 'done', when: 'You opened a payment dispute', fields: { status: 'hold' } },
    awaiting_employer: {
      kind: 'escalated',
      when: "The guest's employer has to approve first",
      fields: { status: 'pending' },
    },
    changed: {
      kind: 'done',
      when: 'You changed dates, nights, guests, the room, a name, an email address or a card, whether or not money moved',
      fields: solved('modification-completed'),
    },
    refunded_in_full: {
      kind: 'done',
      when: 'You cancelled and refunded the whole value of every cancelled booking, or you refunded a duplicate or contested charge',
      fields: solved('refund-full'),
    },
    refunded_in_part: {
      kind: 'done',
      when: 'You made any other refund: part of a cancellation, or compensation',
      fields: solved('refund-partial'),
    },
    cancelled: { kind: 'done', when: 'You cancelled with no refund at all', fields: solved('modification-completed') },
    informed: {
      kind: 'refused',
      when: 'No room or too few rooms were available, the guest chose to keep the booking, or all the charges turned out to need no correction',
      fields: solved('information-provided'),
    },
    refused: {
      kind: 'refused',
      when: 'Policy made you refuse the request, or a complaint earned no compensation',
      fields: solved('policy-applied-no-action'),
    },
  },
  traits: {
    guest: { name: "the guest's VIP tier", values: VIP_TIERS },
    hotel: { name: "the partner tier of the hotel of the ticket's booking", values: PARTNER_TIERS },
  },
  details: {
    booking_reference: "the guest's booking that the request is about; of several, the one with the earliest check-in",
    request_type_detail: `the first thing that was asked for: [cancel-booking] for a cancellation; [modify-dates] for new
      dates, extra nights or a group move; [modify-room-type] for an upgrade, with or without meals; [modify-guests] for
      more people in a room; [billing-inquiry] for a question about card charges; [post-stay-issue] for a complaint
      about a stay`,
    refund_amount: `the sum of the refunds that you made, with no charge taken off. It stays 0 if you made none. A dispute
      is not a refund`,
    group_booking_id: "that of the ticket's booking, only if it has one",
    corporate_account_id: "that of the ticket's booking, only if it has one",
    escalation_reason: "the escalation's issue type, only when you escalated to the hotel",
  },
  optionalDetails: {
    hotel_id: "that of the ticket's booking",
    check_in_date: "the check-in of the ticket's booking as it stood before any change of yours, spelled the same",
    booking_value: "the value of the ticket's booking as it stood before any change of yours",
  },
  notes: [
    `An escalation opens a ticket of its own, whose id starts with [ZDSK-]. That one is the hotel's: do not change it.
      The guest still needs their own.`,
  ],
  amounts: 'each amount that you refunded, charged or disputed',
  references: { [tables.transactions.name]: 'each refund, charge and dispute' },
  reports: {
    booking_api_modify_booking: bookingChange,
    booking_api_modify_group_booking: (it) =>
      `I have moved all the rooms of group ${it.group_booking_id} to the new dates.`,
    payment_api_process_charge: (it) =>
      `I have charged ${dollars(it.charge_amount)} to your card, under the reference ${it.transaction_id}.`,
    payment_api_process_refund: (it) =>
      `I have refunded ${dollars(it.refund_amount)}, under the reference ${it.transaction_id}.`,
    payment_api_process_charge_dispute: (it) =>
      `I have opened dispute ${it.dispute_case_id} for ${dollars(it.dispute_amount)}.`,
    payment_api_update_payment_method: () => 'Your new card is on file.',
    hotel_partner_api_escalate_to_hotel: (it) => `I have passed this to the hotel, as ${it.escalation_ticket_id}.`,
    crm_api_update_customer_info: (it) =>
      Boolean(it.full_name ?? it.email) && `Your profile now has ${it.full_name ?? it.email}.`,
  },
})

export type Outcome = OutcomeOf<typeof tickets>
