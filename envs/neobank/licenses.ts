import { defineTool, type RowOf, type Table, ToolError, z } from '../../src/index.js'
import { nextId, SYSTEM, workEmail } from './conventions.js'
import { allocations, employees, licenses } from './tables/index.js'

type Pool = RowOf<typeof licenses>

const softwareName = z.string().describe('The full name of the product. Upper and lower case count as the same.')

function requirePool(pools: Table<typeof licenses>, name: string): Pool {
  const pool = pools.find(({ software_name }) => software_name.toLowerCase() === name.toLowerCase())
  if (!pool) throw new ToolError(`The company has no licenses on record for ${name}`)
  return pool
}

function freeSeats(seats: Table<typeof allocations>, pool: Pool): number {
  if (pool.license_type === 'unlimited') return Number.POSITIVE_INFINITY
  return Math.max(0, (pool.total_licenses ?? 0) - seats.filter({ license_id: pool.id, is_active: true }).length)
}

export const allocateLicense = defineTool({
  name: 'license_management_api_allocate_license',
  description: 'Give an employee a seat of a software product. It fails if they have one, or if none is free.',
  input: z.object({ software_name: softwareName, email: workEmail() }),
  tables: { employees, licenses, allocations },
  writes: true,
  run({ software_name, email }, { db, profile }) {
    const employee_id = db.employees.requireWhere({ email }).id
    const pool = requirePool(db.licenses, software_name)
    const seat = { license_id: pool.id, employee_id, is_active: true }
    if (db.allocations.find(seat)) throw new ToolError(`${email} holds a seat of ${pool.software_name} already`)
    if (freeSeats(db.allocations, pool) === 0) throw new ToolError(`No seat of ${pool.software_name} is free`)
    const { id } = db.allocations.insert({ id: nextId('LAL', db.allocations, profile), ...seat, allocated_by: SYSTEM })
    return { allocation_id: id }
  },
})

export const checkAvailability = defineTool({
  name: 'license_management_api_check_availability',
  description: 'Count the free and total seats of a software product. An unlimited license has no counts.',
  input: z.object({ software_name: softwareName }),
  tables: { licenses, allocations },
  writes: false,
  run({ software_name }, { db }) {
    const pool = requirePool(db.licenses, software_name)
    const { license_type, total_licenses } = pool
    if (license_type === 'unlimited') return { license_type }
    return { available_licenses: freeSeats(db.allocations, pool), total_licenses: total_licenses ?? 0, license_type }
  },
})

export const checkLicenseType = defineTool({
  name: 'license_management_api_check_license_type',
  description: 'Say how a software product is licensed and what one seat costs a year.',
  input: z.object({ software_name: softwareName }),
  tables: { licenses },
  writes: false,
  run({ software_name }, { db }) {
    const { license_type, id, annual_cost_per_license } = requirePool(db.licenses, software_name)
    return { license_type, license_id: id, annual_cost_per_license }
  },
})
