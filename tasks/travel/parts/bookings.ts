import type { Random } from '../../../src/index.js'
import type { Person } from '../../shared/index.js'
import { day, moment, type Rows } from '../company.js'
import type { PartnerTier, VipTier } from '../policies/tiers.js'
import { datesOf, type Span } from './stays.js'

const HOTEL_NAMES = ['Saltmere', 'Quillon', 'Tidesworth', 'Ferrowgate', 'Marlhaven', 'Oxlip', 'Brindlecote', 'Vellamy']
const HOTEL_KINDS = ['House', 'Court', 'Lodge', 'Terrace', 'Inn']
const CITIES = ['Duluth, MN', 'Savannah, GA', 'Tacoma, WA', 'Santa Fe, NM', 'Burlington, VT', 'Boise, ID']

export const stamped = (days: number) => ({ created_at: moment(days), updated_at: moment(days) })
export const newId = (random: Random, prefix: string) => `${prefix}-${random.digits(8)}`

export function contactColumns({ name, email, phone }: Person) {
  return { contact_name: name, contact_email: email, contact_phone: phone }
}

export function hotel(random: Random, manager: Person, partner_tier: PartnerTier) {
  const id = newId(random, 'HTL')
  const [name, kind] = [random.pick(HOTEL_NAMES), random.pick(HOTEL_KINDS)]
  const host = `${name}${kind}.example`.toLowerCase()
  return {
    id,
    hotel_id: id,
    hotel_name: `${name} ${kind}`,
    location: random.pick(CITIES),
    partner_tier,
    ...contactColumns({ ...manager, email: `frontdesk@${host}` }),
    escalation_contact: `duty.line${random.digits(4)}@${host}`,
    amenities: random.shuffle(['wifi', 'parking', 'spa', 'gym', 'restaurant']).slice(0, 3),
    ...stamped(-900),
  }
}
export type Hotel = ReturnType<typeof hotel>

export interface Standing {
  readonly vip_tier?: VipTier
  readonly special_notes?: string[]
  readonly complaint_count?: number
}

export function profile(random: Random, { name, email }: Person, standing: Standing = {}) {
  const id = newId(random, 'CUS')
  const { vip_tier = random.pick(['standard', 'standard', 'vip']), special_notes = [], complaint_count = 0 } = standing
  return {
    id,
    customer_id: id,
    email,
    full_name: name,
    vip_tier,
    special_notes,
    complaint_count,
    total_bookings_count: random.int(6, 30),
    lifetime_value: random.int(5000, 20_000).toFixed(2),
    ...stamped(-random.int(700, 880)),
  }
}
export type Profile = ReturnType<typeof profile>

/** A span at one nightly rate. Whole dollars keep every share that a policy pays exact to the cent. */
export interface Stay extends Span {
  readonly rate: number
}

/** What ties a booking to its past, a group or a company. */
export interface BookingLinks {
  readonly modification_history?: string[]
  readonly group_booking_id?: string
  readonly corporate_account_id?: string
}

export function booking(random: Random, guest: Profile, { hotel_id }: Hotel, stay: Stay, links: BookingLinks = {}) {
  const id = newId(random, 'BKG')
  return {
    id,
    booking_reference: id,
    customer_id: guest.customer_id,
    hotel_id,
    ...datesOf(stay),
    booking_value: (stay.rate * stay.nights).toFixed(2),
    room_type: 'standard_room',
    board_type: 'without_breakfast',
    adults_count: random.int(1, 2),
    children_count: 0,
    booking_status: stay.arrivesIn < 0 ? 'checked_out' : 'confirmed',
    ...links,
    ...stamped(Math.min(stay.arrivesIn, 0) - random.int(30, 70)),
  }
}
export type Booking = ReturnType<typeof booking>

export type Room = Pick<Booking, 'hotel_id' | 'room_type' | 'board_type'>

/** The hotel's list for a room over a stay. `free` holds on the last night; the others have rooms to spare. */
export function listing({ hotel_id, room_type, board_type }: Room, { arrivesIn, nights, rate }: Stay, free: number) {
  return Array.from({ length: nights }, (_, night) => {
    const date = day(arrivesIn + night)
    return {
      id: [hotel_id, room_type, board_type, date].join('/'),
      hotel_id,
      room_type,
      board_type,
      date,
      available_count: night === nights - 1 ? free : free + 3,
      price_per_night: rate.toFixed(2),
      ...stamped(-200),
    }
  })
}

interface Entry {
  readonly amount?: string
  readonly reason?: string
  readonly transaction_type?: 'charge' | 'refund'
  readonly payment_status?: 'successful' | 'failed'
  readonly created_at?: string
}

/** The payment for a booking, unless `entry` makes it something else. */
export function transaction(random: Random, paid: Booking, entry: Entry = {}) {
  const id = newId(random, 'TXN')
  return {
    id,
    transaction_id: id,
    booking_reference: paid.booking_reference,
    customer_id: paid.customer_id,
    amount: paid.booking_value,
    reason: 'Room payment',
    transaction_type: 'charge',
    payment_status: 'successful',
    payment_method: `card ending ${cardEnding(paid)}`,
    created_at: paid.created_at,
    updated_at: entry.created_at ?? paid.created_at,
    ...entry,
  }
}

export const cardEnding = ({ customer_id }: Booking) => customer_id.slice(-6, -2)

/** Bookings with their payments. A company pays by invoice, so its bookings have none. */
export function paidBookings(random: Random, bookings: readonly Booking[]): Rows {
  return {
    bookings: random.shuffle(bookings),
    transactions: bookings.flatMap((row) => (row.corporate_account_id ? [] : transaction(random, row))),
  }
}
