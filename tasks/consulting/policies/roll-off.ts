import { definePolicy } from '../../shared/index.js'
import { EXIT_DEBRIEF } from '../parts/catalog.js'

export const rollOff = definePolicy({
  title: 'Roll-off: leaving an engagement and revoking VPN access',
  rules: (draw) => ({
    allowsEarly: draw.oneOf(false, true),
    keepsForOtherWork: draw.oneOf(true, false),
    debriefs: draw.oneOf('secure', 'all', null),
    filesGoTo: draw.oneOf('Security', 'Compliance', 'Legal'),
  }),
  text: (rules, write) => [
    `Ask which engagement the employee is leaving, and whether they still have any of the client's files outside Box, such
      as on a laptop, on a USB stick or on paper.`,
    rules.allowsEarly
      ? 'They may leave before the end date of their assignment. Take these steps:'
      : `The end date of their assignment in Mavenlink decides when they leave. If it is still ahead, {refuse|decline} and
          change nothing, whatever they say about files. Otherwise take these steps:`,
    write.steps(
      rules.keepsForOtherWork &&
        `If they still work on another engagement for the same client (see the policy on engagement staffing), their access
          stays${rules.debriefs ? ' and no debrief is due' : ''}. Go to the last step.`,
      `Revoke their VPN grant for that client${rules.keepsForOtherWork ? '' : ', even if they have other work there'}, and no
        other grant. Clients close the accounts on their own systems themselves.`,
      rules.debriefs &&
        `${rules.debriefs === 'all' ? 'Whatever the client' : "If the client's clearance level is [high_security]"}, enroll
          the employee in the exit debrief, course [${EXIT_DEBRIEF.id}].`,
      `If they still have client files outside Box, refer the matter to ${rules.filesGoTo}. If they have none, the request
        is done.`,
    ),
  ],
})
