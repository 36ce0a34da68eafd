import { defineTool, integer, ToolError, z } from '../../src/index.js'
import { isoDay } from '../shared/python-text.js'
import { nextId, relatedTicket, workEmail } from './conventions.js'
import { deviceType, employees, orders } from './tables/index.js'

export const createOrder = defineTool({
  name: 'hardware_procurement_api_create_order',
  description: 'Buy hardware from the vendor for an employee. The order starts as pending and adds nothing to stock.',
  input: z.strictObject({
    device_type: deviceType,
    device_model: z.string().describe('The make and model to buy.'),
    quantity: integer(),
    expected_delivery_date: z.string().describe('The day it should arrive, as YYYY-MM-DD.'),
    ship_to_location: z.string().describe("Where it goes: an office, or a remote employee's delivery address."),
    requester_email: workEmail("The requesting employee's"),
    ticket_id: relatedTicket,
  }),
  tables: { employees, orders },
  writes: true,
  run({ requester_email: email, expected_delivery_date: expected, ...order }, { db, profile }) {
    const requester_id = db.employees.requireWhere({ email }).id
    // The reference drops whatever follows the tenth character, such as a time of day.
    const expected_delivery_date = isoDay(expected.slice(0, 10))
    if (!expected_delivery_date) throw new ToolError(`The delivery date "${expected}" is not a day such as 2026-03-14`)
    const id = nextId('HW-ORDER', db.orders, profile, 7)
    const { status } = db.orders.insert({ id, requester_id, expected_delivery_date, ...order })
    return { order_id: id, status }
  },
})
