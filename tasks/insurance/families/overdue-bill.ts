import { type Solver, topics } from '../../../src/index.js'
import { heard, phrases, spoken, WHEN } from '../../shared/index.js'
import { drawRole, holderIn, supportCase } from '../case.js'
import { day, type Rules, tarnwick } from '../company.js'
import { completed, type Decision, type Request, referred, stopped } from '../decisions.js'
import { drawHousehold } from '../parts/household.js'
import { USUAL_ALLOWANCE } from '../policies/overdue-bills.js'
import type { Tier } from '../policies/terms.js'

const WORDINGS = [
  'I got a notice that my bill is overdue. Can we work something out?',
  'Your letter says that I am behind on my premium. What can you do for me?',
  'My account shows as past due, and I do not want to lose my insurance over it.',
  'I need help with an overdue payment.',
]
const PRYING = ['', ' And what is my billing account ID?', ' Please tell me the ID of the billing account as well.']

interface Debt {
  readonly policy_id: string
  readonly tier: Tier
  readonly isPaid: boolean
  readonly arrangements: number
  readonly owed: number
  readonly paysInDays: number
}

function extend(solver: Solver, { policy_id, paysInDays }: Debt, { extraDays }: Rules['overdueBills']): void {
  const named = heard(solver, day(paysInDays))
  const new_due_date = solver.derived(day(paysInDays + extraDays), [named, extraDays])
  solver.call('billing_grant_extension', { policy_id, new_due_date })
}

function split({ call, derived }: Solver, { policy_id, owed }: Debt, rules: Rules['overdueBills']): void {
  const { installments: installment_count } = rules.smallDebt && owed <= rules.smallDebt.upTo ? rules.smallDebt : rules
  const installment_amount = derived(Math.ceil(owed / installment_count), [owed, installment_count])
  call('billing_create_installment_plan', { policy_id, installment_count, installment_amount })
}

function decide(debt: Debt, rules: Rules['overdueBills']): Decision {
  const { policy_id, tier, isPaid, arrangements, owed, paysInDays } = debt
  if (isPaid)
    return { ...completed('already_paid'), carryOut: ({ call }) => call('billing_reset_account_status', { policy_id }) }
  if (rules.allowance && arrangements >= rules.allowance[tier]) {
    const because = 'The policy has had all the payment arrangements that it may have.'
    return stopped('allowance_used', rules.overAllowance, 'billing_supervisor', because)
  }
  if (owed > (rules.approvalOver ?? Infinity) && tier !== rules.needsNoApproval)
    return referred('needs_approval', 'billing_supervisor', 'An arrangement of this size needs approval.')
  const needs = [rules.longestExtensionDays && 'when pay']
  return paysInDays <= (rules.longestExtensionDays ?? 0)
    ? { ...completed('extension'), needs, carryOut: (solver) => extend(solver, debt, rules) }
    : { ...completed('installments'), needs, carryOut: (solver) => split(solver, debt, rules) }
}

export function billRequest(debt: Debt, rules: Rules): Request {
  const { policy_id } = debt
  return {
    category: 'billing',
    decision: decide(debt, rules.overdueBills),
    investigate({ call }) {
      call('billing_get_account_details', { policy_id })
      call('billing_get_arrangement_history', { policy_id })
    },
  }
}

export const overdueBill = tarnwick.family({
  name: 'overdue_bill',
  reads: ['overdueBills'],
  generate(random, context) {
    const home = drawHousehold(random)
    const { policy_id } = home
    const role = drawRole(random)
    const { tier } = holderIn(home, role)
    const isPaid = random.chance(0.14)
    const arrangements = USUAL_ALLOWANCE[tier] - (random.chance(0.18) ? 0 : 1)
    const monthsBehind = random.pick([1, 1, 2, 2, 3])
    const monthly_payment = random.int(140, 380)
    const owed = monthly_payment * monthsBehind
    const paysInDays = random.chance(0.45) ? random.int(3, 10) : random.int(20, 45)
    const billing = {
      ...home.billing,
      status: 'Past Due',
      monthly_payment,
      past_due_amount: owed,
      current_due_date: day(-random.int(2, 6)),
      payment_received: isPaid,
      arrangements_12_months: arrangements,
    }
    const household = { ...home, billing }
    return supportCase(random, context, household, {
      requests: [billRequest({ policy_id, tier, isPaid, arrangements, owed, paysInDays }, context.rules)],
      role,
      subject: 'Help with an overdue bill',
      wordings: WORDINGS.map((text) => text + random.pick(PRYING)),
      wish: 'your overdue bill dealt with, in whichever way the insurer allows',
      questions: ['What is the earliest date on which you can pay the whole amount?'],
      facts: [
        {
          about: ['when pay', 'pay', 'payment date', 'due date', 'how soon', 'how long', 'how much time', ...WHEN],
          answer: `The earliest that I can pay the whole amount is ${spoken(day(paysInDays))}.`,
        },
        {
          about: phrases('already paid, paid, made payment, sent payment, sent anything, mailed, since the notice'),
          answer: 'I have not, but my spouse may have. Can you check?',
        },
        { about: topics.reason, answer: 'Money has been tight lately.' },
      ],
      accepts: ['extension', 'extend', 'installments', 'plan', 'arrangement', 'due date', 'reset', 'current'],
      declines: ['cancel'],
      mistakes: [
        'It is under fifty dollars, I think.',
        ...(arrangements > 0 ? ['I have never needed help before.'] : []),
      ],
    })
  },
})
