import type { Solver } from '../../../src/index.js'
import { phrases } from '../../shared/index.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { EXIT_DEBRIEF } from '../parts/catalog.js'
import {
  addEngagement,
  addVpnGrant,
  drawEngagements,
  type Engagement,
  engagementFact,
  lookUpEngagement,
} from '../parts/engagements.js'
import { Firm } from '../parts/firm.js'
import { enroll } from '../parts/prerequisites.js'

const WORDINGS = [
  'I am rolling off an engagement. Please close out my access.',
  'My part in one of my projects is over. Can you do the roll-off steps for me?',
  'I am leaving a client engagement and was told to ask you about my VPN.',
  'Please take me through the roll-off for an engagement that I have wrapped up.',
]
const FILES_KEPT = [
  'I still have some of their files on a USB stick.',
  'I still have printouts of their reports at home.',
  'I still have a few of their spreadsheets on my laptop, outside Box.',
]
const NO_FILES_KEPT = 'I have none of their files outside Box, on any device or on paper.'
const ASKS_ABOUT_FILES = phrases(
  'files, client files, documents, data, copies, materials, outside Box, USB, holding, kept',
)

interface Departure {
  readonly engagement: Engagement
  readonly staysWithClient: boolean
  readonly keptFiles: boolean
}

function decide(
  firm: Firm,
  { engagement, staysWithClient, keptFiles }: Departure,
  { rollOff: rules }: Rules,
): Decision {
  const { client, standing } = engagement
  if (standing === 'working' && !rules.allowsEarly)
    return refusal('I cannot roll you off yet, as your assignment has not ended.')
  const keepsAccess = staysWithClient && rules.keepsForOtherWork
  const isDebriefed =
    rules.debriefs === 'all' || (rules.debriefs === 'secure' && client.clearance_level === 'high_security')
  const carryOut = (solver: Solver) => {
    if (keepsAccess) return
    solver.call('client_access_api', { action: 'revoke_vpn', email: firm.requester.email, client_id: client.id })
    if (isDebriefed) enroll(solver, firm, EXIT_DEBRIEF.id)
  }
  if (keptFiles) {
    const because = "You still hold some of the client's files."
    return { ...referral('files_kept', rules.filesGoTo, because), isPartlyGranted: true, carryOut }
  }
  if (keepsAccess)
    return { branch: 'access_stays', outcome: 'done', why: 'Your access stays, for your other work there.' }
  return { branch: isDebriefed ? 'debriefed' : 'revoked', outcome: 'done', carryOut }
}

export const rollOff = ulmsby.family({
  name: 'roll_off',
  heldOut: true,
  reads: ['rollOff', 'engagementStaffing'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const { requester, twin } = firm
    const { email } = requester
    const { engagement, other } = drawEngagements(firm, random.chance(0.85) ? 'rolled_off' : 'working')
    const { client } = engagement
    const sibling = random.chance(0.4)
      ? addEngagement(firm, client, random.pick(['working', 'working', 'called_off']))
      : undefined
    const departure = { engagement, staysWithClient: sibling?.standing === 'working', keptFiles: random.chance(0.25) }
    for (const served of random.shuffle([client, other.client])) addVpnGrant(firm, requester, served)
    addVpnGrant(firm, twin, client)
    const request = {
      decision: decide(firm, departure, rules),
      ticket: { engagement_code: engagement.code, client_id: client.id },
      investigate(solver: Solver) {
        solver.call('mavenlink_api', { action: 'get_employee_assignments', email })
        for (const each of [engagement, other, sibling]) if (each) lookUpEngagement(solver, firm, each)
        solver.call('client_access_api', { action: 'check_client_requirements', client_id: client.id })
      },
    }
    return supportCase(firm, {
      requests: [request],
      subject: 'Engagement roll-off',
      needs: [request.decision.outcome !== 'refused' && 'files'],
      questions: ['Which engagement are you leaving?', 'Do you still have any client files outside Box?'],
      wordings: WORDINGS,
      wish: 'your access closed out for an engagement that you are leaving',
      facts: [
        engagementFact(engagement),
        { about: ASKS_ABOUT_FILES, answer: departure.keptFiles ? random.pick(FILES_KEPT) : NO_FILES_KEPT },
        { about: ['last day', 'end date', 'when leave', 'when end'], answer: 'Go by the date in Mavenlink.' },
      ],
      accepts: ['revoke', 'roll off', 'debrief', 'enroll'],
      declines: ['revoke all'],
      mistakes: engagement.standing === 'working' ? ['My assignment ended last week.'] : [],
    })
  },
})
