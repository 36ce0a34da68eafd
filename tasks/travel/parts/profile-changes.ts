import type { Random } from '../../../src/index.js'
import { namesake, person } from '../../shared/index.js'
import { CHANGED, type Decision, refused } from '../case.js'
import type { Rules } from '../company.js'
import type { Visit } from './visit.js'

export type Detail = 'name' | 'email address' | 'card'

/** A wish, on the side, to have a detail of the profile changed. */
export function profileChange(random: Random, detail: Detail, { guest, profile }: Visit, rules: Rules) {
  const value = {
    name: `${guest.firstName} ${guest.lastName}-${person(random).lastName}`,
    'email address': namesake(random, guest).email,
    card: `tok_${random.digits(8)}`,
  }[detail]
  const handle: Decision['handle'] = (clerk) => {
    if (rules.profileDetails.locked === detail)
      return refused(`I cannot change your ${detail}: please do that in your account.`)
    if (detail !== 'card') clerk.updateProfile({ [detail === 'name' ? 'full_name' : 'email']: value })
    else clerk.solver.call('payment_api_update_payment_method', { customer_id: profile.id, new_payment_method: value })
    return CHANGED
  }
  return { wording: `Please also change the ${detail} on my profile to "${value}".`, handle }
}
