import { describe, expect, it } from 'vitest'
import { ulmsby } from '../../../tasks/consulting/company.js'
import { deviceReplacement } from '../../../tasks/consulting/families/device-replacement.js'
import { CLIENTS, FORMER_NAMES } from '../../../tasks/consulting/parts/catalog.js'
import { describeDomain } from '../../support/domain-tasks.js'
import { tasksOf } from '../../support/families.js'

describeDomain('consulting', {
  neverUsed: [
    ...['concur_api:get_travel_booking', 'concur_api.booking_id', 'license_management_api:get_cost'],
    ...['get_course_details', 'check_certification_status', 'get_required_trainings'].map(
      (name) => `degreed_api:${name}`,
    ),
    ...['category', 'certification_name', 'client_id'].map((name) => `degreed_api.${name}`),
    'background_check_api:get_timeline',
  ],
  searches: {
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
})

describe("the consulting firm's handbook", () => {
  it('lists the systems and old product names that no tool gives', () => {
    const text = ulmsby.scenario.policies.map((policy) => policy.text.replace(/ +/g, ' ')).join('\n')
    for (const { name, id, systems } of CLIENTS) expect(text).toContain(`| ${name} | ${id} | ${systems.join(', ')} |`)
    for (const [name, former] of Object.entries(FORMER_NAMES)) expect(text).toContain(`| ${former} | ${name} |`)
  })

  it('has the reply give the id of the device that the solution reserves', () => {
    const reserving = tasksOf(deviceReplacement, 80).filter(({ reply }) => reply.mentions.length > 0)
    expect(reserving.length).toBeGreaterThan(0)
    for (const { solution, records, reply } of reserving) {
      const { location } = solution.find((call) => call.arguments.action === 'reserve_device').arguments
      const shelf = records.asset_management_devices.filter((row) => row.inventory_status === 'available')
      expect(shelf.filter((row) => row.location === location).map(({ id }) => id)).toEqual(reply.mentions)
    }
  })
})
