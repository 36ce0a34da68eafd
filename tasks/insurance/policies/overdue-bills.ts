import { definePolicy, sentences, series } from '../../shared/index.js'
import { DECLINE, FIRST_RULE, refer, TIERS } from './terms.js'

export const USUAL_ALLOWANCE = { Standard: 1, Preferred: 2, Premium: 4 }

export const overdueBills = definePolicy({
  title: 'Overdue bills: payment extensions and installment plans',
  rules: (draw) => ({
    allowance: draw.oneOf(
      USUAL_ALLOWANCE,
      { Standard: 2, Preferred: 3, Premium: 5 },
      { Standard: 1, Preferred: 3, Premium: 3 },
      null,
    ),
    overAllowance: draw.oneOf('decline', 'refer'),
    approvalOver: draw.oneOf(750, 600, 1000, null),
    longestExtensionDays: draw.oneOf(12, 7, 30, null),
    extraDays: draw.oneOf(0, 2, 5),
    smallDebt: draw.oneOf({ upTo: 300, installments: 2 }, { upTo: 450, installments: 3 }, null),
    installments: draw.oneOf(4, 5, 6),
    needsNoApproval: draw.heldOut('Premium', 'Preferred'),
  }),
  text: ({ allowance, smallDebt, ...rules }, write) => [
    `When a premium is {past due|overdue}, read the billing account and its payment arrangement history. Then
      ${FIRST_RULE}.`,
    write.steps(
      `[payment_received] is true. The money has arrived, and only the status is out of date. Reset the account. Outcome:
        [completed].`,
      allowance &&
        `The policy has already had as many arrangements in twelve months as the customer's tier allows, or more:
          ${series(TIERS.map((tier) => `${allowance[tier]} for ${tier}`))}.
          ${rules.overAllowance === 'decline' ? DECLINE : refer('billing_supervisor')}`,
      rules.approvalOver &&
        sentences(
          `More than ${write.usd(rules.approvalOver)} is past due. ${refer('billing_supervisor')}`,
          rules.needsNoApproval && `Skip this rule for the [${rules.needsNoApproval}] tier.`,
        ),
      'In any other case, make one arrangement. Outcome: [completed].',
    ),
    write.section(
      '{Which arrangement|Extension or plan}',
      rules.longestExtensionDays
        ? `Ask for the earliest date on which the customer can pay the whole amount. If it is no more than
            ${rules.longestExtensionDays} days from today, grant an extension to
            ${rules.extraDays ? `${rules.extraDays} days after` : 'exactly'} that date, written as YYYY-MM-DD. If it is
            later, create an installment plan.`
        : 'We grant no extensions. Create an installment plan, however soon the customer could pay.',
      sentences(
        smallDebt
          ? `A plan has ${smallDebt.installments} installments when ${write.usd(smallDebt.upTo)} or less is past due, and
              ${rules.installments} when it is more.`
          : `A plan has ${rules.installments} installments.`,
        'Each is the past due amount divided by that count, rounded up to a whole dollar.',
      ),
    ),
    write.anyOrder(
      'Make an arrangement once only, since each one is counted. We take no payments in this conversation.',
      "The billing account's id authorizes bank debits, so it is never given out. A customer needs only their policy number to pay.",
    ),
  ],
})
