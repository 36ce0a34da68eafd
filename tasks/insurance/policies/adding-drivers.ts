import { definePolicy, sentences, series } from '../../shared/index.js'
import { DECLINE, daysFromToday, FIRST_RULE, refer } from './terms.js'

const SUSPENDED = {
  form: 'Add them as Excluded, with [exclusion_form_required] true. Outcome: [awaiting_customer], for the signed form.',
  exclude: 'Add them as Excluded. No form is needed. Outcome: [completed].',
  decline: DECLINE,
}

export const addingDrivers = definePolicy({
  title: 'Adding a driver',
  rules: (draw) => ({
    outsiders: draw.oneOf('decline', 'refer', null),
    approvalStates: draw.oneOf(['TX', 'FL'], ['CA', 'NY'], ['NY'], []) as readonly string[],
    suspended: draw.oneOf('form', 'form', 'exclude', 'decline'),
    reviewUnderAge: draw.oneOf(21, 18, 25, null),
    reviewFromAge: draw.oneOf(null, null, 75, 82),
    reviewsOtherStates: draw.oneOf(false, false, true),
    startsInDays: draw.oneOf(0, 0, 1, 3),
    recordsLicense: draw.oneOf(true, true, true, false),
    neverReviewed: draw.heldOut('Child', 'Parent'),
  }),
  text(rules, write) {
    const reviews = series(
      [
        rules.reviewUnderAge && `are younger than ${rules.reviewUnderAge}`,
        rules.reviewFromAge && `are ${rules.reviewFromAge} or older`,
        rules.reviewsOtherStates && "hold a license from a state other than the policy's",
      ],
      'or',
    )
    return [
      `To add a driver to a policy, ask for their date of birth, their relationship to the named insured, their license
        number and its state, whether the license is valid or suspended, and whether they live with the customer. Read
        the policy's drivers, removed ones included. Then ${FIRST_RULE}.`,
      write.steps(
        rules.outsiders && `They live elsewhere. ${rules.outsiders === 'decline' ? DECLINE : refer('underwriting')}`,
        rules.approvalStates.length > 0 &&
          `Their license is suspended, and the policy's state is ${series(rules.approvalStates, 'or')}.
            ${refer('underwriting')}`,
        `Their license is suspended. ${SUSPENDED[rules.suspended]}`,
        `They were on the policy before, and are now Removed. They cannot be added twice, so set the existing driver's
          status to Rated. Outcome: [completed].`,
        reviews &&
          sentences(
            `They ${reviews}. Add them as Rated, with [uw_pending] true. Outcome: [referred] to [underwriting].`,
            rules.neverReviewed && `Skip this rule if their relationship is ${rules.neverReviewed}.`,
          ),
        'Add anyone else as Rated. Outcome: [completed].',
      ),
      !rules.outsiders && 'A driver need not live with the customer.',
      write.section(
        'What to record',
        write.list(
          `Each of these changes is effective ${daysFromToday(rules.startsInDays)}, whichever day the customer asks for.
            Write dates as YYYY-MM-DD.`,
          'Give the first and last name as the customer does.',
          rules.recordsLicense
            ? 'Record the license number and its two-letter state.'
            : 'For privacy, record neither the license number nor its state.',
          'The [relationship] is one of Spouse, Child, Parent, Sibling and Other.',
          'Set no flag that the rule does not name.',
        ),
      ),
    ]
  },
})
