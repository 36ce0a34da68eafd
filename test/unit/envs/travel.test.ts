import { describe, expect, it } from 'vitest'
import { dayOf } from '../../../envs/shared/python-text.js'
import { travel } from '../../../envs/travel/index.js'
import { replayCall } from '../../../src/domain/index.js'
import { stateHash, World } from '../../../src/world/index.js'
import { equalInAnyOrder } from '../../support/compare.js'

// These run under the reference profile. `standard.test.ts` has what differs outside it.

const stamps = { created_at: '2026-01-05T09:00:00Z', updated_at: '2026-01-05T09:00:00Z' }
const room = { hotel_id: 'HTL-7', room_type: 'suite', board_type: 'half_board' }
const dates = { check_in_date: '2026-03-01', check_out_date: '2026-03-03' }
const [FIRST, SECOND] = ['BKG-70000001', 'BKG-70000002']

const booking = (booking_reference, booking_status) => ({
  id: booking_reference,
  booking_reference,
  booking_status,
  customer_id: 'CUS-7',
  booking_value: '200.0',
  adults_count: 2,
  ...room,
  ...dates,
  ...stamps,
})
const night = (date, price_per_night, available_count) => ({
  id: date,
  date,
  price_per_night,
  available_count,
  ...room,
  ...stamps,
})

const start = travel.load({
  booking_api_bookings: [booking(FIRST, 'confirmed'), booking(SECOND, 'cancelled')],
  booking_api_hotel_inventory: [
    night('2026-03-01', '100.00', 4),
    night('2026-03-02', '110.01', 2),
    night('2026-03-03', '150.00', 0),
  ],
  booking_api_group_bookings: [
    {
      id: 'GRP-7',
      group_booking_id: 'GRP-7',
      coordinator_name: 'Choir office',
      coordinator_email: 'choir@example.org',
      coordinator_phone: '555-0100',
      total_rooms: 2,
      hotel_id: 'HTL-7',
      booking_references: [FIRST, SECOND, 'BKG-GONE'],
      ...dates,
      ...stamps,
    },
  ],
  hotel_partner_api_hotels: [
    {
      id: 'HTL-7',
      hotel_id: 'HTL-7',
      hotel_name: 'The Old Ropeworks',
      location: 'Bergen, Norway',
      partner_tier: 'standard',
      contact_name: 'Front desk',
      contact_email: 'desk@example.org',
      contact_phone: '555-0101',
      ...stamps,
    },
  ],
})

function open() {
  const world = new World(start)
  const site = { domain: travel, world, now: '2026-02-01T12:00:00Z', profile: 'reference' }
  return { world, call: (tool, args) => JSON.parse(replayCall({ tool, arguments: args }, site).content) }
}

describe('availability', () => {
  const stay = { ...room, ...dates, location: 'BERGEN', adults_count: 2, children_count: 0 }

  it('quotes the first night for one hotel, and the mean in a search', () => {
    const { call } = open()
    expect(call('booking_api_check_hotel_availability', stay)).toEqual({
      available_count: 2,
      available_board_types: ['half_board'],
      price_per_night: '100.00',
    })
    expect(call('booking_api_search_hotels_by_location', stay).hotels).toMatchObject([{ price_per_night: '105.01' }])
  })

  it('finds no room when one night is sold out, however long the stay', () => {
    const { call } = open()
    const forever = { ...stay, check_in_date: '0001-01-01', check_out_date: '9999-12-31' }
    expect(call('booking_api_search_hotels_by_location', forever)).toEqual({ hotels: [] })
    expect(call('hotel_partner_api_verify_availability', forever).availability_confirmed).toBe(false)
  })

  it('names a date that it cannot read', () => {
    const { error } = open().call('booking_api_check_hotel_availability', { ...stay, check_out_date: 'Friday' })
    expect(error).toContain('"Friday"')
  })

  it.each([
    ['2026-03-01T23:30:00-05:00', '2026-03-01'],
    ['20260301 1500', '2026-03-01'],
    ['2026-W01-1', '2025-12-29'],
    ['2025-W53-1', undefined],
    ['2026-02-30', undefined],
    ['2026-03-01T24:00', undefined],
  ])('reads %s as the day %s', (text, day) => {
    expect(dayOf(text)).toBe(day)
  })
})

