import type { Random } from '../../../src/index.js'
import type { Person } from '../../shared/index.js'
import { day } from '../company.js'
import type { Tier } from '../policies/terms.js'

/** What a security question can be about, and answers to it. */
export const FAVORITES = {
  bird: ['Heron', 'Kestrel', 'Puffin'],
  tree: ['Juniper', 'Rowan', 'Sycamore'],
  river: ['Danube', 'Yukon', 'Zambezi'],
} as const

export interface Customer extends Person {
  readonly id: string
  readonly driverId: string
  readonly born: string
  readonly tier: Tier
  readonly ssn: string
  readonly hasSsnOnFile: boolean
  readonly favorite: keyof typeof FAVORITES
  readonly securityAnswer: string
}

/** The date of birth of someone of that age, well clear of their birthday. */
export const bornAged = (random: Random, age: number) => day(-(age * 365 + random.int(45, 320)))

export function drawCustomer(random: Random, person: Person, serial: string): Customer {
  const favorite = random.pick(['bird', 'tree', 'river'])
  return {
    ...person,
    id: `CUS-${serial}`,
    driverId: `DRV-${serial}`,
    born: bornAged(random, random.int(48, 60)),
    tier: random.pick(['Standard', 'Standard', 'Preferred', 'Premium']),
    ssn: random.digits(4),
    hasSsnOnFile: random.chance(0.85),
    favorite,
    securityAnswer: random.pick(FAVORITES[favorite]),
  }
}

export function customerRow(customer: Customer) {
  const { id, email, phone, tier } = customer
  return {
    id,
    email,
    phone,
    tier,
    first_name: customer.firstName,
    last_name: customer.lastName,
    date_of_birth: customer.born,
    ssn_last_4: customer.hasSsnOnFile ? customer.ssn : null,
    security_question: `What is your favorite ${customer.favorite}?`,
    security_answer: customer.securityAnswer,
  }
}
