import { describeDomain } from '../../support/domain-tasks.js'

describeDomain('insurance', {
  searches: {
    'identity.md': ['verify identity', 'policy number not found'],
    'tickets.md': ['ticket status and fields', 'ticket policy'],
    'vehicles.md': ['add a vehicle', 'insure new car'],
    'adding-drivers.md': ['add a driver', 'add driver to policy requirements'],
    'removing-drivers.md': ['remove a driver', 'take driver off policy'],
    'overdue-bills.md': ['overdue bill payment arrangement', 'past due premium'],
    'reinstatement.md': ['reinstate cancelled policy'],
    'cancellation.md': ['cancel policy', 'policy cancellation request'],
    'claims.md': ['file a claim', 'report accident damage'],
    'documents.md': ['proof of insurance', 'document link expiration'],
  },
})
