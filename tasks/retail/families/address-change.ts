import { type Solver, topics } from '../../../src/index.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { larkspindle, type Rules } from '../company.js'
import { type Address, addressFields, movedFrom } from '../parts/addresses.js'
import { GADGETS, LUXURIES } from '../parts/catalog.js'
import { replace } from '../parts/remedies.js'
import { drawSale, type Parcel, type Sale } from '../parts/sales.js'

const ON_ITS_WAY: Parcel = { status: 'in_transit', due: -2 }
const SENT_BACK: Parcel = { status: 'returned_to_sender', due: 3 }

const WORDINGS = [
  'I need order {order} to go to a different address.',
  'The delivery address on order {order} is wrong. Can you send it to the right one?',
  'I have moved since I placed order {order}. Please have it delivered to my new place.',
  'Could you change where order {order} is being sent?',
]

export function decideAddress(sale: Sale, target: Address, { addressChanges: rules }: Rules): Decision {
  const { ids, customer, parcel, total } = sale
  const { order_id } = ids
  const isExempt = rules.exempt.includes(customer.tier) || total > (rules.freeOver ?? Infinity)
  const done = (branch: string, fee: number | null, write: (solver: Solver) => void): Decision => ({
    branch: fee && !isExempt ? `${branch}_for_fee` : branch,
    outcome: 'done',
    carryOut(solver) {
      write(solver)
      if (fee && !isExempt) solver.call('charge_customer', { ...ids, amount: fee, charge_reason: 'reship_fee' })
    },
  })

  if (parcel?.status === 'returned_to_sender')
    return done('reshipped', rules.reshipFee, ({ call }) =>
      call('reship_order', { order_id, ...addressFields('corrected', target), customer_fault: true }),
    )
  if (parcel && rules.inTransit === 'replace')
    return done('sent_again', null, (solver) => {
      for (const product of sale.products) replace(solver, product, sale, 'standard', target)
    })
  if (parcel && rules.inTransit === 'refer') return referral('redirect', 'Logistics', 'The parcel has already left.')
  if (parcel) return refusal('already_shipped', 'The parcel has already left, so I cannot change its address.')
  if (sale.isDropShip) return referral('supplier', 'Supplier', 'A supplier ships this order.')
  if (total > (rules.reviewOver ?? Infinity) && target.state !== sale.address.state)
    return referral('fraud_review', rules.reviewedBy, 'An order of this size needs approval to go to another state.')
  return done('changed', rules.changeFee, ({ call }) =>
    call('update_order_address', { order_id, ...addressFields('new', target) }),
  )
}

export const addressChange = larkspindle.family({
  name: 'address_change',
  reads: ['addressChanges'],
  generate(random, { rules }) {
    const parcel = random.chance(0.55) ? undefined : random.pick([ON_ITS_WAY, SENT_BACK, SENT_BACK])
    const sale = drawSale(random, { products: [random.pick(random.chance(0.45) ? LUXURIES : GADGETS)], parcel })
    const address = movedFrom(random, sale.address, random.chance(0.6))
    return supportCase(random, sale, rules, {
      decision: decideAddress(sale, address, rules),
      questions: ['What is the full new address?'],
      subject: 'Change of delivery address for order',
      wordings: WORDINGS,
      neverMistyped: true,
      wish: 'your order delivered to your new address',
      address,
      facts: [{ about: topics.reason, answer: 'I have moved, and I left my old address on the order.' }],
      accepts: ['new address', 'change', 'update', 'reship', 'resend', 'replacement', 'fee', 'charge'],
      declines: ['cancel', 'refund'],
      mistakes: [parcel ? 'It has not shipped yet, so this should be easy.' : 'I believe it has already shipped.'],
      investigate({ call }) {
        if (parcel) call('get_shipment_tracking', { order_id: sale.ids.order_id })
      },
    })
  },
})
