import { boolean, integer, ToolError, z } from '../../src/index.js'
import { bestFit, type Item } from './best-fit.js'
import type { ItemTableName } from './directory.js'
import type { HelpdeskOptions } from './options.js'
import { filledText, ticketPriority, ticketStatus, ticketType, userRole } from './tables.js'

type Fields = Record<string, z.ZodType>

const text = z.string()

/** Fields that may be left out or null. The two differ: a column with a default refuses null. */
function omissible(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, schema.nullish()]))
}

/** A field's type without the wrappers that make it optional, but with its description. */
function bare(schema: z.ZodType): z.ZodType {
  if (!('innerType' in schema.def)) return schema
  const inner = bare(schema.def.innerType as z.ZodType)
  return schema.description ? inner.describe(schema.description) : inner
}

/** One kind of comment has ids as text, and the other as numbers. */
const eitherId = z.preprocess((id) => (typeof id === 'number' ? String(id) : id), text)

/** The `item` arguments of create and update. */
export function itemArguments({ ticketFields = {}, commaSeparatedLists }: HelpdeskOptions) {
  const list = commaSeparatedLists ? text.describe('Separated by commas.') : z.array(text)
  const body = filledText.describe('The text of the comment.')
  const isPublic = boolean().describe('Whether the requester can read it. True for a new comment unless given.')

  const ticket = {
    required: { subject: filledText },
    others: {
      ...omissible({
        description: text,
        status: ticketStatus.describe('A ticket starts as new unless this is given.'),
        priority: ticketPriority,
        type: ticketType,
        requester_id: text.describe('The id of the helpdesk user who asked for help.'),
        assignee_id: text.describe('The id of the helpdesk user who works on the ticket.'),
        organization_id: text,
        tags: list,
        due_at: text.describe('When the work is due, such as 2026-03-14T09:30:00Z.'),
      }),
      ...ticketFields,
    },
  }
  const user = {
    required: { name: filledText, email: text },
    others: omissible({ role: userRole, organization_id: text, phone: text, verified: boolean(), active: boolean() }),
  }
  const organization = {
    required: { name: filledText },
    others: omissible({ domain_names: list, details: text, notes: text }),
  }
  const comment = { required: { ticket_id: text, author_id: text, body }, others: omissible({ public: isPublic }) }
  const ticketComment = {
    required: { ticket_id: integer(), author_id: integer(), body },
    others: omissible({
      html_body: text.describe('Made from body unless given.'),
      public: isPublic,
      ItemInternalId: text.describe('An id of your own for the comment.'),
    }),
  }

  const editable = [ticket, user, organization, comment]
  const byTable = {
    tickets: ticket,
    users: user,
    organizations: organization,
    comments: comment,
    ticket_comments: ticketComment,
  }
  const fieldsOf = ({ required, others }: { required: Fields; others: Fields }) => ({ ...required, ...others })
  const namesByTable = new Map(Object.entries(byTable).map(([table, kind]) => [table, Object.keys(fieldsOf(kind))]))
  const anyOf = (kinds: readonly { required: Fields; others: Fields }[]): z.ZodType<Item> => {
    const fields = Object.entries(
      Object.assign({}, ...kinds.map(fieldsOf), { ticket_id: eitherId, author_id: eitherId }) as Fields,
    )
    return z.strictObject(Object.fromEntries(fields.map(([name, schema]) => [name, bare(schema).optional()])))
  }
  return {
    /** One object holds every table's fields, since some model servers mangle a union. This says whose each is. */
    fieldsByTable: Object.entries(byTable)
      .map(([table, kind]) => `\n${table}: ${Object.keys(fieldsOf(kind)).join(', ')}`)
      .join(''),
    newItem: anyOf([...editable, ticketComment]),
    changes: anyOf(editable),
    referenceNewItem: bestFit([...editable, ticketComment].map(fieldsOf)),
    referenceChanges: bestFit(editable.map(({ required, others }) => ({ ...omissible(required), ...others }))),

    /** Throws for a field that the table does not have. A null one was left out before this. */
    givenFields(table: ItemTableName, item: Item): Item {
      const known = namesByTable.get(table) ?? []
      const stray = Object.keys(item).find((name) => !known.includes(name))
      if (stray)
        throw new ToolError(`Invalid arguments: item.${stray}: ${table} have no such field, only ${known.join(', ')}`)
      return item
    },
  }
}
