import { topics } from '../../../src/index.js'
import { phrases, type Wants } from '../../shared/index.js'
import { type Decision, informed, supportCase } from '../case.js'
import { pilgrove, type Rules } from '../company.js'
import { yearlyAllowance } from '../parts/allowance.js'
import { drawVisit, type Leg, legRecords, otherLeg, type Visit } from '../parts/visit.js'

const WAIVER = 'Hardship waiver'
const TIERS = ['premium', 'premium', 'standard', 'standard', 'budget'] as const
const HARDSHIPS = ['I am being admitted to hospital for surgery.', 'My father died this week.']
const OTHER_REASONS = ['A work deadline has moved.', 'I found a cheaper place.', 'The weather forecast looks awful.']

interface Cancelling {
  readonly legs: readonly Leg[]
  readonly isHardship?: boolean
  /** Whether the guest has had a waiver this year. */
  readonly hadWaiver?: boolean
  /** The guest keeps the booking if it brings no refund. */
  readonly onlyForMoney?: boolean
}

function refundPercent({ hotel, stay }: Leg, rules: Rules['cancellations']): number {
  if (hotel.partner_tier === 'budget') return rules.budgetPercent
  if (stay.arrivesIn <= (rules.nothingUpToDays ?? 0)) return 0
  const isLong = stay.nights >= (rules.longStayNights ?? Infinity)
  return isLong || stay.arrivesIn >= rules.fullFromDays[hotel.partner_tier] ? 100 : rules.partPercent
}

export function decideCancellation(wish: Cancelling, { profile }: Visit, { cancellations: rules }: Rules): Decision {
  const { legs, isHardship, hadWaiver, onlyForMoney } = wish
  const fee = rules.exempt.includes(profile.vip_tier) ? 0 : (rules.fee ?? 0)
  const value = ({ booking }: Leg) => Number(booking.booking_value)
  const usual = (leg: Leg) => Math.max(0, (value(leg) * refundPercent(leg, rules)) / 100 - fee)
  const isFull = legs.every((leg) => usual(leg) === value(leg))
  const mayWaive = !isFull && (rules.waiver === 'always' || (rules.waiver === 'yearly' && !hadWaiver))
  const isWaived = mayWaive && isHardship
  const needs = [mayWaive && 'reason', !isWaived && legs.every((leg) => usual(leg) === 0) && 'still want to cancel']
  const cancel = (branch: string, outcome: 'refunded_in_full' | 'refunded_in_part' | 'cancelled'): Decision => ({
    branch,
    needs,
    handle(clerk) {
      for (const leg of legs) {
        const there = clerk.at(leg)
        there.modify({ booking_status: 'cancelled' })
        there.refund(isWaived ? value(leg) : usual(leg), 'Cancellation', [value(leg)])
      }
      if (isWaived && rules.waiver === 'yearly') clerk.noteAllowance(WAIVER)
      return [{ outcome, why: outcome === 'cancelled' ? 'No refund is due.' : undefined }]
    },
  })

  if (isFull || isWaived) return cancel(isFull ? 'full_refund' : 'hardship_waiver', 'refunded_in_full')
  if (legs.some((leg) => usual(leg) > 0)) return cancel('partial_refund', 'refunded_in_part')
  if (!onlyForMoney) return cancel('no_refund', 'cancelled')
  return {
    branch: 'kept',
    needs,
    handle: () => informed('Cancelling would bring no refund, so I have not cancelled the booking.'),
  }
}

function guest(reason: string, onlyForMoney: boolean, keeps: boolean): Wants {
  const [cancelling, keeping] = [phrases('cancel, proceed, go ahead, continue'), phrases('keep, leave as it is')]
  return {
    wish: `to cancel, ${onlyForMoney ? 'but only if you get some money back' : 'even if you get no money back'}`,
    facts: [
      {
        about: [...topics.reason, ...phrases('circumstances, hardship, hospital, emergency, come up, change of plans')],
        answer: reason,
      },
      {
        about: phrases(`still want to cancel, still cancel, cancel anyway, still proceed, still go ahead,
          how proceed, cancel or keep, cancel without refund, what would you like, go through`),
        answer: onlyForMoney
          ? 'If I get nothing back, I would rather keep the booking.'
          : 'Cancel, whatever I get back.',
      },
    ],
    accepts: keeps ? keeping : [...cancelling, 'refund', 'waiver'],
    declines: [...(keeps ? cancelling : keeping), 'other dates', 'voucher'],
  }
}

export const cancellation = pilgrove.family({
  name: 'cancellation',
  reads: ['cancellations'],
  generate(random, { rules }) {
    const waiver = yearlyAllowance(random, WAIVER)
    const visit = drawVisit(random, {
      arrivesIn: random.pick([1, 2, 4, 5, 9, 11, random.int(16, 40)]),
      nights: random.int(2, 5),
      tier: random.pick(TIERS),
      standing: { special_notes: waiver.notes },
    })
    const nextStop = visit.stay.arrivesIn + visit.stay.nights
    const onward = random.chance(0.3) ? [otherLeg(random, visit, random.pick(TIERS), nextStop)] : []
    const isHardship = random.chance(0.4)
    const wish = { legs: [visit, ...onward], isHardship, hadWaiver: waiver.isUsedUp }
    // Only a guest whom the standing rules give nothing has thought about keeping the booking.
    const expectsNothing = decideCancellation(wish, visit, pilgrove.standingRules).branch === 'no_refund'
    const onlyForMoney = onward.length === 0 && random.chance(0.5) && expectsNothing
    const decision = decideCancellation({ ...wish, onlyForMoney }, visit, rules)
    const trip = [visit.mention, ...onward.map((leg) => `booking ${leg.booking.booking_reference}`)].join(' and also ')

    return supportCase(visit, {
      ...decision,
      requestType: 'cancel-booking',
      questions: ['Why are you cancelling?', 'If no refund is due, how would you like to proceed?'],
      subject: 'Cancellation of',
      wordings: [
        `I need to cancel ${trip}.`,
        `Please cancel ${trip} and send back whatever I am owed.`,
        `I won't be able to travel after all. Can you cancel ${trip}?`,
        `The trip is off, so I'd like to call off ${trip} and get my money back.`,
      ],
      ...guest(random.pick(isHardship ? HARDSHIPS : OTHER_REASONS), onlyForMoney, decision.branch === 'kept'),
      records: onward.map((leg) => legRecords(random, leg)),
      mistakes: [
        'I booked a fully refundable rate.',
        ...(visit.stay.arrivesIn < 14 ? ['The stay is a month away.'] : []),
      ],
    })
  },
})
