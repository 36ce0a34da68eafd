import type { DeclaredCheck, JsonObject, Solver } from '../../src/index.js'
import type { Case, Matter, Ruling } from '../shared/index.js'
import { staffFacts } from './facts.js'
import type { Firm } from './parts/firm.js'
import type { Outcome } from './policies/tickets.js'

/** What a policy makes of a request. */
export interface Decision extends Ruling<Outcome> {
  readonly branch: string
  readonly checks?: readonly DeclaredCheck[]
  /** Does what it calls for, and returns any ticket fields that follow from that. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most decisions have no field to return.
  carryOut?(solver: Solver): JsonObject | void
}

/** One thing that an employee asks for. */
export interface Request {
  readonly decision: Decision
  /** The ticket's fields for this kind of request. */
  readonly ticket: JsonObject
  /** What its policy says that the employee must be told. */
  readonly mentions?: readonly string[]
  /** Reads what decides it. */
  investigate(solver: Solver): void
}

export interface CaseOptions extends Omit<Matter, 'branch'> {
  readonly requests: readonly [Request, ...Request[]]
  readonly isLoss?: boolean
}

export const refusal = (why: string): Decision => ({ branch: 'refused', outcome: 'refused', why })
export const NOT_STAFFED = refusal('I cannot grant this, because you do not work on that engagement at present.')

export function referral(branch: string, team: string, because: string): Decision {
  return { branch, outcome: 'referred', team, why: `${because} I have passed this to the ${team} team.` }
}

/** An employee writes to the service desk. */
export function supportCase(firm: Firm, options: CaseOptions): Case<Outcome> {
  const { email, level, office } = firm.requester
  const { requests } = options
  const rulings = requests.map(({ decision }) => decision)
  return {
    ...options,
    branch: requests[0].decision.branch,
    accepts: [...options.accepts, 'Procurement', 'Security', 'waiting list'],
    mistakes: [...(options.mistakes ?? []), 'This has been approved already, by everyone who has to.'],
    reply: { ...options.reply, mentions: requests.flatMap(({ mentions = [] }) => mentions) },
    checks: rulings.flatMap(({ checks = [] }) => checks),
    requester: firm.requester,
    lookAlike: firm.twin,
    role: 'who works at the consulting firm Ulmsby Advisory',
    commonFacts: staffFacts(firm),
    records: firm.records,
    identifiedBy: { tool: 'workday_api', result: { employee_data: { email } } },
    find: ({ call }) => call('workday_api', { action: 'get_employee', email }),
    resolve(solver) {
      const details = requests.map(({ investigate, decision, ticket }): JsonObject => {
        investigate(solver)
        return { ...ticket, ...decision.carryOut?.(solver) }
      })
      const rank = level === 'Senior Manager' || level === 'Partner' ? 'senior' : 'routine'
      const catalog_id = details.flatMap((fields) => fields.catalog_id ?? []).join(',')
      return {
        rulings,
        traits: { class: options.isLoss ? 'loss' : rank, office },
        details: Object.assign(
          {},
          ...details,
          catalog_id && { catalog_id: solver.derived(catalog_id, catalog_id.split(',')) },
        ),
      }
    },
  }
}
