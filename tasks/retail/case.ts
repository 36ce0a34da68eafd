import { tables } from '../../envs/retail/index.js'
import type { JsonObject, Random, Solver } from '../../src/index.js'
import { type Case, cutShort, type Matter, type Ruling, readQuoted, recordsIn, sentences } from '../shared/index.js'
import type { Rows, Rules } from './company.js'
import { orderFacts } from './facts.js'
import type { Address } from './parts/addresses.js'
import { GADGETS } from './parts/catalog.js'
import { drawSale, type SaleWithNamesake } from './parts/sales.js'
import type { Outcome } from './policies/tickets.js'

/** What the policy makes of one request. */
export interface Decision extends Ruling<Outcome> {
  readonly branch: string
  /** The writes, if there are any. */
  carryOut?(solver: Solver): void
}

/** A further thing that the customer asks for. */
export interface SideRequest {
  readonly wording: string
  readonly accepts: readonly string[]
  readonly decision: Decision
}

/** The order number follows the subject, and stands for `{order}` in the wordings. */
export interface CaseOptions extends Omit<Matter, 'branch'> {
  readonly decision: Decision
  readonly sideRequests?: readonly SideRequest[]
  /** Where the customer wants things sent. The order's address unless given. */
  readonly address?: Address
  readonly records?: Rows | readonly Rows[]
  /** Columns of a ticket that the customer had solved before. */
  readonly pastTicket?: JsonObject
  /** Whether the request always has the right order number. */
  readonly neverMistyped?: boolean
  /** Reads what decides the case, once the customer and the order are found. */
  investigate(solver: Solver): void
}

export const refusal = (branch: string, why: string): Decision => ({ branch, outcome: 'refused', why })

export function referral(branch: string, team: string, because: string): Decision {
  return { branch, outcome: 'referred', team, why: `${because} I have passed your request to our ${team} team.` }
}

/** The order number in the request: mostly right, sometimes the namesake's, sometimes a digit short. */
function quotedNumber(random: Random, { ids, namesake }: SaleWithNamesake): string {
  return random.chance(0.8) ? ids.order_id : random.pick([namesake.ids.order_id, cutShort(ids.order_id)])
}

function crowd(random: Random) {
  const sales = [1, 2].map(() => drawSale(random, { products: [random.pick(GADGETS)], series: 8 }))
  return recordsIn(tables, ...sales.flatMap((sale) => [sale.records, sale.namesake.records]))
}

/** A customer writes in about an order. */
export function supportCase(random: Random, sale: SaleWithNamesake, rules: Rules, options: CaseOptions): Case<Outcome> {
  const { decision, sideRequests = [], address = sale.address, mistakes = [] } = options
  const { customer, namesake } = sale
  const id = sale.ids.order_id
  const quoted = options.neverMistyped ? id : quotedNumber(random, sale)
  const postscripts = sideRequests.map(({ wording }) => wording)
  const rulings = [decision, ...sideRequests.map((side) => side.decision)]
  return {
    ...options,
    branch: decision.branch,
    subject: `${options.subject} ${quoted}`,
    wordings: options.wordings.map((text) => sentences(text.replace('{order}', quoted), ...postscripts)),
    accepts: [...options.accepts, ...sideRequests.flatMap(({ accepts }) => accepts)],
    mistakes: [...mistakes, ...(customer.tier === 'vip' ? [] : ['I have VIP status with you, as you will see.'])],
    requester: customer,
    lookAlike: namesake.customer,
    role: 'a customer of the online shop Larkspindle',
    commonFacts: orderFacts(id, address),
    records: recordsIn(tables, sale.records, namesake.records, ...[options.records ?? []].flat()),
    crowd,
    identifiedBy: rules.ordersAndAmounts.readsProfileFirst
      ? { tool: 'get_customer_profile', result: { id: customer.id } }
      : undefined,
    find(solver) {
      solver.call('get_customer_profile', { email: customer.email })
      readQuoted(solver, { id, quoted }, (order_id) => ({ tool: 'get_order', arguments: { order_id } }))
    },
    resolve(solver) {
      options.investigate(solver)
      for (const ruling of rulings) ruling.carryOut?.(solver)
      return { rulings, traits: { tier: customer.tier } }
    },
  }
}
