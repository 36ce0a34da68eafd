import { defineTool, pick, z } from '../../src/index.js'
import { toCents } from './money.js'
import { containsIgnoringCase, hotelId } from './shared.js'
import { during, meanRate, requireStay, roomsFree, stayInput } from './stays.js'
import { hotels, inventory } from './tables/index.js'

export const checkHotelAvailability = defineTool({
  name: 'booking_api_check_hotel_availability',
  description:
    'See how many rooms of one type and board a hotel has free for a stay, the mean nightly rate, and which board types are on offer for that room.',
  input: z.object({ hotel_id: hotelId, ...stayInput }),
  tables: { hotels, inventory },
  writes: false,
  run({ hotel_id, room_type, board_type, ...dates }, { db, profile }) {
    // In the reference this tool, unlike every other, finds the hotel by its row id.
    db.hotels.requireWhere(profile ? { id: hotel_id } : { hotel_id })
    const stay = requireStay(dates)
    const anyBoard = during(stay, db.inventory.filter({ hotel_id, room_type }))
    const nights = anyBoard.filter((night) => night.board_type === board_type)
    const isFreeThroughout = (board: string) =>
      roomsFree(
        stay,
        anyBoard.filter((night) => night.board_type === board),
        profile,
      ) > 0
    const listed = new Set(anyBoard.filter((night) => night.available_count > 0).map((night) => night.board_type))
    // The reference lists a board type that is free on any one night.
    const boards = [...listed].filter((board) => profile || isFreeThroughout(board))
    return {
      available_count: roomsFree(stay, nights, profile),
      available_board_types: boards.sort(),
      // The reference quotes the first stored night here, and the mean in a search.
      price_per_night: profile ? toCents(nights[0]?.price_per_night ?? 0) : meanRate(nights),
    }
  },
})

export const searchHotelsByLocation = defineTool({
  name: 'booking_api_search_hotels_by_location',
  description: 'List the hotels in a place that have a room free for a stay, each with its mean nightly rate.',
  input: z.object({
    location: z.string().describe("Any part of the hotel's location, such as the city. Case is ignored."),
    ...stayInput,
  }),
  tables: { hotels, inventory },
  writes: false,
  run({ location, room_type, board_type, ...dates }, { db, profile }) {
    const stay = requireStay(dates)
    const nearby = db.hotels.filter((hotel) => containsIgnoringCase(hotel.location, location))
    const offers = nearby.flatMap((hotel) => {
      const nights = during(stay, db.inventory.filter({ hotel_id: hotel.hotel_id, room_type, board_type }))
      const available_count = roomsFree(stay, nights, profile)
      if (available_count <= 0) return []
      const price_per_night = meanRate(nights)
      return { ...pick(hotel, 'hotel_id', 'hotel_name', 'location', 'partner_tier'), available_count, price_per_night }
    })
    return { hotels: offers }
  },
})
