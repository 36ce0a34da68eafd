import { compareCodePoints, defineTool, integer, ToolError, withoutNulls, z } from '../../src/index.js'
import { defineActionTool } from './actions.js'
import { DONE, email, nextId } from './conventions.js'
import { deviceAssignments, devices, deviceType, hardwareOrders, office } from './tables/index.js'

export const assetManagement = defineActionTool({
  name: 'asset_management_api',
  description: "Track the firm's devices: who holds them and what each office has in stock.",
  arguments: {
    email,
    asset_id: z.string().describe('The id of one device.'),
    device_type: deviceType,
    location: office.describe('The office whose stock is meant.'),
  },
  tables: { devices, deviceAssignments },
  writes: true,
  actions: {
    get_employee_devices: {
      does: 'List the devices that an employee has not returned.',
      needs: ['email'],
      run({ email }, { db, profile }) {
        const open = db.deviceAssignments.filter({ employee_email: email, returned_at: null })
        // Retiring a device leaves its assignment open, and the reference still lists it.
        const held = open.filter(({ asset_id }) => profile || db.devices.get(asset_id)?.inventory_status !== 'retired')
        return { devices: held.map(withoutNulls) }
      },
    },
    get_device_details: {
      does: "Read a device's type, model, age in months, status and office.",
      needs: ['asset_id'],
      run: ({ asset_id }, { db }) => ({ device_data: db.devices.require(asset_id) }),
    },
    check_inventory: {
      does: 'Count the available devices of a type in an office, by model.',
      needs: ['device_type', 'location'],
      run({ device_type, location }, { db }) {
        const counts = new Map<string, number>()
        for (const { model } of db.devices.filter({ device_type, location, inventory_status: 'available' })) {
          counts.set(model, (counts.get(model) ?? 0) + 1)
        }
        return { available_count_by_model: Object.fromEntries(counts) }
      },
    },
    reserve_device: {
      does: 'Hold the available device with the lowest id, of any model, and get that id.',
      needs: ['device_type', 'location'],
      run({ device_type, location }, { db }) {
        const inStock = db.devices.filter({ device_type, location, inventory_status: 'available' })
        const [first] = inStock.map(({ id }) => id).sort(compareCodePoints)
        if (first === undefined) throw new ToolError(`The ${location} office has no ${device_type} in stock`)
        db.devices.update(first, { inventory_status: 'reserved' })
        return { reserved_asset_id: first }
      },
    },
    assign_device: {
      does: 'Hand a device to an employee. It does not check that the device is free.',
      needs: ['email', 'asset_id'],
      run({ email, asset_id }, { db }) {
        db.devices.update(asset_id, { inventory_status: 'assigned' })
        db.deviceAssignments.insert({ id: nextId(db.deviceAssignments, 'ASMT'), asset_id, employee_email: email })
        return DONE
      },
    },
    retire_device: {
      does: 'Take a device out of service.',
      needs: ['asset_id'],
      run({ asset_id }, { db }) {
        // The reference leaves the device's assignment open, and that row is hashed.
        db.devices.update(asset_id, { inventory_status: 'retired' })
        return DONE
      },
    },
  },
})

export const orderHardware = defineTool({
  name: 'hardware_procurement_create_order',
  description: 'Order new devices from the supplier, for delivery to an office.',
  input: z.strictObject({
    device_model: z.string().describe('The name of the model to buy.'),
    quantity: integer(),
    deliver_to: office,
  }),
  tables: { hardwareOrders },
  writes: true,
  // The reference stores no order and always answers with one id, so there an order cannot change a verdict.
  run: (order, { db, profile }) => ({
    order_id: profile ? 'HWO-0056435' : db.hardwareOrders.insert({ id: nextId(db.hardwareOrders, 'HWO'), ...order }).id,
  }),
})
