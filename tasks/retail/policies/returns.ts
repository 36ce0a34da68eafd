import { definePolicy, names, sentences } from '../../shared/index.js'
import { exemption, exemptTiers, MEMBERS } from './tiers.js'

export const returns = definePolicy({
  title: 'Returns of unwanted or wrong items, and restocking fees',
  rules: (draw) => ({
    windowDays: draw.oneOf(30, 14, 21, 45),
    memberWindowDays: draw.oneOf(60, 90, null),
    mistakesAnyTime: draw.oneOf(false, true),
    approvalOver: draw.oneOf(1000, 500, 1400, null),
    restockingPercent: draw.oneOf(15, 10, 20, 25, null),
    restocksSealed: draw.oneOf(false, false, true),
    shippingFee: draw.oneOf(8, 5, 11.5, null),
    shipsFree: exemptTiers(draw),
    pickup: draw.oneOf(null, null, { overLbs: 5, fee: 12 }, { overLbs: 10, fee: 18 }),
    apologyPoints: draw.oneOf(250, 100, 500, null),
    restockingCap: draw.heldOut(15, 25),
  }),
  text: (rules, write) => [
    'This policy is for items that work. For one that is defective, damaged or broken, use the policy on faulty products.',
    `{Ask|Find out} which items the customer is sending back, why, and whether the packaging has been opened. Similar
      names are different products.`,
    write.section(
      '{Return window|How long customers have}',
      sentences(
        `{We take an item back for|An item can be returned for} ${rules.windowDays} days after its actual delivery date,
          which the shipment's tracking shows.`,
        rules.memberWindowDays && `For the tiers ${names(MEMBERS, 'and')} it is ${rules.memberWindowDays} days.`,
        'After that, {turn the return down|refuse it},',
        rules.mistakesAnyTime ? 'unless we sent the wrong item: that has no time limit.' : 'whatever the reason.',
      ),
    ),
    write.section(
      'Approval',
      rules.approvalOver &&
        `If the return is in time and the prices of the items that are coming back add up to {more than|over}
          ${write.usd(rules.approvalOver)}, create no RMA. {Refer|Pass} it to the Returns supervisor.`,
    ),
    write.section(
      'The RMA',
      'Create one RMA for each item, with [is_defective] false.',
      write.table(
        ['Why', '[return_reason]'],
        ['The customer no longer wants or needs it', '[changed_mind]'],
        ['It is what was ordered, but it disappoints', '[not_as_expected]'],
        ['We sent something other than the item ordered', '[wrong_item_received]'],
      ),
      'For [wrong_item_received], all three fees are 0. {Otherwise they are as follows|For the other reasons}:',
      write.list(
        rules.restockingPercent
          ? sentences(
              `The [restocking_fee] is ${rules.restockingPercent}% of the item's [final_price]`,
              rules.restocksSealed ? 'whether or not it was opened.' : 'if it was opened, and otherwise 0.',
              rules.restockingCap && `It is never more than ${write.usd(rules.restockingCap)} an item.`,
            )
          : 'The [restocking_fee] is 0.',
        rules.shippingFee
          ? `The [return_shipping_cost] is ${write.usd(rules.shippingFee)} for each RMA. ${exemption(rules.shipsFree)}`
          : 'The [return_shipping_cost] is 0.',
        rules.pickup
          ? `The [removal_fee] is ${write.usd(rules.pickup.fee)} for a product that weighs over ${rules.pickup.overLbs}
              lbs, because we collect it, and otherwise 0.`
          : 'The [removal_fee] is 0.',
      ),
      `[refund_amount] is the item's [final_price] less the fees. The warehouse pays it when the item arrives, so create
        no refund yourself. Send no replacement either: the customer can order again.`,
      rules.apologyPoints &&
        `When you create an RMA for [wrong_item_received] and the customer's tier is ${names(MEMBERS)}, also credit
          ${rules.apologyPoints} points, once for the whole order, with the reason [service_recovery].`,
      'Always tell the customer the number of each RMA. They have to write it on the box.',
    ),
  ],
})
