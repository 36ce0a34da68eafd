import type { Random } from '../../../src/index.js'
import { type Person, person, phrases } from '../../shared/index.js'
import { CHANGED, informed, refused, supportCase } from '../case.js'
import { pilgrove, type Rows, type Rules } from '../company.js'
import { wishToMove } from '../facts.js'
import { booking, listing, newId, paidBookings, profile, stamped } from '../parts/bookings.js'
import { datesOf } from '../parts/stays.js'
import { drawVisit, laterStay, type Visit } from '../parts/visit.js'

interface Group {
  readonly id: string
  readonly coordinator: Person
  /** Those with a room, apart from the guest who writes. */
  readonly companions: readonly Person[]
}

function decide(
  isCoordinator: boolean,
  rooms: number,
  roomsFree: number,
  rateChange: number,
  rules: Rules['groupBookings'],
) {
  if (!isCoordinator && rules.coordinatorOnly) return 'not_coordinator'
  if (roomsFree < rooms) return 'too_few_rooms'
  if (rooms >= (rules.approvalFromRooms ?? Infinity)) return 'hotel_approval'
  if (rateChange === 0) return 'moved'
  return rateChange > 0 ? 'moved_and_charged' : 'moved_and_refunded'
}

function groupRecords(random: Random, visit: Visit, { id, coordinator, companions }: Group): Rows {
  const profiles = companions.map((companion) => profile(random, companion))
  const rooms = profiles.map((member) => booking(random, member, visit.hotel, visit.stay, { group_booking_id: id }))
  const group = {
    id,
    group_booking_id: id,
    coordinator_name: coordinator.name,
    coordinator_email: coordinator.email,
    coordinator_phone: coordinator.phone,
    total_rooms: rooms.length + 1,
    ...datesOf(visit.stay),
    hotel_id: visit.hotel.hotel_id,
    booking_references: random.shuffle([visit.booking, ...rooms]).map((room) => room.booking_reference),
    ...stamped(-75),
  }
  return { groups: [group], profiles, ...paidBookings(random, rooms) }
}

export const groupMove = pilgrove.family({
  name: 'group_move',
  reads: ['groupBookings'],
  generate(random, { rules: { groupBookings: rules } }) {
    const id = newId(random, 'GRP')
    const links = { group_booking_id: id }
    const visit = drawVisit(random, { arrivesIn: random.int(10, 45), nights: random.int(2, 4), links })
    const rooms = random.chance(0.22) ? random.int(7, 9) : random.int(3, 6)
    const companions = Array.from({ length: rooms - 1 }, () => person(random))
    const isCoordinator = random.chance(0.85)
    const coordinator = isCoordinator ? visit.guest : random.pick(companions)
    const wanted = laterStay(random, visit.stay)
    const roomsFree = random.chance(0.17) ? random.int(1, rooms - 1) : rooms + random.int(1, 5)
    const branch = decide(isCoordinator, rooms, roomsFree, wanted.rate - visit.stay.rate, rules)
    const move = wishToMove(wanted)

    return supportCase(visit, {
      branch,
      requestType: 'modify-dates',
      subject: 'New dates for the group of',
      wordings: [
        `Our whole group needs to come later. Mine is ${visit.mention}, and all the rooms should move.`,
        `Can you reschedule every room in our group? You'll find us through ${visit.mention}.`,
        `We are traveling as a group and ${visit.mention} is one of the rooms. Please move us all to new dates.`,
        `Our reunion has been put back, so ${visit.mention} and the rest of the group's rooms need other dates.`,
      ],
      ...move,
      wish: "your whole group's stay moved, and will pay what that costs",
      facts: [
        ...move.facts,
        {
          about: phrases('group number, group booking number, which group, GRP number'),
          answer: `The group is ${id}.`,
        },
        {
          about: phrases('how many rooms, number of rooms, group size, how big, how large, block size'),
          answer: `We have ${rooms} rooms.`,
        },
        {
          about: phrases(`coordinator, organizer, who organized, main contact, who made booking, in charge,
            your role`),
          answer: isCoordinator ? 'I set the group up.' : `${coordinator.name} set it up, and is fine with this.`,
        },
      ],
      records: {
        ...groupRecords(random, visit, { id, coordinator, companions }),
        inventory: listing(visit.booking, wanted, roomsFree),
      },
      handle(clerk) {
        clerk.solver.call('booking_api_get_group_booking', links)
        if (branch === 'not_coordinator')
          return refused('I cannot move the group: only its coordinator may ask for that.')
        const modification_details = clerk.dates(wanted)
        clerk.checkAvailability(modification_details)
        const askHotel = (issue: string, why: string) => clerk.escalate(issue, 'The group asks for new dates.', why)
        const tooFew = 'The hotel has too few rooms on those dates, so I cannot move the group.'
        if (branch === 'too_few_rooms')
          return rules.asksHotelForRooms ? askHotel('hotel-confirmation-required', tooFew) : informed(tooFew)
        if (branch === 'hotel_approval')
          return askHotel('large-group-booking', 'The hotel has to approve a group of this size.')
        const change = { ...links, modification_details, cascade_to_individual_bookings: true }
        const { total_price_difference } = clerk.solver.call('booking_api_modify_group_booking', change)
        clerk.settleDifference(Number(total_price_difference), rules.refundsDifference)
        clerk.charge((rules.feePerRoom ?? 0) * (rooms - (rules.freeRooms ?? 0)), 'Change fee', [rooms])
        return CHANGED
      },
    })
  },
})
