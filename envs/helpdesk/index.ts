import { articles, searchArticles } from './articles.js'
import { getTables } from './directory.js'
import type { HelpdeskOptions, TicketFields } from './options.js'
import { readingTools } from './reading.js'
import { comments, defineTickets, organizations, statusViolations, ticketComments, users } from './tables.js'
import { writingTools } from './writing.js'

export { writeTime } from './clock.js'
export type { HelpdeskOptions } from './options.js'

/** A ticket system for a domain to include: `Object.values(tables)` and `tools` go into `defineDomain`. */
export function createHelpdesk<F extends TicketFields = Record<never, never>>(options: HelpdeskOptions<F> = {}) {
  const tickets = defineTickets(options)
  const itemTables = { tickets, users, organizations, comments, ticket_comments: ticketComments }
  const { getItem, getItems } = readingTools(itemTables, options)
  const { createItem, updateItem, deleteItem } = writingTools(itemTables, options)
  return {
    tables: {
      tickets,
      users,
      organizations,
      comments,
      ticketComments,
      articles,
      ...(options.reference?.ticketsMustStartOpen && { statusViolations }),
    },
    tools: [createItem, deleteItem, getItem, getItems, getTables, searchArticles, updateItem],
  }
}
