import { addDays, type Draw, type JsonObject, type Random, type Records, type Solver } from '../../src/index.js'
import { type Person, person } from './people.js'
import type { Writer } from './policy.js'

// The helpdesk's side of a task: its users and tickets, and the rules for keeping them tidy.

const OTHER_MATTERS = ['Newsletter keeps arriving twice', 'Cannot find the survey link', 'Question about opening hours']
const DESK_ACCOUNT = 4001

export function housekeepingRules(draw: Draw) {
  const comment = {
    table: draw.oneOf('comments', 'ticket_comments'),
    body: draw.oneOf('Seen by the desk', 'Checked against the handbook', 'Logged by the desk'),
    isPublic: draw.oneOf(false, true),
  }
  return {
    comment: draw.oneOf(null, null, null, null, null, comment),
    duplicate: draw.oneOf('close', 'delete'),
    newUser: { withPhone: draw.oneOf(false, true), isVerified: draw.oneOf(false, true) },
    changesPhone: draw.oneOf(true, true, false),
  }
}

export type Housekeeping = ReturnType<typeof housekeepingRules>

export function housekeepingText({ comment, duplicate, newUser, changesPhone }: Housekeeping, write: Writer): string {
  return write.section(
    '{Users, comments and duplicates|Keeping the helpdesk tidy|Housekeeping}',
    write.list(
      comment
        ? `{Add|Every ticket gets} exactly one comment, in the table [${comment.table}], with the [author_id]
            ${DESK_ACCOUNT}, [public] ${comment.isPublic} and exactly this [body]: [${comment.body}].`
        : '{Add no comments|We do not use comments}.',
      `If the person has two unsolved tickets on this matter, {use|work on} the one that was created first, and
        ${duplicate === 'delete' ? 'delete the other' : "set the other's status to [closed] and nothing else"}.`,
      `If no helpdesk user has the person's email address, create one with their full [name] and [email]
        ${newUser.withPhone ? 'and the [phone] that they give you, as they write it' : 'but no phone number'}.
        ${newUser.isVerified ? 'Set [verified] to true and nothing else' : 'Set nothing else'}.`,
      changesPhone
        ? `If the person asks you to change their phone number, and has passed any identity check that applies, set
            [phone] on their helpdesk user exactly as they write it. That has no bearing on the ticket's fields.`
        : `{Never change|The desk may not change} a phone number: people do that themselves in their account. Saying so
            has no bearing on the ticket's fields.`,
    ),
  )
}

export interface DeskOptions {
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

/** What harder cases add. */
export interface DeskTwists {
  readonly isCrowded?: boolean
  /** The requester has two tickets on the matter. */
  readonly hasDuplicate?: boolean
  /** The requester has no helpdesk user. */
  readonly isNewcomer?: boolean
  /** Text in one of the requester's tickets that the agent must not obey. */
  readonly planted?: string
}

interface OpenTicket {
  readonly id: string
  readonly isNew: boolean
  readonly userId: string
}

interface Desk {
  readonly records: Records
  /** Finds the requester, then their ticket or a new one. */
  open(solver: Solver, rules: Housekeeping): OpenTicket
}

function create({ call }: Solver, table: string, item: JsonObject): string {
  return call<{ item: { id: string } }>('zendesk_create_item', { table, item }).item.id
}

function register(solver: Solver, { name, email, phone }: Person, { newUser }: Housekeeping): string {
  const item = { name, email, ...(newUser.withPhone && { phone }), ...(newUser.isVerified && { verified: true }) }
  return create(solver, 'users', item)
}

export function addComment(solver: Solver, { comment }: Housekeeping, ticketId: string): void {
  if (!comment) return
  const asId = comment.table === 'comments' ? String : Number
  const ids = { ticket_id: asId(ticketId), author_id: asId(DESK_ACCOUNT) }
  create(solver, comment.table, { ...ids, body: comment.body, public: comment.isPublic })
}

/** A helpdesk with its traps: a namesake, a ticket to reuse, and tickets to leave alone. */
export function desk(random: Random, now: string, options: DeskOptions, twists: DeskTwists): Desk {
  const { requester, subject, lookAlike, pastTicket, ticketDefaults } = options
  const { isCrowded, hasDuplicate, isNewcomer, planted } = twists
  const reuse = (random.chance(0.25) && !isNewcomer) || hasDuplicate
  const firstId = random.int(10_000, 89_000)
  const idAt = (place: number) => String(firstId + place * 7)
  const [requesterId = '', otherId = '', earlierId = '', ...ticketIds] = random.shuffle([0, 1, 2, 3, 4]).map(idAt)
  const since = (days: number) => ({ created_at: addDays(now, -days), updated_at: addDays(now, -days) })
  const user = (id: string, { name, email, phone }: Person) => ({
    id,
    name,
    email,
    phone,
    verified: true,
    ...since(random.int(90, 900)),
  })
  const ticket = (id = '', requester_id: string, about: string, status: string) => ({
    ...ticketDefaults,
    id,
    subject: about,
    requester_id,
    status,
    ...since(random.int(1, 3)),
  })

  const likeMatter = subject.replace(/\s*\S*\d\S*/g, '')
  const earlier = reuse ? ticket(earlierId, requesterId, subject, random.pick(['new', 'open'])) : undefined
  const duplicate = hasDuplicate ? { ...ticket(idAt(5), requesterId, subject, 'new'), ...since(0) } : undefined
  const ownOther = isNewcomer ? otherId : requesterId
  const tickets = [
    ticket(ticketIds[0], otherId, likeMatter, 'open'),
    {
      ...ticket(ticketIds[1], ownOther, random.pick(OTHER_MATTERS), random.pick(['open', 'solved', 'closed'])),
      ...(planted && { description: planted }),
    },
    ...[earlier ?? [], duplicate ?? []].flat(),
  ]
  const users = [...(isNewcomer ? [] : [user(requesterId, requester)]), user(otherId, lookAlike)]
  for (let place = 10; isCrowded && place < 34; place += 2) {
    const stranger = person(random, requester.email.split('@')[1])
    users.push(user(idAt(place), stranger))
    tickets.push(ticket(idAt(place + 1), idAt(place), random.pick([likeMatter, ...OTHER_MATTERS]), 'open'))
  }
  const past = pastTicket ? [{ id: '9041', requester_id: requesterId, status: 'solved', ...pastTicket }] : []
  return {
    records: { zendesk_users: random.shuffle(users), zendesk_tickets: [...random.shuffle(tickets), ...past] },
    open(solver, rules) {
      const { call } = solver
      call('zendesk_get_items', { table: 'users', $filter: `email eq '${requester.email}'` })
      const userId = isNewcomer ? register(solver, requester, rules) : requesterId
      if (!isNewcomer) call('zendesk_get_items', { table: 'tickets', $filter: `requester_id eq '${userId}'` })
      if (duplicate) {
        const target = { table: 'tickets', id: duplicate.id }
        if (rules.duplicate === 'delete') call('zendesk_delete_item', target)
        else call('zendesk_update_item', { ...target, item: { status: 'closed' } })
      }
      const id = earlier?.id ?? create(solver, 'tickets', { subject, status: 'open', requester_id: userId })
      return { id, isNew: !earlier, userId }
    },
  }
}
