import { datetime, defineTable, optional, z } from '../../../src/index.js'
import { TICKETS, tableName } from './names.js'

export const requestType = z.enum([
  'access_request',
  'hardware_purchase',
  'data_export',
  'license_purchase',
  'exception_request',
])
export const urgency = z.enum(['standard', 'urgent', 'critical'])

export const approvals = defineTable({
  name: tableName('approval_requests'),
  noun: 'approval request',
  row: z.strictObject({
    id: z.string(),
    request_type: requestType,
    requester_id: z.string(),
    approver_id: z.string(),
    status: z.enum(['pending', 'approved', 'rejected', 'cancelled']),
    urgency: urgency.default('standard'),
    details: z.string(),
    ticket_id: optional(z.string()),
    created_at: optional(datetime()),
    decided_at: optional(datetime()),
    approver_feedback: optional(z.string()),
  }),
  unstable: ['details'],
  generated: ['id'],
  references: { ticket_id: TICKETS },
})

export const notificationType = z.enum([
  'access_provisioned',
  'access_revoked',
  'incident_access_granted',
  'post_facto_manager_alert',
  'breaking_glass_alert',
  'hardware_assigned',
  'hardware_ordered',
  'ticket_update',
  'escalation_notice',
])
export const emailPriority = z.enum(['low', 'normal', 'high', 'urgent'])

export const notifications = defineTable({
  name: tableName('email_notifications'),
  noun: 'notification',
  row: z.strictObject({
    id: z.string(),
    recipient_id: z.string(),
    recipient_email: z.string(),
    notification_type: notificationType,
    subject: z.string(),
    body: z.string(),
    ticket_id: optional(z.string()),
    priority: emailPriority.default('normal'),
    cc_emails: optional(z.array(z.string())),
    sent_at: optional(datetime()),
    delivery_status: z.enum(['queued', 'sent', 'delivered', 'failed', 'bounced']).default('queued'),
    delivered_at: optional(datetime()),
    sent_by: z.string(),
  }),
  unstable: ['subject', 'body'],
  generated: ['id'],
  references: { ticket_id: TICKETS },
  unordered: ['cc_emails'],
})
