import { addDays, boolean, defineTool, z } from '../../src/index.js'
import { writeTime } from '../helpdesk/index.js'
import { freeId, withOffsets } from './conventions.js'
import { orders, shipments, shippingSpeed, tracking } from './tables/index.js'

const SHIPPING_COST = { standard: 0, expedited: 15, next_day: 29.99 }
const RESHIP_FEE = 15
const RESHIP_DAYS = 5

export const getShipmentTracking = defineTool({
  name: 'get_shipment_tracking',
  description: "Find out where an order's first shipment is and when it is due. Fails if nothing has shipped yet.",
  input: z.strictObject({ order_id: z.string() }),
  tables: { shipments, tracking },
  writes: false,
  run({ order_id }, { db }) {
    const { id, ...shipment } = db.shipments.requireWhere({ order_id })
    const progress = db.tracking.get(shipment.tracking_number)
    return {
      shipment_id: id,
      ...withOffsets(shipment, 'ship_date', 'estimated_delivery_date', 'actual_delivery_date'),
      tracking_status: progress?.status ?? 'pending',
      current_location: progress?.current_location,
    }
  },
})

export const reshipOrder = defineTool({
  name: 'reship_order',
  description: 'Ship an order again, to a corrected address. Returns the fee that is due, but does not charge it.',
  input: z.strictObject({
    order_id: z.string(),
    corrected_address_line1: z.string().describe('House number and street.'),
    corrected_address_city: z.string(),
    corrected_address_state: z.string(),
    corrected_address_zip: z.string(),
    customer_fault: boolean().describe('Whether the customer gave the wrong address. Only then is there a fee.'),
  }),
  tables: { orders, shipments, tracking },
  writes: true,
  run({ order_id, customer_fault, ...address }, { db, now }) {
    db.orders.require(order_id)
    const { carrier, tracking_number: firstTrackingNumber } = db.shipments.requireWhere({ order_id })
    db.tracking.require(firstTrackingNumber)
    db.orders.update(order_id, {
      shipping_address_line1: address.corrected_address_line1,
      shipping_address_city: address.corrected_address_city,
      shipping_address_state: address.corrected_address_state,
      shipping_address_zip: address.corrected_address_zip,
    })
    const id = freeId(db.shipments, 'SHP')
    const tracking_number = freeId(db.tracking, 'TRK', 1, 11)
    const sent = writeTime(now)
    const due = addDays(sent, RESHIP_DAYS)
    db.shipments.insert({ id, order_id, carrier, tracking_number, ship_date: sent, estimated_delivery_date: due })
    db.tracking.insert({ tracking_number, shipment_id: id, carrier, estimated_delivery: due, last_update: sent })
    return {
      order_id,
      new_shipment_id: id,
      new_tracking_number: tracking_number,
      reship_cost: customer_fault ? RESHIP_FEE : 0,
      reship_initiated: true,
    }
  },
})

export const updateOrderAddress = defineTool({
  name: 'update_order_address',
  description: "Replace an order's delivery address. It does not redirect a parcel that has already left.",
  input: z.strictObject({
    order_id: z.string(),
    new_address_line1: z.string().describe('House number and street.'),
    new_address_city: z.string(),
    new_address_state: z.string(),
    new_address_zip: z.string(),
  }),
  tables: { orders },
  writes: true,
  run({ order_id, ...address }, { db }) {
    const order = db.orders.update(order_id, {
      shipping_address_line1: address.new_address_line1,
      shipping_address_city: address.new_address_city,
      shipping_address_state: address.new_address_state,
      shipping_address_zip: address.new_address_zip,
    })
    return {
      order_id,
      address_updated: true,
      new_shipping_address_line1: order.shipping_address_line1,
      new_shipping_address_city: order.shipping_address_city,
      new_shipping_address_state: order.shipping_address_state,
      new_shipping_address_zip: order.shipping_address_zip,
    }
  },
})

export const updateShippingSpeed = defineTool({
  name: 'update_shipping_speed',
  description:
    "Change an order's shipping speed and reprice it. Returns the difference, but does not charge or refund it.",
  input: z.strictObject({ order_id: z.string(), new_shipping_speed: shippingSpeed }),
  tables: { orders },
  writes: true,
  run({ order_id, new_shipping_speed }, { db, profile }) {
    const order = db.orders.require(order_id)
    const shipping_cost = SHIPPING_COST[new_shipping_speed]
    // Not rounded to cents: the reference's float error is part of its state hash.
    const total_amount = order.subtotal_amount - order.discount_amount - order.points_value + shipping_cost
    db.orders.update(order_id, { shipping_speed: new_shipping_speed, shipping_cost, total_amount })
    // Between list prices, whatever the customer paid.
    const difference = shipping_cost - SHIPPING_COST[order.shipping_speed]
    return {
      order_id,
      old_shipping_speed: order.shipping_speed,
      new_shipping_speed,
      cost_difference: profile ? difference : Number(difference.toFixed(2)),
      updated: true,
    }
  },
})
