import type { Family } from '../../src/index.js'
import { addressChange } from './families/address-change.js'
import { faultyProduct } from './families/faulty-product.js'
import { forgottenPromo } from './families/forgotten-promo.js'
import { houseMove } from './families/house-move.js'
import { installation } from './families/installation.js'
import { itemReturn } from './families/item-return.js'
import { lateDelivery } from './families/late-delivery.js'
import { shippingSpeed } from './families/shipping-speed.js'

export const retailFamilies: readonly Family[] = [
  addressChange,
  shippingSpeed,
  itemReturn,
  lateDelivery,
  faultyProduct,
  forgottenPromo,
  installation,
  houseMove,
]
