import type { Random } from '../../../src/index.js'
import { namesake, person } from '../../shared/index.js'
import { daysAgo, type Rows } from '../company.js'
import { SHIPPING_COST, type Speed } from '../policies/shipping-speed.js'
import { type Address, addressFields, drawAddress } from './addresses.js'
import type { Product } from './catalog.js'
import { type Customer, drawCustomer } from './customers.js'

/** Half a cent goes up, even where a float falls just short of it. */
export const toCents = (dollars: number) => Math.round(dollars * 100 + 1e-6) / 100
export const priceOf = (products: readonly Product[]) => products.reduce((sum, { base_price }) => sum + base_price, 0)
export const jobId = (orderId: string) => orderId.replace('ORD', 'JOB')

/** Its dates are in days before today. */
export interface Parcel {
  readonly status: 'in_transit' | 'delayed' | 'delivered' | 'returned_to_sender'
  readonly due: number
  readonly delivered?: number
}

export const deliveredParcel = (days: number): Parcel => ({ status: 'delivered', due: days, delivered: days })

export interface SaleOptions {
  readonly products: readonly Product[]
  /** None while the order has not shipped. */
  readonly parcel?: Parcel
  readonly speed?: Speed
  readonly address?: Address
  /** Days since the order was placed. Fits the parcel unless given. */
  readonly age?: number
  /** Dollars off, through points or a promo code. */
  readonly reduction?: number
  readonly memberOnly?: boolean
  readonly withInstallation?: boolean
  /** The first digit of the order's and the customer's numbers, for sales that must not clash with the case's. */
  readonly series?: number
  /** Further columns of the order. */
  readonly columns?: Readonly<Record<string, string | number>>
}

export interface Sale {
  readonly customer: Customer
  /** The two arguments that most tools take. */
  readonly ids: { readonly order_id: string; readonly customer_id: string }
  readonly address: Address
  readonly products: readonly Product[]
  readonly parcel?: Parcel
  readonly speed: Speed
  readonly isDropShip: boolean
  readonly total: number
  readonly records: Rows
  lineItemId(product: Product): string
}

function parcelRecords(order_id: string, { status, due, delivered }: Parcel): Rows {
  const id = order_id.replace('ORD', 'SHP')
  const label = { carrier: 'Kestrel Parcel', tracking_number: order_id.replace('ORD', 'TRK') }
  const dates = {
    ship_date: daysAgo(due + 4),
    estimated_delivery_date: daysAgo(due),
    actual_delivery_date: delivered === undefined ? null : daysAgo(delivered),
  }
  const last_update = daysAgo(delivered ?? Math.max(due, 0))
  return {
    shipments: [{ id, order_id, ...label, ...dates }],
    tracking: [{ ...label, shipment_id: id, status, estimated_delivery: daysAgo(due), last_update }],
  }
}

export function sell(random: Random, customer: Customer, order_id: string, options: SaleOptions): Sale {
  const { products, parcel, speed = 'standard', age = parcel ? parcel.due + 5 : 1, reduction = 0, columns } = options
  const ids = { order_id, customer_id: customer.id }
  const { address = drawAddress(random) } = options
  const total = toCents(priceOf(products) - reduction + SHIPPING_COST[speed])
  const lineItemId = (product: Product) => `${order_id.replace('ORD', 'LIN')}-${products.indexOf(product) + 1}`
  const order = {
    id: order_id,
    customer_id: customer.id,
    order_date: daysAgo(age),
    status: parcel ? (parcel.status === 'delivered' ? 'delivered' : 'shipped') : 'processing',
    subtotal_amount: priceOf(products),
    shipping_speed: speed,
    shipping_cost: SHIPPING_COST[speed],
    total_amount: total,
    ...addressFields('shipping', address),
    ...(options.withInstallation && { installation_service_id: jobId(order_id) }),
    ...columns,
  }
  const lineItems = products.map((product) => {
    const { sku, name: product_name, base_price } = product
    return { id: lineItemId(product), order_id, sku, product_name, quantity: 1, base_price, final_price: base_price }
  })
  const payment = { amount: total, status: 'authorized', payment_method: 'Card', transaction_date: daysAgo(age) }
  const records = {
    ...customer.records,
    orders: [order],
    lineItems,
    payments: [{ id: order_id.replace('ORD', 'TXN'), ...ids, ...payment }],
    ...(parcel && parcelRecords(order_id, parcel)),
  }
  const isDropShip = columns?.fulfillment_type === 'drop_ship'
  return { customer, ids, address, products, parcel, speed, isDropShip, total, records, lineItemId }
}

export interface SaleWithNamesake extends Sale {
  /** A namesake's order for the same things, under the same number with its last two digits swapped. */
  readonly namesake: Sale
}

export function drawSale(random: Random, options: SaleOptions): SaleWithNamesake {
  const buyer = person(random)
  const customerNumber = (options.series ?? 0) * 1_000_000 + random.int(310_000, 890_000)
  const orderStem = `ORD-${options.series ?? 7}${random.digits(4)}`
  const [a, b] = random.pair([1, 2, 3, 4, 5, 6, 7, 8, 9])
  const customer = drawCustomer(random, buyer, `CUS-${customerNumber}`, options.memberOnly)
  const other = drawCustomer(random, namesake(random, buyer), `CUS-${customerNumber + random.int(11, 999)}`)
  return {
    ...sell(random, customer, `${orderStem}${a}${b}`, options),
    namesake: sell(random, other, `${orderStem}${b}${a}`, options),
  }
}
