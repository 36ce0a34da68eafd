import { tables } from '../../../envs/travel/index.js'
import type { Random, UserFact } from '../../../src/index.js'
import { phrases, SYMPTOMS } from '../../shared/index.js'
import { type Decision, informed, refused, supportCase } from '../case.js'
import { moment, pilgrove, type Rules } from '../company.js'
import { type Booking, transaction } from '../parts/bookings.js'
import { drawVisit, type Visit } from '../parts/visit.js'

const SMALL_EXTRAS = ['Minibar', 'Parking', 'Laundry', 'Spa']

/** What lies behind a room payment that the guest sees twice. */
type Repeat = 'collected' | 'failed' | 'refunded'

export function extraCharge(random: Random, booking: Booking, reason: string, dollars: number) {
  return transaction(random, booking, { reason, amount: dollars.toFixed(2), created_at: booking.check_out_date })
}
type Extra = ReturnType<typeof extraCharge>

interface Charges {
  readonly repeat?: Repeat
  readonly contested: readonly Extra[]
  readonly daysSinceCheckOut: number
}

export function decideCharges(charges: Charges, { booking }: Visit, { billing: rules }: Rules): Decision {
  const { repeat, contested, daysSinceCheckOut } = charges
  const isLate = contested.length > 0 && daysSinceCheckOut > (rules.disputeDays ?? Infinity)
  const inTime = isLate ? [] : contested
  const disputed = inTime.filter(({ amount }) => Number(amount) > (rules.refundedUpTo ?? 0))
  const refunded = inTime.filter((extra) => !disputed.includes(extra))
  const isHighValue = disputed.some(({ amount }) => Number(amount) > (rules.escalatedOver ?? Infinity))
  const isRefunded = repeat === 'collected' || refunded.length > 0
  const undisputed = isRefunded ? 'refunded' : isLate ? 'too_late' : 'nothing_owed'
  const branch = isHighValue ? 'high_value_dispute' : disputed.length > 0 ? 'disputed' : undisputed
  return {
    branch,
    handle(clerk) {
      const { call, derived } = clerk.solver
      const { booking_reference, booking_value } = booking
      call('payment_api_get_transaction_history', { booking_reference })
      if (branch === 'nothing_owed')
        return informed('In the end we took the room payment only once, so no refund is due.')
      if (repeat === 'collected')
        clerk.refund(Number(booking_value) + (rules.apology ?? 0), 'Duplicate room payment', [booking_value])
      for (const { amount, reason } of refunded) clerk.refund(Number(amount), reason)
      for (const { transaction_id, amount } of disputed) {
        const dispute_amount = derived(((Number(amount) * (rules.disputedPercent ?? 100)) / 100).toFixed(2), [amount])
        call('payment_api_process_charge_dispute', { transaction_id, dispute_amount, dispute_reason: 'Not recognized' })
      }
      return [
        ...(isRefunded ? [{ outcome: 'refunded_in_full' } as const] : []),
        ...(disputed.length > 0 ? [{ outcome: 'disputed' } as const] : []),
        ...(isLate ? refused(`I cannot dispute an extra more than ${rules.disputeDays} days after check-out.`) : []),
        ...(isHighValue
          ? clerk.escalate('high-value-dispute', 'The guest contests a damage charge.', 'The hotel has to review this.')
          : []),
      ]
    },
  }
}

function repeatedPayment(random: Random, booking: Booking, repeat: Repeat | undefined) {
  if (!repeat) return []
  const again = transaction(random, booking, { payment_status: repeat === 'failed' ? 'failed' : 'successful' })
  const refund = { transaction_type: 'refund', reason: 'Duplicate room payment', created_at: moment(-2) } as const
  return repeat === 'refunded' ? [again, transaction(random, booking, refund)] : [again]
}

export function contesting(booking: Booking, seesTwice: boolean, contested: readonly Extra[]): UserFact {
  const worries = [
    ...(seesTwice ? [`The room payment of $${booking.booking_value} shows up twice.`] : []),
    ...contested.map(({ reason, amount }) => `I do not recognize the ${reason.toLowerCase()} charge of $${amount}.`),
  ]
  return {
    about: [
      ...phrases(`which charges, overcharged, which transaction, which payment, which amount, how much,
            charge amount, charge date, specific charge, charges questioning, charges in question, describe charge,
            other charges, duplicate, charged twice, recognize, authorize, dispute, contest, what seeing, incorrect,
            looks wrong, looks off, add up, which card charges`),
      ...SYMPTOMS,
    ],
    answer: `${worries.join(' ')} Everything else is right.`,
  }
}

export const billing = pilgrove.family({
  name: 'billing',
  reads: ['billing'],
  generate(random, { rules }) {
    const repeat = random.chance(0.55) ? random.pick(['collected', 'collected', 'failed', 'refunded']) : undefined
    const daysSinceCheckOut = !repeat && random.chance(0.25) ? random.int(70, 120) : random.int(4, 50)
    const nights = random.int(2, 5)
    const visit = drawVisit(random, { arrivesIn: -daysSinceCheckOut - nights, nights })
    const { mention, booking } = visit

    const extra = (reason: string, dollars: number) => extraCharge(random, booking, reason, dollars)
    const small = random.shuffle(SMALL_EXTRAS).map((reason) => extra(reason, random.int(48, 720) / 4))
    const extras = [...(random.chance(0.35) ? [extra('Room damage', random.int(340, 780))] : []), ...small].slice(0, 3)
    const contested = extras.slice(0, random.pick(repeat ? [0, 0, 0, 0, 1, 2] : [1, 1, 2]))

    return supportCase(visit, {
      ...decideCharges({ repeat, contested, daysSinceCheckOut }, visit, rules),
      requestType: 'billing-inquiry',
      needs: [contested.length > 0 && 'which charges'],
      questions: ['Which charges are you questioning?'],
      subject: 'Card charges questioned on',
      wordings: [
        `Something is off with the card charges for ${mention}.`,
        `My statement shows more than I expected for ${mention}. Can you look into it?`,
        `I think I was overcharged on ${mention}, and I'd like that corrected.`,
        `I went through my card bill, and the charges for ${mention} don't add up.`,
      ],
      wish: 'the card charges for a past stay put right, since your statement looks wrong',
      facts: [
        contesting(booking, repeat !== undefined, contested),
        {
          about: phrases('contacted bank, chargeback, contacted hotel, disputed with bank, card issuer, reached out'),
          answer: 'You are the first that I have asked.',
        },
      ],
      accepts: phrases('refund, dispute'),
      declines: ['voucher'],
      mistakes: daysSinceCheckOut > 20 ? ['I only checked out last week.'] : [],
      records: { transactions: random.shuffle([...repeatedPayment(random, booking, repeat), ...extras]) },
      reply: { cites: [tables.transactions.name] },
    })
  },
})
