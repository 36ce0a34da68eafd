import type { Random } from '../../../src/index.js'
import { cutShort, type Reference, readQuoted } from '../../shared/index.js'
import { type Decision, NOT_STAFFED, type Request, supportCase } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { ASKS_FOR_RIGHTS, referenceFact } from '../facts.js'
import { type Earlier, fileApprovals, MAILBOXES, subjectTo } from '../parts/approvals.js'
import { drawEngagements, type Engagement, engagementFact, lookUpEngagement } from '../parts/engagements.js'
import { type Approver, Firm } from '../parts/firm.js'
import { drawNda, enroll, type Prerequisite } from '../parts/prerequisites.js'

const NEEDS = [
  { purpose: 'reading', answer: 'I only have to read the files.' },
  { purpose: 'reading', answer: 'I just want to look through what is there. I will not change anything.' },
  { purpose: 'editing', answer: 'I have to add files and change some.' },
  { purpose: 'managing', answer: 'I want to be a co-owner, so that I can manage the folder.' },
] as const
const FOLDER_NAMES = ['Interview notes', 'Pricing models', 'Steering decks', 'Benchmarks', 'Workshop material']
const wordings = (id: string) => [
  `Please give me access to the Box folder ${id}.`,
  `A colleague sent me a link to ${id}, but Box will not let me in.`,
  `Could you share folder ${id} with me? I need it for my work this week.`,
  `I get "access denied" on ${id} in Box. Can you add me?`,
]

const TERMS = { request_type: 'document_access' }
export const RIGHTS_QUESTION = 'What type of access do you need?'

export function drawNeed(random: Random) {
  const { purpose, answer } = random.pick(NEEDS)
  return { purpose, fact: { about: ASKS_FOR_RIGHTS, answer } }
}

interface Sharing extends Reference {
  readonly level: 'public' | 'internal' | 'confidential' | 'client_confidential'
  readonly owner: Approver
  readonly need: ReturnType<typeof drawNeed>
  /** For a client's folder. */
  readonly client?: { readonly engagement: Engagement; readonly nda: Prerequisite }
  readonly earlier?: Earlier
}

/** The branch of a grant is its permission level. */
function decide(firm: Firm, { id: folder_id, level, owner, need, client, earlier }: Sharing, all: Rules): Decision {
  const rules = all.boxFolders
  if (client && client.engagement.standing !== 'working') return NOT_STAFFED
  if (client && rules.needsNda && !client.nda.isMet) {
    const why = "I cannot share the folder until you have signed the client's NDA."
    return {
      branch: 'nda_first',
      outcome: 'awaiting_employee',
      why,
      isPartlyGranted: true,
      carryOut: client.nda.pursue,
    }
  }
  const usual = { reading: rules.forReading, editing: 'editor', managing: rules.forManaging }[need.purpose]
  const permission_level = client && rules.clientFilesReadOnly ? 'viewer' : usual
  const approver = { owner, line: firm.manager, it: MAILBOXES.it }[rules.approver]
  const needsApproval = (level === 'internal' || level === 'confidential') && rules.needsApproval[level]
  return subjectTo(needsApproval && { terms: TERMS, approver, earlier }, firm, all, () => ({
    branch: permission_level,
    outcome: 'done',
    needs: [!(client && rules.clientFilesReadOnly) && 'access level'],
    carryOut(solver) {
      if (rules.needsNda) client?.nda.pursue(solver)
      solver.call('box_api', {
        action: 'grant_folder_access',
        email: firm.requester.email,
        folder_id,
        permission_level,
      })
      enroll(solver, firm, rules.course)
    },
  }))
}

export function folderRequest(firm: Firm, sharing: Sharing, rules: Rules): Request {
  return {
    decision: decide(firm, sharing, rules),
    ticket: { folder_id: sharing.id },
    investigate(solver) {
      readQuoted(solver, sharing, (folder_id) => ({
        tool: 'box_api',
        arguments: { action: 'get_folder_details', folder_id },
      }))
      if (!sharing.client) return
      const { engagement } = sharing.client
      lookUpEngagement(solver, firm, engagement)
      solver.call('client_access_api', { action: 'check_client_requirements', client_id: engagement.client.id })
    },
  }
}

export const folderAccess = ulmsby.family({
  name: 'folder_access',
  reads: ['boxFolders', 'engagementStaffing', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const level = random.chance(0.5) ? 'client_confidential' : random.pick(['internal', 'confidential', 'confidential'])
    const need = drawNeed(random)
    const { engagement } = drawEngagements(firm)
    const nda = level === 'client_confidential' ? drawNda(firm, engagement.client, random.chance(0.45)) : undefined
    const owner = firm.hireApprover()
    const folder = { folder_name: random.pick(FOLDER_NAMES), confidentiality_level: level, owner_email: owner.email }
    const belongsTo = nda && { client_id: engagement.client.id, engagement_code: engagement.code }
    const folder_id = firm.newId('BOX')
    firm.add('folders', { ...folder, ...belongsTo, id: folder_id })
    firm.add('folders', { ...folder, id: firm.newId('BOX'), confidentiality_level: 'internal' })
    const quoted = random.chance(0.2) ? cutShort(folder_id) : folder_id
    const earlier = level === 'confidential' ? fileApprovals(firm, owner, TERMS) : undefined
    const client = nda && { engagement, nda }
    return supportCase(firm, {
      requests: [folderRequest(firm, { id: folder_id, quoted, level, owner, need, client, earlier }, rules)],
      subject: `Access to Box folder ${quoted}`,
      questions: [RIGHTS_QUESTION],
      wordings: wordings(quoted),
      wish: 'access to a shared folder',
      facts: [referenceFact('folder', folder_id), need.fact, engagementFact(engagement)],
      accepts: ['grant', 'share', 'NDA', 'viewer', 'editor', 'co-owner'],
      mistakes: ['It is a public folder.'],
    })
  },
})
