import { type Random, type Solver, topics } from '../../../src/index.js'
import { phrases } from '../../shared/phrases.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { daysAgo, larkspindle, type Rules } from '../company.js'
import { GADGETS, LUXURIES, type Product } from '../parts/catalog.js'
import { membershipRequests } from '../parts/membership.js'
import { refund } from '../parts/remedies.js'
import { deliveredParcel, drawSale, priceOf, type Sale, toCents } from '../parts/sales.js'

/** What points or an earlier code took off the order. */
const REDUCTION = 10
const POINTS_SPENT = 1000

const WORDINGS = [
  'I forgot to enter my promo code on order {order}. Can you still apply it?',
  'I had a discount code and it never made it onto order {order}.',
  'Right after paying for order {order} I found a coupon in my inbox. Could I get that discount?',
  'Please honor a voucher code that I meant to use for order {order}.',
]

function drawPromotion(random: Random, products: readonly Product[]) {
  const isPercentage = random.chance(0.7)
  const hasExpired = random.chance(0.1)
  return {
    hasExpired,
    terms: {
      id: `PRM-${random.digits(5)}`,
      promo_code: `${random.pick(['BLOOM', 'NEST', 'TULIP', 'DRIZZLE'])}-${random.digits(3)}`,
      discount_type: isPercentage ? 'percentage' : 'fixed_amount',
      discount_value: random.pick(isPercentage ? [10, 12, 15] : [20, 25, 40]),
      stackable_with_points: random.chance(0.25),
      excluded_skus: random.chance(0.4) ? [random.pick(products).sku] : [],
      valid_from: daysAgo(45),
      valid_until: daysAgo(hasExpired ? 1 : -20),
    },
  }
}

interface Claim extends ReturnType<typeof drawPromotion> {
  readonly eligible: readonly Product[]
  readonly age: number
  readonly alreadyUsed?: 'points' | 'code'
}

function worthOf({ terms: { discount_type, discount_value }, eligible }: Claim, rules: Rules['promoCodes']): number {
  const face = discount_type === 'percentage' ? (priceOf(eligible) * discount_value) / 100 : discount_value
  const worth = toCents((face * rules.honoredPercent) / 100 - (rules.lateFee ?? 0))
  return rules.overLimit === 'cap' ? Math.min(worth, rules.limit) : worth
}

function decide(claim: Claim, sale: Sale, { promoCodes: rules }: Rules): Decision {
  const { age, hasExpired, alreadyUsed, terms, eligible } = claim
  const notHonored = (because: string) => refusal('not_honored', `I cannot honor the code, because ${because}.`)
  if (age > rules.windowDays) return notHonored(`the order is over ${rules.windowDays} days old`)
  if (hasExpired) return notHonored('it is no longer running')
  if (alreadyUsed === 'code' && !rules.allowsSecondCode) return notHonored('the order has had one already')

  const worth = worthOf(claim, rules)
  const from = [terms.discount_value, ...eligible.map(({ base_price }) => base_price)]
  if (worth > rules.limit)
    return referral('needs_approval', rules.approvedBy, 'A discount of this size needs approval.')
  const asPoints = rules.membersGetPoints
    ? sale.customer.isMember
    : alreadyUsed === 'points' && !terms.stackable_with_points
  const carryOut = (solver: Solver) => {
    if (!asPoints) return refund(solver, sale, worth, 'discount_correction', from)
    solver.call('add_points_to_balance', {
      customer_id: sale.ids.customer_id,
      points_to_add: solver.derived(Math.round(worth * rules.pointsPerDollar), [...from, rules.pointsPerDollar]),
      points_reason: 'manual_adjustment',
    })
  }
  return { branch: asPoints ? 'paid_in_points' : 'refunded', outcome: 'done', carryOut }
}

function appliedDiscount({ ids: { order_id } }: Sale, used: Claim['alreadyUsed']) {
  const source = used === 'code' ? { promo_code_used: 'WELCOME-10' } : { points_used: POINTS_SPENT }
  return { id: order_id.replace('ORD', 'DSC'), order_id, total_discount_amount: REDUCTION, ...source }
}

const ORDER_COLUMNS = {
  code: { discount_amount: REDUCTION },
  points: { points_used: POINTS_SPENT, points_value: REDUCTION },
}

export const forgottenPromo = larkspindle.family({
  name: 'forgotten_promo',
  reads: ['promoCodes', 'membership'],
  generate(random, { rules }) {
    const [gadget, other] = random.pair(GADGETS)
    const products = [gadget, random.chance(0.3) ? random.pick(LUXURIES) : other]
    const promotion = drawPromotion(random, products)
    const { promo_code, excluded_skus } = promotion.terms
    const age = random.chance(0.9) ? random.int(2, 12) : random.int(17, 30)
    const alreadyUsed = random.chance(0.3) ? 'points' : random.chance(0.15) ? 'code' : undefined
    const sale = drawSale(random, {
      products,
      age,
      parcel: age > 6 ? deliveredParcel(age - 5) : undefined,
      memberOnly: alreadyUsed === 'points',
      ...(alreadyUsed && { reduction: REDUCTION, columns: ORDER_COLUMNS[alreadyUsed] }),
    })
    const eligible = products.filter(({ sku }) => !excluded_skus.includes(sku))
    return supportCase(random, sale, rules, {
      decision: decide({ ...promotion, eligible, age, alreadyUsed }, sale, rules),
      questions: ['What is the promo code?'],
      subject: 'Promo code for order',
      wordings: WORDINGS,
      sideRequests: membershipRequests(random, sale.customer, rules),
      wish: 'a promo code honored that you left off an order',
      records: {
        promotions: [promotion.terms],
        appliedDiscounts: alreadyUsed ? [appliedDiscount(sale, alreadyUsed)] : [],
      },
      facts: [
        {
          about: phrases(`promo code, code, promo, coupon, voucher, which promotion, which discount, which offer,
            which one, meant to apply`),
          answer: `The code is ${promo_code}.`,
        },
        { about: topics.reason, answer: 'I overlooked the field at checkout.' },
      ],
      accepts: ['refund', 'points', 'credit', 'discount', 'apply'],
      declines: ['cancel order', 'reorder'],
      mistakes: ['It is a code for 30% off.', 'I placed the order only yesterday.'],
      investigate({ call, callFailing }) {
        const readTerms = promotion.hasExpired ? callFailing : call
        readTerms('get_promotion_details', { promo_code })
        call('get_discount_application', { order_id: sale.ids.order_id })
      },
    })
  },
})
