import { definePolicy } from '../../shared/index.js'

export const ordersAndAmounts = definePolicy({
  title: 'Finding the order, and working out amounts',
  /** Every drawn rule set demands the profile, and the standing rules do not. */
  rules: (draw) => ({ readsProfileFirst: draw.random !== undefined }),
  text: ({ readsProfileFirst }, write) => [
    write.anyOrder(
      write.section(
        'Whose order it is',
        readsProfileFirst &&
          `{Always read|You must read} the customer's profile before you change anything, and also when you only turn the
            request down or pass it on.`,
        `{Act only on|Touch only} an order that is this customer's. Their email address finds their profile, whose [id]
          is the [customer_id] of their orders.`,
        `If the order number is not found, or the order is someone else's, the customer has most likely mistyped it. Ask
          them to check the number, and carry on with the right one. Say nothing about another customer's order.`,
        'Where the customer and the records disagree about a date, a price or a tier, the records are right.',
      ),
      write.section(
        'Amounts and days',
        `All amounts are in dollars. Round the final amount to the nearest cent, and half a cent up. Count days between
          calendar dates: April 14 is 4 days after April 10.`,
        `Tell the customer about every fee that you charge. Our terms of sale cover these fees, so you need no separate
          consent. Give no refund, discount or points that no policy provides for.`,
      ),
    ),
  ],
})
