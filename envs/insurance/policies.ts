import { boolean, defineTool, optional, z } from '../../src/index.js'
import { isIsoMoment } from '../shared/python-text.js'
import { fingerprint } from './ids.js'
import { cancellationReason, documents, documentType, policies } from './tables/index.js'

export const getPolicyDetails = defineTool({
  name: 'policy_get_policy_details',
  description: "Read a policy's status, state, term, insured customers, at-fault claim count and any cancellation.",
  input: z.object({ policy_id: z.string() }),
  tables: { policies },
  writes: false,
  run({ policy_id }, { db }) {
    const { id, customer_id, status, lapse_start: _start, lapse_end: _end, ...terms } = db.policies.require(policy_id)
    return { policy_id: id, customer_id, status, ...terms }
  },
})

export const scheduleCancellation = defineTool({
  name: 'policy_schedule_cancellation',
  description: 'Book the end of a policy for a given day. Its status becomes Pending Cancellation.',
  input: z.object({
    policy_id: z.string(),
    cancellation_date: z.string().describe('The day coverage ends, as YYYY-MM-DD.'),
    cancellation_reason: cancellationReason,
  }),
  tables: { policies },
  writes: true,
  run({ policy_id, ...cancellation }, { db }) {
    const { status } = db.policies.update(policy_id, { status: 'Pending Cancellation', ...cancellation })
    return { policy_id, status }
  },
})

export const reinstatePolicy = defineTool({
  name: 'policy_reinstate_policy',
  description: 'Make a policy Active again and erase its cancellation date and reason. Billing is left as it is.',
  input: z.object({
    policy_id: z.string(),
    lapse_flag: boolean().describe('Whether there was a gap in coverage. The two dates are stored only if true.'),
    lapse_start: optional(z.string()).describe('The day the gap began, as YYYY-MM-DD.'),
    lapse_end: optional(z.string()).describe('The day the gap ended, as YYYY-MM-DD.'),
  }),
  tables: { policies },
  writes: true,
  run({ policy_id, lapse_flag, ...lapse }, { db }) {
    const { status } = db.policies.update(policy_id, {
      status: 'Active',
      cancellation_date: null,
      cancellation_reason: null,
      lapse_flag,
      ...(lapse_flag ? lapse : {}),
    })
    return { policy_id, status, lapse_flag }
  },
})

export const generateDocumentLink = defineTool({
  name: 'policy_generate_document_link',
  description:
    'Issue an expiring download link for a policy document. Asking again on the same ticket returns the first link.',
  input: z.object({
    policy_id: z.string(),
    document_type: documentType,
    ticket_id: z.string().describe('The helpdesk ticket in which the customer asked for the document.'),
    expiration_date: z
      .string()
      .refine(isIsoMoment, 'expected a date and time such as 2026-03-14T09:30:00Z')
      .describe('When the link stops working, as YYYY-MM-DDTHH:MM:SSZ.'),
  }),
  tables: { policies, documents },
  writes: true,
  run({ policy_id, document_type, ticket_id, expiration_date }, { db, profile }) {
    db.policies.require(policy_id)
    // The reference hashes the Python name of the type, not its value.
    const id = `DOC-2-${fingerprint([policy_id, `DocumentType.${document_type.toUpperCase()}`, ticket_id])}`
    const { url, expires_at } =
      db.documents.get(id) ??
      db.documents.insert({
        id,
        policy_id,
        ticket_id,
        document_type,
        url: `https://${profile ? 'portal.horizonshield.com/docs/secure' : 'insurer.example/documents'}/${policy_id}_${document_type}_${ticket_id}`,
        created_at: expiration_date, // the reference has no clock here, and this column is hashed
        expires_at: expiration_date,
      })
    return { document_id: id, url, expires_at }
  },
})
