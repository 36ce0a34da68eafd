import { definePolicy } from '../../shared/index.js'

const DIGITS = 'the last four digits of their Social Security number (SSN)'
const QUESTION = 'the security question from the profile'

const METHODS = {
  either: `If [has_ssn_on_file] is true, ask for ${DIGITS} and test them. If there is no SSN on file, or the digits are
    wrong, ask ${QUESTION} and test the answer. One correct secret verifies the customer.`,
  digits: `If [has_ssn_on_file] is true, ask for ${DIGITS} and test them. Wrong digits are final: nothing makes up for
    them. Only when there is no SSN on file, ask ${QUESTION} and test the answer instead.`,
  question: `Ask ${QUESTION} and test the answer. Only a correct answer verifies the customer. We no longer accept SSN
    digits.`,
  both: `If [has_ssn_on_file] is true, test two secrets: ${DIGITS}, and the answer to ${QUESTION}. Both must be correct.
    With no SSN on file, the answer is enough.`,
}

export const identity = definePolicy({
  title: 'Verifying identity and finding the policy',
  rules: (draw) => ({
    method: draw.oneOf('either', 'either', 'digits', 'question', 'both'),
    bothFor: draw.heldOut('Premium', 'Preferred'),
  }),
  text: ({ method, bothFor }, write) => [
    `{Verify every customer|Establish who is writing} before you discuss or change anything. Ask for their email address,
      find the customer by it, and read their profile.`,
    METHODS[method],
    bothFor &&
      method !== 'both' &&
      `Because of recent fraud, the [${bothFor}] tier has a rule of its own instead. ${METHODS.both}`,
    `Test one secret at a time. A name, date of birth or policy number proves nothing. If the person is not verified by
      these rules, do nothing that they asked for, and issue no document. Outcome: [not_verified].`,
    write.section(
      'Who may act on a policy',
      `Ask for the policy number and read the policy. The customer must be its named insured ([named_insured_id]) or its
        co-insured ([co_insured_id]). Both have the same rights, unless the rules for a request say otherwise. Where a
        rule goes by tier, it is the tier of the person who is asking.`,
      `If the policy number is not found, or the policy belongs to someone else, it was probably mistyped. Say nothing
        about that policy, ask the customer to check the number, and go on with the right one.`,
    ),
  ],
})
