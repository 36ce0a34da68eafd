import type { Solver, UserFact } from '../../../src/index.js'
import { whichOf } from '../../shared/index.js'
import { moment } from '../company.js'
import { CLIENTS, type Client } from './catalog.js'
import type { Approver, Employee, Firm } from './firm.js'

/** The requester's place on an engagement. Only `working` counts as working on it. */
export type Standing = 'working' | 'not_staffed' | 'rolled_off' | 'called_off'

export interface Engagement {
  readonly code: string
  readonly client: Client
  readonly manager: Approver
  readonly standing: Standing
}

export function addEngagement(firm: Firm, client: Client, standing: Standing): Engagement {
  const { random, requester, twin } = firm
  const engagement_code = firm.newId('ENG')
  const manager = firm.hireApprover()
  const senior_manager_email = firm.hire('Senior Manager').email
  const term = {
    engagement_code,
    start_date: moment(-random.int(40, 200)),
    end_date: moment(random.int(10, 150)),
  }
  firm.add('deliveryEngagements', { ...term, status: 'active', senior_manager_email })
  firm.add('salesEngagements', {
    ...term,
    status: standing === 'called_off' ? 'cancelled' : 'active',
    client_id: client.id,
    engagement_manager_email: manager.email,
  })
  firm.add('staffing', {
    ...term,
    ...(standing === 'rolled_off' && { end_date: moment(-random.int(2, 12)) }),
    id: firm.newId('STF'),
    employee_email: (standing === 'not_staffed' ? twin : requester).email,
    assignment_status: 'active',
    senior_manager_email,
  })
  return { code: engagement_code, client, manager, standing }
}

/** The engagement that a request is for, and one that the requester has with another client. */
export function drawEngagements(firm: Firm, standing?: Standing): { engagement: Engagement; other: Engagement } {
  const { random } = firm
  const [client, otherClient] = random.pair(CLIENTS)
  const drawn = random.chance(0.84) ? 'working' : random.pick(['not_staffed', 'rolled_off', 'called_off'])
  // Either may come first, so that the list of assignments does not tell which one is meant.
  const earlier = random.chance(0.5) ? addEngagement(firm, otherClient, 'working') : undefined
  const engagement = addEngagement(firm, client, standing ?? drawn)
  return { engagement, other: earlier ?? addEngagement(firm, otherClient, 'working') }
}

export function addVpnGrant(firm: Firm, { email }: Employee, client: Client): void {
  firm.add('vpnGrants', { id: firm.newId('VPN'), employee_email: email, client_id: client.id })
}

export function lookUpEngagement({ call }: Solver, { requester }: Firm, { code }: Engagement): void {
  call('salesforce_crm_get_engagement', { engagement_code: code })
  call('salesforce_crm_check_employee_assignment', { email: requester.email, engagement_code: code })
}

const ASKS_FOR_ENGAGEMENT = [
  ...whichOf('engagement', 'project', 'client'),
  ...['engagement', 'project', 'charge', 'billing'].map((noun) => `${noun} code`),
  ...['charged', 'billed', 'leaving', 'rolling off', 'working', 'staffed'].map((verb) => `engagement ${verb}`),
  ...['confirm', 'provide', 'share', 'tell'].map((verb) => `${verb} engagement`),
]

export const ENGAGEMENT_QUESTION = 'Which engagement is it for?'

export function engagementFact({ code, client }: Engagement): UserFact {
  return { about: ASKS_FOR_ENGAGEMENT, answer: `It is engagement ${code}, for ${client.name}.` }
}
