import { defineTool, float, withOffset, z } from '../../src/index.js'
import { writeTime } from '../helpdesk/index.js'
import { idFrom } from '../shared/columns.js'
import { numberedId, withOffsets } from './conventions.js'
import { chargeReason, payments, refundReason, refunds } from './tables/index.js'

// As in the reference, amounts and customers are not checked.

const dollars = float().describe('In dollars.')

export const chargeCustomer = defineTool({
  name: 'charge_customer',
  description: "Charge an extra amount for an order to the customer's saved card.",
  input: z.strictObject({
    order_id: z.string(),
    customer_id: z.string(),
    amount: dollars,
    charge_reason: chargeReason,
  }),
  tables: { payments },
  writes: true,
  run(charge, { db, now, profile }) {
    const { id, order_id, amount, status, transaction_date } = db.payments.insert({
      ...charge,
      id: idFrom(db.payments.size, (number) => numberedId('TXN', number), db.payments, profile),
      status: 'authorized',
      payment_method: 'Card on file',
      transaction_date: writeTime(now),
    })
    return { transaction_id: id, order_id, amount, status, transaction_date: withOffset(transaction_date) }
  },
})

export const createRefund = defineTool({
  name: 'create_refund',
  description: "Pay money back against an order's first payment.",
  input: z.strictObject({
    order_id: z.string(),
    customer_id: z.string(),
    amount: dollars,
    refund_reason: refundReason,
  }),
  tables: { payments, refunds },
  writes: true,
  run({ order_id, amount, refund_reason }, { db, now, profile }) {
    const { id, transaction_id, status, refund_date } = db.refunds.insert({
      id: idFrom(db.refunds.size, (number) => numberedId('RFD', number), db.refunds, profile),
      transaction_id: db.payments.requireWhere({ order_id }).id,
      order_id,
      amount,
      refund_reason,
      refund_date: writeTime(now),
    })
    return { refund_id: id, transaction_id, amount, status, refund_date: withOffset(refund_date) }
  },
})

export const getPaymentStatus = defineTool({
  name: 'get_payment_status',
  description: "Read an order's first payment: how much, by what method, and whether it went through.",
  input: z.strictObject({ order_id: z.string() }),
  tables: { payments },
  writes: false,
  run({ order_id }, { db }) {
    const { id, charge_reason: _, ...payment } = db.payments.requireWhere({ order_id })
    return { transaction_id: id, ...withOffsets(payment, 'transaction_date') }
  },
})
