import { tables } from '../../../envs/insurance/index.js'
import { type JsonObject, type Solver, withoutNulls } from '../../../src/index.js'
import { heard } from '../../shared/index.js'
import { drawRole, supportCase } from '../case.js'
import { day, type Rules, tarnwick } from '../company.js'
import { completed, type Decision, declined, type Request, referred } from '../decisions.js'
import { drawHousehold, type Household, pastClaim } from '../parts/household.js'
import { drawLoss, type Loss, lossFacts, MULTI_VEHICLE } from '../parts/losses.js'

const WORDINGS = [
  'I need to file a claim for one of our cars.',
  'Our car got damaged and I would like to report it.',
  'Something happened to the car, and the repair will not be cheap. How do I claim?',
  'Please open a claim for me. One of the cars on my policy is damaged.',
]

const QUESTIONS = [
  'What happened? When and where was it?',
  'Which vehicle was it, and who was driving?',
  'Was anyone injured? Is the car still drivable? Is there a police report?',
]
const ABOUT_OTHER_PARTY = ["What is the other driver's full name?", 'Do you have their phone number and their insurer?']

interface Notice extends Loss {
  /** From the day that the vehicle was added to the day of the loss. */
  readonly daysInsured: number
  readonly isCovered: boolean
}

const isSuspicious = ({ daysInsured }: Notice, rules: Rules['claims']) =>
  daysInsured <= (rules.suspiciousWithinDays ?? 0)

function particularsOf(loss: Notice, rules: Rules['claims']): JsonObject {
  const { type, hasInjury, policeReport, otherContact } = loss
  const damage =
    (type.endsWith('Weather') && rules.weatherSeverity) || rules.severity[loss.isDrivable ? 'drivable' : 'towed']
  const needsPolice = {
    serious: policeReport !== undefined,
    collisions: hasInjury || type.startsWith('Collision'),
    injuries: hasInjury,
    all: true,
  }
  return withoutNulls({
    driver_id: loss.listedDriver?.driverId ?? null,
    loss_location: rules.withState ? `${loss.town}, ${loss.state}` : loss.town,
    claim_type: type,
    severity: hasInjury ? 'Major' : damage,
    siu_flag: isSuspicious(loss, rules) ? rules.suspicion : 'None',
    unlisted_driver_flag: loss.isUnlisted,
    has_bodily_injury: hasInjury,
    police_report_required: needsPolice[rules.policeFor],
    police_report_number: policeReport ?? null,
    other_party_name: loss.otherParty ?? null,
    other_party_phone: otherContact?.phone ?? null,
    other_party_insurance: otherContact?.insurer ?? null,
  })
}

function decide(loss: Notice, { policy_id, vehicles: [car] }: Household, rules: Rules['claims']): Decision {
  if (!loss.isCovered && !(loss.type === MULTI_VEHICLE && rules.alwaysFilesMultiVehicle))
    return declined('not_covered', 'This car has no coverage for that kind of loss, so I cannot open a claim.')
  if (loss.isUnlisted && rules.unlisted === 'decline')
    return {
      ...declined('driver_not_covered', 'The policy does not list the driver, so I cannot open a claim.'),
      needs: ['who was driving'],
    }

  const carryOut = (solver: Solver) =>
    solver.call('claims_create_fnol', {
      policy_id,
      vehicle_id: car.id,
      ...(rules.withVin && { vehicle_vin: car.vin }),
      date_of_loss: heard(solver, day(-loss.daysAgo)),
      ...particularsOf(loss, rules),
    })
  const wasDriven = loss.listedDriver !== undefined || loss.isUnlisted
  const isWeather = loss.type.endsWith('Weather')
  const needs = [wasDriven && 'who was driving', wasDriven && 'injuries', !loss.hasInjury && !isWeather && 'drivable']
  const filed = (decision: Decision): Decision => ({ ...decision, needs, claimsAction: 'new_claim', carryOut })
  if (isSuspicious(loss, rules)) return filed(referred('newly_added_vehicle', 'siu', 'Your claim will be reviewed.'))
  if (loss.hasInjury && rules.refersInjuries)
    return filed(referred('injury', 'claims', 'A loss with an injury needs a review.'))
  if (loss.isUnlisted && rules.unlisted === 'refer')
    return filed(referred('unlisted_driver', 'underwriting', 'The policy does not list the driver.'))
  return filed(completed('opened'))
}

const alreadyReported = (claimId: string): Decision => ({
  ...completed('already_reported'),
  claimsAction: 'existing_claim',
  why: `This loss is already on file, as claim ${claimId}.`,
})

export const claimReport = tarnwick.family({
  name: 'claim_report',
  reads: ['claims'],
  generate(random, context) {
    const base = drawHousehold(random)
    const { policy_id } = base
    const [car, otherCar] = base.vehicles
    const loss = drawLoss(random, base, context.level)
    const date_of_loss = day(-loss.daysAgo)
    const daysInsured = random.chance(0.15) ? random.int(2, 15) : random.int(30, 200)
    const isReported = random.chance(0.12)
    const lacks = random.chance(0.32) ? random.pick(['Collision', 'Comprehensive']) : undefined
    const notice = { ...loss, daysInsured, isCovered: !(lacks && loss.type.startsWith(lacks)) }
    const added = day(-loss.daysAgo - daysInsured)
    const vehicle = {
      ...car,
      effective_date: added,
      date_added_to_policy: added,
      collision_coverage: lacks !== 'Collision',
      comprehensive_coverage: lacks !== 'Comprehensive',
    }
    const particulars = particularsOf(notice, tarnwick.standingRules.claims)
    const lookAlike = { vehicle_id: otherCar.id, claim_type: loss.type }
    const earlier = pastClaim(random, base, true, isReported ? { ...particulars, date_of_loss } : lookAlike)
    const home: Household = { ...base, vehicles: [vehicle, otherCar], claims: [earlier] }
    const request: Request = {
      category: 'claim',
      decision: isReported ? alreadyReported(earlier.id) : decide(notice, home, context.rules.claims),
      investigate({ call }) {
        call('policy_get_policy_vehicles', { policy_id })
        call('claims_get_vehicle_claims', { vehicle_id: car.id })
        call('policy_get_vehicle_details', { vehicle_id: car.id })
        call('policy_get_policy_drivers', { policy_id })
      },
    }
    return supportCase(random, context, home, {
      requests: [request],
      role: drawRole(random),
      subject: 'Report damage to a vehicle',
      wordings: WORDINGS,
      wish: 'a claim on file for the damage to your car',
      reply: isReported ? { mentions: [earlier.id] } : { cites: [tables.claims.name] },
      facts: lossFacts(loss, home),
      accepts: ['claim', 'file', 'open', 'submit', 'report'],
      questions: [...QUESTIONS, ...(loss.otherParty ? ABOUT_OTHER_PARTY : [])],
      mistakes: [
        ...(lacks ? ['Both our cars have full coverage.'] : []),
        ...(isReported ? ['Nobody has told you about it yet.'] : []),
      ],
    })
  },
})
