import { describe, expect, it } from 'vitest'
import { neobank } from '../../../envs/neobank/index.js'
import * as tables from '../../../envs/neobank/tables/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const job = { level: 4, department: 'it_security', role: 'Analyst', office_location: 'nyc', start_date: '2022-02-01' }
const person = (id, rest) => ({ id, email: `${id}@example.com`, full_name: id, ...job, ...rest })
const email = 'ada@example.com'
const asset_id = 'D-1'

const start = neobank.load({
  [tables.employees.name]: [
    person('ada', { manager_id: 'bo' }),
    person('bo', { manager_id: 'cy', employment_status: 'on_leave', level: 7 }),
    person('cy', { manager_id: 'bo', level: 7 }),
  ],
  [tables.licenses.name]: [{ id: 'L-1', software_name: 'Plotter', license_type: 'standard', total_licenses: 1 }],
  [tables.assets.name]: [
    {
      id: asset_id,
      device_type: 'monitor',
      device_model: 'Wide 27',
      purchase_date: '2025-01-15',
      warehouse_location: 'nyc',
    },
  ],
})

function session() {
  const site = { domain: neobank, world: new World(start), now: '2025-10-01T13:00:00Z', profile: 'reference' }
  const call = (tool, args) => JSON.parse(replayCall({ tool, arguments: args }, site).content)
  return { call, world: site.world }
}

describe('the neobank domain', () => {
  it('ends a chain of managers that runs in a circle', () => {
    const { manager_chain } = session().call('workday_api_get_manager_chain', { email })
    expect(manager_chain.map(({ employee_id }) => employee_id)).toEqual(['bo', 'cy'])
  })

  it('routes to the first most senior approver, and to their manager when they are on leave', () => {
    const { call } = session()
    const head = call('approver_lookup_api_get_approver_contact', { required_approver: 'IT_Security' })
    expect(call('approver_lookup_api_get_contact_details', { email: head.contact_email })).toEqual({
      name: 'bo',
      availability_status: 'on_leave',
      backup_approver_email: 'cy@example.com',
    })
  })

  it('changes a level of access only after the old one is revoked', () => {
    const { call } = session()
    const app = { email, app_name: 'Ledger' }
    call('okta_api_provision_access', { ...app, access_level: 'viewer' })
    expect(call('okta_api_provision_access', { ...app, access_level: 'admin' }).error).toContain('already')
    call('okta_api_revoke_access', app)
    call('okta_api_provision_access', { ...app, access_level: 'admin' })
    expect(call('okta_api_check_access', app)).toEqual({ has_access: true, access_level: 'admin' })
  })

  it('allocates no more seats than the pool has', () => {
    const { call } = session()
    const allocate = (email) => call('license_management_api_allocate_license', { software_name: 'plotter', email })
    expect(allocate(email)).toEqual({ allocation_id: 'LAL-00000001' })
    expect(allocate('cy@example.com').error).toContain('No seat of Plotter is free')
  })

  it('cannot list a newly assigned device, and takes it back on retirement', () => {
    const { call } = session()
    call('asset_management_api_assign_device', { asset_id, email })
    expect(call('asset_management_api_get_device_details', { asset_id })).toMatchObject({
      assigned_to: 'ada',
      age_months: 11,
    })
    expect(call('asset_management_api_get_employee_devices', { email }).error).toContain('without a date')
    expect(call('asset_management_api_retire_device', { asset_id }).was_assigned).toBe(true)
    expect(call('asset_management_api_get_employee_devices', { email }).devices).toEqual([])
  })

  it('audits an MFA bypass of up to four hours and refuses any other', () => {
    const { call, world } = session()
    for (const bypass_duration_hours of [null, 0, 5, -1e15, 4]) {
      call('okta_security_api_execute_action', { email, operation: 'set_temporary_bypass', bypass_duration_hours })
    }
    expect(world.rows(tables.audit.name)).toMatchObject([{ bypass_expires_at: '2025-12-18T14:00:00Z' }])
  })

  it('sees that two requests made in the other order differ only in their ids', () => {
    const afterAsking = (...approvers) => {
      const { call, world } = session()
      for (const approver of approvers) {
        const people = { requester_email: email, approver_email: `${approver}@example.com` }
        call('approval_api_create_request', { request_type: 'data_export', details: 'Q3 figures', ...people })
      }
      return world
    }
    expect(stateHash(afterAsking('bo', 'cy'))).not.toBe(stateHash(afterAsking('cy', 'bo')))
    expect(equalInAnyOrder(afterAsking('bo', 'cy'), afterAsking('cy', 'bo'))).toBe(true)
    expect(equalInAnyOrder(afterAsking('bo', 'cy'), afterAsking('cy', 'cy'))).toBe(false)
  })
})
