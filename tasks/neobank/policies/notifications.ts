import { definePolicy, sentences } from '../../shared/index.js'

const OCCASIONS = {
  access_provisioned: 'Granted access to an application or to the Export Gateway (emergency access has its own rules)',
  hardware_assigned: 'Assigned a device from stock',
  hardware_ordered: 'Ordered hardware',
  ticket_update: 'Allocated a software license',
  escalation_notice: 'Escalated to Security or to IT Operations',
}

export type Occasion = keyof typeof OCCASIONS

export const notifications = definePolicy({
  title: 'Email notifications',
  rules: (draw) => ({
    due: (Object.keys(OCCASIONS) as Occasion[]).flatMap((occasion) => {
      // Someone who is locked out cannot read their mail.
      const to = draw.oneOf(null, null, null, 'manager', occasion === 'escalation_notice' ? 'manager' : 'employee')
      return to ? [{ occasion, to, priority: draw.oneOf('normal', 'low', 'high') }] : []
    }),
    copiesEmployee: draw.oneOf(false, true),
  }),
  text: ({ due, copiesEmployee }, write) => [
    `The helpdesk and the approval system write to people by themselves. Send a notification only where a policy tells
      you to.`,
    due.length > 0 &&
      write.section(
        '{When to send one|Notifications that are due}',
        write.table(
          ['What you did', '[notification_type]', 'Recipient', '[priority]'],
          ...due.map(({ occasion, to, priority }) => [
            OCCASIONS[occasion],
            `[${occasion}]`,
            `the ${to}`,
            `[${priority}]`,
          ]),
        ),
        sentences(
          `Send each type once at most in a conversation, with the ticket's id and a subject and body of your own. The
            policy on approvals says who the manager is, and what to do if they are on leave.`,
          copiesEmployee
            ? 'Put the employee in copy of those that go to the manager, and copy nobody else.'
            : 'Put nobody in copy.',
        ),
      ),
  ],
})
