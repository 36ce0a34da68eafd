import {
  boolean,
  defineTool,
  epochMs,
  optional,
  type Profile,
  type RowOf,
  type Table,
  ToolError,
  withoutNulls,
  z,
} from '../../src/index.js'
import { nextId, SYSTEM, workEmail } from './conventions.js'
import { accessLevel, employees, grants, memberships } from './tables/index.js'

const employeeAndApp = {
  email: workEmail(),
  app_name: z.string().describe('The application, spelled exactly as company policy names it. Case matters.'),
}

/** Matches the grants or memberships that an employee holds now. */
function heldBy(directory: Table<typeof employees>, email: string) {
  return { employee_id: directory.requireWhere({ email }).id, is_active: true }
}

/** In the reference, a grant past its expiry still counts until it is revoked. */
function isInForce({ expires_at }: RowOf<typeof grants>, now: string, profile: Profile): boolean {
  return Boolean(profile) || !(epochMs(expires_at ?? '') < epochMs(now))
}

export const addToGroup = defineTool({
  name: 'okta_api_add_to_group',
  description: 'Make an employee a member of an Okta group. It fails if they are one already.',
  input: z.object({
    email: workEmail(),
    group_name: z.string().describe('Spelled exactly as company policy names it. An unknown name is not refused.'),
  }),
  tables: { employees, memberships },
  writes: true,
  run({ email, group_name }, { db, profile }) {
    const membership = { ...heldBy(db.employees, email), group_name }
    if (db.memberships.find(membership)) throw new ToolError(`${email} belongs to ${group_name} already`)
    const { id } = db.memberships.insert({
      id: nextId('OGM', db.memberships, profile),
      ...membership,
      added_by: SYSTEM,
    })
    return { membership_id: id }
  },
})

export const checkAccess = defineTool({
  name: 'okta_api_check_access',
  description: 'Say whether an employee can sign in to an application, and if so at what level and since when.',
  input: z.object(employeeAndApp),
  tables: { employees, grants },
  writes: false,
  run({ email, app_name }, { db, now, profile }) {
    const grant = db.grants
      .filter({ ...heldBy(db.employees, email), app_name })
      .find((held) => isInForce(held, now, profile))
    return { has_access: grant !== undefined, access_level: grant?.access_level, granted_at: grant?.granted_at }
  },
})

export const getUserGroups = defineTool({
  name: 'okta_api_get_user_groups',
  description: 'List the Okta groups that an employee belongs to now.',
  input: z.object({ email: workEmail() }),
  tables: { employees, memberships },
  writes: false,
  run({ email }, { db }) {
    const held = db.memberships.filter(heldBy(db.employees, email))
    return { groups: held.map(({ group_name, added_at }) => withoutNulls({ group_name, added_at })) }
  },
})

export const provisionAccess = defineTool({
  name: 'okta_api_provision_access',
  description: 'Let an employee into an application. To change the level of access they have, revoke it first.',
  input: z.object({
    ...employeeAndApp,
    access_level: accessLevel,
    is_temporary: boolean().default(false).describe('True if the access is meant to end.'),
    access_expiry_date: optional(z.string()).describe('When temporary access ends, as YYYY-MM-DDTHH:MM:SSZ.'),
  }),
  tables: { employees, grants },
  writes: true,
  run({ email, app_name, access_expiry_date: expires_at, ...terms }, { db, now, profile }) {
    const grant = { ...heldBy(db.employees, email), app_name }
    if (db.grants.filter(grant).some((held) => isInForce(held, now, profile)))
      throw new ToolError(`${email} can use ${app_name} already`)
    const { id } = db.grants.insert({
      id: nextId('OAA', db.grants, profile),
      ...grant,
      ...terms,
      expires_at,
      granted_by: SYSTEM,
    })
    return { app_access_id: id }
  },
})

export const revokeAccess = defineTool({
  name: 'okta_api_revoke_access',
  description: "End an employee's access to an application. It fails if they have none.",
  input: z.object(employeeAndApp),
  tables: { employees, grants },
  writes: true,
  run({ email, app_name }, { db, now, profile }) {
    const held = db.grants.filter({ ...heldBy(db.employees, email), app_name })
    const grant = held.find((one) => isInForce(one, now, profile)) ?? held[0]
    if (!grant) throw new ToolError(`${email} has no access to ${app_name}, so there is nothing to revoke`)
    db.grants.update(grant.id, { is_active: false }) // the reference leaves the hashed revoked_at null
    return { revoked: true }
  },
})
