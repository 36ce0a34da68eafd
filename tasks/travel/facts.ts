import { topics, type UserFact } from '../../src/index.js'
import { type Matter, phrases, type Wants } from '../shared/index.js'
import { cardEnding } from './parts/bookings.js'
import { type Span, spokenDates, spokenNights } from './parts/stays.js'
import type { Visit } from './parts/visit.js'

const ANY_DATES = phrases('which dates, check-in date, check-out date, travel dates, dates of stay')

/** What every guest knows about their booking. */
export function guestFacts({ booking, hotel, stay }: Visit): UserFact[] {
  return [
    {
      about: [
        ...topics.bookingNumber,
        ...phrases('which one, which stay, which of the two, right booking, correct booking'),
      ],
      answer: `I have the confirmation here, and it says ${booking.booking_reference}.`,
    },
    {
      about: [
        ...phrases(`booked dates, current dates, original dates, existing dates, current check-in date,
          original check-in date, when is your stay, when check in, when arrive, arrival date`),
        ...ANY_DATES,
      ],
      answer: `The booking has me ${spokenDates(stay)}.`,
    },
    {
      about: phrases('which hotel, hotel name, which property, which city, where staying'),
      answer: `It is ${hotel.hotel_name} in ${hotel.location}.`,
    },
    {
      about: phrases('number of guests, how many guests, how many people, how many adults, how many children'),
      answer: `${booking.adults_count === 1 ? 'One adult' : 'Two adults'} in my room, and no children.`,
    },
    { about: topics.card, answer: `My card on file ends in ${cardEnding(booking)}.` },
  ]
}

/** What a guest who wants to move a stay says and agrees to. */
export function wishToMove(wanted: Span): Wants & Pick<Matter, 'firstThought' | 'questions'> {
  const facts: UserFact[] = [
    {
      about: [
        ...phrases(`new dates, which check-in, which check-out, new check-in, new check-out, new check-in date,
          new check-out date, preferred dates, desired dates, dates you would like, dates you want,
          dates you prefer, dates in mind, dates move, when move, when would you like, when do you want,
          when instead, when plan, how many nights, new arrival, new arrival date, departure date`),
        ...ANY_DATES,
      ],
      answer: `I would like ${spokenNights(wanted.nights)}, ${spokenDates(wanted)}.`,
    },
    {
      about: phrases(`alternative dates, other dates, different dates, flexible, second choice, another date,
        flexibility, wiggle room, leeway`),
      answer: 'Only the new dates that I have in mind would work, no others.',
    },
    {
      about: phrases('same room, room type, same board, board type, meal plan, stay the same, besides'),
      answer: 'Everything but the dates stays as it is.',
    },
    { about: topics.reason, answer: 'The event that the trip is for has been postponed.' },
  ]
  return {
    wish: 'to move a stay, and will pay what that costs',
    facts,
    questions: ['What new dates would you like?'],
    firstThought: {
      says: `I am thinking of ${spokenDates({ ...wanted, arrivesIn: wanted.arrivesIn + 7 })}.`,
      correction: `Make it ${spokenDates(wanted)}.`,
    },
    accepts: phrases(
      'move, change, reschedule, new dates, price, difference, cost, total, charge, fee, refund, ask hotel',
    ),
    declines: phrases('cancel, other dates, alternative dates, another hotel, other hotels, different room'),
  }
}
