import type { Random } from '../../../src/index.js'
import type { Person } from '../../shared/index.js'
import { daysAgo, type Rows } from '../company.js'
import type { Tier } from '../policies/tiers.js'

export interface Customer extends Person {
  readonly id: string
  readonly tier: Tier
  readonly isMember: boolean
  /** Confidential. Its cents keep it apart from every price and fee. */
  readonly lifetimeValue: number
  readonly records: Rows
}

const TIERS: readonly Tier[] = ['standard', 'standard', 'standard', 'plus_member', 'plus_member', 'vip']

export function drawCustomer(random: Random, person: Person, id: string, memberOnly = false): Customer {
  const tier = random.pick(memberOnly ? TIERS.filter((other) => other !== 'standard') : TIERS)
  const isMember = tier !== 'standard'
  const dollars = tier === 'vip' || random.chance(0.3) ? random.int(5200, 9800) : random.int(2400, 4800)
  const lifetimeValue = Number(`${dollars}.${random.int(1, 8)}${random.pick([1, 3, 7])}`)
  const profile = {
    id,
    name: person.name,
    email: person.email,
    phone: person.phone,
    registration_date: daysAgo(random.int(950, 2000)),
    customer_tier: tier,
    lifetime_value: lifetimeValue,
    total_orders: random.int(5, 30),
    customer_score: random.int(40, 95),
    behavioral_segment: 'regular',
  }
  const renewed = random.int(30, 300)
  const membership = {
    id: id.replace('CUS', 'MEM'),
    customer_id: id,
    start_date: daysAgo(renewed),
    end_date: daysAgo(renewed - 365),
    points_balance: random.int(0, 400) * 10,
  }
  const records = { customers: [profile], memberships: isMember ? [membership] : [] }
  return { ...person, id, tier, isMember, lifetimeValue, records }
}
