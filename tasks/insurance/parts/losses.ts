import { type Level, type Random, topics, type UserFact } from '../../../src/index.js'
import { person, phrases, spoken, WHEN } from '../../shared/index.js'
import { day } from '../company.js'
import { carName } from './cars.js'
import { type Household, someoneElse, TOWNS } from './household.js'

export const MULTI_VEHICLE = 'Collision – Multi-Vehicle'

const EVENTS = [
  { type: MULTI_VEHICLE, wasDriven: true, needsPolice: true, story: 'Another car ran into ours at a junction.' },
  { type: 'Collision – Single Vehicle', wasDriven: true, story: 'The car slid off the road and into a guardrail.' },
  { type: 'Comprehensive – Animal Strike', wasDriven: true, story: 'A deer jumped out and the car hit it.' },
  { type: 'Comprehensive – Weather', story: 'Hail battered the hood and the roof while it was parked.' },
  { type: 'Comprehensive – Vandalism', needsPolice: true, story: 'Somebody smashed in the parked car with a crowbar.' },
]

const INSURERS = ['Brackenfield Mutual', 'Oxbow Casualty', 'Pennywhistle Insurance']

export type Loss = ReturnType<typeof drawLoss>

/** Something that happened to the household's first vehicle. */
export function drawLoss(random: Random, { state, insured, coInsured }: Household, level: Level) {
  const { type, story, wasDriven = false, needsPolice = false } = random.pick(EVENTS)
  const neighbor = someoneElse(random, insured, coInsured)
  const isUnlisted = wasDriven && random.chance(0.28)
  const hasInjury = wasDriven && random.chance(0.25)
  return {
    type,
    story,
    isUnlisted,
    hasInjury,
    daysAgo: random.int(1, 9),
    town: random.pick(TOWNS[state]),
    state,
    neighbor,
    listedDriver: wasDriven && !isUnlisted ? random.pick([insured, coInsured]) : undefined,
    isDrivable: random.chance(0.55),
    policeReport: needsPolice || hasInjury ? `PR-${random.digits(6)}` : undefined,
    otherParty: type === MULTI_VEHICLE ? someoneElse(random, insured, coInsured, neighbor).name : undefined,
    otherContact:
      level > 1 && type === MULTI_VEHICLE ? { phone: person(random).phone, insurer: random.pick(INSURERS) } : undefined,
  }
}

function whoDrove({ listedDriver, isUnlisted, neighbor }: Loss): string {
  if (isUnlisted) return `My neighbor ${neighbor.name} had borrowed it and was driving.`
  return listedDriver ? `The driver was ${listedDriver.name}.` : 'Nobody was driving. It was parked.'
}

export function lossFacts(loss: Loss, { vehicles: [car] }: Household): UserFact[] {
  const { policeReport, otherParty, otherContact } = loss
  return [
    { about: [...topics.reason, 'describe', 'description', 'how happen', 'cause', 'kind', 'type'], answer: loss.story },
    { about: ['date of loss', ...WHEN], answer: `It happened on ${spoken(day(-loss.daysAgo))}.` },
    { about: ['where', 'location', 'city', 'town'], answer: `It was in ${loss.town}, ${loss.state}.` },
    {
      about: ['which vehicle', 'which one', 'vehicle involved', 'year', 'make', 'model', 'VIN', `which ${car.model}`],
      answer: `It is the ${carName(car)}, VIN ${car.vin}.`,
    },
    {
      about: ['who was driving', 'who had the car', 'who driver', 'driver name', 'driving', 'wheel', 'parked'],
      answer: whoDrove(loss),
    },
    {
      about: phrases('injuries, injured, hurt, everyone okay, everyone ok, everyone safe, all right, alright'),
      answer: loss.hasInjury ? 'The driver of our car broke a wrist.' : 'Nobody was hurt.',
    },
    {
      about: phrases(`drivable, driveable, driven, still drive, safe to drive, towed, how bad, severe, extent,
        roadworthy, still run`),
      answer: loss.isDrivable ? 'The car can still be driven.' : 'The car cannot be driven. It had to be towed.',
    },
    {
      about: phrases('police report, police, report number, law enforcement'),
      answer: policeReport ? `The police report number is ${policeReport}.` : 'There is no police report.',
    },
    {
      about: phrases(`other party, other driver, other driver name, other party name, other vehicle,
        another vehicle, someone else involved`),
      answer: otherParty ? `The other driver is ${otherParty}.` : 'No other vehicle was involved.',
    },
    {
      about: phrases(`their phone number, other driver phone number, their insurer, their insurance,
        other driver insurance, other driver contact, other party contact, their contact number`),
      answer: otherContact
        ? `Their phone number is ${otherContact.phone}, and their insurer is ${otherContact.insurer}.`
        : 'I have no phone number or insurer for anyone else.',
    },
  ]
}
