import { definePolicy, series } from '../../shared/index.js'
import { ask, FIRST_RULE, REFUSE } from './terms.js'

export const ON_CALL = 'oncall-responders'

export const incidentAccess = definePolicy({
  title: 'Emergency production access during an incident',
  rules: (draw) => ({
    admitsContractors: draw.oneOf(false, false, true),
    emergencies: draw.oneOf(['SEV1', 'SEV2'], ['SEV1'], ['SEV1', 'SEV2', 'SEV3']) as readonly string[],
    onCallOnly: draw.oneOf(true, true, false),
    approver: draw.oneOf('it_security', 'manager'),
    level: draw.oneOf('engineer_prod', 'elevated'),
    hours: { sev1: draw.oneOf(8, 6, 12), other: draw.oneOf(4, 2, 3) },
    alertsSecurity: draw.oneOf('for a SEV1', 'at every severity', null),
    priority: draw.oneOf('high', 'urgent'),
  }),
  text: (rules, write) => [
    `Ask which incident the employee is working on, and which production system they need: [Payments Prod], [Cards Prod]
      or [Identity Prod]. Verify the incident before you grant anything, and go by the severity on record, not by what
      they say. ${FIRST_RULE}`,
    write.steps(
      `They are not in [product_engineering]${rules.admitsContractors ? '' : ', or they are a contractor'}: ${REFUSE}.`,
      `The incident is closed, or is not on the list: ${REFUSE}.`,
      `It is a ${series(rules.emergencies, 'or')}${rules.onCallOnly ? `, and they are in the Okta group [${ON_CALL}]` : ''}:
        break the glass, as below.`,
      `Otherwise ${ask(rules.approver)} ([access_request]), with [urgency] [critical] for a SEV1 and [urgent] for any
        other.`,
    ),
    write.section(
      'Breaking the glass',
      write.list(
        `Grant temporary [${rules.level}] access to that one system. If they have a lower level there, revoke it first.
          The access expires exactly ${rules.hours.sev1} hours from now for a SEV1, and ${rules.hours.other} hours from
          now for any other, written like [2030-11-04T14:00:00Z].`,
        'Send the manager an [incident_access_granted] notification.',
        rules.alertsSecurity &&
          `Send Security's approver a [breaking_glass_alert] notification ${rules.alertsSecurity}, in addition to the
            manager's.`,
      ),
      `Each of these notifications has the priority [${rules.priority}], the ticket's id, and nobody in copy. The policy on
        approvals says who these people are, and what to do if one is on leave.`,
    ),
  ],
})
