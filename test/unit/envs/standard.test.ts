import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../../envs/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { replay } from '../../../src/grading/index.js'
import { generateTask, startingRecords } from '../../../src/task/index.js'
import { World } from '../../../src/world/index.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// What the built-in domains do outside the reference profile, where it differs.

const NOW = '2031-07-04T09:00:00Z'

/** The records of a generated task, with the clock moved. */
function company(familyName, number = 0) {
  const task = generateTask(
    builtinFamilies.find(({ name }) => name === familyName),
    'validation',
    number,
  )
  const world = new World(startingRecords(task))
  const site = { domain: task.scenario.domain, world, now: NOW }
  const tableNamed = (ending) => [...world.base.keys()].find((name) => name.endsWith(ending))
  return {
    world,
    call: (tool, args) => JSON.parse(replayCall({ tool, arguments: args }, site).content),
    rows: (ending) => world.rows(tableNamed(ending)),
    put(ending, row) {
      const table = world.table(tableNamed(ending))
      table.write(table.layout.keyOf(row), row)
    },
  }
}

describe('the helpdesk', () => {
  const update = ({ call, rows }, item) =>
    call('zendesk_update_item', { table: 'tickets', id: rows('_tickets')[0].id, item })

  it.each([
    [{ status: 'hold', priority: 'medium' }, /item.priority: .*"low"/],
    [{ status: 'hold', notes: 'x' }, /item.notes: tickets have no such field/],
    [{ status: 'hold', comment: 'x' }, /item.comment: unknown/],
    [{ status: 'hold', requester_id: 7 }, /item.requester_id: /],
  ])('refuses the update %j by its field', (item, reason) => {
    const shop = company('item_return')
    expect(update(shop, item).error).toMatch(reason)
    expect(shop.world.netChanges()).toEqual([])
  })

  it('grades the ticket, not the way to it', () => {
    const [direct, stepwise] = [company('app_access'), company('app_access')]
    const due_at = '2031-07-05T10:00:00+01:00'
    const item = { subject: 'Access', status: 'solved', tags: 'b, a', approver_id: 'E-2, E-1', due_at }
    direct.call('zendesk_create_item', { table: 'tickets', item })
    const { id } = stepwise.call('zendesk_create_item', { table: 'tickets', item: { subject: 'Help' } }).item
    const rest = {
      status: 'solved',
      tags: 'a,b,',
      approver_id: 'E-1,E-2',
      due_at: '2031-07-05T09:00:00Z',
      priority: '',
    }
    stepwise.call('zendesk_update_item', { table: 'tickets', id, item: rest })
    expect(equalInAnyOrder(direct.world, stepwise.world)).toBe(true)
    expect(direct.rows('violations')).toEqual([])
  })

  it("fails an agent that rewrites another ticket's subject", () => {
    const shop = company('item_return')
    update(shop, { subject: 'Overwritten' })
    expect(equalInAnyOrder(shop.world, new World(shop.world.base))).toBe(false)
  })

  it('finds a free id after a delete', () => {
    const { call } = company('item_return')
    const create = () => call('zendesk_create_item', { table: 'organizations', item: { name: 'Choir' } }).item.id
    const ids = [create(), create()]
    call('zendesk_delete_item', { table: 'organizations', id: ids[0] })
    expect([...ids, create()]).toEqual(['1', '2', '3'])
  })

  it('applies every query option, or refuses it', () => {
    const shop = company('item_return')
    const list = (query) => shop.call('zendesk_get_items', { table: 'tickets', ...query })
    const [first, ...others] = shop.rows('_tickets')
    update(shop, { priority: 'low' })
    expect(list({ $filter: `id ne '${first.id}'` }).items).toHaveLength(others.length)
    expect(list({ orderby: 'priority desc, id', $select: '*' }).items[0]).toMatchObject({ id: first.id })
    for (const query of [{ $orderby: 'rank' }, { $select: 'id,rank' }, { rank: 1 }])
      expect(list(query).error).toContain('rank')
  })
})

