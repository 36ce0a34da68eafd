import type { Random, Solver, UserFact } from '../../../src/index.js'
import { heard, phrases } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { day, type Rules, TODAY, tarnwick } from '../company.js'
import { awaiting, completed, type Decision, declined, type Request, referred, stopped } from '../decisions.js'
import { driverFacts } from '../facts.js'
import { bornAged } from '../parts/customers.js'
import { drawHousehold, type Household, type State, someoneElse } from '../parts/household.js'

const YOUNGEST_FORMER_DRIVER = 21

const RELATIVES = [
  { relationship: 'Child', words: ['child', 'kid'], ages: [17, 18, 19, 23, 25] },
  { relationship: 'Child', words: ['child', 'kid'], ages: [17, 18, 19] },
  { relationship: 'Parent', words: ['parent'], ages: [80, 83] },
  { relationship: 'Sibling', words: ['sibling'], ages: [44, 52] },
  { relationship: 'Other', words: ['cousin', 'friend'], ages: [29, 37] },
]

const WORDINGS = [
  'Please add {name} to my policy as a driver.',
  'From now on {name} is going to drive our cars. Can you put that on the insurance?',
  'What does it take to get {name} covered to drive my car? I would like it done today.',
  'I want another driver on my insurance: {name}.',
]

export const DRIVER_QUESTIONS = [
  'What is their date of birth and relationship to you?',
  "What is their driver's license number and issuing state?",
  'Is the license valid or suspended? Do they live with you?',
]

export function drawRelative(random: Random, { state }: Household, drawName: () => string) {
  const { relationship, words, ages } = random.pick(RELATIVES)
  const age = random.pick(ages)
  const [name, date_of_birth] = [drawName(), bornAged(random, age)]
  const license = { license_number: `D${random.digits(8)}`, license_state: random.pick([state, state, 'CA', 'NY']) }
  return { name, date_of_birth, relationship, words, age, license }
}

interface Applicant extends ReturnType<typeof drawRelative> {
  readonly livesAtHome: boolean
  readonly isSuspended: boolean
  /** Their id, if they were on the policy before. */
  readonly formerId?: string
}

function needsReview({ age, license, relationship }: Applicant, state: State, rules: Rules['addingDrivers']): boolean {
  const isRiskyAge = age < (rules.reviewUnderAge ?? 0) || age >= (rules.reviewFromAge ?? Infinity)
  const isFromElsewhere = rules.reviewsOtherStates && license.license_state !== state
  return (isRiskyAge || isFromElsewhere) && relationship !== rules.neverReviewed
}

function decide(applicant: Applicant, { policy_id, state }: Household, rules: Rules['addingDrivers']): Decision {
  const { name, relationship, license, livesAtHome, isSuspended, formerId } = applicant
  const effective = day(rules.startsInDays)
  const needs = ['license status', rules.outsiders && 'lives with you']
  const start = ({ derived }: Solver) => ({ effective_date: derived(effective, [TODAY]) })
  const listed = (decision: Decision, listing: object): Decision => ({
    ...decision,
    needs,
    effective,
    carryOut(solver) {
      const driver = { name, date_of_birth: heard(solver, applicant.date_of_birth), relationship }
      const entry = { policy_id, ...driver, ...(rules.recordsLicense && license), ...start(solver), ...listing }
      solver.call('policy_add_driver', entry)
    },
  })

  if (!livesAtHome && rules.outsiders)
    return {
      ...stopped('outside_household', rules.outsiders, 'underwriting', `${name} does not live with you.`),
      needs: ['lives with you'],
    }
  if (isSuspended && rules.approvalStates.includes(state))
    return {
      ...referred('exclusion_needs_approval', 'underwriting', 'A driver with a suspended license needs approval.'),
      needs,
    }
  if (isSuspended && rules.suspended === 'decline')
    return { ...declined('suspended', 'I cannot list a driver whose license is suspended.'), needs: ['license status'] }
  if (isSuspended && rules.suspended === 'exclude') return listed(completed('excluded'), { status: 'Excluded' })
  if (isSuspended) {
    const why = `${name} cannot be covered, and we need you to sign an exclusion form.`
    return listed(awaiting('excluded', why), { status: 'Excluded', exclusion_form_required: true })
  }
  if (formerId) {
    const carryOut = (solver: Solver) =>
      solver.call('policy_update_driver_status', { driver_id: formerId, new_status: 'Rated', ...start(solver) })
    return { ...completed('returning'), needs, effective, carryOut }
  }
  if (needsReview(applicant, state, rules)) {
    const review = referred('reviewed', 'underwriting', `Coverage for ${name} still needs a review.`)
    return listed(review, { status: 'Rated', uw_pending: true })
  }
  return listed(completed('rated'), { status: 'Rated' })
}

export function driverRequest(applicant: Applicant, home: Household, rules: Rules): Request {
  return {
    category: 'driver',
    decision: decide(applicant, home, rules.addingDrivers),
    investigate: ({ call }) => call('policy_get_policy_drivers', { policy_id: home.policy_id }),
  }
}

export function applicantFacts(random: Random, applicant: Applicant): UserFact[] {
  const { name, words, license, livesAtHome, isSuspended } = applicant
  return [
    ...driverFacts(applicant, livesAtHome),
    {
      about: ['license number', 'license details', 'license state', 'state', 'license information'],
      answer: `The license number is ${license.license_number}, issued in ${license.license_state}.`,
    },
    {
      about: phrases('license status, valid, suspended, suspension, revoked, good standing, active, license valid'),
      answer: isSuspended
        ? 'The license is suspended until next year.'
        : 'The license is valid, and never was suspended.',
    },
    {
      about: phrases('relationship, related, relation, how know, who to you, family member'),
      answer: `${name} is my ${random.pick(words)}.`,
    },
  ]
}

export const newDriver = tarnwick.family({
  name: 'new_driver',
  reads: ['addingDrivers'],
  generate(random, context) {
    const home = drawHousehold(random)
    const relative = drawRelative(random, home, () => someoneElse(random, home.insured, home.coInsured).name)
    const { name, date_of_birth, relationship, age } = relative
    const [livesAtHome, isSuspended] = [random.chance(0.87), random.chance(0.27)]
    const wasListed = !isSuspended && age >= YOUNGEST_FORMER_DRIVER && random.chance(0.35)
    const id = `DRV-${home.serial}-3`
    const former = { id, name, date_of_birth, relationship, status: 'Removed', removal_date: day(-90) }
    const applicant = { ...relative, livesAtHome, isSuspended, formerId: wasListed ? id : undefined }
    const household = { ...home, drivers: wasListed ? [former] : [] }
    return supportCase(random, context, household, {
      requests: [driverRequest(applicant, home, context.rules)],
      subject: 'Add a driver',
      wordings: WORDINGS.map((text) => text.replace('{name}', name)),
      wish: `${name} put on your policy as a driver`,
      facts: applicantFacts(random, applicant),
      questions: DRIVER_QUESTIONS,
      accepts: [
        'add',
        'list',
        'exclude',
        'exclusion',
        'restore',
        'reinstate',
        'put back',
        'rated',
        'start',
        'effective',
      ],
      mistakes: [wasListed ? 'They have never been on this policy.' : 'I think they were on this policy once before.'],
    })
  },
})
