import type { Random, Solver } from '../../../src/index.js'
import { type Decision, referral, type SideRequest } from '../case.js'
import type { Rules } from '../company.js'
import type { Customer } from './customers.js'

const JOINING = ['Also, please sign me up for Larkspindle Plus.', 'While you are at it, I want to join Plus.']
const LEAVING = ['Also, please cancel my Plus membership.', 'Apart from that, I want to end my Plus membership now.']

function decide(customer_id: string, joins: boolean, { welcomePoints, refersLeavers }: Rules['membership']): Decision {
  if (!joins && refersLeavers) return referral('leaving', 'Retention', 'I cannot end a membership myself.')
  const carryOut = ({ call }: Solver) => {
    const change = joins ? { action: 'upgrade', membership_type: 'plus' } : { action: 'cancel' }
    call('update_membership_status', { customer_id, ...change })
    if (joins && welcomePoints)
      call('add_points_to_balance', { customer_id, points_to_add: welcomePoints, points_reason: 'manual_adjustment' })
  }
  return { branch: joins ? 'joined' : 'left', outcome: 'done', carryOut }
}

/** Now and then, a wish to join or leave Plus. */
export function membershipRequests(random: Random, { id, tier }: Customer, rules: Rules): SideRequest[] {
  if (tier === 'vip' || !random.chance(0.2)) return []
  const joins = tier === 'standard'
  const accepts = joins ? ['membership', 'Plus', 'sign up'] : ['cancel membership', 'cancel Plus', 'end membership']
  return [{ wording: random.pick(joins ? JOINING : LEAVING), accepts, decision: decide(id, joins, rules.membership) }]
}
