import { HOW_LONG, justification, phrases, TELL_MORE, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { day, fennimark, NOW, type Rules } from '../company.js'
import { type Employee, Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'
import { APPS } from '../policies/application-access.js'
import { type Approver, DEPARTMENTS } from '../policies/terms.js'

export const NEEDS = {
  read_only: 'I only need to view things.',
  read_write: 'I need to edit things as well as view them.',
}
export const ASKS_LEVEL =
  phrases(`access level, level, read only, read write, view, edit, permissions, make changes, what to do,
    what access, type of access`)

const WORDINGS = [
  'I need access to one of our internal applications.',
  'There is an internal app that I have to work in from this week. Can you set up my access?',
  'Could you sort out my permissions for an application in Okta?',
  'I have taken over some work from a colleague and need the right access to the application they used.',
]

type Level = keyof typeof NEEDS

interface Access {
  readonly app: (typeof APPS)[number]
  readonly needed: Level
  readonly held?: Level
}

const suffices = ({ held, needed }: Access) => held === needed || held === 'read_write'

function approversOf({ app, needed }: Access, { department }: Employee, rules: Rules['applicationAccess']): Approver[] {
  const isHarmless = rules.outsidersMayView && needed === 'read_only' && !app.holdsCustomerData
  if (department !== app.home && !isHarmless)
    return app.holdsCustomerData && rules.guardsCustomerData ? ['manager', rules.guardsCustomerData] : ['manager']
  return rules.approvesEditing && needed === 'read_write' && app.holdsCustomerData ? [rules.approvesEditing] : []
}

function decide(wanted: Access, employee: Employee, rules: Rules['applicationAccess']) {
  const isBarred = rules.barsContractors && employee.isContractor && wanted.app.holdsCustomerData
  if (suffices(wanted) || isBarred) return 'nothing_granted'
  if (approversOf(wanted, employee, rules).length > 0) return 'needs_approval'
  if (wanted.held) return 'level_raised'
  return employee.isContractor ? 'granted_until_contract_ends' : 'granted'
}

function expiryOf({ needed }: Access, { solver, employee, rules: { applicationAccess: rules } }: Technician) {
  const { contractEnd } = employee
  const days = contractEnd ? rules.contractorDays : needed !== rules.neverExpiresFor && rules.staffDays
  const lastDay = days ? solver.derived(day(days), [NOW, days]) : contractEnd
  return lastDay ? solver.derived(`${lastDay}T${rules.endsAt}Z`, [lastDay]) : undefined
}

export function handleAccess(technician: Technician, wanted: Access): void {
  const { app, needed } = wanted
  const { employee } = technician
  const rules = technician.rules.applicationAccess
  const branch = decide(wanted, employee, rules)
  technician.lookUp('okta_api_check_access', { app_name: app.name })
  if (suffices(wanted)) technician.note('had_already', `You can already use ${app.name}, from your Okta dashboard.`)
  else if (branch === 'nothing_granted') technician.refuse(`Contractors cannot have access to ${app.name}.`)
  else if (branch === 'needs_approval')
    technician.askApproval(approversOf(wanted, employee, rules), 'access_request', `${needed} access to ${app.name}`)
  else {
    technician.grant(app.name, needed, expiryOf(wanted, technician), 'access_provisioned')
    if (rules.reviewGroup) technician.provide('okta_api_add_to_group', { group_name: rules.reviewGroup })
  }
}

export const appAccess = fennimark.family({
  name: 'app_access',
  reads: ['applicationAccess', 'groups'],
  generate(random, { rules }) {
    const app = random.pick(APPS)
    const department = random.chance(0.7) ? app.home : random.pick(DEPARTMENTS)
    const office = new Office(random, { department, isContractor: random.chance(0.3) })
    const { employee } = office
    const needed = random.pick(['read_only', 'read_write', 'read_write'])
    const mayHold = department === app.home && !employee.isContractor
    const held = mayHold && random.chance(0.5) ? random.pick(['read_only', 'read_only', 'read_write']) : undefined
    if (held) office.giveAccess(employee, app.name, held)
    office.giveAccess(office.twin, app.name, random.pick(['read_only', 'read_write']))

    const wanted = { app, needed, held }
    const branch = decide(wanted, employee, rules.applicationAccess)
    return supportCase(random, rules, office, {
      branch,
      subject: 'Access to an internal application',
      wordings: WORDINGS,
      groupChance: 0.15,
      wish: 'access to an internal application',
      facts: [
        { about: [...whichOf('application', 'app', 'system', 'tool'), ...TELL_MORE], answer: `It is ${app.name}.` },
        { about: ASKS_LEVEL, answer: NEEDS[needed] },
        { about: [...HOW_LONG, 'temporary', 'permanent', 'one-off', 'expire'], answer: 'For as long as I work here.' },
        justification('I have taken over some work that is done in it.'),
      ],
      accepts: ['grant', 'provision', 'upgrade', 'revoke', 'set up'],
      declines: ['admin'],
      needs: ['which application', branch !== 'nothing_granted' && branch !== 'needs_approval' && 'access level'],
      questions: ['Which application do you need?', 'Do you need to view only, or also to edit?'],
      mistakes: held ? ['I have no access to it at all so far.'] : ['I believe that I can already view it.'],
      firstThought: {
        says: `I mean ${APPS.find((other) => other !== app)?.name}.`,
        correction: `I only need ${app.name}.`,
        gives: 'which application',
      },
      handle: (technician) => handleAccess(technician, wanted),
    })
  },
})
