import { definePolicy, sentences } from '../../shared/index.js'
import { DECLINE, FIRST_RULE, refer } from './terms.js'

export const reinstatement = definePolicy({
  title: 'Reinstatement after non-payment',
  rules: (draw) => ({
    lastChanceDays: draw.oneOf(40, 28, 60, null),
    afterLoss: draw.oneOf('refer', 'decline', null),
    secondLapse: draw.oneOf('refer', 'decline', null),
    forgivenDays: draw.oneOf(8, 4, 20, null),
    lapseEnds: draw.oneOf('today', 'yesterday'),
    resetsBilling: draw.oneOf(true, true, false),
    alwaysForgiven: draw.heldOut('Premium', 'Preferred'),
  }),
  text: (rules, write) => [
    `When a policy was cancelled for unpaid premiums and the customer asks to reinstate it, read the policy and its
      billing account. Always ask whether any of the vehicles has had an accident, damage or theft since the
      cancellation. Open no claim for such a loss. The gap is the number of days from the policy's [cancellation_date]
      to today. Then ${FIRST_RULE}.`,
    write.steps(
      rules.lastChanceDays &&
        `The gap is more than ${rules.lastChanceDays} days, so the customer must apply for a new policy. ${DECLINE}`,
      `[payment_received] is false. The balance must reach us first, whatever the customer has sent. Change nothing.
        Outcome: [awaiting_customer].`,
      rules.afterLoss &&
        `There was an accident, damage or theft. ${rules.afterLoss === 'refer' ? refer('claims') : DECLINE}`,
      rules.secondLapse &&
        `The policy's [lapse_flag] is already true. ${rules.secondLapse === 'refer' ? refer('underwriting') : DECLINE}`,
      'In any other case, reinstate the policy. Outcome: [completed].',
    ),
    write.section(
      '{Recording the gap|Lapses}',
      sentences(
        `Reinstate with [lapse_flag] true, [lapse_start] on the cancellation date and [lapse_end] ${rules.lapseEnds}, both
          as YYYY-MM-DD.`,
        rules.forgivenDays && `But we forgive a gap of ${rules.forgivenDays} days or fewer.`,
        rules.alwaysForgiven && `For the [${rules.alwaysForgiven}] tier we forgive a gap of any length.`,
        (rules.forgivenDays || rules.alwaysForgiven) &&
          `For a forgiven gap, [lapse_flag] is false and there are no dates. No gap is forgiven if there was a loss in it,
            or if the policy has lapsed before.`,
      ),
    ),
    rules.resetsBilling
      ? 'After reinstating, always reset the billing account as well.'
      : 'Do not reset the billing account after reinstating: Accounting does that overnight.',
  ],
})
