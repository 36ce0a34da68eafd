import { count, definePolicy, names, sentences } from '../../shared/index.js'
import { MEMBERS } from './tiers.js'

export const lateAndLostDeliveries = definePolicy({
  title: 'Late, delayed and lost deliveries: compensation',
  rules: (draw) => ({
    lostFromDays: draw.oneOf(10, 7, 15, 20),
    replacementSpeed: draw.oneOf('expedited', 'standard', 'next_day'),
    goodwillFromDays: draw.oneOf(3, 2, 5, 7),
    onceInDays: draw.oneOf(90, 50, 150, null),
    goodwill: draw.oneOf(12, 8, 18, 25),
    memberPoints: draw.oneOf(600, 400, 900, null),
    doubledOver: draw.oneOf(5000, 3500, 7000, null),
    refundsShipping: draw.oneOf(true, false),
    perDay: draw.heldOut(1, 2),
  }),
  text: (rules, write) => [
    `Read the shipment's tracking. Count the days late from the estimated delivery date to the actual delivery date, or
      to today if the parcel has not arrived.`,
    write.section(
      'Lost parcels',
      `A parcel that has not arrived and is ${rules.lostFromDays} or more days late {is|counts as} lost. Ask whether the
        customer prefers a replacement or a refund, and do only that. A lost parcel earns no goodwill on top.`,
      write.list(
        `For a replacement, create one replacement order for each line item, with its quantity, at
          [${rules.replacementSpeed}] speed, to the address on the order, and leave the original order as it is.`,
        `For a refund, cancel the order with the reason [customer_request]. That pays nothing back, so also create a
          refund of the order's [total_amount] with the reason [order_cancelled].`,
      ),
    ),
    write.section(
      'Goodwill for any other late parcel',
      '{Turn the request for compensation down|Refuse compensation}, shipping cost included, if any of this is so:',
      write.list(
        `The parcel is {less|fewer} than ${count(rules.goodwillFromDays, 'day')} late.`,
        rules.onceInDays &&
          `The customer had goodwill for another late delivery in the last ${rules.onceInDays} days. Look through their
            helpdesk tickets: a solved one that records such goodwill counts from its [created_at].`,
      ),
      sentences(
        `Otherwise {the goodwill is a refund of|refund, as goodwill,} ${write.usd(rules.goodwill)}.`,
        rules.memberPoints &&
          `Customers of the ${names(MEMBERS)} tier get ${rules.memberPoints} points in its place, with the reason
            [service_recovery]. Points cannot be taken as money.`,
        rules.doubledOver &&
          `Double the goodwill when the profile's [lifetime_value] is over ${write.usd(rules.doubledOver)}, and do not
            tell the customer their figure.`,
      ),
      sentences(
        rules.refundsShipping
          ? "Refund the order's [shipping_cost] too, once, if there was one."
          : '{Do not refund the shipping cost|The shipping cost is not paid back}.',
        rules.perDay && `Every tier also gets ${write.usd(rules.perDay)} for each day late, which is never doubled.`,
        'Put all the money into a single refund, with the reason [late_delivery_compensation].',
      ),
    ),
  ],
})
