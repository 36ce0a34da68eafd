import {
  boolean,
  compareCodePoints,
  defineTool,
  integer,
  optional,
  pick,
  type RowOf,
  withoutNulls,
  z,
} from '../../src/index.js'
import { fingerprint } from './ids.js'
import { lookbackStart, newestClaimDay } from './lookback.js'
import { claimSeverity, claims, claimType, drivers, policies, siuFlag, vehicles } from './tables/index.js'

type Claim = RowOf<typeof claims>

const OPEN_ONLY = 'True leaves out closed claims.'

const isOpen = (claim: Claim) => claim.claim_stage.startsWith('Open')

const summary = (claim: Claim) => ({
  claim_id: claim.id,
  ...pick(claim, 'date_of_loss', 'claim_type', 'claim_stage', 'severity', 'created_date'),
})

function history(found: Claim[], openOnly: boolean | null) {
  return { claims: (openOnly ? found.filter(isOpen) : found).map(summary), has_open_claims: found.some(isOpen) }
}

export const createFnol = defineTool({
  name: 'claims_create_fnol',
  description:
    'Open a claim from a first notice of loss. A second notice for the same policy, day and vehicle returns the first claim, unchanged.',
  input: z.object({
    policy_id: z.string(),
    vehicle_id: optional(z.string()).describe('The id of the vehicle, if the policy lists it.'),
    vehicle_vin: optional(z.string()).describe('The VIN, for a vehicle that the policy does not list.'),
    driver_id: optional(z.string()).describe('Who was driving, if the policy lists them.'),
    date_of_loss: z.string().describe('The day it happened, as YYYY-MM-DD.'),
    loss_location: z.string().describe('Where it happened.'),
    claim_type: claimType,
    severity: claimSeverity,
    siu_flag: optional(siuFlag).describe('Whether the Special Investigations Unit should look for fraud.'),
    unlisted_driver_flag: optional(boolean()).describe('True if the policy does not list whoever was driving.'),
    has_bodily_injury: optional(boolean()).describe('True if anyone was hurt.'),
    police_report_required: optional(boolean()).describe('True if this kind of loss calls for a police report.'),
    police_report_number: optional(z.string()),
    other_party_name: optional(z.string()),
    other_party_phone: optional(z.string()),
    other_party_insurance: optional(z.string()).describe("The name of the other party's insurer."),
  }),
  tables: { policies, claims },
  writes: true,
  run({ policy_id, date_of_loss, loss_location, claim_type, ...details }, { db }) {
    db.policies.require(policy_id)
    const vehicle = details.vehicle_id || details.vehicle_vin || 'no_vehicle'
    const id = `CLM-2${fingerprint([policy_id, date_of_loss, vehicle], 9)}`
    const loss = { policy_id, date_of_loss, loss_location, claim_type, ...withoutNulls(details) }
    // The reference dates a claim by its loss, not by the day it was reported.
    const { claim_stage } = db.claims.get(id) ?? db.claims.insert({ id, ...loss, created_date: date_of_loss })
    return { claim_id: id, claim_stage }
  },
})

export const getPolicyClaims = defineTool({
  name: 'claims_get_policy_claims',
  description: 'List the claims made on a policy, open and closed.',
  input: z.object({
    policy_id: z.string(),
    months_back: optional(integer()).describe('Only claims created within this many 30-day months before today.'),
  }),
  tables: { policies, claims },
  writes: false,
  run({ policy_id, months_back }, { db, now, profile }) {
    db.policies.require(policy_id)
    const since = months_back
      ? lookbackStart(profile ? newestClaimDay(db.claims.all()) : now, months_back, profile)
      : ''
    const found = db.claims.filter({ policy_id }).filter((claim) => compareCodePoints(claim.created_date, since) >= 0)
    return { claims: found.map(summary), total_count: found.length }
  },
})

export const getVehicleClaims = defineTool({
  name: 'claims_get_vehicle_claims',
  description: 'List the claims that involve a vehicle, and say whether any is open.',
  input: z.object({
    vehicle_id: z.string().describe('The id on the policy, not the VIN.'),
    open_only: optional(boolean()).describe(OPEN_ONLY),
  }),
  tables: { vehicles, claims },
  writes: false,
  run({ vehicle_id, open_only }, { db }) {
    db.vehicles.require(vehicle_id)
    return history(db.claims.filter({ vehicle_id }), open_only)
  },
})

export const getDriverClaims = defineTool({
  name: 'claims_get_driver_claims',
  description: 'List the claims in which a driver was at the wheel, and say whether any is open.',
  input: z.object({ driver_id: z.string(), open_only: boolean().default(false).describe(OPEN_ONLY) }),
  tables: { drivers, claims },
  writes: false,
  run({ driver_id, open_only }, { db }) {
    db.drivers.require(driver_id)
    return history(db.claims.filter({ driver_id }), open_only)
  },
})

export const checkOpenMajorClaims = defineTool({
  name: 'claims_check_open_major_claims',
  description: "Count a policy's claims that are both Major and still open.",
  input: z.object({ policy_id: z.string() }),
  tables: { policies, claims },
  writes: false,
  run({ policy_id }, { db }) {
    db.policies.require(policy_id)
    const count = db.claims.filter({ policy_id, severity: 'Major' }).filter(isOpen).length
    return { has_major_claim: count > 0, major_claim_count: count }
  },
})
