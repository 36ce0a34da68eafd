import { series } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { larkspindle } from '../company.js'
import { movedFrom } from '../parts/addresses.js'
import { GADGETS } from '../parts/catalog.js'
import { membershipRequests } from '../parts/membership.js'
import { deliveredParcel, drawSale, type Parcel, sell } from '../parts/sales.js'
import { decideAddress } from './address-change.js'
import { CITES_RMAS, decideReturn, RETURN_QUESTIONS, type Return, returnFacts } from './item-return.js'
import { decideSpeed } from './shipping-speed.js'

const SENT_BACK: Parcel = { status: 'returned_to_sender', due: 3 }

const WORDINGS = [
  'I am moving house and have a lot to sort out. First, I want to return part of order {order}.',
  'A move has upset all my orders. Some of order {order} has to go back to you.',
  'Several things at once, since I am moving. Please set up a return for some of order {order}.',
]

/** The goods are cheap, new and moved within the state, so that every rule set grants each request in some way. */
export const houseMove = larkspindle.family({
  name: 'house_move',
  levels: [3],
  reads: ['returns', 'addressChanges', 'shippingSpeed', 'membership'],
  generate(random, { rules }) {
    const products = random.shuffle(GADGETS.filter(({ base_price }) => base_price < 180)).slice(0, 4)
    const wanted: Return = {
      items: random.shuffle(products).slice(0, 3),
      reason: random.pick(['changed_mind', 'not_as_expected', 'wrong_item_received']),
      opened: random.chance(0.5),
      daysSinceDelivery: random.int(2, 12),
    }
    const sale = drawSale(random, { products, parcel: deliveredParcel(wanted.daysSinceDelivery) })
    const address = movedFrom(random, sale.address, false)
    const open = (place: number, parcel?: Parcel) => {
      const options = { products: [random.pick(GADGETS)], parcel, address: sale.address }
      return sell(random, sale.customer, `ORD-9${random.digits(5)}${place}`, options)
    }
    const hurried = open(1)
    const others = random.shuffle([hurried, open(2), open(3, random.chance(0.5) ? SENT_BACK : undefined)])
    const moving = `Orders ${series(others.map(({ ids }) => ids.order_id))} must go to my new address.`

    return supportCase(random, sale, rules, {
      decision: decideReturn(wanted, sale, rules),
      sideRequests: [
        ...others.map((other, place) => ({
          wording: place === 0 ? moving : '',
          accepts: ['new address', 'reship'],
          decision: decideAddress(other, address, rules),
        })),
        {
          wording: `And I need expedited shipping on ${hurried.ids.order_id}.`,
          accepts: ['expedited', 'upgrade', 'charge'],
          decision: decideSpeed(hurried, 'expedited', rules),
        },
        ...membershipRequests(random, sale.customer, rules),
      ],
      questions: [...RETURN_QUESTIONS, 'What is the full new address?'],
      subject: 'House move: new address, and return from order',
      wordings: WORDINGS,
      neverMistyped: true,
      wish: 'to return part of one order, and to have your other orders sent to your new address, one of them faster',
      address,
      records: others.map((other) => other.records),
      facts: returnFacts(wanted),
      accepts: ['return', 'RMA', 'refund', 'fee'],
      declines: ['exchange', 'store credit', 'cancel order'],
      reply: CITES_RMAS,
      investigate({ call }) {
        for (const { ids } of others) call('get_order', { order_id: ids.order_id })
        for (const { ids, parcel } of [sale, ...others])
          if (parcel) call('get_shipment_tracking', { order_id: ids.order_id })
      },
    })
  },
})
