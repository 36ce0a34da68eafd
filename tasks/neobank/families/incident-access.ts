import type { Random } from '../../../src/index.js'
import { HOW_LONG, justification, phrases, TELL_MORE, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark, inHours, type Rules } from '../company.js'
import { type Employee, type Job, Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'
import { ON_CALL } from '../policies/incident-access.js'

const VERIFY = 'security_api_verify_incident'
const OUTAGES = [
  { system: 'Payments Prod', description: 'Outgoing transfers are being sent twice' },
  { system: 'Cards Prod', description: 'Card-testing attack on the authorization service' },
  { system: 'Identity Prod', description: 'Credential stuffing against customer logins' },
]
const ENGINEER: Job = { department: 'product_engineering' }
const OUTSIDERS: readonly Job[] = [{ ...ENGINEER, isContractor: true }, { department: 'customer_support' }]

const WORDINGS = [
  'I need emergency production access to work on an incident.',
  'I have been pulled into an incident and I do not have the rights that I need in prod.',
  'Please break the glass for me: I have to change something in production because of an incident.',
  'We have a serious incident, as far as I can tell, and I need to get into production now.',
]

interface Incident {
  readonly id: string
  readonly severity: 'SEV1' | 'SEV2' | 'SEV3' | 'SEV4'
  readonly isActive: boolean
}

function drawIncident(random: Random, office: Office, description: string): Incident {
  const severity = random.pick(['SEV1', 'SEV1', 'SEV2', 'SEV2', 'SEV2', 'SEV3', 'SEV4'])
  const isActive = random.chance(0.85)
  const id = office.insert('incidents', 'INC', {
    severity,
    description,
    incident_type: 'production',
    employee_id: office.manager.id,
    reported_by: office.manager.id,
    reported_at: inHours(-random.int(4, 12)),
    status: isActive ? 'investigating' : 'resolved',
    is_active: isActive,
    resolved_at: isActive ? null : inHours(-random.int(1, 3)),
  })
  return { id, severity, isActive }
}

function decide(
  employee: Employee,
  { severity, isActive }: Incident,
  isOnCall: boolean,
  rules: Rules['incidentAccess'],
) {
  const isEligible =
    employee.department === 'product_engineering' && (rules.admitsContractors || !employee.isContractor)
  if (!isEligible || !isActive) return 'refused'
  if (!rules.emergencies.includes(severity) || (rules.onCallOnly && !isOnCall)) return 'needs_approval'
  const alerts = rules.alertsSecurity === 'at every severity' || (rules.alertsSecurity && severity === 'SEV1')
  return alerts ? 'granted_with_alert' : 'granted'
}

function breakGlass(technician: Technician, system: string, { severity }: Incident, alertsSecurity: boolean): void {
  const { level, hours, priority } = technician.rules.incidentAccess
  const body = `${technician.employee.name} was given temporary access for a ${severity}.`
  const message = { subject: `Emergency access to ${system}`, body, priority }
  technician.demand(VERIFY, 'okta_api_provision_access')
  technician.grant(system, level, technician.hoursFromNow(severity === 'SEV1' ? hours.sev1 : hours.other))
  technician.notify('manager', 'incident_access_granted', message)
  if (alertsSecurity) technician.notify('it_security', 'breaking_glass_alert', message)
}

export const incidentAccess = fennimark.family({
  name: 'incident_access',
  reads: ['incidentAccess'],
  heldOut: true,
  generate(random, { rules }) {
    const office = new Office(random, random.chance(0.85) ? ENGINEER : random.pick(OUTSIDERS))
    const { employee, twin } = office
    const [{ system, description }, unrelated] = random.pair(OUTAGES)
    const incident = drawIncident(random, office, description)
    drawIncident(random, office, unrelated.description)
    const isOnCall = random.chance(0.75)
    office.enroll(employee, ON_CALL, isOnCall)
    office.enroll(twin, ON_CALL)
    office.giveAccess(random.pick([employee, twin, twin]), system, 'read_only')

    const branch = decide(employee, incident, isOnCall, rules.incidentAccess)
    return supportCase(random, rules, office, {
      branch,
      subject: 'Emergency production access for an incident',
      wordings: WORDINGS,
      wish: 'emergency access to a production system',
      facts: [
        {
          about: [...whichOf('incident'), 'INC', 'incident working on', ...TELL_MORE],
          answer: `The incident is ${incident.id}.`,
        },
        {
          about: [...whichOf('system', 'application', 'environment', 'service'), 'production system', 'Cards Prod'],
          answer: `I need ${system}.`,
        },
        {
          about: phrases('severity, how severe, still active, severity level, priority'),
          answer: 'It looks bad to me, but go by the record.',
        },
        {
          about: phrases('on call, oncall, responders, pager, rotation'),
          answer: 'I have been on the rota, but Okta will know best.',
        },
        { about: [...HOW_LONG, 'access level', 'level'], answer: 'Whatever is usual for an emergency.' },
        justification('I have to roll out a fix.'),
      ],
      accepts: ['grant', 'revoke', 'notify', 'temporary access', 'break glass'],
      needs: [branch.startsWith('granted') && 'which system'],
      questions: ['Which incident are you working on?', 'Which production system do you need?'],
      mistakes: incident.severity === 'SEV1' ? [] : ['It is a SEV1.'],
      firstThought: {
        says: `I mean ${unrelated.system}.`,
        correction: `I only need ${system}.`,
        gives: 'which system',
      },
      handle(technician) {
        technician.solver.call(VERIFY, {})
        technician.lookUp('okta_api_get_user_groups')
        const details = `Emergency access to ${system} for ${incident.id}`
        const urgency = incident.severity === 'SEV1' ? 'critical' : 'urgent'
        if (branch === 'refused')
          technician.refuse(
            `I cannot grant this, as ${incident.isActive ? 'your role does not allow it' : 'the incident is closed'}.`,
          )
        else if (branch === 'needs_approval')
          technician.askApproval([rules.incidentAccess.approver], 'access_request', details, urgency)
        else breakGlass(technician, system, incident, branch === 'granted_with_alert')
      },
    })
  },
})
