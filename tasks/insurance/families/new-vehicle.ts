import type { UserFact } from '../../../src/index.js'
import { cutShort, heard, phrases, readQuoted, spoken } from '../../shared/index.js'
import { drawRole, holderIn, supportCase } from '../case.js'
import { day, type Rules, TODAY, tarnwick } from '../company.js'
import { completed, type Decision, declined, type Request, referred, stopped } from '../decisions.js'
import { type Car, carName, drawCar, MODELS } from '../parts/cars.js'
import { drawHousehold, type Household, pastClaim, type Vehicle } from '../parts/household.js'
import type { Tier } from '../policies/terms.js'

export const PRIVATE_USES = ['commuting to my office', 'errands and weekend trips']
const PAID_USES = ['driving passengers for a rideshare app', 'delivering meals for pay in the evenings']

const WORDINGS = [
  'I bought a {car} and need it on my policy.',
  'Can you insure the {car} that I just got?',
  'We have a new car in the driveway, a {car}. What do you need from me to cover it?',
  'Please add a {car} to my insurance.',
]

export const PURCHASE_QUESTIONS = [
  'What is the VIN? And the year, make and model?',
  'When did you buy it, and how will it be used?',
  'Does it replace one of the cars on your policy?',
]

export interface Purchase {
  readonly car: Car
  /** The VIN as the request gives it, if it does. */
  readonly quotedVin?: string
  readonly daysOwned: number
  readonly use: string
  readonly replaced?: Vehicle
  /** Whether the vehicle that would be replaced has one. */
  readonly hasOpenClaim: boolean
  readonly tier: Tier
}

function needsReview({ car, use, tier }: Purchase, { policy }: Household, rules: Rules['vehicles']): boolean {
  const isRisky =
    PAID_USES.includes(use) ||
    Number(policy.at_fault_claims_3_years) >= (rules.reviewFromClaims ?? Infinity) ||
    car.year < (rules.reviewBeforeYear ?? 0)
  return isRisky && tier !== rules.neverReviewed
}

function decide(purchase: Purchase, home: Household, rules: Rules['vehicles']): Decision {
  const { car, daysOwned, use, replaced, hasOpenClaim } = purchase
  if (PAID_USES.includes(use) && rules.paidUse !== 'review')
    return stopped('declined', rules.paidUse, 'underwriting', 'The car will be driven for pay.')
  if (!replaced && home.vehicles.length >= (rules.mostVehicles ?? Infinity))
    return declined('declined', `I cannot add it, as a policy holds at most ${rules.mostVehicles} vehicles.`)

  const graceDays = rules.graceDays === 'per_policy' ? Number(home.policy.automatic_extension_days) : rules.graceDays
  const bought = day(-daysOwned)
  const start = daysOwned <= (graceDays ?? 0) ? bought : TODAY
  const uw_pending = needsReview(purchase, home, rules)
  const oldOneStays = replaced && hasOpenClaim && rules.claimKeepsOld
  const ruling = uw_pending
    ? referred('underwriting', 'underwriting', 'The new car still needs a review.')
    : oldOneStays
      ? referred('old_one_in_claim', 'claims', 'The old car has an open claim, so it has to stay on the policy.')
      : completed(replaced ? 'replaced' : 'added')
  return {
    ...ruling,
    needs: [graceDays && 'purchase date', 'how used', 'replace'],
    effective: start,
    carryOut(solver) {
      heard(solver, bought)
      solver.call('policy_add_vehicle', { policy_id: home.policy_id, ...car, effective_date: start, uw_pending })
      if (!replaced || oldOneStays) return
      const effective_date = { today: TODAY, start, purchase: bought }[rules.removedOn]
      solver.call('policy_update_vehicle_status', { vehicle_id: replaced.id, new_status: 'Removed', effective_date })
    },
  }
}

