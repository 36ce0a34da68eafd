import { topics, type UserFact } from '../../src/index.js'
import type { Person } from './people.js'
import { phrases } from './phrases.js'

/** What anyone can say about themselves. */
export function identityFacts({ name, email, phone }: Person): UserFact[] {
  return [
    { about: topics.email, answer: `My email is ${email}.` },
    { about: topics.name, answer: `My name is ${name}.` },
    { about: topics.phone, answer: `My phone number is ${phone}.` },
  ]
}

/** What any employee can say. The HR system tells the same, but agents ask. */
export function workplaceFacts(manager: Person, whereabouts: string): UserFact[] {
  return [
    {
      about: [...phrases('which office, location, where based, where you work'), ...topics.address],
      answer: whereabouts,
    },
    { about: phrases('who is manager, manager name, who you report to'), answer: `My manager is ${manager.name}.` },
    { about: ['manager email', 'manager email address'], answer: `My manager's email is ${manager.email}.` },
  ]
}

/** Why an employee needs something. */
export function justification(answer: string): UserFact {
  return {
    about: [
      ...topics.reason,
      ...phrases('business need, use case, what you use it for, plan to do, will be doing, accomplish'),
    ],
    answer,
  }
}

/** A family's facts, then the common ones. A phrase that both claim, such as "phone", goes to the family's. */
export function layered(own: readonly UserFact[], common: readonly UserFact[]): UserFact[] {
  const claimed = new Set(own.flatMap(({ about }) => about))
  const rest = common.map((fact) => ({ ...fact, about: fact.about.filter((phrase) => !claimed.has(phrase)) }))
  return [...own, ...rest.filter(({ about }) => about.length > 0)]
}
