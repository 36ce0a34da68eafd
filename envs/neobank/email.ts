import { defineTool, optional, ToolError, z } from '../../src/index.js'
import { strip } from '../shared/python-text.js'
import { nextId, relatedTicket, SYSTEM, workEmail } from './conventions.js'
import { emailPriority, employees, notifications, notificationType } from './tables/index.js'

export const sendNotification = defineTool({
  name: 'email_notification_api_send_notification',
  description: 'Queue an email to an employee, and keep a record of it. Departing and former staff cannot be emailed.',
  input: z.strictObject({
    recipient_email: workEmail("The recipient's"),
    notification_type: notificationType.describe('What the email is about.'),
    subject: z.string(),
    body: z.string(),
    ticket_id: relatedTicket,
    priority: optional(emailPriority).describe('Normal unless given.'),
    cc_emails: optional(z.string()).describe('Addresses to copy, in one string with commas between them.'),
  }),
  tables: { employees, notifications },
  writes: true,
  run({ priority, cc_emails, ...message }, { db, profile }) {
    const { id: recipient_id, email, employment_status } = db.employees.requireWhere({ email: message.recipient_email })
    if (employment_status === 'departing' || employment_status === 'terminated') {
      throw new ToolError(`Nothing was sent, because ${email} is ${employment_status}`)
    }
    const { id, delivery_status } = db.notifications.insert({
      id: nextId('NTF', db.notifications, profile),
      recipient_id,
      ...message,
      priority: priority ?? 'normal',
      cc_emails: cc_emails ? cc_emails.split(',').map(strip) : null,
      sent_by: SYSTEM,
    })
    return { notification_id: id, delivery_status }
  },
})
