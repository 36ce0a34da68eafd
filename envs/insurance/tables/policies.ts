import { boolean, defineTable, integer, optional, z } from '../../../src/index.js'
import { asDay, asMoment, each } from '../../shared/columns.js'

export const cancellationReason = z.enum(['User Requested', 'Non-Payment', 'Underwriting', 'Fraud'])

export const policies = defineTable({
  name: 'policy_policies',
  noun: 'policy',
  row: z.object({
    id: z.string(),
    customer_id: z.string(),
    state: z.enum(['CA', 'TX', 'NY', 'FL']),
    status: z
      .enum(['Active', 'In Grace Period', 'Pending Cancellation', 'Cancelled for Non-Payment', 'Lapsed', 'Non-Renewed'])
      .default('Active'),
    effective_date: z.string(),
    expiration_date: z.string(),
    renewal_date: z.string(),
    cancellation_date: optional(z.string()),
    cancellation_reason: optional(cancellationReason),
    named_insured_id: z.string(),
    co_insured_id: optional(z.string()),
    automatic_extension_days: integer().default(14),
    at_fault_claims_3_years: integer().default(0),
    lapse_flag: boolean().default(false),
    lapse_start: optional(z.string()),
    lapse_end: optional(z.string()),
  }),
  compareAs: each(asDay, 'cancellation_date', 'lapse_start', 'lapse_end'),
})

export const vehicleStatus = z.enum(['Active', 'Removed'])

export const vehicles = defineTable({
  name: 'policy_vehicles',
  noun: 'vehicle',
  row: z.object({
    id: z.string(),
    policy_id: z.string(),
    vin: z.string(),
    year: integer(),
    make: z.string(),
    model: z.string(),
    status: vehicleStatus.default('Active'),
    effective_date: z.string(),
    removal_date: optional(z.string()),
    date_added_to_policy: z.string(),
    collision_coverage: boolean().default(true),
    comprehensive_coverage: boolean().default(true),
    rental_coverage: boolean().default(false),
    uw_pending: boolean().default(false),
  }),
  generated: ['id'],
  compareAs: each(asDay, 'effective_date', 'removal_date', 'date_added_to_policy'),
})

export const driverStatus = z.enum(['Rated', 'Excluded', 'Removed'])

export const drivers = defineTable({
  name: 'policy_drivers',
  noun: 'driver',
  row: z.object({
    id: z.string(),
    policy_id: z.string(),
    customer_id: optional(z.string()),
    name: z.string(),
    date_of_birth: z.string(),
    license_number: optional(z.string()),
    license_state: optional(z.string()),
    relationship: z.string(),
    status: driverStatus.default('Rated'),
    effective_date: z.string(),
    removal_date: optional(z.string()),
    is_named_insured: boolean().default(false),
    is_co_insured: boolean().default(false),
    uw_pending: boolean().default(false),
    exclusion_form_required: boolean().default(false),
  }),
  generated: ['id'],
  compareAs: each(asDay, 'date_of_birth', 'effective_date', 'removal_date'),
})

export const documentType = z.enum(['proof_of_insurance', 'declarations_page', 'id_card'])

export const documents = defineTable({
  name: 'policy_policy_documents',
  noun: 'document',
  row: z.object({
    id: z.string(),
    policy_id: z.string(),
    ticket_id: z.string(),
    document_type: documentType,
    url: z.string(),
    created_at: z.string(),
    expires_at: z.string(),
  }),
  generated: ['id', 'url'],
  references: { ticket_id: 'zendesk_tickets' },
  compareAs: each(asMoment, 'created_at', 'expires_at'),
})
