import {
  decimal,
  defineTool,
  type NewRow,
  optional,
  pick,
  type ToolContext,
  ToolError,
  withoutNulls,
  z,
} from '../../src/index.js'
import { idFrom } from '../shared/columns.js'
import { Money, toCents } from './money.js'
import { bookingReference, customerId, newestFirst, serialId, siteOf, stampOf } from './shared.js'
import { bookings, paymentMethods, transactions } from './tables/index.js'

const dollars = decimal().describe('In US dollars, such as "84.50". Rounded half up to cents.')

type Entry = Omit<NewRow<typeof transactions>, 'id' | 'transaction_id' | 'created_at' | 'updated_at'>

/** Adds a transaction. As in the reference, disputes are numbered among themselves, and the others among all rows. */
function record(
  { db: { transactions: ledger }, ...clock }: ToolContext<{ transactions: typeof transactions }>,
  entry: Entry,
) {
  const isDispute = entry.transaction_type === 'dispute'
  const count = isDispute ? ledger.filter({ transaction_type: 'dispute' }).length : ledger.size
  const id = idFrom(count + 1, (number) => serialId(isDispute ? 'DSP' : 'TXN', number), ledger, clock.profile)
  const stamp = stampOf(isDispute ? 'dispute' : 'payment', clock)
  const amount = toCents(entry.amount)
  return ledger.insert({ ...entry, id, transaction_id: id, amount, created_at: stamp, updated_at: stamp })
}

export const checkPaymentStatus = defineTool({
  name: 'payment_api_check_payment_status',
  description: "Read the status and payment method of a booking's latest transaction, of whatever type.",
  input: z.object({ booking_reference: bookingReference }),
  tables: { transactions },
  writes: false,
  run({ booking_reference }, { db, profile }) {
    const [latest] = newestFirst(db.transactions.filter({ booking_reference }), profile)
    if (!latest) throw new ToolError(`No transaction found with booking_reference ${booking_reference}`)
    return pick(latest, 'payment_status', 'transaction_id', 'payment_method')
  },
})

export const generateInvoice = defineTool({
  name: 'payment_api_generate_invoice',
  description: 'Get a link to the invoice for a booking.',
  input: z.object({
    booking_reference: bookingReference,
    invoice_type: z.string().describe('The kind of document that the guest wants, in a word or two.'),
  }),
  tables: { bookings },
  writes: false,
  run({ booking_reference }, { db, ...clock }) {
    db.bookings.requireWhere({ booking_reference })
    const name = `${booking_reference}-${stampOf('payment', clock).slice(0, 19).replace(/\D/g, '')}`
    return { invoice_url: `${siteOf(clock.profile)}/invoices/${name}.pdf`, invoice_id: `INV-${name}` }
  },
})

export const getTransactionHistory = defineTool({
  name: 'payment_api_get_transaction_history',
  description:
    'List the charges, refunds and disputes of a customer or a booking, newest first. Given both, both must match.',
  input: z.object({ customer_id: optional(customerId), booking_reference: optional(bookingReference) }),
  tables: { transactions },
  writes: false,
  run({ customer_id, booking_reference }, { db, profile }) {
    if (!customer_id && !booking_reference) throw new ToolError('Give a customer_id or a booking_reference')
    const wanted = withoutNulls({ customer_id: customer_id || null, booking_reference: booking_reference || null })
    return { transactions: newestFirst(db.transactions.filter(wanted), profile).map(withoutNulls) }
  },
})

export const processCharge = defineTool({
  name: 'payment_api_process_charge',
  description: 'Charge the guest an extra amount on a booking, such as a fee or a rise in price.',
  input: z.object({ booking_reference: bookingReference, charge_amount: dollars, reason: z.string() }),
  tables: { bookings, transactions },
  writes: true,
  run({ booking_reference, charge_amount: amount, reason }, { db, ...clock }) {
    const { customer_id } = db.bookings.requireWhere({ booking_reference })
    // Checked before rounding, so that 0.004 is charged as 0.00, as in the reference.
    if (new Money(amount).lte(0)) throw new ToolError(`A charge must be above zero, which ${amount} is not`)
    const charge = record(
      { db, ...clock },
      {
        transaction_type: 'charge',
        payment_status: 'successful',
        booking_reference,
        customer_id,
        amount,
        reason,
      },
    )
    return pick(charge, 'transaction_id', 'payment_status')
  },
})

export const processChargeDispute = defineTool({
  name: 'payment_api_process_charge_dispute',
  description: 'Open a dispute about a transaction. It goes to review; nothing is paid back yet.',
  input: z.strictObject({
    transaction_id: z.string().describe('The contested transaction, from the transaction history.'),
    dispute_reason: z.string(),
    dispute_amount: dollars,
  }),
  tables: { transactions },
  writes: true,
  run({ transaction_id, dispute_reason: reason, dispute_amount: amount }, { db, ...clock }) {
    const { booking_reference, customer_id } = db.transactions.requireWhere({ transaction_id })
    const dispute = record(
      { db, ...clock },
      {
        transaction_type: 'dispute',
        payment_status: 'pending',
        booking_reference,
        customer_id,
        amount,
        reason,
      },
    )
    return { dispute_case_id: dispute.id, dispute_status: 'under_review' }
  },
})

export const processRefund = defineTool({
  name: 'payment_api_process_refund',
  description: 'Pay an amount back to the guest of a booking. It does not check the amount, or cancel the booking.',
  input: z.object({ booking_reference: bookingReference, refund_amount: dollars, reason: z.string() }),
  tables: { bookings, transactions },
  writes: true,
  run({ booking_reference, refund_amount: amount, reason }, { db, ...clock }) {
    const { customer_id } = db.bookings.requireWhere({ booking_reference })
    const { transaction_id, payment_status, processing_time_estimate } = record(
      { db, ...clock },
      {
        transaction_type: 'refund',
        payment_status: 'successful',
        booking_reference,
        customer_id,
        amount,
        reason,
        processing_time_estimate: '3-5 business days', // hashed, so spelled as in the reference
      },
    )
    return { transaction_id, refund_status: payment_status, processing_time_estimate }
  },
})

export const updatePaymentMethod = defineTool({
  name: 'payment_api_update_payment_method',
  description: 'Accept a new payment method for a customer who has a booking.',
  input: z.object({
    customer_id: customerId,
    new_payment_method: z.string().describe("The new card or its token, ending in the card's last four digits."),
  }),
  tables: { bookings, paymentMethods },
  writes: true,
  run({ customer_id, new_payment_method }, { db, profile }) {
    db.bookings.requireWhere({ customer_id })
    const ending = [...new_payment_method].slice(-4)
    const last4 = ending.length === 4 ? ending.join('') : '****'
    // The reference reports success and stores nothing.
    if (!profile && db.paymentMethods.has(customer_id)) db.paymentMethods.update(customer_id, { last4 })
    else if (!profile) db.paymentMethods.insert({ customer_id, last4 })
    return { success: true, payment_method_last4: last4 }
  },
})