describe('changing a booking', () => {
  const modify = (args) => open().call('booking_api_modify_booking', { booking_reference: FIRST, ...args })

  it('reprices the listed nights and logs what changed', () => {
    expect(modify({ adults_count: '3', check_out_date: '2026-03-09' })).toMatchObject({
      price_difference: '160.01',
      updated_booking: {
        booking_value: '360.01',
        modification_history: ['2025-11-25T10:00:00Z: check_out_date: 2026-03-03 -> 2026-03-09; adults_count: 2 -> 3'],
      },
    })
  })

  it('reprices without a history entry when the same room is sent again', () => {
    expect(modify({ room_type: 'suite' }).updated_booking).toMatchObject({
      booking_value: '210.01',
      modification_history: [],
      ...stamps,
    })
  })

  it('keeps the price when no night has a rate', () => {
    expect(modify({ room_type: 'family_room' })).toMatchObject({
      price_difference: '0.00',
      updated_booking: { booking_value: '200.0' },
    })
  })

  it('refuses a booking that is not confirmed', () => {
    expect(modify({ booking_reference: SECOND, adults_count: 1 }).error).toContain('cancelled')
  })

  it.each([
    [true, [FIRST, SECOND], '-200.00'],
    [false, [], '0.00'],
  ])('moves the members of a group only when asked (%s)', (cascade, moved, difference) => {
    const result = open().call('booking_api_modify_group_booking', {
      group_booking_id: 'GRP-7',
      modification_details: { check_out_date: '2026-03-02' },
      cascade_to_individual_bookings: cascade,
    })
    expect(result).toMatchObject({
      updated_group_booking: { check_out_date: '2026-03-02' },
      modified_booking_references: moved,
      total_price_difference: difference,
    })
  })
})

describe('payments and escalations', () => {
  const refund = (refund_amount) => [
    'payment_api_process_refund',
    { booking_reference: FIRST, refund_amount, reason: 'No heating' },
  ]
  const escalate = (issue_type) => [
    'hotel_partner_api_escalate_to_hotel',
    { hotel_id: 'HTL-7', booking_reference: FIRST, issue_type, description: 'No heating' },
  ]
  const worldAfter = (calls) => {
    const { world, call } = open()
    for (const [tool, args] of calls) call(tool, args)
    return world
  }

  it('rounds half up from the decimal digits, and refuses an amount too large to round', () => {
    const rows = worldAfter([2.675, '-0.001', '1e26', 7].map(refund)).rows('payment_api_transactions')
    expect(rows.map(({ amount }) => amount)).toEqual(['2.68', '-0.00', '7.00'])
  })

  it('numbers disputes among themselves, and the rest among all transactions', () => {
    const dispute = [
      'payment_api_process_charge_dispute',
      { transaction_id: 'TXN-00000001', dispute_amount: 5, dispute_reason: 'Too little' },
    ]
    const rows = worldAfter([refund(5), dispute, refund(6)]).rows('payment_api_transactions')
    expect(rows.map(({ id }) => id)).toEqual(['TXN-00000001', 'DSP-00000001', 'TXN-00000003'])
  })

  it.each([
    ['refunds', [refund(5), refund(6)]],
    ['escalations', [escalate('system-error'), escalate('guest-complaint')]],
  ])('differs only in generated ids when two %s swap places', (_, calls) => {
    const [forwards, backwards] = [worldAfter(calls), worldAfter(calls.toReversed())]
    expect(stateHash(forwards)).not.toBe(stateHash(backwards))
    expect(equalInAnyOrder(forwards, backwards)).toBe(true)
  })
})
