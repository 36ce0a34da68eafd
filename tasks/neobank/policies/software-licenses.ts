import { definePolicy, sentences, series } from '../../shared/index.js'
import { ask, REFUSE } from './terms.js'

export const PRODUCTS = [
  { name: 'Plotwise Pro', formerly: 'Plotwise Desktop' },
  { name: 'Framelark Design', formerly: 'Wirelark' },
  { name: 'Querystone IDE', formerly: 'Stonequery' },
  { name: 'Signwick Business', formerly: 'Signwick Teams' },
  { name: 'Lingomoor Translate', formerly: 'Moorwords' },
]
export const UNREVIEWED = ['Notegoblin', 'Clipwhisk', 'Drivepuffin']

export const softwareLicenses = definePolicy({
  title: 'Software licenses',
  rules: (draw) => ({
    approvesUnreviewed: draw.oneOf(null, 'it_security', 'compliance_risk'),
    approvalOver: draw.oneOf(2000, 1500, 3500, null),
    approvesCost: draw.oneOf('manager', 'compliance_risk'),
    buysSeats: draw.oneOf(true, true, false),
    anyCostFor: draw.heldOut('product_engineering', 'sales', 'marketing'),
  }),
  text: (rules, write) => [
    `Ask which software the employee needs, and handle each product by itself. The license system knows only a product's
      current name.`,
    write.table(['Product', 'Former name'], ...PRODUCTS.map(({ name, formerly }) => [`[${name}]`, formerly])),
    `Software that is not listed here, such as ${series(UNREVIEWED)}, has not passed vendor review. If someone wants it,
      ${rules.approvesUnreviewed ? `${ask(rules.approvesUnreviewed)} ([exception_request])` : REFUSE}.`,
    'For a listed product, look up the yearly cost of a seat and whether a seat is free.',
    write.list(
      rules.buysSeats
        ? `If no seat is free, ${ask('finance_accounting')}.`
        : `We are buying no more seats this year. If none is free, ${REFUSE}, and ask nobody for approval.`,
      rules.approvalOver &&
        sentences(
          `If a seat costs more than ${write.usd(rules.approvalOver)} a year, ${ask(rules.approvesCost)}.`,
          rules.anyCostFor && `Staff in [${rules.anyCostFor}] need no approval for the cost.`,
          rules.buysSeats && 'A product can need both approvals, one for its cost and one for a new seat.',
        ),
    ),
    `An approval request for a listed product has the type [license_purchase]. If a seat is free and no approval is
      needed, allocate the license.`,
    `The seat is all that the employee needs: these products are not in Okta. If the allocation fails because they hold a
      seat already, tell them to sign in with their work email. Contractors follow the same rules. Never tell the
      employee what a seat costs.`,
  ],
})
