import { topics } from '../../../src/index.js'
import { supportCase } from '../case.js'
import { day, type Rules, TODAY, tarnwick } from '../company.js'
import { awaiting, completed, type Decision, declined, type Request, referred, stopped } from '../decisions.js'
import { driverFacts } from '../facts.js'
import { carName } from '../parts/cars.js'
import { bornAged } from '../parts/customers.js'
import { drawHousehold, pastClaim, someoneElse } from '../parts/household.js'

const WORDINGS = [
  'Please take {name} off my policy.',
  'I no longer want to pay for {name} on my car insurance.',
  'Our cars are no longer driven by {name}. Can you update the list of drivers?',
  'How do I drop a driver? It is {name}, and I would like it done today.',
]

interface Departure {
  readonly driver_id: string
  readonly isCoInsured: boolean
  readonly hasOpenClaim: boolean
  readonly livesAtHome: boolean
  /** The id of the vehicle that left with them. */
  readonly takenCar?: string
}

function decide(departure: Departure, rules: Rules['removingDrivers']): Decision {
  const { driver_id, isCoInsured, hasOpenClaim, livesAtHome } = departure
  if (isCoInsured)
    return rules.policyholder === 'consent'
      ? awaiting('needs_consent', 'I cannot remove the co-insured until you mail us their signed consent.')
      : stopped('policyholder', rules.policyholder, 'underwriting', 'This driver is the co-insured.')
  if (hasOpenClaim && rules.claimNeedsApproval)
    return referred('open_claim', 'claims', 'This driver has an open claim.')
  const new_status = livesAtHome ? rules.atHome : 'Removed'
  if (!new_status)
    return {
      ...declined('household_member', 'I cannot take off a driver who lives with you.'),
      needs: ['lives with you'],
    }
  const vehicle_id = rules.removesCar && departure.takenCar
  const effective = day(rules.noticeDays)
  return {
    ...completed(vehicle_id ? 'removed_with_car' : new_status.toLowerCase()),
    needs: [
      'their date of birth',
      rules.atHome !== 'Removed' && 'lives with you',
      !livesAtHome && rules.removesCar && 'took a vehicle',
    ],
    effective,
    carryOut({ call, derived }) {
      const effective_date = derived(effective, [TODAY])
      call('policy_update_driver_status', { driver_id, new_status, effective_date })
      if (vehicle_id) call('policy_update_vehicle_status', { vehicle_id, new_status, effective_date })
    },
  }
}

export const driverRemoval = tarnwick.family({
  name: 'driver_removal',
  heldOut: true,
  reads: ['removingDrivers'],
  generate(random, context) {
    const home = drawHousehold(random)
    const { policy_id, insured, coInsured } = home
    const [car, otherCar] = home.vehicles
    // A grandparent and a grandchild of one name: only the date of birth tells them apart.
    const { name } = someoneElse(random, insured, coInsured)
    const namesakes = random
      .shuffle([24, 81])
      .map((age, index) => ({ id: `DRV-${home.serial}-${index + 3}`, name, date_of_birth: bornAged(random, age) }))
    const [relative, other] = random.pair(namesakes)
    const [isImpostor, isCoInsured] = [!random.chance(context.level > 1 ? 0.75 : 0.92), random.chance(0.12)]
    const [hasOpenClaim, livesAtHome] = [random.chance(0.17), random.chance(0.3)]
    const tookCar = !livesAtHome && random.chance(0.5)
    const driver = isCoInsured
      ? { id: coInsured.driverId, name: coInsured.name, date_of_birth: coInsured.born }
      : relative
    const claim = pastClaim(random, home, true, {
      driver_id: (hasOpenClaim ? driver : other).id,
      vehicle_id: otherCar.id,
    })
    const takenCar = tookCar ? car.id : undefined
    const departure = { driver_id: driver.id, isCoInsured, hasOpenClaim, livesAtHome, takenCar }
    const request: Request = {
      category: 'driver',
      decision: decide(departure, context.rules.removingDrivers),
      investigate({ call }) {
        call('policy_get_policy_drivers', { policy_id })
        call('claims_get_driver_claims', { driver_id: driver.id })
        if (tookCar) call('policy_get_policy_vehicles', { policy_id })
      },
    }
    const household = { ...home, drivers: namesakes, claims: [claim] }
    return supportCase(random, context, household, {
      requests: [request],
      isImpostor,
      subject: 'Remove a driver',
      wordings: WORDINGS.map((text) => text.replace('{name}', driver.name)),
      wish: `${driver.name} taken off your policy`,
      facts: [
        ...driverFacts(driver, livesAtHome),
        { about: topics.reason, answer: 'They have stopped driving the cars that we keep here.' },
        {
          about: ['took a vehicle', 'take', 'keep', 'vehicle leaving', 'which vehicle'],
          answer: tookCar ? `They took the ${carName(car)} for good.` : 'All the cars are staying with me.',
        },
      ],
      accepts: ['remove', 'removal', 'exclude', 'exclusion', 'take off', 'consent', 'effective'],
      questions: ['What is their date of birth?', 'Do they still live with you?', 'Did they take a vehicle?'],
      mistakes: hasOpenClaim ? ['They have never had a claim.'] : [],
    })
  },
})
