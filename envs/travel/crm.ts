import { datetime, defineTool, integer, optional, pick, ToolError, withoutNulls, z } from '../../src/index.js'
import { customerId, equalsIgnoringCase, stampOf } from './shared.js'
import { profiles } from './tables/index.js'

export const checkVipStatus = defineTool({
  name: 'crm_api_check_vip_status',
  description: "Read a customer's VIP tier and their standing in the loyalty programme.",
  input: z.object({ customer_id: customerId }),
  tables: { profiles },
  writes: false,
  run: ({ customer_id }, { db }) =>
    pick(db.profiles.requireWhere({ customer_id }), 'vip_tier', 'loyalty_program_status'),
})

export const getCustomerPreferences = defineTool({
  name: 'crm_api_get_customer_preferences',
  description: "Read a customer's saved preferences and the notes that staff keep on them.",
  input: z.object({ customer_id: customerId }),
  tables: { profiles },
  writes: false,
  run: ({ customer_id }, { db }) => pick(db.profiles.requireWhere({ customer_id }), 'preferences', 'special_notes'),
})

export const getCustomerProfile = defineTool({
  name: 'crm_api_get_customer_profile',
  description: "Read a customer's whole profile, found by id or by email address.",
  input: z.object({
    customer_id: optional(customerId),
    email: optional(z.string()).describe('Used only when there is no customer_id. Case is ignored.'),
  }),
  tables: { profiles },
  writes: false,
  run({ customer_id, email }, { db }) {
    if (customer_id) return { customer_data: withoutNulls(db.profiles.requireWhere({ customer_id })) }
    if (!email) throw new ToolError('Give a customer_id or an email')
    const profile = db.profiles.find((row) => equalsIgnoringCase(row.email, email))
    if (!profile) throw new ToolError(`No customer found with email ${email}`)
    return { customer_data: withoutNulls(profile) }
  },
})

export const updateCustomerInfo = defineTool({
  name: 'crm_api_update_customer_info',
  description: "Change a customer's profile. Send only the fields that change.",
  input: z.strictObject({
    customer_id: customerId,
    email: optional(z.string()),
    full_name: optional(z.string()),
    preferences: optional(z.array(z.string())).describe('Replaces the whole list, so repeat those that stay.'),
    special_notes: optional(z.array(z.string())).describe('Notes for staff. Replaces the whole list.'),
    complaint_count: optional(integer()).describe('The new total, not the number to add.'),
    loyalty_program_status: optional(z.string()),
    last_booking_date: optional(datetime()),
  }),
  tables: { profiles },
  writes: true,
  run({ customer_id, ...wanted }, { db, ...clock }) {
    const changes = withoutNulls(wanted)
    const updated_fields = Object.keys(changes)
    if (updated_fields.length === 0) throw new ToolError('Give at least one field to change')
    db.profiles.update(db.profiles.requireWhere({ customer_id }).id, {
      ...changes,
      updated_at: stampOf('profileChange', clock),
    })
    return { success: true, updated_fields }
  },
})