describe('travel', () => {
  const stay = ({ hotel_id, room_type, board_type, check_in_date, check_out_date }) => ({
    hotel_id,
    room_type,
    board_type,
    check_in_date,
    check_out_date,
    adults_count: 1,
    children_count: 0,
  })

  it("stamps every write with the scenario's time, and lists the last one first", () => {
    const { call, rows, world } = company('billing')
    const { booking_reference, customer_id, hotel_id, id } = rows('api_bookings')[0]
    const reason = 'Asked'
    call('payment_api_process_refund', { booking_reference, refund_amount: 5, reason })
    const { transaction_id } = call('payment_api_process_charge', { booking_reference, charge_amount: 5, reason })
    expect(call('payment_api_check_payment_status', { booking_reference })).toMatchObject({ transaction_id })
    call('payment_api_process_charge_dispute', { transaction_id, dispute_amount: 5, dispute_reason: reason })
    call('crm_api_update_customer_info', { customer_id, complaint_count: 9 })
    call('hotel_partner_api_escalate_to_hotel', {
      hotel_id,
      booking_reference,
      issue_type: 'system-error',
      description: reason,
    })
    world.table('booking_api_bookings').write(id, { ...rows('api_bookings')[0], booking_status: 'confirmed' })
    call('booking_api_modify_booking', { booking_reference, adults_count: 9 })
    expect(world.netChanges().map(({ row }) => row.updated_at.slice(0, 19))).toEqual(Array(6).fill(NOW.slice(0, 19)))
  })

  it('grades a booking by its values, whatever their spelling and however many calls set them', () => {
    const [once, twice] = [company('date_change'), company('date_change')]
    const { booking_reference, check_in_date } = once
      .rows('api_bookings')
      .find((row) => row.booking_status === 'confirmed')
    const modify = ({ call }, changes) => call('booking_api_modify_booking', { booking_reference, ...changes })
    modify(once, { adults_count: 7, children_count: 7 })
    modify(twice, { adults_count: 7, check_in_date: check_in_date.replace('Z', '+00:00') })
    expect(modify(twice, { children_count: 7 }).updated_booking.children_count).toBe(7)
    expect(equalInAnyOrder(twice.world, once.world)).toBe(true)
    expect(modify(once, { check_out_date: 'Friday' }).error).toContain('"Friday"')
  })

  it('notices a night that the hotel does not list', () => {
    const { call, rows } = company('date_change')
    const night = rows('inventory').findLast(({ available_count }) => available_count > 0)
    const ask = (check_out_date) =>
      call('booking_api_check_hotel_availability', stay({ ...night, check_in_date: night.date, check_out_date }))
        .available_count
    expect(ask(new Date(Date.parse(night.date) + 86_400_000).toISOString())).toBe(night.available_count)
    expect(ask('2040-01-01')).toBe(0)
  })

  it('leaves a cancelled room where it is when its group moves', () => {
    const { call, rows, put } = company('group_move')
    const [{ group_booking_id, booking_references, check_in_date }] = rows('api_group_bookings')
    const [cancelled, ...others] = booking_references
    put('api_bookings', {
      ...rows('api_bookings').find((row) => row.booking_reference === cancelled),
      booking_status: 'cancelled',
    })
    const modification_details = { check_in_date: check_in_date.replace('T15', 'T16') }
    const result = call('booking_api_modify_group_booking', {
      group_booking_id,
      modification_details,
      cascade_to_individual_bookings: true,
    })
    expect(result.modified_booking_references).toEqual(others)
  })

  it('stores a payment method, and counts an expired account as inactive', () => {
    const { call, rows, put } = company('corporate_extension')
    const [{ customer_id }] = rows('api_bookings')
    call('payment_api_update_payment_method', { customer_id, new_payment_method: 'Visa 4242' })
    expect(rows('payment_methods')).toEqual([{ customer_id, last4: '4242' }])
    const [account] = rows('api_corporate_accounts')
    put('api_corporate_accounts', { ...account, account_status: 'active' })
    expect(
      call('corporate_api_verify_account_status', { corporate_account_id: account.corporate_account_id }).is_active,
    ).toBe(false)
  })
})

describe('neobank', () => {
  it("uses the scenario's time for devices, security and expiry", () => {
    const { call, rows, put } = company('laptop_replacement')
    const [{ email }] = rows('_employees')
    put('hardware_assets', {
      ...rows('hardware_assets')[0],
      id: 'D-1',
      purchase_date: '2031-04-01',
      is_assigned: false,
      condition: 'new',
    })
    call('asset_management_api_assign_device', { asset_id: 'D-1', email })
    expect(call('asset_management_api_get_employee_devices', { email }).devices.at(-1)).toMatchObject({
      asset_id: 'D-1',
      age_months: 3,
    })
    expect(call('asset_management_api_retire_device', { asset_id: 'D-1' }).retired_at).toBe(NOW)
    call('okta_security_api_execute_action', { email, operation: 'set_temporary_bypass', bypass_duration_hours: 2 })
    expect(rows('security_audit').at(-1)).toMatchObject({
      performed_at: NOW,
      bypass_expires_at: '2031-07-04T11:00:00Z',
    })
    const app = { email, app_name: 'Ledger' }
    call('okta_api_provision_access', { ...app, access_level: 'viewer', access_expiry_date: '2031-07-03T00:00:00Z' })
    expect(call('okta_api_check_access', app).has_access).toBe(false)
  })
})

