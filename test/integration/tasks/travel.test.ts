import { describeDomain } from '../../support/domain-tasks.js'

describeDomain('travel', {
  neverUsed: ['crm_api_update_customer_info.preferences'],
  searches: {
    'finding-the-booking.md': ['verify guest identity, booking reference not found'],
    'tickets.md': ['ticket status and fields'],
    'cancellations.md': ['cancellation refund policy'],
    'date-changes.md': ['change booking dates'],
    'room-upgrades.md': ['room upgrade'],
    'billing.md': ['overcharged, wrong card charge'],
    'complaints.md': ['post-stay complaint compensation'],
    'group-bookings.md': ['reschedule group booking'],
    'corporate-stays.md': ['extend corporate booking'],
  },
})
