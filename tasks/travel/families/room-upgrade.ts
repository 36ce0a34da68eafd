import { topics } from '../../../src/index.js'
import { phrases, type Wants } from '../../shared/index.js'
import { CHANGED, informed, supportCase } from '../case.js'
import { pilgrove, type Rules } from '../company.js'
import { yearlyAllowance } from '../parts/allowance.js'
import { listing } from '../parts/bookings.js'
import { drawVisit } from '../parts/visit.js'

const FREE_UPGRADE = 'Complimentary upgrade'

/** A room or a meal plan, and what it adds to the nightly rate. */
interface Option {
  readonly type: string
  readonly name: string
  readonly extra: number
}

const PRESIDENTIAL: Option = { type: 'presidential_suite', name: 'presidential suite', extra: 420 }
const ROOMS: readonly Option[] = [
  { type: 'deluxe_room', name: 'deluxe room', extra: 38 },
  { type: 'family_room', name: 'family room', extra: 54 },
  { type: 'executive_suite', name: 'executive suite', extra: 145 },
]
const NO_MEALS: Option = { type: 'without_breakfast', name: 'no meals', extra: 0 }
const MEALS: readonly Option[] = [
  { type: 'with_breakfast', name: 'breakfast', extra: 19 },
  { type: 'half_board', name: 'half board', extra: 46 },
]

function decide(granted: Option | undefined, isFree: boolean, rules: Rules['roomUpgrades']) {
  if (!granted) return 'sold_out'
  if (rules.hotelReleases.includes(granted.type)) return 'hotel_approval'
  return isFree ? 'complimentary' : 'paid'
}

function roomCharge({ extra }: Option, nights: number, rules: Rules['roomUpgrades']): number {
  return (extra * Math.min(nights, rules.chargedNights ?? nights) * rules.chargedPercent) / 100 + (rules.fee ?? 0)
}

function guest(first: Option, second: Option | undefined, meals: Option | undefined): Wants {
  const unwanted = ROOMS.filter((room) => room !== first && room !== second)
  return {
    wish: 'a better room, and will pay what it costs',
    facts: [
      {
        about: phrases(`room type, which room, which upgrade, room category, room in mind, which type,
          which one would you like`),
        answer: `I would like the ${first.name}.`,
      },
      {
        about: phrases(`second choice, second choice of room type, another room, another room type, other room,
          other room type, different room, different room type, alternative, alternative room type, backup,
          fallback, plan B, sold out, unavailable`),
        answer: second ? `Failing my first choice, the ${second.name}, and no other.` : 'I have no second choice.',
      },
      {
        about: phrases('meal plan, board type, which meals, which board, breakfast, half board, dinner'),
        answer: meals ? `I'd like ${meals.name} with the new room.` : 'No meals, as booked.',
      },
      { about: topics.reason, answer: 'It turns out to be a special occasion.' },
    ],
    accepts: [
      ...[first, second, meals].flatMap((option) => option?.name ?? []),
      ...phrases('upgrade, charge, cost, price'),
    ],
    declines: [...unwanted.map(({ name }) => name), ...phrases('cancel, other dates, another hotel')],
  }
}

export const roomUpgrade = pilgrove.family({
  name: 'room_upgrade',
  reads: ['roomUpgrades'],
  generate(random, { rules: { roomUpgrades: rules } }) {
    const vip_tier = random.pick(['standard', 'vip', 'platinum', 'platinum'])
    const allowance = vip_tier === 'platinum' ? yearlyAllowance(random, FREE_UPGRADE) : undefined
    const standing = { vip_tier, special_notes: allowance?.notes }
    const visit = drawVisit(random, { arrivesIn: random.int(5, 40), nights: random.int(2, 4), standing })
    const { mention, booking, stay } = visit

    const [favourite, runnerUp] = random.pair(ROOMS)
    const first = random.chance(0.14) ? PRESIDENTIAL : favourite
    const second = random.chance(0.75) ? runnerUp : undefined
    const soldOut = [favourite, runnerUp].filter((room) => random.chance(room === favourite ? 0.45 : 0.2))
    const choices = second ? [first, second] : [first]
    const granted = choices.find((room) => !soldOut.includes(room))
    const meals = random.chance(0.4) ? random.pick(MEALS) : undefined
    const branch = decide(granted, rules.freeFor.includes(vip_tier) && !allowance?.isUsedUp, rules)

    const rate = (room: Option, board: Option) => stay.rate + room.extra + board.extra
    const offer = (room: Option, board: Option) => ({ room_type: room.type, board_type: board.type })
    const listed = (room: Option, board: Option) =>
      listing(
        { ...booking, ...offer(room, board) },
        { ...stay, rate: rate(room, board) },
        soldOut.includes(room) ? 0 : 2,
      )
    const boards = meals ? [NO_MEALS, meals] : [NO_MEALS]
    const withMeals = meals ? ` I'd like ${meals.name} with the new room as well.` : ''

    return supportCase(visit, {
      branch,
      requestType: 'modify-room-type',
      needs: ['room type', granted && granted !== first && 'second choice'],
      questions: ['Which room type would you like?', 'Do you have a second choice, in case it is sold out?'],
      subject: 'Room upgrade for',
      wordings: [
        `I'd like to upgrade the room on ${mention}.`,
        `Could I get a better room for ${mention}?`,
        `The standard room on ${mention} is going to be too small. Can you switch me to something bigger?`,
        `I want to treat myself and change ${mention} to a nicer room.`,
      ].map((wording) => wording + withMeals),
      ...guest(first, second, meals),
      firstThought: {
        says: 'Any suite will do.',
        correction: `The ${first.name} is my first choice.`,
        gives: 'room type',
      },
      records: {
        inventory: [...ROOMS, PRESIDENTIAL].flatMap((room) => boards.flatMap((board) => listed(room, board))),
      },
      handle(clerk) {
        for (const room of choices) for (const board of boards) clerk.checkAvailability(offer(room, board))
        if (!granted) return informed('The hotel has no such room free for your stay, so I cannot upgrade you.')
        if (branch === 'hotel_approval')
          return clerk.escalate(
            'hotel-confirmation-required',
            `Wants the ${granted.name}.`,
            'Only the hotel can release that room.',
          )
        clerk.modify({ room_type: granted.type, ...(meals && { board_type: meals.type }) })
        const forMeals = (meals?.extra ?? 0) * stay.nights
        const rates = boards.map((board) => rate(granted, board))
        if (branch === 'paid')
          clerk.charge(roomCharge(granted, stay.nights, rules) + forMeals, 'Price difference', rates)
        else {
          clerk.charge(forMeals, 'Meals', rates)
          clerk.noteAllowance(FREE_UPGRADE)
        }
        return CHANGED
      },
    })
  },
})
