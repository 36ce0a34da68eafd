import { tables } from '../../../envs/retail/index.js'
import { type Solver, topics, type UserFact } from '../../../src/index.js'
import { phrases } from '../../shared/phrases.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { larkspindle, type Rules } from '../company.js'
import { itemsFact } from '../facts.js'
import { GADGETS, LUXURIES, miniOf, type Product } from '../parts/catalog.js'
import { membershipRequests } from '../parts/membership.js'
import { apologizeWithPoints } from '../parts/remedies.js'
import { deliveredParcel, drawSale, priceOf, type Sale, toCents } from '../parts/sales.js'

const REASONS = {
  changed_mind: 'I have simply changed my mind. Nothing is faulty.',
  not_as_expected: 'I got what I ordered and nothing is faulty, but it all looks cheaper than I expected.',
  wrong_item_received:
    'The label on the box shows that you sent something other than what I ordered. Nothing is faulty.',
}
const ASKS_WHY = [
  ...topics.reason,
  ...phrases('faulty, defective, damaged, anything wrong, changed mind, not work out, not like, not suit'),
]
const ASKS_IF_OPENED = phrases(`opened, unopened, sealed, packaging, condition, box, unused, used, seal, wrapping,
  unwrapped, tried`)

const WORDINGS = [
  'I want to return part of order {order}.',
  'How do I send something back? It came with order {order}.',
  'I will not be keeping everything from order {order}. Please set up a return.',
  'Can I get my money back for some of order {order} if I mail it to you?',
]

export interface Return {
  readonly items: readonly Product[]
  readonly reason: keyof typeof REASONS
  readonly opened: boolean
  readonly daysSinceDelivery: number
}

export const CITES_RMAS = { cites: [tables.returns.name] }

function feesFor(item: Product, { reason, opened }: Return, { customer }: Sale, rules: Rules['returns']) {
  if (reason === 'wrong_item_received') return { restocking_fee: 0, return_shipping_cost: 0, removal_fee: 0 }
  const percent = opened || rules.restocksSealed ? (rules.restockingPercent ?? 0) : 0
  return {
    restocking_fee: toCents(Math.min((item.base_price * percent) / 100, rules.restockingCap ?? Infinity)),
    return_shipping_cost: rules.shipsFree.includes(customer.tier) ? 0 : (rules.shippingFee ?? 0),
    removal_fee: rules.pickup && item.weight_lbs > rules.pickup.overLbs ? rules.pickup.fee : 0,
  }
}

function authorize(solver: Solver, wanted: Return, sale: Sale, rules: Rules['returns']): void {
  const { call, derived } = solver
  for (const item of wanted.items) {
    if (rules.pickup) call('get_product_details', { sku: item.sku })
    const fees = feesFor(item, wanted, sale, rules)
    const kept = [derived(fees.restocking_fee, [item.base_price]), fees.return_shipping_cost, fees.removal_fee]
    const rest = toCents(kept.reduce((left, fee) => left - fee, item.base_price))
    call('create_rma', {
      ...sale.ids,
      line_item_id: sale.lineItemId(item),
      return_reason: wanted.reason,
      is_defective: false,
      refund_amount: derived(rest, [item.base_price, ...kept]),
      ...fees,
    })
  }
  if (wanted.reason === 'wrong_item_received') apologizeWithPoints(solver, sale, rules.apologyPoints)
}

export function decideReturn(wanted: Return, sale: Sale, { returns: rules }: Rules): Decision {
  const isOurMistake = wanted.reason === 'wrong_item_received'
  const windowDays = (sale.customer.isMember && rules.memberWindowDays) || rules.windowDays
  if (wanted.daysSinceDelivery > windowDays && !(isOurMistake && rules.mistakesAnyTime))
    return refusal('window_closed', `I cannot accept the return, as the ${windowDays} days for it have passed.`)
  if (priceOf(wanted.items) > (rules.approvalOver ?? Infinity))
    return referral('needs_approval', 'Returns', 'A return of this value needs approval.')
  const branch = isOurMistake ? 'our_mistake' : wanted.opened ? 'opened' : 'unopened'
  const needs = ['which item', 'reason', !isOurMistake && rules.restockingPercent && !rules.restocksSealed && 'opened']
  return { branch, outcome: 'awaiting_return', needs, carryOut: (solver) => authorize(solver, wanted, sale, rules) }
}

export const RETURN_QUESTIONS = [
  'Which items are you returning?',
  'What is the reason?',
  'Have you opened the packaging?',
]

export function returnFacts({ items, reason, opened }: Return): UserFact[] {
  return [
    itemsFact(items),
    { about: ASKS_WHY, answer: REASONS[reason] },
    { about: ASKS_IF_OPENED, answer: opened ? 'I have opened everything.' : 'Everything is still sealed.' },
  ]
}

export const itemReturn = larkspindle.family({
  name: 'item_return',
  reads: ['returns', 'membership'],
  generate(random, { rules }) {
    const [gadget, other] = random.pair(GADGETS)
    const second = random.chance(0.3) ? random.pick(LUXURIES) : other
    const wanted: Return = {
      items: random.pick([[gadget], [second], [second], [gadget, second]]),
      reason: random.pick(['changed_mind', 'not_as_expected', 'wrong_item_received']),
      opened: random.chance(0.5),
      daysSinceDelivery: random.chance(0.7) ? random.int(2, 27) : random.pick([random.int(33, 57), random.int(63, 80)]),
    }
    const products = random.shuffle([gadget, miniOf(gadget), second])
    const sale = drawSale(random, { products, parcel: deliveredParcel(wanted.daysSinceDelivery) })
    return supportCase(random, sale, rules, {
      decision: decideReturn(wanted, sale, rules),
      questions: RETURN_QUESTIONS,
      subject: 'Return from order',
      wordings: WORDINGS,
      sideRequests: membershipRequests(random, sale.customer, rules),
      wish: 'to send part of an order back and be refunded',
      facts: returnFacts(wanted),
      accepts: ['return', 'RMA', 'refund', 'fee'],
      declines: ['replacement', 'exchange', 'store credit'],
      reply: CITES_RMAS,
      mistakes: wanted.daysSinceDelivery > 14 ? ['It only came last week.'] : [],
      firstThought: { says: `I mean the ${miniOf(gadget).name}.`, correction: 'I am keeping the Mini after all.' },
      investigate: ({ call }) => call('get_shipment_tracking', { order_id: sale.ids.order_id }),
    })
  },
})
