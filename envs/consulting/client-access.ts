import { pick, withoutNulls, z } from '../../src/index.js'
import { defineActionTool } from './actions.js'
import { clientId, DONE, email, nextId } from './conventions.js'
import { accessType, clearances, clientSystemGrants, clients, enrollments, ndas, vpnGrants } from './tables/index.js'
import { completedCourseIds } from './training.js'
import { clearanceOf, ndaStatusOf } from './vetting.js'

export const clientAccess = defineActionTool({
  name: 'client_access_api',
  description: "Manage access to VPNs and clients' systems. Granting access checks no prerequisite.",
  arguments: {
    email,
    client_id: clientId,
    system_name: z.string().describe("The name of one of the client's systems."),
    access_type: accessType.describe('What the employee may do in that system.'),
  },
  tables: { vpnGrants, clientSystemGrants, clients, clearances, ndas, enrollments },
  writes: true,
  actions: {
    provision_vpn: {
      does: "Give an employee VPN access, to one client's network if you pass client_id.",
      needs: ['email'],
      run({ email, client_id }, { db }) {
        db.vpnGrants.insert({ id: nextId(db.vpnGrants, 'VPN'), employee_email: email, client_id })
        return DONE
      },
    },
    check_vpn_access: {
      does: "List all of an employee's VPN grants that are in force.",
      needs: ['email'],
      run: ({ email }, { db }) => ({
        vpn_access: db.vpnGrants.filter({ employee_email: email, revoked_at: null }).map(withoutNulls),
      }),
    },
    revoke_vpn: {
      does: "End an employee's grant for client_id, or all their grants if you leave it out.",
      needs: ['email'],
      run({ email, client_id }, { db, now, profile }) {
        const inForce = db.vpnGrants.filter({ employee_email: email, revoked_at: null })
        const ending = inForce.filter((grant) => client_id === null || grant.client_id === client_id)
        // The reference ends only the first of several grants for one client.
        for (const { id } of profile && client_id !== null ? ending.slice(0, 1) : ending)
          db.vpnGrants.update(id, { revoked_at: `${now.slice(0, 10)}T00:00:00Z` })
        return DONE
      },
    },
    provision_client_system: {
      does: "Give an employee access to one of a client's systems.",
      needs: ['email', 'client_id', 'system_name', 'access_type'],
      run({ email, client_id, system_name, access_type }, { db }) {
        const id = nextId(db.clientSystemGrants, 'CSA')
        db.clientSystemGrants.insert({ id, employee_email: email, client_id, system_name, access_type })
        return DONE
      },
    },
    check_client_requirements: {
      does: 'Read the clearance, NDA and courses that a client demands.',
      needs: ['client_id'],
      run: ({ client_id }, { db }) => ({
        requirements: pick(
          db.clients.require(client_id),
          'clearance_level',
          'requires_nda',
          'required_training_courses',
        ),
      }),
    },
    get_employee_prerequisites: {
      does: "Read an employee's clearance status, NDA status with the client, and finished courses.",
      needs: ['email', 'client_id'],
      run: ({ email, client_id }, { db }) => ({
        clearance_status: clearanceOf(db.clearances, email).status,
        nda_status: ndaStatusOf(db.ndas, email, client_id),
        completed_training_courses: completedCourseIds(db.enrollments, email),
      }),
    },
  },
})
