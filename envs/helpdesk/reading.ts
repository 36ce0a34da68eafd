import { defineTool, describeIssues, integer, optional, type Profile, ToolError, z } from '../../src/index.js'
import { type ItemTables, referenceTableArgument, tableArgument } from './directory.js'
import { compareValues, fieldOf, filterLimits, filterRows, type Row, requireColumn } from './filter/index.js'
import type { HelpdeskOptions } from './options.js'
import { splitOnCommas, words } from './text.js'

const DEFAULT_PAGE_SIZE = 512

const queryOptions = {
  $filter: optional(z.string()).describe(
    "An OData test, with text in single quotes: status eq 'open' and (requester_id eq '7' or contains(subject,'card')).",
  ),
  $orderby: optional(z.string()).describe('Fields to sort by, each with desc for the reverse order: created_at desc.'),
  $skip: optional(integer({ min: 0 })).describe('How many matches to pass over.'),
  $top: optional(integer({ min: 1, max: 1000 })).describe(`How many to return, ${DEFAULT_PAGE_SIZE} unless given.`),
  $select: optional(z.string()).describe('The fields to return, separated by commas. All of them unless given.'),
}
/** With no defaults, because there a null hides the spelling without `$`. */
const referenceOptions = Object.fromEntries(
  Object.entries(queryOptions).map(([name, option]) => [name, option.unwrap().optional()]),
)
const querySchema = z.object(queryOptions)
const names = Object.keys(queryOptions)

/** An option also works without its `$`, unless both spellings are sent. */
function readQuery(input: Row, profile: Profile): Partial<z.output<typeof querySchema>> {
  const others = Object.keys(input).filter((name) => name !== 'table' && !names.includes(name))
  if (others.length === 0) return input
  const stray = others.find((name) => !names.includes(`$${name}`))
  if (stray && !profile)
    throw new ToolError(`Invalid arguments: ${stray}: unknown; the options are ${names.join(', ')}`)
  const sent = names.map((name) => [
    name,
    (profile && name in input) || input[name] != null ? input[name] : input[name.slice(1)],
  ])
  const query = querySchema.safeParse(Object.fromEntries(sent))
  if (!query.success) throw new ToolError(`Invalid arguments: ${describeIssues(query.error)}`)
  return query.data
}

/** The reference reads one field, and gives up on the sort when it meets a null. */
function sortedAsReference(rows: Row[], orderBy: string): Row[] {
  const [field = '', direction] = words(orderBy)
  if (rows.some((row) => fieldOf(row, field) === null)) return rows
  const sign = direction?.toLowerCase() === 'desc' ? -1 : 1
  return rows.toSorted((a, b) => sign * (compareValues(a[field], b[field]) ?? 0))
}

/** Nulls come first, as in OData. */
function sorted(rows: Row[], orderBy: string, columns: readonly string[]): Row[] {
  const signs = new Map<string, number>()
  for (const clause of splitOnCommas(orderBy)) {
    const [field = '', direction = 'asc', ...rest] = words(clause)
    if (rest.length > 0 || !/^(asc|desc)$/i.test(direction))
      throw new ToolError('The $orderby takes fields, each with asc or desc, and commas between them')
    if (!signs.has(requireColumn('$orderby', field, columns))) signs.set(field, /^desc$/i.test(direction) ? -1 : 1)
  }
  return rows.toSorted((a, b) => {
    for (const [field, sign] of signs) {
      const order = compareValues(a[field], b[field]) ?? Number(a[field] !== null) - Number(b[field] !== null)
      if (order !== 0) return sign * order
    }
    return 0
  })
}

function narrowed(rows: Row[], select: string, columns: readonly string[], profile: Profile): Row[] {
  const fields = new Set(splitOnCommas(select))
  if (!profile && fields.has('*')) return rows
  for (const field of profile ? [] : fields) requireColumn('$select', field, columns)
  return rows.map((row) => Object.fromEntries(Object.entries(row).filter(([name]) => fields.has(name))))
}

export function readingTools(tables: ItemTables, options: HelpdeskOptions) {
  const { maxFilterLength, maxFilterDepth } = filterLimits(options)
  const { ignoredComparisons } = options.reference ?? {}

  const getItem = defineTool({
    name: 'zendesk_get_item',
    description: 'Read one helpdesk ticket, user, organization or comment by its id.',
    input: z.object({ table: tableArgument, id: z.string() }),
    referenceInput: z.object({ table: referenceTableArgument, id: z.string() }),
    tables,
    writes: false,
    run: ({ table, id }, { db }) => ({ item: db[table].require(id) }),
  })

  const getItems = defineTool({
    name: 'zendesk_get_items',
    description: 'List helpdesk tickets, users, organizations or comments: all, or those that match a filter.',
    input: z.looseObject({ table: tableArgument, ...queryOptions }) as z.ZodObject<{ table: typeof tableArgument }>,
    referenceInput: z.looseObject({ table: referenceTableArgument, ...referenceOptions }),
    tables,
    writes: false,
    run(input, { db, profile }) {
      const { $filter, $orderby, $skip, $top, $select } = readQuery(input, profile)
      const columns = Object.keys(tables[input.table].row.shape)
      let rows: Row[] = db[input.table].all()
      if ($filter)
        rows = filterRows(rows, $filter, { columns, profile, maxFilterLength, maxFilterDepth, ignoredComparisons })
      if ($orderby) rows = profile ? sortedAsReference(rows, $orderby) : sorted(rows, $orderby, columns)
      const page = rows.slice($skip ?? 0).slice(0, $top ?? DEFAULT_PAGE_SIZE)
      return { items: $select ? narrowed(page, $select, columns, profile) : page }
    },
  })

  return { getItem, getItems }
}
