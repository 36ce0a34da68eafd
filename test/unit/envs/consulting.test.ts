import { describe, expect, it } from 'vitest'
import { consulting } from '../../../envs/consulting/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const INES = 'ines@example.com'
const OMAR = 'omar@example.com'

function firm(records = {}) {
  const world = new World(consulting.load(records))
  const site = { domain: consulting, world, now: '2026-03-09T15:30:00Z', profile: 'reference' }
  return {
    world,
    call: (tool, args) => JSON.parse(replayCall({ tool, arguments: args }, site).content),
    rows: (table) => world.table(table).rows(),
  }
}

describe('a tool with several actions', () => {
  it('names every argument that the action lacks, counting an empty one', () => {
    const { call, rows } = firm()
    const { error } = call('client_access_api', { action: 'provision_client_system', email: INES, client_id: '' })
    expect(error).toContain('provision_client_system needs client_id, system_name, access_type')
    expect(rows('client_access_client_system_access')).toEqual([])
  })

  it('tells the agent what each action needs', () => {
    const { description, input_schema } = consulting.listTools().find(({ name }) => name === 'box_api')
    expect(description).toContain('grant_folder_access (needs email, folder_id, permission_level)')
    expect(input_schema.required).toEqual(['action'])
  })
})

describe('new rows', () => {
  const grant = (email) => ['okta_provision_access', { email, app_name: 'Sketchpad' }]

  it('take the first free id', () => {
    const { call, rows } = firm({
      okta_application_access_logs: [{ id: 'AAL-2-000001', employee_email: OMAR, app_name: 'Ledger' }],
    })
    call(...grant(INES))
    call(...grant(OMAR))
    expect(rows('okta_application_access_logs').map(({ id }) => id)).toEqual([
      'AAL-2-000001',
      'AAL-2-000000',
      'AAL-2-000002',
    ])
  })

  it.each([
    ['application grants', grant],
    ['NDAs', (email) => ['nda_api', { action: 'send_for_signature', email, client_id: 'C-1' }]],
    [
      'approvals',
      (email) => ['approval_create_request', { request_type: 'travel', requester_email: INES, approver_email: email }],
    ],
  ])('hash differently in another order, but match up to generated ids: %s', (_, create) => {
    const [one, other] = [firm(), firm()]
    for (const email of [INES, OMAR]) one.call(...create(email))
    for (const email of [OMAR, INES]) other.call(...create(email))
    expect(stateHash(one.world)).not.toBe(stateHash(other.world))
    expect(equalInAnyOrder(one.world, other.world)).toBe(true)
  })
})

describe('devices', () => {
  const headset = (id, model) => ({
    id,
    model,
    device_type: 'headset',
    age_months: 2,
    inventory_status: 'available',
    location: 'Chicago',
  })
  const stock = { device_type: 'headset', location: 'Chicago' }

  it('are reserved by lowest id until the office runs out', () => {
    const { call } = firm({ asset_management_devices: [headset('D-9', 'Quiet'), headset('D-10', 'Loud')] })
    const reserve = () => call('asset_management_api', { action: 'reserve_device', ...stock })
    expect(reserve()).toEqual({ reserved_asset_id: 'D-10' })
    expect(call('asset_management_api', { action: 'check_inventory', ...stock })).toEqual({
      available_count_by_model: { Quiet: 1 },
    })
    expect(reserve()).toEqual({ reserved_asset_id: 'D-9' })
    expect(reserve().error).toContain('The Chicago office has no headset in stock')
  })

  it('leave no assignment behind when the id is unknown', () => {
    const { call, rows } = firm()
    expect(call('asset_management_api', { action: 'assign_device', email: INES, asset_id: 'D-1' }).error).toContain(
      'D-1',
    )
    expect(rows('asset_management_device_assignments')).toEqual([])
  })
})

describe('revoking VPN access', () => {
  const revokedAfter = (args) => {
    const grants = ['C-1', 'C-1', 'C-2'].map((client_id, i) => ({ id: `V-${i}`, employee_email: INES, client_id }))
    const { call, rows } = firm({ client_access_vpn_access: grants })
    call('client_access_api', { action: 'revoke_vpn', email: INES, ...args })
    return rows('client_access_vpn_access').map(({ revoked_at }) => revoked_at)
  }
  const midnight = '2026-03-09T00:00:00Z'

  it("ends only a named client's first grant", () => {
    expect(revokedAfter({ client_id: 'C-1' })).toEqual([midnight, null, null])
  })

  it('ends every grant when no client is named', () => {
    expect(revokedAfter({})).toEqual([midnight, midnight, midnight])
  })
})

it('lets a license pool be overdrawn', () => {
  const pool = { catalog_id: 'S-1', pool_type: 'standard' }
  const { call } = firm({ license_management_license_pool_record: [{ ...pool, total_licenses: 1 }] })
  for (const email of [INES, OMAR]) call('license_management_api', { action: 'allocate', email, ...pool })
  expect(call('license_management_api', { action: 'check_availability', ...pool })).toEqual({ available_count: -1 })
})

it('answers an approval lookup with the matching requests, or with a placeholder', () => {
  const { call } = firm()
  const request = { request_type: 'travel', requester_email: INES }
  const { approval_id } = call('approval_create_request', { ...request, approver_email: OMAR, amount: '420' })
  expect(call('approval_get_status', request).results).toEqual([
    { approval_id, status: 'pending', request_type: 'travel', approver_email: OMAR },
  ])
  expect(call('approval_get_status', { ...request, engagement_code: 'E-1' }).results).toMatchObject([
    { approval_id: 'NOT_FOUND', status: 'not_found' },
  ])
})
