import { optional, type Profile, z } from '../../src/index.js'
import { idFrom } from '../shared/columns.js'

/** The author of every row that a tool adds. Most such rows get no timestamp, as in the reference. */
export const SYSTEM = 'system'

/** Ids count on from the number of rows. */
export function nextId(
  prefix: string,
  table: { readonly size: number; has(key: string): boolean },
  profile: Profile,
  digits = 8,
): string {
  return idFrom(table.size + 1, (number) => `${prefix}-${String(number).padStart(digits, '0')}`, table, profile)
}

export const workEmail = (whose = "The employee's") =>
  z.string().describe(`${whose} work email, exactly as the directory spells it.`)

export const relatedTicket = optional(z.string()).describe('The id of the helpdesk ticket that this belongs to.')
