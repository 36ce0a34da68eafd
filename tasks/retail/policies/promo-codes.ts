import { definePolicy, names, sentences } from '../../shared/index.js'
import { MEMBERS } from './tiers.js'

export const promoCodes = definePolicy({
  title: 'Promo codes and discounts forgotten at checkout',
  rules: (draw) => ({
    windowDays: draw.oneOf(14, 8, 21, 45),
    allowsSecondCode: draw.oneOf(false, true),
    honoredPercent: draw.oneOf(100, 100, 80, 50),
    limit: draw.oneOf(100, 30, 60, 200),
    overLimit: draw.oneOf('refer', 'cap'),
    approvedBy: draw.oneOf('Pricing', 'Marketing', 'Finance'),
    pointsPerDollar: draw.oneOf(100, 200, 300),
    membersGetPoints: draw.oneOf(false, true),
    lateFee: draw.heldOut(1, 2),
  }),
  text: (rules, write) => [
    `We can honor a promo code after the purchase. Ask for the code, then read its terms and the discounts that the
      order already has.`,
    '{Turn the request down|Refuse|The code is not honored} if any of these holds:',
    write.list(
      `The order was placed {more than|over} ${rules.windowDays} days ago.`,
      'The code is not running today, even if it was valid on the day of the order.',
      !rules.allowsSecondCode && 'The order has used a promo code already.',
      'The code excludes every product in the order.',
    ),
    rules.allowsSecondCode && 'An order that has used one promo code may have a second.',
    write.section(
      'What the code is worth',
      sentences(
        `A [fixed_amount] code is worth its [discount_value] in dollars, once. A [percentage] code is worth that
          percentage of the [final_price] of the line items that it does not exclude. Shipping and points play no part
          in this sum.`,
        rules.honoredPercent < 100 && `After checkout, a code is worth only ${rules.honoredPercent}% of that.`,
        rules.lateFee && `Then take off ${write.usd(rules.lateFee)} for the paperwork.`,
        'Round to the cent at the end.',
        rules.overLimit === 'cap' && `{No code is worth more than|The most that we pay is} ${write.usd(rules.limit)}.`,
      ),
    ),
    write.section(
      'Paying it',
      '{Use the first rule that applies|The first of these that fits decides}.',
      write.steps(
        rules.overLimit === 'refer' &&
          `It is worth {more than|over} ${write.usd(rules.limit)}: pay nothing, and refer the request to the
            ${rules.approvedBy} team for approval.`,
        sentences(
          rules.membersGetPoints
            ? `The customer's tier is ${names(MEMBERS)}:`
            : 'The customer spent points on the order and the code is not [stackable_with_points]:',
          `credit ${rules.pointsPerDollar} points for each dollar that it is worth, cents included, with the reason
            [manual_adjustment]. Refund no money.`,
        ),
        'Otherwise refund what it is worth, with the reason [discount_correction].',
      ),
    ),
  ],
})
