import { datetime, decimal, defineTable, integer, optional, z } from '../../../src/index.js'
import { ignored } from '../../shared/columns.js'

export const profiles = defineTable({
  name: 'crm_api_customer_profiles',
  noun: 'customer',
  row: z.object({
    id: z.string(),
    customer_id: z.string(),
    email: z.string(),
    full_name: z.string(),
    vip_tier: z.enum(['standard', 'vip', 'platinum']).default('standard'),
    loyalty_program_status: optional(z.string()),
    lifetime_value: decimal().default('0'),
    total_bookings_count: integer().default(0),
    preferences: z.array(z.string()).default([]),
    special_notes: z.array(z.string()).default([]),
    complaint_count: integer().default(0),
    last_booking_date: optional(datetime()),
    created_at: datetime(),
    updated_at: datetime(),
  }),
  unstable: ['preferences', 'special_notes'],
  compareAs: { updated_at: ignored },
})

export const accounts = defineTable({
  name: 'corporate_api_corporate_accounts',
  noun: 'corporate account',
  row: z.object({
    // A column by accident in the reference, but it is hashed and shown to the agent.
    table_name: z.string().default('corporate_accounts'),
    id: z.string(),
    corporate_account_id: z.string(),
    company_name: z.string(),
    account_tier: z.enum(['enterprise', 'mid_market', 'small_business']),
    account_status: z.enum(['active', 'expired', 'pending']),
    contact_name: z.string(),
    contact_email: z.string(),
    contact_phone: z.string(),
    booking_limit: integer(),
    credit_limit: decimal(),
    payment_terms: z.string(),
    expiration_date: optional(datetime()),
    created_at: datetime(),
    updated_at: datetime(),
  }),
})

export const paymentMethods = {
  ...defineTable({
    name: 'payment_api_payment_methods',
    noun: 'payment method',
    key: 'customer_id',
    row: z.object({ customer_id: z.string(), last4: z.string() }),
  }),
  isExtra: true,
}
