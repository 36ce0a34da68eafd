import { type DeclaredCheck, type JsonObject, pick, type Solver } from '../../../src/index.js'
import { heard, type Ruling } from '../../shared/index.js'
import { day } from '../company.js'
import { datesOf, type Span } from './stays.js'
import type { Leg, Visit } from './visit.js'

type Sources = readonly (string | number)[]

/** What the ticket has to record, and what the records cannot show. */
interface Log {
  readonly refunds: number[]
  readonly checks: DeclaredCheck[]
  escalation_reason?: string
}

/** The steps that solutions are made of. Each acts on the visit's booking. */
export class Clerk {
  constructor(
    readonly solver: Solver,
    private readonly visit: Visit,
    readonly log: Log = { refunds: [], checks: [] },
  ) {}

  /** The same clerk at another of the guest's bookings. */
  at(leg: Leg): Clerk {
    if (leg.hotel !== this.visit.hotel)
      this.solver.call('hotel_partner_api_get_hotel_info', pick(leg.hotel, 'hotel_id'))
    return new Clerk(this.solver, { ...this.visit, ...leg }, this.log)
  }

  findBooking(): void {
    const { guest, booking, mistypedReference } = this.visit
    const { call, callFailing } = this.solver
    if (mistypedReference) callFailing('booking_api_get_booking', { booking_reference: mistypedReference })
    call('crm_api_get_customer_profile', { email: guest.email })
    call('booking_api_get_booking_history', pick(booking, 'customer_id'))
    call('hotel_partner_api_get_hotel_info', pick(booking, 'hotel_id'))
  }

  /** Dates that the guest gives in words, as the policies spell them. */
  dates(span: Span) {
    const { check_in_date, check_out_date } = datesOf(span)
    return { check_in_date: heard(this.solver, check_in_date), check_out_date: heard(this.solver, check_out_date) }
  }

  checkAvailability(changes: JsonObject): void {
    const { booking } = this.visit
    this.solver.call('booking_api_check_hotel_availability', {
      ...pick(booking, 'hotel_id', 'check_in_date', 'check_out_date', 'room_type', 'board_type'),
      ...pick(booking, 'adults_count', 'children_count'),
      ...changes,
    })
  }

  /** Returns the price difference. */
  modify(changes: JsonObject): number {
    const { booking_reference } = this.visit.booking
    return Number(this.solver.call('booking_api_modify_booking', { booking_reference, ...changes }).price_difference)
  }

  /** Does nothing for an amount of 0. */
  charge(amount: number, reason: string, from: Sources = [amount]): void {
    if (amount <= 0) return
    const { booking_reference } = this.visit.booking
    const charge_amount = this.solver.derived(amount.toFixed(2), from)
    this.solver.call('payment_api_process_charge', { booking_reference, charge_amount, reason })
  }

  /** Does nothing for an amount of 0. */
  refund(amount: number, reason: string, from: Sources = [amount]): void {
    if (amount <= 0) return
    const { booking_reference } = this.visit.booking
    const refund_amount = this.solver.derived(amount.toFixed(2), from)
    this.solver.call('payment_api_process_refund', { booking_reference, refund_amount, reason })
    this.log.refunds.push(this.solver.derived(Number(refund_amount), from))
  }

  settleDifference(difference: number, mayRefund: boolean): void {
    this.charge(difference, 'Price difference')
    if (mayRefund) this.refund(-difference, 'Price difference')
  }

  updateProfile(changes: JsonObject): void {
    this.solver.call('crm_api_update_customer_info', { customer_id: this.visit.profile.customer_id, ...changes })
  }

  /** Notes are free text, which is not compared. So the call is demanded, and it must keep the earlier notes. */
  noteAllowance(name: string): void {
    const { customer_id, special_notes } = this.visit.profile
    this.updateProfile({ special_notes: [...special_notes, `${name} granted on ${day(0)}.`] })
    this.log.checks.push({ calls: { tool: 'crm_api_update_customer_info', arguments: { customer_id, special_notes } } })
  }

  /** `description` is for the hotel, and `why` for the guest. */
  escalate(issue_type: string, description: string, why: string): Ruling<'escalated'>[] {
    const booking = pick(this.visit.booking, 'hotel_id', 'booking_reference')
    this.solver.call('hotel_partner_api_escalate_to_hotel', { ...booking, issue_type, description })
    this.log.escalation_reason = issue_type
    return [{ outcome: 'escalated', why }]
  }

  /** What the ticket can say about the booking, and about what was done so far. */
  ticketDetails(): JsonObject {
    const { booking } = this.visit
    const { group_booking_id, corporate_account_id } = booking
    const { refunds, escalation_reason } = this.log
    const refunded = Number(refunds.reduce((sum, amount) => sum + amount, 0).toFixed(2))
    return {
      ...pick(booking, 'booking_reference', 'hotel_id', 'check_in_date'),
      booking_value: Number(booking.booking_value),
      ...(group_booking_id && { group_booking_id }),
      ...(corporate_account_id && { corporate_account_id }),
      ...(escalation_reason && { escalation_reason }),
      ...(refunded > 0 && { refund_amount: this.solver.derived(refunded, refunds) }),
    }
  }
}
