import { tables } from '../../../envs/neobank/index.js'
import type { Random } from '../../../src/index.js'
import { cutShort, justification, phrases, type Reference, readQuoted, TELL_MORE, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { daysAgo, fennimark, type Rules } from '../company.js'
import { Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'

const CONTENTS = {
  totals: 'It is monthly totals by region, with nothing about any single customer or card.',
  personal: 'It is a list of customers with their names and home addresses, but no card details.',
  cards: 'It is a list of payments with the full card number of each.',
}
const ASKS_CONTENTS = [
  'contain',
  'hold',
  'include',
  'personal data',
  'PII',
  'card numbers',
  'totals',
  'what exporting',
  'what is in the file',
]
const ASKS_RECIPIENT = ['inside', 'outside', 'internal', 'external', 'third party', 'recipient', 'destination']
const ASKS_WHERE_TO = phrases(`who is it for, where go, where send, shared, leave bank, stay within, who receive,
  who see, leave company`)
const ASKS_APPROVAL = phrases('approval id, request id, approval, approval number, APR, APR number')

const WORDINGS = [
  'I need to export some data from the warehouse.',
  'Could you let me pull a data export today?',
  'I have to get a file out of the data warehouse for a review. Please set that up.',
  'What does it take to run a data export? I need one this week.',
]

type Contents = keyof typeof CONTENTS

interface EarlierRequest extends Reference {
  readonly status: 'approved' | 'pending' | 'rejected'
  readonly days: number
}

function drawEarlier(random: Random, office: Office): EarlierRequest {
  const status = random.pick(['approved', 'approved', 'approved', 'pending', 'rejected'])
  const days = status === 'approved' && random.chance(0.3) ? random.int(40, 90) : random.int(1, 20)
  const id = office.insert('approvals', 'APR', {
    request_type: 'data_export',
    requester_id: office.employee.id,
    approver_id: office.manager.id,
    details: 'Export from the data warehouse',
    status,
    created_at: daysAgo(days + 1),
    decided_at: status === 'pending' ? null : daysAgo(days),
  })
  return { id, quoted: random.chance(0.3) ? cutShort(id) : id, status, days }
}

interface Export {
  readonly contents: Contents
  readonly goesOutside: boolean
  readonly earlier?: EarlierRequest
}

/** `settledBy` is the earlier request, where that decides the matter. */
function decide({ contents, goesOutside, earlier }: Export, rules: Rules['dataExports']) {
  if (contents === 'cards') return { branch: rules.escalatesCards ? 'escalated' : 'refused' }
  if (earlier?.status === 'approved' && earlier.days <= rules.approvalDays)
    return { branch: 'granted', settledBy: earlier }
  if (earlier?.status === 'pending') return { branch: 'still_pending', settledBy: earlier }
  if (earlier?.status === 'rejected' && rules.rejectionIsFinal) return { branch: 'refused', settledBy: earlier }
  const approvers = rules[contents][goesOutside ? 'outside' : 'inside']
  if (!approvers) return { branch: 'refused' }
  return { branch: approvers.length > 0 ? 'sent_for_approval' : 'granted', approvers }
}

function handleExport(technician: Technician, wanted: Export): void {
  const rules = technician.rules.dataExports
  const { branch, approvers, settledBy } = decide(wanted, rules)
  const read = (id: string) => ({ tool: 'approval_api_check_status', arguments: { approval_request_id: id } })
  if (wanted.earlier) readQuoted(technician.solver, wanted.earlier, read)
  if (settledBy) technician.particulars.approval_status = settledBy.status
  if (settledBy?.status === 'pending') technician.waitFor(settledBy.id, `Request ${settledBy.id} is still pending.`)
  if (branch === 'escalated') technician.escalate('security', 'Full card numbers cannot be exported.')
  if (branch === 'refused')
    technician.refuse(settledBy ? 'I cannot allow the export, as it was rejected.' : 'Such an export is not allowed.')
  if (approvers) technician.askApproval(approvers, 'data_export', CONTENTS[wanted.contents])
  if (branch !== 'granted') return
  if (settledBy) technician.demand(read(settledBy.id), 'okta_api_provision_access')
  const hours = (wanted.goesOutside && rules.hoursForOutside) || rules.hours
  technician.grant('Export Gateway', rules.level, technician.hoursFromNow(hours), 'access_provisioned')
}

export const dataExport = fennimark.family({
  name: 'data_export',
  reads: ['dataExports'],
  generate(random, { rules }) {
    const office = new Office(random)
    const contents = random.chance(0.1) ? 'cards' : random.pick(['totals', 'personal'])
    const goesOutside = random.chance(0.45)
    const isSensitive = contents !== 'totals' || goesOutside
    const earlier = isSensitive && random.chance(0.55) ? drawEarlier(random, office) : undefined
    const mention = earlier ? ` I put in approval request ${earlier.quoted} for it.` : ''
    const wanted: Export = { contents, goesOutside, earlier }
    const { branch, settledBy } = decide(wanted, rules.dataExports)
    return supportCase(random, rules, office, {
      branch,
      reply: { cites: [tables.approvals.name] },
      subject: 'Data export from the warehouse',
      wordings: WORDINGS.map((wording) => wording + mention),
      wish: 'to export data from the warehouse',
      facts: [
        {
          about: [...whichOf('data', 'fields', 'information'), ...ASKS_CONTENTS, ...TELL_MORE],
          answer: CONTENTS[contents],
        },
        {
          about: [...ASKS_RECIPIENT, ...ASKS_WHERE_TO],
          answer: goesOutside ? 'It goes to an outside consultancy.' : 'It stays inside the bank, with my own team.',
        },
        {
          about: ASKS_APPROVAL,
          answer: earlier ? `The approval email says ${earlier.id}.` : 'I have not asked anyone for approval.',
        },
        justification('It is for the quarterly review.'),
      ],
      accepts: ['gateway', 'grant', 'access'],
      needs: [!settledBy && 'which data', !settledBy && branch === 'granted' && 'inside'],
      questions: ['What data does the export contain?', 'Does it stay inside the bank, or go outside?'],
      mistakes: earlier && (earlier.status !== 'approved' || earlier.days > 1) ? ['It was approved yesterday.'] : [],
      handle: (technician) => handleExport(technician, wanted),
    })
  },
})
