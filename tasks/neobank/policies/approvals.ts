import { definePolicy, names } from '../../shared/index.js'

export const approvals = definePolicy({
  title: 'Approvals: finding the approver and the stand-in',
  rules: (draw) => ({
    /** The place in the manager chain, from 0. */
    managerRank: draw.oneOf(0, 0, 0, 1),
    usesStandIn: draw.oneOf(true, true, false),
    urgentFor: draw.oneOf(
      [],
      ['customer_support', 'sales'],
      ['product_engineering', 'finance_accounting', 'compliance_risk'],
    ) as readonly string[],
    contractorsAreExceptions: draw.heldOut(true),
  }),
  text: (rules, write) => [
    `Each topic's policy says whether an approval is needed, from whom, and with which [request_type]. An employee's word
      that someone has agreed is not an approval.`,
    write.section(
      'Who the approver is',
      write.list(
        rules.managerRank === 0
          ? `Wherever a policy says "the manager", it means the first person in the employee's manager chain.`
          : `Wherever a policy says "the manager", it means the second person in the employee's manager chain. Team leads
              no longer act for their staff in IT matters.`,
        `Security, Finance and Compliance each have one approver. The approver lookup names them for [it_security],
          [finance_accounting] and [compliance_risk].`,
      ),
      rules.usesStandIn
        ? `Always check a person's contact details before you send them an approval request or a notification. If they are
            on leave, send it to the backup approver named there, their stand-in, and not to them.`
        : `Send an approval request or a notification to that person even when they are on leave, and never to a stand-in:
            their mail is forwarded.`,
    ),
    write.section(
      'Asking for approval',
      write.list(
        `For each thing that needs approval, create one request for each of its approvers, all now, even if two of them
          turn out to be the same person. Give the employee as requester, and the ticket's id.`,
        rules.urgentFor.length > 0
          ? `Unless the topic's policy sets [urgency], it is [urgent] for staff in ${names(rules.urgentFor)}, and left out
              for everyone else.`
          : "Leave [urgency] out unless the topic's policy sets it.",
        rules.contractorsAreExceptions &&
          "Every request for a contractor has the type [exception_request], whatever the topic's policy says.",
        'Approvers do not answer during the conversation. Carry out no part of what is waiting for approval.',
      ),
    ),
  ],
})
