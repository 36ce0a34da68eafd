import { type Solver, topics } from '../../../src/index.js'
import { phrases, WISH } from '../../shared/index.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { larkspindle, type Rules } from '../company.js'
import { movedFrom } from '../parts/addresses.js'
import { GADGETS, HEAVY_GOODS } from '../parts/catalog.js'
import { refund } from '../parts/remedies.js'
import { drawSale, type Sale, toCents } from '../parts/sales.js'
import { SHIPPING_COST, type Speed } from '../policies/shipping-speed.js'
import { decideAddress } from './address-change.js'

const SPOKEN = { standard: 'standard', expedited: 'expedited', next_day: 'next-day' }
const ASKS_SPEED = [
  ...phrases('speed, shipping option, shipping method, how fast, faster, slower, how soon, expedited, next day'),
  ...WISH,
]

const WORDINGS = [
  'I would like to change the shipping speed on order {order}.',
  'I picked the wrong shipping option for order {order}. Can that be switched?',
  'My plans have changed, so order {order} should come at a different speed.',
  'Is it too late to choose another shipping method for order {order}?',
]

export function decideSpeed(sale: Sale, wanted: Speed, { shippingSpeed: rules }: Rules): Decision {
  if (sale.parcel) return refusal('not_possible', 'The order has already shipped, so I cannot change its speed.')
  if (sale.isDropShip && rules.dropShip === 'refer')
    return referral('supplier_decides', 'Supplier', 'A supplier ships this order.')
  if (sale.isDropShip && rules.dropShip === 'refuse')
    return refusal('not_possible', 'A supplier ships this order, so I cannot change its speed.')
  if (wanted === 'next_day' && sale.products.some(({ weight_lbs }) => weight_lbs > (rules.nextDayMaxLbs ?? Infinity)))
    return refusal('not_possible', 'The order is too heavy for next-day shipping, so I cannot change its speed.')

  const prices = [SHIPPING_COST[wanted], SHIPPING_COST[sale.speed]]
  const difference = SHIPPING_COST[wanted] - SHIPPING_COST[sale.speed]
  const branch =
    difference < 0 ? 'downgraded' : rules.freeFor.includes(sale.customer.tier) ? 'upgraded_free' : 'upgraded'
  const carryOut = (solver: Solver) => {
    solver.call('update_shipping_speed', { order_id: sale.ids.order_id, new_shipping_speed: wanted })
    if (branch === 'downgraded' && rules.refundedPercent)
      refund(solver, sale, (-difference * rules.refundedPercent) / 100, 'shipping_downgrade', prices)
    if (branch !== 'upgraded') return
    const amount = toCents(Math.min(difference + (rules.handlingFee ?? 0), rules.upgradeCap ?? Infinity))
    const charge = { amount: solver.derived(amount, prices), charge_reason: 'shipping_upgrade' }
    solver.call('charge_customer', { ...sale.ids, ...charge })
  }
  return { branch, outcome: 'done', carryOut }
}

export const shippingSpeed = larkspindle.family({
  name: 'shipping_speed',
  reads: ['shippingSpeed', 'addressChanges'],
  generate(random, { rules }) {
    const stage = random.chance(0.78) ? 'warehouse' : random.pick(['drop_ship', 'shipped'])
    const product = random.pick(random.chance(0.3) ? HEAVY_GOODS : GADGETS)
    const fastest = HEAVY_GOODS.includes(product) ? 'expedited' : 'next_day'
    const speed = random.pick<Speed>(['standard', 'standard', 'expedited', fastest])
    const others = (Object.keys(SHIPPING_COST) as Speed[]).filter((other) => other !== speed)
    const wanted = random.pick(others)
    const unwanted = others.filter((other) => other !== wanted).map((other) => SPOKEN[other])
    const sale = drawSale(random, {
      products: [product],
      speed,
      parcel: stage === 'shipped' ? { status: 'in_transit', due: -1 } : undefined,
      columns: { fulfillment_type: stage === 'drop_ship' ? stage : 'warehouse' },
    })
    const address = random.chance(0.25) ? movedFrom(random, sale.address, false) : undefined
    const move = address && {
      wording: 'It also has to go to a different address.',
      accepts: ['new address', 'replacement'],
      decision: decideAddress(sale, address, rules),
    }
    const decision = decideSpeed(sale, wanted, rules)
    return supportCase(random, sale, rules, {
      decision,
      needs: [decision.carryOut && 'speed'],
      questions: ['Which shipping speed would you like?', ...(address ? ['What is the full new address?'] : [])],
      subject: 'Change of shipping speed for order',
      wordings: WORDINGS,
      sideRequests: move && [move],
      wish: `${SPOKEN[wanted]} shipping for your order, and no other speed`,
      address,
      facts: [
        { about: ASKS_SPEED, answer: `I want ${SPOKEN[wanted]} shipping.` },
        { about: topics.reason, answer: 'My travel dates have moved.' },
      ],
      accepts: [SPOKEN[wanted], 'change', 'upgrade', 'downgrade', 'charge', 'refund', 'difference'],
      declines: ['cancel', ...unwanted],
      firstThought: {
        says: `Make it ${unwanted[0]} shipping.`,
        correction: `Not ${unwanted[0]}, but ${SPOKEN[wanted]}.`,
        gives: 'speed',
      },
      investigate({ call }) {
        call('get_product_details', { sku: product.sku })
        if (sale.parcel) call('get_shipment_tracking', { order_id: sale.ids.order_id })
      },
    })
  },
})
