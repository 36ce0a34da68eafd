import { boolean, defineTable, integer, optional, z } from '../../../src/index.js'
import { asMoment } from '../../shared/columns.js'
import { tableName } from './names.js'

export const accessLevel = z.enum([
  'none',
  'read_only',
  'read_write',
  'write',
  'admin',
  'member',
  'user',
  'viewer',
  'editor',
  'analyst',
  'standard',
  'elevated',
  'standard_employee',
  'write non-PII only',
  'engineer_prod',
])

export const grants = defineTable({
  name: tableName('okta_app_access'),
  noun: 'access grant',
  row: z.object({
    id: z.string(),
    employee_id: z.string(),
    app_name: z.string(),
    access_level: accessLevel,
    granted_at: optional(z.string()),
    granted_by: z.string(),
    is_active: boolean().default(true),
    revoked_at: optional(z.string()),
    is_temporary: boolean().default(false),
    expires_at: optional(z.string()),
  }),
  generated: ['id'],
  compareAs: { expires_at: asMoment },
})

export const memberships = defineTable({
  name: tableName('okta_group_membership'),
  noun: 'group membership',
  row: z.object({
    id: z.string(),
    employee_id: z.string(),
    group_name: z.string(),
    added_at: optional(z.string()),
    added_by: z.string(),
    is_active: boolean().default(true),
  }),
  generated: ['id'],
})

export const licenses = defineTable({
  name: tableName('software_licenses'),
  noun: 'license pool',
  row: z.object({
    id: z.string(),
    software_name: z.string(),
    license_type: z.enum(['standard', 'enterprise', 'individual', 'unlimited']),
    total_licenses: optional(integer()),
    annual_cost_per_license: optional(integer()),
  }),
})

export const allocations = defineTable({
  name: tableName('license_allocations'),
  noun: 'license allocation',
  row: z.object({
    id: z.string(),
    license_id: z.string(),
    employee_id: z.string(),
    allocated_at: optional(z.string()),
    allocated_by: z.string(),
    is_active: boolean().default(true),
    deallocated_at: optional(z.string()),
  }),
  generated: ['id'],
})
