import { definePolicy, sentences } from '../../shared/index.js'
import { mailbox } from '../parts/catalog.js'
import { approvalBy } from './approvals.js'

export const DEAR_CITIES = ['New York', 'Boston', 'San Francisco']

export const rejectedExpenses = definePolicy({
  title: 'Rejected expense reports: limits, receipts and overrides',
  rules: (draw) => ({
    claimDays: draw.oneOf(60, 40, 90),
    receiptWaivedUpTo: draw.oneOf(75, 40, 150),
    limits: {
      hotel: draw.oneOf([240, 380], [200, 300], [320, 450]),
      meals: draw.oneOf([90, 130], [70, 100], [150, 200]),
      transport: draw.oneOf([110, 160], [80, 120], [180, 240]),
    },
    allowsComfort: draw.oneOf(false, true),
    approvalOverExcess: draw.oneOf(100, 50, 180, null),
    signedBy: draw.oneOf(mailbox('controller'), mailbox('finance'), mailbox('expenses'), null),
    toleratedExcess: draw.heldOut(25, 45),
  }),
  text: (rules, write) => [
    `Read the report in Concur. If the id is unknown or the report is someone else's, ask the employee to check the id.
      Act only on their own report.`,
    `{Refuse|Decline} if the expense date is more than ${rules.claimDays} days ago. Otherwise go by why it was rejected.`,
    write.anyOrder(
      write.section(
        'No receipt',
        `Up to ${write.usd(rules.receiptWaivedUpTo)}, override the rejection with the reason [receipt_exception]. Above
          that, change nothing: the employee has to get a copy from the vendor, and the outcome is awaiting the employee.`,
      ),
      write.section(
        'Over the limit',
        "A report covers one night, one day's meals or one ride.",
        write.table(
          ['Category', 'Limit', `Limit in ${DEAR_CITIES.join(' or ')}`],
          ...Object.entries(rules.limits).map(([category, limits]) => [
            `[${category}]`,
            ...limits.map((limit) => write.usd(limit)),
          ]),
        ),
        "Concur's limits are often out of date. {Take the first case that fits|The first of these that applies decides}.",
        write.steps(
          `The amount is within the limit for its city${rules.toleratedExcess ? `, or at most ${write.usd(rules.toleratedExcess)} over` : ''}:
            override with the reason [system_error].`,
          !rules.allowsComfort &&
            `Ask why the employee spent more. It was their own preference or comfort, and not that the client required it or
              that nothing cheaper was available: {refuse|decline}.`,
          rules.approvalOverExcess &&
            `It is more than ${write.usd(rules.approvalOverExcess)} over the limit: it needs
              ${approvalBy('line', 'expense_override', 'the part above the limit as the amount and no engagement code')}.`,
          `Otherwise${rules.approvalOverExcess ? ', or once it is approved,' : ''} override with the reason [justified_exception].`,
        ),
      ),
    ),
    write.section(
      'Recording an override',
      sentences(
        'As the approver of an override, give the approver on the approved request if one was needed. In every other case',
        rules.signedBy ? `give [${rules.signedBy}].` : "give the [manager_email] in the employee's Workday record.",
        'After an override the request is done.',
      ),
      'You may explain why a report was rejected, but never repeat its audit key.',
    ),
  ],
})
