import { compareCodePoints, instantOf, type Profile, withOffset, z } from '../../src/index.js'

export const bookingReference = z.string().describe('The reference that the guest has, such as BKG-40417263.')
export const customerId = z.string().describe("The customer_id on the guest's profile and bookings.")
export const hotelId = z.string().describe('The hotel_id on a booking, or from a hotel search or lookup.')
export const groupBookingId = z.string().describe("The group_booking_id on any of the group's bookings.")

/** The reference stamps its writes with these constants, whatever the task's clock says, and they are hashed. */
const STAMPS = {
  bookingChange: '2025-11-25T10:00:00Z',
  payment: '2025-11-25T10:00:00+00:00',
  dispute: '2025-11-30T10:00:00+00:00',
  escalation: '2025-11-30T10:00:00Z',
  profileChange: '2025-01-01T00:00:00Z',
} as const

export function stampOf(write: keyof typeof STAMPS, { now, profile }: { now: string; profile: Profile }): string {
  if (profile) return STAMPS[write]
  return STAMPS[write].endsWith('Z') ? instantOf(now) : withOffset(instantOf(now))
}

export const siteOf = (profile: Profile) => (profile ? 'https://staybridge.com' : 'https://bookings.example')

export function serialId(prefix: string, number: number): string {
  return `${prefix}-${String(number).padStart(8, '0')}`
}

/** The reference compares stamps as text, and puts the earlier of two rows with equal ones first. */
export function newestFirst<Row extends { readonly created_at: string }>(
  rows: readonly Row[],
  profile: Profile,
): Row[] {
  if (profile) return rows.toSorted((a, b) => compareCodePoints(b.created_at, a.created_at))
  return rows.toReversed().sort((a, b) => compareCodePoints(instantOf(b.created_at), instantOf(a.created_at)))
}

export function equalsIgnoringCase(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

export function containsIgnoringCase(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase())
}
