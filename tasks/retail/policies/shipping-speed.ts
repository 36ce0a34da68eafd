import { definePolicy, names, sentences } from '../../shared/index.js'
import { exemptTiers, VIPS } from './tiers.js'

/** The tool that changes the speed has these prices built in. */
export const SHIPPING_COST = { standard: 0, expedited: 15, next_day: 29.99 }
export type Speed = keyof typeof SHIPPING_COST

export const shippingSpeed = definePolicy({
  title: 'Changing the shipping speed: upgrades and downgrades',
  rules: (draw) => ({
    dropShip: draw.oneOf('refer', 'refuse', 'change'),
    nextDayMaxLbs: draw.oneOf(50, 10, 75, null),
    handlingFee: draw.oneOf(null, 2.5, 4, 7),
    freeFor: exemptTiers(draw, VIPS),
    refundedPercent: draw.oneOf(100, 100, 80, 40, null),
    upgradeCap: draw.heldOut(12, 20),
  }),
  text: ({ dropShip, nextDayMaxLbs, handlingFee, freeFor, refundedPercent, upgradeCap }, write) => [
    write.table(
      ['Speed', 'Price'],
      ...Object.entries(SHIPPING_COST).map(([speed, price]) => [`[${speed}]`, price ? write.usd(price) : 'free']),
    ),
    'Ask which speed the customer wants. {Then use the first rule that applies|The first of these that fits decides}.',
    write.steps(
      'The order has shipped (its status is not [processing]): {turn the request down|refuse}.',
      dropShip !== 'change' &&
        `The order's [fulfillment_type] is [drop_ship]:
          ${dropShip === 'refer' ? 'refer the request to the Supplier team' : '{turn the request down|refuse}'}.`,
      nextDayMaxLbs &&
        `The customer wants [next_day] and a product in the order weighs {over|more than} ${nextDayMaxLbs} lbs:
          {turn the request down|refuse}. The speed stays as it is.`,
      `Otherwise change it with [update_shipping_speed]${dropShip === 'change' ? ', whoever ships the order' : ''}.`,
    ),
    write.section(
      '{Settling the difference|What a change costs}',
      write.list(
        sentences(
          'For a faster speed, charge the difference between the two prices with the reason [shipping_upgrade].',
          handlingFee && `Add a handling fee of ${write.usd(handlingFee)} to that same charge.`,
          upgradeCap && `The whole charge is never more than ${write.usd(upgradeCap)}.`,
          freeFor.length > 0 && `Customers of the ${names(freeFor)} tier pay nothing for an upgrade: make no charge.`,
        ),
        refundedPercent
          ? `For a slower speed, refund ${refundedPercent === 100 ? '' : `${refundedPercent}% of `}the difference with
              the reason [shipping_downgrade], whatever the tier.`
          : 'For a slower speed, {refund nothing|we keep the difference}.',
      ),
    ),
    'A change of address that comes with the request is decided separately, under the policy on address changes.',
  ],
})
