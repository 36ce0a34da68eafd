import { decimal, defineTable, integer, optional, type RowOf, z } from '../../../src/index.js'
import { asMoment, each, ignored } from '../../shared/columns.js'

export const roomType = z.enum([
  'standard_room',
  'deluxe_room',
  'suite',
  'executive_suite',
  'presidential_suite',
  'family_room',
  'accessible_room',
])
export const boardType = z.enum(['without_breakfast', 'with_breakfast', 'half_board', 'full_board', 'all_inclusive'])
export const bookingStatus = z.enum(['confirmed', 'cancelled', 'checked_in', 'checked_out'])

export const bookings = defineTable({
  name: 'booking_api_bookings',
  noun: 'booking',
  row: z.object({
    id: z.string(),
    booking_reference: z.string(),
    customer_id: z.string(),
    hotel_id: z.string(),
    check_in_date: z.string(),
    check_out_date: z.string(),
    booking_value: decimal(),
    room_type: roomType,
    board_type: boardType,
    adults_count: integer(),
    children_count: integer().default(0),
    booking_status: bookingStatus.default('confirmed'),
    corporate_account_id: optional(z.string()),
    group_booking_id: optional(z.string()),
    modification_history: z.array(z.string()).default([]),
    special_requests: z.array(z.string()).default([]),
    created_at: z.string(),
    updated_at: z.string(),
  }),
  unstable: ['special_requests'],
  compareAs: {
    ...each(asMoment, 'check_in_date', 'check_out_date'),
    ...each(ignored, 'modification_history', 'updated_at'),
  },
})
export type Booking = RowOf<typeof bookings>

export const groups = defineTable({
  name: 'booking_api_group_bookings',
  noun: 'group booking',
  row: z.object({
    id: z.string(),
    group_booking_id: z.string(),
    coordinator_name: z.string(),
    coordinator_email: z.string(),
    coordinator_phone: z.string(),
    total_rooms: integer(),
    check_in_date: z.string(),
    check_out_date: z.string(),
    hotel_id: z.string(),
    booking_references: z.array(z.string()),
    created_at: z.string(),
    updated_at: z.string(),
  }),
  compareAs: { ...each(asMoment, 'check_in_date', 'check_out_date'), updated_at: ignored },
})

export const transactions = defineTable({
  name: 'payment_api_transactions',
  noun: 'transaction',
  row: z.object({
    id: z.string(),
    transaction_id: z.string(),
    booking_reference: z.string(),
    customer_id: z.string(),
    amount: decimal(),
    currency: z.string().default('USD'),
    transaction_type: z.enum(['charge', 'refund', 'dispute']),
    payment_status: z.enum(['successful', 'pending', 'failed']),
    payment_method: optional(z.string()),
    reason: optional(z.string()),
    processing_time_estimate: optional(z.string()),
    created_at: z.string(),
    updated_at: z.string(),
  }),
  unstable: ['reason'],
  generated: ['id', 'transaction_id'],
  compareAs: each(ignored, 'created_at', 'updated_at'),
})
