import type { Writer } from '../../shared/index.js'

// Words that several policies share.

export const TIERS = ['Standard', 'Preferred', 'Premium'] as const
export type Tier = (typeof TIERS)[number]

export const CATEGORIES = ['vehicle', 'driver', 'billing', 'reinstatement', 'cancellation', 'claim'] as const
export type Category = (typeof CATEGORIES)[number]

export const TEAMS = ['underwriting', 'claims', 'billing_supervisor', 'siu'] as const
export type Team = (typeof TEAMS)[number]

export const FIRST_RULE = '{use the first rule that applies|go down these rules and stop at the first that fits}'
export const DECLINE = '{Change nothing|Leave everything as it is}. Outcome: [declined].'

export const refer = (team: Team) =>
  `{Change nothing|Make no change yourself}, since it needs approval first. Outcome: [referred] to [${team}].`

/** Ordered exceptions to the usual course. A rule set may have none. */
export function unless(write: Writer, exceptions: readonly (string | false | null)[], usual: string): string {
  if (!exceptions.some(Boolean)) return usual
  return `Now ${FIRST_RULE}.\n\n${write.steps(...exceptions, `Nothing above applies. ${usual}`)}`
}

export const daysFromToday = (days: number) => ['today', 'tomorrow'][days] ?? `${days} days from today`
