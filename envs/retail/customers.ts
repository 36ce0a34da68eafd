import { addDays, defineTool, integer, optional, type Profile, type Table, ToolError, z } from '../../src/index.js'
import { writeTime } from '../helpdesk/index.js'
import { freeId, withOffsets } from './conventions.js'
import { customers, memberships } from './tables/index.js'

const MEMBERSHIP_DAYS = 365

/** The reference takes the customer's first membership, even when a later one is the active one. */
function membershipOf(table: Table<typeof memberships>, customer_id: string, profile: Profile) {
  return (!profile && table.find({ customer_id, status: 'active' })) || table.requireWhere({ customer_id })
}

export const getCustomerProfile = defineTool({
  name: 'get_customer_profile',
  description: "Read a customer's contact details, tier and buying history, by id or by email address.",
  input: z.strictObject({
    customer_id: optional(z.string()),
    email: optional(z.string()).describe('Must match exactly. Used only when there is no customer_id.'),
  }),
  tables: { customers },
  writes: false,
  run({ customer_id, email }, { db }) {
    const customer = customer_id ? db.customers.require(customer_id) : email && db.customers.requireWhere({ email })
    if (!customer) throw new ToolError('Give a customer_id or an email')
    return withOffsets(customer, 'registration_date')
  },
})

export const getMembershipDetails = defineTool({
  name: 'get_membership_details',
  description: "Read a customer's active membership, with its dates and points. Fails if there is none.",
  input: z.strictObject({ customer_id: z.string() }),
  tables: { memberships },
  writes: false,
  run({ customer_id }, { db }) {
    const { id, ...membership } = db.memberships.requireWhere({ customer_id, status: 'active' })
    return { membership_id: id, ...withOffsets(membership, 'start_date', 'end_date') }
  },
})

export const addPointsToBalance = defineTool({
  name: 'add_points_to_balance',
  description: "Credit loyalty points to a customer's membership.",
  input: z.strictObject({
    customer_id: z.string(),
    points_to_add: integer(),
    points_reason: z.enum(['refund_return', 'service_recovery', 'manual_adjustment']),
  }),
  tables: { memberships },
  writes: true,
  run({ customer_id, points_to_add }, { db, profile }) {
    const { id, points_balance: old_balance } = membershipOf(db.memberships, customer_id, profile)
    const { points_balance } = db.memberships.update(id, { points_balance: old_balance + points_to_add })
    return { customer_id, old_balance, points_added: points_to_add, new_balance: points_balance }
  },
})

export const updateMembershipStatus = defineTool({
  name: 'update_membership_status',
  description:
    "Start a year's membership for a customer, or cancel theirs. Their tier changes with it, unless it is VIP.",
  input: z.strictObject({
    customer_id: z.string(),
    action: z.enum(['upgrade', 'cancel']),
    membership_type: optional(z.string()).describe('The plan to start, such as plus. An upgrade needs it.'),
  }),
  tables: { customers, memberships },
  writes: true,
  run({ customer_id, action, membership_type }, { db, now, profile }) {
    // The reference takes a VIP's tier away with any change of membership.
    const staysVip = db.customers.require(customer_id).customer_tier === 'vip' && !profile
    if (action === 'cancel') {
      db.memberships.update(membershipOf(db.memberships, customer_id, profile).id, { status: 'cancelled' })
      const { customer_tier } = db.customers.update(customer_id, { customer_tier: staysVip ? 'vip' : 'standard' })
      return { customer_id, new_tier: customer_tier, action_completed: 'cancelled' }
    }
    if (!membership_type) throw new ToolError('An upgrade needs a membership_type')
    const today = writeTime(now).slice(0, 10)
    const { id, start_date, end_date } = db.memberships.insert({
      id: freeId(db.memberships, 'MEM'),
      customer_id,
      membership_type,
      start_date: `${today}T00:00:00Z`,
      end_date: `${addDays(today, MEMBERSHIP_DAYS)}T23:59:59.999999Z`,
    })
    const { customer_tier } = db.customers.update(customer_id, { customer_tier: staysVip ? 'vip' : 'plus_member' })
    const term = withOffsets({ start_date, end_date }, 'start_date', 'end_date')
    return { customer_id, membership_id: id, new_tier: customer_tier, action_completed: 'upgraded', ...term }
  },
})
