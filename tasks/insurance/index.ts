import type { Family } from '../../src/index.js'
import { cancellation } from './families/cancellation.js'
import { claimReport } from './families/claim-report.js'
import { driverRemoval } from './families/driver-removal.js'
import { growingHousehold } from './families/growing-household.js'
import { newDriver } from './families/new-driver.js'
import { newVehicle } from './families/new-vehicle.js'
import { overdueBill } from './families/overdue-bill.js'
import { reinstatement } from './families/reinstatement.js'

export const insuranceFamilies: readonly Family[] = [
  newVehicle,
  newDriver,
  overdueBill,
  reinstatement,
  claimReport,
  cancellation,
  driverRemoval,
  growingHousehold,
]
