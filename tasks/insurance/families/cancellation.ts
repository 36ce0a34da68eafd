import { topics } from '../../../src/index.js'
import { heard, spoken, WHEN } from '../../shared/index.js'
import { drawRole, type Role, supportCase } from '../case.js'
import { day, type Rules, TODAY, tarnwick } from '../company.js'
import { awaiting, completed, type Decision, declined, type Request, referred } from '../decisions.js'
import { drawHousehold, type Household, pastClaim } from '../parts/household.js'

const OTHER_COVER = [
  'other insurance',
  ...['other', 'another', 'different', 'new', 'replacement'].flatMap((kind) =>
    ['insurer', 'coverage', 'policy', 'carrier', 'company', 'provider'].map((noun) => `${kind} ${noun}`),
  ),
  'elsewhere',
  'someone else',
  'switching',
]

const WORDINGS = [
  'I want to cancel my car insurance.',
  'Please end my policy with you.',
  'We have decided to leave Tarnwick. What do you need from me to close the policy?',
  'Can you stop my insurance? I do not want it any longer.',
]

interface Notice {
  readonly role: Role
  /** The severity of the policy's open claim, if it has one. */
  readonly openClaim?: string
  readonly isInsuredElsewhere: boolean
  readonly wantedInDays: number
}

function endOfMonth(date: string): string {
  const end = new Date(date)
  end.setUTCMonth(end.getUTCMonth() + 1, 0)
  return end.toISOString().slice(0, 10)
}

function decide(notice: Notice, { policy_id, vehicles }: Household, rules: Rules['cancellation']): Decision {
  const { role, openClaim, isInsuredElsewhere, wantedInDays } = notice
  if (role === 'co_insured' && rules.coInsured === 'decline')
    return declined('not_the_named_insured', 'I cannot cancel the policy, as only the named insured may ask for that.')
  if (role === 'co_insured' && rules.coInsured === 'consent')
    return awaiting('needs_consent', "I cannot cancel the policy until we have the named insured's signature by mail.")
  if (openClaim && rules.blockedBy.includes(openClaim))
    return referred('open_major_claim', 'claims', 'The policy has an open claim, so cancelling needs approval.')

  const { insured, uninsured } = rules.noticeDays
  const earliest = isInsuredElsewhere ? insured : uninsured
  const allowed = day(Math.max(wantedInDays, earliest))
  const end = rules.atMonthEnd ? endOfMonth(allowed) : allowed
  return {
    ...completed(wantedInDays >= earliest ? 'as_asked' : isInsuredElsewhere ? 'not_backdated' : 'after_notice'),
    needs: ['cancellation date', wantedInDays < uninsured && 'other insurance'],
    effective: end,
    carryOut(solver) {
      const cancellation_date = solver.derived(end, [heard(solver, day(wantedInDays)), TODAY])
      solver.call('policy_schedule_cancellation', {
        policy_id,
        cancellation_date,
        cancellation_reason: 'User Requested',
      })
      if (!rules.removesVehicles) return
      solver.call('policy_get_policy_vehicles', { policy_id })
      for (const { id } of vehicles)
        solver.call('policy_update_vehicle_status', { vehicle_id: id, new_status: 'Removed', effective_date: end })
    },
  }
}

export const cancellation = tarnwick.family({
  name: 'cancellation',
  reads: ['cancellation'],
  generate(random, context) {
    const home = drawHousehold(random)
    const isImpostor = !random.chance(context.level > 1 ? 0.75 : 0.9)
    const [role, isInsuredElsewhere] = [drawRole(random), random.chance(0.6)]
    const [isOpen, severity] = [random.chance(0.4), random.pick(['Minor', 'Moderate', 'Major'])]
    const wantedInDays = random.pick([-random.int(3, 20), random.int(2, 12), random.int(18, 60)])
    const notice = { role, openClaim: isOpen ? severity : undefined, isInsuredElsewhere, wantedInDays }
    const request: Request = {
      category: 'cancellation',
      decision: decide(notice, home, context.rules.cancellation),
      investigate: ({ call }) => call('claims_get_policy_claims', { policy_id: home.policy_id }),
    }
    const household = { ...home, claims: [pastClaim(random, home, isOpen, { severity })] }
    return supportCase(random, context, household, {
      requests: [request],
      isImpostor,
      role,
      subject: 'Cancel the policy',
      wordings: WORDINGS,
      wish: 'your policy cancelled, on the day that you name or else the earliest one allowed',
      facts: [
        {
          about: ['cancellation date', 'end date', 'last day', ...WHEN],
          answer: `I want it to end on ${spoken(day(wantedInDays))}, or as close to that as you can.`,
        },
        {
          about: OTHER_COVER,
          answer: isInsuredElsewhere
            ? 'My policy with another insurer is already in force.'
            : 'I have no other insurance.',
        },
        { about: topics.reason, answer: 'It has become too expensive.' },
      ],
      accepts: ['cancel', 'cancellation', 'schedule', 'end', 'today', 'earliest', 'notice'],
      declines: ['discount', 'stay'],
      questions: ['On which date should it end?', 'Do you have other insurance in force?'],
      mistakes: isOpen ? ['All our claims were closed long ago.'] : [],
      firstThought: {
        says: `Make it ${spoken(day(wantedInDays + 25))}.`,
        correction: `I want it to end on ${spoken(day(wantedInDays))}.`,
      },
    })
  },
})
