import { expect, it } from 'vitest'
import { gradeCalls } from '../../../src/grading/index.js'
import { generateTask } from '../../../src/task/index.js'
import { addressChange } from '../../../tasks/retail/families/address-change.js'
import { addressFields } from '../../../tasks/retail/parts/addresses.js'
import { describeDomain } from '../../support/domain-tasks.js'

describeDomain('retail', {
  searches: {
    'address-changes.md': ['change delivery address'],
    'shipping-speed.md': ['upgrade to faster shipping'],
    'returns.md': ['return window and restocking fee'],
    'late-and-lost-deliveries.md': ['package is late, compensation'],
    'faulty-products.md': ['defective product warranty'],
    'promo-codes.md': ['forgot to apply coupon'],
    'installations.md': ['reschedule installation'],
    'membership.md': ['cancel Plus membership'],
    'orders-and-amounts.md': ['order number not found'],
    'tickets.md': ['ticket status and fields'],
  },
})

it('still passes the example that the README of version 0.1.0 plays, which looks nothing up', async () => {
  const to = { line1: '156 Bellwether Way', city: 'Duluth', state: 'MN', zip: '55802' }
  const ticket = { subject: 'Moved', requester_id: '76155', status: 'solved', type: 'task', priority: 'normal' }
  const calls = [
    {
      tool: 'reship_order',
      arguments: { order_id: 'ORD-7312793', ...addressFields('corrected', to), customer_fault: true },
    },
    { tool: 'zendesk_create_item', arguments: { table: 'tickets', item: ticket } },
  ]
  const task = generateTask(addressChange, 'train', 0)
  expect((await gradeCalls(task, calls, () => 'It is on its way to Duluth. <DONE>')).verdict.failed_checks).toEqual([])
})
