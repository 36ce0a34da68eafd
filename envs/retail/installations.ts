import { datetime, defineTool, optional, ToolError, withOffset, z } from '../../src/index.js'
import { withOffsets } from './conventions.js'
import { installations } from './tables/index.js'

export const getInstallationJob = defineTool({
  name: 'get_installation_job',
  description: "Read an installation appointment, by its own id or by its order's.",
  input: z.strictObject({
    job_id: optional(z.string()),
    order_id: optional(z.string()).describe('Used only when there is no job_id.'),
  }),
  tables: { installations },
  writes: false,
  run({ job_id, order_id }, { db }) {
    const job = job_id ? db.installations.require(job_id) : order_id && db.installations.requireWhere({ order_id })
    if (!job) throw new ToolError('Give a job_id or an order_id')
    const { id, workmanship_warranty_end: _, ...details } = job
    return { job_id: id, ...withOffsets(details, 'scheduled_date', 'completion_date') }
  },
})

export const cancelInstallation = defineTool({
  name: 'cancel_installation',
  description: 'Call off an installation and report its cost as refunded. The order itself stays as it is.',
  input: z.strictObject({
    job_id: z.string(),
    order_id: z.string(),
    cancellation_reason: z.enum([
      'customer_wants_ship_only',
      'customer_cancelled_order',
      'product_incompatible',
      'address_inaccessible',
    ]),
  }),
  tables: { installations },
  writes: true,
  run({ job_id }, { db }) {
    // As in the reference, neither the reason nor the refund is stored.
    const { status, service_cost } = db.installations.update(job_id, { status: 'cancelled' })
    return { job_id, status, service_cost_refunded: service_cost }
  },
})

export const rescheduleInstallation = defineTool({
  name: 'reschedule_installation',
  description: 'Move an installation to another time. A workmanship issue reopens a completed job.',
  input: z.strictObject({
    job_id: z.string(),
    new_scheduled_date: datetime().describe('The new date and time, such as 2026-03-14T09:00:00Z.'),
    reschedule_reason: z.enum(['customer_request', 'workmanship_issue', 'technician_unavailable', 'weather_delay']),
  }),
  tables: { installations },
  writes: true,
  run({ job_id, new_scheduled_date, reschedule_reason }, { db }) {
    const job = db.installations.require(job_id)
    const status = reschedule_reason === 'workmanship_issue' && job.status === 'completed' ? 'scheduled' : job.status
    db.installations.update(job_id, { scheduled_date: new_scheduled_date, status })
    return {
      job_id,
      old_scheduled_date: withOffset(job.scheduled_date),
      new_scheduled_date: withOffset(new_scheduled_date),
      status,
    }
  },
})
