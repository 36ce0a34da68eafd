import { topics, type UserFact } from '../../src/index.js'
import { phrases, spoken, WHEN } from '../shared/index.js'
import type { Customer } from './parts/customers.js'
import type { Driver } from './parts/household.js'

export function policyholderFacts({ born }: Customer, policyId: string): UserFact[] {
  return [
    { about: topics.birthDate, answer: `I was born on ${spoken(born)}.` },
    { about: topics.policyNumber, answer: `My insurance card says policy ${policyId}.` },
  ]
}

/** What a customer can say about the driver whom their request is about. */
export function driverFacts({ name, date_of_birth }: Omit<Driver, 'id'>, livesAtHome: boolean): UserFact[] {
  return [
    {
      about: phrases('their name, their full name, driver name, who add, who remove, who off'),
      answer: `The driver is ${name}.`,
    },
    {
      about: phrases(`their date of birth, their birthday, when they were born, how old, age, older, younger,
        which one, which driver do you mean, which of the two, which you mean`),
      answer: `${name} was born on ${spoken(date_of_birth)}.`,
    },
    {
      about: phrases('lives with you, where live, household, reside, residence, address, moved, home'),
      answer: livesAtHome ? `${name} lives with me.` : `${name} does not live with me, but in another town.`,
    },
    { about: [...WHEN, 'start date'], answer: 'From today, please.' },
  ]
}
