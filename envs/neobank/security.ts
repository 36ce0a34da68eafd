import {
  addDays,
  compareCodePoints,
  defineTool,
  epochMs,
  hasZone,
  instantOf,
  integer,
  optional,
  type Profile,
  type RowOf,
  ToolError,
  toDatetime,
  withOffset,
  withoutNulls,
  z,
} from '../../src/index.js'
import { isIsoMoment } from '../shared/python-text.js'
import { nextId, relatedTicket, SYSTEM, workEmail } from './conventions.js'
import { audit, employees, incidents, securityOperation } from './tables/index.js'

/** The reference's security systems ignore the task's clock, and this time is hashed. */
const securityTime = (now: string, profile: Profile) => (profile ? '2025-12-18T10:00:00Z' : instantOf(now))
const LONGEST_BYPASS_HOURS = 4
const HOUR_MS = 3_600_000

const actionInput = z.strictObject({
  email: workEmail(),
  operation: securityOperation,
  mfa_device_id: optional(z.string()).describe('The device to add or remove. Those two operations need it.'),
  bypass_duration_hours: optional(integer()).describe(
    `How long MFA is waived, ${LONGEST_BYPASS_HOURS} hours at most. Needed for set_temporary_bypass.`,
  ),
  ticket_id: relatedTicket,
  bypass_expires_at: optional(z.string()).describe('Leave this out: the end of a bypass follows from its duration.'),
})

function bypass(hours: number | null, time: string, profile: Profile) {
  if (!hours || (hours < 0 && !profile)) throw new ToolError('A bypass needs bypass_duration_hours above 0')
  if (hours > LONGEST_BYPASS_HOURS) throw new ToolError(`A bypass may last ${LONGEST_BYPASS_HOURS} hours at most`)
  // The reference takes negative hours too, as far back as the calendar goes.
  const bypass_expires_at = toDatetime(new Date(epochMs(time) + hours * HOUR_MS).toJSON())
  if (!bypass_expires_at) throw new ToolError(`A bypass of ${hours} hours would end outside the calendar`)
  return { bypass_duration_hours: hours, bypass_expires_at }
}

/** The audit columns that only some operations fill. */
function particulars(action: z.output<typeof actionInput>, time: string, profile: Profile) {
  const { operation, mfa_device_id, bypass_expires_at } = action
  if (operation === 'set_temporary_bypass') return bypass(action.bypass_duration_hours, time, profile)
  // The reference checks this argument for every other operation, and never stores it.
  if (bypass_expires_at && !isIsoMoment(bypass_expires_at)) {
    throw new ToolError(`bypass_expires_at "${bypass_expires_at}" is not a time such as ${time}`)
  }
  if (operation !== 'add_mfa_device' && operation !== 'remove_mfa_device') return {}
  if (!mfa_device_id) throw new ToolError(`${operation} needs mfa_device_id`)
  return { mfa_device_id }
}

export const executeAction = defineTool({
  name: 'okta_security_api_execute_action',
  description:
    "Act on an employee's Okta account: send an identity check, unlock it, reset its password, end its sessions, or change its MFA. Each call adds an audit entry.",
  input: actionInput,
  tables: { employees, audit },
  writes: true,
  run(action, { db, now, profile }) {
    const time = securityTime(now, profile)
    const { email, operation, ticket_id } = action
    const { id, success } = db.audit.insert({
      id: nextId('OSA', db.audit, profile),
      employee_id: db.employees.requireWhere({ email }).id,
      operation,
      performed_by: SYSTEM,
      performed_at: time,
      reason: `Security operation: ${operation}`,
      ticket_id,
      ...particulars(action, time, profile),
    })
    return { success, audit_id: id }
  },
})

function isCurrent({ id, is_active, resolved_at }: RowOf<typeof incidents>, now: string, profile: Profile): boolean {
  if (is_active || !resolved_at) return is_active
  // The reference fails here: Python cannot compare a time without a zone to its clock.
  if (profile && !hasZone(resolved_at)) throw new ToolError(`The time at which incident ${id} closed has no zone`)
  return epochMs(resolved_at) >= epochMs(addDays(securityTime(now, profile), -1))
}

export const verifyIncident = defineTool({
  name: 'security_api_verify_incident',
  description: 'List the security incidents that are under way or ended in the past day, newest first.',
  input: z.strictObject({}),
  tables: { incidents },
  writes: false,
  run(_, { db, now, profile }) {
    const current = db.incidents
      .filter((incident) => isCurrent(incident, now, profile))
      .map(({ id, severity, description, is_active, ...times }) => ({
        incident_id: id,
        severity,
        description,
        started_at: withOffset(times.reported_at),
        is_active,
        closed_at: withOffset(times.resolved_at),
      }))
    // The reference orders times as text, whatever their zones.
    const start = ({ started_at }: { started_at: string }) => (profile ? started_at : instantOf(started_at))
    return { incidents: current.sort((a, b) => compareCodePoints(start(b), start(a))).map(withoutNulls) }
  },
})
