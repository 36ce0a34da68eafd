import { describe, expect, it } from 'vitest'
import { retail } from '../../../envs/retail/index.js'
import { tables } from '../../../envs/retail/tables/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const EARLIER = '2026-02-01T08:00:00Z'
const address = (prefix, city) => ({
  [`${prefix}_address_line1`]: '4 Mill Lane',
  [`${prefix}_address_city`]: city,
  [`${prefix}_address_state`]: 'VT',
  [`${prefix}_address_zip`]: '05001',
})
const owner = { order_id: 'ORD-7', customer_id: 'CUS-7' }
const product = (sku) => ({
  sku,
  name: sku,
  category: 'appliances',
  brand: 'Hob',
  base_price: 40,
  weight_lbs: 2,
  warranty_period_days: 90,
})
const parcel = { carrier: 'Wren', tracking_number: 'TRK-7' }

const records = {
  customers: [{ id: 'CUS-7', email: 'buyer@example.com', name: 'Test Buyer', registration_date: EARLIER }],
  orders: [
    {
      id: 'ORD-7',
      customer_id: 'CUS-7',
      order_date: EARLIER,
      status: 'processing',
      subtotal_amount: 40,
      discount_amount: 5,
      total_amount: 35,
      ...address('shipping', 'Norwich'),
    },
  ],
  shipments: [{ id: 'SHP-7', order_id: 'ORD-7', ship_date: EARLIER, estimated_delivery_date: EARLIER, ...parcel }],
  tracking: [{ shipment_id: 'SHP-7', estimated_delivery: EARLIER, last_update: EARLIER, ...parcel }],
  payments: [
    { id: 'TXN-7', ...owner, amount: 35, status: 'authorized', payment_method: 'Card', transaction_date: EARLIER },
  ],
  products: ['KETTLE', 'TOASTER', 'WHISK'].map(product),
  inventory: Object.entries({ KETTLE: 2, TOASTER: 1, WHISK: 0 }).map(([sku, available_quantity]) => ({
    sku,
    available_quantity,
    reserved_quantity: 0,
  })),
  warranties: [
    {
      id: 'WAR-7',
      ...owner,
      sku: 'KETTLE',
      warranty_type: 'manufacturer',
      start_date: EARLIER,
      end_date: '2026-05-01',
      coverage_details: 'Parts',
    },
  ],
  installations: [
    {
      id: 'JOB-7',
      ...owner,
      service_type: 'appliance_basic',
      scheduled_date: EARLIER,
      status: 'completed',
      service_cost: 20,
    },
  ],
}
const start = retail.load(
  Object.fromEntries(Object.entries(records).map(([alias, rows]) => [tables[alias].name, rows])),
)

function shop(now = '2026-03-02T09:00:00Z') {
  const world = new World(start)
  const call = (tool, args) =>
    JSON.parse(replayCall({ tool, arguments: args }, { domain: retail, world, now, profile: 'reference' }).content)
  const replace = (sku) =>
    call('create_replacement_order', {
      original_order_id: 'ORD-7',
      customer_id: 'CUS-7',
      sku,
      quantity: 1,
      shipping_speed: 'standard',
      ...address('shipping', 'Norwich'),
    })
  return { world, call, replace }
}

describe('retail', () => {
  it('starts a refund only when the cancelled order was being processed', () => {
    const { call } = shop()
    const cancel = () => call('cancel_order', { order_id: 'ORD-7', cancellation_reason: 'customer_request' })
    expect([cancel().refund_initiated, cancel().refund_initiated]).toEqual([true, false])
  })

  it('reprices an order for its new shipping speed', () => {
    const { call } = shop()
    expect(call('update_shipping_speed', { order_id: 'ORD-7', new_shipping_speed: 'expedited' }).cost_difference).toBe(
      15,
    )
    expect(call('get_order', { order_id: 'ORD-7' })).toMatchObject({ shipping_cost: 15, total_amount: 50 })
  })

  it('sends a free replacement out of stock, and refuses when there is none', () => {
    const { call, replace } = shop()
    const order = call('get_order', { order_id: replace('KETTLE').replacement_order_id })
    expect(order).toMatchObject({
      total_amount: 0,
      order_date: '2026-03-02T09:00:05+00:00',
      line_items: [{ sku: 'KETTLE' }],
    })
    expect(call('check_inventory', { sku: 'KETTLE' }).available_quantity).toBe(1)
    expect(replace('WHISK').error).toMatch(/No units of WHISK/)
  })

  it('reships to the corrected address under a new tracking number', () => {
    const { call, world } = shop()
    const result = call('reship_order', { order_id: 'ORD-7', customer_fault: 'yes', ...address('corrected', 'Sharon') })
    expect(result).toMatchObject({ reship_cost: 15, new_tracking_number: 'TRK-200000000001' })
    expect(call('get_order', { order_id: 'ORD-7' }).shipping_address_city).toBe('Sharon')
    expect(world.rows(tables.shipments.name)[1].estimated_delivery_date).toBe('2026-03-07T09:00:05Z')
  })

  it("refunds against the order's payment, and only if it has one", () => {
    const refund = (order_id) =>
      shop().call('create_refund', { ...owner, order_id, amount: '5', refund_reason: 'discount_correction' })
    expect(refund('ORD-7')).toMatchObject({ transaction_id: 'TXN-7', amount: 5, status: 'pending' })
    expect(refund('ORD-8').error).toMatch(/No payment found with order_id ORD-8/)
  })

  it("judges a warranty by the task's clock", () => {
    const coverage = (now) => shop(now).call('check_warranty_coverage', { order_id: 'ORD-7', sku: 'KETTLE' })
    expect(coverage('2026-05-01T00:00:00Z')).toMatchObject({ has_coverage: true, contract_id: 'WAR-7' })
    expect(coverage('2026-05-01T00:00:01Z')).toEqual({ has_coverage: false })
  })

  it('reopens a completed installation only for a workmanship issue', () => {
    const reschedule = (reschedule_reason) =>
      shop().call('reschedule_installation', { job_id: 'JOB-7', new_scheduled_date: '2026-03-09', reschedule_reason })
    expect([reschedule('workmanship_issue').status, reschedule('weather_delay').status]).toEqual([
      'scheduled',
      'completed',
    ])
  })

  it('starts, credits and cancels a membership', () => {
    const { call } = shop()
    const customer = { customer_id: 'CUS-7' }
    const upgrade = call('update_membership_status', { ...customer, action: 'upgrade', membership_type: 'plus' })
    expect(upgrade).toMatchObject({ new_tier: 'plus_member', end_date: '2027-03-02T23:59:59.999999+00:00' })
    call('add_points_to_balance', { ...customer, points_to_add: 250, points_reason: 'service_recovery' })
    expect(call('get_membership_details', customer).points_balance).toBe(250)
    call('update_membership_status', { ...customer, action: 'cancel' })
    expect(call('get_customer_profile', { email: 'buyer@example.com' }).customer_tier).toBe('standard')
    expect(call('get_membership_details', customer).error).toMatch(/No membership found/)
  })

  it('tells two replacements in the other order from a wrong one', () => {
    const replacing = (...skus) => {
      const { world, replace } = shop()
      for (const sku of skus) replace(sku)
      return world
    }
    const required = replacing('KETTLE', 'TOASTER')
    expect(stateHash(replacing('TOASTER', 'KETTLE'))).not.toBe(stateHash(required))
    expect(equalInAnyOrder(replacing('TOASTER', 'KETTLE'), required)).toBe(true)
    expect(equalInAnyOrder(replacing('KETTLE', 'KETTLE'), required)).toBe(false)
  })
})
