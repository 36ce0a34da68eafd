import { count, definePolicy, sentences } from '../../shared/index.js'
import { CATEGORIES, type Category } from './terms.js'

const CHANGES: Readonly<Record<Category, string>> = {
  vehicle: 'Added a vehicle',
  driver: 'Added, put back, excluded or removed a driver',
  billing: 'Made a payment arrangement, or reset a past-due account (but not as part of a reinstatement)',
  reinstatement: 'Reinstated the policy',
  cancellation: 'Scheduled a cancellation',
  claim: 'Opened a claim',
}

export const documents = definePolicy({
  title: 'Documents: ID card, proof of insurance, declarations page',
  rules: (draw) => ({
    linkDays: draw.oneOf(5, 1, 2, 14, 30),
    linkTime: draw.oneOf('23:59:59', '12:00:00', '18:00:00'),
    afterDecline: draw.oneOf(true, true, false),
    /** What goes out unasked after a change. */
    automatic: CATEGORIES.flatMap((category) => {
      const type = draw.oneOf(null, null, null, 'id_card', 'proof_of_insurance', 'declarations_page')
      return type ? [{ category, type }] : []
    }),
  }),
  text: (rules, write) => [
    'Customers get their paperwork as download links. If it is not clear which document they need, ask.',
    write.table(
      ['The customer needs', '[document_type]'],
      ['An ID card, to keep in the car and show at traffic stops', '[id_card]'],
      ['Proof of insurance, for the DMV, a registration or an employer', '[proof_of_insurance]'],
      ['The declarations page, which lists coverages for a lender', '[declarations_page]'],
    ),
    rules.automatic.length > 0 &&
      write.section(
        '{Documents that go out unasked|Confirming a change}',
        'If you did one of these things, also issue its document, whatever the outcome and even if nobody asked for it.',
        write.table(
          ['What you did', '[document_type]'],
          ...rules.automatic.map(({ category, type }) => [CHANGES[category], `[${type}]`]),
        ),
      ),
    write.section(
      '{Links|Issuing a link}',
      `Generate one link for each type of document that is due, and no others. Give it the id of this conversation's
        ticket. Its expiration is ${count(rules.linkDays, 'day')} from today, written as
        [YYYY-MM-DDT${rules.linkTime}Z].`,
      sentences(
        'Issue what the customer asked for even when their main request is referred or waiting, or is a cancellation.',
        rules.afterDecline ? 'That holds for a declined request too.' : 'If it is declined, issue nothing.',
        `Never issue a document to a person who failed verification, or for a policy that is Cancelled for Non-Payment,
          unless you have just reinstated it.`,
      ),
    ),
  ],
})
