import { boolean, defineTable, integer, type Json, optional, type TableDefinition, z } from '../../src/index.js'
import { asMoment, ignored } from '../shared/columns.js'
import type { HelpdeskOptions, TicketFields } from './options.js'

export const ticketStatus = z.enum(['new', 'open', 'pending', 'hold', 'solved', 'closed'])
export const ticketPriority = z.enum(['low', 'normal', 'high', 'urgent'])
export const ticketType = z.enum(['problem', 'incident', 'question', 'task'])
export const userRole = z.enum(['end-user', 'agent', 'admin'])
export const filledText = z.string().min(1)

const optionalText = optional(z.string())
const textList = z.array(z.string()).default([])

const TICKETS = 'zendesk_tickets'

export const organizations = defineTable({
  name: 'zendesk_organizations',
  noun: 'organization',
  row: z.object({
    id: z.string(),
    name: filledText,
    domain_names: textList,
    details: optionalText,
    notes: optionalText,
    created_at: z.string(),
    updated_at: z.string(),
  }),
  unstable: ['created_at', 'updated_at'],
  generated: ['id'],
  unordered: ['domain_names'],
})

export const users = defineTable({
  name: 'zendesk_users',
  noun: 'user',
  row: z.object({
    id: z.string(),
    name: filledText,
    email: z.string(),
    role: userRole.default('end-user'),
    organization_id: optionalText,
    phone: optionalText,
    verified: boolean().default(false),
    active: boolean().default(true),
    created_at: z.string(),
    updated_at: z.string(),
  }),
  unstable: ['created_at', 'updated_at'],
  generated: ['id'],
  references: { organization_id: organizations.name },
})

const ticketColumns = {
  id: z.string(),
  subject: filledText,
  description: optionalText,
  status: ticketStatus.default('new'),
  priority: optional(ticketPriority),
  type: optional(ticketType),
  requester_id: optionalText,
  assignee_id: optionalText,
  organization_id: optionalText,
  tags: textList,
  created_at: z.string(),
  updated_at: z.string(),
  due_at: optionalText,
}

export function defineTickets<F extends TicketFields>(options: HelpdeskOptions<F>) {
  const { ticketFields, unstableFields = [], references, compareAs } = options
  const tickets = defineTable<z.ZodObject>({
    name: TICKETS,
    noun: 'ticket',
    row: z.object({ ...ticketColumns, ...ticketFields }),
    unstable: ['subject', 'description', ...unstableFields],
    unordered: ['tags'],
    compareAs: { updated_at: ignored, due_at: asMoment, ...compareAs } as Record<string, (value: unknown) => Json>,
    generated: ['id'],
    references: {
      requester_id: users.name,
      assignee_id: users.name,
      organization_id: organizations.name,
      ...references,
    },
  })
  return tickets as TableDefinition<z.ZodObject<typeof ticketColumns & F>>
}

export const statusViolations = defineTable({
  name: 'zendesk_ticket_status_violations',
  noun: 'ticket status violation',
  row: z.object({ id: z.string(), ticket_id: z.string(), created_status: ticketStatus, created_at: z.string() }),
  generated: ['id'],
  references: { ticket_id: TICKETS },
})

export const comments = defineTable({
  name: 'zendesk_comments',
  noun: 'comment',
  row: z.object({
    id: z.string(),
    ticket_id: z.string(),
    author_id: z.string(),
    body: filledText,
    public: boolean().default(true),
    created_at: z.string(),
  }),
  unstable: ['created_at'],
  generated: ['id'],
  references: { ticket_id: TICKETS, author_id: users.name },
})

export const ticketComments = defineTable({
  name: 'zendesk_ticket_comments',
  noun: 'ticket comment',
  row: z.object({
    id: integer(),
    ticket_id: integer(),
    author_id: integer(),
    body: filledText,
    html_body: optionalText,
    public: boolean().default(true),
    created_at: z.string(),
    ItemInternalId: optionalText,
    key: optionalText,
  }),
  unstable: ['created_at'],
  generated: ['id', 'key'],
  references: { ticket_id: TICKETS, author_id: users.name },
  compareAs: { html_body: ignored },
})
