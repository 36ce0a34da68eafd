import { defineTool, type Profile, pick, type TableDefinition, ToolError, z } from '../../src/index.js'
import { idFrom } from '../shared/columns.js'
import type { Item } from './best-fit.js'
import { writeTime } from './clock.js'
import { type ItemTableName, type ItemTables, referenceTableArgument, tableArgument } from './directory.js'
import { itemArguments } from './items.js'
import type { HelpdeskOptions } from './options.js'
import { statusViolations } from './tables.js'
import { splitOnCommas } from './text.js'

const FIRST_TICKET_COMMENT_ID = 23118465221916
const LIST_FIELDS = ['tags', 'domain_names']

function editableTableName(table: ItemTableName): ItemTableName {
  if (table === 'ticket_comments') throw new ToolError('A ticket comment is permanent: it cannot be changed or deleted')
  return table
}

/** The item with its lists as they are stored. A null list becomes an empty one. */
function withStoredLists(
  item: Item,
  { tidyTags, reference }: HelpdeskOptions,
  profile: Profile,
): Record<string, unknown> {
  const stored: Record<string, unknown> = Object.assign({}, item)
  for (const name of LIST_FIELDS) {
    const sent = item[name] as string | string[] | null | undefined
    if (sent === undefined) continue
    const list = typeof sent === 'string' ? splitOnCommas(sent) : (sent ?? [])
    const isKept = (entry: string) =>
      profile ? name !== 'tags' || !reference?.droppedTags?.includes(entry.toLowerCase()) : entry !== ''
    stored[name] = name === 'tags' && tidyTags ? tidyTags(list.filter(isKept)) : list.filter(isKept)
  }
  return stored
}

function ticketCommentFields(key: string, { body }: Item, profile: Profile): Item {
  // The reference does not escape the body, and hashes the result.
  const html = profile ? body : String(body).replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  return { id: Number(key), key, html_body: `<div class="zd-comment" dir="auto"><p dir="auto">${html}</p></div>` }
}

export function writingTools(tables: ItemTables, options: HelpdeskOptions) {
  const { zeroByDefault = [], reference: { ticketsMustStartOpen, nullEmptiesLists, droppedTags } = {} } = options
  const { fieldsByTable, newItem, changes, referenceNewItem, referenceChanges, givenFields } = itemArguments(options)
  const reply = (row: Item, { tags }: Item, profile: Profile) => ({
    item: profile && droppedTags && row.tags && tags ? { ...row, tags } : row,
  })

  const createdIn: ItemTables & Record<string, TableDefinition> = ticketsMustStartOpen
    ? { ...tables, statusViolations }
    : tables

  const createItem = defineTool({
    name: 'zendesk_create_item',
    description: 'Add a ticket, user, organization or comment to the helpdesk. Returns it with its new id.',
    input: z.object({
      table: tableArgument,
      item: newItem.describe(
        `Fields of that table only. A ticket needs subject; a user, name and email; an organization, name; a comment, ticket_id, author_id and body.${fieldsByTable}`,
      ),
    }),
    referenceInput: z.object({ table: referenceTableArgument, item: referenceNewItem }),
    tables: createdIn,
    writes: true,
    run({ table, item }, { db, now, profile }) {
      const rows = db[table]
      const values = withStoredLists(profile ? item : givenFields(table, item), options, profile)
      values.created_at = values.updated_at = writeTime(now)
      for (const name of zeroByDefault) values[name] ||= 0
      const id = idFrom(rows.size + (table === 'ticket_comments' ? FIRST_TICKET_COMMENT_ID : 1), String, rows, profile)
      const row = rows.insert(
        Object.assign(table === 'ticket_comments' ? ticketCommentFields(id, item, profile) : { id }, values),
      )
      if (profile && table === 'tickets' && db.statusViolations && row.status !== 'open') {
        const id = `VIOLATION-${db.statusViolations.size + 1}`
        db.statusViolations.insert({ id, ticket_id: row.id, created_status: row.status, created_at: row.created_at })
      }
      return reply(row, item, profile)
    },
  })

  const updateItem = defineTool({
    name: 'zendesk_update_item',
    description: 'Change some fields of a helpdesk ticket, user, organization or comment. Returns it as changed.',
    input: z.object({
      table: tableArgument,
      id: z.string(),
      item: changes.describe(`Only the fields to change. A list replaces the whole stored list.${fieldsByTable}`),
    }),
    referenceInput: z.object({ table: referenceTableArgument, id: z.string(), item: referenceChanges }),
    tables,
    writes: true,
    run({ table, id, item }, { db, now, profile }) {
      const counts = (name: string) => item[name] !== null || (nullEmptiesLists && LIST_FIELDS.includes(name))
      const given = profile ? pick(item, ...Object.keys(item).filter(counts)) : givenFields(table, item)
      const values = withStoredLists(given, options, profile)
      // The reference hashes a ticket's `updated_at`, which moves on from its creation, so even an empty update shows.
      values.updated_at = table === 'tickets' ? writeTime(now, 10) : writeTime(now)
      return reply(db[editableTableName(table)].update(id, values), item, profile)
    },
  })

  const deleteItem = defineTool({
    name: 'zendesk_delete_item',
    description: 'Remove a ticket, user, organization or comment from the helpdesk for good.',
    input: z.object({ table: tableArgument, id: z.string() }),
    referenceInput: z.object({ table: referenceTableArgument, id: z.string() }),
    tables,
    writes: true,
    run({ table, id }, { db }) {
      db[editableTableName(table)].delete(id)
      return { success: true }
    },
  })

  return { createItem, updateItem, deleteItem }
}
