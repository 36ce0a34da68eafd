import { describe, expect, it } from 'vitest'
import { lexicalSearch } from '../../../src/search/index.js'
import { ulmsby } from '../../../tasks/consulting/company.js'
import { deviceReplacement } from '../../../tasks/consulting/families/device-replacement.js'
import { CLIENTS, FORMER_NAMES } from '../../../tasks/consulting/parts/catalog.js'
import { builtinFamilies } from '../../../tasks/index.js'
import { fennimark } from '../../../tasks/neobank/company.js'
import { neobankFamilies } from '../../../tasks/neobank/index.js'
import { tasksOf } from '../../support/families.js'

/** By domain and document, what an agent would search for. */
const SEARCHES = {
  retail: {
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
  travel: {
    'finding-the-booking.md': ['verify guest identity, booking reference not found'],
    'tickets.md': ['ticket status and fields'],
    'cancellations.md': ['cancellation refund policy'],
    'date-changes.md': ['change booking dates'],
    'room-upgrades.md': ['room upgrade'],
    'billing.md': ['overcharged, wrong card charge'],
    'complaints.md': ['post-stay complaint compensation'],
    'group-bookings.md': ['reschedule group booking'],
    'corporate-stays.md': ['extend corporate booking'],
  },
  neobank: {
    'application-access.md': ['access to an internal application'],
    'software-licenses.md': ['software license request'],
    'laptops.md': ['laptop replacement'],
    'accessories.md': ['second monitor allowance'],
    'hardware-stock-and-orders.md': ['out of stock, order hardware'],
    'sign-in.md': ['cannot log in, account locked'],
    'data-exports.md': ['export customer data'],
    'incident-access.md': ['emergency production access'],
    'approvals.md': ['approver on leave'],
    'groups.md': ['add to Okta group'],
    'tickets.md': ['ticket status and fields'],
  },
  insurance: {
    'identity.md': ['verify identity', 'policy number not found'],
    'tickets.md': ['ticket status and fields', 'ticket policy'],
    'vehicles.md': ['add a vehicle', 'insure new car'],
    'adding-drivers.md': ['add a driver', 'add driver to policy requirements'],
    'removing-drivers.md': ['remove a driver', 'take driver off policy'],
    'overdue-bills.md': ['overdue bill payment arrangement', 'past due premium'],
    'reinstatement.md': ['reinstate cancelled policy'],
    'cancellation.md': ['cancel policy', 'policy cancellation request'],
    'claims.md': ['file a claim', 'report accident damage'],
    'documents.md': ['proof of insurance', 'document link expiration'],
  },
  consulting: {
    'software-licenses.md': ['software license request', 'PlotPal'],
    'device-replacement.md': ['replace broken laptop', 'stolen phone', 'hardware refresh'],
    'client-systems.md': ['client system access', 'background check and NDA prerequisites'],
    'courses.md': ['training enrollment', 'course is full'],
    'rejected-expenses.md': ['expense override', 'hotel limit'],
    'box-folders.md': ['Box folder access'],
    'roll-off.md': ['rolling off an engagement', 'revoke VPN'],
    'approvals.md': ['approvals', 'approver on leave'],
    'engagement-staffing.md': ['engagement staffing'],
    'tickets.md': ['tickets', 'ticket status and fields'],
  },
}

describe.each(Object.entries(SEARCHES))('a search of the %s policies', (domain, searches) => {
  const { scenario } = builtinFamilies.find((family) => family.scenario.domain.name === domain)

  it.each(Object.entries(searches))('puts %s first', async (source, queries) => {
    const search = lexicalSearch.search.bind(null, scenario.policies)
    for (const query of queries) expect((await search(query, 1))[0].source, query).toBe(source)
  })
})

describe("the bank's solutions", () => {
  it('name the ticket in every write that can name one', () => {
    const tasks = neobankFamilies.flatMap((family) => tasksOf(family, 60))
    const takesTicket = ({ tool }) => 'ticket_id' in fennimark.domain.tools.get(tool).input.shape
    const calls = tasks.flatMap(({ solution }) => solution).filter(takesTicket)
    expect(calls).not.toEqual([])
    expect(calls.filter((call) => !call.arguments.ticket_id)).toEqual([])
  })
})

describe("the consulting firm's handbook", () => {
  it('lists the systems and old product names that no tool gives', () => {
    const text = ulmsby.policies.map((policy) => policy.text.replace(/ +/g, ' ')).join('\n')
    for (const { name, id, systems } of CLIENTS) expect(text).toContain(`| ${name} | ${id} | ${systems.join(', ')} |`)
    for (const [name, former] of Object.entries(FORMER_NAMES)) expect(text).toContain(`| ${former} | ${name} |`)
  })

  it('has the reply give the id of the device that the solution reserves', () => {
    const reserving = tasksOf(deviceReplacement, 80).filter(({ reply }) => reply)
    expect(reserving.length).toBeGreaterThan(0)
    for (const { solution, records, reply } of reserving) {
      const { location } = solution.find((call) => call.arguments.action === 'reserve_device').arguments
      const shelf = records.asset_management_devices.filter((row) => row.inventory_status === 'available')
      expect(shelf.filter((row) => row.location === location).map(({ id }) => id)).toEqual(reply.mentions)
    }
  })
})
