import { defineTool, integer, ToolError, z } from '../../src/index.js'
import { writeTime } from '../helpdesk/index.js'
import { freeId, withOffsets } from './conventions.js'
import { inventory, lineItems, orders, products, shippingSpeed } from './tables/index.js'

export const getOrder = defineTool({
  name: 'get_order',
  description: 'Read an order: its status, amounts, delivery address and line items.',
  input: z.strictObject({ order_id: z.string() }),
  tables: { orders, lineItems },
  writes: false,
  run({ order_id }, { db }) {
    const order = withOffsets(db.orders.require(order_id), 'order_date')
    return { ...order, line_items: db.lineItems.filter({ order_id }).map(({ order_id: _, ...item }) => item) }
  },
})

export const cancelOrder = defineTool({
  name: 'cancel_order',
  description: 'Cancel a whole order. The result says whether that has set off a refund.',
  input: z.strictObject({
    order_id: z.string(),
    cancellation_reason: z.enum(['customer_request', 'payment_failed', 'address_undeliverable', 'out_of_stock']),
  }),
  tables: { orders },
  writes: true,
  run({ order_id }, { db }) {
    // As in the reference, any order can be cancelled, and neither the reason nor the refund is stored.
    const refund_initiated = db.orders.require(order_id).status === 'processing'
    const { status } = db.orders.update(order_id, { status: 'cancelled' })
    return { order_id, status, refund_initiated }
  },
})

export const createReplacementOrder = defineTool({
  name: 'create_replacement_order',
  description: 'Send a customer a product again, free of charge, as a new order. Takes the units out of stock.',
  input: z.strictObject({
    original_order_id: z.string().describe('The order that held the item being replaced.'),
    customer_id: z.string(),
    sku: z.string().describe('The product to send.'),
    quantity: integer(),
    shipping_speed: shippingSpeed,
    shipping_address_line1: z.string().describe('House number and street.'),
    shipping_address_city: z.string(),
    shipping_address_state: z.string(),
    shipping_address_zip: z.string(),
  }),
  tables: { orders, lineItems, inventory, products },
  writes: true,
  run({ original_order_id: _, sku, quantity, ...delivery }, { db, now, profile }) {
    const inStock = db.inventory.get(sku)?.available_quantity
    if (!inStock) throw new ToolError(`No units of ${sku} are in stock, so no replacement can be sent`)
    // The reference refuses only a stock of exactly zero, so a large quantity drives it negative.
    if (!profile && (quantity < 1 || quantity > inStock))
      throw new ToolError(`The quantity must be from 1 to the ${inStock} in stock`)
    db.inventory.update(sku, { available_quantity: inStock - quantity })
    const { name } = db.products.require(sku)
    const { id, status, total_amount } = db.orders.insert({
      ...delivery,
      id: freeId(db.orders, 'ORD'),
      order_date: writeTime(now),
      status: 'processing',
      subtotal_amount: 0,
      total_amount: 0,
    })
    const item = { order_id: id, sku, product_name: name, quantity, base_price: 0, final_price: 0 }
    db.lineItems.insert({ id: freeId(db.lineItems, 'LIN'), ...item })
    return { replacement_order_id: id, status, total_amount }
  },
})
