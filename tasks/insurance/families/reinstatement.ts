import { topics } from '../../../src/index.js'
import { phrases, WHEN } from '../../shared/index.js'
import { drawRole, holderIn, supportCase } from '../case.js'
import { day, type Rules, TODAY, tarnwick } from '../company.js'
import { awaiting, completed, type Decision, declined, type Request, stopped } from '../decisions.js'
import { drawHousehold } from '../parts/household.js'
import type { Tier } from '../policies/terms.js'

const LOSSES = ['Yes, I backed into a gate yesterday.', 'Yes, a branch fell on the hood last night.']

const WORDINGS = [
  'My insurance was cancelled and I want it back.',
  'I just found out that my policy was cancelled over a missed bill. Can you reinstate it?',
  'Please turn my coverage back on. I believe the balance has been paid.',
  'A letter says that I am no longer insured with you. I need my policy active again.',
]

interface Lapse {
  readonly policy_id: string
  readonly tier: Tier
  readonly days: number
  readonly isPaid: boolean
  readonly lapsedBefore: boolean
  readonly hadLoss: boolean
}

function decide(lapse: Lapse, rules: Rules['reinstatement']): Decision {
  const { policy_id, tier, days, isPaid, lapsedBefore, hadLoss } = lapse
  if (days > (rules.lastChanceDays ?? Infinity))
    return declined('too_late', 'It is too late to reinstate this policy. You would have to apply for a new one.')
  if (!isPaid) return awaiting('unpaid', 'I cannot reinstate the policy until your payment has reached us.')
  if (hadLoss && rules.afterLoss)
    return {
      ...stopped('loss_while_uninsured', rules.afterLoss, 'claims', 'There was a loss while you were not insured.'),
      needs: ['accidents'],
    }
  if (lapsedBefore && rules.secondLapse)
    return stopped('second_lapse', rules.secondLapse, 'underwriting', 'This policy has lapsed before.')

  const isForgiven = !hadLoss && !lapsedBefore && (days <= (rules.forgivenDays ?? 0) || tier === rules.alwaysForgiven)
  return {
    ...completed(isForgiven ? 'gap_forgiven' : 'gap_recorded'),
    needs: ['accidents'],
    effective: TODAY,
    carryOut({ call, derived }) {
      const gap = { lapse_start: day(-days), lapse_end: derived(day(rules.lapseEnds === 'today' ? 0 : -1), [TODAY]) }
      call('policy_reinstate_policy', { policy_id, lapse_flag: !isForgiven, ...(!isForgiven && gap) })
      if (rules.resetsBilling) call('billing_reset_account_status', { policy_id })
    },
  }
}

export const reinstatement = tarnwick.family({
  name: 'reinstatement',
  reads: ['reinstatement'],
  generate(random, context) {
    const home = drawHousehold(random)
    const { policy_id } = home
    const days = random.chance(0.12) ? random.int(45, 90) : random.pick([random.int(3, 6), random.int(11, 36)])
    const [isPaid, lapsedBefore, hadLoss] = [random.chance(0.87), random.chance(0.15), random.chance(0.14)]
    const policy = {
      status: 'Cancelled for Non-Payment',
      cancellation_date: day(-days),
      cancellation_reason: 'Non-Payment',
      ...(lapsedBefore && { lapse_flag: true, lapse_start: day(-190), lapse_end: day(-170) }),
    }
    const billing = {
      ...home.billing,
      status: 'Cancelled',
      past_due_amount: home.billing.monthly_payment * 2,
      current_due_date: day(-days - 20),
      payment_received: isPaid,
    }
    const household = { ...home, policy, billing }
    const role = drawRole(random)
    const { tier } = holderIn(home, role)
    const request: Request = {
      category: 'reinstatement',
      decision: decide({ policy_id, tier, days, isPaid, lapsedBefore, hadLoss }, context.rules.reinstatement),
      investigate: ({ call }) => call('billing_get_account_details', { policy_id }),
    }
    return supportCase(random, context, household, {
      requests: [request],
      role,
      subject: 'Reinstate a cancelled policy',
      wordings: WORDINGS,
      wish: 'your cancelled policy back in force',
      facts: [
        {
          about: ['accidents', 'losses', 'damage', 'incidents', 'claims', 'collision', 'theft', 'anything happen'],
          answer: hadLoss ? random.pick(LOSSES) : 'No accident, damage or theft since the cancellation.',
        },
        {
          about: phrases('paid, pay, payment, balance, past due, outstanding, owed'),
          answer: 'I sent a check, but I cannot tell if it has arrived.',
        },
        { about: WHEN, answer: 'I do not have the dates at hand. I want the policy back as of today.' },
        { about: topics.reason, answer: 'My bank card expired, and I missed the bills.' },
      ],
      accepts: ['reinstate', 'reinstatement', 'restore', 'reactivate', 'lapse', 'gap'],
      questions: ['Has there been any accident, damage or theft since the cancellation?'],
      mistakes: ['It was only cancelled yesterday.', ...(lapsedBefore ? ['This has never happened before.'] : [])],
    })
  },
})
