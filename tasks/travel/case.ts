import { tables } from '../../envs/travel/index.js'
import type { Random } from '../../src/index.js'
import { type Case, type Matter, type Ruling, recordsIn } from '../shared/index.js'
import type { Rows } from './company.js'
import { guestFacts } from './facts.js'
import { Clerk } from './parts/clerk.js'
import { drawVisit, type Visit } from './parts/visit.js'
import type { Outcome } from './policies/tickets.js'

/** What the policy makes of a request. */
export interface Decision extends Pick<Matter, 'needs'> {
  readonly branch: string
  /** Does what the policy says, once the booking is found and the ticket open. */
  handle(clerk: Clerk): Ruling<Outcome>[]
}

/** The subject goes on with the booking, as the request names it. */
export interface CaseOptions extends Matter, Decision {
  /** The ticket's `request_type_detail`. */
  readonly requestType: string
  readonly records?: Rows | readonly Rows[]
}

export const refused = (why: string): Ruling<Outcome>[] => [{ outcome: 'refused', why }]
export const informed = (why: string): Ruling<Outcome>[] => [{ outcome: 'informed', why }]
export const CHANGED: Ruling<Outcome>[] = [{ outcome: 'changed' }]

const crowd = (random: Random) =>
  recordsIn(tables, drawVisit(random, { arrivesIn: random.int(3, 40), nights: 2 }).records)

/** A guest writes in about a booking. */
export function supportCase(visit: Visit, options: CaseOptions): Case<Outcome> {
  const { profile, hotel } = visit
  const namesBooking = visit.mention.includes(visit.booking.booking_reference)
  return {
    ...options,
    subject: `${options.subject} ${visit.mention}`,
    mistakes: [...(options.mistakes ?? []), ...(profile.vip_tier === 'platinum' ? [] : ['I am a platinum guest.'])],
    questions: [...(namesBooking ? [] : ['What is the booking reference?']), ...(options.questions ?? [])],
    requester: visit.guest,
    lookAlike: visit.lookAlike,
    role: 'a customer of the hotel booking site Pilgrove Stays',
    commonFacts: guestFacts(visit),
    ticketDefaults: { refund_amount: 0 },
    records: recordsIn(tables, visit.records, ...[options.records ?? []].flat()),
    crowd,
    identifiedBy: { tool: 'crm_api_get_customer_profile', result: { customer_data: { id: profile.id } } },
    find: (solver) => new Clerk(solver, visit).findBooking(),
    resolve(solver) {
      const clerk = new Clerk(solver, visit)
      return {
        rulings: options.handle(clerk),
        checks: clerk.log.checks,
        // Free text counts where the policy has the agent leave it alone.
        graded: { [tables.profiles.name]: ['preferences', ...(clerk.log.checks.length > 0 ? [] : ['special_notes'])] },
        traits: { guest: profile.vip_tier, hotel: hotel.partner_tier },
        details: { request_type_detail: options.requestType, ...clerk.ticketDetails() },
      }
    },
  }
}
