import type { Random, Solver } from '../../../src/index.js'
import { phrases, SYMPTOMS, WISH } from '../../shared/index.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { daysAgo, larkspindle, type Rules } from '../company.js'
import { itemsFact } from '../facts.js'
import { GADGETS, miniOf, type Product, stockOf } from '../parts/catalog.js'
import { apologizeWithPoints, refund, replace } from '../parts/remedies.js'
import { deliveredParcel, drawSale, type Sale } from '../parts/sales.js'

const TERM_DAYS = { manufacturer: 365, extended_warranty: 730, protection_plan: 730 }

const COMPLAINTS = {
  product_not_functioning: 'It does not turn on at all any more.',
  component_failed: 'One of its buttons has stopped responding. Everything else works.',
  performance_degradation: 'Every part still works, but it all performs much worse than it used to.',
  hazard: 'It gave off smoke and a burning smell when I last turned it on.',
}
const ASKS_SYMPTOM = [
  ...SYMPTOMS,
  ...phrases('what fault, what doing, turn on, still work, smoke, sparks, burning, how not working, happens when'),
]
const ASKS_ACCIDENT = phrases(`accident, accidental, dropped, fall, knocked, wet, water, liquid, spill, damage,
  cause, how happened, mishap, physical damage, exposed, power surge`)

const WORDINGS = [
  'Something from order {order} has developed a fault.',
  'One of the things I bought in order {order} is not working as it should. What can you do?',
  'I have a problem with a product from order {order} and would like it fixed or replaced.',
  'An item in order {order} has gone wrong. Am I covered?',
]

interface Fault {
  readonly product: Product
  readonly symptom: keyof typeof COMPLAINTS
  readonly wasDropped: boolean
  readonly daysSinceDelivery: number
  readonly warranty: keyof typeof TERM_DAYS
  readonly inStock: boolean
}

function drawFault(random: Random): Fault {
  const isRecent = random.chance(0.45)
  return {
    product: random.pick(GADGETS),
    symptom: random.chance(0.1)
      ? 'hazard'
      : random.pick(['product_not_functioning', 'component_failed', 'performance_degradation']),
    wasDropped: random.chance(0.25),
    daysSinceDelivery: isRecent ? random.int(3, 26) : random.pick([random.int(40, 340), random.int(390, 700)]),
    warranty: random.pick(['manufacturer', 'manufacturer', 'extended_warranty', 'protection_plan']),
    inStock: random.chance(0.55),
  }
}

const contractId = ({ sku }: Product, { ids }: Sale) => `${ids.order_id.replace('ORD', 'WAR')}-${sku.slice(3)}`

function exchange({ product, inStock }: Fault, sale: Sale, rules: Rules['faultyProducts']): Decision {
  const price = product.base_price
  return {
    branch: inStock ? 'exchanged' : 'out_of_stock',
    outcome: rules.wantsItBack ? 'awaiting_return' : 'done',
    carryOut(solver) {
      solver.call('check_inventory', { sku: product.sku })
      if (inStock) replace(solver, product, sale, rules.exchangeSpeed)
      if (!inStock && !rules.wantsItBack) refund(solver, sale, price, 'rma_processed', [price])
      if (!rules.wantsItBack) return
      solver.call('create_rma', {
        ...sale.ids,
        line_item_id: sale.lineItemId(product),
        return_reason: 'defective',
        is_defective: true,
        refund_amount: inStock ? 0 : price,
        restocking_fee: 0,
        return_shipping_cost: 0,
        removal_fee: 0,
      })
    },
  }
}

function claim({ product, wasDropped, symptom }: Fault, sale: Sale, points: number | null): Decision {
  const carryOut = (solver: Solver) => {
    solver.call('file_warranty_claim', {
      contract_id: contractId(product, sale),
      customer_id: sale.ids.customer_id,
      warranty_issue_type: wasDropped ? 'accidental_damage' : symptom,
    })
    apologizeWithPoints(solver, sale, points)
  }
  return {
    branch: 'warranty_claim',
    outcome: 'referred',
    isPartlyGranted: true,
    why: 'The warranty provider arranges repairs.',
    carryOut,
  }
}

