import { describeDomain } from '../../support/domain-tasks.js'

describeDomain('retail', {
  searches: {
    'address-changes.md': ['change delivery address'],
    'shipping-speed.md': ['upgrade to faster shipping'],
    'returns.md': ['return window and restocking fee'],
    'late-and-lost-deliveries.md': ['package is late, compensation'],
    'faulty-products.md': ['defective product warranty'],
    'promo-codes.md': ['forgot to apply coupon'],
    'installations.md': ['reschedule installation'],
    'membership.md': ['cancel Plus membership'],
    'orders-and-amounts.md': ['order number not found'],
    'tickets.md': ['ticket status and fields'],
  },
})
