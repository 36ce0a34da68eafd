import type { UserFact } from '../../../src/index.js'
import { supportCase } from '../case.js'
import { day, tarnwick } from '../company.js'
import { carName, drawCar, MODELS } from '../parts/cars.js'
import { documentRequest } from '../parts/documents.js'
import { drawHousehold, type Household, pastClaim, someoneElse } from '../parts/household.js'
import { applicantFacts, DRIVER_QUESTIONS, drawRelative, driverRequest } from './new-driver.js'
import { PRIVATE_USES, PURCHASE_QUESTIONS, purchaseFacts, vehicleRequest } from './new-vehicle.js'
import { billRequest } from './overdue-bill.js'

const WORDINGS = [
  'A lot has changed at home. First, I traded a car in for a {car}, which needs insuring. Then please add {names} as drivers. And my account shows as past due, though I have paid.',
  'Please put my new {car} on the policy in place of an old car. Next, {names} should be listed as drivers. Also, your overdue notice must be out of date.',
  'I have a list for you. Swap one of my cars for the {car} that I bought. Add two drivers, {names}. Clear the overdue bill, which I have paid.',
]

/** One answer for all the people, without the ways of asking that the given facts already claim. */
function factsAboutAll(people: readonly { name: string; facts: UserFact[] }[], taken: readonly UserFact[]): UserFact[] {
  const claimed = taken.flatMap(({ about }) => about)
  const answerOn = (place: number) =>
    people.map(({ name, facts }) => {
      const answer = facts[place]?.answer ?? ''
      return answer.includes(name) ? answer : `For ${name}: ${answer}`
    })
  return (people[0]?.facts ?? [])
    .map(({ about }, place) => ({
      about: about.filter((phrase) => !claimed.includes(phrase)),
      answer: answerOn(place).join(' '),
    }))
    .filter(({ about }) => about.length > 0)
}

/** The car is for private use, the licenses are valid and the bill is paid, so every rule set grants each in some way. */
export const growingHousehold = tarnwick.family({
  name: 'growing_household',
  levels: [3],
  reads: ['vehicles', 'addingDrivers', 'overdueBills'],
  generate(random, context) {
    const { rules } = context
    const base = drawHousehold(random)
    const { policy_id, insured, coInsured, vehicles } = base
    const owed = base.billing.monthly_payment
    const overdue = { status: 'Past Due', past_due_amount: owed, current_due_date: day(-4), payment_received: true }
    const home: Household = {
      ...base,
      policy: { at_fault_claims_3_years: random.int(0, 2), automatic_extension_days: random.pick([7, 21]) },
      claims: [pastClaim(random, base, true, { vehicle_id: vehicles[1].id })],
      billing: { ...base.billing, ...overdue },
    }
    const purchase = {
      car: drawCar(random, random.pick(MODELS.filter(({ model }) => model !== vehicles[0].model))),
      daysOwned: random.pick([2, 4, 11, 16, 26]),
      use: random.pick(PRIVATE_USES),
      replaced: vehicles[0],
      hasOpenClaim: false,
      tier: insured.tier,
    }
    const first = someoneElse(random, insured, coInsured)
    const applicants = [first, someoneElse(random, insured, coInsured, first)].map(({ name }) => ({
      ...drawRelative(random, home, () => name),
      livesAtHome: true,
      isSuspended: false,
    }))
    const names = applicants.map(({ name }) => name).join(' and ')
    const people = applicants.map((applicant) => ({ name: applicant.name, facts: applicantFacts(random, applicant) }))
    const aboutCar = purchaseFacts(purchase)

    return supportCase(random, context, home, {
      requests: [
        vehicleRequest(purchase, home, rules),
        ...applicants.map((applicant) => driverRequest(applicant, home, rules)),
        billRequest({ policy_id, tier: insured.tier, isPaid: true, arrangements: 0, owed, paysInDays: 0 }, rules),
      ],
      documents: documentRequest(random, 3),
      subject: 'New vehicle, new drivers and an overdue notice',
      wordings: WORDINGS.map((text) => text.replace('{car}', carName(purchase.car)).replace('{names}', names)),
      wish: `your new car insured in place of an old one, ${names} added as drivers, and your paid bill cleared`,
      facts: [...aboutCar, ...factsAboutAll(people, aboutCar)],
      questions: [...PURCHASE_QUESTIONS, ...DRIVER_QUESTIONS],
      accepts: [
        'add',
        'cover',
        'coverage',
        'remove',
        'replace',
        'list',
        'rated',
        'reset',
        'current',
        'start',
        'effective',
      ],
    })
  },
})
