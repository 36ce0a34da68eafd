import { defineTool, type TableDefinition, z } from '../../src/index.js'

const LISTED_TABLES = [
  'activities',
  'articles',
  'groups',
  'group_memberships',
  'organizations',
  'requests',
  'satisfaction_ratings',
  'sessions',
  'tags',
  'targets',
  'tickets',
  'ticket_audits',
  'ticket_comments',
  'ticket_fields',
  'ticket_metrics',
  'triggers',
  'users',
  'views',
]

const ITEM_TABLES = ['tickets', 'users', 'organizations', 'comments', 'ticket_comments'] as const

export type ItemTableName = (typeof ITEM_TABLES)[number]
/** The tables that the item tools reach, under the names that agents use. */
export type ItemTables = Readonly<Record<ItemTableName, TableDefinition>>

export const tableArgument = z.enum(ITEM_TABLES)
/** The reference names many tables that no tool can open, and its list omits `comments`, which works. */
export const referenceTableArgument = z.enum([...LISTED_TABLES, 'comments']).transform(itemTableName)

function itemTableName(table: string, context: z.RefinementCtx): ItemTableName {
  const name = ITEM_TABLES.find((candidate) => candidate === table)
  if (!name) context.addIssue(`out of this tool's reach; use one of ${ITEM_TABLES.join(', ')}`)
  return name ?? z.NEVER
}

function displayName(table: string): string {
  return table.replaceAll('_', ' ').replace(/\b\w/g, (initial) => initial.toUpperCase())
}

export const getTables = defineTool({
  name: 'zendesk_get_tables',
  description: "List the names of the helpdesk's tables.",
  input: z.object({}),
  tables: {},
  writes: false,
  run(_, { profile }) {
    const tables = profile ? LISTED_TABLES : ITEM_TABLES
    return { value: tables.map((table) => ({ Name: table, DisplayName: displayName(table) })) }
  },
})
