import { daysBetween, integer, type Profile, type Table, ToolError, z } from '../../src/index.js'
import { dayOf } from '../shared/python-text.js'
import { toCents, total } from './money.js'
import { type Booking, boardType, type inventory, type Night, roomType } from './tables/index.js'

/** The arguments that describe a wanted stay. */
export const stayInput = {
  check_in_date: z.string().describe('Day of arrival in ISO 8601, such as 2026-03-14 or 2026-03-14T15:00:00Z.'),
  check_out_date: z.string().describe('Day of departure, in the same format. Its night is not part of the stay.'),
  room_type: roomType,
  board_type: boardType.describe('Which meals are included.'),
  adults_count: integer().describe('Adults in the room. Does not affect the answer.'),
  children_count: integer().describe('Children in the room. Does not affect the answer.'),
}

type StayDates = Pick<Booking, 'check_in_date' | 'check_out_date'>

export interface Stay {
  readonly arrival: string
  readonly departure: string
}

export function requireStay({ check_in_date, check_out_date }: StayDates): Stay {
  const [arrival, departure] = [dayOf(check_in_date), dayOf(check_out_date)]
  if (!arrival || !departure) {
    throw new ToolError(`"${arrival ? check_out_date : check_in_date}" is not a date such as 2026-03-14`)
  }
  if (departure <= arrival) throw new ToolError(`A stay from ${arrival} to ${departure} has no nights`)
  return { arrival, departure }
}

/** The entries that fall within a stay. */
export function during({ arrival, departure }: Stay, nights: readonly Night[]): Night[] {
  return nights.filter(({ date }) => {
    const day = dayOf(date)
    return day !== undefined && arrival <= day && day < departure
  })
}

/** In the reference, a night that has no entry goes unnoticed. */
function lacksNights({ arrival, departure }: Stay, nights: readonly Night[], profile: Profile): boolean {
  return !profile && new Set(nights.map(({ date }) => date)).size < daysBetween(arrival, departure)
}

/** How many rooms are free on every night of a stay. */
export function roomsFree(stay: Stay, nights: readonly Night[], profile: Profile): number {
  if (nights.length === 0 || lacksNights(stay, nights, profile)) return 0
  return Math.min(...nights.map((night) => night.available_count))
}

export function meanRate(nights: readonly Night[]): string {
  return toCents(total(nights.map((night) => night.price_per_night)).dividedBy(nights.length || 1))
}

/** What a booking costs at the listed rates, sold out or not. Undefined if none of its nights has a rate. */
export function listPrice(booking: Booking, rates: Table<typeof inventory>, profile: Profile): string | undefined {
  const { hotel_id, room_type, board_type } = booking
  const [arrival, departure] = [dayOf(booking.check_in_date), dayOf(booking.check_out_date)]
  if (!profile) requireStay(booking)
  if (!arrival || !departure) return undefined
  const nights = during({ arrival, departure }, rates.filter({ hotel_id, room_type, board_type }))
  if (nights.length === 0) return undefined
  if (lacksNights({ arrival, departure }, nights, profile))
    throw new ToolError(`The hotel lists no rate for some nights from ${arrival} to ${departure}`)
  return toCents(total(nights.map((night) => night.price_per_night)))
}
