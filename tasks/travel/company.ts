import { type tables, travel } from '../../envs/travel/index.js'
import { calendar, defineStandingCompany, type RowsOf } from '../shared/index.js'

/** The moment that the domain's tools stamp on bookings and payments. */
export const NOW = '2025-11-25T10:00:00Z'
export const { day, moment } = calendar(NOW)

/** Rows by the names that the domain gives its tables. */
export type Rows = RowsOf<typeof tables>

export const pilgrove = defineStandingCompany(import.meta.url, {
  name: 'pilgrove',
  domain: travel,
  now: NOW,
  // These only repeat the booking, and the policy leaves them optional.
  ungraded: ['hotel_id', 'check_in_date', 'booking_value'],
})
