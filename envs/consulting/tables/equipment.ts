import { datetime, defineTable, integer, optional, z } from '../../../src/index.js'
import { office } from './people.js'

export const deviceType = z.enum(['laptop', 'phone', 'monitor', 'docking_station', 'headset', 'peripheral'])
export const poolType = z.enum(['standard', 'enterprise'])

export const devices = defineTable({
  name: 'asset_management_devices',
  noun: 'device',
  row: z.strictObject({
    id: z.string(),
    device_type: deviceType,
    model: z.string(),
    age_months: integer(),
    inventory_status: z.enum(['available', 'reserved', 'assigned', 'retired', 'in_repair']),
    location: office,
  }),
})

export const deviceAssignments = defineTable({
  name: 'asset_management_device_assignments',
  noun: 'device assignment',
  row: z.strictObject({
    id: z.string(),
    asset_id: z.string(),
    employee_email: z.string(),
    returned_at: optional(datetime()),
  }),
  generated: ['id'],
})

export const hardwareOrders = {
  ...defineTable({
    name: 'hardware_procurement_orders',
    noun: 'hardware order',
    row: z.strictObject({ id: z.string(), device_model: z.string(), quantity: integer(), deliver_to: office }),
    generated: ['id'],
  }),
  isExtra: true,
}

export const software = defineTable({
  name: 'software_catalog_software_catalog',
  noun: 'software product',
  row: z.strictObject({ id: z.string(), name: z.string(), annual_cost: integer(), pool_type: poolType }),
})

export const licensePools = defineTable({
  name: 'license_management_license_pool_record',
  noun: 'license pool',
  key: ({ catalog_id, pool_type }) => `${catalog_id}_${pool_type}`,
  row: z.strictObject({ catalog_id: z.string(), pool_type: poolType, total_licenses: optional(integer()) }),
})

export const licenses = defineTable({
  name: 'license_management_license_allocation',
  noun: 'license',
  row: z.strictObject({
    id: z.string(),
    catalog_id: z.string(),
    employee_email: z.string(),
    engagement_code: optional(z.string()),
    pool_type: poolType,
    deallocated_at: optional(datetime()),
  }),
  generated: ['id'],
})
