import { series } from '../../shared/index.js'

// Words that several policies share.

export const DEPARTMENTS = [
  'product_engineering',
  'customer_support',
  'finance_accounting',
  'compliance_risk',
  'sales',
  'marketing',
] as const
export type Department = (typeof DEPARTMENTS)[number]

export const LOCATIONS = ['sf', 'nyc', 'austin', 'remote'] as const

/** The departments that approve, and what staff call them. */
export const TEAMS = { it_security: 'Security', finance_accounting: 'Finance', compliance_risk: 'Compliance' }
export type Approver = 'manager' | keyof typeof TEAMS

export const FIRST_RULE = '{Follow the first rule that applies|Go down these rules and stop at the first that fits}.'
export const REFUSE = '{turn it down|refuse}'

export const nameOf = (approver: Approver) => (approver === 'manager' ? 'the manager' : TEAMS[approver])

/** Such as "ask the manager and Finance for approval". */
export const ask = (...approvers: readonly Approver[]) => `ask ${series(approvers.map(nameOf))} for approval`
