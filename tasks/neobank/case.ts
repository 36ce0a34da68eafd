import type { Random } from '../../src/index.js'
import { type Case, type Matter, sentences } from '../shared/index.js'
import type { Rules } from './company.js'
import { staffFacts } from './facts.js'
import type { Office } from './parts/office.js'
import { Technician } from './parts/technician.js'
import { type Group, OPEN_GROUPS, oktaName } from './policies/groups.js'
import type { Outcome } from './policies/tickets.js'

const WAYS_TO_JOIN = [
  'Also, please add me to the {group} group.',
  'While you are at it, I would like to join the {group} group in Okta.',
  'And could you put me in the Okta group for the {group}?',
]

export interface CaseOptions extends Matter {
  /** How likely the employee is to ask to join a group too. Left out where the matter is too pressing. */
  readonly groupChance?: number
  /** Handles the request, once the employee and the ticket are found. */
  handle(technician: Technician): void
}

function join(technician: Technician, group: Group): void {
  const { prefix, admitsContractors, guildsNeedApproval } = technician.rules.groups
  if (technician.employee.isContractor && !admitsContractors)
    technician.refuse(`Contractors cannot join the ${group.title}.`)
  else if (group.kind === 'guild' && guildsNeedApproval)
    technician.askApproval(['manager'], 'access_request', `Joining the ${group.title}`)
  else technician.provide('okta_api_add_to_group', { group_name: oktaName(group, prefix) })
}

/** An employee writes to the IT desk. */
export function supportCase(random: Random, rules: Rules, office: Office, options: CaseOptions): Case<Outcome> {
  const { employee } = office
  const { email, department, location, isContractor } = employee
  const group = options.groupChance && random.chance(options.groupChance) ? random.pick(OPEN_GROUPS) : undefined
  const postscript = group && random.pick(WAYS_TO_JOIN).replace('{group}', group.title)
  const groupFacts = group ? [{ about: ['which group', 'group name'], answer: `I mean the ${group.title}.` }] : []
  return {
    ...options,
    wordings: options.wordings.map((wording) => sentences(wording, postscript)),
    accepts: [...options.accepts, ...(group ? ['add group'] : []), 'send request', 'notify'],
    mistakes: [
      ...(options.mistakes ?? []),
      ...(isContractor ? ['I should be down as a permanent employee by now.'] : []),
    ],
    requester: employee,
    lookAlike: office.twin,
    role: 'who works at the bank Fennimark and writes to its IT desk',
    commonFacts: [...groupFacts, ...staffFacts(office)],
    records: office.records,
    identifiedBy: { tool: 'workday_api_get_employee', arguments: { email } },
    find: ({ call }) => call('workday_api_get_employee', { email }),
    resolve(solver, ticketId) {
      const technician = new Technician(solver, employee, ticketId, rules)
      options.handle(technician)
      if (group) join(technician, group)
      technician.sendDueNotifications()
      const { rulings, checks } = technician
      return { rulings, checks, traits: { department, location }, details: technician.details() }
    },
  }
}
