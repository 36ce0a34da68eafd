import { definePolicy, sentences } from '../../shared/index.js'
import { DECLINE, refer, unless } from './terms.js'

const PAID_USE = 'The vehicle will carry passengers or deliveries for pay. Commuting is private use.'
const REMOVED_ON = {
  today: 'today, whenever it was sold',
  start: "on the day that the new one's coverage starts",
  purchase: 'on the day that the new one was bought',
}

export const vehicles = definePolicy({
  title: 'Adding or replacing a vehicle',
  rules: (draw) => ({
    paidUse: draw.oneOf('decline', 'refer', 'review'),
    mostVehicles: draw.oneOf(3, 3, null),
    /** How far back coverage may start. */
    graceDays: draw.oneOf('per_policy', 14, 30, null),
    reviewFromClaims: draw.oneOf(2, 1, null),
    reviewBeforeYear: draw.oneOf(null, null, 2018, 2020),
    removedOn: draw.oneOf('today', 'start', 'purchase'),
    claimKeepsOld: draw.oneOf(true, true, false),
    neverReviewed: draw.heldOut('Premium', 'Preferred'),
  }),
  text(rules, write) {
    const grace = rules.graceDays === 'per_policy' ? "the policy's [automatic_extension_days]" : rules.graceDays
    const reviews = write.list(
      rules.paidUse === 'review' && PAID_USE,
      rules.reviewFromClaims && `The policy's [at_fault_claims_3_years] is ${rules.reviewFromClaims} or more.`,
      rules.reviewBeforeYear && `The model year is earlier than ${rules.reviewBeforeYear}.`,
    )
    return [
      `When a customer {has bought|wants to insure} a new car, ask for its VIN, year, make and model, the purchase date,
        how it will be used, and whether it replaces a vehicle on the policy, and which. Validate the VIN, and ask for
        it again if it is refused.`,
      unless(
        write,
        [
          rules.paidUse === 'decline' && `${PAID_USE} ${DECLINE}`,
          rules.paidUse === 'refer' && `${PAID_USE} ${refer('underwriting')}`,
          rules.mostVehicles &&
            `The policy already has ${rules.mostVehicles} active vehicles, and the new one replaces none of them. ${DECLINE}`,
        ],
        'Add the vehicle, with the make and the model as the customer spells them.',
      ),
      write.anyOrder(
        write.section(
          '{When coverage starts|The effective date}',
          sentences(
            grace
              ? `If the car was bought no more than ${grace} days ago, coverage starts on the purchase date. Otherwise it
                  starts today.`
              : 'Coverage starts today, whenever the car was bought.',
            'Write dates as YYYY-MM-DD.',
          ),
        ),
        write.section(
          'Underwriting',
          reviews ? 'Set [uw_pending] to true if any of this holds, and not otherwise:' : 'Never set [uw_pending].',
          reviews,
          reviews &&
            rules.neverReviewed &&
            `The [${rules.neverReviewed}] tier is exempt: its vehicles are never marked [uw_pending].`,
        ),
        write.section(
          'The replaced vehicle',
          sentences(
            `Set it to Removed, effective ${REMOVED_ON[rules.removedOn]}.`,
            rules.claimKeepsOld
              ? `But look at its claims first. With an open claim it must stay on the policy, and the new one is added
                  all the same, however many that makes.`
              : 'An open claim on it is no obstacle.',
          ),
        ),
      ),
      write.section(
        'The outcome of adding a vehicle',
        unless(
          write,
          [
            reviews && 'You set [uw_pending]: [referred] to [underwriting].',
            rules.claimKeepsOld && 'The replaced vehicle had to stay: [referred] to [claims].',
          ],
          'It is [completed].',
        ),
      ),
    ]
  },
})
