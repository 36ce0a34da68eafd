import { defineTool, epochMs, type RowOf, type Table, ToolError, withoutNulls, z } from '../../src/index.js'
import { bookingReference, newestFirst, siteOf } from './shared.js'
import { accounts, bookings } from './tables/index.js'

const accountId = z.string().describe("The company's account, such as CRP-20560914.")

function requirePrefix(prefix: string, id: string): void {
  if (!id.startsWith(prefix)) throw new ToolError(`Expected an id that starts with ${prefix}, but got "${id}"`)
}

function requireAccount(table: Table<typeof accounts>, corporate_account_id: string): RowOf<typeof accounts> {
  requirePrefix('CRP-', corporate_account_id)
  return table.requireWhere({ corporate_account_id })
}

export const generateCorporateInvoice = defineTool({
  name: 'corporate_api_generate_corporate_invoice',
  description: 'Get the invoice link and payment terms for a booking that was made under a corporate account.',
  input: z.object({ booking_reference: bookingReference, corporate_account_id: accountId }),
  tables: { accounts, bookings },
  writes: false,
  run({ booking_reference, corporate_account_id }, { db, profile }) {
    const { payment_terms } = requireAccount(db.accounts, corporate_account_id)
    requirePrefix('BKG-', booking_reference)
    if (db.bookings.requireWhere({ booking_reference }).corporate_account_id !== corporate_account_id) {
      throw new ToolError(`Booking ${booking_reference} was not made under account ${corporate_account_id}`)
    }
    return {
      invoice_url: `${siteOf(profile)}/corporate-invoices/${corporate_account_id}-${booking_reference}.pdf`,
      invoice_id: `INV-${booking_reference.replaceAll('BKG-', '')}-${corporate_account_id.replaceAll('CRP-', '')}`,
      payment_terms,
    }
  },
})

export const getAccountDetails = defineTool({
  name: 'corporate_api_get_account_details',
  description: 'Read a corporate account: its tier, status, contact, limits and payment terms.',
  input: z.object({ corporate_account_id: accountId }),
  tables: { accounts },
  writes: false,
  run: ({ corporate_account_id }, { db }) => ({
    account_data: withoutNulls(requireAccount(db.accounts, corporate_account_id)),
  }),
})

export const getCorporateBookingHistory = defineTool({
  name: 'corporate_api_get_corporate_booking_history',
  description: 'List all bookings under a corporate account, the most recently made first.',
  input: z.object({ corporate_account_id: accountId }),
  tables: { accounts, bookings },
  writes: false,
  run({ corporate_account_id }, { db, profile }) {
    requireAccount(db.accounts, corporate_account_id)
    return { corporate_bookings: newestFirst(db.bookings.filter({ corporate_account_id }), profile).map(withoutNulls) }
  },
})

export const verifyAccountStatus = defineTool({
  name: 'corporate_api_verify_account_status',
  description: 'See whether a corporate account is active, when it expires, and how many more bookings it may hold.',
  input: z.object({ corporate_account_id: accountId }),
  tables: { accounts, bookings },
  writes: false,
  run({ corporate_account_id }, { db, now, profile }) {
    const { account_status, expiration_date, booking_limit } = requireAccount(db.accounts, corporate_account_id)
    const held = db.bookings.filter({ corporate_account_id, booking_status: 'confirmed' }).length
    // The reference goes by the status alone, even after the expiry date.
    const hasExpired = !profile && expiration_date !== null && epochMs(expiration_date) < epochMs(now)
    return {
      is_active: account_status === 'active' && !hasExpired,
      expiration_date,
      booking_limit_remaining: Math.max(0, booking_limit - held),
    }
  },
})
