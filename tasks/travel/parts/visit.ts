import type { Random } from '../../../src/index.js'
import { namesake, type Person, person } from '../../shared/index.js'
import type { Rows } from '../company.js'
import type { PartnerTier } from '../policies/tiers.js'
import {
  type Booking,
  type BookingLinks,
  booking,
  type Hotel,
  hotel,
  listing,
  type Profile,
  paidBookings,
  profile,
  type Standing,
  type Stay,
} from './bookings.js'
import type { Span } from './stays.js'

export interface VisitOptions extends Span {
  readonly tier?: PartnerTier
  readonly standing?: Standing
  readonly links?: BookingLinks
}

/** A guest and the booking that they write about. */
export interface Visit {
  readonly guest: Person
  readonly lookAlike: Person
  readonly profile: Profile
  readonly hotel: Hotel
  readonly stay: Stay
  readonly booking: Booking
  /** How the request names the booking: by its reference, by a mistyped one, or only by its hotel. */
  readonly mention: string
  readonly mistypedReference?: string
  readonly records: Rows
}

export type Leg = Pick<Visit, 'hotel' | 'stay' | 'booking'>

function mentionOf(random: Random, { booking_reference }: Booking, { hotel_name }: Hotel) {
  if (random.chance(0.4)) return { mention: `booking ${booking_reference}` }
  if (random.chance(0.6)) return { mention: `my booking at ${hotel_name}` }
  const mistypedReference = booking_reference.replace(/\d$/, (digit) => String((Number(digit) + 3) % 10))
  return { mention: `booking ${mistypedReference}`, mistypedReference }
}

/** Beside the booking stand two to leave alone at the same hotel: the guest's own on other dates, and a namesake's. */
export function drawVisit(random: Random, { arrivesIn, nights, tier, standing, links }: VisitOptions): Visit {
  const guest = person(random)
  const lookAlike = namesake(random, guest)
  const [own, others] = [profile(random, guest, standing), profile(random, lookAlike)]
  const place = hotel(random, person(random), tier ?? random.pick(['premium', 'standard']))
  const stay = { arrivesIn, nights, rate: random.int(95, 240) }
  const otherStay = { ...stay, arrivesIn: arrivesIn + Math.sign(arrivesIn) * random.int(60, 90) }
  const meant = booking(random, own, place, stay, links)
  const decoys = [booking(random, own, place, otherStay), booking(random, others, place, stay)]
  return {
    guest,
    lookAlike,
    profile: own,
    hotel: place,
    stay,
    booking: meant,
    ...mentionOf(random, meant, place),
    records: {
      profiles: random.shuffle([own, others]),
      hotels: [place],
      inventory: listing(meant, stay, random.int(2, 6)),
      ...paidBookings(random, [meant, ...decoys]),
    },
  }
}

/** The same number of nights some weeks later, when the rate may be another. */
export function laterStay(random: Random, { arrivesIn, nights, rate }: Stay): Stay {
  const change = random.pick([-1, 0, 1]) * random.int(8, 35)
  return { arrivesIn: arrivesIn + random.int(7, 35), nights, rate: rate + change }
}

/** Another booking of the guest's, at another hotel. */
export function otherLeg(random: Random, visit: Visit, tier: PartnerTier, arrivesIn: number): Leg {
  let place = visit.hotel
  while (place.hotel_name === visit.hotel.hotel_name) place = hotel(random, person(random), tier)
  const stay = { arrivesIn, nights: 2, rate: random.int(80, 210) }
  return { hotel: place, stay, booking: booking(random, visit.profile, place, stay) }
}

export const legRecords = (random: Random, leg: Leg): Rows => ({
  hotels: [leg.hotel],
  ...paidBookings(random, [leg.booking]),
})
