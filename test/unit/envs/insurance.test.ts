import { describe, expect, it } from 'vitest'
import { insurance } from '../../../envs/insurance/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { stateHash, World } from '../../../src/world/index.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const policy_id = 'P-1'
const term = { effective_date: '2025-03-01', expiration_date: '2026-03-01', renewal_date: '2026-03-01' }
const policy = (id) => ({ id, customer_id: 'C-1', named_insured_id: 'C-1', state: 'TX', ...term })
const loss = { loss_location: 'Mill Lane', claim_type: 'Liability Only', severity: 'Major' }
const claim = (id, policy_id, day) => ({ id, policy_id, date_of_loss: day, created_date: day, ...loss })
const ines = { first_name: 'Ines', last_name: 'Varga', date_of_birth: '1981-04-09', email: 'ines@example.com' }

const start = insurance.load({
  crm_customers: [{ id: 'C-1', ...ines, ssn_last_4: '0417', security_answer: 'Biscuit' }],
  policy_policies: [policy('P-1'), policy('P-2')],
  billing_billing_accounts: [
    { id: 'B-1', policy_id, customer_id: 'C-1', monthly_payment: 140, current_due_date: '2025-10-03' },
  ],
  claims_claims: [
    claim('K-1', 'P-1', '2024-01-10'),
    claim('K-2', 'P-1', '2024-05-02'),
    claim('K-3', 'P-2', '2024-06-01'),
  ],
})

function session() {
  const world = new World(start)
  const site = { domain: insurance, world, now: '2025-10-01T13:00:00Z', profile: 'reference' }
  return { world, call: (tool, args) => JSON.parse(replayCall({ tool, arguments: args }, site).content) }
}

describe('the insurance domain', () => {
  it('tests secrets without showing them, and prefers the SSN', () => {
    const { call } = session()
    const verify = (secrets) => call('crm_verify_identity', { customer_id: 'C-1', ...secrets })
    expect(JSON.stringify(call('crm_get_customer_profile', { customer_id: 'C-1' }))).not.toMatch(/0417|Biscuit|error/)
    expect(verify({ security_answer: 'BISCUIT' }).verified).toBe(true)
    expect(verify({ security_answer: 'Biscuit', ssn_last_4: '9999' }).verified).toBe(false)
    expect(verify({}).error).toContain('nothing to verify')
  })

  it('refuses a VIN that the policy has listed, even after its removal', () => {
    const { call } = session()
    const van = { policy_id, vin: 'V1', year: '2019', make: 'Ford', model: 'Transit', effective_date: '2025-10-02' }
    const { vehicle_id } = call('policy_add_vehicle', van)
    call('policy_update_vehicle_status', { vehicle_id, new_status: 'Removed', effective_date: '2025-10-09' })
    expect(call('policy_get_policy_vehicles', { policy_id }).vehicle_count).toBe(1)
    expect(call('policy_get_policy_vehicles', { policy_id, active_only: true }).vehicle_count).toBe(0)
    expect(call('policy_add_vehicle', van).error).toContain('already lists VIN V1')
  })

  it('keeps the first claim when a loss is reported twice', () => {
    const { call, world } = session()
    const notice = { policy_id, date_of_loss: '2025-09-28', ...loss }
    const first = call('claims_create_fnol', notice)
    const hash = stateHash(world)
    expect(first.claim_id).toMatch(/^CLM-2[0-9A-F]{9}$/)
    expect(call('claims_create_fnol', { ...notice, severity: 'Minor' })).toEqual(first)
    expect(stateHash(world)).toBe(hash)
  })

  it('counts months back from the newest claim of any policy', () => {
    const { call } = session()
    const recent = (months_back) => call('claims_get_policy_claims', { policy_id, months_back })
    expect(recent(1).claims.map(({ claim_id }) => claim_id)).toEqual(['K-2'])
    expect(recent(0).total_count).toBe(2)
    expect(recent(1e12).error).toContain('outside the calendar')
    call('claims_create_fnol', { policy_id: 'P-2', date_of_loss: '2025-09-28T08:00:00Z', ...loss })
    expect(recent(1).error).toContain('not YYYY-MM-DD')
  })

  it('replaces an installment plan with an extension and counts both', () => {
    const { call, world } = session()
    call('billing_create_installment_plan', { policy_id, installment_count: 2, installment_amount: 70 })
    call('billing_grant_extension', { policy_id, new_due_date: '2025-10-17' })
    expect(world.rows('billing_billing_accounts')).toMatchObject([
      {
        arrangement_type: 'Extension',
        current_due_date: '2025-10-17',
        installment_count: null,
        arrangements_12_months: 2,
      },
    ])
  })

  it.each([
    ['2025-10-02T13:00:00Z', true],
    ['20251002 1300 +01', true],
    ['2025-W40-4', true],
    ['2025-W53-1', false],
    ['2025-02-29', false],
    ['2025-10-02T24:00', false],
    ['tomorrow', false],
  ])('takes a link expiry only in ISO 8601: %s', (expiration_date, isTaken) => {
    const request = { policy_id, document_type: 'id_card', ticket_id: '1', expiration_date }
    expect(session().call('policy_generate_document_link', request).expires_at).toBe(
      isTaken ? expiration_date : undefined,
    )
  })

  it('decodes as much of a VIN as it knows', () => {
    const decode = (vin) => session().call('lookup_validate_vin', { vin })
    expect(decode(' 1ft000000k0000000 ')).toEqual({ valid: true, year: 2019, make: 'Ford Truck', model: 'F-150' })
    expect(decode('0'.repeat(17))).toEqual({ valid: true })
    expect(decode('1FT').error).toContain('this one has 3')
  })
})
