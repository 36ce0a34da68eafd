import { boolean, defineTable, integer, optional, z } from '../../../src/index.js'
import { asDay, each } from '../../shared/columns.js'

export const billingAccounts = defineTable({
  name: 'billing_billing_accounts',
  noun: 'billing account',
  row: z.object({
    id: z.string(),
    policy_id: z.string(),
    customer_id: z.string(),
    status: z
      .enum(['Current', 'Past Due', 'In Grace Period', 'Pending Cancellation', 'Cancelled', 'Lapsed'])
      .default('Current'),
    monthly_payment: integer(),
    past_due_amount: integer().default(0),
    current_due_date: z.string(),
    payment_received: boolean().default(false),
    arrangement_type: z.enum(['None', 'Extension', 'Installment Plan']).default('None'),
    arrangements_12_months: integer().default(0),
    new_due_date: optional(z.string()),
    installment_count: optional(integer()),
    installment_amount: optional(integer()),
  }),
  compareAs: each(asDay, 'current_due_date', 'new_due_date'),
})
