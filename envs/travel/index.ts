import { defineDomain, definePolicySearch } from '../../src/index.js'
import { checkHotelAvailability, searchHotelsByLocation } from './availability.js'
import { getBooking, getBookingHistory, getGroupBooking, modifyBooking, modifyGroupBooking } from './bookings.js'
import {
  generateCorporateInvoice,
  getAccountDetails,
  getCorporateBookingHistory,
  verifyAccountStatus,
} from './corporate.js'
import { checkVipStatus, getCustomerPreferences, getCustomerProfile, updateCustomerInfo } from './crm.js'
import { helpdesk } from './helpdesk.js'
import { lookupCorporateAccountId, lookupGroupBookingId, lookupHotelId, validateBookingReference } from './lookup.js'
import { escalateToHotel, getHotelContact, getHotelInfo, verifyAvailability } from './partners.js'
import {
  checkPaymentStatus,
  generateInvoice,
  getTransactionHistory,
  processCharge,
  processChargeDispute,
  processRefund,
  updatePaymentMethod,
} from './payments.js'
import {
  accounts,
  bookings,
  groups,
  hotels,
  inventory,
  lookupCopies,
  paymentMethods,
  profiles,
  transactions,
} from './tables/index.js'

export * as tables from './tables/index.js'

export const travel = defineDomain({
  name: 'travel',
  description: 'Guest support at a hotel booking site: stays, groups, corporate accounts, payments and partner hotels.',
  tables: [
    bookings,
    groups,
    inventory,
    accounts,
    profiles,
    hotels,
    transactions,
    paymentMethods,
    ...lookupCopies,
    ...Object.values(helpdesk.tables),
  ],
  tools: [
    checkHotelAvailability,
    getBooking,
    getBookingHistory,
    getGroupBooking,
    modifyBooking,
    modifyGroupBooking,
    searchHotelsByLocation,
    generateCorporateInvoice,
    getAccountDetails,
    getCorporateBookingHistory,
    verifyAccountStatus,
    checkVipStatus,
    getCustomerPreferences,
    getCustomerProfile,
    updateCustomerInfo,
    escalateToHotel,
    getHotelContact,
    getHotelInfo,
    verifyAvailability,
    lookupCorporateAccountId,
    lookupGroupBookingId,
    lookupHotelId,
    validateBookingReference,
    checkPaymentStatus,
    generateInvoice,
    getTransactionHistory,
    processCharge,
    processChargeDispute,
    processRefund,
    updatePaymentMethod,
    ...helpdesk.tools,
    definePolicySearch('knowledge_base_search_policy'),
  ],
})
