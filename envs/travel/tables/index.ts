export { type Booking, boardType, bookingStatus, bookings, groups, roomType, transactions } from './bookings.js'
export { accounts, paymentMethods, profiles } from './customers.js'
export { hotels, inventory, type Night } from './hotels.js'
export { lookupCopies } from './lookup.js'
