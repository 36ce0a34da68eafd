import {
  daysBetween,
  defineTool,
  instantOf,
  type Profile,
  pick,
  type RowOf,
  ToolError,
  toDatetime,
  withoutNulls,
  z,
} from '../../src/index.js'
import { isIsoMoment, isoDay } from '../shared/python-text.js'
import { nextId, SYSTEM, workEmail } from './conventions.js'
import { assets, assignments, deviceType, employees, warehouse } from './tables/index.js'

/** The reference's asset system ignores the task's clock, and this time is hashed. */
const assetTime = ({ now, profile }: { now: string; profile: Profile }) =>
  profile ? '2025-12-17T10:00:00Z' : instantOf(now)

function ageInMonths({ id, purchase_date }: RowOf<typeof assets>, now: string): number {
  const bought = isIsoMoment(purchase_date) && (isoDay(purchase_date) ?? toDatetime(purchase_date))
  if (!bought) throw new ToolError(`The purchase date of device ${id} cannot be read: "${purchase_date}"`)
  return Math.trunc(daysBetween(bought, now) / 30) || 0 // never -0, for a date just ahead
}

export const assignDevice = defineTool({
  name: 'asset_management_api_assign_device',
  description: 'Hand a device to an employee. It fails if the device is retired or someone has it.',
  input: z.strictObject({ asset_id: z.string(), email: workEmail() }),
  tables: { employees, assets, assignments },
  writes: true,
  run({ asset_id, email }, { db, profile }) {
    const employee_id = db.employees.requireWhere({ email }).id
    const { is_assigned, condition } = db.assets.require(asset_id)
    if (is_assigned) throw new ToolError(`Someone already has device ${asset_id}`)
    if (condition === 'retired') throw new ToolError(`Device ${asset_id} is retired, so nobody can be given it`)
    const id = nextId('ASN', db.assignments, profile)
    db.assignments.insert({ id, asset_id, employee_id, assigned_by: SYSTEM })
    db.assets.update(asset_id, { is_assigned: true })
    return { assignment_id: id, asset_id, employee_id }
  },
})

export const checkInventory = defineTool({
  name: 'asset_management_api_check_inventory',
  description: 'List the devices of one type that a warehouse can hand out: unassigned, and new or good.',
  input: z.strictObject({
    device_type: deviceType,
    warehouse_location: warehouse.describe('An office, or remote_ship for the stock that is mailed to remote staff.'),
  }),
  tables: { assets },
  writes: false,
  run(shelf, { db }) {
    const stock = db.assets.filter(shelf).filter(({ condition }) => condition !== 'retired')
    const ready = stock.filter(({ is_assigned, condition }) => !is_assigned && ['new', 'good'].includes(condition))
    const asset_ids = ready.map(({ device_model, id }) => ({ device_model, asset_id: id }))
    return { ...shelf, available_count: ready.length, total_count: stock.length, asset_ids }
  },
})

export const getDeviceDetails = defineTool({
  name: 'asset_management_api_get_device_details',
  description: 'Read one device: its model, age in months, condition, warehouse, and the id of whoever has it.',
  input: z.strictObject({ asset_id: z.string() }),
  tables: { assets, assignments },
  writes: false,
  run({ asset_id }, { db, ...clock }) {
    const asset = db.assets.require(asset_id)
    return {
      asset_id,
      ...pick(asset, 'device_type', 'device_model', 'purchase_date'),
      age_months: ageInMonths(asset, assetTime(clock)),
      ...pick(asset, 'condition', 'warehouse_location', 'is_assigned'),
      assigned_to: asset.is_assigned ? db.assignments.find({ asset_id, is_active: true })?.employee_id : null,
    }
  },
})

export const getEmployeeDevices = defineTool({
  name: 'asset_management_api_get_employee_devices',
  description: 'List the devices that an employee has now.',
  input: z.strictObject({ email: workEmail() }),
  tables: { employees, assets, assignments },
  writes: false,
  run({ email }, { db, ...clock }) {
    const employee_id = db.employees.requireWhere({ email }).id
    const devices = db.assignments.filter({ employee_id, is_active: true }).flatMap(({ asset_id, assigned_at }) => {
      const asset = db.assets.get(asset_id)
      if (!asset) return []
      // The reference fails here, although its own assign tool leaves the date out.
      if (assigned_at === null && clock.profile)
        throw new ToolError(`Cannot list devices: ${asset_id} is assigned, but without a date`)
      const { device_type, device_model, condition } = asset
      return withoutNulls({
        asset_id,
        device_type,
        device_model,
        assigned_at,
        condition,
        age_months: ageInMonths(asset, assetTime(clock)),
      })
    })
    return { employee_id, devices }
  },
})

export const retireDevice = defineTool({
  name: 'asset_management_api_retire_device',
  description: 'Take a device out of service for good. If someone has it, it is recorded as returned.',
  input: z.strictObject({ asset_id: z.string() }),
  tables: { assets, assignments },
  writes: true,
  run({ asset_id }, { db, ...clock }) {
    const { condition, is_assigned } = db.assets.require(asset_id)
    if (condition === 'retired') throw new ToolError(`Device ${asset_id} has been retired before`)
    const open = is_assigned ? db.assignments.filter({ asset_id, is_active: true }) : []
    for (const { id } of open) db.assignments.update(id, { is_active: false, returned_at: assetTime(clock) })
    db.assets.update(asset_id, { condition: 'retired', is_assigned: false })
    return { asset_id, previous_condition: condition, retired_at: assetTime(clock), was_assigned: is_assigned }
  },
})
