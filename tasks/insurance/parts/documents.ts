import type { Random, Solver, UserFact } from '../../../src/index.js'
import { day, type Rules, TODAY } from '../company.js'
import type { Request } from '../decisions.js'

const NEEDS = [
  { type: 'id_card', wordings: ['a new ID card', 'something to keep in the glovebox for traffic stops'] },
  { type: 'proof_of_insurance', wordings: ['proof of insurance', 'a document to renew my registration at the DMV'] },
  { type: 'declarations_page', wordings: ['my declarations page', 'a document for my lender that lists my coverages'] },
]

/** Documents that a customer asks for on the side. */
export interface DocumentRequest {
  readonly wording: string
  readonly fact: UserFact
  readonly types: readonly string[]
}

export function documentRequest(random: Random, howMany?: number): DocumentRequest {
  const needs = random.shuffle(NEEDS).slice(0, howMany ?? random.pick([1, 1, 2]))
  const wanted = needs.map(({ wordings }) => random.pick(wordings)).join(', and ')
  return {
    wording: random.pick([`I also need ${wanted}.`, `Please also send me ${wanted}.`, 'I need some paperwork too.']),
    fact: {
      about: ['which documents', 'document type', 'document need', 'paperwork'],
      answer: `I need ${wanted}. No other documents.`,
    },
    types: needs.map(({ type }) => type),
  }
}

export function documentsDue(asked: readonly string[], requests: readonly Request[], rules: Rules['documents']) {
  const isBarred = ({ category, decision }: Request) =>
    (category === 'reinstatement' && !decision.carryOut) || (decision.outcome === 'declined' && !rules.afterDecline)
  if (requests.some(isBarred)) return []
  const changed = requests.flatMap(({ category, decision }) => (decision.carryOut ? category : []))
  const automatic = rules.automatic.flatMap(({ category, type }) => (changed.includes(category) ? type : []))
  return [...new Set([...asked, ...automatic])]
}

export function issueDocuments(
  { call, derived }: Solver,
  types: readonly string[],
  ids: { policy_id: string; ticket_id: string },
  { linkDays, linkTime }: Rules['documents'],
): void {
  const expiration_date = derived(`${day(linkDays)}T${linkTime}Z`, [TODAY, linkDays])
  for (const document_type of types) call('policy_generate_document_link', { ...ids, document_type, expiration_date })
}
