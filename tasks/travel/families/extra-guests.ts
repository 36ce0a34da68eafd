import type { Random, UserFact } from '../../../src/index.js'
import { count, phrases, sentences, series } from '../../shared/index.js'
import { CHANGED, type Decision, refused, supportCase } from '../case.js'
import { pilgrove, type Rules } from '../company.js'
import { profileChange } from '../parts/profile-changes.js'
import { drawVisit, type Visit } from '../parts/visit.js'

const NEEDS = ['a rollaway bed', 'extra pillows and towels', 'a cot']

export interface Party {
  readonly adults: number
  readonly children: number
  readonly need?: string
}

export const PARTY_QUESTIONS = ['Who is joining you?', 'Do you have any special requests?']

export function partyFacts({ adults, children, need }: Party): UserFact[] {
  const joining = series([adults && count(adults, 'adult'), children && (children === 1 ? '1 child' : '2 children')])
  return [
    {
      about: phrases(`who is joining, how many joining, extra guests, additional guests, number of guests,
        how many guests, how many people, how many adults, how many children, who is coming, ages, how old`),
      answer: `On top of those already booked: ${joining}.`,
    },
    {
      about: phrases('special requests, anything in the room, cot, extra bed, crib, rollaway, bedding'),
      answer: need ? `We need ${need} in the room.` : 'We need nothing special in the room.',
    },
  ]
}

export function decideParty({ adults, children, need }: Party, visit: Visit, { extraGuests: rules }: Rules): Decision {
  const { booking, stay, profile } = visit
  if (booking.adults_count + adults + children > rules.mostGuests) {
    const why = `A room sleeps at most ${rules.mostGuests}, so I cannot add everyone.`
    return {
      branch: 'too_many',
      handle: (clerk) =>
        rules.asksHotelIfOver ? clerk.escalate('hotel-confirmation-required', 'More guests.', why) : refused(why),
    }
  }
  const nightly = rules.exempt.includes(profile.vip_tier) ? 0 : adults * rules.adultRate + children * rules.childRate
  return {
    branch: nightly > 0 ? 'added_and_charged' : 'added',
    handle(clerk) {
      clerk.modify({
        adults_count: clerk.solver.derived(booking.adults_count + adults, [booking.adults_count, adults]),
        children_count: children,
        ...(need && { special_requests: [need] }),
      })
      clerk.charge(Math.min(nightly * stay.nights, rules.cap ?? Infinity), 'Extra guests', [rules.adultRate])
      return CHANGED
    },
  }
}

export const drawNeed = (random: Random) => (random.chance(0.5) ? random.pick(NEEDS) : undefined)

export const extraGuests = pilgrove.family({
  name: 'extra_guests',
  reads: ['extraGuests', 'profileDetails'],
  generate(random, { rules }) {
    const standing = { vip_tier: random.pick(['standard', 'standard', 'vip', 'platinum']) }
    const visit = drawVisit(random, { arrivesIn: random.int(4, 40), nights: random.int(2, 5), standing })
    const [adults, children] = random.pick([
      [1, 0],
      [2, 0],
      [0, 1],
      [0, 2],
      [1, 1],
      [1, 2],
      [2, 2],
    ])
    const party = { adults, children, need: drawNeed(random) }
    const detail = random.pick([undefined, undefined, undefined, 'name', 'email address', 'card'])
    const side = detail && profileChange(random, detail, visit, rules)
    const { branch, handle } = decideParty(party, visit, rules)

    return supportCase(visit, {
      branch,
      requestType: 'modify-guests',
      needs: ['who is joining', branch !== 'too_many' && 'special requests'],
      questions: PARTY_QUESTIONS,
      subject: 'More guests for',
      wordings: [
        `More people are coming along on ${visit.mention}. Can you add them to my room?`,
        `I'd like to add some family to ${visit.mention}.`,
        `The guest count on ${visit.mention} is too low now. Please put it right.`,
        `Could a few more of us share the room on ${visit.mention}?`,
      ].map((wording) => sentences(wording, side?.wording)),
      wish: 'more people added to your room, and will pay what that costs',
      facts: partyFacts(party),
      accepts: phrases('add, charge, cost, fee, ask hotel'),
      declines: phrases('cancel, second room, different room, another hotel'),
      mistakes: ['I was told that extra guests are always free.'],
      firstThought: { says: 'It is three more adults.', correction: 'It will not be three adults after all.' },
      handle: (clerk) => [...handle(clerk), ...(side?.handle(clerk) ?? [])],
    })
  },
})
