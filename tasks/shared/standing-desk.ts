import { addDays, type JsonObject, type Random, type Records, type Solver } from '../../src/index.js'
import type { Person } from './people.js'

const OTHER_MATTERS = ['Newsletter keeps arriving twice', 'Cannot find the survey link', 'Question about opening hours']

export interface DeskOptions {
  readonly now: string
  readonly requester: Person
  /** Names the matter closely enough for an agent to tell that an earlier ticket is about it. */
  readonly subject: string
  /** A namesake, who has an open ticket on a like matter. */
  readonly lookAlike: Person
  /** Columns of a ticket that the requester had solved before. */
  readonly pastTicket?: JsonObject
  /** Columns that the domain gives a new ticket. An earlier one needs them too, so that both can end alike. */
  readonly ticketDefaults?: JsonObject
}

interface Desk {
  /** The helpdesk's users and tickets, to spread into a task's records. */
  readonly records: Records
  /** Finds the requester, then their ticket or a new one. Returns the ticket's id. */
  open(solver: Solver): string
}

/** The helpdesk's side of a task, with its traps: a namesake, a ticket to reuse, and tickets to leave alone. */
export function desk(random: Random, options: DeskOptions): Desk {
  const { now, requester, subject, lookAlike, pastTicket, ticketDefaults } = options
  const reuse = random.chance(0.25)
  const firstId = random.int(10_000, 89_000)
  const [requesterId = '', otherId = '', ...ticketIds] = random
    .shuffle([0, 1, 2, 3, 4])
    .map((n) => String(firstId + n * 7))
  const since = (days: number) => ({ created_at: addDays(now, -days), updated_at: addDays(now, -days) })
  const user = (id: string, { name, email, phone }: Person) => ({
    id,
    name,
    email,
    phone,
    verified: true,
    ...since(random.int(90, 900)),
  })
  const ticket = (index: number, requester_id: string, about: string, status: string) => ({
    ...ticketDefaults,
    id: ticketIds[index] ?? '',
    subject: about,
    requester_id,
    status,
    ...since(random.int(1, 3)),
  })

  const earlier = reuse ? ticket(0, requesterId, subject, random.pick(['new', 'open'])) : undefined
  const tickets = [
    ticket(1, otherId, subject.replace(/\s*\S*\d\S*/g, ''), 'open'),
    ticket(2, requesterId, random.pick(OTHER_MATTERS), random.pick(['open', 'solved', 'closed'])),
    ...(earlier ? [earlier] : []),
  ]
  const past = pastTicket ? [{ id: '9041', requester_id: requesterId, status: 'solved', ...pastTicket }] : []
  return {
    records: {
      zendesk_users: random.shuffle([user(requesterId, requester), user(otherId, lookAlike)]),
      zendesk_tickets: [...random.shuffle(tickets), ...past],
    },
    open({ call }) {
      call('zendesk_get_items', { table: 'users', $filter: `email eq '${requester.email}'` })
      call('zendesk_get_items', { table: 'tickets', $filter: `requester_id eq '${requesterId}'` })
      const item = { subject, status: 'open', requester_id: requesterId }
      return earlier?.id ?? call<{ item: { id: string } }>('zendesk_create_item', { table: 'tickets', item }).item.id
    },
  }
}
