import { describe, expect, it } from 'vitest'
import { fennimark } from '../../../tasks/neobank/company.js'
import { neobankFamilies } from '../../../tasks/neobank/index.js'
import { describeDomain } from '../../support/domain-tasks.js'
import { drawnTasksOf } from '../../support/families.js'

describeDomain('neobank', {
  searches: {
    'application-access.md': ['access to an internal application'],
    'software-licenses.md': ['software license request'],
    'laptops.md': ['laptop replacement'],
    'accessories.md': ['second monitor allowance'],
    'hardware-stock-and-orders.md': ['out of stock, order hardware'],
    'sign-in.md': ['cannot log in, account locked'],
    'data-exports.md': ['export customer data'],
    'incident-access.md': ['emergency production access'],
    'approvals.md': ['approver on leave'],
    'notifications.md': ['send email notification'],
    'groups.md': ['add to Okta group'],
    'tickets.md': ['ticket status and fields'],
  },
  neverUsed: ['okta_security_api_execute_action.bypass_expires_at'],
})

describe("the bank's solutions", () => {
  it('name the ticket in every write that can name one', () => {
    const tasks = neobankFamilies.flatMap((family) => drawnTasksOf(family, 20))
    const takesTicket = ({ tool }) => 'ticket_id' in fennimark.scenario.domain.tools.get(tool).input.shape
    const calls = tasks.flatMap(({ solution }) => solution).filter(takesTicket)
    expect(calls).not.toEqual([])
    expect(calls.filter((call) => !call.arguments.ticket_id)).toEqual([])
  })
})