export function vehicleRequest(purchase: Purchase, home: Household, rules: Rules): Request {
  const { car, quotedVin, replaced } = purchase
  return {
    category: 'vehicle',
    decision: decide(purchase, home, rules.vehicles),
    investigate(solver) {
      const validate = (vin: string) => ({ tool: 'lookup_validate_vin', arguments: { vin } })
      readQuoted(solver, { id: car.vin, quoted: quotedVin }, validate)
      solver.call('policy_get_policy_vehicles', { policy_id: home.policy_id })
      if (replaced) solver.call('claims_get_vehicle_claims', { vehicle_id: replaced.id })
    },
  }
}

export function purchaseFacts({ car, daysOwned, use, replaced: old }: Purchase): UserFact[] {
  return [
    { about: ['VIN', 'vehicle identification number'], answer: `The new car's title says VIN ${car.vin}.` },
    { about: ['year', 'make', 'model'], answer: `The new car is a ${carName(car)}.` },
    {
      about: ['purchase date', 'buy', 'acquire', 'pick up', 'when', 'date', 'which day'],
      answer: `I bought it on ${spoken(day(-daysOwned))}.`,
    },
    {
      about: phrases(`start date, effective date, take effect, when start, when coverage, covered from,
        coverage begin`),
      answer: 'Cover it from as early as you can.',
    },
    {
      about: phrases('how used, use, usage, rideshare, deliveries, business, commercial, for pay, commute, pleasure'),
      answer: `I will use it for ${use}.`,
    },
    {
      about: ['replace', 'trade', 'addition', 'additional', 'keeping', 'sold', 'remove', 'which vehicle', 'which one'],
      answer: old ? `It replaces the ${carName(old)}, which I sold.` : 'It replaces nothing. We keep all our cars.',
    },
  ]
}

export const newVehicle = tarnwick.family({
  name: 'new_vehicle',
  reads: ['vehicles'],
  generate(random, context) {
    const base = drawHousehold(random)
    const { vehicles } = base
    const [old] = vehicles
    const [newModel, spareModel] = random.pair(MODELS.filter(({ model }) => model !== old.model))
    const car = drawCar(random, newModel)
    const spare = random.chance(0.3) ? [{ id: `VEH-${base.serial}-3`, ...drawCar(random, spareModel) }] : []
    const use = random.pick(random.chance(0.12) ? PAID_USES : PRIVATE_USES)
    const [replaces, hasOpenClaim] = [random.chance(0.5), random.chance(0.35)]
    const [at_fault_claims_3_years, automatic_extension_days] = [random.pick([0, 0, 0, 1, 1, 2]), random.pick([7, 21])]
    const daysOwned = random.pick([2, 4, 11, 16, 26, 33])
    const home: Household = {
      ...base,
      vehicles: [...vehicles, ...spare],
      policy: { at_fault_claims_3_years, automatic_extension_days },
      claims: [pastClaim(random, base, hasOpenClaim)],
    }
    const shortVin = random.chance(0.25) ? cutShort(car.vin) : undefined
    const role = drawRole(random)
    const { tier } = holderIn(home, role)
    const replaced = replaces ? old : undefined
    const purchase = { car, quotedVin: shortVin, daysOwned, use, replaced, hasOpenClaim, tier }
    return supportCase(random, context, home, {
      requests: [vehicleRequest(purchase, home, context.rules)],
      role,
      subject: 'Add a newly bought vehicle',
      wordings: WORDINGS.map((text) => text.replace('{car}', carName(car) + (shortVin ? ` (VIN ${shortVin})` : ''))),
      wish: `the ${carName(car)} that you bought put on your policy`,
      facts: purchaseFacts(purchase),
      questions: PURCHASE_QUESTIONS,
      accepts: ['add', 'cover', 'coverage', ...(replaces ? ['remove', 'replace'] : [])],
      declines: replaces ? [] : ['remove', 'replace'],
      mistakes: at_fault_claims_3_years > 0 ? ['We have never had a claim that was our fault.'] : [],
      firstThought: replaces
        ? {
            says: 'We are keeping all our other cars.',
            correction: `It replaces the ${carName(old)}.`,
            gives: 'replace',
          }
        : { says: `Take the ${carName(old)} off.`, correction: 'We are keeping all our other cars.', gives: 'replace' },
    })
  },
})
