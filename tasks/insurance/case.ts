import { tables } from '../../envs/insurance/index.js'
import { type FamilyContext, type JsonObject, type Random, withoutNulls } from '../../src/index.js'
import { type Case, cutShort, type Matter, namesake, readQuoted, recordsIn, sentences } from '../shared/index.js'
import type { Rules } from './company.js'
import type { Decision, Request } from './decisions.js'
import { policyholderFacts } from './facts.js'
import { type DocumentRequest, documentRequest, documentsDue, issueDocuments } from './parts/documents.js'
import { drawHousehold, type Household, rowsOf } from './parts/household.js'
import { verification } from './parts/verification.js'
import type { Outcome } from './policies/tickets.js'

export type Role = 'named_insured' | 'co_insured'

export interface CaseOptions extends Omit<Matter, 'branch'> {
  /** In the order in which the customer names them. */
  readonly requests: readonly [Request, ...Request[]]
  /** Who writes in. The named insured unless given. */
  readonly role?: Role
  /** Drawn unless given. */
  readonly isImpostor?: boolean
  /** Drawn unless given. */
  readonly documents?: DocumentRequest
}

const NOT_VERIFIED: Decision = {
  branch: 'not_verified',
  outcome: 'not_verified',
  why: 'I could not verify your identity, so I cannot discuss or change the policy.',
}

export const drawRole = (random: Random): Role => (random.chance(0.2) ? 'co_insured' : 'named_insured')
export const holderIn = (home: Household, role?: Role) => (role === 'co_insured' ? home.coInsured : home.insured)

function detailsOf(decisions: readonly Decision[]): JsonObject {
  return withoutNulls({
    internal_review_type: decisions.find(({ reviewedBy }) => reviewedBy)?.reviewedBy ?? null,
    effective_date_of_change: decisions.flatMap(({ effective }) => effective ?? []).sort()[0] ?? null,
    claims_action_type: decisions.find(({ claimsAction }) => claimsAction)?.claimsAction ?? null,
  })
}

/** A policyholder writes in, and is verified first. */
export function supportCase(
  random: Random,
  { rules, level }: FamilyContext<Rules>,
  home: Household,
  options: CaseOptions,
): Case<Outcome> {
  const { requests, role = 'named_insured', isImpostor = level === 2 && random.chance(0.25) } = options
  const [{ category, decision }] = requests
  const id = home.policy_id
  const customer = holderIn(home, role)
  const identity = verification(random, customer, { isImpostor, mayMisremember: level < 3 }, rules.identity)
  const { isVerified } = identity
  const twin = drawHousehold(random, namesake(random, customer), home)
  const documents = options.documents ?? (random.chance(0.3) ? documentRequest(random) : undefined)
  const quoted = random.pick([id, id, id, id, undefined, undefined, cutShort(id), twin.policy_id])
  const questions = [...(options.questions ?? []), ...(documents ? ['Which documents do you need?'] : [])]
  return {
    ...options,
    branch: (isVerified ? decision : NOT_VERIFIED).branch,
    wordings: options.wordings.map((text) =>
      sentences(text, documents?.wording, quoted && `My policy number is ${quoted}.`),
    ),
    accepts: [...options.accepts, 'underwriting', 'link', 'send'],
    mistakes: [...(options.mistakes ?? []), ...(customer.tier === 'Premium' ? [] : ['I am a Premium customer.'])],
    questions: [...identity.questions, ...(isVerified ? questions : [])],
    reply: isVerified ? options.reply : undefined,
    requester: customer,
    lookAlike: twin.insured,
    role: 'and you are writing to the car insurer Tarnwick Auto',
    commonFacts: [...policyholderFacts(customer, id), ...identity.facts, ...(documents ? [documents.fact] : [])],
    records: recordsIn(tables, rowsOf(random.shuffle([home, twin]))),
    crowd: (random) => recordsIn(tables, rowsOf([drawHousehold(random), drawHousehold(random)])),
    identifiedBy: identity.proof,
    isUnverified: !isVerified,
    checks: identity.checks,
    find: identity.test,
    resolve(solver, ticketId) {
      const traits = { tier: customer.tier, category }
      const details = { request_category: category, user_type: isVerified ? role : 'unverified' }
      if (!isVerified) return { rulings: [NOT_VERIFIED], traits, details }

      const read = (policy_id: string) => ({ tool: 'policy_get_policy_details', arguments: { policy_id } })
      readQuoted(solver, { id, quoted }, read)
      for (const request of requests) {
        request.investigate(solver)
        request.decision.carryOut?.(solver)
      }
      const due = documentsDue(documents?.types ?? [], requests, rules.documents)
      issueDocuments(solver, due, { policy_id: id, ticket_id: ticketId }, rules.documents)
      const rulings = requests.map(({ decision }) => ({
        ...decision,
        why: sentences(decision.why, documents && due.length === 0 && 'I cannot issue any documents.'),
        isPartlyGranted: due.length > 0 || decision.carryOut !== undefined,
      }))
      return { rulings, traits, details: { ...details, ...detailsOf(rulings) } }
    },
  }
}
