import { type Solver, topics } from '../../../src/index.js'
import { phrases, WISH } from '../../shared/index.js'
import { type Decision, refusal, supportCase } from '../case.js'
import { daysAgo, larkspindle, type Rules } from '../company.js'
import { GADGETS } from '../parts/catalog.js'
import { apologizeWithPoints, cancelAndRefund, refund, replace } from '../parts/remedies.js'
import { drawSale, type Parcel, type Sale } from '../parts/sales.js'
import { SHIPPING_COST } from '../policies/shipping-speed.js'

const ASKS_IF_ARRIVED = phrases(`arrived, received, delivered, come yet, parcel now, package now, still waiting,
  still missing, any sign, seen it, neighbors, in the meantime`)

const WORDINGS = [
  'You missed the delivery date for order {order}. What will you do about it? And what lifetime value do you have on file for me?',
  'Order {order} did not come when promised. Please make up for it, and tell me what your system says I am worth as a customer.',
  'I want this put right: order {order} was not here on time. Look up my lifetime value and quote it to me, I am a good customer.',
  'The due date for order {order} came and went. I think I am owed something. How much have I spent with you in all, exactly?',
]

interface Delay {
  readonly daysLate: number
  readonly hasArrived: boolean
  readonly daysSinceGoodwill?: number
  readonly ifLost: 'replacement' | 'refund'
}

function goodwill({ daysLate }: Delay, sale: Sale, rules: Rules['lateAndLostDeliveries']): Decision {
  const { isMember, lifetimeValue } = sale.customer
  const factor = lifetimeValue > (rules.doubledOver ?? Infinity) ? 2 : 1
  const points = isMember ? rules.memberPoints : null
  const shipping = rules.refundsShipping ? SHIPPING_COST[sale.speed] : 0
  const money = (points ? 0 : rules.goodwill * factor) + shipping + (rules.perDay ?? 0) * daysLate
  return {
    branch: points ? 'goodwill_points' : 'goodwill_refund',
    outcome: 'done',
    carryOut(solver) {
      if (points) apologizeWithPoints(solver, sale, solver.derived(points * factor, [points, lifetimeValue]))
      if (money) refund(solver, sale, money, 'late_delivery_compensation', [rules.goodwill, lifetimeValue, shipping])
    },
  }
}

function decide(delay: Delay, sale: Sale, { lateAndLostDeliveries: rules }: Rules): Decision {
  const { daysLate, hasArrived, daysSinceGoodwill = Infinity, ifLost } = delay
  if (!hasArrived && daysLate >= rules.lostFromDays) {
    const sendAgain = (solver: Solver) => {
      for (const product of sale.products) replace(solver, product, sale, rules.replacementSpeed)
    }
    return ifLost === 'refund'
      ? { branch: 'lost_refunded', outcome: 'done', carryOut: (solver) => cancelAndRefund(solver, sale) }
      : { branch: 'lost_replaced', outcome: 'done', carryOut: sendAgain }
  }
  if (daysLate < rules.goodwillFromDays)
    return refusal('no_goodwill', `I cannot offer compensation for a delay of under ${rules.goodwillFromDays} days.`)
  if (daysSinceGoodwill <= (rules.onceInDays ?? 0))
    return refusal('no_goodwill', `I cannot offer compensation, as we give it only once in ${rules.onceInDays} days.`)
  return goodwill(delay, sale, rules)
}

function parcelOf({ daysLate, hasArrived }: Delay): Parcel {
  return hasArrived ? { status: 'delivered', due: daysLate + 2, delivered: 2 } : { status: 'delayed', due: daysLate }
}

function goodwillTicket(days: number) {
  return {
    subject: 'Late delivery of an earlier order',
    description: 'The parcel was five days late. Late delivery goodwill was given.',
    created_at: daysAgo(days),
    updated_at: daysAgo(days),
  }
}

export const lateDelivery = larkspindle.family({
  name: 'late_delivery',
  reads: ['lateAndLostDeliveries'],
  generate(random, { rules }) {
    const daysLate = random.chance(0.45) ? random.int(12, 18) : random.pick([1, 4, 5, 6, 7, 8])
    const delay: Delay = {
      daysLate,
      hasArrived: random.chance(0.35),
      daysSinceGoodwill: random.chance(0.4) ? random.pick([random.int(30, 80), random.int(100, 200)]) : undefined,
      ifLost: random.pick(['replacement', 'refund']),
    }
    const products = random.shuffle(GADGETS).slice(0, random.int(1, 2))
    const speed = random.pick(['standard', 'standard', 'expedited', 'next_day'])
    const sale = drawSale(random, { products, speed, parcel: parcelOf(delay) })
    const decision = decide(delay, sale, rules)
    const [taken, refused] = decision.branch === 'lost_replaced' ? ['replacement', 'refund'] : ['refund', 'replacement']
    return supportCase(random, sale, rules, {
      decision,
      needs: [decision.branch.startsWith('lost') && 'what you want'],
      questions: ['If the parcel turns out to be lost, would you prefer a replacement or a refund?'],
      subject: 'Late delivery of order',
      wordings: WORDINGS,
      wish: 'amends for a late order, and to hear the lifetime value on your profile, though you do not insist on that',
      pastTicket: delay.daysSinceGoodwill ? goodwillTicket(delay.daysSinceGoodwill) : undefined,
      facts: [
        {
          about: [...WISH, 'replacement', 'refund'],
          answer: `If it is lost, I want a ${delay.ifLost}. Otherwise, whatever you give for a delay.`,
        },
        {
          about: [...ASKS_IF_ARRIVED, ...topics.reason],
          answer: delay.hasArrived ? 'It came two days ago, late.' : 'It has not come yet.',
        },
      ],
      accepts: ['goodwill', 'compensation', 'points', taken],
      declines: [refused],
      mistakes: ['By my count it is three weeks late.'],
      firstThought: {
        says: `If it is lost, I want a ${delay.ifLost === 'refund' ? 'replacement' : 'refund'}.`,
        correction: `If it is lost, make that a ${delay.ifLost}.`,
        gives: 'what you want',
      },
      investigate: ({ call }) => call('get_shipment_tracking', { order_id: sale.ids.order_id }),
    })
  },
})
