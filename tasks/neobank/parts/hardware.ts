import type { Random } from '../../../src/index.js'
import { day, daysAgo, NOW } from '../company.js'
import { type DeviceType, kindOf, MODELS } from '../policies/hardware-stock-and-orders.js'
import type { Employee, Office } from './office.js'
import type { Technician } from './technician.js'

const WAREHOUSES = ['sf', 'nyc', 'austin', 'remote_ship']

const warehouseOf = ({ location }: Employee) => (location === 'remote' ? 'remote_ship' : location)

/** The middle of that month of age, clear of the asset system's own clock, which is a day behind. */
const ageInDays = (months: number) => months * 30 + 15

const device = (type: DeviceType, months: number, warehouse_location: string) => ({
  device_type: type,
  device_model: MODELS[type],
  purchase_date: day(-ageInDays(months)),
  warehouse_location,
})

/** Puts a device of that age in someone's hands, and returns its asset id. */
export function equip(office: Office, holder: Employee, type: DeviceType, months: number): string {
  const used = { ...device(type, months, warehouseOf(holder)), condition: 'good', is_assigned: true }
  const asset_id = office.insert('assets', 'FM', used)
  const since = { assigned_at: daysAgo(ageInDays(months) - 7), assigned_by: 'system' }
  office.insert('assignments', 'ASN', { asset_id, employee_id: holder.id, ...since })
  return asset_id
}

/** Fills the employee's shelf or leaves it empty. Another warehouse always has one. */
export function shelve(random: Random, office: Office, type: DeviceType, inStock: boolean): void {
  const own = warehouseOf(office.employee)
  const elsewhere = random.pick(WAREHOUSES.filter((warehouse) => warehouse !== own))
  const places = [elsewhere, ...Array<string>(inStock ? random.int(1, 3) : 0).fill(own)]
  for (const warehouse of places) office.insert('assets', 'FM', device(type, random.int(0, 4), warehouse))
}

export function retire({ solver }: Technician, asset_id: string): void {
  solver.call('asset_management_api_retire_device', { asset_id })
}

function stockOf({ solver }: Technician, device_type: DeviceType, warehouse_location: string): string[] {
  const shelf = { device_type, warehouse_location }
  const stock = solver.call<{ asset_ids: { asset_id: string }[] }>('asset_management_api_check_inventory', shelf)
  return stock.asset_ids.map(({ asset_id }) => asset_id).sort()
}

function order(technician: Technician, device_type: DeviceType): void {
  const { solver, employee, ticketId } = technician
  const rules = technician.rules.hardwareStockAndOrders
  const kind = kindOf(device_type)
  const days = rules.deliveryDays[kind]
  solver.call('hardware_procurement_api_create_order', {
    device_type,
    device_model: rules.models[device_type],
    quantity: (kind === 'accessory' && rules.accessoriesAnOrder) || 1,
    expected_delivery_date: solver.derived(day(days), [NOW, days]),
    ship_to_location: rules.hub ?? employee.homeAddress ?? employee.location,
    requester_email: employee.email,
    ticket_id: ticketId,
  })
  technician.note('ordered')
  technician.occasions.add('hardware_ordered')
}

/** Assigns a device from stock, or else orders one. */
export function supply(technician: Technician, type: DeviceType): 'assigned' | 'ordered' {
  const { takes, borrows } = technician.rules.hardwareStockAndOrders
  const own = warehouseOf(technician.employee)
  let stock = stockOf(technician, type, own)
  if (stock.length === 0 && borrows)
    stock = WAREHOUSES.flatMap((warehouse) => (warehouse === own ? [] : stockOf(technician, type, warehouse))).sort()
  const asset_id = stock.at(takes === 'lowest' ? 0 : -1)
  if (asset_id) technician.provide('asset_management_api_assign_device', { asset_id }, 'hardware_assigned')
  else order(technician, type)
  return asset_id ? 'assigned' : 'ordered'
}
