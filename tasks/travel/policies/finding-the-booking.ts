import { definePolicy } from '../../shared/index.js'

export const findingTheBooking = definePolicy({
  title: 'Verifying the guest and finding the booking',
  text: (_, write) => [
    `Ask for the guest's email address and read their customer profile with it, before you change anything. The address
      is all the identity check that we need. Never go by name: many customers share one.`,
    '{Act only on|Touch only} a booking whose [customer_id] is the one on that profile.',
    write.list(
      'If the guest has no booking reference at hand, list their booking history.',
      'If a reference is not found, it was most likely mistyped. Ask the guest to check it, or look in their history.',
      `Regular guests often hold several bookings at one hotel. When more than one could be meant, ask for the reference
        or the dates. Do not guess, and leave the other bookings alone.`,
      'Where the guest and the records disagree about a date, a price or a tier, the records are right.',
    ),
    write.section(
      'Counting days',
      `Count calendar days between two dates and ignore the time of day. On November 25, a check-in on November 28 is 3
        days away, and a check-out on November 20 was 5 days ago.`,
    ),
    write.section(
      'Writing dates',
      `Check-in is always at 15:00 and check-out at 11:00, spelled exactly like [2026-01-09T15:00:00Z] and
        [2026-01-12T11:00:00Z].`,
    ),
  ],
})
