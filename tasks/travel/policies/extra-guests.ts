import { definePolicy, sentences } from '../../shared/index.js'
import { exemption, favored, TOP_TIER } from './tiers.js'

export const extraGuests = definePolicy({
  title: 'Adding adults or children to a room',
  rules: (draw) => ({
    mostGuests: draw.oneOf(4, 3, 5),
    asksHotelIfOver: draw.oneOf(false, true),
    adultRate: draw.oneOf(24, 15, 32, 40),
    childRate: draw.oneOf(0, 8, 12),
    exempt: favored(draw, TOP_TIER),
    cap: draw.heldOut(60, 100),
  }),
  text: (rules, write) => [
    '{Ask|Find out} how many adults and how many children are joining, and whether they need anything in the room.',
    sentences(
      `A room {holds|sleeps} at most ${rules.mostGuests} people, children included. If there would be more, leave the
        booking as it is and`,
      rules.asksHotelIfOver
        ? 'escalate with issue type [hotel-confirmation-required].'
        : '{refuse|turn the request down}.',
    ),
    `Otherwise send the new [adults_count] and [children_count] in a single change. If the guest needs something in the
      room, such as a cot, put it in [special_requests] in that same change.`,
    write.table(
      ['Who joins', 'For each person and night'],
      ['An adult', write.usd(rules.adultRate)],
      ['A child', rules.childRate ? write.usd(rules.childRate) : 'free'],
    ),
    sentences(
      'Charge the sum as one charge, unless it is 0.',
      rules.cap && `It is never more than ${write.usd(rules.cap)}.`,
      exemption(rules.exempt),
    ),
  ],
})
