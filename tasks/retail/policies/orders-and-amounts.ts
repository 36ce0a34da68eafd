import { definePolicy } from '../../shared/index.js'

export const ordersAndAmounts = definePolicy({
  title: 'Finding the order, and working out amounts',
  text: (_, write) => [
    write.anyOrder(
      write.section(
        'Whose order it is',
        `Find the customer's profile by their email address, then read the order. {Act only on|Touch only} an order
          whose [customer_id] is that customer's.`,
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
