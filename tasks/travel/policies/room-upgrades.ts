import { definePolicy, names, sentences } from '../../shared/index.js'
import { favored, TOP_TIER } from './tiers.js'

export const roomUpgrades = definePolicy({
  title: 'Room upgrades',
  rules: (draw) => ({
    hotelReleases: draw.oneOf<[string[], string[], string[]]>(
      ['presidential_suite'],
      ['presidential_suite', 'executive_suite'],
      [],
    ),
    chargedPercent: draw.oneOf(100, 100, 80, 50),
    fee: draw.oneOf(null, null, 15, 25),
    freeFor: favored(draw, TOP_TIER),
    chargedNights: draw.heldOut(1, 2),
  }),
  text: (rules, write) => [
    `Ask which room type the guest wants, and check its availability for the whole stay. Upgrades are open to bookings
      at every partner tier.`,
    write.steps(
      `If it is sold out, ask whether the guest has a second choice of room, and handle that one in the same way. If they
        have none, or it is sold out too, change nothing. Never pick a room for the guest.`,
      rules.hotelReleases.length > 0 &&
        `Only the hotel can release a room of the type ${names(rules.hotelReleases)}, even when it is free. Escalate with
          issue type [hotel-confirmation-required]. Do not change the booking or move any money.`,
      'Otherwise change the room type, and charge for it as below.',
    ),
    write.anyOrder(
      write.section(
        'Meals',
        `A guest may ask for another meal plan (board type) along with the upgrade. Send the room type and the board type
          in a single change, and nothing else. The meal plan stands or falls with the upgrade: if the room does not
          change, neither does the board.`,
      ),
      write.section(
        '{What the guest pays|The charge}',
        'Make one charge for the sum of the following, unless it is 0.',
        write.list(
          sentences(
            `The room: ${rules.chargedPercent < 100 ? `${rules.chargedPercent}% of ` : ''}what it adds to the nightly rate
              with the old board, for each night.`,
            rules.chargedNights && `Count no more than ${rules.chargedNights} of the nights.`,
          ),
          "The meals, if the board changes: what the new board adds to the new room's nightly rate, for every night.",
          rules.fee && `A service fee of ${write.usd(rules.fee)}, once.`,
        ),
      ),
      rules.freeFor.length > 0
        ? write.section(
            'Complimentary upgrade',
            `A guest whose VIP tier is ${names(rules.freeFor)} gets one free upgrade in a calendar year, to any room that
              you can book yourself. Apply it without being asked. The staff notes on the profile show earlier ones; if
              this year's is used up, the guest pays like anyone else.`,
            `When you grant it, the guest pays for meals and nothing else. Add a note with today's date to the profile's
              [special_notes], after those that are there.`,
          )
        : 'No VIP tier gets a complimentary upgrade any more.',
    ),
  ],
})
