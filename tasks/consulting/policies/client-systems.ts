import { definePolicy, names, sentences } from '../../shared/index.js'
import { CLIENTS } from '../parts/catalog.js'
import { approvalBy } from './approvals.js'

export const clientSystems = definePolicy({
  title: 'Access to client systems and VPN',
  rules: (draw) => ({
    failuresGoTo: draw.oneOf('Security', 'Compliance'),
    checksHighest: draw.oneOf(false, true),
    needsTraining: draw.oneOf(true, false),
    approvalFor: draw.oneOf<[string[], string[], string[]]>(['admin'], ['admin', 'contributor'], []),
    approver: draw.oneOf('engagement', 'line'),
    usesVpn: draw.oneOf(true, false),
    usesOkta: draw.oneOf(false, true),
    readOnlyIfSecure: draw.heldOut(true),
  }),
  text: (rules, write) => [
    `Ask which engagement it is for, and what the employee has to do in the system. That gives the access type:
      [read_only] for looking things up, [contributor] for entering or changing data, and [admin] for managing its users
      and settings.`,
    rules.readOnlyIfSecure && 'For a [high_security] client it is always [read_only], whatever they have to do.',
    '{Stop at the first step that applies|The first of these that fits decides}.',
    write.steps(
      'The employee does not work on that engagement (see the policy on engagement staffing): {refuse|decline}.',
      `Their background check has the status [failed]: refer the request to ${rules.failuresGoTo} and change nothing.`,
      `They lack any of the prerequisites below: start all that are missing, and grant nothing. The outcome is awaiting
        the employee.`,
      rules.approvalFor.length > 0 &&
        `The access type is ${names(rules.approvalFor)}: this takes
          ${approvalBy(rules.approver, 'client_access', 'the engagement code and no amount')}.`,
      `Otherwise${rules.approvalFor.length > 0 ? ', or once it is approved,' : ''} grant the access.`,
    ),
    write.section(
      'Prerequisites',
      write.list(
        `The clearance must be [cleared], at the client's level or above ([high_security] is above [standard]). Read the
          level from the background check. If a check is [in_progress], leave it running. In any other case where the
          clearance falls short, initiate one ${rules.checksHighest ? 'at [high_security], whatever the client' : "at the client's level"}.`,
        `An NDA, if the client requires one, must be [signed]. If it is [sent_for_signature], do not send it again. If it is
          unsigned or expired, send it.`,
        rules.needsTraining &&
          "The client's required courses must be completed. Enroll the employee in each one that is not. These need no approval.",
      ),
      !rules.needsTraining &&
        'Clients now run their required courses themselves. They are no prerequisite: enroll nobody.',
    ),
    write.section(
      'Granting',
      sentences(
        rules.usesVpn
          ? 'Provision the VPN for that client, unless the employee already has a VPN grant for that client.'
          : 'Provision no VPN: these systems no longer need one.',
        'Provision the system with the access type.',
        rules.usesOkta && "Also provision Okta access, under the system's name and with the same access type.",
        "The request is then done. Spell the system's name exactly as here:",
      ),
      write.table(
        ['Client', 'Id', 'Systems'],
        ...CLIENTS.map(({ name, id, systems }) => [name, id, systems.join(', ')]),
      ),
    ),
  ],
})
