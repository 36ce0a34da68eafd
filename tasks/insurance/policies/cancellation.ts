import { definePolicy, sentences, series } from '../../shared/index.js'
import { DECLINE, daysFromToday, refer, unless } from './terms.js'

const CO_INSURED = {
  decline: `Only the named insured can cancel. ${DECLINE}`,
  consent: "We need the named insured's signature by mail. Change nothing. Outcome: [awaiting_customer].",
}

const earliest = (days: number) => (days < 0 ? `${-days} days before today` : daysFromToday(days))

export const cancellation = definePolicy({
  title: "Cancelling a policy at the customer's request",
  rules: (draw) => ({
    coInsured: draw.oneOf('decline', 'consent', null),
    blockedBy: draw.oneOf(['Major'], ['Moderate', 'Major'], []) as readonly string[],
    noticeDays: { insured: draw.oneOf(0, -10, 1, 5), uninsured: draw.oneOf(15, 7, 30) },
    removesVehicles: draw.oneOf(false, false, true),
    atMonthEnd: draw.heldOut(true),
  }),
  text: (rules, write) => [
    'When a customer asks to cancel, read their policy and its claims.',
    unless(
      write,
      [
        rules.coInsured && `The customer is the co-insured. ${CO_INSURED[rules.coInsured]}`,
        rules.blockedBy.length > 0 &&
          `The policy has an open claim of ${series(rules.blockedBy, 'or')} severity. Smaller claims and closed ones do not
          matter. ${refer('claims')}`,
      ],
      'Schedule the cancellation with the reason User Requested. Outcome: [completed].',
    ),
    write.section(
      'The cancellation date',
      'Ask on which date the customer wants coverage to end, and whether they have other insurance in force.',
      write.table(
        ['The customer', 'Earliest date allowed'],
        ['Has other insurance', earliest(rules.noticeDays.insured)],
        ['Has no other insurance', earliest(rules.noticeDays.uninsured)],
      ),
      sentences(
        'Take the date that they want, or the earliest allowed date if theirs comes before it.',
        rules.atMonthEnd && 'Then move it to the last day of its month, since we bill whole months.',
        'Write it as YYYY-MM-DD.',
      ),
    ),
    rules.removesVehicles
      ? `When you schedule a cancellation, also set each of the policy's vehicles to Removed, effective on the
          cancellation date. Leave the drivers and the billing as they are.`
      : 'Leave the vehicles, the drivers and the billing as they are.',
  ],
})
