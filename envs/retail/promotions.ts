import { defineTool, ToolError, z } from '../../src/index.js'
import { isWithin, withOffsets } from './conventions.js'
import { appliedDiscounts, orders, promotions } from './tables/index.js'

const NO_DISCOUNT = { points_used: 0, loyalty_discount_applied: false, total_discount_amount: 0 }

export const getDiscountApplication = defineTool({
  name: 'get_discount_application',
  description: 'Find out which promo code, points and loyalty discount an order used. Gives zeros if there were none.',
  input: z.strictObject({ order_id: z.string() }),
  tables: { appliedDiscounts, orders },
  writes: false,
  run({ order_id }, { db, profile }) {
    // In the reference, an unknown order reads as one without a discount.
    if (!profile) db.orders.require(order_id)
    const { id, ...discount } = db.appliedDiscounts.find({ order_id }) ?? { id: '', order_id, ...NO_DISCOUNT }
    return { discount_app_id: id, ...discount }
  },
})

export const getPromotionDetails = defineTool({
  name: 'get_promotion_details',
  description: 'Read the terms of a promo code. Fails for a code that is not valid today.',
  input: z.strictObject({ promo_code: z.string().describe('The code exactly as it is printed; case counts.') }),
  tables: { promotions },
  writes: false,
  run({ promo_code }, { db, now }) {
    const withCode = db.promotions.filter({ promo_code })
    const current = withCode.find(({ valid_from, valid_until }) => isWithin(now, valid_from, valid_until))
    if (!current) throw new ToolError(`No promotion with the code ${promo_code} is running today`)
    const { id, ...terms } = withOffsets(current, 'valid_from', 'valid_until')
    return { promo_id: id, ...terms, excluded_skus: terms.excluded_skus.length > 0 ? terms.excluded_skus : null }
  },
})