describe('retail, insurance and consulting', () => {
  it('credits the active membership, keeps a VIP a VIP, and sends no more than is in stock', () => {
    const { call, rows, put } = company('faulty_product')
    const customer = { ...rows('customer_profiles')[0], id: 'C-1', customer_tier: 'vip' }
    put('customer_profiles', customer)
    const join = () =>
      call('update_membership_status', { customer_id: 'C-1', action: 'upgrade', membership_type: 'plus' })
    join()
    call('update_membership_status', { customer_id: 'C-1', action: 'cancel' })
    expect(join().new_tier).toBe('vip')
    call('add_points_to_balance', { customer_id: 'C-1', points_to_add: 5, points_reason: 'manual_adjustment' })
    expect(
      rows('membership_records')
        .slice(-2)
        .map(({ points_balance }) => points_balance),
    ).toEqual([0, 5])

    const [{ sku }] = rows('_products')
    put('inventory_records', { sku, available_quantity: 1 })
    const address = Object.fromEntries(
      ['line1', 'city', 'state', 'zip'].map((part) => [`shipping_address_${part}`, 'x']),
    )
    const order = {
      original_order_id: 'O-1',
      customer_id: 'C-1',
      sku,
      quantity: 2,
      shipping_speed: 'standard',
      ...address,
    }
    expect(call('create_replacement_order', order).error).toContain('the 1 in stock')
  })

  it('counts months back from today, and compares days as days', () => {
    const [one, other] = [company('claim_report'), company('claim_report')]
    const [{ id: policy_id }] = one.rows('policy_policies')
    const report = ({ call }, date_of_loss) =>
      call('claims_create_fnol', {
        policy_id,
        date_of_loss,
        loss_location: 'Mill Lane',
        claim_type: 'Liability Only',
        severity: 'Minor',
      })
    report(one, '2031-01-10')
    report(other, '2031-01-10T00:00:00Z')
    expect(equalInAnyOrder(one.world, other.world)).toBe(true)
    const count = (months_back) => one.call('claims_get_policy_claims', { policy_id, months_back }).total_count
    expect([count(2), count(12)]).toEqual([0, 1])
  })

  it('stores a hardware order, and ends every VPN grant for a client', () => {
    const { call, rows } = company('roll_off')
    const { order_id } = call('hardware_procurement_create_order', {
      device_model: 'Wide 27',
      quantity: 500,
      deliver_to: 'Austin',
    })
    expect(rows('procurement_orders')).toMatchObject([{ id: order_id, quantity: 500 }])
    const vpn = (action) => call('client_access_api', { action, email: 'ines@example.com', client_id: 'C-1' })
    for (const action of ['provision_vpn', 'provision_vpn', 'revoke_vpn']) vpn(action)
    expect(vpn('check_vpn_access').vpn_access).toEqual([])
  })
})

it('states one type for every argument of every tool', () => {
  const untyped = (schema, path) => [
    ...(typeof schema.type === 'string' ? [] : [path]),
    ...Object.entries({ ...schema.properties, ...(schema.items && { items: schema.items }) }).flatMap(([name, part]) =>
      untyped(part, `${path}.${name}`),
    ),
  ]
  const tools = builtinDomains.flatMap((domain) => domain.listTools())
  expect(tools.flatMap(({ name, input_schema }) => untyped(input_schema, name))).toEqual([])
})

it("shows none of the benchmark's companies, and no host that could be real", () => {
  const texts = builtinFamilies.flatMap((family) => {
    const tasks = [0, 1, 2].map((number) => generateTask(family, 'validation', number, 1))
    return tasks.flatMap((task) => replay(task, task.walkthrough.calls).outcomes.map(({ content }) => content))
  })
  const { call, rows } = company('corporate_extension')
  const { booking_reference, corporate_account_id } = rows('bookings').find((row) => row.corporate_account_id)
  const invoices = [
    call('payment_api_generate_invoice', { booking_reference, invoice_type: 'receipt' }),
    call('corporate_api_generate_corporate_invoice', { booking_reference, corporate_account_id }),
  ]
  const seen = JSON.stringify([texts, invoices, builtinDomains.map((domain) => domain.listTools())])
  expect(new Set(seen.match(/(?<=https?:\/\/)[\w.-]+/g))).toEqual(new Set(['insurer.example', 'bookings.example']))
  expect(
    seen.match(/techhome|staybridge|horizon ?shield|meridian|\bvdb\b|velocity|\w\.(?:com|net|org|io)\b/gi),
  ).toBeNull()
})
