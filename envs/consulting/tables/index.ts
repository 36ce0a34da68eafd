import { appGrants, clearances, clientSystemGrants, folderGrants, folders, ndas, vpnGrants } from './access.js'
import { clients, deliveryEngagements, salesEngagements, staffing } from './engagements.js'
import { deviceAssignments, devices, hardwareOrders, licensePools, licenses, software } from './equipment.js'
import { certifications, courses, employees, enrollments } from './people.js'
import { approvals, expenses, trips } from './spending.js'

export * from './access.js'
export * from './engagements.js'
export * from './equipment.js'
export * from './people.js'
export * from './spending.js'

export const tables = [
  ...[employees, courses, enrollments, certifications],
  ...[clients, salesEngagements, deliveryEngagements, staffing],
  ...[appGrants, vpnGrants, clientSystemGrants, clearances, ndas, folders, folderGrants],
  ...[devices, deviceAssignments, hardwareOrders, software, licensePools, licenses],
  ...[approvals, expenses, trips],
]
