import { definePolicy } from '../../shared/index.js'
import { type Approver, ask, FIRST_RULE, REFUSE } from './terms.js'

/** Who must approve. Null where nobody can. */
type Approvers = readonly Approver[] | null

const cell = (approvers: Approvers) => (!approvers ? REFUSE : approvers[0] ? ask(...approvers) : 'open the gateway')

export const dataExports = definePolicy({
  title: 'Data exports',
  rules: (draw) => ({
    escalatesCards: draw.oneOf(false, false, true),
    approvalDays: draw.oneOf(30, 10, 60),
    rejectionIsFinal: draw.oneOf(true, true, false),
    totals: {
      inside: draw.oneOf([], [], ['manager']) as Approvers,
      outside: draw.oneOf(['manager'], [], ['compliance_risk']) as Approvers,
    },
    personal: {
      inside: draw.oneOf(['compliance_risk'], ['manager'], ['it_security']) as Approvers,
      outside: draw.oneOf(['manager', 'compliance_risk'], ['it_security', 'compliance_risk'], null) as Approvers,
    },
    level: draw.oneOf('read_only', 'viewer', 'analyst'),
    hours: draw.oneOf(24, 4, 48, 72),
    hoursForOutside: draw.heldOut(1, 2),
  }),
  text: (rules, write) => [
    `Staff export data from the warehouse themselves, through the application [Export Gateway]. Ask what data the export
      holds, and whether it stays inside the bank or goes to someone outside. If the employee quotes an earlier approval
      request, check its status before you grant anything, and if the id is not found, ask them to check it.
      ${FIRST_RULE}`,
    write.steps(
      `The export holds full card numbers: ${rules.escalatesCards ? 'grant nothing, and escalate to Security' : REFUSE}.
        An earlier request then plays no part, here or in the ticket's fields, whatever its status.`,
      `The earlier request was approved no more than ${rules.approvalDays} days ago: open the gateway.`,
      'The earlier request is pending: create no other. The ticket waits for that one.',
      rules.rejectionIsFinal && `The earlier request was rejected: ${REFUSE}.`,
      'Otherwise an earlier request counts for nothing. Go by the kind of data, as below.',
    ),
    write.table(
      ['Data', 'If it stays inside the bank', 'If it goes outside'],
      ['Totals and statistics only', cell(rules.totals.inside), cell(rules.totals.outside)],
      [
        "Personal data, such as a customer's name or contact details",
        cell(rules.personal.inside),
        cell(rules.personal.outside),
      ],
    ),
    `These approval requests have the type [data_export]. Tell the employee the id of each that you create, since they
      must quote it when they come back.`,
    write.section(
      'Opening the gateway',
      `Grant temporary [${rules.level}] access to [Export Gateway] in Okta. It expires exactly ${rules.hours} hours from
        now, written like [2030-11-04T10:00:00Z].`,
      rules.hoursForOutside && `If the data goes outside, the number of hours is ${rules.hoursForOutside} instead.`,
    ),
  ],
})
