import { CHANGED, type Decision, informed, refused, supportCase } from '../case.js'
import { moment, pilgrove, type Rules } from '../company.js'
import { wishToMove } from '../facts.js'
import { listing } from '../parts/bookings.js'
import { datesOf, type Span } from '../parts/stays.js'
import { drawVisit, laterStay, type Visit } from '../parts/visit.js'

interface Move {
  readonly wanted: Span
  readonly roomsFree: number
  readonly wasMoved: boolean
}

export function decideMove(
  { wanted, roomsFree, wasMoved }: Move,
  visit: Visit,
  { dateChanges: rules }: Rules,
): Decision {
  const { hotel, stay, profile } = visit
  if (hotel.partner_tier === 'budget' && rules.budgetIsFixed)
    return { branch: 'fixed_dates', handle: () => refused("I cannot move the stay, as this hotel's dates are fixed.") }
  const isFree = (rules.firstIsFree && !wasMoved) || rules.exempt.includes(profile.vip_tier)
  const fee = isFree ? 0 : (rules.fee ?? 0)
  const isShortNotice = stay.arrivesIn <= (rules.shortNoticeDays ?? 0)
  const branch = roomsFree === 0 ? 'sold_out' : isShortNotice ? 'short_notice' : fee ? 'moved_with_fee' : 'moved'
  return {
    branch,
    handle(clerk) {
      const dates = clerk.dates(wanted)
      clerk.checkAvailability(dates)
      if (branch === 'sold_out') return informed('Your room is sold out on those dates, so I cannot move the stay.')
      if (branch === 'short_notice')
        return clerk.escalate(
          'same-day-modification',
          'The guest asks for new dates.',
          'Only the hotel can agree this late.',
        )
      clerk.settleDifference(clerk.modify(dates), rules.refundsDifference)
      clerk.charge(fee * (rules.feeIsNightly ? stay.nights : 1), 'Change fee', [fee])
      if (rules.notesDate) clerk.updateProfile({ last_booking_date: dates.check_in_date })
      return CHANGED
    },
  }
}

/** A history entry for a move to this span from the week before. */
function earlierMove(span: Span): string {
  const [from, to] = [datesOf({ ...span, arrivesIn: span.arrivesIn - 7 }), datesOf(span)]
  const changes = (['check_in_date', 'check_out_date'] as const).map((key) => `${key}: ${from[key]} -> ${to[key]}`)
  return `${moment(-21)}: ${changes.join('; ')}`
}

export const dateChange = pilgrove.family({
  name: 'date_change',
  reads: ['dateChanges'],
  generate(random, { rules }) {
    const span = { arrivesIn: random.chance(0.17) ? 1 : random.int(5, 30), nights: random.int(2, 5) }
    const wasMoved = random.chance(0.55)
    const otherChanges = random.chance(0.4) ? [`${moment(-25)}: children_count: 1 -> 0`] : []
    const visit = drawVisit(random, {
      ...span,
      tier: random.chance(0.12) ? 'budget' : undefined,
      links: { modification_history: [...otherChanges, ...(wasMoved ? [earlierMove(span)] : [])] },
    })
    const wanted = laterStay(random, visit.stay)
    const roomsFree = random.chance(0.14) ? 0 : random.int(1, 6)

    return supportCase(visit, {
      ...decideMove({ wanted, roomsFree, wasMoved }, visit, rules),
      requestType: 'modify-dates',
      subject: 'New dates for',
      wordings: [
        `I'd like to move ${visit.mention} to later dates.`,
        `My plans have shifted. Can you reschedule ${visit.mention}?`,
        `Is it possible to change the dates of ${visit.mention}? I need to come later.`,
        `I have to postpone ${visit.mention}. Same room, just other days.`,
      ],
      ...wishToMove(wanted),
      records: { inventory: listing(visit.booking, wanted, roomsFree) },
      mistakes: wasMoved ? ['I have never changed this booking before.'] : [],
    })
  },
})
