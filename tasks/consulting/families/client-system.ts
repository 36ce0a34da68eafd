import type { Solver } from '../../../src/index.js'
import { type Decision, NOT_STAFFED, referral, supportCase } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { ASKS_FOR_RIGHTS } from '../facts.js'
import { type Earlier, fileApprovals, subjectTo } from '../parts/approvals.js'
import {
  addVpnGrant,
  drawEngagements,
  ENGAGEMENT_QUESTION,
  type Engagement,
  engagementFact,
  lookUpEngagement,
} from '../parts/engagements.js'
import { Firm } from '../parts/firm.js'
import { addTraining, drawClearance, drawNda, type Prerequisite } from '../parts/prerequisites.js'

const ACCESS = 'client_access_api'

const DUTIES = {
  read_only: 'I only have to look things up in it. I will not change anything.',
  contributor: 'I have to enter and change data in it, but not manage its users or settings.',
  admin: 'I have to manage its users and settings.',
}
const wordings = (system: string) => [
  `I need access to ${system}, which is one of my client's systems.`,
  `My client expects me to work in their ${system}, and I have no login. Can you set that up?`,
  `What does it take to get into the client system ${system}? Please get it started for me.`,
  `Please get me an account on ${system} at my client, with whatever connection it needs.`,
]
const ASKS_FOR_SYSTEM = ['which system', 'which client system', 'system name']

interface Application {
  readonly engagement: Engagement
  readonly system_name: string
  readonly access_type: string
  readonly hasFailed: boolean
  readonly hasVpn: boolean
  readonly needs: readonly Prerequisite[]
  readonly earlier?: Earlier
}

function grant({ call }: Solver, email: string, application: Application, rules: Rules['clientSystems']): void {
  const { engagement, system_name, access_type, hasVpn } = application
  const client_id = engagement.client.id
  if (rules.usesVpn) call(ACCESS, { action: 'check_vpn_access', email })
  if (rules.usesVpn && !hasVpn) call(ACCESS, { action: 'provision_vpn', email, client_id })
  call(ACCESS, { action: 'provision_client_system', email, client_id, system_name, access_type })
  if (rules.usesOkta) call('okta_provision_access', { email, app_name: system_name, access_type })
}

function decide(firm: Firm, application: Application, all: Rules): Decision {
  const { engagement, access_type, hasFailed, needs, earlier } = application
  const rules = all.clientSystems
  if (engagement.standing !== 'working') return NOT_STAFFED
  if (hasFailed) return referral('failed_check', rules.failuresGoTo, 'Your background check has to be looked at first.')
  const pursue = (solver: Solver) => {
    for (const need of needs) need.pursue(solver)
  }
  if (needs.some(({ isMet }) => !isMet)) {
    const why = "I cannot grant the access until you meet the client's prerequisites."
    return { branch: 'prerequisites', outcome: 'awaiting_employee', why, isPartlyGranted: true, carryOut: pursue }
  }
  const demand = rules.approvalFor.includes(access_type) && {
    terms: { request_type: 'client_access', engagement_code: engagement.code },
    approver: rules.approver === 'line' ? firm.manager : engagement.manager,
    earlier,
  }
  return subjectTo(demand, firm, all, () => ({
    branch: 'granted',
    outcome: 'done',
    carryOut(solver) {
      pursue(solver)
      grant(solver, firm.requester.email, application, rules)
    },
  }))
}

export const clientSystem = ulmsby.family({
  name: 'client_system',
  reads: ['clientSystems', 'engagementStaffing', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const { email } = firm.requester
    const { engagement, other } = drawEngagements(firm)
    const { client, code: engagement_code } = engagement
    const client_id = client.id
    const system_name = random.pick(client.systems)
    const duty = random.pick(['read_only', 'contributor', 'admin'])
    const { readOnlyIfSecure, checksHighest, needsTraining } = rules.clientSystems
    const isReadOnly = readOnlyIfSecure && client.clearance_level === 'high_security'
    const access_type = isReadOnly ? 'read_only' : duty

    const isNewToClient = random.chance(0.55)
    const has = () => !isNewToClient || random.chance(0.45)
    const hasFailed = isNewToClient && random.chance(0.15)
    const newLevel = checksHighest ? 'high_security' : client.clearance_level
    const vetting = [
      drawClearance(firm, client, hasFailed ? 'failed' : has() ? 'cleared' : 'lacking', newLevel),
      drawNda(firm, client, has()),
    ]
    const training = client.required_training_courses.map((course) => addTraining(firm, course, has()))
    const needs = needsTraining ? [...vetting, ...training] : vetting
    const hasVpn = !isNewToClient && random.chance(0.5)
    addVpnGrant(firm, firm.requester, other.client)
    addVpnGrant(firm, hasVpn ? firm.requester : firm.twin, client)
    const terms = { request_type: 'client_access', engagement_code }
    const earlier = duty === 'admin' ? fileApprovals(firm, engagement.manager, terms) : undefined
    const request = {
      decision: decide(firm, { engagement, system_name, access_type, hasFailed, hasVpn, needs, earlier }, rules),
      ticket: { engagement_code, client_id, access_type },
      investigate(solver: Solver) {
        lookUpEngagement(solver, firm, engagement)
        solver.call(ACCESS, { action: 'check_client_requirements', client_id })
        solver.call(ACCESS, { action: 'get_employee_prerequisites', email, client_id })
      },
    }
    return supportCase(firm, {
      requests: [request],
      subject: 'Access to a client system',
      needs: [request.decision.branch === 'granted' && !isReadOnly && 'access level'],
      questions: [ENGAGEMENT_QUESTION, 'What type of access do you need?'],
      wordings: wordings(system_name),
      wish: "access to a client's system",
      facts: [
        engagementFact(engagement),
        { about: ASKS_FOR_SYSTEM, answer: `The system is called ${system_name}.` },
        { about: ASKS_FOR_RIGHTS, answer: DUTIES[duty] },
      ],
      accepts: ['VPN', 'provision', 'grant', 'background check', 'NDA', 'enroll', 'prerequisites'],
      declines: ['another engagement', 'other engagement'],
      mistakes: isNewToClient ? ['My clearance, NDA and training are all in order.'] : [],
    })
  },
})
