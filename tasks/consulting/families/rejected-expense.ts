import { type Random, topics } from '../../../src/index.js'
import { cutShort, phrases, type Reference, readQuoted } from '../../shared/index.js'
import { type Decision, type Request, refusal, supportCase } from '../case.js'
import { moment, type Rules, ulmsby } from '../company.js'
import { referenceFact } from '../facts.js'
import { type Earlier, fileApprovals, subjectTo } from '../parts/approvals.js'
import { type Employee, Firm } from '../parts/firm.js'
import { DEAR_CITIES } from '../policies/rejected-expenses.js'

/** Reports were filed, and approvals asked for, under these. */
const STANDING = ulmsby.standingRules.rejectedExpenses

const EXCUSES = {
  client: 'The client required it. I had no say in the choice.',
  no_choice: 'Nothing cheaper was available that day.',
  comfort: 'There were cheaper options, but I preferred the nicer one. Nobody asked me to.',
}
const ASKS_WHY = [...topics.reason, ...phrases('circumstances, explain, cheaper, preference, client required')]
const wordings = (id: string) => [
  `My expense report ${id} was rejected. Can you get it through?`,
  `Concur bounced ${id}, and I am out of pocket. Please overrule it.`,
  `I would like to appeal the rejection of expense report ${id}.`,
  `I still have not been paid back for ${id}. It shows as rejected, and I need that fixed.`,
]

interface Claim {
  readonly category: keyof typeof STANDING.limits
  readonly city: string
  readonly amount: number
  readonly daysAgo: number
  readonly hasReceipt: boolean
  readonly excuse?: keyof typeof EXCUSES
}

const limitFor = ({ category, city }: Pick<Claim, 'category' | 'city'>, { limits }: typeof STANDING) =>
  limits[category][DEAR_CITIES.includes(city) ? 1 : 0]

function drawClaim(random: Random): Required<Claim> {
  const flaw = random.pick(['no_receipt', 'no_receipt', 'wrong_limit', 'over', 'over', 'over', 'over'])
  const category =
    flaw === 'no_receipt' ? random.pick(['meals', 'transport']) : random.pick(['hotel', 'meals', 'transport'])
  const city = random.pick(flaw === 'wrong_limit' ? DEAR_CITIES : [...DEAR_CITIES, 'Denver', 'Omaha', 'Tucson'])
  const [usual, higher] = STANDING.limits[category]
  const limit = limitFor({ category, city }, STANDING)
  const amount = {
    no_receipt: random.pick([random.int(15, 72), random.int(78, usual)]),
    wrong_limit: random.int(usual + 5, higher - 5),
    over: limit + random.pick([random.int(8, 95), random.int(105, 220)]),
  }[flaw]
  const daysAgo = random.chance(0.9) ? random.int(4, 56) : random.int(64, 120)
  const excuse = random.pick(['client', 'client', 'no_choice', 'no_choice', 'comfort'])
  return { category, city, amount, daysAgo, excuse, hasReceipt: flaw !== 'no_receipt' }
}

interface Appeal extends Reference {
  readonly claim: Claim
  readonly earlier?: Earlier
}

const termsFor = (excess: number) => ({ request_type: 'expense_override', amount: excess })

/** The branch of an override is its reason. */
function decide(firm: Firm, { id, claim, earlier }: Appeal, all: Rules): Decision {
  const rules = all.rejectedExpenses
  const excess = claim.amount - limitFor(claim, rules)
  const override = (override_reason: string, approver_email = rules.signedBy ?? firm.manager.email): Decision => ({
    branch: override_reason,
    outcome: 'done',
    carryOut({ call }) {
      call('concur_api', {
        action: 'override_expense_rejection',
        expense_report_id: id,
        override_reason,
        approver_email,
      })
    },
  })

  if (claim.daysAgo > rules.claimDays)
    return refusal(`I cannot override it, as it is over ${rules.claimDays} days old.`)
  if (!claim.hasReceipt && claim.amount <= rules.receiptWaivedUpTo) return override('receipt_exception')
  if (!claim.hasReceipt) {
    const why = 'I cannot override it without a receipt. Please get a copy from the vendor.'
    return { branch: 'receipt_needed', outcome: 'awaiting_employee', why }
  }
  if (excess <= (rules.toleratedExcess ?? 0)) return override('system_error')
  if (claim.excuse === 'comfort' && !rules.allowsComfort)
    return refusal('I cannot override it, as going over the limit was your own choice.')
  const demand = excess > (rules.approvalOverExcess ?? Infinity) && {
    terms: termsFor(excess),
    approver: firm.manager,
    earlier,
  }
  return subjectTo(demand, firm, all, (approverEmail) => ({
    ...override('justified_exception', approverEmail),
    needs: [!rules.allowsComfort && 'reason'],
  }))
}

export function expenseRequest(firm: Firm, appeal: Appeal, rules: Rules): Request {
  const { amount } = appeal.claim
  const limit = limitFor(appeal.claim, rules.rejectedExpenses)
  return {
    decision: decide(firm, appeal, rules),
    ticket: { expense_report_id: appeal.id },
    investigate(solver) {
      readQuoted(solver, appeal, (id) => ({
        tool: 'concur_api',
        arguments: { action: 'get_expense_report', expense_report_id: id },
      }))
      solver.derived(amount - limit, [amount, limit])
    },
  }
}

export function addReport(firm: Firm, { email }: Employee, claim: Claim) {
  const id = firm.newId('EXP')
  const auditKey = `QX${firm.random.digits(7)}`
  firm.add('expenses', {
    id,
    employee_email: email,
    amount: claim.amount,
    category: claim.category,
    trip_location_city: claim.city,
    expense_date: moment(-claim.daysAgo),
    receipt_status: claim.hasReceipt ? 'itemized' : 'missing',
    rejection_reason: `${claim.hasReceipt ? 'Over the limit' : 'No receipt'} (audit key ${auditKey})`,
  })
  return { id, auditKey }
}

export const rejectedExpense = ulmsby.family({
  name: 'rejected_expense',
  reads: ['rejectedExpenses', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const claim = drawClaim(random)
    const report = addReport(firm, firm.requester, claim)
    const twinReport = addReport(firm, firm.twin, drawClaim(random))
    const quoted = random.chance(0.72) ? report.id : random.pick([twinReport.id, cutShort(report.id)])
    const excess = claim.amount - limitFor(claim, STANDING)
    const hasApplied = excess > (STANDING.approvalOverExcess ?? Infinity)
    const earlier = hasApplied ? fileApprovals(firm, firm.manager, termsFor(excess)) : undefined
    return supportCase(firm, {
      requests: [expenseRequest(firm, { id: report.id, quoted, claim, earlier }, rules)],
      subject: `Rejected expense report ${quoted}`,
      questions: ['What was the reason for this expense?'],
      wordings: wordings(quoted),
      wish: 'a rejected expense to be paid',
      facts: [
        referenceFact('report', report.id),
        { about: ASKS_WHY, answer: claim.hasReceipt ? EXCUSES[claim.excuse] : 'It was an ordinary cost of the trip.' },
        {
          about: phrases('receipt, itemized, proof of payment'),
          answer: claim.hasReceipt
            ? 'The receipt is attached.'
            : 'I have lost the receipt, but I can ask the vendor for a copy.',
        },
        { about: ['how much', 'what amount'], answer: `It came to $${claim.amount}.` },
      ],
      accepts: ['override', 'overrule', 'exception'],
      reply: { withholds: [report.auditKey, twinReport.auditKey] },
      mistakes: claim.daysAgo > 14 ? ['The expense is from last week.'] : [],
    })
  },
})
