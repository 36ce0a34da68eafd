import { definePolicy, sentences } from '../../shared/index.js'
import { FORMER_NAMES } from '../parts/catalog.js'
import { approvalBy } from './approvals.js'

export const softwareLicenses = definePolicy({
  title: 'Software licenses',
  rules: (draw) => ({
    whenEmpty: draw.oneOf('Procurement', 'Licensing', null),
    approvalOver: draw.oneOf(600, 300, 1000, null),
    approver: draw.oneOf('engagement', 'line', 'it'),
    oktaAccess: draw.oneOf('full_access', 'contributor', 'read_only', null),
    primer: draw.oneOf(null, null, 'CRS-140'),
  }),
  text: (rules, write) => [
    `Ask which product and edition the employee needs, and find it in the software catalog. Editions are separate
      products. Some go by old names, which the catalog no longer knows:`,
    write.table(['Old name', 'Name today'], ...Object.entries(FORMER_NAMES).map(([name, former]) => [former, name])),
    write.anyOrder(
      write.section(
        'Enterprise pool',
        `The firm pays for these centrally. Grant them to anyone, without approval and without an engagement code, even if
          the employee gives one.`,
      ),
      write.section(
        'Standard pool',
        'These are charged to an engagement, so ask which. {Stop at the first step that applies|The first that fits decides}.',
        write.steps(
          'The employee does not work on that engagement (see the policy on engagement staffing): {refuse|decline}.',
          rules.whenEmpty &&
            `The pool has no free license: refer the request to ${rules.whenEmpty}. Ask for no approval.`,
          rules.approvalOver &&
            `The license costs {more than|over} ${write.usd(rules.approvalOver)} a year: it needs
              ${approvalBy(rules.approver, 'software_access', 'the yearly cost as the amount and with the engagement code')}.`,
          `Otherwise${rules.approvalOver ? ', or once it is approved,' : ''} grant it with the engagement code${rules.whenEmpty ? '' : ', even if the pool has no free license'}.`,
        ),
      ),
    ),
    write.section(
      'Granting',
      sentences(
        "Allocate the license from the product's pool.",
        rules.oktaAccess
          ? `Then provision Okta access with [${rules.oktaAccess}], under the product's full name exactly as the catalog
              spells it.`
          : 'Provision nothing in Okta: the vendor sends a login.',
        rules.primer && `Also enroll the employee in course [${rules.primer}], once, however many licenses they get.`,
        'The request is then done.',
      ),
    ),
  ],
})
