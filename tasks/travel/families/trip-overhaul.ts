import { tables } from '../../../envs/travel/index.js'
import { phrases, sentences } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { pilgrove } from '../company.js'
import { wishToMove } from '../facts.js'
import { listing } from '../parts/bookings.js'
import { profileChange } from '../parts/profile-changes.js'
import { drawVisit, laterStay, legRecords, otherLeg } from '../parts/visit.js'
import { contesting, decideCharges, extraCharge } from './billing.js'
import { decideCancellation } from './cancellation.js'
import { decideMove } from './date-change.js'
import { decideParty, drawNeed, PARTY_QUESTIONS, partyFacts } from './extra-guests.js'

/** The stays are far off and the charges large and recent, so that every rule set grants each request in some way. */
export const tripOverhaul = pilgrove.family({
  name: 'trip_overhaul',
  levels: [3],
  reads: ['billing', 'cancellations', 'dateChanges', 'extraGuests', 'profileDetails'],
  generate(random, { rules }) {
    const daysSinceCheckOut = random.int(3, 25)
    const visit = drawVisit(random, { arrivesIn: -daysSinceCheckOut - 3, nights: 3 })
    const ahead = (days: number) => ({
      ...visit,
      ...otherLeg(random, visit, random.pick(['premium', 'standard']), days + random.int(0, 9)),
    })
    const [cancelled, shared, moved] = [ahead(22), ahead(35), ahead(50)]
    const contested = random
      .pair(['Minibar', 'Parking', 'Laundry', 'Spa'])
      .map((reason) => extraCharge(random, visit.booking, reason, random.int(20, 290)))
    const wanted = laterStay(random, moved.stay)
    const adults = random.int(0, 1)
    const party = { adults, children: 1 - adults, need: drawNeed(random) }
    const changes = (['name', random.pick(['email address', 'card'])] as const).map((detail) =>
      profileChange(random, detail, visit, rules),
    )
    const reference = ({ booking }: typeof visit) => `booking ${booking.booking_reference}`
    const others = random.shuffle([
      `Cancel ${reference(cancelled)}: a work deadline has moved.`,
      `I need later dates for ${reference(moved)}.`,
      `Someone is joining me on ${reference(shared)}.`,
    ])

    return supportCase(visit, {
      branch: 'overhauled',
      requestType: 'billing-inquiry',
      questions: ['Which charges are you questioning?', 'What new dates would you like?', ...PARTY_QUESTIONS],
      subject: 'Card charges and several other changes, starting with',
      wordings: [
        `I have a whole list. First, some card charges for ${visit.mention} look wrong.`,
        `My travel is in a mess. To begin with, I was overcharged on ${visit.mention}.`,
        `Several things, please. The extras that I paid on ${visit.mention} do not add up.`,
      ].map((wording) => sentences(wording, ...others, ...changes.map((change) => change.wording))),
      wish: 'wrong card charges put right, and three other bookings and your profile changed, and will pay what that costs',
      facts: [
        contesting(visit.booking, false, contested),
        ...wishToMove(wanted).facts.slice(0, 3),
        ...partyFacts(party),
      ],
      accepts: phrases('refund, dispute, cancel, move, change, add, charge, fee, cost, difference'),
      declines: phrases('voucher, other dates, another hotel, different room'),
      records: [
        { transactions: contested, inventory: listing(moved.booking, wanted, 3) },
        ...[cancelled, shared, moved].map((leg) => legRecords(random, leg)),
      ],
      reply: { cites: [tables.transactions.name] },
      handle: (clerk) => [
        ...decideCharges({ contested, daysSinceCheckOut }, visit, rules).handle(clerk),
        ...decideCancellation({ legs: [cancelled] }, visit, rules).handle(clerk),
        ...decideMove({ wanted, roomsFree: 3, wasMoved: false }, moved, rules).handle(clerk.at(moved)),
        ...decideParty(party, shared, rules).handle(clerk.at(shared)),
        ...changes.flatMap((change) => change.handle(clerk)),
      ],
    })
  },
})
