import { definePolicy, sentences } from '../../shared/index.js'
import { ask, FIRST_RULE, nameOf, REFUSE } from './terms.js'

export const APPS = [
  { name: 'Case Desk', home: 'customer_support', holdsCustomerData: true },
  { name: 'Ledger Console', home: 'finance_accounting', holdsCustomerData: true },
  { name: 'Risk Register', home: 'compliance_risk', holdsCustomerData: false },
  { name: 'Deal Board', home: 'sales', holdsCustomerData: false },
  { name: 'Campaign Studio', home: 'marketing', holdsCustomerData: false },
  { name: 'Build Farm', home: 'product_engineering', holdsCustomerData: false },
] as const

export const applicationAccess = definePolicy({
  title: 'Application access',
  rules: (draw) => ({
    barsContractors: draw.oneOf(true, true, false),
    outsidersMayView: draw.oneOf(false, true),
    guardsCustomerData: draw.oneOf('it_security', 'compliance_risk', null),
    approvesEditing: draw.oneOf(null, null, 'manager', 'it_security'),
    staffDays: draw.oneOf(null, 90, 180),
    contractorDays: draw.oneOf(null, 14, 28),
    endsAt: draw.oneOf('23:59:59', '18:00:00'),
    reviewGroup: draw.oneOf(null, null, 'access-review', 'recertify-quarterly'),
    neverExpiresFor: draw.heldOut('read_only', 'read_write'),
  }),
  text: (rules, write) => [
    `Ask which internal application the employee needs, and whether they need to view only ([read_only]) or also to edit
      ([read_write]). The desk grants no other level. Then check what access they have in Okta now.`,
    write.table(
      ['Application, as Okta spells it', 'Home department', 'Holds customer data'],
      ...APPS.map(({ name, home, holdsCustomerData }) => [`[${name}]`, `[${home}]`, holdsCustomerData ? 'yes' : 'no']),
    ),
    `${FIRST_RULE} Approval requests have the type [access_request].`,
    write.steps(
      `They already have that level, or have [read_write] and ask for [read_only]: change nothing, and tell them to open
        the application from their Okta dashboard.`,
      rules.barsContractors && `A contractor asks for an application that holds customer data: ${REFUSE}.`,
      sentences(
        `They are not in the application's home department: ${ask('manager')}.`,
        rules.guardsCustomerData && `If it holds customer data, ask ${nameOf(rules.guardsCustomerData)} as well.`,
        rules.outsidersMayView && 'Skip this rule for [read_only] access to an application without customer data.',
      ),
      rules.approvesEditing &&
        `They need [read_write] in an application that holds customer data: ${ask(rules.approvesEditing)}.`,
      'Otherwise grant the level that they need. To raise [read_only] to [read_write], revoke the old access first.',
    ),
    write.section(
      '{How long access lasts|Terms of a grant}',
      write.list(
        `A contractor's access is temporary, and expires
          ${rules.contractorDays ? `${rules.contractorDays} days from today` : 'on their [contract_end_date]'}.`,
        rules.staffDays
          ? sentences(
              `Other staff get temporary access, which expires ${rules.staffDays} days from today.`,
              rules.neverExpiresFor && `Their [${rules.neverExpiresFor}] access, though, is permanent.`,
            )
          : 'Other staff get permanent access, with no expiry.',
        `An expiry is at ${rules.endsAt} UTC, written like [2030-03-31T${rules.endsAt}Z].`,
        rules.reviewGroup &&
          `With every grant under this policy, temporary or not, also add the employee to the Okta group [${rules.reviewGroup}].`,
      ),
    ),
  ],
})