function decide(fault: Fault, sale: Sale, { faultyProducts: rules }: Rules): Decision {
  const { symptom, wasDropped, daysSinceDelivery: age, warranty } = fault
  const price = fault.product.base_price
  const partRefund = (branch: string, percent: number): Decision => ({
    branch,
    outcome: 'done',
    carryOut: (solver) =>
      refund(solver, sale, (price * percent) / 100, 'partial_refund_minor_defect', [price, percent]),
  })

  if (symptom === 'hazard')
    return { ...referral('safety_hazard', rules.hazardTeam, 'Please unplug it, as it is not safe.'), outcome: 'hazard' }
  if (!wasDropped && symptom === 'performance_degradation' && rules.wornPercent)
    return partRefund('worn', rules.wornPercent)
  if (!wasDropped && age <= rules.exchangeDays && price <= (rules.exchangeUpTo ?? Infinity))
    return exchange(fault, sale, rules)
  if (age <= TERM_DAYS[warranty] && (!wasDropped || warranty === 'protection_plan'))
    return claim(fault, sale, rules.claimPoints)
  if (rules.uncoveredPercent) return partRefund('gesture', rules.uncoveredPercent)
  return refusal('not_covered', 'No warranty covers this fault, so I cannot repair, replace or refund the item.')
}

function contractFor(product: Product, type: Fault['warranty'], age: number, sale: Sale) {
  return {
    id: contractId(product, sale),
    ...sale.ids,
    sku: product.sku,
    warranty_type: type,
    start_date: daysAgo(age),
    end_date: daysAgo(age - TERM_DAYS[type]),
    coverage_details: type === 'protection_plan' ? 'Faults and accidents' : 'Faults, but not accidents',
  }
}

export const faultyProduct = larkspindle.family({
  name: 'faulty_product',
  reads: ['faultyProducts'],
  generate(random, { rules }) {
    const fault = drawFault(random)
    const { product, symptom, wasDropped, daysSinceDelivery: age } = fault
    const mini = miniOf(product)
    const sale = drawSale(random, { products: random.shuffle([product, mini]), parcel: deliveredParcel(age) })
    const decision = decide(fault, sale, rules)
    return supportCase(random, sale, rules, {
      decision,
      needs: [
        symptom !== 'hazard' && 'which item',
        'reason',
        symptom !== 'hazard' && decision.branch !== 'not_covered' && 'accident',
      ],
      questions: ['Which item is it?', 'What is wrong with it?', 'Has it been dropped or had any other accident?'],
      subject: 'Faulty product from order',
      wordings: WORDINGS,
      wish: 'a faulty product repaired or replaced, or else refunded',
      records: {
        warranties: [contractFor(product, fault.warranty, age, sale), contractFor(mini, 'protection_plan', age, sale)],
        inventory: fault.inStock ? [] : [stockOf(product, 0)],
      },
      facts: [
        itemsFact([product]),
        { about: ASKS_SYMPTOM, answer: COMPLAINTS[symptom] },
        {
          about: ASKS_ACCIDENT,
          answer: wasDropped ? 'I did drop it, just before this began.' : 'It has never been dropped, wet or knocked.',
        },
        { about: WISH, answer: 'I want one that works. Failing that, my money back.' },
      ],
      accepts: ['replacement', 'exchange', 'return', 'RMA', 'refund', 'claim', 'repair'],
      declines: ['different model', 'back order', 'wait for restock'],
      mistakes: [
        ...(age > 30 ? ['I have had it for less than two weeks.'] : []),
        ...(fault.warranty === 'protection_plan' ? [] : ['I bought the protection plan for it.']),
      ],
      investigate({ call }) {
        const { order_id } = sale.ids
        call('get_shipment_tracking', { order_id })
        call('check_warranty_coverage', { order_id, sku: product.sku })
      },
    })
  },
})
