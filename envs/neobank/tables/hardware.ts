import { boolean, date, datetime, defineTable, integer, optional, z } from '../../../src/index.js'
import { ignored } from '../../shared/columns.js'
import { TICKETS, tableName } from './names.js'

export const deviceType = z.enum([
  'laptop_standard',
  'laptop_premium',
  'monitor',
  'docking_station',
  'headset',
  'keyboard',
  'mouse',
])
export const warehouse = z.enum(['sf', 'nyc', 'austin', 'remote_ship'])

export const assets = defineTable({
  name: tableName('hardware_assets'),
  noun: 'device',
  row: z.object({
    id: z.string(),
    device_type: deviceType,
    device_model: z.string(),
    purchase_date: z.string(),
    warehouse_location: warehouse,
    condition: z.enum(['new', 'good', 'fair', 'poor', 'retired']).default('new'),
    is_assigned: boolean().default(false),
  }),
})

export const assignments = defineTable({
  name: tableName('asset_assignments'),
  noun: 'device assignment',
  row: z.object({
    id: z.string(),
    asset_id: z.string(),
    employee_id: z.string(),
    assigned_at: optional(z.string()),
    assigned_by: z.string(),
    is_active: boolean().default(true),
    returned_at: optional(z.string()),
  }),
  generated: ['id'],
  compareAs: { returned_at: ignored },
})

export const orders = defineTable({
  name: tableName('procurement_orders'),
  noun: 'hardware order',
  row: z.strictObject({
    id: z.string(),
    device_type: deviceType,
    device_model: z.string(),
    quantity: integer(),
    ship_to_location: z.string(),
    requester_id: z.string(),
    ticket_id: optional(z.string()),
    status: z.enum(['pending', 'ordered', 'shipped', 'delivered', 'cancelled']).default('pending'),
    created_at: optional(datetime()),
    expected_delivery_date: date(),
    delivered_at: optional(datetime()),
  }),
  generated: ['id'],
  references: { ticket_id: TICKETS },
})
