import { compareCodePoints, defineTool, pick, withoutNulls, z } from '../../src/index.js'
import { helpdesk } from './helpdesk.js'
import { bookingReference, hotelId, serialId, stampOf } from './shared.js'
import { during, requireStay, roomsFree, stayInput } from './stays.js'
import { bookings, hotels, inventory } from './tables/index.js'

const { tickets } = helpdesk.tables
/** Optional on a ticket, but required here. */
const escalationReason = tickets.row.shape.escalation_reason.unwrap().unwrap()

export const escalateToHotel = defineTool({
  name: 'hotel_partner_api_escalate_to_hotel',
  description:
    'Hand a problem with a booking over to the hotel. Opens a high-priority ticket of its own, and returns whom to contact there.',
  input: z.strictObject({
    hotel_id: hotelId,
    booking_reference: bookingReference,
    issue_type: escalationReason.describe('Why the hotel has to step in.'),
    description: z.string().describe('What the hotel needs to know.'),
  }),
  tables: { hotels, bookings, tickets },
  writes: true,
  run({ hotel_id, booking_reference, issue_type, description }, { db, ...clock }) {
    const hotel = db.hotels.requireWhere({ hotel_id })
    // The reference does not check that the booking is at this hotel.
    const { customer_id } = db.bookings.requireWhere({ booking_reference })
    let number = 1
    while (db.tickets.has(serialId('ZDSK', number))) number++
    const { id } = db.tickets.insert({
      id: serialId('ZDSK', number),
      subject: `Passed to the hotel (${issue_type})`,
      description,
      status: 'open',
      priority: 'high',
      type: 'incident',
      requester_id: customer_id,
      created_at: stampOf('escalation', clock),
      updated_at: stampOf('escalation', clock),
      booking_reference,
      hotel_id,
      escalation_reason: issue_type,
    })
    return {
      escalation_ticket_id: id,
      hotel_contact_email: hotel.escalation_contact || hotel.contact_email,
      hotel_contact_phone: hotel.contact_phone,
    }
  },
})

export const getHotelContact = defineTool({
  name: 'hotel_partner_api_get_hotel_contact',
  description: 'Read whom to contact at a hotel, and its address for escalations if it has one.',
  input: z.object({ hotel_id: hotelId }),
  tables: { hotels },
  writes: false,
  run: ({ hotel_id }, { db }) =>
    pick(db.hotels.requireWhere({ hotel_id }), 'contact_name', 'contact_email', 'contact_phone', 'escalation_contact'),
})

export const getHotelInfo = defineTool({
  name: 'hotel_partner_api_get_hotel_info',
  description:
    'Read a hotel: its location, partner tier, contacts, amenities, and whether it suits pets or wheelchairs.',
  input: z.object({ hotel_id: hotelId }),
  tables: { hotels },
  writes: false,
  run: ({ hotel_id }, { db }) => ({ hotel_data: withoutNulls(db.hotels.requireWhere({ hotel_id })) }),
})

export const verifyAvailability = defineTool({
  name: 'hotel_partner_api_verify_availability',
  description: 'Have the hotel confirm that a room of one type and board is free for a stay. It reserves nothing.',
  input: z.object({ hotel_id: hotelId, ...stayInput }),
  tables: { hotels, inventory },
  writes: false,
  run({ hotel_id, check_in_date, check_out_date, room_type, board_type }, { db, profile }) {
    db.hotels.requireWhere({ hotel_id })
    // The reference compares these dates as text, so it refuses none.
    const reaches = (date: string, bound: string) => compareCodePoints(date, bound.replace(/T.*/s, '')) >= 0
    const stay = profile
      ? { arrival: check_in_date, departure: check_out_date }
      : requireStay({ check_in_date, check_out_date })
    const listed = db.inventory.filter({ hotel_id, room_type, board_type })
    const nights = profile
      ? listed.filter(({ date }) => reaches(date, stay.arrival) && !reaches(date, stay.departure))
      : during(stay, listed)
    const free = roomsFree(stay, nights, profile)
    return { availability_confirmed: free > 0, confirmation_notes: describeAvailability(nights.length, free) }
  },
})

function describeAvailability(nights: number, free: number): string {
  if (nights === 0) return 'The hotel lists no such room and board on those dates.'
  if (free <= 0) return 'The room is sold out on at least one night of the stay.'
  return `Nights listed: ${nights}. Rooms free on all of them: ${free}.`
}
