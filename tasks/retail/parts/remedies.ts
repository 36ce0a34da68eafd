import type { Solver } from '../../../src/index.js'
import type { Speed } from '../policies/shipping-speed.js'
import { addressFields } from './addresses.js'
import type { Product } from './catalog.js'
import { type Sale, toCents } from './sales.js'

// Steps that several policies prescribe alike.

export function replace({ call }: Solver, { sku }: Product, sale: Sale, speed: Speed, address = sale.address): void {
  call('create_replacement_order', {
    original_order_id: sale.ids.order_id,
    customer_id: sale.ids.customer_id,
    sku,
    quantity: 1,
    shipping_speed: speed,
    ...addressFields('shipping', address),
  })
}

/** `from` is what the amount is worked out from. */
export function refund({ call, derived }: Solver, { ids }: Sale, amount: number, reason: string, from: number[]): void {
  call('create_refund', { ...ids, amount: derived(toCents(amount), from), refund_reason: reason })
}

export function cancelAndRefund(solver: Solver, sale: Sale, kept = 0): void {
  solver.call('cancel_order', { order_id: sale.ids.order_id, cancellation_reason: 'customer_request' })
  refund(solver, sale, sale.total - kept, 'order_cancelled', [sale.total, kept])
}

/** Only members have a balance. */
export function apologizeWithPoints({ call }: Solver, { customer }: Sale, points: number | null): void {
  if (!points || !customer.isMember) return
  call('add_points_to_balance', { customer_id: customer.id, points_to_add: points, points_reason: 'service_recovery' })
}
