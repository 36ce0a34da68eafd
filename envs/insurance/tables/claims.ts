import { boolean, defineTable, optional, z } from '../../../src/index.js'
import { asDay, each } from '../../shared/columns.js'
import { drivers, vehicles } from './policies.js'

export const claimType = z.enum([
  'Collision – Single Vehicle',
  'Collision – Multi-Vehicle',
  'Collision – Hit and Run',
  'Collision – Parked Vehicle',
  'Comprehensive – Theft',
  'Comprehensive – Vandalism',
  'Comprehensive – Weather',
  'Comprehensive – Fire',
  'Comprehensive – Glass Only',
  'Comprehensive – Animal Strike',
  'Liability Only',
])
const claimStage = z.enum([
  'Open – Initial Review',
  'Open – Investigation',
  'Open – Repair/Recovery',
  'Open – Settlement',
  'Closed – Paid',
  'Closed – Denied',
  'Closed – Withdrawn',
])
export const claimSeverity = z.enum(['Minor', 'Moderate', 'Major'])
export const siuFlag = z.enum(['None', 'Suspicious Activity Flagged', 'Confirmed SIU Referral'])

export const claims = defineTable({
  name: 'claims_claims',
  noun: 'claim',
  row: z.object({
    id: z.string(),
    policy_id: z.string(),
    vehicle_id: optional(z.string()),
    vehicle_vin: optional(z.string()),
    driver_id: optional(z.string()),
    date_of_loss: z.string(),
    loss_location: z.string(),
    claim_type: claimType,
    claim_stage: claimStage.default('Open – Initial Review'),
    severity: claimSeverity.default('Moderate'),
    siu_flag: siuFlag.default('None'),
    unlisted_driver_flag: boolean().default(false),
    has_bodily_injury: boolean().default(false),
    police_report_required: boolean().default(false),
    police_report_number: optional(z.string()),
    other_party_name: optional(z.string()),
    other_party_phone: optional(z.string()),
    other_party_insurance: optional(z.string()),
    created_date: z.string(),
  }),
  generated: ['id'],
  references: { vehicle_id: vehicles.name, driver_id: drivers.name },
  compareAs: each(asDay, 'date_of_loss', 'created_date'),
})
