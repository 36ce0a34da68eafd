import { definePolicy, sentences } from '../../shared/index.js'
import { exemption, exemptTiers } from './tiers.js'

export const addressChanges = definePolicy({
  title: 'Changing a delivery address, and reshipping a returned parcel',
  rules: (draw) => ({
    reviewOver: draw.oneOf(1000, 200, 1500, null),
    reviewedBy: draw.oneOf('Fraud', 'Risk', 'Payments'),
    changeFee: draw.oneOf(null, null, 4, 6.5, 9),
    reshipFee: draw.oneOf(15, 9.5, 22, 30, null),
    exempt: exemptTiers(draw),
    inTransit: draw.oneOf('refuse', 'refer', 'replace'),
    freeOver: draw.heldOut(150, 300),
  }),
  text: ({ reviewOver, reviewedBy, changeFee, reshipFee, exempt, inTransit, freeOver }, write) => [
    `{Ask for|Get} the full new address. Enter it exactly as the customer spells it: the house number and street, the
      city, the two-letter state and the ZIP code.`,
    write.anyOrder(
      write.section(
        'The order has not shipped (status [processing])',
        sentences(
          '{Change|Update|Correct} the address with [update_order_address].',
          changeFee
            ? `{Then charge|Relabelling costs the customer} ${write.usd(changeFee)} an order, with the reason
                [reship_fee]. ${exemption(exempt)}`
            : '{That is free of charge|There is no fee}.',
          '{But leave the address as it is, charge nothing and refer the request|Make no change or charge, and instead refer the request,} if any of this is so:',
        ),
        write.list(
          "The order's [fulfillment_type] is [drop_ship]. Only the Supplier team can change it.",
          reviewOver &&
            `The order's total is {over|more than|above} ${write.usd(reviewOver)} and the new address is in another
              state. The ${reviewedBy} team must {approve|review} it.`,
        ),
      ),
      write.section(
        'The order has shipped',
        "{Read|Look at|Check} the shipment's tracking.",
        write.steps(
          sentences(
            `If the tracking status is [returned_to_sender], send the parcel to the new address with [reship_order],
              with [customer_fault] true, whatever the order's total or the state.`,
            reshipFee
              ? `Then charge ${write.usd(reshipFee)} with the reason [reship_fee], whatever fee the tool quotes.
                  ${exemption(exempt)}`
              : 'Charge nothing, whatever fee the tool quotes.',
          ),
          {
            refuse: `With any other tracking status, {turn the request down|refuse|decline}. We cannot redirect a
              parcel, and we do not cancel or replace the order to get around that.`,
            refer: 'With any other tracking status, change nothing and {refer|pass} the request to the Logistics team.',
            replace: `With any other tracking status, leave the order as it is and send each item again, free, as a
              replacement order at [standard] speed to the new address. The carrier brings the first parcel back.`,
          }[inTransit],
        ),
      ),
    ),
    freeOver &&
      (changeFee || reshipFee) &&
      `An order whose total is over ${write.usd(freeOver)} pays none of the fees on this page.`,
  ],
})
