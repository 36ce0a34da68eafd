import { definePolicy, names, sentences } from '../../shared/index.js'
import { MEMBERS } from './tiers.js'

export const faultyProducts = definePolicy({
  title: 'Faulty, defective or damaged products: exchanges and warranty claims',
  rules: (draw) => ({
    hazardTeam: draw.oneOf('Safety', 'Quality', 'Compliance'),
    uncoveredPercent: draw.oneOf(null, null, 10, 20),
    wornPercent: draw.oneOf(null, null, 15, 30),
    exchangeDays: draw.oneOf(30, 14, 90, 180),
    exchangeSpeed: draw.oneOf('expedited', 'standard', 'next_day'),
    wantsItBack: draw.oneOf(true, true, false),
    claimPoints: draw.oneOf(null, 150, 300),
    exchangeUpTo: draw.heldOut(150, 200),
  }),
  text(rules, write) {
    const partRefund = (percent: number) =>
      `refund ${percent}% of the item's [final_price] with the reason [partial_refund_minor_defect]`
    const rma = 'Either RMA has the reason [defective], [is_defective] true, and 0 for all three fees.'
    return [
      `Ask which item it is and what is wrong with it. Always ask, too, whether it was dropped, got wet or had any other
        accident. {Then use the first section that applies|Only the first section that fits applies}.`,
      write.section(
        'Safety hazards',
        `Smoke, sparks, a burning smell or an electric shock is a safety hazard. Tell the customer to unplug the
          product. Change nothing but the ticket: the ${rules.hazardTeam} team takes over from there.`,
      ),
      write.section(
        'Accidents',
        `Check the warranty coverage. Only a current contract of the type [protection_plan] covers an accident. With
          one, file a warranty claim for [accidental_damage]. Without one, the fault is not covered, however new the
          product is.`,
      ),
      write.section(
        'Products that work, but worse than they did',
        rules.wornPercent && `The customer keeps it, whatever its age or warranty: ${partRefund(rules.wornPercent)}.`,
      ),
      write.section(
        `Exchange within ${rules.exchangeDays} days of delivery`,
        sentences(
          rules.exchangeUpTo && `This section is only for items that cost ${write.usd(rules.exchangeUpTo)} or less.`,
          "The shipment's tracking shows the actual delivery date. File no warranty claim for an exchange.",
          'Find out first whether the product is in stock. We take no back orders and send no other model.',
        ),
        write.list(
          sentences(
            `If it is in stock, create a replacement order for one unit of the same SKU, at [${rules.exchangeSpeed}]
              speed, to the address on the order.`,
            rules.wantsItBack && 'Create an RMA for the faulty item with [refund_amount] 0.',
          ),
          rules.wantsItBack
            ? `If it is out of stock, create an RMA with the item's [final_price] as its [refund_amount]. The warehouse
                pays it, so create no refund yourself.`
            : "If it is out of stock, refund the item's [final_price] with the reason [rma_processed].",
        ),
        rules.wantsItBack ? rma : 'Create no RMA: {we do not want faulty items back|the customer recycles the item}.',
      ),
      write.section(
        'Warranty claims for every other fault',
        `Check the warranty coverage. Without a current contract, the fault is not covered. With one of any type, file a
          claim, and the warranty provider arranges the repair.`,
        write.table(
          ['What is wrong', '[warranty_issue_type]'],
          ['It does not turn on at all', '[product_not_functioning]'],
          ['One part has failed and the rest works', '[component_failed]'],
          !rules.wornPercent && ['It all works, but worse than it did', '[performance_degradation]'],
        ),
      ),
      write.section(
        'In every section',
        write.list(
          rules.uncoveredPercent
            ? `Where a fault is not covered, ${partRefund(rules.uncoveredPercent)} as a gesture.`
            : 'Where a fault is not covered, {turn the request down|refuse}.',
          rules.claimPoints &&
            `With any warranty claim, credit a customer of the ${names(MEMBERS)} tier ${rules.claimPoints} points, with
              the reason [service_recovery].`,
        ),
      ),
    ]
  },
})
