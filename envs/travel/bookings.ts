import {
  boolean,
  defineTool,
  instantOf,
  integer,
  optional,
  type Profile,
  ToolError,
  withoutNulls,
  z,
} from '../../src/index.js'
import { Money, toCents, total } from './money.js'
import { bookingReference, customerId, groupBookingId, newestFirst, stampOf } from './shared.js'
import { listPrice } from './stays.js'
import { type Booking, boardType, bookingStatus, bookings, groups, inventory, roomType } from './tables/index.js'

const DATES = ['check_in_date', 'check_out_date'] as const
const PRICED = [...DATES, 'room_type', 'board_type'] as const
/** In the order that a history entry names them. */
const EDITABLE = [...PRICED, 'adults_count', 'children_count', 'special_requests', 'booking_status'] as const

const newDates = {
  check_in_date: optional(z.string()).describe('New arrival, stored exactly as sent, such as 2026-03-14T15:00:00Z.'),
  check_out_date: optional(z.string()).describe('New departure, stored exactly as sent, such as 2026-03-17T11:00:00Z.'),
}

/** The columns that record a change. History entries are hashed, so their wording is the reference's. */
function logged({ modification_history }: Booking, notes: readonly string[], updated_at: string): Partial<Booking> {
  if (notes.length === 0) return {}
  return { modification_history: [...modification_history, `${updated_at}: ${notes.join('; ')}`], updated_at }
}

/** For the reference, a date in another spelling is a change. */
function changedColumns<Row, Column extends keyof Row>(
  columns: readonly Column[],
  before: Row,
  after: Row,
  profile: Profile,
): Column[] {
  const spelled = (value: unknown) => JSON.stringify(!profile && typeof value === 'string' ? instantOf(value) : value)
  return columns.filter((column) => spelled(before[column]) !== spelled(after[column]))
}

export const getBooking = defineTool({
  name: 'booking_api_get_booking',
  description: "Read one booking by its reference. Given only a customer, it returns that customer's first on file.",
  input: z.object({ booking_reference: optional(bookingReference), customer_id: optional(customerId) }),
  tables: { bookings },
  writes: false,
  run({ booking_reference, customer_id }, { db }) {
    if (booking_reference) return { booking_data: db.bookings.requireWhere({ booking_reference }) }
    if (customer_id) return { booking_data: db.bookings.requireWhere({ customer_id }) }
    throw new ToolError('Give a booking_reference or a customer_id')
  },
})

export const getBookingHistory = defineTool({
  name: 'booking_api_get_booking_history',
  description: "List all of a customer's bookings, the most recently made first.",
  input: z.object({ customer_id: customerId }),
  tables: { bookings },
  writes: false,
  run: ({ customer_id }, { db, profile }) => ({ bookings: newestFirst(db.bookings.filter({ customer_id }), profile) }),
})

export const getGroupBooking = defineTool({
  name: 'booking_api_get_group_booking',
  description: "Read a group booking: its coordinator, hotel, dates and the references of its rooms' bookings.",
  input: z.object({ group_booking_id: groupBookingId }),
  tables: { groups },
  writes: false,
  run: ({ group_booking_id }, { db }) => ({ group_booking_data: db.groups.requireWhere({ group_booking_id }) }),
})

export const modifyBooking = defineTool({
  name: 'booking_api_modify_booking',
  description:
    'Change or cancel a confirmed booking. Send only what changes, in one call. A new date, room or board reprices the stay at the listed rates. It does not check availability, and moves no money.',
  input: z.strictObject({
    booking_reference: bookingReference,
    ...newDates,
    room_type: optional(roomType),
    board_type: optional(boardType).describe('Which meals are included.'),
    adults_count: optional(integer()),
    children_count: optional(integer()),
    special_requests: optional(z.array(z.string())).describe('Replaces the whole list, so repeat those that stay.'),
    booking_status: optional(bookingStatus).describe('Once it is not confirmed, the booking cannot be changed again.'),
  }),
  tables: { bookings, inventory },
  writes: true,
  run({ booking_reference, ...wanted }, { db, now, profile }) {
    const before = db.bookings.requireWhere({ booking_reference })
    if (before.booking_status !== 'confirmed') {
      throw new ToolError(`Booking ${booking_reference} is ${before.booking_status}; only a confirmed one can change`)
    }
    const after = Object.assign({}, before, withoutNulls(wanted))
    const notes = changedColumns(EDITABLE, before, after, profile).map((column) =>
      column === 'special_requests' ? `${column} updated` : `${column}: ${before[column]} -> ${after[column]}`,
    )
    // In the reference, resending an unchanged date, room or board reprices too, and leaves no history entry.
    const isRepriced = profile
      ? PRICED.some((column) => wanted[column] !== null)
      : changedColumns(PRICED, before, after, profile).length > 0
    const booking_value = (isRepriced && listPrice(after, db.inventory, profile)) || before.booking_value
    return {
      updated_booking: db.bookings.update(before.id, {
        ...after,
        booking_value,
        ...logged(before, notes, stampOf('bookingChange', { now, profile })),
      }),
      price_difference: toCents(Money.sub(booking_value, before.booking_value)),
    }
  },
})

export const modifyGroupBooking = defineTool({
  name: 'booking_api_modify_group_booking',
  description:
    "Move a group booking to other dates, and its rooms' bookings too if asked. It does not check availability, and moves no money.",
  input: z.strictObject({
    group_booking_id: groupBookingId,
    modification_details: z.object(newDates).describe('The dates that change.'),
    cascade_to_individual_bookings: boolean().describe(
      'Whether to move and reprice every confirmed booking in the group too.',
    ),
  }),
  tables: { groups, bookings, inventory },
  writes: true,
  run(
    { group_booking_id, modification_details: wanted, cascade_to_individual_bookings: cascade },
    { db, now, profile },
  ) {
    const stamp = stampOf('bookingChange', { now, profile })
    const group = db.groups.requireWhere({ group_booking_id })
    const moved = <Row extends Pick<Booking, (typeof DATES)[number]>>(row: Row): Row => ({
      ...row,
      check_in_date: wanted.check_in_date || row.check_in_date,
      check_out_date: wanted.check_out_date || row.check_out_date,
    })

    // In the reference, a member moves whatever its status, even if it was cancelled.
    const moves = (cascade ? group.booking_references : []).flatMap((booking_reference) => {
      const before = db.bookings.find({ booking_reference })
      if (!before || (!profile && before.booking_status !== 'confirmed')) return []
      const after = moved(before)
      const notes = changedColumns(DATES, before, after, profile).map(
        (column) => `${column} updated via group booking ${group_booking_id}`,
      )
      if (notes.length === 0) return []
      const price = listPrice(after, db.inventory, profile) ?? before.booking_value
      const difference = Money.sub(price, before.booking_value)
      // An unchanged price keeps its spelling, since "450.0" and "450.00" hash differently.
      const booking_value = difference.isZero() ? before.booking_value : price
      db.bookings.update(before.id, { ...after, booking_value, ...logged(before, notes, stamp) })
      return { booking_reference, difference }
    })

    const isChanged = moves.length > 0 || changedColumns(DATES, group, moved(group), profile).length > 0
    return {
      updated_group_booking: isChanged ? db.groups.update(group.id, { ...moved(group), updated_at: stamp }) : group,
      modified_booking_references: moves.map((move) => move.booking_reference),
      total_price_difference: toCents(total(moves.map((move) => move.difference))),
    }
  },
})
